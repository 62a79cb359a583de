import { expect, test } from '@jest/globals';
import { playPullRequests } from '../scenarios/random-pull-requests.js';
import { startPostgres } from '../support/databases.js';
import { DBT_2 } from '../support/engines.js';

const seed = Number(process.env.SOAK_SEED ?? 2);
const count = Number(process.env.SOAK_STEPS ?? 60);

function report(name: string, { passed, refused }: { passed: number; refused: number }) {
  process.stderr.write(
    `pull requests, ${name}, seed ${seed}: ${passed} builds passed, ${refused} were refused\n`,
  );
  expect(Math.min(passed, refused)).toBeGreaterThan(0);
}

test('random pull requests do no harm on PostgreSQL', async () => {
  const postgres = await startPostgres();
  report(
    'dbt 1',
    await playPullRequests(() => postgres.database(), seed, count).finally(() => postgres.stop()),
  );
}, 7_200_000);

test('nor on dbt 2, which has no plugin', async () => {
  report('dbt 2', await playPullRequests(async () => DBT_2.database(), seed, count, DBT_2));
}, 7_200_000);
