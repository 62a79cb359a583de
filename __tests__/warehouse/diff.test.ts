/** The counts of a row diff, against a comparison of the same generated rows in memory. */
import { afterAll, beforeAll, describe } from '@jest/globals';
import { testDiffs } from '../scenarios/row-diffs.js';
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
