import { once } from 'node:events';
import { type AddressInfo, connect, createServer } from 'node:net';
import { afterAll, beforeAll, beforeEach, describe, expect, test } from '@jest/globals';
import pg from 'pg';
import { postgresRunner } from '../../src/warehouse/postgres/connection.js';
import { type Database, type Postgres, startPostgres } from '../support/databases.js';
import { until } from '../support/programs.js';
import { across, doubt, tokenOfValue, moves, readerOf } from './reading.js';

/** Other sessions see the write counters once they are flushed. */
const flushed = (sql: string) => `${sql}; select pg_stat_force_next_flush()`;

let postgres: Postgres;
let db: Database;
let reader: ReturnType<typeof readerOf>;
const open = (settings = {}) => readerOf(db, String(db.target.dbname), settings);

beforeAll(async () => {
  postgres = await startPostgres();
  db = await postgres.database();
  await db.query('create role analyst');
});
afterAll(() => postgres.stop());
beforeEach(async () => {
  await db.query(
    'drop schema if exists raw, other, public cascade; create schema public; create schema raw',
    flushed('create table raw.orders as select id, id * 10 as amount from generate_series(1, 3) as id'),
  );
  reader = open();
});

test.each([
  ['a cast', 'date', 'create cast (date as integer) with function public.f(date)', true],
  [
    'an overload of +',
    'date, boolean',
    'create operator + (function = f, leftarg = date, rightarg = boolean)',
    true,
  ],
  ["a domain's check", 'integer', 'create domain positive as integer check (f(value) > 0)', true],
  ['a column of a table', 'raw.orders', 'select 1', true],
  [
    'an operator that SQL must name',
    'date, boolean',
    'create operator ### (function = f, leftarg = date, rightarg = boolean)',
    false,
  ],
])('whether an edit of the function behind %s counts for every node', async (_, types, use, counts) => {
  const define = (n: number) => `create or replace function public.f(${types}) returns integer return ${n}`;
  const read = async () => (await reader.warehouse.catalog([])).implicitCode;
  await db.query(define(1), use);
  const before = await read();
  await db.query(define(2));
  expect((await read()) !== before).toBe(counts);
});

describe('stamps', () => {
  test.each([
    'create table raw.fresh (like raw.orders); alter table raw.orders rename to old; alter table raw.fresh rename to orders',
    'alter schema raw rename to other',
    'alter table raw.orders rename amount to cents',
    'alter function raw.f rename to g',
  ])("a view's stamp moves after: %s", async (change) => {
    await db.query(
      'create function raw.f() returns int return 1; create view public.v as select *, raw.f() from raw.orders',
    );
    const before = await reader.entry('public.v');
    await db.query('insert into raw.orders values (4, 40)', 'vacuum full raw.orders');
    expect((await open({ search_path: '$user,raw' }).entry('public.v')).stamp).toBe(before.stamp);
    await db.query(change);
    const after = await reader.entry('public.v');
    expect(after.stamp).not.toBe(before.stamp);
  });

  test('a partitioned or inherited table follows what is beneath it', async () => {
    await db.query(`create table raw.p (id int) partition by list (id);
      create table raw.p1 partition of raw.p default partition by list (id);
      create table raw.p2 partition of raw.p1 default; create table raw.child () inherits (raw.orders)`);
    const changes = [
      'select 1',
      'insert into raw.p values (1)',
      'truncate raw.p2',
      'alter table raw.p detach partition raw.p1',
    ];
    expect(
      moves(await across(db, changes.map(flushed), async () => (await reader.entry('raw.p')).stamp)),
    ).toEqual([false, true, true, true]);
    const inherited = await across(db, [flushed('insert into raw.child values (9, 9)')], () =>
      reader.entry('raw.orders'),
    );
    expect(moves(inherited.map(({ stamp }) => stamp))).toEqual([true]);
  });

  test("a refresh moves a materialized view's writes, and not its stamp", async () => {
    await db.query('create materialized view raw.m as table raw.orders');
    const entries = await across(db, ['refresh materialized view raw.m'], () => reader.entry('raw.m'));
    expect([moves(entries.map(({ stamp }) => stamp)), moves(entries.map(({ writes }) => writes))]).toEqual([
      [false],
      [true],
    ]);
  });

  test.each([
    ['grants', 'grant select on raw.orders to analyst', 'revoke select on raw.orders from analyst'],
    ['grants', 'grant select (id) on raw.orders to analyst', 'revoke select (id) on raw.orders from analyst'],
    ['grants', 'create policy p on raw.orders using (id = 1)', 'drop policy p on raw.orders'],
    ['indexes', 'create index i on raw.orders (id)', 'drop index raw.i'],
    ['comments', "comment on column raw.orders.id is 'a'", 'comment on column raw.orders.id is null'],
  ] as const)('%s are seen apart from the stamp', async (part, give, take) => {
    const [first, given, taken] = await across(db, [give, take], () => reader.entry('raw.orders'));
    expect(given.applied![part]).not.toBe(first.applied![part]);
    expect({ ...given.applied, [part]: '' }).toEqual({ ...first.applied, [part]: '' });
    expect([given.stamp, taken.applied]).toEqual([first.stamp, first.applied]);
  });

  test.each([
    'create temp table kept as table raw.orders; truncate raw.orders; insert into raw.orders table kept',
    'insert into raw.orders values (9, 9); delete from raw.orders where id = 9',
    'update raw.orders set id = -id; update raw.orders set id = -id',
  ])('writes show beneath a view, although the rows are as before: %s', async (change) => {
    await db.query('create view raw.a as table raw.orders; create view raw.b as table raw.a');
    const seen = await across(db, ['select 1', flushed(change)], async () => [
      (await reader.entry('raw.b')).writes,
      await reader.data('raw.b'),
    ]);
    expect(moves(seen.map(([writes]) => writes))).toEqual([false, true]);
    expect(seen[2][1]).toBe(seen[0][1]);
  });

  test('a load that is counted only after the listing is no later write', async () => {
    const orders = reader.relation('raw.orders');
    const catalog = await reader.warehouse.catalog([orders]);
    await db.query(flushed('insert into raw.orders values (4, 40)'));
    await reader.warehouse.versions([{ relation: orders }], catalog);
    expect(catalog.entries.get(orders.key)!.writes).toBe((await reader.entry('raw.orders')).writes);
  });
});

