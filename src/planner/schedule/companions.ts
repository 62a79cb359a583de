/** Nodes that plain dbt would build in the same run as another, and without which that one would come out otherwise. */

import { groupBy, reachable } from '../../common/graph.js';
import { memoized } from '../../common/memoize.js';
import { type Facts, signalOf } from '../../model/facts.js';
import type { Cause } from '../../model/plan.js';
import { mayBeHeld, type ProjectNode } from '../../model/project.js';
import type { Outside, Trace } from '../../model/trace.js';
import type { BuildGraph } from '../build-graph.js';
import type { Progress } from '../progress.js';

/** By id: the nodes that those which are `built` still lack. */
export function companionsOf(
  graph: BuildGraph,
  facts: Facts,
  built: Set<string>,
  progress?: Progress,
): Map<string, Cause> {
  return new Map([
    ...fillersOfOutsideTables(graph, facts, built),
    ...parentsNeeded(graph, facts, built, new Set(progress?.outcomes.map(([id]) => id))),
    ...modelsOfUnitTests(graph, built),
    ...grantersOfSchemas(graph, built),
    ...parentsInMemory(graph, built),
    ...settersOfSharedSettings(graph, built),
  ]);
}

/**
 * Plain dbt builds every parent first, and two kinds of node depend on that although the parent's rows are the same. One
 * goes by the parent's stamp of its build's time. The other counts on what the parent's build drops: dbt keeps the old
 * query of a materialized view that is still there, and may not even refresh it.
 */
function parentsNeeded(
  graph: BuildGraph,
  { entries }: Facts,
  built: Set<string>,
  hasRun: Set<string>,
): Map<string, Cause> {
  const missing = new Map<string, Cause>();
  const mayBuild = (keys: string[]): ProjectNode[] =>
    keys
      .flatMap((key) => graph.nodes.get(key) ?? [])
      .filter((node) => graph.inScope(node) && !mayBeHeld(node));
  const isBuilt = ({ id }: ProjectNode): boolean => built.has(id) || hasRun.has(id);
  for (const node of graph.order.filter(({ id }) => built.has(id))) {
    const add = (parent: ProjectNode | undefined, by: 'stamp' | 'drop'): void => {
      if (parent && !isBuilt(parent))
        missing.set(parent.id, {
          reason: { code: 'forced', by, input: graph.label(node.key) },
          isTrial: true,
        });
    };
    for (const parent of mayBuild(node.stampedBy ?? [])) add(parent, 'stamp');
    const { keepsDefinition, countsOnDrop } = node.traits;
    const trace = keepsDefinition || countsOnDrop ? graph.traces.get(node.key) : undefined;
    if (!trace || !entries.has(node.key)) continue;
    const dropping = mayBuild(Object.keys(trace.consumed)).filter(
      ({ traits }) => traits.cascades === 'always',
    );
    if (countsOnDrop) for (const parent of dropping) add(parent, 'drop');
    else if (!dropping.some(isBuilt))
      add(dropping.find(({ traits }) => !traits.holdsData) ?? dropping[0], 'drop');
  }
  return missing;
}

/**
 * A source that is a view may show a table that a hook upstream fills. If someone has changed that table, the hook
 * must fill it again before the view is read. Gives the nodes that have such a hook.
 */
function fillersOfOutsideTables(
  graph: BuildGraph,
  { entries }: Facts,
  built: Set<string>,
): Map<string, Cause> {
  const filledBy = (trace: Trace | undefined): Outside[] =>
    trace?.observed?.outside?.filter(({ signal }) => signal) ?? [];
  // Several hooks may write to one table, and only the last has recorded how it was left.
  const asLeft = new Set([...graph.traces.values()].flatMap(filledBy).map(({ key, signal }) => key + signal));
  const isChanged = ({ key }: Outside): boolean => !asLeft.has(key + signalOf(entries.get(key)));
  const fillers = graph
    .selected()
    .filter(
      ({ id, key, policy }) =>
        !built.has(id) && !policy.reuse && filledBy(graph.traces.get(key)).some(isChanged),
    );
  const isViewSource = (key: string): boolean =>
    graph.externals.has(key) && entries.get(key)?.kind === 'view';
  const missing = new Map<string, Cause>();
  for (const reader of fillers.length > 0 ? graph.order : []) {
    if (!built.has(reader.id) || !graph.rowsReadBy(reader).some(isViewSource)) continue;
    const upstream = reachable([reader.key], (key) => graph.inputsOf(key));
    for (const { id } of fillers.filter(({ key }) => upstream.has(key)))
      missing.set(id, {
        reason: { code: 'forced', by: 'its-hook-fills', input: graph.label(reader.key) },
        isTrial: true,
      });
  }
  return missing;
}

