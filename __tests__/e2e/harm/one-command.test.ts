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
    await project.build('--full-refresh', 'changed');
  }
  expect(await database.query('from analytics.history', 'from analytics.named')).toEqual([
    ['1', '2'],
    ['1', '2'],
  ]);
});
