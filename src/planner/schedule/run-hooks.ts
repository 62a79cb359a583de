/** When the run's hooks or what they read have changed, dbt must run them once, which it does only with a node to build. */

import { groupBy } from '../../common/graph.js';
import type { Facts } from '../../model/facts.js';
import type { Cause } from '../../model/plan.js';
import { addsToRows, isTest, type ProjectNode, quickest } from '../../model/project.js';
import type { Reason } from '../../model/reason.js';
import { lostOf, type RunHookInputs, type Trace } from '../../model/trace.js';
import type { BuildGraph } from '../build-graph.js';
import { turnBetween, withSetting } from '../clock.js';
import { isDecorated, isReplaced, isRewrittenByRunHooks } from './hook-targets.js';

const EDITED: Cause = {
  reason: { code: 'code-changed', detail: 'run-hooks' },
  isEdit: true,
  keepsOtherColumns: true,
};

/** By id: the nodes that cost least, where those that are `built` anyway are not enough. */
export function nodesForRunHooks(
  graph: BuildGraph,
  facts: Facts,
  built: Set<string>,
  now: number,
): Map<string, Cause> {
  const forEdit = nodesForEdit(graph, built);
  const cheapest = graph.runHookTrace && built.size + forEdit.length === 0 && cheapestOf(graph.selected());
  const reason = cheapest && changedInput(graph, facts, now);
  return new Map(
    cheapest && reason
      ? [[cheapest.id, { reason, isTrial: true, keepsOtherColumns: true }]]
      : forEdit.map((id) => [id, EDITED]),
  );
}

/** The version of a table that the run's hooks read. It is empty if it cannot be known. */
export function versionForRunHooks(
  { nodes, traces }: Pick<BuildGraph, 'nodes' | 'traces'>,
  { entries, unreadable, readings }: Facts,
  key: string,
): string {
  if (nodes.has(key)) return traces.get(key)?.version.data ?? 'never built';
  const reading = readings.get(key);
  if (!reading) return '';
  return 'data' in reading ? reading.data : entries.has(key) || unreadable.has(key) ? '' : 'missing';
}

function changedInput(graph: BuildGraph, facts: Facts, now: number): Reason | undefined {
  const { builtAt = 0, runHookInputs } = graph.runHookTrace ?? {};
  const { reads, outside, clock, failed, isUnsettled }: RunHookInputs = runHookInputs ?? { reads: [] };
  const opaque = runHookInputs?.opaque ?? graph.project.runHooks?.readCatalogue;
  if (failed) return { code: 'last-build-failed', detail: 'run-hooks' };
  if (isUnsettled) return { code: 'forced', by: 'run-hooks-again' };
  const lost = lostOf(outside, facts);
  if (lost) return { code: 'missing', detail: 'absent', relation: lost.sql };
  const read = reads.find(({ key, data }) => !data || data !== versionForRunHooks(graph, facts, key));
  if (read) return { code: 'new-data', detail: 'for-run-hooks', input: graph.label(read.key) };
  // Hooks have no config, so the setting that the project gives its nodes holds for them too.
  const setting = graph.selected().find(({ policy }) => policy.isClockShared) ?? { policy: {} };
  const grain = withSetting(setting, opaque ? 'run' : quickest([clock, graph.project.runHooks?.pace]));
  if (!grain || (grain !== 'run' && !turnBetween(builtAt, now, grain, [facts.timeZone]))) return undefined;
  return opaque
    ? { code: 'unknown', detail: 'own-code', doubt: { is: 'opaque-run-hook' } }
    : { code: 'clock-moved', grain, inRunHooks: true };
}

function cheapestOf(nodes: ProjectNode[]): ProjectNode | undefined {
  return (
    nodes.findLast(({ type }) => type === 'test') ??
    nodes.findLast((node) => !addsToRows(node)) ??
    nodes.at(-1)
  );
}

function nodesForEdit(graph: BuildGraph, built: Set<string>): string[] {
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
  // What an edit takes back shows only once the hooks have run. That is no help without a second command, or without hooks.
  const { dependencies, runHookInputs } = graph.lastRunHookTrace ?? {};
  if ((project.isOneCommand || !project.runHooks) && dependencies?.['run-hooks'] !== project.runHooks?.code) {
    const places = Object.keys(runHookInputs?.decorations ?? {});
    for (const node of selected) if (isReplaced(node) && isDecorated(node, places)) needed.add(node.id);
  }
  for (const group of project.runHooks ? groupsOf(selected, project.runHooks.perSchema) : []) {
    if (group.some(({ id }) => built.has(id) || needed.has(id))) continue;
    const last = group
      .flatMap(({ key }) => traces.get(key) ?? [])
      .reduce<Trace | undefined>((a, b) => (a && a.builtAt >= b.builtAt ? a : b), undefined);
    const cheapest = cheapestOf(group);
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
