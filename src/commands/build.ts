import { join } from 'node:path';
import { StatewiseError } from '../common/errors.js';
import { withTempDir } from '../common/files.js';
import { deferredIfAsked } from '../compare/defer.js';
import { unknownFlags } from '../dbt/cli/flags.js';
import { commitOrderOf } from '../job/commit-order.js';
import { DbtBuilder } from '../job/dbt-builder.js';
import { Gate } from '../job/gate.js';
import type { NoteRun } from '../job/history.js';
import type { Job } from '../job/job.js';
import { projectSourceOf } from '../job/project-source.js';
import { runContextOf } from '../job/run-context.js';
import { closeSavedPlan, savedPlanOf, writeSavedPlan } from '../job/saved-plan.js';
import type { Warning } from '../model/warning.js';
import type { Planned } from '../run/context.js';
import { type Built, runBuild } from '../run/run.js';

/** With `reuse: false`, a store that is out of reach stops no build. A deferred job needs it to know what others have made. */
async function doWithoutStore(job: Job, dir: string): Promise<Warning | undefined> {
  if (job.options.reuse || job.options.deferTo !== undefined) return undefined;
  try {
    await (await job.state()).state.load();
    return undefined;
  } catch (error) {
    if (!(error instanceof StatewiseError) || error.code !== 'state-unavailable') throw error;
    await job.keepStateIn(dir);
    return { code: 'not-recorded', detail: 'no-store', error: error.message };
  }
}

/** Plans, runs dbt on the plan, and records. The plan is kept in `planDir` meanwhile, for a later step to record if this one is killed. */
export function build(
  job: Job,
  note: NoteRun,
  onPlan: (planned: Planned) => void,
  planDir?: string,
): Promise<Built> {
  return withTempDir(async (scratch) => {
    // A reader can start up while the project's files are read.
    job.warehouse();
    for (const flag of unknownFlags(job.setup.extraArgs))
      job.host.log.info(
        `Statewise does not know ${flag}. It goes to dbt build as it is, and the plan does not take it into account.`,
      );
    const unrecorded = await doWithoutStore(job, join(scratch, 'state'));
    const gate = (job.gate = new Gate(job));
    const source = projectSourceOf(job);
    const { guard, ...parts } = await deferredIfAsked(job, source, scratch, true);
    const context = await runContextOf(job, { ...parts, order: await commitOrderOf(job) });
    let builder: DbtBuilder | undefined;
    const built = await runBuild(context, onPlan, (planned, claimant) => {
      if (planDir && !unrecorded)
        writeSavedPlan(planDir, { ...savedPlanOf(job, planned, claimant), isOwnBuild: true }, source.unsaved);
      return (builder = new DbtBuilder(job, planned, gate, planDir ?? scratch, guard));
    }).finally(() => gate.close());
    if (planDir) closeSavedPlan(planDir);
    const { plan, planned, spent } = built;
    if (unrecorded) return { ...built, plan: { ...plan, warnings: [...plan.warnings, unrecorded] } };
    return { ...built, plan: await note({ ...planned, plan, spent, dbt: builder?.time }) };
  });
}
