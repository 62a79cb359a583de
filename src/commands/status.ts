import { findNamed } from '../common/nearest.js';
import { withFreshness } from '../job/freshness.js';
import type { Job } from '../job/job.js';
import { runContextOf } from '../job/run-context.js';
import { StatusReport } from '../report/status/show.js';
import { statusesOf } from '../report/status/statuses.js';
import { runPreview } from '../run/run.js';

/** Plans as a dry run does, and says of each source, node and exposure how it stands. */
export async function status(job: Job, name?: string): Promise<StatusReport> {
  job.requireCredentials();
  void job.pastRuns();
  const planned = await withFreshness(job, await runPreview(await runContextOf(job)));
  const all = statusesOf(planned);
  return {
    environment: job.environment,
    at: planned.plannedAt,
    isOverview: name === undefined,
    statuses: name === undefined ? all : findNamed(all, name, "in this job's selection"),
  };
}
