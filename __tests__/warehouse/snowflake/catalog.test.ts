import { expect, test } from '@jest/globals';
import { untrackedKind } from '../../../src/warehouse/snowflake/catalog/objects.js';
import { errors, SqlError } from '../../support/snowflake/index.js';
import { catalogOf, open, read, relation, sent, snowflake, stampOf } from './setup.js';

const refusal = new SqlError('003001', '42501', 'Insufficient privileges');
const numbered = (count: number) => Array.from({ length: count }, (_, index) => `t${index}`);

test('tells kinds, absence and the time zone without waking the warehouse', async () => {
  snowflake.account.parameters.TIMEZONE = 'Asia/Tokyo';
  const kinds = ['table', 'view', 'materialized view', 'dynamic table'] as const;
  for (const kind of kinds) snowflake.createTable(`"${kind}"`, { kind });
  const catalog = await catalogOf(...kinds.map((kind) => `"${kind}"`), 'gone', 'nowhere.x', 'no.where.x');
  expect([...catalog.entries].map(([key, { kind }]) => [key, kind])).toEqual(
    kinds.map((kind) => [`"${kind}"`, kind]),
  );
  expect(catalog.unreadable.size).toBe(0);
  expect(catalog.timeZone).toBe('Asia/Tokyo');
  expect(snowflake.resumes).toBe(0);
});

test("the session's hash follows the parameters that change results, and no others", async () => {
  const hashWith = async (parameters: Record<string, string>) => {
    Object.assign(snowflake.account.parameters, parameters);
    open();
    return (await catalogOf()).session;
  };
  const first = await hashWith({});
  expect(await hashWith({ QUERY_TAG: 'hourly' })).toBe(first);
  expect(await hashWith({ WEEK_START: '7' })).not.toBe(first);
});

test("a table's stamp moves with an update and with replacement, and not otherwise", async () => {
  const { token } = snowflake.createTable('orders');
  const first = await stampOf('orders');
  expect(await stampOf('orders')).toBe(first);
  snowflake.write('orders');
  const updated = await stampOf('orders');
  snowflake.createTable('orders', { token });
  expect(new Set([first, updated, await stampOf('orders')]).size).toBe(3);
});

test("a clustered table's stamp ignores reclustering, but not new rows", async () => {
  snowflake.createTable('orders', { clustered: true });
  const first = await stampOf('orders');
  snowflake.account.catalogue.recluster('orders');
  expect(await stampOf('orders')).toBe(first);
  snowflake.write('orders', [{ id: 1 }]);
  expect(await stampOf('orders')).not.toBe(first);
});

test.each(['view', 'materialized view', 'dynamic table'] as const)(
  "a %s's stamp moves only with replacement",
  async (kind) => {
    snowflake.createTable('raw.orders');
    snowflake.createView('derived', 'select * from raw.orders', { kind });
    const first = await stampOf('derived');
    snowflake.write('raw.orders');
    snowflake.write('derived', [{ id: 1 }]);
    expect(await stampOf('derived')).toBe(first);
    snowflake.createView('derived', 'select * from raw.orders', { kind });
    expect(await stampOf('derived')).not.toBe(first);
  },
);

test('keeps functions apart from relations', async () => {
  const reader = open();
  const entryOf = async () =>
    (await reader.catalog([{ ...relation('tax'), isFunction: true }])).entries.get('tax');
  snowflake.createTable('tax');
  expect(await entryOf()).toBeUndefined();
  snowflake.createTable('tax', { kind: 'function' });
  const first = await entryOf();
  expect(first?.kind).toBe('function');
  snowflake.createTable('tax', { kind: 'function' });
  expect((await entryOf())?.stamp).not.toBe(first?.stamp);
});

test('quotes and escapes names, and tells cases apart', async () => {
  const names = ['"Mixed"', '"größe 表"', `"it's"`, '"a""b"', '"back\\slash"', '"d.b"."s\'c""h"."t.x"'];
  for (const name of names) snowflake.createTable(name);
  expect([...(await catalogOf(...names, 'mixed')).entries.keys()]).toEqual(names);
});

