import { findNamed } from '../common/nearest.js';
import type { Job } from '../job/job.js';
import { runContextOf } from '../job/run-context.js';
import type { Decision } from '../model/plan.js';
import { type Explanation, explanationOf } from '../report/explanation.js';
import { runPreview } from '../run/run.js';

export async function explain(job: Job, name: string): Promise<Explanation[]> {
  job.requireCredentials();
  const { plan, beneath } = await runPreview(await runContextOf(job));
  const decisions: Decision[] = findNamed(plan.decisions, name, "in this job's selection");
  return decisions.map((decision) => explanationOf(decision, plan, beneath ?? new Map<string, never>()));
}
