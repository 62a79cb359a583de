/** Templates that write while they are rendered. Only a build may let them. */
import { expect, test } from '@jest/globals';
import { startPostgres } from '../../support/databases.js';
import { DbtProject } from '../../support/dbt-project.js';
import { DBT_1, DBT_2, engine as engineOf, WITHOUT_PLUGIN } from '../../support/engines.js';
import { succeed } from '../../support/programs.js';
import { Repository } from '../../support/repository.js';

const reloads = (write: string) => `{{ config(materialized='incremental') }}
{% if is_incremental() %}${write}{% endif %}
select id from {{ source('raw', 'events') }}`;

const WRITERS = {
  by_query: reloads("{% do run_query('delete from ' ~ this) %}"),
  by_block: reloads("{% call statement('purge') %}delete from {{ this }}{% endcall %}"),
  by_adapter: reloads('{% do adapter.truncate_relation(this) %}'),
  by_package: reloads('{{ tools.purge(this) }}'),
  by_var: reloads("{% do run_query(var('purge') ~ this) %}"),
  by_ephemeral: "select * from {{ ref('noting') }}",
};

const FILES = {
  ...Object.fromEntries(Object.entries(WRITERS).map(([name, sql]) => [`models/${name}.sql`, sql])),
  'dbt_project.yml':
    "{name: shop, profile: shop, vars: {purge: 'delete from '}, models: {+materialized: table}}",
  'packages.yml': 'packages: [{local: tools}]',
  'tools/dbt_project.yml': 'name: tools',
  'tools/macros/purge.sql':
    "{% macro purge(table) %}{% do run_query('delete from ' ~ table) %}{% endmacro %}",
  'models/sources.yml': 'sources: [{name: raw, tables: [{name: events}]}]',
  'models/noting.sql': `{{ config(materialized='ephemeral') }}
{% if execute %}{% do run_query('insert into raw.noted values (1)') %}{% endif %} select 1 as id`,
  'models/reader.sql':
    "select {{ run_query('select max(id) from raw.events')[0][0] if execute else 0 }} as id",
};
const RAW = [
  'create schema raw',
  'create table raw.events as select 1 as id',
  'create table raw.noted (id int)',
];

test.each([
  { name: 'dbt 1', engine: DBT_1, env: {} },
  { name: 'a dbt 1 that cannot load the plugin', engine: DBT_1, env: WITHOUT_PLUGIN },
  { name: 'dbt 2', engine: DBT_2, env: {} },
])('on $name, no plan writes, and each such model is built on every run', async ({ engine, env }) => {
  const database = engine.database();
  await database.query(...RAW);
  const project = engine.use(new DbtProject(database.target, FILES));
  Object.assign(project.env, env);
  await succeed(project.plainDbt('deps'));
  await (await Repository.around(project.dir)).commit();
  const tables = [...Object.keys(WRITERS).map((name) => `from analytics.${name}`), 'from raw.noted'];
  await project.build();
  const second = await project.build();
  expect([second.built, second.of('by_query').reasons.at(-1)?.message]).toEqual([
    Object.keys(WRITERS).sort(),
    expect.stringContaining('its template may write'),
  ]);
  const rows = await database.query(...tables);
  expect(rows.slice(0, -1)).toEqual(Object.keys(WRITERS).map(() => ['1']));

  for (const name of ['by_query', 'by_package'])
    project.edit(`models/${name}.sql`, 'select id', 'select id + 1 as id');
  for (const args of [
    ['plan'],
    ['check'],
    ['explain', 'by_var'],
    ['doctor'],
    ['plan', '--base-ref', 'main'],
  ]) {
    await succeed(project.cli(...args));
    expect([args, await database.query(...tables)]).toEqual([args, rows]);
  }
});

test('the oldest dbt has the guard too', async () => {
  const oldest = engineOf('dbt-oldest');
  const database = oldest.database();
  await database.query(...RAW, "create table raw.jobs as select 'insert into raw.noted values (1)' as job");
  const stored =
    "{% if execute %}{% do run_query(run_query('select job from raw.jobs')[0][0]) %}{% endif %} select 1";
  const project = oldest.use(
    new DbtProject(database.target, {
      'models/stored.sql': stored,
      'models/reader.sql': FILES['models/reader.sql'],
    }),
  );
  const plan = await project.plan();
  expect([plan.codes('stored'), plan.codes('reader')]).toEqual([['never-built', 'unknown'], ['never-built']]);
  expect(await database.query('from raw.noted')).toEqual([[]]);
});

test('on PostgreSQL, nor does a function that a query calls', async () => {
  const postgres = await startPostgres();
  try {
    const database = await postgres.database();
    await database.query(
      ...RAW,
      'create function raw.note() returns void language sql as $$ insert into raw.noted values (1) $$',
    );
    const asking = (sql: string) => `{% if execute %}{% do run_query('${sql}') %}{% endif %} select 1 as id`;
    const project = new DbtProject(database.target, {
      'models/noting.sql': asking('select raw.note(); commit'),
      'models/later.sql': asking('commit; select raw.note()'),
      'models/loaded.sql': "select * from {{ source('raw', 'events') }}",
      'models/sources.yml':
        "sources: [{name: raw, tables: [{name: events, config: {loaded_at_query: 'select now() from raw.note()'}}]}]",
    });
    const plan = await project.plan('--reader', 'dbt');
    for (const name of ['noting', 'later']) expect(plan.codes(name)).toContain('unknown');
    expect(await database.query('select * from raw.noted')).toEqual([[]]);
  } finally {
    await postgres.stop();
  }
});
