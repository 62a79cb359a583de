/** Cases whose right result takes a selection, a failure or a command of its own, so that no entry of the catalogue can hold them. */
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { stringify } from 'yaml';
import { duckdb, type Postgres, startPostgres } from '../support/databases.js';
import { DbtProject } from '../support/dbt-project.js';
import { succeed } from '../support/programs.js';

let postgres: Postgres;
beforeAll(async () => void (postgres = await startPostgres()));
afterAll(() => postgres.stop());

const VIEW = "{{ config(materialized='view') }}";
const sources = (...names: string[]) =>
  `sources: [{name: raw, tables: [${names.map((name) => `{name: ${name}}`)}]}]`;

test("the run's hooks run when only something that they read has changed, and fail each run as in plain dbt", async () => {
  const database = duckdb();
  await database.query(
    'create schema raw',
    ...['loads', 'orders'].map((name) => `create table raw.${name} as select 'ok' as status`),
  );
  const project = new DbtProject(database.target, {
    'models/sources.yml': sources('orders'),
    'models/orders.sql': `${VIEW} select * from {{ source('raw', 'orders') }}`,
    'status.csv': 'status\nok\n',
    'macros/check.sql': `{% macro check(from) %}{% if execute and run_query('select status from ' ~ from)[0][0] != 'ok' %}
      {{ exceptions.raise_compiler_error(from ~ ' has failed') }}{% endif %}{% endmacro %}`,
  });
  const hooks = {
    'on-run-start': ["{{ check('raw.loads') }}", `{{ check("'status.csv'") }}`],
    'on-run-end': ["{{ check('analytics.orders') }}"],
  };
  project.write({ 'dbt_project.yml': project.read('dbt_project.yml') + stringify(hooks) });
  await project.settle();
  expect((await project.build()).dbtCommands).toEqual([]);
  const failure = async () => {
    const { code, output } = await project.cli('build');
    return code === 0 ? 'none' : /(\S+) has failed/.exec(output)?.[1];
  };
  await database.query("update raw.loads set status = 'failed'");
  expect(await failure()).toBe('raw.loads');
  await database.query("update raw.loads set status = 'ok'");
  project.write({ 'status.csv': 'status\nfailed\n' });
  expect(await failure()).toBe("'status.csv'");
  project.write({ 'status.csv': 'status\nok\n' });
  await database.query("update raw.orders set status = 'failed'");
  expect([await failure(), await failure()]).toEqual(['analytics.orders', 'analytics.orders']);
  await database.query("update raw.orders set status = 'ok'");
  expect([await failure(), (await project.build()).dbtCommands]).toEqual(['none', []]);
});

test("the run's hooks run again until they change nothing, and when what they made or look for is gone", async () => {
  const database = duckdb();
  await database.query('create schema raw', 'create table raw.marker (id integer)');
  const project = new DbtProject(database.target, {
    'models/kept.sql': `{{ config(materialized='incremental') }} select 4 as n from {{ ref('shown') }}
      {% if is_incremental() %} where false {% endif %}`,
    'models/shown.sql': `${VIEW} select raw.one() as n`,
  });
  const settings = project.read('dbt_project.yml');
  const setHooks = (start: string[], end: string[] = []) =>
    project.write({ 'dbt_project.yml': settings + stringify({ 'on-run-start': start, 'on-run-end': end }) });
  setHooks(['create or replace macro raw.one() as 1'], ['update analytics.kept set n = n - 1 where n > 0']);
  for (let run = 0; run < 5; run++) await project.build();
  expect([await database.query('from analytics.kept'), (await project.build()).dbtCommands]).toEqual([
    [['0']],
    [],
  ]);
  await database.query('drop macro raw.one');
  await project.build();
  expect(await database.query('from analytics.shown')).toEqual([['1']]);

  setHooks(["create type mood as enum ('calm')"]);
  expect([(await project.cli('build')).code, (await project.cli('build')).code]).toEqual([0, 1]);

  setHooks([
    "{% if execute and not adapter.get_relation(target.database, 'raw', 'marker') %}{{ 1 / 0 }}{% endif %}",
  ]);
  await project.build();
  await database.query('drop table raw.marker');
  expect((await project.cli('build')).code).not.toBe(0);
});

test('in a DuckDB in memory, external models rest, and are built together with the parents that they need', async () => {
  const external = (settings: string) => `{{ config(materialized='external', ${settings}) }}`;
  const project = new DbtProject(
    { type: 'duckdb', path: ':memory:' },
    {
      'rates.csv': 'rate\n1\n',
      'models/base.sql': `${external("format='csv'")} select 2 as n`,
      'models/priced.sql': `${external("location='priced.csv'")} select n * rate as price from {{ ref('base') }}, 'rates.csv'`,
      'models/parts.sql': `${external("options={'partition_by': 'n', 'overwrite': 'true'}")} select 1 as n, 2 as m`,
    },
  );
  project.write({
    'dbt_project.yml': `${project.read('dbt_project.yml')}on-run-start: "{{ register_upstream_external_models() }}"\n`,
  });
  await project.build();
  expect((await project.build()).dbtCommands).toEqual([]);
  project.write({ 'rates.csv': 'rate\n5\n' });
  expect([(await project.build()).built, project.read('priced.csv')]).toEqual([
    ['base', 'priced'],
    'price\n10\n',
  ]);
  project.write({ 'base.csv': null });
  expect((await project.plan()).codes('base')).toEqual(['missing']);
});

