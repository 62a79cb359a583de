import { withTempDir } from '../common/files.js';
import { findNamed } from '../common/nearest.js';
import { deferredIfAsked } from '../compare/defer.js';
import type { Job } from '../job/job.js';
import { runContextOf } from '../job/run-context.js';
import type { Decision } from '../model/plan.js';
import { type Explanation, explanationOf } from '../report/explanation.js';
import { runPreview } from '../run/run.js';

export function explain(job: Job, name: string): Promise<Explanation[]> {
  job.requireCredentials();
  return withTempDir(async (dir) => {
    const deferred = await deferredIfAsked(job, { dir, runsDbt: true });
    const { plan, beneath } = await runPreview(await runContextOf(job, deferred.parts));
    const all = [...plan.decisions, ...(deferred.unbuilt?.() ?? [])];
    const decisions: Decision[] = findNamed(all, name, "in this job's selection");
    return decisions.map((decision) => explanationOf(decision, plan, beneath ?? new Map<string, never>()));
  });
}
