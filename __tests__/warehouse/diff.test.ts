/** The counts of a row diff, against a comparison of the same generated rows in memory. */
import { afterAll, beforeAll, describe } from '@jest/globals';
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

describe("a row diff by Redshift's queries, on PostgreSQL", () => {
  let redshift: Awaited<ReturnType<typeof startRedshift>>;
  testDiffs({ nested: { type: 'json', of: (items) => `'[${items}]'` } }, async () => {
    redshift = await startRedshift();
    await redshift.query('create schema raw');
    return { query: redshift.query, ...readerOf(redshift, 'shop_1') };
  });
  afterAll(() => redshift.stop());
});