test('on PostgreSQL, code and names outside the rows are followed, and so is a write that no counter shows', async () => {
  const database = await postgres.database();
  const allows = (least: number) =>
    `create or replace function public.is_valid(n integer) returns boolean immutable return n >= ${least}`;
  await database.query(
    allows(0),
    'create domain public.small as integer',
    `alter database ${database.target.dbname} set track_counts = off`,
  );
  const project = new DbtProject(database.target, {
    'models/checked.sql': 'select 1 as n',
    'models/checked.yml': `models:
      - name: checked
        config: {contract: {enforced: true}}
        columns: [{name: n, data_type: integer, constraints: [{type: check, expression: public.is_valid(n)}]}]`,
    'models/typed.sql': 'select 1 as n',
    'models/typed.yml':
      'models: [{name: typed, config: {contract: {enforced: true}}, columns: [{name: n, data_type: public.small}]}]',
    'models/whole.sql': 'select 1 as n',
    'models/whole.yml': `models:
      - name: whole
        config: {contract: {enforced: true}}
        constraints: [{type: check, expression: public.is_valid(n + 1)}]
        columns: [{name: n, data_type: integer}]`,
    'models/parent.sql': 'select 1 as id, 2 as amount',
    'models/child.sql':
      "with some_columns as (select id, amount from {{ ref('parent') }}) select id from some_columns",
    'models/uncounted.sql': 'select 1 as n',
    'tests/rejected.sql':
      "{{ config(severity='warn', store_failures=true, schema='failures') }} select 1 as n",
    'models/sources.yml':
      'sources: [{name: failures, schema: analytics_failures, tables: [{name: rejected}]}]',
  });
  await project.build();
  project.write({
    'models/review.sql': "select * from {{ source('failures', 'rejected') }}",
    'models/by_name.sql': 'select * from analytics_failures.rejected',
    'models/counted.sql':
      "select {{ run_query('select max(n) from ' ~ source('failures', 'rejected'))[0][0] if execute else source('failures', 'rejected') and 0 }} as n",
  });
  expect((await project.build()).built).toEqual(['by_name', 'counted', 'review']);

  await database.query(
    allows(5),
    'alter domain public.small add check (value > 5) not valid',
    'update analytics.uncounted set n = 9',
  );
  project.edit('models/parent.sql', 'amount', '"Amount"');
  project.edit('tests/rejected.sql', '1 as n', '2 as n');
  const result = await project.json('build');
  for (const name of ['checked', 'whole', 'typed', 'child'])
    expect([name, result.of(name).status]).toEqual([name, 'error']);
  const tables = ['uncounted', 'review', 'by_name', 'counted'].map((name) => `table analytics.${name}`);
  expect((await database.query(...tables)).flat()).toEqual(['1', '2', '2', '2']);
});

// Plain dbt fails on these views in that run, since its cache still has them, and builds them in the next.
test('on PostgreSQL, views are built again that the widening of a column drops, although they do not use it', async () => {
  const database = await postgres.database();
  const project = new DbtProject(database.target, {
    'models/names.sql':
      "{{ config(materialized='incremental', unique_key='id') }} select 1 as id, 'a'::varchar(2) as name",
    'models/ids.sql': `${VIEW} with names as (select * from {{ ref('names') }}) select id from names`,
    'models/again.sql': `${VIEW} select * from {{ ref('ids') }}`,
  });
  await project.build();
  project.edit('models/names.sql', 'varchar(2)', 'varchar(9)');
  expect((await project.build()).of('again').reasons).toMatchObject([{ code: 'missing' }]);
  expect(await database.query('table analytics.again')).toEqual([['1']]);
});

