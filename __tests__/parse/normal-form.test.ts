import { describe, expect, test } from '@jest/globals';
import { normalizeTemplate } from '../../src/parse/jinja/normal-form.js';
import { canonicalSql, normalizeSql, sqlLines } from '../../src/parse/sql/normal-form.js';

describe('normalizeSql', () => {
  test.each([
    ['postgres', 'a+b', 'a + b'],
    ['postgres', 'a=-1', 'a = -1'],
    ['postgres', 'a*-+1', 'a * - + 1'],
    ['snowflake', 'a!=-1', 'a != - 1'],
    ['postgres', 'a /* x /* y */ z */ b', 'a b'],
    ['postgres', "'a\\' -- it's\n, b", "'a\\', b"],
    ['postgres', "'a' -- c\n\n 'b'", "'a'\n'b'"],
    ['postgres', "date'2020-01-01'", "date '2020-01-01'"],
    ['duckdb', "\uFEFFselect 'a\r\nb'\r\n", "select 'a\nb'"],
    ['duckdb', 'a\u00a0b', 'a b'],
    ['snowflake', "a // it's\nb /* /* */ c", 'a b c'],
    ['snowflake', "'a'\n'b'", "'a' 'b'"],
    ['bigquery', "a # it's\nb", 'a b'],
    ['spark', "r'\\' -- c", "r'\\'"],
    ['databricks', 'a -- c \\\n still a comment\nb', 'a b'],
    ['trino', "a -- it's\n+ /* c */ b", 'a+b'],
  ])('%s: %j equals %j', (dialect, a, b) => {
    expect(normalizeSql(a, dialect)).toBe(normalizeSql(b, dialect));
  });

  test.each([
    ['postgres', 'a < = b', 'a <= b'],
    ['postgres', '1 e5', '1e5'],
    ['postgres', '1e + 5', '1e+5'],
    ['postgres', '1 . 5', '1.5'],
    ['postgres', "E 'x'", "E'x'"],
    ['postgres', "U & 'x'", "U&'x'"],
    ['postgres', 'a @ -b', 'a @- b'],
    ['postgres', 'a - -b', 'a --b'],
    ['postgres', 'select', 'SELECT'],
    ['postgres', "'a' 'b'", "'a'\n'b'"],
    ['postgres', "'a' 'b'", "'a''b'"],
    ['postgres', "'a  b'", "'a b'"],
    ['postgres', '"a  b"', '"a b"'],
    ['postgres', "E'\\' -- a'", "E'\\' -- b'"],
    ['postgres', "E''\n'\\' -- a'", "E''\n'\\' -- b'"],
    ['postgres', '$f$ $$ -- a\n$f$', '$f$ $$ -- b\n$f$'],
    ['postgres', 'a # 1', 'a # 2'],
    ['duckdb', 'a // 1', 'a // 2'],
    ['redshift', "'\\' -- a'", "'\\' -- b'"],
    ['snowflake', '$$ // a\n$$', '$$ // b\n$$'],
    ['snowflake', 'from @s/p//a', 'from @s/p//b'],
    ['snowflake', 'put file:///a @s', 'put file:///b @s'],
    ['bigquery', "'''it's # a'''", "'''it's # b'''"],
    ['bigquery', 'r"\\" # a"', 'r"\\" # b"'],
    ['bigquery', '#legacySQL\nselect 1', 'select 1'],
    ['spark', '/*+ broadcast(a) */', '/*+ broadcast(b) */'],
    ['sqlserver', '[a  b]', '[a b]'],
    ['mysql', '1--1', '1--2'],
    ['mysql', 'a # b\nc', 'a # b c'],
    ['mysql', '/*! a */', '/*! b */'],
    ['mysql', "'\\' -- a'", "'\\' -- b'"],
    ['oracle', "q'[' -- a]'", "q'[' -- b]'"],
    ['other', '/* /* */ a -- */ 1', '/* /* */ a -- */ 2'],
  ])('%s: %j differs from %j', (dialect, a, b) => {
    expect(normalizeSql(a, dialect)).not.toBe(normalizeSql(b, dialect));
  });

  test.each(["a  'b", 'a  "b', 'a  /* b', 'a  $$ b'])('returns %j as it is', (sql) => {
    expect(normalizeSql(sql, 'postgres')).toBe(sql);
  });
});

