import { findNamed } from '../common/nearest.js';
import { loadCompileCache } from '../job/compile-cache.js';
import { loadHistory } from '../job/history.js';
import type { Job } from '../job/job.js';
import { type Exposure, isTest, nameOfId, nodesNextTo, type SourceInput } from '../model/project.js';
import type { Label } from '../model/reason.js';
import { NodeHistory } from '../report/node-history.js';
import { buildsOf } from '../state/past-builds.js';

/** Needs neither dbt nor the warehouse. An exposure stands for the nodes that it reads, and a source for those that read it. */
export async function history(job: Job, name: string): Promise<NodeHistory> {
  const [{ traces }, past] = await Promise.all([(await job.state()).state.load(), loadHistory(job)]);
  const traced = [...traces.values()].map(({ id }) => ({ id, name: nameOfId(id) }));
  const cache = traced.some((node) => node.name === name) ? undefined : await loadCompileCache(job);
  const { nodes = [], exposures = [], externals = [] } = cache?.project ?? {};
  const built = nodes.filter((node) => !isTest(node));
  const ids = findNamed<Label | Exposure | SourceInput>(
    [...traced, ...exposures, ...externals],
    name,
    `in the state of "${job.environment}"`,
  )
    .flatMap((each): Label[] => ('inputs' in each || 'key' in each ? nodesNextTo(each, built) : [each]))
    .map(({ id }) => id);
  return { name, since: past.builds?.[0]?.day, builds: buildsOf(past, ids) };
}
