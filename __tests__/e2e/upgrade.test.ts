import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { duckdb, type Postgres, startPostgres } from '../support/databases.js';
import { DbtProject, RAW_DATA, Result } from '../support/dbt-project.js';
import { run, succeed } from '../support/programs.js';
import { cliOfRelease1 } from '../support/release-1.js';

let release: string;
let postgres: Postgres;

beforeAll(async () => {
  release = await cliOfRelease1();
  postgres = await startPostgres();
});
afterAll(() => postgres.stop());

async function buildWithRelease1(project: DbtProject) {
  const options = { cwd: project.dir, env: project.environment() };
  return new Result(await succeed(run(process.execPath, [release, 'build', '--json'], options)), []);
}

const VIEW = "{{ config(materialized='view') }}";
const source = (name: string) => `{{ source('raw', '${name}') }}`;

/** One of each thing whose hash is stored. */
const FILES = {
  'models/sources.yml': `
sources:
  - name: raw
    tables:
      - {name: orders}
      - {name: customers, config: {loaded_at_field: id}}
      - {name: refused, config: {meta: {statewise: {reuse: false}}}}
models:
  - name: totals
    columns: [{name: amount, data_tests: [not_null]}]
unit_tests:
  - {name: adds_up, model: totals, given: [{input: ref('inlined'), format: sql, rows: select 1 as amount}], expect: {rows: [{amount: 1}]}}`,
  'seeds/rates.csv': 'country,rate\nNL,1\nJP,2\n',
  'macros/cents.sql': "{% macro cents(column) %}{{ column }} * {{ var('factor', 100) }}{% endmacro %}",
  'models/staged.sql': `${VIEW} select * from ${source('orders')}`,
  'models/staged_customers.sql': `${VIEW} select id, country from ${source('customers')}`,
  'models/unwatched.sql': `${VIEW} select id from ${source('refused')}`,
  'models/inlined.sql':
    "{{ config(materialized='ephemeral') }} select id, {{ cents('amount') }} as amount from {{ ref('staged') }}",
  'models/totals.sql': "SELECT SUM(amount) AS amount FROM {{ ref('inlined') }}",
  'models/rated.sql':
    "select id, rate from {{ ref('staged_customers') }} join {{ ref('rates') }} using (country)",
  'models/named.sql': 'select count(*) as n from raw.orders',
  'models/dated.sql':
    "select current_date as day, '{{ run_started_at }}' as at, '{{ invocation_id }}' as run",
  'models/hooked.sql': `{{ config(post_hook="delete from {{ this }} where id in (select id from raw.customers where country = 'XX')") }} select id from ${source('orders')}`,
  'models/ledger.sql': `{{ config(materialized='incremental') }} select id from {{ ref('staged') }}
    {% if is_incremental() %} WHERE id > (SELECT MAX(id) FROM {{ this }}) {% endif %}`,
  'snapshots/history.sql': `{% snapshot history %}{{ config(unique_key='id', strategy='check', check_cols='all') }}
    select * from ${source('customers')} {% endsnapshot %}`,
};

test.each(['DuckDB', 'PostgreSQL'])(
  'after release 1 has built on %s, nothing is rebuilt, and a load is still noticed',
  async (name) => {
    const database = name === 'DuckDB' ? duckdb() : await postgres.database();
    await database.query(...RAW_DATA, 'create table raw.refused (id integer)');
    const project = new DbtProject(database.target, FILES);
    const first = await buildWithRelease1(project);
    expect([first.built.length, project.state().format]).toEqual([11, 1]);

    const upgraded = await project.build();
    expect([upgraded.built, upgraded.tested, upgraded.plan.warnings]).toEqual([[], [], []]);

    await database.query("insert into raw.customers values (3, 'NL')");
    expect((await project.build()).built).toEqual(['history', 'hooked', 'rated']);
    expect(project.state().format).toBe(2);
    expect((await project.build()).built).toEqual([]);

    // The upgrade gave the columns their versions, with no build.
    project.edit('models/staged_customers.sql', 'id, country', 'id, country, 1 as extra');
    expect((await project.build()).built).toEqual(['staged_customers']);
  },
);

test('the upgrade rebuilds, once, a model whose hook hides a read and one that may not have caught up', async () => {
  const database = await postgres.database();
  await database.query(...RAW_DATA);
  const project = new DbtProject(database.target, {
    'models/sources.yml': 'sources: [{name: raw, tables: [{name: orders}]}]',
    'models/plain.sql': `select id from ${source('orders')}`,
    // The hook computes the name of the table that it reads.
    'models/hooked.sql': `{{ config(post_hook="delete from {{ this }} where id not in (select id from raw.{{ this.name | replace('hooked', 'orders') }})") }} select id from ${source('orders')}`,
    'models/batched.sql': `{{ config(materialized='incremental') }} select id from ${source('orders')}
      {% if is_incremental() %} where id > (select max(id) from {{ this }}) {% endif %} order by id limit 10`,
  });
  expect((await buildWithRelease1(project)).built).toEqual(['batched', 'hooked', 'plain']);
  expect((await project.build()).built).toEqual(['batched', 'hooked']);
  expect((await project.build()).built).toEqual([]);
});
