/** A hook and the table that it writes to are built together. */

import { reachable } from '../../common/graph.js';
import type { Cause } from '../../model/plan.js';
import { addsToRows, isLog, type ProjectNode } from '../../model/project.js';
import type { Reason } from '../../model/reason.js';
import type { BuildGraph } from '../build-graph.js';
import type { Progress } from '../progress.js';

/**
 * Plain dbt builds a table afresh and then runs each hook on it once. To leave the same rows, a table
 * and the nodes whose hooks write to it are built together or not at all. Gives the nodes that are missing.
 */
export function builtTogether(
  graph: BuildGraph,
  built: Set<string>,
  { inOpenCommand, outcomes }: Partial<Progress> = {},
): Map<string, Cause> {
  const missing = new Map<string, Cause>();
  for (const node of graph.selected()) {
    if (!built.has(node.id) && !inOpenCommand?.has(node.id) && isRewrittenByRunHooks(graph, node))
      missing.set(node.id, { reason: { code: 'forced', by: 'run-hook-writes' }, isTrial: addsToRows(node) });
    for (const target of (node.writes ?? []).flatMap((key) => graph.nodes.get(key) ?? [])) {
      if (!graph.inScope(target) || !undoesHook(target, node.edits)) continue;
      if (built.has(node.id) === built.has(target.id)) {
        const reader = !built.has(node.id) && !outcomes && earlierReader(graph, built, target, node);
        if (reader)
          missing.set(target.id, {
            reason: { code: 'forced', by: 'before-hook', input: graph.label(reader.key) },
          });
      } else if (built.has(node.id))
        missing.set(target.id, {
          reason: { code: 'forced', by: 'hook-writes-it', input: graph.label(node.key) },
          isTrial: addsToRows(target),
        });
      else
        missing.set(node.id, {
          reason: { code: 'forced', by: 'its-hook-writes', input: graph.label(target.key) },
        });
    }
  }
  return missing;
}

/** One of those that are `built`, which reads the table, and which dbt runs before the node whose hook writes to it. */
function earlierReader(
  graph: BuildGraph,
  built: Set<string>,
  table: ProjectNode,
  writer: ProjectNode,
): ProjectNode | undefined {
  const upstreamOf = ({ key }: ProjectNode): Set<string> => reachable([key], (each) => graph.inputsOf(each));
  const above = upstreamOf(writer);
  // A second build of a node that keeps its rows must find its inputs unchanged, or it would show nothing.
  const isEarlier = (node: ProjectNode): boolean =>
    node.type === 'test' ? !upstreamOf(node).has(writer.key) : above.has(node.key) && !addsToRows(node);
  return graph.order.find(
    (node) => built.has(node.id) && graph.rowsReadBy(node).includes(table.key) && isEarlier(node),
  );
}

/**
 * Whether a build of the target may undo what a hook did to it. An incremental model can take rows from its
 * inputs again that the hook updated or deleted. A log or a control table has no inputs.
 */
export function undoesHook(target: ProjectNode, edits: string[] = []): boolean {
  const mayRestore = edits.includes(target.key) && !isLog(target);
  return isReplaced(target) || (mayRestore && !target.policy.reuse);
}

/** By key of a table: why it is built if it still holds what the hook of a node that is gone wrote to it. */
export function writtenByRemovedHooks({ project, traces, nodes }: BuildGraph): Map<string, Reason> {
  const reasons = new Map<string, Reason>();
  for (const [key, { id, observed, builtAt, project: owner }] of traces) {
    if (owner !== project.name || nodes.has(key)) continue;
    const granted = observed?.grantsOn
      ? [...nodes.values()].filter((each) => isDecorated(each, observed.grantsOn))
      : [];
    for (const target of [...(observed?.writes ?? []).flatMap((each) => nodes.get(each) ?? []), ...granted])
      if (undoesHook(target, observed?.edits) && builtAt >= (traces.get(target.key)?.builtAt ?? Infinity))
        reasons.set(target.key, {
          code: 'code-changed',
          detail: 'removed-hook',
          model: id.split('.').slice(2).join('.'),
        });
  }
  return reasons;
}

/** Such a node is built with every dbt command, since every command runs those hooks. */
export function isRewrittenByRunHooks({ traces, project }: BuildGraph, node: ProjectNode): boolean {
  // An incremental model takes the rows that a hook has deleted from its inputs again.
  const isRestored = undoesHook(node, project.isOneCommand ? [node.key] : []);
  return isRestored && Boolean(traces.get(node.key)?.runHooksWrote ?? node.traits.runHooksWrite);
}

/** Whether a build of the node erases what a hook did to it. With `reuse: true`, the user says that this does not matter. */
export function isReplaced(node: ProjectNode): boolean {
  return !addsToRows(node) && !node.policy.reuse;
}

/** `places` are keys of relations, and names of schemas in lower case. */
export function isDecorated({ key, relation }: ProjectNode, places: string[] = []): boolean {
  return places.includes(key) || places.includes(relation?.parts?.schema.toLowerCase() ?? '');
}
