/** The reader through dbt has its turn in e2e/through-dbt-contract.test.ts, and the heavy engines in engines/. */
import { test } from '@jest/globals';
import {
  type Change,
  checkContract,
  checkHashes,
  sqlSubject,
  WITH_BOUND_VIEWS,
} from '../scenarios/contract.js';
import { failure, field, startBigqueryApi } from '../support/cloud/bigquery-api.js';
import { column, recordedLakehouse, startDatabricksApi } from '../support/cloud/databricks-api.js';
import { startFakesnow } from '../support/cloud/fakesnow.js';
import { startRedshift } from '../support/cloud/redshift.js';
import { type Database, duckdb, startPostgres } from '../support/databases.js';
import { readerOf, stopping } from './reading.js';

/** Its views cannot outlive their tables, so this one fails only when it is read. */
function onPostgres(database: Database) {
  const subject = sqlSubject(database, readerOf(database, String(database.target.dbname)), WITH_BOUND_VIEWS);
  subject.spoil = async () => {
    await database.query('create view raw.spoiled as select 1 / (id - id) as id from raw.still');
    return 'spoiled';
  };
  return stopping(subject);
}

test('DuckDB', async () => {
  const database = duckdb();
  await database.query('create schema raw');
  const subject = stopping(sqlSubject(database, readerOf(database, 'shop')));
  await checkContract(subject);
  await checkHashes(database, subject, 'double');
});

test('PostgreSQL', async () => {
  const server = stopping(await startPostgres());
  const { target, query } = await server.database();
  // The write counters would otherwise arrive only when the connection has ended.
  const database = {
    target,
    query: (...statements: string[]) => query(...statements, 'select pg_stat_force_next_flush()', 'select 1'),
  };
  await database.query('create schema raw');
  const subject = onPostgres(database);
  await checkContract(subject);
  await checkHashes(database, subject, 'float8');
});

test('Redshift, on PostgreSQL', async () => {
  const database = stopping(await startRedshift());
  await database.query('create schema raw');
  const subject = onPostgres(database);
  await checkContract(subject, { missesOnModels: ['update'] });
  await checkHashes(database, subject, 'float8');
});

test('Snowflake, on fakesnow', async () => {
  const database = stopping(await startFakesnow()).database();
  await database.query('create schema raw');
  const swap = (table: string, other: string) => [`alter table ${table} swap with ${other}`];
  const subject = stopping(
    sqlSubject(database, readerOf(database, String(database.target.database)), { swap }),
  );
  await checkContract(subject);
  await checkHashes(database, subject, 'double');
});

test.each([
  ['one by one', 0],
  ['a dataset at a time', 300],
])('BigQuery, with recorded shapes, asked %s', async (_, others) => {
  const api = stopping(await startBigqueryApi());
  const { account } = api;
  const { warehouse, relation } = readerOf(api, 'shop');
  const padding = Array.from({ length: others }, (_, at) => relation(`elsewhere.t${at}`));
  const changes: Record<Change, (name: string) => unknown> = {
    insert: (name) => account.modify(name, { numRows: '3' }),
    update: (name) => account.modify(name),
    delete: (name) => account.modify(name, { numRows: '1' }),
    truncate: (name) => account.modify(name, { numRows: '0' }),
    replace: (name) => account.create(name),
    swap: (name) =>
      account.tables.set(name, {
        ...account.tables.get('raw.other'),
        tableReference: account.tables.get(name)!.tableReference,
      }),
    drop: (name) => account.tables.delete(name),
    column: (name) =>
      account.modify(name, { schema: { fields: ['id', 'amount', 'more'].map((each) => field(each)) } }),
  };
  await checkContract({
    warehouse: { ...warehouse, catalog: (relations) => warehouse.catalog([...relations, ...padding]) },
    relation: (name) => relation(`raw.${name}`),
    create(names) {
      for (const name of names) account.create(`raw.${name}`);
      for (const name of names) account.createView(`raw.${name}_view`, `select id, amount from raw.${name}`);
    },
    apply: (change, name) => changes[change](`raw.${name}`),
    spoil() {
      account.create('raw.spoiled');
      api.interfere = ({ url }) =>
        url.pathname.endsWith('/spoiled') ? failure(403, 'accessDenied') : undefined;
      return 'spoiled';
    },
  });
});

test('Databricks, with recorded shapes', async () => {
  const lakehouse = recordedLakehouse();
  const { tables, histories, commit } = lakehouse;
  const { warehouse, relation } = readerOf(stopping(await startDatabricksApi(lakehouse)), 'shop');
  const changes: Record<Change, (name: string) => unknown> = {
    insert: (name) => commit(name, 'WRITE', 'OPTIMIZE'),
    update: (name) => commit(name, 'UPDATE'),
    delete: (name) => commit(name, 'DELETE'),
    truncate: (name) => commit(name, 'TRUNCATE'),
    replace: (name) => commit(name, 'CREATE OR REPLACE TABLE AS SELECT'),
    swap(name) {
      tables.get(name)!.table_id = tables.get('raw.other')!.table_id;
      histories.set(name, histories.get('raw.other')!);
    },
    drop: (name) => tables.delete(name),
    column(name) {
      tables.get(name)!.columns = ['id', 'amount', 'more'].map(column);
      commit(name, 'ADD COLUMNS');
    },
  };
  await checkContract({
    warehouse,
    relation: (name) => relation(`raw.${name}`),
    create(names) {
      for (const name of names) lakehouse.create(`raw.${name}`);
      for (const name of names)
        lakehouse.createView(`raw.${name}_view`, `select id, amount from shop.raw.${name}`);
    },
    apply: (change, name) => changes[change](`raw.${name}`),
    spoil() {
      lakehouse.create('raw.spoiled');
      histories.delete('raw.spoiled');
      return 'spoiled';
    },
  });
});
