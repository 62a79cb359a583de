/** One job for each node, all at once, on a shared store. */
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { type Postgres, startPostgres } from '../support/databases.js';
import { DbtProject } from '../support/dbt-project.js';
import { jobFolderOf, JOBS_DATA, NODES, SIDE_BY_SIDE } from '../support/one-node-job.js';
import { scratchDir, succeed } from '../support/programs.js';
import { type S3, startS3 } from '../support/s3.js';

let postgres: Postgres, s3: S3;
beforeAll(async () => void ([postgres, s3] = await Promise.all([startPostgres(), startS3()])));
afterAll(() => Promise.all([postgres.stop(), s3.stop()]));

test.each([
  ['a folder', scratchDir('state')],
  ['S3', 's3://state/jobs'],
])('16 jobs on %s build nothing twice, and lose no record', async (_name, state) => {
  const database = await postgres.database();
  await database.query(...JOBS_DATA);
  const project = new DbtProject(database.target, SIDE_BY_SIDE);
  project.env = { ...s3.env, STATEWISE_STATE: state };
  await succeed(project.plainDbt('parse'));
  async function builtBy(selections: string[]) {
    const jobs = selections.map(async (name) => {
      const job = jobFolderOf(project);
      await succeed(job.hosted('run', '--select', name));
      return job.builtByDbt();
    });
    return (await Promise.all(jobs)).flat().sort();
  }

  expect(await builtBy(NODES)).toEqual(NODES);
  expect((await project.plan()).built).toEqual([]);
  await database.query('insert into raw.orders values (4, 1, 10)');
  const half = NODES.slice(0, 8);
  expect(await builtBy([...half, ...half])).toEqual(half);
  expect((await project.plan()).built).toEqual(NODES.slice(8));
});
