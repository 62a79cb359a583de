/** The counts of a row diff, against a comparison of the same generated rows in memory. */
import { afterAll, beforeAll, describe, expect, test } from '@jest/globals';
import { POSTGRES_DIFF } from '../../src/warehouse/postgres/diff.js';
import { countQuery, type Shared } from '../../src/warehouse/shared/diff-sql.js';
import { testDiffs } from '../scenarios/row-diffs.js';
import { startRedshift } from '../support/cloud/redshift.js';
import { duckdb, type Postgres, startPostgres } from '../support/databases.js';
import { readerOf } from './reading.js';

let postgres: Postgres;
beforeAll(async () => void (postgres = await startPostgres()));
afterAll(() => postgres.stop());

describe.each(['DuckDB', 'PostgreSQL'])('a row diff on %s', (name) =>
  testDiffs({ nested: { type: 'integer[]', of: (items) => `array[${items}]` } }, async () => {
    const database = name === 'DuckDB' ? duckdb() : await postgres.database();
    await database.query('create schema raw');
    return { query: database.query, ...readerOf(database, 'shop') };
  }),
);

test('PostgreSQL counts the rows of a diff by sorting them, not by hashing', async () => {
  const { query } = await postgres.database();
  await query('create table orders as select id from generate_series(1, 100000) as ids(id)', 'analyze');
  const id: Shared = {
    name: 'id',
    sides: [
      ['id', 'integer'],
      ['id', 'integer'],
    ],
  };
  const counting = countQuery(
    { dialect: POSTGRES_DIFF, tables: ['orders', 'orders'], columns: [id] },
    [id],
    [],
  );
  const plan = JSON.stringify(await query(`explain ${counting}`));
  expect(plan).toContain('GroupAggregate');
  expect(plan).not.toContain('HashAggregate');
});

describe("a row diff by Redshift's queries, on PostgreSQL", () => {
  let redshift: Awaited<ReturnType<typeof startRedshift>>;
  testDiffs({ nested: { type: 'json', of: (items) => `'[${items}]'` } }, async () => {
    redshift = await startRedshift();
    await redshift.query('create schema raw');
    return { query: redshift.query, ...readerOf(redshift, 'shop_1') };
  });
  afterAll(() => redshift.stop());
});
