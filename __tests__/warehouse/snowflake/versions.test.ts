import { describe, expect, test } from '@jest/globals';
import { open, read, readAll, relation, sent, snowflake, versionOf } from './setup.js';

const doubt = (why: string, fix = 'loaded_at_field') => ({
  doubt: { why: expect.stringContaining(why), fix: expect.stringContaining(fix) },
});

describe('from metadata', () => {
  test('data follows writes and recreation, and shape follows columns', async () => {
    const { token } = snowflake.createTable('raw.orders');
    const first = await versionOf('raw.orders');
    expect(await versionOf('raw.orders')).toEqual(first);

    snowflake.write('raw.orders');
    const written = await versionOf('raw.orders');
    snowflake.createTable('raw.orders', { token });
    const cloned = await versionOf('raw.orders');
    expect(new Set([first.data, written.data, cloned.data]).size).toBe(3);
    expect([written.shape, cloned.shape]).toEqual([first.shape, first.shape]);

    snowflake.addColumn('raw.orders', 'amount number');
    expect((await versionOf('raw.orders')).shape).not.toBe(first.shape);
    expect(snowflake.resumes).toBe(0);
  });

  test.each([
    'external table',
    'iceberg table',
    'hybrid table',
    'dynamic table',
    'materialized view',
    'secure view',
  ] as const)('a(n) %s is a doubt, also beneath a view', async (kind) => {
    snowflake.createTable('raw.odd', { kind });
    snowflake.createView('raw.above', 'select * from raw.odd');
    expect(await read('raw.odd')).toEqual(doubt(kind.slice(1)));
    expect(await read('raw.above')).toEqual(doubt('SHOP.RAW.ODD is a'));
  });

  test('slow results are polled for, and long ones downloaded in chunks', async () => {
    const columns = Array.from({ length: 4_500 }, (_, index) => `c${index}`);
    snowflake.createTable('raw.orders', { columns });
    const quick = await versionOf('raw.orders');
    snowflake.account.polls = 2;
    expect(await versionOf('raw.orders')).toEqual(quick);
    snowflake.addColumn('raw.orders', 'last');
    expect((await versionOf('raw.orders')).shape).not.toBe(quick.shape);
    expect(snowflake.account.requests.join()).toMatch(/\/result,.*\/chunks\//);
  });

  test('a shared table is a doubt', async () => {
    snowflake.createTable('vendor.public.prices');
    snowflake.account.catalogue.origins.set('VENDOR', 'VENDOR_ORG.ACCOUNT.PRICES');
    expect(await read('vendor.public.prices')).toEqual(doubt('shared'));
  });

  test('a table without a token is a doubt, unless it is empty', async () => {
    snowflake.createTable('raw.orders', { token: null });
    expect(await read('raw.orders')).toHaveProperty('data');
    snowflake.write('raw.orders', [{ id: 1 }]);
    expect(await read('raw.orders')).toEqual(doubt('no commit token'));
  });

  test('a view follows the tables beneath it, and the replacement of a view between', async () => {
    snowflake.createTable('landing.orders');
    snowflake.createView('raw.between', 'select * from landing.orders');
    snowflake.createView(
      'raw.top',
      'with top as (select * from raw.between), c as (select 1) select * from top, c',
    );
    const first = await versionOf('raw.top');
    expect(await versionOf('raw.top')).toEqual(first);
    snowflake.write('landing.orders');
    const written = await versionOf('raw.top');
    snowflake.createView('raw.between', 'select * from landing.orders where id > 1');
    expect(new Set([first.data, written.data, (await versionOf('raw.top')).data]).size).toBe(3);
  });

  test.each([
    ['select current_date', 'reads the clock'],
    ['select * from hidden.orders', 'SHOP.HIDDEN.ORDERS, which the role cannot see'],
  ])('a view of `%s` is a doubt', async (sql, why) => {
    snowflake.createView('raw.v', sql);
    expect(await read('raw.v')).toEqual(doubt(why));
  });

  test('answers every probe, whatever is wrong with the others', async () => {
    snowflake.createTable('raw.good');
    snowflake.createTable('raw.locked', { selectable: false });
    const relations = [
      ...['raw.good', 'raw.locked', 'raw.gone'].map(relation),
      { key: 'stage', sql: '@files' },
    ];
    expect(Object.fromEntries(await readAll(relations.map((relation) => ({ relation }))))).toEqual({
      'raw.good': { data: expect.any(String), shape: expect.any(String) },
      'raw.locked': doubt('not authorized'),
      'raw.gone': doubt('missing or not granted', 'role'),
      stage: doubt('not the name of a relation'),
    });
  });

  test.each(['fail', 'truncate'] as const)(
    'shape is the same when too many columns make SHOW %s',
    async (overflow) => {
      snowflake.account.showOverflow = overflow;
      snowflake.createTable('raw.orders', { columns: ['id', 'amount'] });
      const first = await versionOf('raw.orders');
      snowflake.createTable('raw.a_wide', {
        columns: Array.from({ length: 9_999 }, (_, index) => `c${index}`),
      });
      expect(await versionOf('raw.orders')).toEqual(first);
    },
  );

  test('5,000 relations in 20 schemas with 500 probes take at most 40 statements', async () => {
    const names = Array.from({ length: 5_000 }, (_, index) => `s${index % 20}.t${index}`);
    names.forEach((name, index) => {
      if (index % 25 === 24) snowflake.createView(name, `select * from ${names[index - 1]}`);
      else snowflake.createTable(name, { columns: ['id', 'amount', 'loaded_at'] });
    });
    const probes = names.slice(0, 500).map((name, index) => ({
      relation: relation(name),
      query: index % 5 === 0 ? `select max(loaded_at) from ${name}` : undefined,
    }));
    const reader = open();
    const catalog = await reader.catalog(names.map(relation));
    const readings = await reader.versions(probes, catalog);
    expect(catalog.entries.size).toBe(5_000);
    expect([...readings.values()].filter((reading) => 'data' in reading)).toHaveLength(500);
    expect(snowflake.statements.length).toBeLessThanOrEqual(40);
    expect([...reader.computeUsed!.keys()]).toEqual(
      probes.filter(({ query }) => query).map((probe) => probe.relation.key),
    );
  });
});

describe("from the user's query", () => {
  const columns = ['id', 'loaded_at'];
  const query = 'select max(loaded_at) from raw.orders';

  test('the value decides, from NULL to the nanosecond, also for an external table', async () => {
    snowflake.createTable('raw.orders', { kind: 'external table', columns });
    const empty = await versionOf('raw.orders', query);
    snowflake.write('raw.orders', [{ loaded_at: '2026-01-01 00:00:00.000000001' }]);
    const loaded = await versionOf('raw.orders', query);
    snowflake.write('raw.orders', [{ loaded_at: '2025-01-01 00:00:00' }]);
    expect(await versionOf('raw.orders', `${query};\n`)).toEqual(loaded);
    snowflake.write('raw.orders', [{ loaded_at: '2026-01-01 00:00:00.000000002' }]);
    const later = await versionOf('raw.orders', `${query} -- newest`);
    expect(new Set([empty.data, loaded.data, later.data]).size).toBe(3);
    expect(snowflake.resumes).toBe(1);
  });

  test('a broken query spoils no other, and each value reaches its own probe', async () => {
    const names = ['raw.a', 'raw.b', 'raw.c', 'raw.d'];
    for (const name of names) snowflake.createTable(name, { columns, rows: [{ loaded_at: name }] });
    const queryOf = (name: string) => `select max(${name === 'raw.c' ? 'typo' : 'loaded_at'}) from ${name}`;
    const readings = await readAll(names.map((name) => ({ relation: relation(name), query: queryOf(name) })));
    expect(readings.get('raw.c')).toEqual(doubt("invalid identifier 'TYPO'"));
    for (const name of ['raw.a', 'raw.b', 'raw.d'])
      expect(readings.get(name)).toEqual(await versionOf(name, queryOf(name)));
  });

  test('is not run on a missing relation', async () => {
    expect(await read('raw.orders', query)).toEqual(doubt('missing or not granted', 'role'));
    expect(sent(/hash_agg/)).toEqual([]);
  });

  test('says when the target has no warehouse', async () => {
    snowflake.createTable('raw.orders', { columns });
    open({ warehouse: undefined });
    expect(await read('raw.orders', query)).toEqual(doubt('No active warehouse', '`warehouse`'));
  });
});

test('checksums follow the rows in any order, and leave out what cannot be read', async () => {
  snowflake.createTable('a', { rows: [{ id: 1 }, { id: 2 }] });
  snowflake.createTable('b', { rows: [{ id: 2 }, { id: 1 }] });
  snowflake.createTable('c', { rows: [{ id: 1 }] });
  const sums = await open().checksums(['a', 'gone', 'b', 'c'].map(relation));
  expect([...sums.keys()]).toEqual(['a', 'b', 'c']);
  expect(sums.get('b')).toBe(sums.get('a'));
  expect(sums.get('c')).not.toBe(sums.get('a'));
});
