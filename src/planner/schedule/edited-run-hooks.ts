/** After an edit to the run's hooks, dbt must run them once, which it does only with a node to build. */

import { groupBy } from '../../common/graph.js';
import { addsToRows, isTest, type ProjectNode } from '../../model/project.js';
import type { Trace } from '../../model/trace.js';
import type { BuildGraph } from '../build-graph.js';
import { isRewrittenByRunHooks } from './built-together.js';

/** Gives the ids of the nodes that cost least, where those that are `built` anyway are not enough. */
export function nodesForEditedRunHooks(graph: BuildGraph, built: Set<string>): string[] {
  const { project, traces } = graph;
  const selected = graph.selected();
  const rewritten = selected.find((node) => {
    const trace = traces.get(node.key);
    return (
      isRewrittenByRunHooks(graph, node) &&
      trace?.runHooksWrote &&
      trace.dependencies['run-hooks:with-env'] !== project.runHooks?.withEnv
    );
  });
  const needed = new Set(built.size === 0 && rewritten ? [rewritten.id] : []);
  for (const group of project.runHooks ? groupsOf(selected, project.runHooks.perSchema) : []) {
    if (group.some(({ id }) => built.has(id) || needed.has(id))) continue;
    const last = group
      .flatMap(({ key }) => traces.get(key) ?? [])
      .reduce<Trace | undefined>((a, b) => (a && a.builtAt >= b.builtAt ? a : b), undefined);
    const cheapest =
      group.findLast(({ type }) => type === 'test') ??
      group.findLast((node) => !addsToRows(node)) ??
      group.at(-1);
    if (cheapest && last && last.dependencies['run-hooks'] !== project.runHooks?.code)
      needed.add(cheapest.id);
  }
  return [...needed];
}

/** The hooks reach all nodes of a group when dbt runs any one. A test puts no schema into `schemas`. */
function groupsOf(nodes: ProjectNode[], perSchema = false): ProjectNode[][] {
  const bySchema = groupBy(nodes, (node) => {
    const parts = perSchema && !isTest(node) ? node.relation?.parts : undefined;
    return parts ? [`${parts.database}.${parts.schema}`] : [];
  });
  return bySchema.size > 0 ? [...bySchema.values()] : [nodes];
}
