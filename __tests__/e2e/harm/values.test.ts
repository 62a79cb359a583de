/** Each incremental model here collects days that its inputs no longer show, so a full refresh destroys them. */
import { beforeAll, expect, test } from '@jest/globals';
import { duckdb } from '../../support/databases.js';
import { DbtProject } from '../../support/dbt-project.js';
import { Repository } from '../../support/repository.js';

const view = (sql: string) => `{{ config(materialized='view') }} ${sql}`;
const collects = (from: string, config = '') =>
  `{{ config(materialized='incremental', unique_key='day'${config}) }} select day from ${from}`;
const EVENTS = "{{ source('raw', 'events') }}";

const FILES = {
  'dbt_project.yml': '{name: shop, profile: shop, vars: {least: 0}}',
  'models/sources.yml': 'sources: [{name: raw, tables: [{name: events}]}]',
  'models/daily.yml': `sources: [{name: daily, schema: raw, tables: [{name: events, identifier: "day_{{ var('day') }}"}]}]`,
  'macros/today.sql': "{% macro today() %}{{ env_var('DAY') }}{% endmacro %}",
  'models/by_var.sql': view(`select day from ${EVENTS} where day = {{ var('day') }}`),
  'models/by_env.sql': view(`select day from ${EVENTS} where day = {{ today() }}`),
  'models/by_answer.sql': view(
    `select day from ${EVENTS} where day = {{ run_query('select day from raw.today')[0][0] if execute else 0 }}`,
  ),
  'models/passing.sql': view("select day, 1 as unused from {{ ref('by_var') }}"),
  'models/of_var.sql': collects("{{ ref('by_var') }}"),
  'models/of_env.sql': collects("{{ ref('by_env') }}"),
  'models/of_answer.sql': collects("{{ ref('by_answer') }}"),
  'models/of_passing.sql': collects("{{ ref('passing') }}"),
  'models/of_source.sql': collects("{{ source('daily', 'events') }}"),
  'models/of_own.sql': collects(
    `${EVENTS} where day = {{ var('day') }} and day > {{ var('least') }}`,
    ", incremental_predicates=['day <= ' ~ var('day')]",
  ),
};
const COLLECTORS = ['of_answer', 'of_env', 'of_own', 'of_passing', 'of_source', 'of_var'];

const database = duckdb();
const project = new DbtProject(database.target, FILES);
const options = (day: number) => ['--vars', `day: ${day}`, '--full-refresh', 'changed'];
const days = async () =>
  Object.fromEntries(
    (await database.query(...COLLECTORS.map((name) => `from analytics.${name}`))).map((rows, at) => [
      COLLECTORS[at],
      rows.join(''),
    ]),
  );
const allWith = (text: string) => Object.fromEntries(COLLECTORS.map((name) => [name, text]));

async function build(day: number) {
  project.env.DAY = String(day);
  await database.query(`create or replace table raw.today as select ${day} as day`);
  const result = await project.build(...options(day));
  const refreshed = result.plan.decisions.filter(({ fullRefresh }) => fullRefresh).map(({ name }) => name);
  return { refreshed, warned: result.warned('old-rows'), log: result.ran.stderr };
}

beforeAll(async () => {
  await database.query(
    'create schema raw',
    'create table raw.events as select range as day from range(1, 5)',
    ...[1, 2, 3, 4].map((day) => `create table raw.day_${day} as select ${day} as day`),
  );
  await build(1);
});

test("a new var, variable, query's answer, source name or config value refreshes nothing, and warns of nothing", async () => {
  expect(await build(2)).toMatchObject({ refreshed: [], warned: [] });
  expect(await days()).toEqual(allWith('12'));
});

test('nor does one that follows an edit without effect', async () => {
  project.edit('models/by_var.sql', "{{ var('day') }}", "{% set day = var('day') %}{{ day }}");
  await build(2);
  expect(await build(3)).toMatchObject({ refreshed: [], warned: [] });
  expect(await days()).toEqual(allWith('123'));
});

test('an edit that comes together with a new value only warns, also on later runs', async () => {
  project.edit('models/passing.sql', '1 as unused', '2 as unused');
  project.edit('macros/today.sql', "env_var('DAY')", "env_var('DAY') | int");
  for (let run = 0; run < 2; run++)
    expect(await build(4)).toMatchObject({ refreshed: [], warned: ['of_env', 'of_passing'] });
  expect(await days()).toEqual(allWith('1234'));
});

test('an edit alone refreshes, and the comment, the summary and the plan name each refresh under a heading', async () => {
  await (await Repository.around(project.dir)).commit();
  project.edit('models/by_env.sql', 'select day', 'select day + 1 as day');
  project.edit('dbt_project.yml', 'least: 0', 'least: 1');
  const heading = /^#+ Full refresh\n\n.* lost\.\n\n- `of_env`\n- `of_own`$/m;
  for (const more of [['--base-ref', 'main'], []])
    expect((await project.cli('plan', ...options(4), '--format', 'markdown', ...more)).stdout).toMatch(
      heading,
    );
  expect(await build(4)).toMatchObject({
    refreshed: ['of_env', 'of_own'],
    log: expect.stringMatching(/^Full refresh\n.* lost\.\n +of_env, of_own$/m),
  });
  expect(await days()).toEqual({ ...allWith('1234'), of_env: '5', of_own: '4' });
});
