/**
 * A build can change what a template renders: an incremental model now has its table, and a pivot's input has new rows.
 * Such nodes are rendered again afterwards, so that the next plan's code has something like it to be compared with.
 */

import { StatewiseError } from '../common/errors.js';
import { type Decision, idsToRefresh } from '../model/plan.js';
import { holdsOnlyItsLastQuery, type Project, type ProjectNode } from '../model/project.js';
import type { Outcome } from '../model/trace.js';
import type { BuildGraph } from '../planner/build-graph.js';
import type { Planned, RunContext } from './context.js';
import { graphOf } from './read-warehouse.js';

/** Gives the plan's graph with the code that its nodes have now, and notes in each outcome which code its trace gets. With `mayBuildMore`, that goes for the reused nodes too. */
export async function withBuiltCode(
  context: RunContext,
  { graph, facts }: Pick<Planned, 'graph' | 'facts'>,
  decisions: Decision[],
  outcomes: Map<string, Outcome>,
  mayBuildMore = false,
): Promise<BuildGraph> {
  const changing = graph.selected().flatMap((node) => {
    const outcome = outcomes.get(node.id);
    const isNew = facts.entries.get(node.key)?.kind !== 'table';
    return outcome && hasRunInFull(node, outcome) && mayHaveOtherCode(node, outcome, isNew)
      ? { node, outcome, isNew }
      : [];
  });
  const reused = graph
    .selected()
    .filter(
      ({ id, traits }) => mayBuildMore && !outcomes.has(id) && traits.introspects && !traits.asksOnlyInputs,
    );
  const project = await renderAgain(
    context,
    changing.map(({ node }) => node.id),
    reused.map(({ id }) => id),
  );
  if (!project) return graph;
  const built = await graphOf(context, project, graph.traces);
  const refreshed = idsToRefresh({ decisions });
  for (const { node, outcome, isNew } of changing) {
    const now = built.nodes.get(node.key);
    if (!now?.traits.dependsOnOwnExistence || holdsOnlyItsLastQuery(now)) continue;
    // The trace has the code that ran, unless the model's own table explains why it is another now.
    const { introspects, asksOnlyInputs, catchesUp } = now.traits;
    const isFirstBuild = isNew && (introspects || !ranOtherCode(node, outcome));
    if (
      isFirstBuild ||
      (outcome.fullRefresh ?? refreshed.has(node.id)) ||
      asksOnlyInputs ||
      (catchesUp && introspects)
    ) {
      outcome.laterCode = now.dependencies.code;
      if (!isNew) outcome.plannedCode = node.dependencies.code;
    }
  }
  return built;
}

/** If dbt cannot render the nodes now, the next run builds those whose code turns out to differ. */
async function renderAgain(
  { source, host }: RunContext,
  ids: string[],
  reused: string[],
): Promise<Project | undefined> {
  try {
    return host.signal.aborted ? undefined : await source.renderAgain?.(ids, reused);
  } catch (error) {
    if (!(error instanceof StatewiseError)) throw error;
    host.log.info(`The built models could not be compiled again. ${error.message}`);
    return undefined;
  }
}

function hasRunInFull({ type }: ProjectNode, { status }: Outcome): boolean {
  const hasCode = type !== 'seed' && type !== 'unit_test';
  return hasCode && (status === 'success' || status === 'warn' || (status === 'failed' && type === 'test'));
}

function ranOtherCode({ dependencies }: ProjectNode, { code }: Outcome): boolean {
  return code !== undefined && dependencies.code !== undefined && code !== dependencies.code;
}

function mayHaveOtherCode(node: ProjectNode, outcome: Outcome, isNew: boolean): boolean {
  const { dependencies, traits, doubt } = node;
  if (dependencies.code === undefined) return !(doubt && 'is' in doubt && doubt.is === 'template-writes');
  return traits.dependsOnOwnExistence
    ? isNew || ranOtherCode(node, outcome) || traits.introspects === true
    : ranOtherCode(node, outcome) && traits.introspects === true;
}
