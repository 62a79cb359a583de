import { groupBy } from '../common/graph.js';
import { findNamed } from '../common/nearest.js';
import { loadCompileCache } from '../job/compile-cache.js';
import { loadHistory } from '../job/history.js';
import type { Job } from '../job/job.js';
import { isTest, type Project } from '../model/project.js';
import type { Label } from '../model/reason.js';
import { NodeHistory } from '../report/node-history.js';
import { buildsOf } from '../state/past-builds.js';

/** Needs neither dbt nor the warehouse. An exposure stands for the nodes that it reads, and a source for those that read it. */
export async function history(job: Job, name: string): Promise<NodeHistory> {
  const [{ traces }, past] = await Promise.all([(await job.state()).state.load(), loadHistory(job)]);
  const nodes = [...traces.values()].map(({ id }) => ({ id, name: nameOfId(id), ids: [id] }));
  const project = nodes.some((node) => node.name === name)
    ? undefined
    : (await loadCompileCache(job))?.project;
  const found = findNamed(
    [...nodes, ...(project ? endsOf(project) : [])],
    name,
    `in the state of "${job.environment}"`,
  );
  return {
    name,
    since: past.builds?.[0]?.day,
    builds: buildsOf(
      past,
      found.flatMap(({ ids }) => ids),
    ),
  };
}

function endsOf({ nodes, externals, exposures }: Project): (Label & { ids: string[] })[] {
  const built = nodes.filter((node) => !isTest(node));
  const byKey = groupBy(built, ({ key }) => key);
  const readers = groupBy(built, ({ inputs }) => inputs.map(({ key }) => key));
  const idsOf = (members: Label[] = []): string[] => members.map(({ id }) => id);
  return [
    ...exposures.map((each) => ({ ...each, ids: each.inputs.flatMap((key) => idsOf(byKey.get(key))) })),
    ...externals.map((each) => ({ ...each, ids: idsOf(readers.get(each.key)) })),
  ];
}

/** A generic test's id ends in a hash, and a unit test's has its model before its name. */
function nameOfId(id: string): string {
  const [type, , ...rest] = id.split('.');
  return type === 'test' ? (rest[0] ?? id) : type === 'unit_test' ? (rest[1] ?? id) : rest.join('.');
}