test('on DuckDB, views follow a full refresh and a lost source, and tables the time zone of the machine', async () => {
  const database = duckdb();
  await database.query(
    'create schema raw',
    'create table raw.events as select 1 as id',
    'create table raw.other as select 1 as id',
    'create table raw.kinds as select 1 as id',
  );
  const project = new DbtProject(database.target, {
    'models/sources.yml': sources('events', 'other', 'kinds'),
    'models/history.sql':
      "{{ config(materialized='incremental', unique_key='id') }} select id from {{ source('raw', 'events') }}",
    'models/listed.sql': `${VIEW} select {{ adapter.get_columns_in_relation(ref('history')) | map(attribute='name') | join(', ') }} from {{ ref('history') }}`,
    'models/shown.sql': `${VIEW} select id from {{ source('raw', 'other') }}`,
    'models/starred.sql': `${VIEW} select * from {{ ref('history') }}`,
    'models/relisted.sql': `${VIEW} select {{ adapter.get_columns_in_relation(ref('starred')) | map(attribute='name') | join(', ') }} from {{ ref('starred') }}`,
    'models/of_file.sql': `${VIEW} select * from 'rates.csv'`,
    'rates.csv': 'rate\n1\n',
    'models/wide.sql':
      "pivot (select 'a' || id as k, 1 as v from {{ source('raw', 'kinds') }}) on k using sum(v)",
    'models/of_pivot.sql': `${VIEW} select a1 from {{ ref('wide') }}`,
    // dbt adds to these options while it builds.
    'models/exported.sql':
      "{{ config(materialized='external', location='exported.csv', options={'delimiter': '|'}) }} select 1 as id",
    'models/day.sql': "select timestamptz '2020-01-01 23:00:00+00'::date as day",
  });
  await project.build();
  project.edit('models/history.sql', 'select id', 'select id, 7 as n');
  expect((await project.build()).codes('exported')).toEqual(['up-to-date']);
  await project.build('--select', 'history', '--full-refresh');
  await project.build();
  expect(
    (
      await database.query(...['listed', 'starred', 'relisted'].map((name) => `from analytics.${name}`))
    ).flat(),
  ).toEqual(['1|7', '1|7', '1|7']);

  await database.query('alter table raw.other rename to gone', 'update raw.kinds set id = 2');
  project.write({ 'rates.csv': null });
  const broken = await project.json('build', '--select', 'shown of_file wide+');
  expect(['shown', 'of_file', 'of_pivot'].map((name) => broken.of(name).status)).toEqual([
    'error',
    'error',
    'error',
  ]);
  project.env = { TZ: 'Asia/Tokyo' };
  expect((await project.plan()).codes('day')).toEqual(['config-changed']);
});

test('on DuckDB, what has no cause to be built comes to rest, also after a run of plain dbt that was only recorded', async () => {
  const database = duckdb();
  const project = new DbtProject(database.target, {
    'models/base.sql': 'select 1 as id',
    'models/history.sql': `{{ config(materialized='incremental') }} select id from {{ ref('base') }}
      {% if is_incremental() %} where id > (select max(id) from {{ this }}) {% endif %}`,
    'models/exported.sql':
      "{{ config(materialized='external', location='exported.csv', options={'delimiter': '|'}) }} select * from {{ ref('base') }}",
    'models/globbed.sql': "select * from read_parquet('parts/*.parquet')",
    'models/sources.yml': sources('events'),
    'models/events.sql': "select * from {{ source('raw', 'events') }}",
    'parts/.keep': '',
  });
  project.write({
    'dbt_project.yml': `${project.read('dbt_project.yml')}on-run-start: "{{ register_upstream_external_models() }}"\n`,
  });
  await database.query(
    'create schema raw',
    'create table raw.events as select 1 as id',
    `copy raw.events to '${project.path('parts/1.parquet')}'`,
  );
  await succeed(project.plainDbt('build'));
  await project.json('record');
  const second = await project.build();
  // Nobody read the sources before plain dbt did.
  expect([second.built, second.plan.warnings]).toEqual([['events', 'globbed', 'history'], []]);
  expect(second.codes('history')).toEqual(['new-data']);
  const third = await project.build();
  expect([third.built, third.plan.warnings]).toEqual([[], []]);
});

test('on DuckDB, a source that a plugin loads is read anew, and a unit test follows a function of on-run-start', async () => {
  const database = duckdb();
  const project = new DbtProject(
    { ...database.target, module_paths: ['plugins'], plugins: [{ module: 'from_file' }] },
    {
      'plugins/from_file.py': [
        'from dbt.adapters.duckdb.plugins import BasePlugin',
        'class Plugin(BasePlugin):',
        '    def configure_connection(self, connection):',
        '        self.connection = connection',
        '    def load(self, source_config):',
        "        return self.connection.read_csv('rates.csv')",
      ].join('\n'),
      'rates.csv': 'rate\n1\n',
      'models/sources.yml':
        'sources: [{name: main, tables: [{name: loaded, meta: {plugin: from_file}}, {name: configured, config: {meta: {plugin: from_file}}}]}]',
      'models/rates.sql': "select * from {{ source('main', 'loaded') }}",
      'models/shown.sql': `${VIEW} select * from {{ source('main', 'configured') }}`,
      'models/below.sql': "select * from {{ ref('shown') }}",
      'models/base.sql': 'select 1 as n',
      'models/doubled.sql': "select main.twice(n) as n from {{ ref('base') }}",
      'models/doubled.yml': `unit_tests:
      - {name: doubles, model: doubled, given: [{input: ref('base'), rows: [{n: 2}]}], expect: {rows: [{n: 4}]}}`,
    },
  );
  project.write({
    'dbt_project.yml': `${project.read('dbt_project.yml')}on-run-start: create or replace macro main.twice(n) as n * 2\n`,
  });
  await project.build();
  project.write({ 'rates.csv': 'rate\n1\n2\n' });
  project.edit('dbt_project.yml', 'n * 2', 'n * 3');
  expect((await project.json('build')).of('doubles').status).toBe('fail');
  for (const name of ['rates', 'shown', 'below'])
    expect(await database.query(`from analytics.${name}`)).toEqual([['1', '2']]);
});
