import { copyFileSync, existsSync, readFileSync, statSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test } from '@jest/globals';
import { duckdbPythonRunner } from '../../src/warehouse/duckdb/python-runner.js';
import { duckdbReader } from '../../src/warehouse/duckdb/reader.js';
import { type Database, duckdb } from '../support/databases.js';
import { PYTHON, run, scratchDir, succeed, until } from '../support/programs.js';
import { across, doubt, tokenOfValue, moves, readerOf } from './reading.js';

const replace = (middle: number) =>
  `create or replace table t as from (values (1, 1), (2, ${middle}), (3, 9)) as v(id, n)`;

let db: Database;
let reader: ReturnType<typeof readerOf>;
const stampOf = (name: string) => async () => (await reader.entry(name)).stamp;

beforeEach(async () => {
  db = duckdb();
  await db.query(replace(2));
  reader = readerOf(db, 'shop');
});

afterEach(() => reader.warehouse.close());

test("a table's stamp follows its rows, and not the writes to other tables", async () => {
  const changes = [
    'create table other as from range(300000); checkpoint; drop table other; checkpoint',
    `${replace(3)}; checkpoint; ${replace(4)}`,
    'update t set n = 5 where id = 2; checkpoint; update t set n = 6 where id = 2',
    'update t set n = 10 - n where id <> 2',
  ];
  expect(moves(await across(db, changes, stampOf('main.t')))).toEqual([false, true, true, true]);
});

test("a large table's stamp follows its last rows too, even where no block's bounds move", async () => {
  await db.query('create table big as select range as id from range(1000010)');
  const changes = [replace(3), 'update big set id = 1000004 where id = 1000005; checkpoint'];
  expect(moves(await across(db, changes, stampOf('main.big')))).toEqual([false, true]);
});

test('a source with a loaded_at query moves with any write, also past its first million rows', async () => {
  await db.query(
    'create table big as select range as id, range % 7 as n, null::int[] as list, null::text as text, null::struct(a int) as pair from range(1000010)',
  );
  const changes = [
    'update big set n = 3 where id = 1000005',
    'update big set list = [] where id = 1',
    "update big set text = '' where id = 1000006",
    "update big set pair = {'a': null} where id = 1000007",
    replace(3),
  ];
  const read = () => reader.data('main.big', { query: 'select max(id) from big' });
  expect(moves(await across(db, changes, read))).toEqual([true, true, true, true, false]);
});

test.each([
  ['parquet', "read_parquet('FILE', union_by_name=False)"],
  ['csv', "read_csv('FILE', auto_detect=True)"],
  ['json', "'FILE'"],
])("an external model's stamp follows its %s file", async (format, read) => {
  const file = join(scratchDir('external'), `model.${format}`);
  const write = `copy t to '${file}'`;
  await db.query(write, `create view v as (select * from ${read.replace('FILE', file)})`);
  expect(moves(await across(db, [write, `${replace(3)}; ${write}`], stampOf('main.v')))).toEqual([
    false,
    true,
  ]);
});

test('a column may be named like our aliases', async () => {
  await db.query('alter table t add statewise_row int; alter table t add statewise_probe int');
  expect(moves(await across(db, ['update t set n = 0'], () => reader.data('main.t')))).toEqual([true]);
});

test.each(['main.t', 'main.v'])('with a query, changes to old rows of %s count', async (name) => {
  await db.query('create view v as from t');
  const query = `select max(id) from ${name}`;
  const changes = ['select 1', 'delete from t where id = 1', 'update t set n = 3 where id = 2'];
  expect(moves(await across(db, changes, () => reader.data(name, { query })))).toEqual([false, true, true]);
  expect(await reader.data(name, { query, queryAlone: true })).toBe(tokenOfValue('3'));
});

test.each([
  ["getvariable('tenant')::text", 'session'],
  ['current_date', 'clock'],
])('a view above one that selects %s is a doubt', async (item, why) => {
  await db.query(`create view a as select ${item} as x; create view b as from a`);
  expect(await reader.read('main.b')).toEqual(doubt(why));
});

test.each([
  ["getvariable('tenant')::text", 'getvariable'],
  ['current_date', 'clock'],
  ['(select max(x) from today)', 'clock'],
])('a view that calls a macro with %s is a doubt', async (body, why) => {
  await db.query(
    `create view today as select current_date as x; create macro f() as ${body}; create view a as select f() as x`,
  );
  expect(await reader.read('main.a')).toEqual(doubt(why));
});

test('comments are seen apart from the stamp', async () => {
  const entries = await across(db, ["comment on table t is 'a'", "comment on column t.id is 'b'"], () =>
    reader.entry('main.t'),
  );
  expect(moves(entries.map(({ applied }) => applied))).toEqual([true, true]);
  expect(moves(entries.map(({ stamp }) => stamp))).toEqual([false, false]);
});

