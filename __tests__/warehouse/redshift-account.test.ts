/** What a real workgroup has, on PostgreSQL: a slow wake, names that keep their case, and templates that ask. */
import { once } from 'node:events';
import { type AddressInfo, connect, createServer } from 'node:net';
import { afterAll, expect, test } from '@jest/globals';
import { startRedshift } from '../support/cloud/redshift.js';
import { across, doubt, moves, readerOf, stopping } from './reading.js';

const database = await startRedshift();
afterAll(() => database.stop());
await database.query('create schema "Raw"', 'create table "Raw"."Orders" as select 1 as "Id"');
const open = (settings = {}) => stopping(readerOf(database, String(database.target.dbname), settings));
const quoted = (reader: ReturnType<typeof open>) => ({
  ...reader.relation('raw.orders'),
  sql: '"Raw"."Orders"',
});

test('a workgroup that drops and ignores the first connections is waited for', async () => {
  let attempts = 0;
  const waking = createServer((client) => {
    client.on('error', () => {}).resume();
    if ((attempts += 1) === 1) client.destroy();
    else if (attempts > 2) client.pipe(connect(database.target.port, '127.0.0.1')).pipe(client);
  });
  await once(waking.listen(0, '127.0.0.1'), 'listening');
  stopping({ stop: () => waking.close() });
  const { warehouse } = open({ port: (waking.address() as AddressInfo).port, connect_timeout: 1 });
  expect((await warehouse.catalog([])).reader).toBe('redshift');
});

test("a template's query is asked again, and doctor's trials hold", async () => {
  const reader = open();
  const ask = () => reader.warehouse.answers!([{ sql: 'select * from "Raw"."Orders"' }]);
  expect(moves(await across(database, ['select 1', 'insert into "Raw"."Orders" values (2)'], ask))).toEqual([
    false,
    true,
  ]);
  expect((await reader.warehouse.assumptions!([quoted(reader)])).map(({ holds }) => holds)).toEqual([
    true,
    true,
  ]);
});

test('a quoted name that keeps its case is found, unless it has a twin', async () => {
  const reader = open();
  const [{ warehouse }, relation] = [reader, quoted(reader)];
  const read = async () =>
    (await warehouse.versions([{ relation }], await warehouse.catalog([relation]))).get(relation.key);
  expect(await read()).toHaveProperty('data');
  await database.query('create table "Raw".orders (id int)');
  expect(await read()).toEqual(doubt('but for case'));
});
