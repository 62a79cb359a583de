/** Nodes that are built for the sake of a hook. */

import { groupBy } from '../../../common/graph.js';
import { memoized } from '../../../common/memoize.js';
import { signalOf } from '../../../model/facts.js';
import { addsToRows, type ProjectNode } from '../../../model/project.js';
import { grantedSchemas, type Outside, type Trace } from '../../../model/trace.js';
import { isRewrittenByRunHooks, undoesHook } from '../hook-targets.js';
import type { Companion, Planning } from './rule.js';

/**
 * Plain dbt builds a table afresh and then runs each hook on it once. To leave the same rows, a table
 * and the nodes whose hooks write to it are built together or not at all.
 */
export function* hooksWithTheirTables(planning: Planning): Iterable<Companion> {
  const { graph, built, progress } = planning;
  for (const node of graph.selected()) {
    if (!progress?.inOpenCommand?.has(node.id) && isRewrittenByRunHooks(graph, node))
      yield { node, by: 'run-hook-writes', isTrial: addsToRows(node) };
    for (const table of graph.nodesAt(node.writes ?? [])) {
      if (!graph.inScope(table) || !undoesHook(table, node.edits)) continue;
      if (built.has(node)) yield { node: table, by: 'hook-writes-it', of: node, isTrial: addsToRows(table) };
      else if (built.has(table)) yield { node, by: 'its-hook-writes', of: table };
      else {
        const reader = !progress && earlierReader(planning, table, node);
        if (reader) yield { node: table, by: 'before-hook', of: reader };
      }
    }
  }
}

/** One of those that are built, which reads the table, and which dbt runs before the node whose hook writes to it. */
function earlierReader(
  { graph, built }: Planning,
  table: ProjectNode,
  writer: ProjectNode,
): ProjectNode | undefined {
  const above = graph.upstreamOf([writer.key]);
  // A second build of a node that keeps its rows must find its inputs unchanged, or it would show nothing.
  const isEarlier = (node: ProjectNode): boolean =>
    node.type === 'test'
      ? !graph.upstreamOf([node.key]).has(writer.key)
      : above.has(node.key) && !addsToRows(node);
  return [...built].find((node) => graph.rowsReadBy(node).includes(table.key) && isEarlier(node));
}

/**
 * A source that is a view may show a table that a hook upstream fills. If someone has changed that table, the hook
 * must fill it again before the view is read.
 */
export function* fillersOfOutsideTables({ graph, facts, built }: Planning): Iterable<Companion> {
  const filledBy = (trace: Trace | undefined): Outside[] =>
    trace?.observed?.outside?.filter(({ signal }) => signal) ?? [];
  // Several hooks may write to one table, and only the last has recorded how it was left.
  const asLeft = new Set([...graph.traces.values()].flatMap(filledBy).map(({ key, signal }) => key + signal));
  const isChanged = ({ key }: Outside): boolean => !asLeft.has(key + signalOf(facts.entries.get(key)));
  const fillers = graph
    .selected()
    .filter(({ key, policy }) => !policy.reuse && filledBy(graph.traces.get(key)).some(isChanged));
  for (const of of fillers.length > 0 ? built : []) {
    if (!graph.rowsReadBy(of).some((key) => graph.isViewSource(key, facts))) continue;
    const upstream = graph.upstreamOf([of.key]);
    for (const node of fillers)
      if (upstream.has(node.key)) yield { node, by: 'its-hook-fills', of, isTrial: true };
  }
}

/** A node without such a hook of its own must find the setting as plain dbt would leave it. */
export function settersOfSharedSettings({ graph, built }: Planning): Companion[] {
  const setters = new Set(graph.project.sharedSettings?.setBy);
  const of = setters.size > 0 && [...built].find(({ id }) => !setters.has(id));
  if (!of) return [];
  return graph.order.flatMap((node) =>
    setters.has(node.id) ? { node, by: 'its-hook-sets', of, isTrial: true } : [],
  );
}

/** A relation that is made anew has lost what another node's hook granted on all tables of its schema. */
export function grantersOfSchemas({ graph, built }: Planning): Companion[] {
  const schemasOf = ({ key }: ProjectNode): string[] => grantedSchemas(graph.traces.get(key)?.observed);
  const granters = graph.order.filter((node) => schemasOf(node).length > 0);
  const made = groupBy(
    granters.length > 0 ? built : [],
    ({ relation }) => relation?.parts?.schema.toLowerCase() ?? [],
  );
  const hookOf = ({ dependencies }: ProjectNode): string | undefined => dependencies['hidden:post-hook'];
  // Many nodes may have the one hook, so each hook's schemas are searched once.
  const lackingOf = memoized((hook: string | undefined) =>
    memoized((schema: string) => made.get(schema)?.find((node) => hookOf(node) !== hook)),
  );
  return granters.flatMap((node) => {
    const of = schemasOf(node)
      .map(lackingOf(hookOf(node)))
      .find(Boolean);
    return of ? { node, by: 'its-hook-grants', of, isTrial: true, comesLater: true } : [];
  });
}