test('a macro follows its callees and its default values, also when called as a method', async () => {
  await db.query('create macro g(a) as a + (select max(n) from t); create macro f(a, b := 1) as a.g() + b');
  const changes = [
    'create macro unrelated() as 1',
    'create or replace macro f(a, b := 2) as a.g() + b',
    'create or replace macro g(a) as a + year(current_date)',
  ];
  const seen = await across(db, changes, () => reader.called('amount.f'));
  expect(moves(seen)).toEqual([false, true, true]);
  expect(seen[0]).toMatchObject({ reads: [{ parts: reader.relation('main.t').parts }], readsClock: false });
  expect(seen[3]).toMatchObject({ reads: [], readsClock: true });
});

test('a macro that reads a variable is a doubt, and a built-in is left out', async () => {
  await db.query("create macro f() as getvariable('a')");
  const found = await reader.warehouse.functions([['f'], ['lower'], ['name', 'upper']]);
  expect(Object.fromEntries(found)).toEqual({ f: doubt('getvariable') });
});

test('checksums leave out the named columns, and count the names of the rest', async () => {
  await db.query('alter table t rename n to "N"');
  const table = { ...reader.relation('main.t'), without: ['n', 'absent'] };
  const changes = ['update t set n = 0', 'update t set id = 0', 'alter table t rename id to key'];
  expect(
    moves(await across(db, changes, async () => [...(await reader.warehouse.checksums!([table]))])),
  ).toEqual([false, true, true]);
});

test('it notes which rows it read, and for how long', async () => {
  const scan = (of: string) => ({ key: 'main.t', of, seconds: expect.any(Number) });
  await reader.read('main.t');
  expect(reader.warehouse.scans).toEqual([scan('stamp'), scan('version')]);
});

const fileOf = () => String(db.target.path);

const contextOf = (target = db.target) => ({
  target,
  profileFile: 'profiles.yml',
  workDir: '.',
  timeoutMs: 60_000,
});

function runnerOf(python = PYTHON, target = db.target) {
  const fallback = {
    run: async (queries: string[]) => queries.map(() => ({ error: 'through dbt' })),
    close: async () => {},
  };
  return duckdbPythonRunner(contextOf(target), { python: () => [python] }, fallback);
}

/** Whether each change makes another runner, as in the next run, ask again. */
async function asksAgain(changes: (() => unknown)[]) {
  const values = [];
  for (const change of [() => {}, ...changes]) {
    await change();
    const runner = runnerOf();
    values.push(await runner.runOnStored!(['select uuid()']));
    await runner.close();
  }
  return moves(values);
}

test('the hashes of tables are kept for just as long as the file is the same', async () => {
  const backup = `${fileOf()}.backup`;
  const withSameTime = async (write: () => unknown) => {
    const { atime, mtime } = statSync(fileOf());
    await write();
    utimesSync(fileOf(), atime, mtime);
  };
  const crashAfterCommit = `import duckdb, os, sys\nconnection = duckdb.connect(sys.argv[1])\nconnection.execute("update t set n = 7")\nos._exit(0)`;
  expect(
    await asksAgain([
      () => copyFileSync(fileOf(), backup),
      () => withSameTime(() => db.query('update t set n = 0')),
      () => withSameTime(() => copyFileSync(backup, fileOf())),
      () => {},
      () => succeed(run(PYTHON, ['-c', crashAfterCommit, fileOf()])),
      () => expect(existsSync(`${fileOf()}.wal`)).toBe(true),
    ]),
  ).toEqual([false, true, true, false, true, true]);
});

test('one Python serves every reading, lets a writer in between, and is replaced if it ends', async () => {
  const [python, starts] = ['python', 'starts'].map((name) => `${fileOf()}.${name}`);
  writeFileSync(python, `#!/bin/sh\necho $$ >> ${starts}\nexec ${PYTHON} "$@"\n`, { mode: 0o755 });
  const pids = () => readFileSync(starts, 'utf8').trim().split('\n').map(Number);
  const runner = runnerOf(python);
  const zone = "select current_setting('TimeZone')";
  const sum = async () => (await runner.run(['select sum(n) from t']))[0];
  expect(await across(db, ['update t set n = 1'], sum)).toMatchObject([
    { rows: [['12']] },
    { rows: [['3']] },
  ]);
  await runner.run(["set TimeZone = 'Pacific/Chatham'; select 1"]);
  expect(await runner.run([zone])).toMatchObject([{ rows: await db.query(zone) }]);
  expect(pids()).toHaveLength(1);

  process.kill(pids()[0], 'SIGINT');
  await until(async () => 'rows' in (await sum()) && pids().length === 2);
  await runner.close();
});