describe('sources', () => {
  const query = 'select max(id) from raw.orders';
  const oldRows = [
    'select 1',
    'delete from raw.orders where id = 1',
    'update raw.orders set amount = 0 where id = 2',
  ];

  test('with a query, changes to old rows count unless it decides alone', async () => {
    const seen = await across(db, oldRows, async () => [
      await reader.data('raw.orders', { query }),
      await reader.data('raw.orders', { query, queryAlone: true }),
    ]);
    expect(moves(seen.map(([both]) => both))).toEqual([false, true, true]);
    expect(new Set(seen.map(([, alone]) => alone))).toEqual(new Set([tokenOfValue('3')]));
  });

  test('they count in a table that is too large to hash', async () => {
    await db.query(
      'alter table raw.orders set unlogged; insert into raw.orders select generate_series(4, 1000002)',
    );
    const seen = await across(db, [...oldRows, 'vacuum freeze raw.orders'], async () => [
      await reader.data('raw.orders', { query: 'select 1' }),
      await reader.data('raw.orders'),
    ]);
    for (const at of [0, 1]) expect(moves(seen.map((each) => each[at]))).toEqual([false, true, true, false]);
  }, 120_000);

  test('slow ones are read side by side', async () => {
    await db.query('create table raw.a (id int)', 'create table raw.b (id int)');
    const relations = ['raw.a', 'raw.b'].map(reader.relation);
    const catalog = await reader.warehouse.catalog(relations);
    // Each scan waits for a lock that the test gives up only when it has seen two readers wait.
    const holder = new pg.Client({ ...db.target, database: String(db.target.dbname) });
    await holder.connect();
    await holder.query('begin; lock raw.a, raw.b');
    const reading = reader.warehouse.versions(
      relations.map((relation) => ({ relation })),
      catalog,
    );
    const waiting = "select from pg_locks where locktype = 'relation' and not granted";
    await until(async () => (await holder.query(waiting)).rowCount === 2, 'two readers');
    await holder.end();
    expect([...(await reading).values()]).toMatchObject([
      { data: expect.any(String) },
      { data: expect.any(String) },
    ]);
  });

  test('columns may be named like our aliases', async () => {
    await db.query(
      'alter table raw.orders add statewise_row int, add statewise_probe int, add first_rows int',
    );
    const seen = await across(db, ['update raw.orders set amount = 0'], async () => [
      await reader.data('raw.orders'),
      await reader.data('raw.orders', { query }),
    ]);
    expect([moves(seen.map(([plain]) => plain)), moves(seen.map(([, queried]) => queried))]).toEqual([
      [true],
      [true],
    ]);
  });

  test('row-level security is a doubt where it applies', async () => {
    await db.query(`alter table raw.orders enable row level security;
      create view raw.as_owner as table raw.orders; alter view raw.as_owner owner to analyst;
      create view raw.top as table raw.as_owner;
      create function raw.n() returns bigint return (select count(*) from raw.orders); create view raw.counted as select raw.n();
      grant usage on schema raw to analyst; grant select on all tables in schema raw to analyst`);
    const analyst = open({ role: 'analyst' });
    expect(await reader.read('raw.orders')).toHaveProperty('data');
    expect(await reader.read('raw.top')).toEqual(doubt('row-level security'));
    expect(await analyst.read('raw.orders', { query })).toEqual(doubt('row-level security'));
    expect(await analyst.read('raw.counted')).toEqual(doubt('row-level security'));
    expect(await analyst.read('raw.orders', { query, queryAlone: true })).toHaveProperty('data');
  });

  test.each([
    ["current_setting('app.tenant', true)", 'current_setting'],
    ['current_user', 'who reads it'],
    ['current_date', 'the clock'],
    ['raw.who()', 'who reads it'],
    ['(select count(*) from pg_class)', 'pg_class'],
    ['(select count(*) from information_schema.tables)', 'information_schema'],
  ])('a view above one that selects %s is a doubt', async (item, why) => {
    await db.query(`create function raw.who() returns text language sql as 'select current_user';
      create view raw.a as select ${item} as x; create view raw.b as table raw.a`);
    expect(await reader.read('raw.b')).toEqual(doubt(why));
  });

  test.each([
    ['raw.top', 'raw.middle'],
    ['raw.middle', 'raw.top'],
  ])('a doubt passes through two functions when %s is read with %s', async (...names) => {
    await db.query(`create view raw.bottom as select current_setting('app.tenant', true) as tenant;
      create function raw.of_bottom() returns text return (select tenant from raw.bottom);
      create view raw.middle as select raw.of_bottom() as tenant;
      create function raw.of_middle() returns text return (select tenant from raw.middle);
      create view raw.top as select raw.of_middle() as tenant`);
    const relations = names.map(reader.relation);
    const readings = await reader.warehouse.versions(
      relations.map((relation) => ({ relation })),
      await reader.warehouse.catalog(relations),
    );
    expect([...readings.values()]).toEqual([doubt('current_setting'), doubt('current_setting')]);
  });

  test('an ordinary view is scanned, also through a table function', async () => {
    await db.query(`create function raw.rows() returns setof raw.orders language sql as 'table raw.orders';
      create view raw.v as with c as (select * from raw.rows()) select lower(id::text), extract(year from date '2020-01-01'), amount::numeric(9, 2) from c`);
    expect(moves(await across(db, oldRows, () => reader.data('raw.v')))).toEqual([false, true, true]);
  });

  test('a system catalogue is a doubt, and a sequence is scanned', async () => {
    expect(await reader.read('pg_catalog.pg_class')).toEqual(doubt('system catalogue'));
    expect(await reader.read('information_schema.columns')).toEqual(doubt('system catalogue'));
    await db.query('create sequence raw.s');
    expect(
      moves(await across(db, ['select 1', "select nextval('raw.s')"], () => reader.data('raw.s'))),
    ).toEqual([false, true]);
  });
});

