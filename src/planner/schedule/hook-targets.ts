/** Which builds undo what a hook has done to a table. */

import { addsToRows, isLog, nameOfId, type ProjectNode } from '../../model/project.js';
import type { Reason } from '../../model/reason.js';
import { grantedSchemas } from '../../model/trace.js';
import type { BuildGraph } from '../build-graph.js';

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
    const schemas = grantedSchemas(observed);
    const granted =
      schemas.length > 0 ? [...nodes.values()].filter((each) => isDecorated(each, schemas)) : [];
    for (const target of [...(observed?.writes ?? []).flatMap((each) => nodes.get(each) ?? []), ...granted])
      if (undoesHook(target, observed?.edits) && builtAt >= (traces.get(target.key)?.builtAt ?? Infinity))
        reasons.set(target.key, {
          code: 'code-changed',
          detail: 'removed-hook',
          model: nameOfId(id),
        });
  }
  return reasons;
}

/** Such a node is built with every dbt command, since every command runs those hooks. */
export function isRewrittenByRunHooks({ traces, project }: BuildGraph, node: ProjectNode): boolean {
  if (project.runHooks?.dropSchema) return !node.policy.reuse;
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
