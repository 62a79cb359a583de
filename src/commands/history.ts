import { findNamed } from '../common/nearest.js';
import { loadHistory } from '../job/history.js';
import type { Job } from '../job/job.js';
import { NodeHistory } from '../report/node-history.js';
import { buildsOf } from '../state/past-builds.js';

/** Needs neither dbt nor the warehouse. */
export async function history(job: Job, name: string): Promise<NodeHistory> {
  const [{ traces }, past] = await Promise.all([(await job.state()).state.load(), loadHistory(job)]);
  const known = [...traces.values()].map(({ id }) => ({ id, name: nameOfId(id) }));
  const found = findNamed(known, name, `in the state of "${job.environment}"`);
  return {
    name,
    since: past.builds?.[0]?.day,
    builds: buildsOf(
      past,
      found.map(({ id }) => id),
    ),
  };
}

/** A generic test's id ends in a hash, and a unit test's has its model before its name. */
function nameOfId(id: string): string {
  const [type, , ...rest] = id.split('.');
  return type === 'test' ? (rest[0] ?? id) : type === 'unit_test' ? (rest[1] ?? id) : rest.join('.');
}