test('an answer follows the names, types and values of what a question gives, and it cannot write', async () => {
  const ask = async (sql: string) => (await reader.warehouse.answers!([{ sql }]))[0];
  const answers = await across(
    db,
    [
      'select 1',
      'update raw.orders set amount = 0 where id = 1',
      'alter table raw.orders rename amount to cents',
      'alter table raw.orders alter cents type bigint',
    ],
    () => ask('select * from raw.orders order by id'),
  );
  expect(moves(answers)).toEqual([false, true, true, true]);
  expect(await ask('delete from raw.orders returning id')).toBeUndefined();
});

describe('functions', () => {
  test('a definition follows overloads, callees and the parts of aggregates', async () => {
    await db.query(`create function raw.step(a int, b int) returns int language sql as 'select a + b';
      create aggregate raw.total(int) (sfunc = raw.step, stype = int, initcond = 0);
      create function f() returns int begin atomic select raw.total(id) from raw.orders; end`);
    const changes = [
      "create function raw.unrelated() returns int language sql as 'select 1'",
      "create or replace function raw.step(a int, b int) returns int language sql as 'select a - b'",
      'create or replace aggregate raw.total(int) (sfunc = raw.step, stype = int, initcond = 1)',
      "create function f(a int) returns int language sql as 'select f(a - 1)'",
    ];
    const seen = await across(db, changes, () => reader.called('f'));
    expect(moves(seen)).toEqual([false, true, true, true]);
    expect(seen[0]).toMatchObject({
      reads: [{ parts: reader.relation('raw.orders').parts }],
      readsClock: false,
    });
  });

  test('short names go by the search path, and built-ins are left out', async () => {
    await db.query(`create function raw.f(at date default current_date) returns bigint language plpgsql set search_path = raw
      as 'declare n bigint; begin select count(*) into n from orders; return n; end'`);
    expect(await reader.warehouse.functions([['f'], ['lower'], ['pg_catalog', 'now']])).toEqual(new Map());
    const found = await open({ search_path: 'public,raw' }).called('f');
    expect(found).toMatchObject({ reads: [{ parts: { schema: 'raw', name: 'orders' } }], readsClock: true });
  });

  test.each([
    ["plpgsql as $$begin execute 'select 1'; return 1; end$$", 'EXECUTE'],
    ['sql as $$delete from raw.orders returning id$$', 'DELETE'],
    ["sql as $$select current_setting('a.b')::int$$", 'current_setting'],
    ['plpgsql as $$begin return (select 1 from gone); end$$', 'gone'],
    ["internal as 'pg_backend_pid'", 'written in internal'],
  ])('a function in %s is a doubt, also for its caller', async (body, why) => {
    await db.query(
      `create function raw.f() returns int language ${body}; create function g() returns int return raw.f()`,
    );
    expect(await reader.called('g')).toEqual({ ...doubt(why), writes: body.includes('delete') || undefined });
  });

  test("an extension's immutable functions and aggregates are just their definitions", async () => {
    await db.query('create extension citext');
    const found = await reader.warehouse.functions([['max'], ['replace'], ['citext_eq']]);
    expect([...found.values()]).toMatchObject([{ reads: [] }, { reads: [] }, { reads: [] }]);
  });
});

