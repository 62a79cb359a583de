import { afterAll } from '@jest/globals';
import { type Database, duckdb, type Postgres, startPostgres } from '../../support/databases.js';
import type { Warehouse } from './entry.js';

export const WAREHOUSES: Warehouse[] = ['DuckDB', 'PostgreSQL'];

/** Gives a maker of empty databases. PostgreSQL starts when it is first needed, and stops after the tests. */
export function useDatabases() {
  let server: Postgres | undefined;
  afterAll(() => server?.stop());
  return async (warehouse: Warehouse): Promise<Database> =>
    warehouse === 'DuckDB' ? duckdb() : (server ??= await startPostgres()).database();
}
