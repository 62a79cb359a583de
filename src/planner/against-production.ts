/**
 * Which nodes differ from what production has built. It is an ordinary plan against production's traces, for the
 * project as production would have it, and in a warehouse where no data has changed.
 */

import { groupBy, reachable } from '../common/graph.js';
import { changedKeys } from '../common/records.js';
import { type Dependencies, onlyKinds } from '../model/dependencies.js';
import type { Facts } from '../model/facts.js';
import type { Decision } from '../model/plan.js';
import type { Production } from '../model/production.js';
import type { Input, Project, ProjectNode } from '../model/project.js';
import { comparable, type Trace, type Traces } from '../model/trace.js';
import type { Warning } from '../model/warning.js';
import { BuildGraph } from './build-graph.js';
import { withOnlyCode } from './change.js';
import { checkAll } from './check.js';

export interface Difference {
  /** Of the nodes that production would build for their code, or for code upstream. */
  decisions: Decision[];
  /** The ids of those that would not be built unless others of them were. */
  followers: Set<string>;
  warnings: Warning[];
}

/** By id: the key under which production has the node. A node that was renamed has left a trace under its old name too. */
export function keysInProduction({
  traces,
  unbuilt,
}: Pick<Production, 'traces' | 'unbuilt'>): Map<string, string> {
  const oldestFirst = [...traces].sort(([, a], [, b]) => a.builtAt - b.builtAt);
  return new Map([
    ...oldestFirst.map(([key, { id }]) => [id, key] as const),
    ...[...unbuilt].map(([id, { key }]) => [id, key] as const),
  ]);
}

/** An edit of a macro, say, may leave the node's SQL as it is. That shows only once the node is rendered. */
function isSame({ type, dependencies: now }: ProjectNode, built: Dependencies): boolean {
  const hasSameCode = now.portable !== undefined && now.portable === built.portable;
  // dbt's checksum of a large seed covers only its path.
  if (now.definition === built.definition) return type !== 'seed' || hasSameCode || !built.portable;
  const besides = (all: Dependencies): Dependencies => onlyKinds(all, 'config', 'hidden', 'place');
  return hasSameCode && changedKeys(besides(now), besides(built)).length === 0;
}

export function differenceFrom(
  production: Production,
  head: Project,
  fullRefresh: false | 'changed',
): Difference {
  const traces: Traces = new Map(
    [...production.traces].flatMap(([key, trace]) =>
      comparable(trace) ? [[key, asSettled(trace)] as const] : [],
    ),
  );
  const keyById = keysInProduction(production);
  const keys = new Map(head.nodes.map(({ id, key }) => [key, keyById.get(id) ?? key]));
  const keyOf = (key: string): string => keys.get(key) ?? key;
  const edited = new Set<string>();
  const nodes = head.nodes.map((own): ProjectNode => {
    const key = keyOf(own.key);
    const trace = traces.get(key);
    const node: ProjectNode = {
      ...withOnlyCode(own),
      key,
      relation: own.relation && { ...own.relation, key },
      inputs: own.inputs.map((input) => ({ ...input, key: keyOf(input.key) })),
      outline: own.outline && { ...own.outline, inputs: own.outline.inputs.map(keyOf) },
      checks: own.checks?.map(keyOf),
      writes: undefined,
    };
    const built = trace ?? production.unbuilt.get(own.id);
    if (built && isSame(own, built.dependencies)) return trace ? asBuilt(node, trace) : node;
    edited.add(key);
    // Its `code` has this target's names, and there is none before it is rendered.
    return {
      ...node,
      dependencies: {
        ...node.dependencies,
        code: `of ${own.dependencies.code ?? own.dependencies.definition}`,
      },
    };
  });
  const readers = groupBy(nodes, ({ inputs }) => inputs.map(({ key }) => key));
  const below = reachable(edited, (key) => readers.get(key)?.map((node) => node.key) ?? []);
  const scope = nodes.flatMap(({ id, key }) => (traces.has(key) || below.has(key) ? id : []));
  const externals = head.externals.map((external) => ({ ...external, doubt: undefined }));
  const graph = new BuildGraph(
    { ...head, nodes, externals, scope, runHooks: undefined, sharedSettings: undefined },
    traces,
  );
  const checked = checkAll(graph, factsAsBuilt(traces), { now: 0, reuse: true, fullRefresh });
  const decisions = checked.decisions.filter(
    ({ action, grounds }) => action === 'build' && grounds?.changedCode,
  );
  const ids = new Set(decisions.map(({ id }) => id));
  const isBuilt = (key: string): boolean => ids.has(graph.nodes.get(key)?.id ?? '');
  return {
    decisions,
    followers: new Set(
      decisions.flatMap(({ id, grounds }) => (grounds?.changedCode?.every(isBuilt) ? id : [])),
    ),
    warnings: checked.warnings.filter(({ id = '' }) => ids.has(id)),
  };
}

/** Whether its last build failed, or left old rows, is production's own matter. */
function asSettled(trace: Trace): Trace {
  return { ...trace, status: 'success', oldRows: undefined, observed: undefined, stamp: { reader: '' } };
}

function asBuilt(node: ProjectNode, { dependencies, consumed }: Trace): ProjectNode {
  const declared = new Map(node.inputs.map((input) => [input.key, input]));
  const inputs = Object.keys(consumed).map((key): Input => declared.get(key) ?? { key, found: 'function' });
  return { ...node, dependencies, inputs };
}

/** Every relation is as production's last build left it, and every source as the latest build read it. */
function factsAsBuilt(traces: Traces): Facts {
  const oldestFirst = [...traces.values()].sort((a, b) => a.builtAt - b.builtAt);
  return {
    reader: '',
    entries: new Map([...traces].map(([key, { kind = 'table' }]) => [key, { kind }])),
    readings: new Map(
      oldestFirst.flatMap(({ consumed }) =>
        Object.entries(consumed).map(([key, { data, shape }]) => [key, { data, shape }] as const),
      ),
    ),
    unreadable: new Map(),
    timeZone: 'UTC',
  };
}
