import { expect, test } from '@jest/globals';
import { analyzeSql } from '../../src/parse/sql/analyze.js';

const useOf = (sql: string, options = {}) => analyzeSql(sql, 'postgres').clockUse(options);
const filtering = (time: string) => useOf(`select id from events where at > ${time}`)?.pace;

test.each([
  ['current_date - 7', 'day'],
  ["'yesterday'", 'day'],
  ['now()::date', 'day'],
  ['cast(current_timestamp as date)', 'day'],
  ["date_trunc('month', now())", 'day'],
  ['timestamp_trunc(current_timestamp(), day)', 'day'],
  ['extract(year from now())', 'day'],
  ["(now() at time zone 'Asia/Tokyo')::date", 'day'],
  ["cast(cast(now() as timestamp) at time zone 'UTC' at time zone 'Asia/Tokyo' as date)", 'day'],
  ["date(convert_timezone('UTC', current_timestamp()))", 'day'],
  ["(now() - interval '3 days')::date", 'day'],
  ["date_trunc('day', now() + ((interval '1 day') * (-3)))", 'day'],
  ['to_date(dateadd(day, -3, current_timestamp()))', 'day'],
  ["date_trunc('hour', now())", 'hour'],
  ["(now() - interval '3 hours')::date", 'hour'],
  ["date_trunc('minute', now()::timestamp with time zone)", 'minute'],
  ['now()', 'run'],
  ["now() - interval '1 hour'", 'run'],
  ["now() - interval '3 days'", 'run'],
  ["'now'", 'run'],
  ["(now() - interval '30 seconds')::date", 'run'],
  ['(now() - lag)::date', 'run'],
  ['(lag + now())::date', 'run'],
  ['extract(epoch from now())', 'run'],
  ['extract(day from now() - at)', 'run'],
  ["date_part('day', age(now(), at))", 'run'],
  ['date(coalesce(ended_at, now()) - lag)', 'run'],
  ["date_trunc('second', now())", 'run'],
  ['now()::time', 'run'],
  ['current_date and at < now()', 'run'],
  ['(select now() as t)', 'run'],
])('a filter on %s has the pace %s', (time, pace) => expect(filtering(time)).toBe(pace));

test.each([
  ['select id, now() as built_at from t', ['built_at']],
  ['select current_timestamp::timestamp "Built", id from t', ['built']],
  ["with a as (select convert_timezone('UTC', current_timestamp()) as at) select * from a", ['at']],
  ['select now() as at from a union all select now() as at from b', ['at']],
  ['select * from (select cast(now() as timestamp) as at) as a', ['at']],
])('%s only stamps %j', (sql, stamps) => expect(useOf(sql)).toMatchObject({ pace: 'stamp', stamps }));

test.each([
  'select now() - at as age from t',
  "select now() - interval '1 day' as start from t",
  'select coalesce(ended_at, now()) as ended_at from t',
  'select at from a union all select now() as other from b',
  'with a (at) as (select now() as other) select * from a',
  'select * from (select now() as other) as a (at)',
  'select * from t order by id, now() desc',
  'select now() from t',
])('%s is no stamp', (sql) => expect(useOf(sql)?.pace).toBe('run'));

test.each([
  ["insert into log values ('a', now()), ('b', now())", 'stamp'],
  ["insert into log select 'a', current_timestamp", 'stamp'],
  ['update log set n = 1, ended_at = now() where id = 1', 'stamp'],
  ['update t set ended_at = now() where due_at < now()', 'run'],
  ['update t set n = 1 where due_at = now()', 'run'],
  ['delete from t where day < current_date', 'day'],
])('the statement %s has the pace %s', (sql, pace) =>
  expect(useOf(sql, { isStatement: true })?.pace).toBe(pace),
);

test('a time that a template has printed is the clock too, and a constant is not', () => {
  const printed = (sql: string) => useOf(sql, { isPrinted: true });
  const time = "'2030-01-01 09:10:11.123456+00:00'";
  expect(printed(`select ${time}::timestamptz as at from t where day > '1900-01-01 00:00:00'`)?.pace).toBe(
    'stamp',
  );
  expect(printed(`select id\nfrom t where at > timestamp ${time}`)).toMatchObject({
    pace: 'run',
    place: 'the time that its Jinja prints in line 2',
  });
});

test.each([
  ['select loaded_at, t.loaded_at::date from t order by loaded_at desc', false],
  ['select max(loaded_at) as last_load, cast(loaded_at as date) as day from t', false],
  ['select id from t where loaded_at is null', false],
  ['select row_number() over (partition by id order by loaded_at desc) as n from t', false],
  ['select id from t where at > (select max(loaded_at) from a.this)', false],
  ['select id from t where t.loaded_at > (select max(loaded_at) from a.this)', true],
  ['select a from t union all select loaded_at from u', true],
  ['(select loaded_at, a from t) union all (select u.loaded_at, b as a from u)', false],
  ['select loaded_at, a from t union all select a, loaded_at from u', true],
  ['select loaded_at - at as age from t', true],
  ['select datediff(day, loaded_at, at) as age from t', true],
  ['select id from t where at > (select loaded_at from u)', true],
  ['select id from t join u using (loaded_at)', true],
])('whether %s goes by the column loaded_at', (sql, expected) =>
  expect(
    analyzeSql(sql, 'postgres')
      .operands((parts) => parts.join('.') === 'a.this')
      .used.includes('loaded_at'),
  ).toBe(expected),
);