test('follows QUOTED_IDENTIFIERS_IGNORE_CASE', async () => {
  snowflake.account.parameters.QUOTED_IDENTIFIERS_IGNORE_CASE = 'true';
  snowflake.createTable('orders');
  expect((await catalogOf('"orders"')).entries.size).toBe(1);
});

test('pages schema by schema when a database does not fit in one listing', async () => {
  snowflake.account.parameters.ROWS_PER_RESULTSET = '5';
  const names = ['a', 'b', 'c'].flatMap((schema) => numbered(10).map((name) => `${schema}."${name}'"`));
  for (const name of names) snowflake.createTable(name);
  expect((await catalogOf(...names)).entries.size).toBe(30);
  expect(sent(/^show tables in schema/)).toHaveLength(9);
});

test('a schema that cannot be listed is a doubt for its relations alone', async () => {
  for (const name of ['a.x', 'b.x']) snowflake.createTable(name);
  snowflake.account.interfere = (sql) => (sql.includes('"B"') ? refusal : undefined);
  const catalog = await catalogOf('a.x', 'b.x');
  expect([...catalog.entries.keys()]).toEqual(['a.x']);
  expect(catalog.unreadable.get('b.x')?.why).toContain('Insufficient privileges');
});

test.each([
  ['names it', errors.missingObject('SHOP.ANALYTICS.T7'), 3],
  ['does not name it', refusal, 13],
])('one bad table does not spoil its batch when the error %s', async (_how, error, statements) => {
  for (const name of numbered(64)) snowflake.createTable(name);
  snowflake.account.interfere = (sql) => (sql.includes('"T7"') ? error : undefined);
  const catalog = await catalogOf(...numbered(64));
  expect([...catalog.unreadable.keys()]).toEqual(['t7']);
  expect(catalog.entries.size).toBe(63);
  expect(sent(/^select/)).toHaveLength(statements);
});

test('stops looking for the bad table when all of them fail', async () => {
  for (const name of numbered(1_000)) snowflake.createTable(name);
  snowflake.account.interfere = (sql) => (sql.startsWith('select') ? refusal : undefined);
  expect((await catalogOf(...numbered(1_000))).unreadable.size).toBe(1_000);
  expect(sent(/^select/).length).toBeLessThan(500);
});

test('event and interactive tables have no signal', () => {
  const listed = [{ is_event: 'Y' }, { is_interactive: 'Y' }, { is_event: 'N', is_interactive: 'N' }];
  expect(listed.map(untrackedKind)).toEqual(['an event table', 'an interactive table', undefined]);
});

test('in a catalog-linked database, and only there, a name without quotes finds lower case', async () => {
  const autoRefreshStatus = '{"executionState":"RUNNING","currentSnapshotId":7}';
  for (const database of ['lake', 'other'])
    snowflake.createTable(`${database}."raw"."orders"`, { kind: 'iceberg table', autoRefreshStatus });
  snowflake.account.catalogue.linked.add('LAKE');
  const { entries } = await catalogOf('lake.raw.orders', 'lake.raw."Orders"', 'other.raw.orders');
  expect([...entries]).toEqual([['lake.raw.orders', expect.objectContaining({ iceberg: 'permanent' })]]);
  expect(await read('lake.raw.orders')).toHaveProperty('data');
});

test("a virtual column's formula is part of the shape", async () => {
  const table = Object.assign(snowflake.createTable('orders'), { expression: 'id * 2' });
  const first = await read('orders');
  table.expression = 'id * 3';
  expect(await read('orders')).not.toEqual(first);
});

test("doctor's trials run without a warehouse, and show one that fails", async () => {
  snowflake.createTable('orders', { rows: [{ id: 1 }] });
  const tried = async (...names: string[]) =>
    (await open().assumptions!(names.map(relation))).map(({ holds }) => holds);
  expect([await tried('orders'), await tried()]).toEqual([Array(3).fill(true), Array(3).fill(undefined)]);
  snowflake.account.interfere = (sql) => (sql.includes('get_ddl') ? errors.noWarehouse() : undefined);
  expect([await tried('orders'), snowflake.resumes]).toEqual([[true, false, true], 0]);
});
