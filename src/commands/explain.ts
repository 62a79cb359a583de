import { StatewiseError } from '../common/errors.js';
import type { Decision } from '../model/plan.js';
import { type Explanation, explanationOf } from '../report/explanation.js';
import { nearestTo } from '../report/words.js';
import type { Job } from '../job/job.js';
import { previewPlan } from '../run/run.js';

export function findNamed<T extends { id: string; name: string }>(
  items: T[],
  name: string,
  where: string,
): T[] {
  const found = items.filter(
    (item) => item.id === name || item.name === name || item.name.startsWith(`${name}.v`),
  );
  if (found.length > 0) return found;
  const nearest = nearestTo(
    name,
    items.map((item) => item.name),
  );
  throw new StatewiseError(
    'bad-input',
    `Nothing named "${name}" is ${where}.`,
    nearest ? `Did you mean "${nearest}"?` : "Give a node's name or its unique id.",
  );
}

export async function explain(job: Job, name: string): Promise<Explanation[]> {
  const { plan, beneath } = await previewPlan(job);
  const decisions: Decision[] = findNamed(plan.decisions, name, "in this job's scope");
  return decisions.map((decision) => explanationOf(decision, plan, beneath ?? new Map<string, never>()));
}
