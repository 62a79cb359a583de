import { expect, test } from '@jest/globals';
import { analyzeSql } from '../../src/parse/sql/analyze.js';

const readOf = (sql: string) => analyzeSql(sql, 'postgres').selfRead((parts) => parts.join('.') === 'a.this');
const needsMore = (sql: string) => readOf(sql) === 'catches-up';
const MAX = '(select max(id) from a.this)';

test.each([
  'select * from events limit 10',
  `select * from events where id > ${MAX}`,
  `select * from events where ${MAX} < id and kind = 'a'`,
  "select * from events where day >= (select coalesce(max(day), '1900-01-01') - interval '3 days' from a.this)",
  `select * from events where id > coalesce(${MAX}, 0)`,
  `select * from events where day >= dateadd(day, -3, ${MAX})`,
  `select id, min(at) from events where id > ${MAX} group by id`,
  'with last as (select max(id) as id from a.this) select events.* from events, last where events.id > last.id',
  'select * from events where id not in (select id from a.this)',
  'select * from events as e where not exists (select 1 from a.this as t where t.id = e.id)',
  'select e.* from events as e left join a.this as t on t.id = e.id where t.id is null',
  `select * from (select *, row_number() over (partition by id order by at desc) as n from events where id > ${MAX}) as e where n = 1`,
  `select id, lag(n) over (order by id) from events where id > ${MAX}`,
  'with first as (select distinct on (id) * from events order by id, at) select e.* from first as e left join a.this as t on t.id = e.id where t.id is null',
  'with n as (select *, row_number() over (order by at) as n from events) select * from n where id not in (select id from a.this)',
  'select day, count(*) from events where day >= (select max(day) from a.this) - 3 group by day',
])('one build takes all there is: %s', (sql) => expect(needsMore(sql)).toBe(false));

test.each([
  `select * from events where id > ${MAX} order by id limit 10`,
  `select * from events where id > ${MAX} order by id fetch first 10 rows only`,
  `select * from events where id > ${MAX} and id <= ${MAX} + 10`,
  `select * from events where id between ${MAX} and 99`,
  `select * from events where id = ${MAX} + 1`,
  `select * from events where day = (select min(day) from events where id > ${MAX})`,
  `select * from (select *, row_number() over (order by id) as n from events where id > ${MAX}) as e where n <= 10`,
  'with last as (select max(id) as id from a.this) select events.* from events, last where events.id > last.id and events.id < last.id + 10',
  'select * from events where id > (select count(*) from a.this)',
  'select * from events where parent in (select id from a.this)',
  'select e.id, coalesce(t.n, 0) + 1 from events as e left join a.this as t on t.id = e.id',
  `select ${MAX} + 1 as id`,
  `select * from events where not (id > ${MAX} + 1) and id > ${MAX}`,
  'select distinct on (kind) * from events where id not in (select id from a.this) order by kind, id',
  `select min(id) as id from events where id > ${MAX}`,
  'select * from events as e where not exists (select 1 from events as p where p.id = e.parent and p.id not in (select id from a.this))',
  'select * from events where id not in (select id from a.this) qualify row_number() over (partition by kind order by at desc) = 1',
  'with fresh as (select * from events where id not in (select id from a.this)), few as (select * from fresh limit 9) select * from few',
])('a second build may add more: %s', (sql) => expect(needsMore(sql)).toBe(true));

const RECENT = `select * from events where id >= ${MAX}`;

test.each([
  [RECENT, 'takes-again'],
  [`select distinct on (kind) * from events where id >= ${MAX} order by kind, id desc`, 'takes-again'],
  [`select * from events where id > ${MAX}`, 'takes-new'],
  ["select id, case when id not in (select id from a.this) then 'new' end from events", 'takes-new'],
])('%s %s', (sql, expected) => expect(readOf(sql)).toBe(expected));

test('finds the columns that hold only the time of the build, and their copies', () => {
  const sql = `select id, now() as a, cast(current_timestamp as timestamp with time zone) as "B", now() - seen_at as age,
    max(e._loaded_at) as last_load, amount as cents from events as e`;
  const { constants, copies } = analyzeSql(sql, 'postgres').buildColumns();
  expect([constants.map(({ name }) => name), copies]).toEqual([['a', 'b'], [['last_load', '_loaded_at']]]);
});