/** A node without such a hook of its own must find the setting as plain dbt would leave it. Gives the nodes that have one. */
function settersOfSharedSettings(graph: BuildGraph, built: Set<string>): Map<string, Cause> {
  const setters = new Set(graph.project.sharedSettings?.setBy);
  const other = setters.size > 0 && graph.order.find(({ id }) => built.has(id) && !setters.has(id));
  if (!other) return new Map();
  const cause: Cause = {
    reason: { code: 'forced', by: 'its-hook-sets', input: graph.label(other.key) },
    isTrial: true,
  };
  return new Map(
    graph.selected().flatMap(({ id }) => (setters.has(id) && !built.has(id) ? [[id, cause]] : [])),
  );
}

/** A database in memory starts empty, so a node finds only those parents that the same command has built. */
function parentsInMemory(graph: BuildGraph, built: Set<string>): Map<string, Cause> {
  const missing = new Map<string, Cause>();
  for (const node of graph.project.isInMemory ? graph.order.toReversed() : []) {
    if (!built.has(node.id) && !missing.has(node.id)) continue;
    for (const parent of node.inputs.flatMap(({ key }) => graph.nodes.get(key) ?? []))
      if (graph.inScope(parent) && !built.has(parent.id))
        missing.set(parent.id, { reason: { code: 'forced', by: 'in-memory', input: graph.label(node.key) } });
  }
  return missing;
}

/** A relation that is made anew has lost what another node's hook granted on all tables of its schema. Gives those nodes. */
function grantersOfSchemas(graph: BuildGraph, built: Set<string>): Map<string, Cause> {
  const schemasOf = ({ key }: ProjectNode): string[] => graph.traces.get(key)?.observed?.grantsOn ?? [];
  const granters = graph.selected().filter((node) => !built.has(node.id) && schemasOf(node).length > 0);
  const made = groupBy(granters.length === 0 ? [] : graph.order, ({ id, relation }) =>
    built.has(id) ? (relation?.parts?.schema.toLowerCase() ?? []) : [],
  );
  const hookOf = ({ dependencies }: ProjectNode): string | undefined => dependencies['hidden:post-hook'];
  // Many nodes may have the one hook, so each hook's schemas are searched once.
  const lackingOf = memoized((hook: string | undefined) =>
    memoized((schema: string) => made.get(schema)?.find((node) => hookOf(node) !== hook)),
  );
  return new Map(
    granters.flatMap((granter): [string, Cause][] => {
      const lacking = schemasOf(granter)
        .map(lackingOf(hookOf(granter)))
        .find(Boolean);
      if (!lacking) return [];
      const input = graph.label(lacking.key);
      return [
        [
          granter.id,
          { reason: { code: 'forced', by: 'its-hook-grants', input }, isTrial: true, comesLater: true },
        ],
      ];
    }),
  );
}

/** Where dbt is given only the nodes to build, `selected_resources` is right only if those are all, in one wave. */
export function wholeSelection(graph: BuildGraph, built: Set<string>): Map<string, Cause> {
  const reader = graph.order.find(
    ({ id, traits, policy }) => built.has(id) && traits.seesSelection && !policy.reuse,
  );
  if (!reader) return new Map();
  const cause: Cause = { reason: { code: 'forced', by: 'selection', input: graph.label(reader.key) } };
  return new Map(graph.selected().map(({ id }) => [id, cause]));
}

/** `dbt build` runs a unit test only just before its model. Gives the models that are missing for that. */
function modelsOfUnitTests(graph: BuildGraph, built: Set<string>): Map<string, Cause> {
  const missing = new Map<string, Cause>();
  for (const test of graph.order.filter(({ id, type }) => type === 'unit_test' && built.has(id))) {
    const model = graph.nodes.get(test.checks?.[0] ?? '');
    if (model && graph.inScope(model) && !built.has(model.id))
      missing.set(model.id, {
        reason: { code: 'forced', by: 'unit-test', input: graph.label(test.key) },
        isTrial: true,
      });
  }
  return missing;
}
