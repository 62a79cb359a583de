import { describe, expect, test } from '@jest/globals';
import { analyzeSql } from '../../src/parse/sql/analyze.js';

describe('relations', () => {
  test.each([
    [
      'postgres',
      'select a, b from s.T, u x join v on f(a, b), w where a in (1, 2) order by a, b',
      's.t u v w',
    ],
    ['postgres', 'select (select 1 from a) from (b join (c cross join d) using (id)), A', 'a b c d'],
    ['postgres', 'with orders as (select * from orders) select * from orders', 'orders'],
    [
      'postgres',
      'with a as (table b), b (x) as materialized (select 1 from a) select * from b, s.a',
      'b s.a',
    ],
    ['postgres', 'select * from (with a as (select 1), b as (select 2) select * from a, b) x, a', 'a'],
    ['postgres', 'with a as (select 1) select * from a; select * from a', 'a'],
    ['postgres', 'with recursive r as (select 1 from a union all select 1 from r) select * from r', 'a'],
    ['postgres', 'with r as (select 1 union all select 1 from r) select * from r', 'r'],
    [
      'postgres',
      "select extract(day from d), trim(both 'x' from y), overlay(a placing b from c) from t",
      't',
    ],
    ['postgres', 'select substring((select a from u) from b), a is not distinct from c from t', 'u t'],
    [
      'postgres',
      'select 1 from t, lateral (select 1 from u) x, lateral unnest(array(select 1 from v)) y',
      't u v',
    ],
    ['postgres', 'select 1 from a join b on case when x then y end, c window w as (), z as ()', 'a b c'],
    ['postgres', 'select 1 from a, b for update of a, c', 'a b'],
    ['postgres', 'select 1 from sales.orders sales, sales.customers', 'sales.orders sales.customers'],
    ['postgres', 'select 1 from rows from (unnest(a), generate_series(1, 2)), (values (a), (b)) v', ''],
    ['postgres', 'delete from t using a, b join c using (id) returning x, y', 'a b c'],
    ['postgres', 'merge into t using s on a = b when matched then update set a = 1, b = 2', 's'],
    ['postgres', 'update t set a = 1, b = 2 from u', 'u'],
    ['postgres', 'table a union all table b', 'a b'],
    ['postgres', "select 'from a', t.from, 1 as from from t -- from b", 't'],
    ['snowflake', 'select nth_value(a, 2) from first over (order by a), v:from from t', 'T'],
    ['snowflake', 'select 1 from t, lateral flatten(input => t.a), table(generator(rowcount => 1))', 'T'],
    ['snowflake', 'select 1 from values (a, 1), (b, 2) v, t', 'T'],
    ['snowflake', 'with r as (select 1 union all select 1 from r) select * from r', ''],
    ['duckdb', 'from a select x, y', 'a'],
    ['duckdb', 'with p as (pivot a on x, y using sum(z), avg(z)) from p, n: b', 'a b'],
    ['duckdb', 'from (unpivot a on x, y), (select 1) pivot (sum(x) for y in (1))', 'a'],
    ['duckdb', 'with x as (select 1) pivot (from a) on y', 'a'],
    ['bigquery', 'select 1 from p-1.d.T o, o.items i, unnest(i.a) with offset, `d.u`', 'p-1.d.T d.u'],
    ['bigquery', 'select (select 1 from o.items) from d.t o', 'd.t'],
    ['bigquery', 'select 1 from (select 1) o, o.items', ''],
    ['bigquery', 'select 1 from d.d left join d.items', 'd.d'],
    ['bigquery', 'select 1 from d.t d join (select 1 from d.u)', 'd.t d.u'],
    ['bigquery', 'select 1 from x.t d union all select 1 from d.u', 'x.t d.u'],
    ['bigquery', 'with Orders as (select 1) select * except (a), b from orders', ''],
    ['redshift', 'select 1 from s.t c, c.orders o', 's.t'],
    ['spark', 'select 1 from t lateral view explode(m) x as k, v', 't'],
  ])('%s: %s', (dialect, sql, expected) => {
    const { relations, opaque } = analyzeSql(sql, dialect);
    expect(relations.map(({ parts }) => parts.join('.')).join(' ')).toBe(expected);
    expect(opaque).toEqual([]);
  });

  test('keeps the name as first written', () => {
    expect(analyzeSql('select 1 from Raw."o" join RAW."o"', 'snowflake').relations).toEqual([
      { parts: ['RAW', 'o'], sql: 'Raw."o"' },
    ]);
  });
});

test.each([
  "read_csv('a.csv', header=true)",
  "'a.parquet'",
  '"a.csv"',
  "read_json(['a', 'b'], columns = {x: 'INT'})",
])('DuckDB reads the file %s', (file) => {
  expect(analyzeSql(`select 1 from ${file} f`, 'duckdb')).toMatchObject({
    files: [file],
    relations: [],
    opaque: [],
  });
});

test.each([
  ['duckdb', "read_csv(getenv('F'))"],
  ['duckdb', "read_csv('a' || current_date)"],
  ['duckdb', "query_table('t')"],
  ['postgres', "read_csv('a')"],
  ['postgres', 'mine.unnest(a)'],
  ['snowflake', "identifier('t')"],
  ['snowflake', "table('t')"],
  ['snowflake', 'table(s.f(1))'],
  ['snowflake', '@stage/path'],
  ['bigquery', 'd.events_*'],
  ['spark', 'parquet.`/a/b`'],
])('%s cannot track %s', (dialect, read) => {
  expect(analyzeSql(`select 1 from ${read} x`, dialect)).toMatchObject({
    opaque: [read],
    relations: [],
    files: [],
  });
});

