import { readFileSync } from 'node:fs';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { replacingMacro } from '../scenarios/batch-oracle.js';
import { playBatchStory } from '../scenarios/batch-story.js';
import { DAY, EVENTS, eventsOf, HOUR, microbatch, projectFiles, setClock } from '../scenarios/batches.js';
import { duckdb, type Postgres, startPostgres } from '../support/databases.js';
import { DbtProject } from '../support/dbt-project.js';
import { DBT_2 } from '../support/engines.js';
import { succeed } from '../support/programs.js';

const today = Math.floor(Date.now() / DAY) * DAY;

let postgres: Postgres;
beforeAll(async () => void (postgres = await startPostgres()));
afterAll(() => postgres.stop());

test('the story of batches, without the plugin', async () => {
  const { target, query } = DBT_2.database();
  await playBatchStory(DBT_2.use(new DbtProject(target)), query);
});

test("the manual's example prints what it shows", async () => {
  const blocks = [...readFileSync('docs/batches.md', 'utf8').matchAll(/^```\w+\n(.*)\n([^]*?)^```/gm)];
  const textOf = (first: string) => blocks.find(([, line]) => line.includes(first))![2];
  const { target, query } = duckdb();
  const project = new DbtProject(target, {
    'models/sources.yml': textOf('models/sources.yml'),
    'models/daily_sales.sql': textOf('models/daily_sales.sql'),
  });
  const sales = (days: string) =>
    `select timestamp '2026-10-31 12:00' + to_days(n) as sold_at, 10 as amount from (${days}) as t(n)`;
  await query(
    'create schema raw; create schema analytics',
    `create table raw.sales as ${sales('select cast(range as integer) from range(1, 31)')}`,
    'create table analytics.daily_sales as select cast(sold_at as date) as day, sum(amount) as total from raw.sales group by 1',
  );
  setClock(project, Date.UTC(2026, 10, 30, 13));
  await query("delete from analytics.daily_sales where day = '2026-11-09'");
  // A table that is there already gets its gaps filled, besides the batches of plain dbt.
  expect((await project.build()).of('daily_sales').batches).toMatchObject({ count: 3, total: 30 });
  await query(`insert into raw.sales ${sales('values (3), (17)')}`);
  const { stdout } = await succeed(project.cli('plan'));
  expect(stdout).toBe(textOf('statewise plan'));
  expect((await project.plan('--out', 'target/plan')).warned('batches-left')).toEqual(['daily_sales']);
  const { dbtCommands } = await project.build();
  expect([dbtCommands, await query('select sum(total) from analytics.daily_sales')]).toEqual([
    ['build'],
    [['320']],
  ]);
});

test('where batches are merged, a late row does not outrank a newer one, and a delete is warned of', async () => {
  const { target, query } = await postgres.database();
  const [events, day] = [eventsOf(query), (n: number) => today + (n - 4) * DAY + HOUR];
  await events.create();
  await events.insert([9, day(0)], [1, day(1), 10], [2, day(2), 20], [3, day(2)], [1, day(3), 30]);
  const project = new DbtProject(target, {
    ...projectFiles(),
    'models/latest.sql': microbatch(
      'day',
      day(0),
      `select id, seen, amount from ${EVENTS}`,
      ", unique_key='id'",
    ),
    'models/total.sql': "select sum(amount) from {{ ref('latest') }}",
  });
  await project.build();
  await events.insert([4, day(1), 100]);
  await project.build();
  expect(await query('select * from analytics.total')).toEqual([['152']]);
  expect((await project.build()).of('latest').reasons).toMatchObject([{ code: 'up-to-date' }]);
  await query('delete from raw.events where id = 3');
  expect((await project.build()).warned('batches-merged')).toEqual(['latest']);
});

