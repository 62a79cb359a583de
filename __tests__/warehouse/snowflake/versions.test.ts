import { describe, expect, test } from '@jest/globals';
import { exactListOf } from '../../../src/warehouse/snowflake/catalog/scans.js';
import { adapterOf } from '../../../src/warehouse/index.js';
import { catalogOf, open, read, readAll, relation, sent, snowflake, versionOf } from './setup.js';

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

  test.each(['external table', 'iceberg table', 'hybrid table', 'materialized view', 'secure view'] as const)(
    'a(n) %s is a doubt, also beneath a view',
    async (kind) => {
      snowflake.createTable('raw.odd', { kind });
      snowflake.createView('raw.above', 'select * from raw.odd');
      expect(await read('raw.odd')).toEqual(doubt(kind.slice(1)));
      expect(await read('raw.above')).toEqual(doubt('SHOP.RAW.ODD is a'));
    },
  );

  test('a dynamic table, and a secure view whose SQL is visible, follow the tables beneath them', async () => {
    snowflake.createTable('raw.orders');
    snowflake.createTable('raw.live', { kind: 'dynamic table' });
    snowflake.createView('raw.secure', 'select * from raw.orders', { kind: 'secure view' });
    snowflake.createView('raw.above', 'select * from raw.live join raw.secure using (id)');
    const versions = () =>
      Promise.all(['raw.live', 'raw.secure', 'raw.above'].map((name) => versionOf(name)));
    const movedBy = async (change: () => unknown) => {
      const before = await versions();
      change();
      return (await versions()).map(({ data }, at) => data !== before[at].data);
    };
    expect(await movedBy(() => {})).toEqual([false, false, false]);
    expect(await movedBy(() => snowflake.write('raw.live'))).toEqual([true, false, true]);
    expect(await movedBy(() => snowflake.write('raw.orders'))).toEqual([false, true, true]);
    expect(snowflake.resumes).toBe(0);
  });

  test('an Iceberg table of another catalogue follows its snapshot, while it is refreshed automatically', async () => {
    const status = (snapshot: string, state = 'RUNNING') =>
      `{"executionState":"${state}","currentSnapshotId":${snapshot}}`;
    const table = snowflake.createTable('raw.lake', {
      kind: 'iceberg table',
      autoRefreshStatus: status('7000000000000000001'),
    });
    snowflake.createView('raw.above', 'select * from raw.lake');
    const before = [await versionOf('raw.lake'), await versionOf('raw.above')];
    table.autoRefreshStatus = status('7000000000000000002');
    expect(await versionOf('raw.lake')).not.toEqual(before[0]);
    expect(await versionOf('raw.above')).not.toEqual(before[1]);
    table.autoRefreshStatus = status('7000000000000000002', 'STOPPED');
    expect(await read('raw.lake')).toEqual(doubt('an Iceberg table'));
  });

  test('a stream is called a stream, and not missing', async () => {
    snowflake.createTable('raw.changes', { kind: 'stream' });
    expect(await read('raw.changes', 'select max(id) from raw.changes')).toMatchObject({
      doubt: { why: expect.stringContaining('is a stream') },
    });
  });

  test('with `changes: rows`, a shared table is hashed, and one with a token is not', async () => {
    const { rows } = snowflake.createTable('vendor.public.prices', { rows: [{ id: 1 }] });
    snowflake.account.catalogue.origins.set('VENDOR', 'VENDOR_ORG.ACCOUNT.PRICES');
    snowflake.createTable('raw.orders');
    const hashed = () =>
      readAll(
        ['vendor.public.prices', 'raw.orders'].map((name) => ({ relation: relation(name), byRows: true })),
      );
    const before = await hashed();
    expect([await hashed(), sent(/hash_agg/).length]).toEqual([before, 2]);
    rows[0].id = 2;
    expect((await hashed()).get('vendor.public.prices')).not.toEqual(before.get('vendor.public.prices'));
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
    ['select current_role()', 'user or role'],
    ["select is_role_in_session('A')", 'user or role'],
    ['select util.rate()', 'the function UTIL.RATE'],
    ['select rate()', 'the function SHOP.RAW.RATE'],
    ['select * from hidden.orders', 'SHOP.HIDDEN.ORDERS, which the role cannot see'],
  ])('a view of `%s` is a doubt', async (sql, why) => {
    snowflake.createTable('raw.rate', { kind: 'function' });
    snowflake.createView('raw.v', sql);
    expect(await read('raw.v')).toEqual(doubt(why));
  });

  test('a view follows CREATE OR ALTER at any depth, and a column that is added again', async () => {
    const orders = snowflake.createTable('raw.orders', { columns: ['amount', 'id'] });
    const between = snowflake.createView('raw.between', 'select abs(amount) from raw.orders');
    const top = snowflake.createView('raw.top', 'select * from raw.between');
    const look = () => versionOf('raw.top');
    const before = (await catalogOf('raw.top')).entries.get('raw.top')!;
    const seen = [await look()];
    for (const change of [
      () => (top.sql += ' where 1 = 0'),
      () => (between.sql += ' where id > 1'),
      () => orders.columns.reverse(),
    ]) {
      change();
      seen.push(await look());
    }
    expect(new Set(seen.map(({ data }) => data)).size).toBe(4);
    const after = (await catalogOf('raw.top')).entries.get('raw.top')!;
    expect(after.stamp).not.toBe(before.stamp);
    expect(snowflake.resumes).toBe(0);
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

  test('5,000 relations in 20 schemas with 500 probes take at most 60 statements', async () => {
    const names = Array.from({ length: 5_000 }, (_, index) => `s${index % 20}.t${index}`);
    names.forEach((name, index) => {
      if (index % 25 === 24) snowflake.createView(name, `select * from ${names[index - 1]}`);
      else snowflake.createTable(name, { columns: ['id', 'amount', 'loaded_at'] });
    });
    const probes = names.slice(0, 500).map((name, index) => ({
      relation: relation(name),
      query: index % 5 === 0 ? `select max(loaded_at) from ${name}` : undefined,
      queryAlone: true,
    }));
    const reader = open();
    const catalog = await reader.catalog(names.map(relation));
    const readings = await reader.versions(probes, catalog);
    expect(catalog.entries.size).toBe(5_000);
    expect([...readings.values()].filter((reading) => 'data' in reading)).toHaveLength(500);
    expect(snowflake.statements.length).toBeLessThanOrEqual(60);
    expect([...reader.computeUsed!.keys()]).toEqual(
      probes.filter(({ query }) => query).map((probe) => probe.relation.key),
    );
  });
});

