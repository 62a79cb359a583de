import { withTempDir } from '../common/files.js';
import { deferredIfAsked } from '../compare/defer.js';
import { unknownFlags } from '../dbt/cli/flags.js';
import { DbtBuilder } from '../job/dbt-builder.js';
import type { Job } from '../job/job.js';
import { projectSourceOf } from '../job/project-source.js';
import { runContextOf } from '../job/run-context.js';
import type { Planned } from '../run/context.js';
import { type Built, runBuild } from '../run/run.js';

/** Plans, runs dbt on the plan, and records. */
export function build(job: Job, onPlan: (planned: Planned) => void): Promise<Built> {
  return withTempDir(async (dir) => {
    // A reader can start up while the project's files are read.
    job.warehouse();
    for (const flag of unknownFlags(job.setup.extraArgs))
      job.host.log.info(
        `Statewise does not know ${flag}. It goes to dbt build as it is, and the plan does not take it into account.`,
      );
    const context = await runContextOf(job, await deferredIfAsked(job, projectSourceOf(job), dir));
    return runBuild(context, onPlan, (planned, run) => new DbtBuilder(job, planned, run, dir));
  });
}