test.each([
  ['America/Los_Angeles', 'America/Los_Angeles'],
  ['UTC+8', 'Etc/GMT+8'],
  ['<+03>-03', 'Etc/GMT-3'],
])('the time zone %s is given as %s', async (setting, zone) => {
  const own = await postgres.database();
  await own.query(`alter database ${own.target.dbname} set timezone = '${setting}'`);
  expect((await readerOf(own, '').warehouse.catalog([])).timeZone).toBe(zone);
});

test("PGTZ sets the time zone, as it does for dbt's driver", async () => {
  const before = await reader.warehouse.catalog([]);
  process.env.PGTZ = 'Asia/Tokyo';
  try {
    const after = await open().warehouse.catalog([]);
    expect(after.timeZone).toBe('Asia/Tokyo');
    expect(after.session).not.toBe(before.session);
  } finally {
    delete process.env.PGTZ;
  }
});

test('checksums leave out the named columns, and count the names of the rest', async () => {
  await db.query('alter table raw.orders add "Built At" int');
  const tables = ['raw.orders', 'raw.gone'].map((name) => ({
    ...reader.relation(name),
    without: ['built at', 'absent'],
  }));
  const changes = [
    'update raw.orders set "Built At" = 1',
    'update raw.orders set id = 0',
    'alter table raw.orders rename id to key',
  ];
  const seen = await across(db, changes, async () => [...(await reader.warehouse.checksums!(tables))]);
  expect(moves(seen)).toEqual([false, true, true]);
  expect(seen[0].map(([key]) => key)).toEqual(['raw.orders']);
});

describe('scanned stamps', () => {
  const scanned = async (name = 'raw.orders') => {
    await reader.entry(name);
    return (await reader.warehouse.scannedStamps!([reader.relation(name)])).get(name);
  };

  test('they stay through maintenance, and move with every write', async () => {
    const maintenance = [
      'create index by_id on raw.orders (id)',
      'vacuum full raw.orders',
      'vacuum freeze raw.orders',
      'cluster raw.orders using by_id',
      'select pg_stat_reset()',
      'begin; delete from raw.orders; rollback',
    ];
    expect(moves(await across(db, maintenance, scanned))).toEqual(maintenance.map(() => false));
    const writes = [
      'update raw.orders set amount = 0 where id = 1',
      'update raw.orders set amount = 1 where id = 1',
      'delete from raw.orders where id = 2',
      'insert into raw.orders values (2, 20)',
      'alter table raw.orders alter amount type int using amount + 1',
      'alter table raw.orders add note text',
      'truncate raw.orders',
    ];
    expect(moves(await across(db, writes, scanned))).toEqual(writes.map(() => true));
  });

  test('there is none where a policy may hide rows', async () => {
    await db.query('grant usage on schema raw to analyst; grant select on raw.orders to analyst');
    reader = open({ role: 'analyst' });
    expect(await across(db, ['alter table raw.orders enable row level security'], scanned)).toEqual([
      expect.any(String),
      undefined,
    ]);
  });
});