describe("from the user's query", () => {
  const columns = ['id', 'loaded_at'];
  const query = 'select max(loaded_at) from raw.orders';

  test('is not run where the commit token is trusted', async () => {
    snowflake.createTable('raw.orders', { columns, rows: [{ loaded_at: 1 }] });
    const first = await versionOf('raw.orders', query);
    snowflake.write('raw.orders');
    const written = await versionOf('raw.orders', query);
    expect(written.data).not.toBe(first.data);
    expect(snowflake.resumes).toBe(0);
  });

  test('elsewhere the row count goes with it', async () => {
    const { rows } = snowflake.createTable('raw.orders', {
      kind: 'iceberg table',
      columns,
      rows: [{ loaded_at: 1 }, { loaded_at: 2 }],
    });
    const first = await versionOf('raw.orders', query);
    rows.shift();
    expect((await versionOf('raw.orders', query)).data).not.toBe(first.data);
  });

  test('the value counts, from NULL to the nanosecond, also for an external table', async () => {
    snowflake.createTable('raw.orders', { kind: 'external table', columns });
    const empty = await versionOf('raw.orders', query);
    snowflake.write('raw.orders', [{ loaded_at: '2026-01-01 00:00:00.000000001' }]);
    const loaded = await versionOf('raw.orders', query);
    expect(await versionOf('raw.orders', `${query};\n`)).toEqual(loaded);
    snowflake.account.catalogue.get('raw.orders').rows[0].loaded_at = '2026-01-01 00:00:00.000000002';
    const later = await versionOf('raw.orders', `${query} -- newest`);
    expect(new Set([empty.data, loaded.data, later.data]).size).toBe(3);
    expect(snowflake.resumes).toBe(1);
  });

  test('a broken query spoils no other, and each value reaches its own probe', async () => {
    const names = ['raw.a', 'raw.b', 'raw.c', 'raw.d'];
    for (const name of names)
      snowflake.createTable(name, { kind: 'iceberg table', columns, rows: [{ loaded_at: name }] });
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
    snowflake.createTable('raw.orders', { kind: 'iceberg table', columns });
    open({ warehouse: undefined });
    expect(await read('raw.orders', query)).toEqual(doubt('No active warehouse', '`warehouse`'));
  });
});

