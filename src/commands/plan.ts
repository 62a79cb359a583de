import { mkdirSync } from 'node:fs';
import { StatewiseError } from '../common/errors.js';
import { deferredIfAsked } from '../compare/defer.js';
import { withRowDiffs } from '../compare/diffs/index.js';
import { commitOrderOf } from '../job/commit-order.js';
import { withFreshness, writeSources } from '../job/freshness.js';
import { withHistory } from '../job/history.js';
import type { Job } from '../job/job.js';
import { removeOldResults, writeResults } from '../job/results-file.js';
import { runContextOf } from '../job/run-context.js';
import { savedPlanOf, writeSavedPlan } from '../job/saved-plan.js';
import type { DeferredChange } from '../model/change.js';
import { hasWork, type Plan } from '../model/plan.js';
import type { Planned } from '../run/context.js';
import { runPlan, runPreview } from '../run/run.js';

export interface PlanListener {
  /** `change` is given with `defer-to`. */
  planned(job: Job, planned: Planned, change?: () => DeferredChange): void;
  /** Keeps the claim of the plan in `dir` alive until it is recorded. Without it, a plan claims nothing. */
  keepClaim?(job: Job, dir: string, plan: Plan): Promise<void>;
}

/** Plans. Unless it is a dry run, the plan is saved in `dir`, for the user's own dbt command and then `record`. */
export async function plan(job: Job, dir: string, listener: PlanListener): Promise<Plan> {
  const { dryRun, fullRefresh } = job.options;
  if (!dryRun && fullRefresh === 'changed') {
    throw new StatewiseError(
      'bad-input',
      'full-refresh "changed" may take several dbt commands, so it cannot be handed to one.',
      'Use the build command, which runs them in order.',
    );
  }
  if (!dryRun && job.options.diff === 'exact')
    throw new StatewiseError(
      'bad-input',
      'diff "exact" builds the base too, so it cannot be handed to one dbt command.',
      'Use the build command.',
    );
  job.requireCredentials();
  mkdirSync(dir, { recursive: true, mode: 0o700 });
  const deferred = await deferredIfAsked(job, { dir, runsDbt: false });
  const context = await runContextOf(job, { ...deferred.parts, order: await commitOrderOf(job) });
  if (dryRun) {
    const planned = await withFreshness(job, await runPreview(context));
    listener.planned(job, planned);
    return planned.plan;
  }
  return withHistory(job, (note) =>
    runPlan(context, listener.keepClaim !== undefined, async (decided, claimant) => {
      const planned = await withFreshness(job, decided);
      writeSources(job, planned);
      // A plan with work is noted when it is recorded.
      const { branch } = deferred;
      const diffing = {
        project: planned.graph.project,
        production: () => Promise.resolve(branch?.production),
      };
      const shown = hasWork(planned.plan)
        ? planned
        : { ...planned, plan: await withRowDiffs(job, await note(planned), diffing) };
      if (hasWork(planned.plan)) removeOldResults(job.setup);
      else writeResults(job.setup, shown.plan, planned.graph.project);
      listener.planned(job, shown, deferred.change);
      writeSavedPlan(dir, savedPlanOf(job, shown, claimant), deferred.unsaved());
      await listener.keepClaim?.(job, dir, planned.plan);
      return planned.plan;
    }),
  );
}