describe('canonicalSql', () => {
  const SHOUTED = `WITH base AS (SELECT o.id, COALESCE(o.amount, 0) AS amount, CAST(day AS DATE) AS placed FROM shop.orders AS o
      INNER JOIN shop.users AS u ON u.id = o.user_id LEFT OUTER JOIN shop.tags AS t USING (id) WHERE u.kind != 'Test' AND NOT u.gone)
    SELECT id, SUM(amount) OVER (PARTITION BY id ORDER BY placed DESC NULLS LAST ROWS BETWEEN 1 PRECEDING AND CURRENT ROW) AS running,
      CASE WHEN placed > CURRENT_DATE - INTERVAL '1' DAY THEN TRUE ELSE NULL END AS is_new
    FROM base WHERE placed > (SELECT MAX(placed) FROM base) UNION ALL SELECT 1, MIN(2), FALSE`;
  const PLAIN = `with base as (select o.id, coalesce(o.amount, 0) amount, cast(day as date) placed from shop.orders o
      join shop.users u on u.id = o.user_id left join shop.tags t using (id) where u.kind <> 'Test' and not u.gone)
    select id, sum(amount) over (partition by id order by placed desc nulls last rows between 1 preceding and current row) running,
      case when placed > current_date - interval '1' day then true else null end is_new
    from base where placed > (select max(placed) from base) union all select 1, min(2), false`;

  test.each(['postgres', 'redshift', 'duckdb', 'snowflake', 'bigquery', 'spark', 'databricks'])(
    "%s: a formatter's run changes nothing",
    (dialect) => expect(canonicalSql(SHOUTED, dialect)).toBe(canonicalSql(PLAIN, dialect)),
  );

  test.each([
    [
      'postgres',
      'select Id as Total from Shop.Orders order by id asc',
      'select id total from shop.orders order by id',
    ],
    ['snowflake', 'select V:Name as N from T', 'select v:Name n from t'],
  ])('%s: %j equals %j', (dialect, a, b) => {
    expect(canonicalSql(a, dialect)).toBe(canonicalSql(b, dialect));
  });

  test.each([
    ['duckdb', 'select 1 as Total', 'select 1 as total'],
    ['duckdb', 'select 1 as Order', 'select 1 as order'],
    ['duckdb', 'select {Date: 1} as s', 'select {date: 1} as s'],
    ['duckdb', 'select {End: 1} as s', 'select {end: 1} as s'],
    ['duckdb', 'select struct_pack(Count := 1) as s', 'select struct_pack(count := 1) as s'],
    ['duckdb', 'select t.a + 1 from p as t', 'select u.a + 1 from p as u'],
    ['duckdb', 'select s.a as x from p as t', 'select s.a as x from p as s'],
    ['duckdb', 'select CURRENT_DATE', 'select current_date'],
    ['duckdb', 'select a::DATE from p', 'select a::date from p'],
    ['duckdb', 'select a as name from p', 'select a name from p'],
    ['duckdb', 'select a from p order by a asc', 'select a from p order by a'],
    ['postgres', "select interval '1' as day", "select interval '1' day"],
    ['postgres', 'select 1::double as precision', 'select 1::double precision'],
    ['postgres', 'select a as isnull from p', 'select a isnull from p'],
    ['postgres', 'select a asc from p', 'select a from p'],
    ['postgres', 'select cast(a as mood) as m', 'select cast(a mood) as m'],
    ['postgres', 'select "Id"', 'select "id"'],
    ['postgres', 'select É', 'select é'],
    ['snowflake', 'select v:Name as n', 'select v:name as n'],
    ['snowflake', 'select v:a[0].Name as n', 'select v:a[0].name as n'],
    ['snowflake', 'select v:"a".Order as n', 'select v:"a".order as n'],
    ['snowflake', 'select a != 1', 'select a <> 1'],
    ['databricks', 'select v:From as n', 'select v:from as n'],
    ['bigquery', 'select a from shop.Orders', 'select a from shop.orders'],
    ['bigquery', 'select shop.Sum(a) as s', 'select shop.sum(a) as s'],
    ['bigquery', 'select struct(Year) as s from p', 'select struct(year) as s from p'],
    ['redshift', 'select j.Name as x from t', 'select j.name as x from t'],
    [
      'spark',
      'select 1 as n from t lateral view explode(f(a)) as x',
      'select 1 as n from t lateral view explode(f(a)) x',
    ],
    ['duckdb', 'select * from t positional inner join u', 'select * from t positional join u'],
    ['trino', 'SELECT 1', 'select 1'],
  ])('%s: %j differs from %j', (dialect, a, b) => {
    expect(canonicalSql(a, dialect)).not.toBe(canonicalSql(b, dialect));
  });
});

test('the form of a query with Jinja in it ignores the case of keywords alone', () => {
  const formOf = (text: string) => normalizeTemplate(text, 'snowflake', true);
  expect(formOf('{% if a %} WHERE id > (SELECT MAX(id) FROM {{ this }}) {% endif %}')).toBe(
    formOf('{% if a %} where id > (select max(id) from {{ this }}) {% endif %}'),
  );
  expect(formOf('select {{ path }}.Name as n')).not.toBe(formOf('select {{ path }}.name as n'));
  expect(formOf("{% set word %} AND {% endset %} '{{ word }}'")).not.toBe(
    formOf("{% set word %} and {% endset %} '{{ word }}'"),
  );
});

describe('sqlLines', () => {
  test('gives each token to the line that it starts on', () => {
    expect(sqlLines("select  a, -- c\r\n/* d */\n'x\ny' z", 'postgres')).toEqual([
      { text: 'select  a, -- c', normal: 'select a ,' },
      { text: '/* d */', normal: '' },
      { text: "'x", normal: "'x\ny'" },
      { text: "y' z", normal: 'z' },
    ]);
  });

  test('keeps the lines of text that cannot be tokenised', () => {
    expect(sqlLines("a  '\nb", 'postgres').map((line) => line.normal)).toEqual(["a  '", 'b']);
  });
});