test('checksums follow the rows in any order, and leave out what cannot be read', async () => {
  snowflake.createTable('a', { rows: [{ id: 1 }, { id: 2 }] });
  snowflake.createTable('b', { rows: [{ id: 2 }, { id: 1 }] });
  snowflake.createTable('c', { rows: [{ id: 1 }] });
  const sums = await open().checksums!(['a', 'gone', 'b', 'c'].map(relation));
  expect([...sums.keys()]).toEqual(['a', 'b', 'c']);
  expect(sums.get('b')).toEqual(sums.get('a'));
  expect(sums.get('c')).not.toEqual(sums.get('a'));
});

test('checksums leave out the named columns, and count the names of the rest', async () => {
  snowflake.createTable('a', { columns: ['id', 'at'], rows: [{ id: 1, at: 1 }] });
  snowflake.createTable('b', { columns: ['id', 'at'], rows: [{ id: 1, at: 2 }] });
  snowflake.createTable('c', { columns: ['key', 'at'], rows: [{ key: 1, at: 1 }] });
  const sums = await open().checksums!(
    ['a', 'b', 'c'].map((name) => ({ ...relation(name), without: ['at', 'absent'] })),
  );
  expect([sums.size, ...['b', 'c'].map((name) => sums.get(name)!.hash === sums.get('a')!.hash)]).toEqual([
    3,
    true,
    false,
  ]);
});

test("one statement hashes all of a relation's uses, each by its own columns", async () => {
  const table = (name: string, at: number, amounts: number[]) =>
    snowflake.createTable(name, {
      columns: ['id', 'amount', 'at'],
      rows: amounts.map((amount, id) => ({ id, amount, at })),
    });
  table('a', 1, [5, 6]);
  table('b', 2, [5, 6]);
  table('c', 1, [6, 5]);
  const uses = [['id', 'amount'], ['amount'], ['at']].map((values) => ({ values, names: [] }));
  const reader = open();
  const found = await reader.contents!(
    ['a', 'b', 'c', 'gone'].map((name) => ({ relation: relation(name), uses })),
  );
  const isAsInA = (name: string) =>
    found.get(name)?.hashes.map((hash, at) => hash === found.get('a')!.hashes[at]);
  expect(['b', 'c', 'gone'].map(isAsInA)).toEqual([[true, true, false], [false, true, true], undefined]);
  expect([...reader.computeUsed!.keys()]).toEqual(['a', 'b', 'c']);
});

test("a hash also covers a time's offset, and how a VARIANT is written", () => {
  const types = new Map(
    Object.entries({ ID: 'FIXED', AT: 'TIMESTAMP_TZ', BODY: 'VARIANT' }).map(([name, type]) => [
      name,
      JSON.stringify({ type }),
    ]),
  );
  expect(exactListOf([...types.keys()], types)).toBe(
    `"ID", "AT", "BODY", to_varchar("AT", 'TZH:TZM'), to_json("BODY"::variant)`,
  );
});

test.each([
  [{}, true],
  [{ scheduler: 'disable' }, true],
  [{ target_lag: null }, true],
  [{ target_lag: '1 hour' }, false],
])('only dbt refreshes a dynamic table with %j: %s', (config, byDbt) => {
  const traits = adapterOf('snowflake').traits!(
    { selfRefreshing: true },
    { materialized: 'dynamic_table', ...config },
  );
  expect([Boolean(traits.holdsData), traits.selfRefreshing]).toEqual([byDbt, !byDbt]);
});
