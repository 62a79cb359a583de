/** The ways through a run. Each holds its claim inside `withClaim`, which releases it on every path. */

import { cancelled } from '../common/errors.js';
import { hasWork, type Plan, type Spent } from '../model/plan.js';
import type { Samples } from '../model/row-diff.js';
import { record } from '../planner/after-build/record.js';
import { noProgress } from '../planner/progress.js';
import { tracesInDoubt } from '../state/claims/claims.js';
import type { Claimant } from '../state/state.js';
import { Building } from './build-step.js';
import { withBuiltCode } from './built-code.js';
import { newClaimant, type RunClaim, withClaim } from './claim.js';
import { commit, type Recorded } from './commit.js';
import type { Builder, ClaimContext, ExitCode, Planned, Results, RunContext } from './context.js';
import { planAgainst, runLoop } from './loop.js';
import { planIfBehind } from './order.js';
import { readResults } from './read-results.js';
import { loadProject, loadState } from './read-warehouse.js';
import { hashTrials } from './trials.js';
import { Turn } from './turn.js';

export interface Built {
  plan: Plan;
  exitCode: ExitCode;
  spent?: Spent;
  /** As it was before the build. */
  planned: Planned;
  samples?: Samples;
}

/** Plans, has dbt build the plan, and records. */
export function runBuild(
  context: RunContext,
  onPlan: (planned: Planned) => void,
  builderFor: (planned: Planned, claimant: Claimant) => Builder,
): Promise<Built> {
  return withClaim(context, newClaimant(context), async (claim) => {
    const turn = new Turn(context, claim, 'build');
    let building: Building | undefined;
    const { planned, progress, graph, facts } = await runLoop(context, await turn.start(), {
      plansAgain: true,
      willBeBuilt: true,
      batches: 'chosen',
      async claim(run, plan) {
        const next = await turn.take(run, plan);
        if (next.planned && hasWork(next.planned.plan)) await context.gate?.open();
        return next;
      },
      build(run, checked, waiting) {
        if (!building) onPlan(run.planned);
        building ??= new Building(context, claim, builderFor(run.planned, claim.claimant));
        return building.step(run, checked, waiting);
      },
    });
    if (!building || !progress) {
      onPlan(planned);
      return { plan: planned.plan, planned, exitCode: 0 };
    }
    const { plan, failed, spent } = await commit(context, claim, planned, { graph, facts, progress });
    if (building.failure) throw building.failure;
    if (context.host.signal.aborted) throw cancelled();
    return { plan, planned, spent, exitCode: building.exitCode === 0 && failed ? 1 : building.exitCode };
  });
}

/**
 * Plans for a dbt command that the user runs next. With `claims`, the claim stays in the state once
 * `handOver` has succeeded, until `runRecord`.
 */
export function runPlan<T>(
  context: RunContext,
  claims: boolean,
  handOver: (planned: Planned, claimant: Claimant) => Promise<T>,
): Promise<T> {
  return withClaim(context, newClaimant(context), async (claim) => {
    const turn = new Turn(context, claim, claims ? 'hand-over' : 'no-claim');
    const { planned } = await runLoop(context, await turn.start(), {
      willBeBuilt: claims,
      isHandedOver: true,
      claim: (run, plan) => turn.take(run, plan),
    });
    const checksums = await hashTrials(context, planned.graph, planned.plan.decisions);
    const handedOver = await handOver({ ...planned, checksums }, claim.claimant);
    // An idle plan has no claim, but may still have its place in the queue.
    if (hasWork(planned.plan)) await claim.handOver();
    return handedOver;
  });
}

/**
 * Resumes the claim of a plan, for `recordOwnStep` to commit under. If that fails and a later step will try
 * again (`isLastTry` is false), the claim is left for that step.
 */
export function runRecord(
  context: ClaimContext,
  claimant: Claimant,
  isLastTry: boolean,
  work: (claim: RunClaim) => Promise<Recorded>,
): Promise<Recorded> {
  return withClaim(context, claimant, (claim) => {
    if (isLastTry) claim.resume();
    return work(claim);
  });
}

/** Records the user's own dbt commands as the one build step of their plan. `earlier` is an earlier record of that plan. */
export async function recordOwnStep(
  context: RunContext,
  claim: RunClaim,
  planned: Planned,
  results: Results,
  earlier?: Recorded,
): Promise<Recorded> {
  const { decisions } = planned.plan;
  const step = { decisions, waiting: [], blocked: new Set<string>(), shadow: context.options.shadow };
  const graph = await withBuiltCode(context, planned, decisions, results.outcomes);
  const read = {
    ...(await readResults(context, { ...planned, graph }, step, results)),
    failed: new Set<string>(),
  };
  const recorded = record({ ...planned, progress: noProgress(planned.plan) }, step, read);
  return commit(context, claim, planned, recorded, earlier);
}

/** Decides, and writes nothing. What another job is building counts as not current. */
export async function runPreview(context: RunContext): Promise<Planned> {
  const state = await loadState(context);
  const behind = await planIfBehind(context, state);
  if (behind) return behind;
  const current = tracesInDoubt(state.traces, state.claims);
  const { project, prefetched } = await loadProject(context, current);
  return planAgainst(context, project, current, { prefetched, plansAgain: true, batches: 'chosen' });
}
