import { withTempDir } from '../common/files.js';
import { findNamed, IN_SELECTION } from '../common/nearest.js';
import { deferredIfAsked } from '../compare/defer.js';
import { withFreshness } from '../job/freshness.js';
import type { Job } from '../job/job.js';
import { runContextOf } from '../job/run-context.js';
import { isTest, type Project } from '../model/project.js';
import type { Status } from '../model/status.js';
import { StatusReport } from '../report/status/show.js';
import { statusesOf } from '../report/status/statuses.js';
import { runPreview } from '../run/run.js';
import { buildsOf } from '../state/past-builds.js';

/** Plans as a dry run does, and says of each source, node and exposure how it stands. */
export async function status(job: Job, name?: string): Promise<StatusReport> {
  job.requireCredentials();
  void job.pastRuns();
  const planned = await withTempDir(async (dir) => {
    const { parts } = await deferredIfAsked(job, { dir, runsDbt: true });
    return withFreshness(job, await runPreview(await runContextOf(job, parts)));
  });
  const failing = [...planned.graph.traces.values()].filter(
    ({ status }) => status === 'failed' || status === 'warn',
  );
  const all = statusesOf(
    planned,
    buildsOf(
      await job.pastRuns(),
      failing.map(({ id }) => id),
    ),
  );
  return {
    environment: job.environment,
    at: planned.plannedAt,
    isOverview: name === undefined,
    statuses: name === undefined ? all : named(all, planned.graph.project, name),
  };
}

/** A test stands for what it checks. */
function named(all: Status[], { nodes, externals }: Project, name: string): Status[] {
  const idOf = new Map([...nodes, ...externals].map(({ key, id }) => [key, id]));
  const ids = findNamed([...all, ...nodes.filter(isTest)], name, IN_SELECTION).flatMap((each) =>
    'checks' in each ? (each.checks ?? []).map((key) => idOf.get(key)) : each.id,
  );
  return all.filter(({ id }) => ids.includes(id));
}
