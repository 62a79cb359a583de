// The time zone and the settings of dbt's DuckDB session.
import { beforeAll, describe, expect, test } from '@jest/globals';
import { type Database, duckdb } from '../support/databases.js';
import { DbtProject } from '../support/dbt-project.js';

const FILES = {
  // Tables are scanned in UTC, and that must not last until the view is scanned.
  'models/sources.yml': 'sources: [{name: raw, tables: [{name: amounts}, {name: days}]}]',
  'models/first_amount.sql': "select amount from {{ source('raw', 'amounts') }} order by amount limit 1",
  'models/daily.sql': "select day from {{ source('raw', 'days') }}",
};

describe.each([
  { from: 'the variable TZ', env: { TZ: 'Asia/Tokyo' }, settings: undefined },
  {
    from: "the profile's settings",
    env: { TZ: 'UTC' },
    settings: { TimeZone: 'Asia/Tokyo', default_order: 'asc' },
  },
])('with the time zone from $from', ({ env, settings }) => {
  let database: Database;
  let project: DbtProject;
  const rowsOf = async (model: string) => (await database.query(`from analytics.${model}`))[0];

  beforeAll(async () => {
    database = duckdb();
    await database.query(
      'create schema raw',
      'create table raw.amounts as from (values (1), (2)) as t(amount)',
      "create table raw.events as select timestamptz '2024-01-01 14:00:00+00' as happened",
      'create view raw.days as select happened::date as day from raw.events',
    );
    project = new DbtProject({ ...database.target, settings }, FILES);
    project.env = env;
    await project.build();
  });

  test('a run without a change is idle', async () => {
    const { built, dbtCommands } = await project.build();
    expect(built).toEqual([]);
    // Only a profile with settings is read over dbt's connection.
    expect([...new Set(dbtCommands)]).toEqual(settings ? ['run-operation'] : []);
  });

  test('a source view by the local day changes when a row moves past midnight there, and not in UTC', async () => {
    expect(await rowsOf('daily')).toEqual(['2024-01-01']);
    await database.query("update raw.events set happened = '2024-01-01 16:00:00+00'");
    const result = await project.build();
    expect([result.built, result.codes('daily')]).toEqual([['daily'], ['new-data']]);
    expect(await rowsOf('daily')).toEqual(['2024-01-02']);
  });

  if (!settings) return;

  test('a change of another setting rebuilds every model', async () => {
    project.edit('profiles.yml', 'default_order: asc', 'default_order: desc');
    const result = await project.build();
    expect(result.built).toEqual(['daily', 'first_amount']);
    expect(result.built.map((name) => result.codes(name))).toEqual([
      expect.arrayContaining(['config-changed']),
      expect.arrayContaining(['config-changed']),
    ]);
    expect(await rowsOf('first_amount')).toEqual(['2']);
  });
});