test("where a batch's inputs are not known, it is built as by plain dbt, and the reason says why", async () => {
  const { target, query } = duckdb();
  await eventsOf(query).create();
  await query('create table raw.texts as select cast(seen as varchar) as seen from raw.events');
  const models = {
    render: ["select * from {{ source('raw', 'events').render() }}", "without dbt's filter"],
    literal: [`select * from ${EVENTS} where id in (select id from raw.events)`, "without dbt's filter"],
    variable: [
      "{% set e = source('raw', 'events') %} select * from {{ e.schema }}.{{ e.name }}",
      "without dbt's filter",
    ],
    clock: [`select * from ${EVENTS} where seen < now()`, 'reads the clock'],
    own: [
      `select * from ${EVENTS} {% if is_incremental() %} where id not in (select id from {{ this }}) {% endif %}`,
      'own table',
    ],
    whole: ["select now()::timestamp as seen from {{ ref('plain') }}", 'has an event_time'],
    text: ["select * from {{ source('raw', 'texts') }}", 'a date or a timestamp'],
    stamped: [`select id, seen, now() as loaded_at from ${EVENTS}`, ''],
  };
  const project = new DbtProject(target, {
    ...projectFiles([{ name: 'texts', config: { event_time: 'seen' } }]),
    ...Object.fromEntries(
      Object.entries(models).map(([name, [sql]]) => [`models/${name}.sql`, microbatch('day', today, sql)]),
    ),
    'models/plain.sql': 'select 1 as id',
    'models/opted_out.sql': microbatch(
      'day',
      today,
      `select * from ${EVENTS}`,
      ", meta={'statewise': {'batches': 'lookback'}}",
    ),
  });
  const result = await project.build();
  for (const [name, [, why]] of Object.entries(models)) {
    const said = result.of(name).reasons.flatMap(({ code, message }) => (code === 'batches' ? message : []));
    expect([name, said]).toEqual([name, why ? [expect.stringContaining(why)] : []]);
  }
  expect([result.of('stamped').batches?.count, result.of('opted_out').batches]).toEqual([1, undefined]);
  const { findings } = JSON.parse((await project.cli('doctor', '--json')).stdout);
  expect(findings).toContainEqual(
    expect.objectContaining({ kind: 'by-lookback', cause: 'not-set', subjects: [{ name: 'opted_out' }] }),
  );
});

test('a correction is found beside a new column, and a stamp or a failing batch holds nothing up', async () => {
  const { target, query } = await postgres.database();
  const [events, day] = [eventsOf(query), (n: number) => today + (n - 5) * DAY + HOUR];
  await events.create();
  await events.insert(...[0, 1, 2, 3, 4, 5].map((n): [number, number] => [n, day(n)]));
  const project = new DbtProject(target, {
    ...projectFiles(),
    'macros/microbatch.sql': replacingMacro(),
    'models/staged.sql': `{{ config(materialized='view', event_time='seen') }} select *, now() as loaded_at from ${EVENTS}`,
    'models/daily.sql': microbatch(
      'day',
      day(0),
      "select *, cast(note as integer) as number from {{ ref('staged') }}",
    ),
  });
  const starts = async () =>
    (await project.json('build')).of('daily').batches?.ranges.map(({ start }) => Date.parse(start) + HOUR);
  await project.build();
  expect((await project.build()).built).toEqual([]);
  await query(
    'alter table raw.events add column more integer',
    'update raw.events set amount = 5 where id = 1',
  );
  expect(await starts()).toEqual([day(1), day(4)]);

  await query("update raw.events set note = 'x' where id = 1");
  expect(await starts()).toEqual([day(1)]);
  await events.insert([6, day(5), 100]);
  expect([await starts(), await query('select sum(amount) from analytics.daily')]).toEqual([
    [day(1), day(5)],
    [['110']],
  ]);
});

test('where the reader needs a dbt of its own, a model that waits for the next command does not fail the run', async () => {
  const { target, query } = duckdb();
  await eventsOf(query).create();
  const project = new DbtProject(
    { ...target, settings: { TimeZone: 'Asia/Tokyo' } },
    {
      ...projectFiles(),
      'models/parent.sql': `{{ config(event_time='seen') }} select * from ${EVENTS}`,
      'models/child.sql': microbatch('day', today, "select * from {{ ref('parent') }}"),
    },
  );
  expect((await project.build()).of('child')).toMatchObject({ status: 'success', batches: { count: 1 } });
});
