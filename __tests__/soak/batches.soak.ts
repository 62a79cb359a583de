import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { playBatchHistory } from '../scenarios/batch-oracle.js';
import { playBatchStory } from '../scenarios/batch-story.js';
import { startFakesnow } from '../support/cloud/fakesnow.js';
import { duckdb, type Postgres, startPostgres } from '../support/databases.js';
import { DbtProject } from '../support/dbt-project.js';
import { DBT_2, engine } from '../support/engines.js';
import { PLAIN_DBT } from '../support/programs.js';

const [SEED, STEPS] = [Number(process.env.SOAK_SEED ?? 1), Number(process.env.SOAK_BATCH_STEPS ?? 12)];

let postgres: Postgres;
beforeAll(async () => void (postgres = await startPostgres()));
afterAll(() => postgres.stop());

test.each([
  ['DuckDB', 'America/St_Johns', 'timestamptz', 0],
  ['DuckDB', 'Asia/Tokyo', 'timestamp', 1],
  ['PostgreSQL', 'Asia/Kolkata', 'timestamptz', 2],
  ['PostgreSQL', 'America/Los_Angeles', 'timestamp', 3],
] as const)(
  'random late data on %s in %s, with a %s',
  async (name, zone, type, offset) => {
    const database = name === 'DuckDB' ? duckdb() : await postgres.database();
    if (name === 'PostgreSQL')
      await database.query(`alter database ${database.target.dbname} set timezone = '${zone}'`);
    const project = Object.assign(new DbtProject(database.target), { dbt: PLAIN_DBT, env: { TZ: zone } });
    const counts = await playBatchHistory(project, database, {
      seed: SEED * 4 + offset,
      steps: STEPS,
      type,
      kills: true,
    });
    process.stderr.write(`batches on ${name} in ${zone}: ${JSON.stringify(counts)}\n`);
    expect(counts.built).toBeGreaterThan(STEPS);
  },
  3_600_000,
);

test.each([
  ['dbt 1.13', engine('dbt-1.13')],
  ['dbt 2', DBT_2],
])('the story of batches on %s', async (_name, { database, use }) => {
  const { target, query } = database();
  await playBatchStory(use(new DbtProject(target)), query);
});

test('the story of batches on fakesnow', async () => {
  const fakesnow = await startFakesnow();
  const { target, query } = fakesnow.database();
  await playBatchStory(new DbtProject(target), query).finally(() => fakesnow.stop());
});
