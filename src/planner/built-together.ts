/** Nodes that must be built because others are. */

import { addsToRows, type ProjectNode } from '../model/project.js';
import type { Reason } from '../model/reason.js';
import type { Trace } from '../model/trace.js';
import type { BuildGraph } from './build-graph.js';

/**
 * Plain dbt builds a table afresh and then runs each hook on it once. To leave the same rows, a table
 * and the nodes whose hooks write to it are built together or not at all. Gives the nodes that are missing.
 */
export function builtTogether(graph: BuildGraph, built: Set<string>): Map<string, Reason> {
  const missing = modelsOfUnitTests(graph, built);
  for (const node of graph.order.filter((each) => graph.inScope(each))) {
    if (!built.has(node.id) && isRewrittenByRunHooks(graph, node))
      missing.set(node.id, { code: 'forced', by: 'run-hook-writes' });
    for (const target of (node.writes ?? []).flatMap((key) => graph.nodes.get(key) ?? [])) {
      if (!graph.inScope(target) || !isReplaced(target) || built.has(node.id) === built.has(target.id))
        continue;
      if (built.has(node.id))
        missing.set(target.id, { code: 'forced', by: 'hook-writes-it', input: graph.label(node.key) });
      else missing.set(node.id, { code: 'forced', by: 'its-hook-writes', input: graph.label(target.key) });
    }
  }
  return missing;
}

/** `dbt build` runs a unit test only just before its model. Gives the models that are missing for that. */
function modelsOfUnitTests(graph: BuildGraph, built: Set<string>): Map<string, Reason> {
  const missing = new Map<string, Reason>();
  for (const test of graph.order.filter(({ id, type }) => type === 'unit_test' && built.has(id))) {
    const model = graph.nodes.get(test.checks?.[0] ?? '');
    if (model && graph.inScope(model) && !built.has(model.id))
      missing.set(model.id, { code: 'forced', by: 'unit-test', input: graph.label(test.key) });
  }
  return missing;
}

/** Such a node is built with every dbt command, since every command runs those hooks. */
export function isRewrittenByRunHooks({ traces }: BuildGraph, node: ProjectNode): boolean {
  return isReplaced(node) && Boolean(traces.get(node.key)?.runHooks?.writes ?? node.traits.runHooksWrite);
}

/** A build leaves nothing of what a hook did to it before. The user may vouch that this does not matter. */
export function isReplaced(node: ProjectNode): boolean {
  return !addsToRows(node) && !node.policy.reuse;
}

/**
 * After an edit to the run's hooks, dbt must run them once, which it does only with a node to build.
 * Gives the id of the node that costs least, if that is due.
 */
export function nodeForEditedRunHooks(graph: BuildGraph): string | undefined {
  const { project, traces } = graph;
  const selected = graph.order.filter((node) => graph.inScope(node));
  const last = selected
    .flatMap(({ key }) => traces.get(key) ?? [])
    .reduce<Trace | undefined>((a, b) => (a && a.builtAt >= b.builtAt ? a : b), undefined);
  const rewritten = selected.find((node) => {
    const ran = traces.get(node.key)?.runHooks;
    return isRewrittenByRunHooks(graph, node) && ran?.writes && ran.withEnv !== project.runHooks?.withEnv;
  });
  if (rewritten || !last || !project.runHooks || last.runHooks?.code === project.runHooks.code)
    return rewritten?.id;
  const harmless =
    selected.findLast(({ type }) => type === 'test') ?? selected.findLast((node) => !addsToRows(node));
  return (harmless ?? selected.at(-1))?.id;
}
