/** Where the plan lacked a node's code, or dbt rendered it in another way, the code is taken from the build and not compiled again. */

import { type Decision, idsToRefresh } from '../model/plan.js';
import { holdsOnlyItsLastQuery, type ProjectNode } from '../model/project.js';
import type { Outcome } from '../model/trace.js';
import type { BuildGraph } from '../planner/build-graph.js';
import type { Planned, RunContext } from './context.js';
import { graphOf } from './read-warehouse.js';

/** Gives the plan's graph with the code that dbt ran, and notes in each outcome how that code was rendered. */
export async function withBuiltCode(
  context: RunContext,
  { graph, facts, uncompiled: ids }: Pick<Planned, 'graph' | 'facts' | 'uncompiled'>,
  decisions: Decision[],
  outcomes: Map<string, Outcome>,
  takesCode: boolean,
): Promise<BuildGraph> {
  const refreshed = idsToRefresh({ decisions });
  const ran = graph.order.flatMap((node) => {
    const outcome = graph.inScope(node) ? outcomes.get(node.id) : undefined;
    if (!outcome || !hasRunInFull(node, outcome)) return [];
    const isNew = facts.entries.get(node.key)?.kind !== 'table';
    const isRefreshed = node.traits.refreshable && (outcome.fullRefresh ?? refreshed.has(node.id));
    return { node, outcome, isNew, fromScratch: isNew || isRefreshed === true };
  });
  const uncompiled = new Set(ids);
  const wanted = ran.filter(
    ({ node, outcome, isNew }) => uncompiled.has(node.id) || mayHaveOtherCode(node, outcome, isNew),
  );
  const buildIds = new Map(wanted.map(({ node, outcome }) => [node.id, outcome.buildId]));
  const taken = takesCode && buildIds.size > 0 ? await context.source.takeBuiltCode?.(buildIds) : undefined;
  const built = taken ? await graphOf(context, taken.project, graph.traces) : graph;
  for (const { node, outcome, fromScratch } of ran) {
    const { id, key, traits, dependencies } = node;
    const isTaken = taken?.ids.has(id) === true;
    const followsTable = traits.dependsOnOwnExistence && !holdsOnlyItsLastQuery(node);
    const isUnrepeatable =
      (followsTable && (fromScratch || traits.introspects)) ||
      (traits.runsDifferently && traits.introspects) ||
      (isTaken && outcome.code === undefined);
    const templateKey = built.nodes.get(key)?.templateKey;
    if (isUnrepeatable)
      outcome.rendering = { key: templateKey, fromScratch: (followsTable && fromScratch) || undefined };
    if (isTaken) outcome.code = undefined;
    // Nothing is known of what this code reads, so the node must not pass for current.
    else if (uncompiled.has(id) && dependencies.code === undefined) outcome.code = null;
    // Until its next build, its template says whether it changed.
    else if (isUnrepeatable && !templateKey && !traits.introspects) outcome.code = null;
  }
  return built;
}

function hasRunInFull({ type }: ProjectNode, { status }: Outcome): boolean {
  const hasCode = type !== 'seed' && type !== 'unit_test';
  return hasCode && (status === 'success' || status === 'warn' || (status === 'failed' && type === 'test'));
}

function mayHaveOtherCode({ dependencies, traits }: ProjectNode, { code }: Outcome, isNew: boolean): boolean {
  return Boolean(
    dependencies.code === undefined ||
    traits.introspects ||
    (traits.dependsOnOwnExistence && (isNew || (code ?? dependencies.code) !== dependencies.code)),
  );
}
