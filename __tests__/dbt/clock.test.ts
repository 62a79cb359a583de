import { expect, test } from '@jest/globals';
import { ownPace } from '../../src/planner/clock.js';
import { model } from './fixtures.js';
import { sketch } from './project-of.js';

const TIME = '2030-01-01 09:10:11.123456+00:00';

test.each([
  ["select '{{ run_started_at }}' as built_at", `select '${TIME}' as built_at`, 'stamp'],
  [
    "select '{{ run_started_at.strftime('%Y-%m-%d %H:%M:%S') }}' as built_at",
    "select '2030-01-01 09:10:11' as built_at",
    'stamp',
  ],
  ["select 1 where at > '{{ run_started_at }}'", `select 1 where at > '${TIME}'`, 'run'],
  ["select 1 where day > '{{ run_started_at.date() }}'", "select 1 where day > '2030-01-01'", 'day'],
  [
    "{% set day = (run_started_at - modules.datetime.timedelta(days=3)).strftime('%Y%m%d') %}select {{ day }}",
    'select 1',
    'day',
  ],
  ['select {{ modules.datetime.date.today().year }}', 'select 2030', 'day'],
  ['select {{ (run_started_at - modules.datetime.timedelta(hours=3)).date() }}', 'select 1', 'run'],
  ["select {{ run_started_at.strftime('%Y%m%d%H') }}", 'select 2030010109', 'run'],
  ['{% if run_started_at.hour < 6 %}select 1{% else %}select 2{% endif %}', 'select 2', 'run'],
  ["{% set now = run_started_at %}select '{{ now }}' as built_at", `select '${TIME}' as built_at`, 'run'],
  ['select 1 where at > (now() at time zone zone)::date', undefined, 'minute'],
  ["select (now() at time zone 'IST')::date as day", undefined, 'minute'],
  ["select (now() at time zone 'PST')::date as day", undefined, 'hour'],
  [
    "with r as (select now() as t) select date_diff('day', ts, (select t from r)) from raw.a",
    undefined,
    'run',
  ],
  ['with r as (select now() as t) select abs((select t from r) - ts) from raw.a', undefined, 'run'],
  ['with r as (select now() as t) select max(t)::date as as_of from r', undefined, 'day'],
  [
    "with r as (select now() at time zone 'Asia/Kolkata' as t) select t::date as day from r",
    undefined,
    'minute',
  ],
  [
    "select cast(cast(now() as timestamp) at time zone 'UTC' at time zone z.tz as date) from raw.z",
    undefined,
    'minute',
  ],
  ["select date_trunc('day', now(), z.tz) from raw.z", undefined, 'minute'],
  ['select {{ (run_started_at - modules.datetime.timedelta(0.25)).date() }}', 'select 1', 'run'],
  ['with x as (select now() as run_at) select cast(run_at as date) as day from x', undefined, 'day'],
])('the pace of %s', (sql, compiled, pace) => expect(ownPace(sketch({ sql, compiled }).node)).toBe(pace));

test.each([
  ["set local timezone = 'Asia/Tokyo'", 'day', ['Asia/Tokyo']],
  ["set time zone '{{ var('zone') }}'", 'minute', undefined],
  ['set local time zone -8', 'minute', undefined],
])('after the hook %s, the day turns at the pace %s', (hook, pace, zones) => {
  const { node } = sketch({ sql: 'select current_date as day', hook });
  expect([ownPace(node), node.zones]).toEqual([pace, zones]);
});

test.each([
  ['{% if run_started_at.weekday() == 6 %}delete from raw.other{% endif %}', 'day'],
  ["{% if run_started_at.hour > 8 %}{{ exceptions.raise_compiler_error('late') }}{% endif %}", 'run'],
  ["insert into audit.builds values ('{{ run_started_at }}')", undefined],
])('the hook %s gives the pace %s', (hook, pace) => expect(ownPace(sketch({ hook }).node)).toBe(pace));

test('a macro that the config calls passes on the clock', () => {
  const macros = { is_sunday: '{{ return(modules.datetime.datetime.now().weekday() == 6) }}' };
  const sql = '{{ config(full_refresh=is_sunday()) }} select 1';
  expect(ownPace(sketch({ sql, compiled: 'select 1', macros }).node)).toBe('day');
});

const child = (sql: string, materialized = 'table') =>
  model({
    unique_id: 'model.shop.child',
    name: 'child',
    database: 'shop',
    relation_name: '"shop"."analytics"."child"',
    raw_code: sql,
    compiled_code: sql,
    depends_on: { nodes: ['model.shop.orders'] },
    config: { materialized },
  });
const FROM = 'from shop.analytics.orders';