test('a name without a schema is the table that the search path gives', async () => {
  const bare = {
    key: 'bare',
    sql: 'orders',
    parts: { database: 'shop', schema: 'statewise', name: 'orders' },
  };
  const { warehouse } = open({ search_path: '$user,public,raw' });
  const read = async () =>
    (await warehouse.versions([{ relation: bare }], await warehouse.catalog([bare]))).get('bare');
  const readings = await across(
    db,
    [
      'analyze raw.orders',
      'delete from raw.orders',
      'create table public.orders as select 1 as id',
      'insert into raw.orders values (1, 1)',
    ],
    read,
  );
  expect(readings).toEqual(readings.map(() => expect.objectContaining({ data: expect.any(String) })));
  expect(moves(readings)).toEqual([false, true, true, false]);
});

test('a server that stops answering gives one error, and is asked nothing more', async () => {
  let unanswered = 0;
  const proxy = createServer((client) => {
    const server = connect(Number(db.target.port), '127.0.0.1');
    server.pipe(client).on('close', () => server.destroy());
    client.on('data', (data) => (data.includes('statewise_row') ? (unanswered += 1) : server.write(data)));
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  const { warehouse, relation } = readerOf(db, 'shop', { port: (proxy.address() as AddressInfo).port }, 1000);
  const names = Array.from({ length: 8 }, (_, index) => `raw.more_${index}`);
  await db.query(...names.map((name) => `create table ${name} (id int)`));
  const relations = names.map(relation);
  const reading = warehouse.versions(
    relations.map((each) => ({ relation: each })),
    await warehouse.catalog(relations),
  );
  await expect(reading).rejects.toMatchObject({
    code: 'warehouse-unreachable',
    message: expect.stringContaining('stopped answering'),
  });
  // One for each connection.
  expect(unanswered).toBeLessThanOrEqual(4);
  proxy.close();
});

test('it notes which rows it read, and for how long', async () => {
  await db.query('create view raw.slow as select * from raw.orders where (select pg_sleep(0.3)) is not null');
  await reader.read('raw.orders', { query: 'select max(id) from raw.orders', queryAlone: true });
  expect(reader.warehouse.scans).toEqual([]);
  await reader.read('raw.slow');
  expect(reader.warehouse.scans).toMatchObject([{ key: 'raw.slow', of: 'version' }]);
  expect(reader.warehouse.scans?.[0].seconds).toBeGreaterThan(0.25);
});

test('the steps of one reading share a connection, which then ends by itself', async () => {
  const runner = postgresRunner({ target: db.target, profileFile: '', workDir: '.', timeoutMs: 60_000 })!;
  const [{ rows }] = (await runner.run(['select pg_backend_pid()'])) as { rows: string[][] }[];
  expect(await runner.run(['select pg_backend_pid()'])).toMatchObject([{ rows }]);
  const isOpen = `select pid from pg_stat_activity where pid = ${rows[0][0]}`;
  await until(async () => (await db.query(isOpen))[0].length === 0, 'the connection to end');

  await runner.runWithHeader!(["select set_config('app.asked', 'yes', false)"]);
  expect(await runner.run(["select current_setting('app.asked', true)"])).toMatchObject([{ rows: [[null]] }]);
  await runner.close();
});

test("a source view is scanned in dbt's time zone", async () => {
  await db.query(
    "create table raw.events as select timestamptz '2030-01-01 14:00Z' as at",
    'create view raw.days as select at::date as day from raw.events',
  );
  process.env.PGTZ = 'Asia/Tokyo';
  try {
    const inTokyo = open();
    const pastMidnight = ["update raw.events set at = '2030-01-01 16:00Z'"];
    expect(moves(await across(db, pastMidnight, () => inTokyo.data('raw.days')))).toEqual([true]);
  } finally {
    delete process.env.PGTZ;
  }
});