test.each(['/no/such/python', 'false'])('dbt is asked where %s cannot run the script', async (python) => {
  const runner = runnerOf(python);
  expect(await runner.run(['select 1'])).toEqual([{ error: 'through dbt' }]);
  expect(await runner.runOnStored!(['select 1'])).toEqual([{ error: 'through dbt' }]);
});

test.each(['md:shop', 'motherduck:shop'])("the path %s is read over dbt's connection", async (path) => {
  // Had this Python been started, it would have left a file. It opens no database.
  const python = `${fileOf()}.python`;
  writeFileSync(python, '#!/bin/sh\ntouch "$0.started"\n', { mode: 0o755 });
  const runner = runnerOf(python, { ...db.target, path });
  expect(await runner.run(['select 1'])).toEqual([{ error: 'through dbt' }]);
  expect(existsSync(`${python}.started`)).toBe(false);

  await runnerOf(python).run(['select 1']);
  expect(existsSync(`${python}.started`)).toBe(true);
});

test('settings of the session that change results count, and others do not', async () => {
  const listed = [
    ...["calendar = 'japanese'", "default_collation = 'nocase'", "default_order = 'desc'"],
    ...["default_null_order = 'nulls_first'", 'integer_division = true', 'ieee_floating_point_ops = false'],
    ...['preserve_identifier_case = false', 'binary_as_string = true'],
    "file_search_path = 'files'",
  ];
  const others = ['threads = 1', "memory_limit = '1GB'"];
  const runner = runnerOf();
  async function sessionAfter(statement: string) {
    const run = (queries: string[]) => runner.run(queries.map((query) => `${statement}; ${query}`));
    return (await duckdbReader({ ...runner, run }, contextOf()).catalog([])).session;
  }
  const usual = await sessionAfter('select 1');
  const counted = [];
  for (const each of [...others, ...listed])
    if ((await sessionAfter(`set ${each}`)) !== usual) counted.push(each);
  await runner.close();
  expect(counted).toEqual(listed);
});

test('a setting that DuckDB does not list counts as the profile gives it', async () => {
  const runner = runnerOf();
  const sessionWith = async (settings: object) => {
    const context = { ...contextOf(), target: { ...db.target, settings } };
    return (await duckdbReader(runner, context).catalog([])).session;
  };
  const sessions = [];
  for (const settings of [
    {},
    { threads: 1, s3_access_key_id: 'a' },
    { old_implicit_casting: true },
    { search_path: 'a' },
    { search_path: 'b' },
  ])
    sessions.push(await sessionWith(settings));
  await runner.close();
  expect(moves(sessions)).toEqual([false, true, true, true]);
});

test('a source whose rows cannot be hashed does not go by its loaded_at alone', async () => {
  await db.query(
    "set TimeZone = 'Asia/Tokyo'",
    "create table odd (id int, same as (case when current_setting('TimeZone') = 'UTC' then error('no') else id end))",
    'insert into odd values (1)',
  );
  expect(await reader.read('main.odd', { query: 'select max(id) from odd' })).toEqual(
    doubt('could not be scanned'),
  );
});

test('an attached DuckDB file is read without dbt, and left as it is, and one that is absent is not created', async () => {
  const lake = duckdb();
  await lake.query(replace(2));
  const [path, absent] = [String(lake.target.path), join(scratchDir(), "it's absent.duckdb")];
  const attaching = readerOf(db, 'lake', { attach: [{ path, alias: 'lake' }] });
  const lacking = readerOf(db, 'shop', { attach: [{ path: absent }] });
  const inLake = { ...attaching.relation('main.t'), sql: 'lake.main.t' };
  const stamp = async () => (await attaching.warehouse.catalog([inLake])).entries.get('main.t')?.stamp;
  expect(moves(await across(lake, ['select 1', replace(3), replace(3)], stamp))).toEqual([
    false,
    true,
    false,
  ]);
  const before = readFileSync(path);
  await stamp();
  expect(await lacking.entry('main.t')).toMatchObject({ kind: 'table' });
  await Promise.all([attaching.warehouse.close(), lacking.warehouse.close()]);
  expect([readFileSync(path).equals(before), existsSync(absent)]).toEqual([true, false]);
});

test.each([
  { attach: [{ path: 'lake.db', type: 'sqlite' }] },
  { attach: [{ path: 's3://lake/lake.duckdb' }] },
  { extensions: ['json'] },
  { settings: { TimeZone: 'UTC' } },
  { secrets: [] },
  { plugins: [] },
])("a DuckDB target with %j is read over dbt's connection", async (settings) => {
  await expect(readerOf(duckdb(), 'shop', settings).entry('raw.orders')).rejects.toThrow(
    'dbt must not start',
  );
});
