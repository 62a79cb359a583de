import { expect, test } from '@jest/globals';
import { stringify } from 'yaml';
import { duckdb } from '../../support/databases.js';
import { DbtProject } from '../../support/dbt-project.js';

test('a hook that clears a landing table runs once, after every model has read that table', async () => {
  const database = duckdb();
  await database.query('create schema raw', 'create table raw.landing (id int)');
  const history = (filter: string) => `{{ config(materialized='incremental') }} -- {{ ref('rates') }}
    select id from {{ source('raw', 'landing') }}, {{ source('own', 'rates') }} ${filter}`;
  const project = new DbtProject(database.target, {
    'dbt_project.yml': stringify({
      name: 'shop',
      profile: 'shop',
      'on-run-end': ['delete from raw.landing'],
    }),
    'models/sources.yml': stringify({
      sources: [
        { name: 'raw', tables: [{ name: 'landing' }] },
        { name: 'own', schema: 'analytics', tables: [{ name: 'rates' }] },
      ],
    }),
    'seeds/rates.csv': 'rate\n1\n',
    'models/history.sql': history(''),
    'models/named.sql':
      "{{ config(materialized='incremental') }} -- {{ ref('history') }}\nselect id from raw.landing, analytics.rates",
  });
  for (const id of [1, 2]) {
    await database.query(`insert into raw.landing values (${id})`);
    project.write({ 'seeds/rates.csv': `rate\n${id}\n`, 'models/history.sql': history(`where id > -${id}`) });
    const { plan } = await project.build('--full-refresh', 'changed');
    expect(JSON.stringify(plan.warnings).includes('would need a second dbt command')).toBe(id === 2);
  }
  expect(await database.query('from analytics.history', 'from analytics.named')).toEqual([
    ['1', '2'],
    ['1', '2'],
  ]);
});

test("a model whose latest rows a hook deletes is built whenever dbt runs, and a plan advances no macro's sequence", async () => {
  const database = duckdb();
  await database.query('create schema raw', 'create table raw.orders as from range(1, 5) as t(id)');
  await database.query('create schema analytics', 'create table analytics.orders as from raw.orders');
  await database.query('create sequence raw.ids', "create macro raw.next_id() as nextval('raw.ids')");
  const project = new DbtProject(database.target, {
    'dbt_project.yml': stringify({
      name: 'shop',
      profile: 'shop',
      'on-run-start': ['delete from analytics.orders where id > 2'],
    }),
    'models/orders.sql': `{{ config(materialized='incremental') }} select id from raw.orders
      {% if is_incremental() %} where id > (select max(id) from {{ this }}) {% endif %}`,
  });
  await project.build();
  project.write({ 'models/other.sql': 'select 1 as id' });
  await project.build();
  project.write({ 'models/other.sql': "{% do run_query('select raw.next_id()') %} select 1 as id" });
  await project.plan();
  expect(await database.query('from analytics.orders', 'select raw.next_id()')).toEqual([
    ['1', '2', '3', '4'],
    ['1'],
  ]);
});
