/**
 * A parent may read its own child through a source or by name, as for a watermark. dbt builds the parent first, so that
 * read gets the child's rows of the run before, and must not put the child ahead.
 */

import { reachable } from '../common/graph.js';
import { memoized, memoizedWeakly } from '../common/memoize.js';
import type { ProjectNode } from '../model/project.js';

/** Gives, for a node, the keys of its inputs that lie downstream of it. */
export const feedbackIn = memoizedWeakly((nodes: ProjectNode[]): ((node: ProjectNode) => string[]) => {
  let byKey: Map<string, ProjectNode> | undefined;
  const parentsOf = (key: string): string[] =>
    (byKey ??= new Map(nodes.map((node) => [node.key, node])))
      .get(key)
      ?.inputs.flatMap((input) => (input.unordered ? [] : input.key)) ?? [];
  const upstreamOf = memoized((key: string) => reachable([key], parentsOf));
  return (node) =>
    node.inputs.flatMap(({ key, unordered }) => (unordered && upstreamOf(key).has(node.key) ? key : []));
});
