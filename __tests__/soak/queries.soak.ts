import { expect, test } from '@jest/globals';
import { tryQueries } from '../columns/ask.js';
import { askOracle } from '../run/oracle/ask.js';
import { startPostgres } from '../support/databases.js';

const HANG_GUARD_MS = 7_200_000;
const seed = Number(process.env.SOAK_SEED ?? 100_000);

test(
  'in 50,000 valid cases on each of DuckDB and PostgreSQL, no column is wrongly called unused',
  async () => {
    const postgres = await startPostgres();
    const verdicts = await Promise.all(
      [undefined, postgres].map((each) => tryQueries(each, seed, 50_000)),
    ).finally(() => postgres.stop());
    process.stderr.write(`queries, seed ${seed}: ${JSON.stringify(verdicts.map(({ counts }) => counts))}\n`);
    expect(verdicts.map(({ error }) => error)).toEqual([undefined, undefined]);
  },
  HANG_GUARD_MS,
);

test(
  '20,000 histories in memory leave nothing stale, and build nothing without a cause',
  async () => {
    expect(await askOracle('first-error', 20_000)).toEqual({
      counts: expect.objectContaining({ histories: 20_000 }),
    });
  },
  HANG_GUARD_MS,
);