test.each([
  [`select * ${FROM}`, 'table', undefined, undefined],
  [`select id ${FROM} where at > built_at - interval '1 hour'`, 'table', 'run', 1],
  [
    `select * ${FROM} where built_at > (select max(built_at) from shop.analytics.child)`,
    'incremental',
    undefined,
    1,
  ],
  [
    `select * ${FROM} where id > (select max(id) from shop.analytics.child)`,
    'incremental',
    undefined,
    undefined,
  ],
  [`select id, built_at::date as day ${FROM}`, 'incremental', 'day', 1],
  [
    `select date(built_at) as day ${FROM} where date(built_at) > (select max(day) from shop.analytics.child)`,
    'incremental',
    'day',
    1,
  ],
  [
    `select id ${FROM} where due < built_at and id not in (select id from shop.analytics.child)`,
    'incremental',
    'run',
    1,
  ],
  [`select id ${FROM}, unnest(tags) as tag(name), (values (1)) as one(n)`, 'table', undefined, undefined],
  [`select id, (select max(built_at) ${FROM})::date as day ${FROM}`, 'table', 'run', 1],
  [`select cast(built_at as varchar(10)) as built_on ${FROM}`, 'table', 'run', 1],
  [`select (to_jsonb(o) ->> 'built_at')::date as day ${FROM} as o`, 'table', 'run', 1],
  [`select id ${FROM} where due < (select * ${FROM})`, 'table', 'run', 1],
  [
    `select built_at, year(built_at) as y ${FROM} where built_at > (select max(built_at) from shop.analytics.child)`,
    'incremental',
    'day',
    1,
  ],
  [`select md5(o::text) as hash ${FROM} as o`, 'table', 'run', 1],
  [`select hash(o.*) as hash ${FROM} o`, 'table', 'run', 1],
  [`select to_json(orders) as document ${FROM}`, 'table', 'run', 1],
  [`select count(o.*) as n, sum(amount) as total, id::text ${FROM} as o`, 'table', undefined, undefined],
  [`select extract(hour from built_at) as h ${FROM}`, 'table', 'run', 1],
  [`select max(o.built_at)::date as day ${FROM} as o`, 'table', 'day', 1],
  [`select date(built_at, zone) as day ${FROM}`, 'table', 'minute', 1],
  [
    `select greatest(o.built_at, o.due) as built_at ${FROM} as o where greatest(o.built_at, o.due) > (select max(built_at) from shop.analytics.child)`,
    'incremental',
    undefined,
    1,
  ],
  [
    `select distinct on (id) * from (select * ${FROM} union all select * from raw.fixes) as t order by id, built_at desc`,
    'table',
    'run',
    1,
  ],
  [`select * ${FROM} except select * from shop.analytics.child`, 'incremental', undefined, 1],
])('below a stamp, %s as a %s has the pace %s', (sql, materialized, pace, parents) => {
  const { project } = sketch({
    sql: 'select 1 as id, now() as built_at',
    others: [child(sql, materialized)],
  });
  const node = project.nodes.find(({ name }) => name === 'child')!;
  expect([ownPace(node), node.stampedBy?.length]).toEqual([pace, parents]);
});

test("a clock setting counts as the node's own unless it may come from dbt_project.yml alone", () => {
  const meta = { statewise: { clock: 'day' } };
  const isShared = (sql: string, projectFile = {}) =>
    sketch({ sql, compiled: 'select 1', node: { config: { meta } }, projectFile }).node.policy.isClockShared;
  const shared = { models: { '+meta': meta } };
  const own = "{{ config(meta={'statewise': {'clock': 'day'}}) }} select 1";
  expect([isShared('select 1', shared), isShared(own, shared), isShared('select 1')]).toEqual([
    true,
    undefined,
    undefined,
  ]);
});

test("a contract's check on the model's own stamp reads the clock", () => {
  const paceWith = (expression: string) =>
    ownPace(
      sketch({
        sql: 'select now() as built_at',
        node: { config: { contract: { enforced: true } }, constraints: [{ type: 'check', expression }] },
      }).node,
    );
  expect([paceWith("built_at < '2030-01-01'"), paceWith('built_at is not null')]).toEqual(['run', 'stamp']);
});

test.each([
  ['result', 'select now() as t', []],
  ['default', 'select since', [{ name: 'since', default_value: 'now()' }]],
])("a function's %s is no stamp", (_, sql, given) => {
  const now = model({
    arguments: given,
    unique_id: 'function.shop.t',
    name: 't',
    resource_type: 'function',
    raw_code: sql,
    compiled_code: sql,
    relation_name: 'shop.analytics.t',
  });
  const { project } = sketch({ others: [now] });
  expect(ownPace(project.nodes.find(({ type }) => type === 'function')!)).toBe('run');
});
