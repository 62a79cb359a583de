import { join } from 'node:path';
import { startPostgres } from '../__tests__/support/databases.js';
import { DbtProject } from '../__tests__/support/dbt-project.js';
import { jobFolderOf, JOBS_DATA, NODES, SIDE_BY_SIDE } from '../__tests__/support/one-node-job.js';
import { DIST, PLAIN_DBT, PYTHON, run, scratchDir, succeed } from '../__tests__/support/programs.js';
import { startS3 } from '../__tests__/support/s3.js';
import { median, medianSeconds, printTable, repeat } from './measure.js';

const ROUNDS = Number(process.env.BENCH_ROUNDS ?? 3);

/** What dbt does with the package at each start. */
const SWITCHED_OFF = `
import time
started = time.perf_counter()
import dbt_statewise
dbt_statewise.plugins
print((time.perf_counter() - started) * 1000)`;

/** Jobs of one node each, as Cosmos makes them, under plain dbt and with `STATEWISE=on`. */
export async function benchJobs() {
  const [postgres, s3] = await Promise.all([startPostgres(), startS3()]);
  try {
    const stores = { 'Plain dbt': '', 'A folder': scratchDir('state'), S3: 's3://state/jobs' };
    const contenders = [];
    for (const [name, state] of Object.entries(stores)) {
      const database = await postgres.database();
      await database.query(...JOBS_DATA);
      const project = new DbtProject(database.target, SIDE_BY_SIDE);
      Object.assign(project, { dbt: PLAIN_DBT, env: { ...s3.env, STATEWISE_STATE: state } });
      await succeed(project.plainDbt('parse'));
      const job = (node: string) =>
        succeed(jobFolderOf(project)[state ? 'hosted' : 'plainDbt']('run', '--select', node));
      const time = async (nodes: string[]) => {
        await database.query('insert into raw.orders values (4, 1, 10)');
        return medianSeconds(() => Promise.all(nodes.map(job)), 1);
      };
      contenders.push({ name, time, together: [] as number[], alone: [] as number[] });
    }
    for (let round = 0; round < ROUNDS; round += 1) {
      for (const each of contenders) each.together.push(await each.time(NODES));
      for (const node of NODES.slice(0, 3))
        for (const each of contenders) each.alone.push(await each.time([node]));
    }
    printTable(
      'One-node jobs',
      ['Store', 'One job alone', '16 at once, in all', 'For each of them'],
      contenders.map(({ name, alone, together }) => [
        name,
        median(alone),
        median(together),
        median(together) / 16,
      ]),
    );
    const env = { PYTHONPATH: join(DIST, 'python') };
    const starts = await repeat(9, () => succeed(run(PYTHON, ['-c', SWITCHED_OFF], { env })));
    console.log(
      `\nSwitched off, it adds ${median(starts.map(({ stdout }) => Number(stdout))).toFixed(1)} ms.`,
    );
  } finally {
    await Promise.all([postgres.stop(), s3.stop()]);
  }
}