test('SQL that cannot be tokenised is opaque', () => {
  expect(analyzeSql("select 'a", 'postgres').opaque).toHaveLength(1);
});

test.each([
  ...['current_date', 'CURRENT_TIMESTAMP(3)', 'pg_catalog.now()', 'today()', 'sysdate', 'getdate()'].map(
    (sql) => [sql, true] as const,
  ),
  ['age(coalesce(a, b))', true],
  ['unix_timestamp()', true],
  ["'now'::timestamptz", true],
  ["cast('today' as date)", true],
  ["date 'yesterday'", true],
  ["d > 'today'", true],
  ['age(a, b)', false],
  ['unix_timestamp(a)', false],
  ["now, today, t.current_date, 'current_date'", false],
  ...[
    "d = 'today'",
    "d in ('today', 'yesterday')",
    "coalesce(d, 'now')",
    "'now()'::timestamp",
    '"now"()',
    "'[today,)'::daterange",
    "'10:00 yesterday UTC'::timestamptz",
    '$$now$$::date',
    "('now'::text)::date",
    'd.age()',
  ].map((sql) => [sql, true] as const),
  ["'today' as date, label like 'now', label = 'now'::text, label = 'buy now', j ->> 'today'", false],
])('%s reads the clock: %s', (sql, expected) => {
  expect(analyzeSql(`select ${sql}`, 'postgres').readsClock).toBe(expected);
});

test.each([
  ['select * from t', true],
  ['select a, t.* from t', true],
  ['select distinct on (a) * from t', true],
  ["select columns('a.*') from t", true],
  ['from t', true],
  ['table t', true],
  ['from t select a', false],
  ['select count(*), count(t.*), a * b, (a) * 2 from t', false],
])('%s selects a star: %s', (sql, expected) => {
  expect(analyzeSql(sql, 'duckdb').selectsStar).toBe(expected);
});

test.each([
  ['postgres', 'select F(a), s.g(f(b)), "S"."H"(1) from t where a in (1) and not (b)', 'f s.g S.H'],
  [
    'postgres',
    'with a(x) as (select 1), b(y) as (select 2) select x::numeric(3), cast(y as bit(2)) from a as c(z)',
    '',
  ],
  ['postgres', 'insert into s.t (a) select sum(a) filter (where b) over (order by c) from u', 'sum'],
  ['postgres', 'create table if not exists s.t (a int default s.f())', 's.f'],
  ['duckdb', "select a.f(), (a + 1).g().h(), 'x'.i() from t", 'a.f g h i'],
  [
    'postgres',
    'select a::raw.mood, cast(f(b) as money2), c::int, null::"Row"[] from t',
    'f raw.mood money2 Row',
  ],
  ['duckdb', "select try_cast((select 'a' as b) as mood)", 'try_cast mood'],
  ['postgres', "select raw.mood 'a' < date '2020-01-01', a collate raw.words from t", 'raw.mood raw.words'],
  ['snowflake', 'select db..f(1), db.s.f(2)', 'DB.PUBLIC.F DB.S.F'],
  ['bigquery', 'select `p-1.d.f`(1), SAFE.log(2)', 'p-1.d.f SAFE.log'],
])('%s: %s calls "%s"', (dialect, sql, expected) => {
  expect(
    analyzeSql(sql, dialect)
      .calls.map((parts) => parts.join('.'))
      .join(' '),
  ).toBe(expected);
});

test.each([
  ['postgres', "current_setting('app.tenant')"],
  ['postgres', "pg_catalog.nextval('s')"],
  ['postgres', "query_to_xml('select 1', true, true, '')"],
  ['postgres', "pg_read_file('a')"],
  ['duckdb', "getvariable('a')"],
  ['snowflake', "system$stream_has_data('s')"],
  ['snowflake', "identifier('c')"],
  ['snowflake', '$cutoff'],
  ['snowflake', 's.seq.nextval'],
  ['bigquery', '@@time_zone'],
])('%s reads state in %s', (dialect, read) => {
  expect(analyzeSql(`select ${read} as a`, dialect).opaque).toEqual([read]);
});

test.each([
  ['postgres', 'random(), gen_random_uuid(), pg_typeof(a), a @@ b, t.user', false],
  ['postgres', 'current_user', true],
  ['snowflake', '$1, metadata$filename, uuid_string(), current_date()', false],
  ['snowflake', 'current_role()', true],
])('%s: %s is not opaque, and reads the session: %s', (dialect, sql, readsSession) => {
  expect(analyzeSql(`select ${sql}`, dialect)).toMatchObject({ opaque: [], readsSession });
});

test('a quoted "current_date" is the clock on DuckDB, and a column on PostgreSQL', () => {
  const reads = ['duckdb', 'postgres'].map(
    (dialect) => analyzeSql('select "current_date"', dialect).readsClock,
  );
  expect(reads).toEqual([true, false]);
});

test('a scan of files has the columns that say where a row is from, if the query names them', () => {
  expect(analyzeSql("select file_index, filename from read_csv('*.csv')", 'duckdb').files).toEqual([
    "(select *, filename, file_index from read_csv('*.csv'))",
  ]);
});

test('a cast of a name to regclass reads the catalogue', () => {
  expect(analyzeSql("select 'raw.orders'::regclass", 'postgres').opaque).toHaveLength(1);
});
