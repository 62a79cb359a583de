/** An environment remembers its commit, so that a job that comes late cannot put old logic back. */

import type { Project } from '../model/project.js';
import { BuildGraph } from '../planner/build-graph.js';
import type { State } from '../state/state.js';
import type { Planned, RunContext } from './context.js';

const NO_PROJECT: Project = {
  ...{ name: '', adapter: '', dbtVersion: '', names: { location: '', database: '' } },
  ...{ cosmeticConfig: [], nodes: [], externals: [], exposures: [], scope: [] },
};

/** For a job whose commit is superseded: a plan that builds nothing, and says why. */
export async function planIfBehind(
  { order, environment, clock }: RunContext,
  { commit: built }: State,
): Promise<Planned | undefined> {
  if (!order || built === undefined || !(await order.isBehind(built))) return undefined;
  return {
    plan: {
      environment,
      decisions: [],
      warnings: [{ code: 'older-commit', commit: order.commit, built, environment }],
    },
    graph: new BuildGraph(NO_PROJECT, new Map()),
    facts: { reader: '', entries: new Map(), unreadable: new Map(), readings: new Map(), timeZone: 'UTC' },
    plannedAt: clock.now(),
  };
}

/** Whether no job of a third commit has come since `seen` was loaded. */
export function isStillInOrder({ order }: RunContext, seen: State, latest: State): boolean {
  return !order || latest.commit === seen.commit || latest.commit === order.commit;
}

/**
 * Notes the job's commit. A job with nothing to build does so too: its commit may undo an edit whose own job
 * is still to come.
 */
export function withCommit(context: RunContext, seen: State, latest: State): State {
  const commit = context.order?.commit ?? latest.commit;
  return commit !== latest.commit && isStillInOrder(context, seen, latest) ? { ...latest, commit } : latest;
}
