import { afterAll, beforeAll, describe, expect, test } from '@jest/globals';
import { type Database, duckdb, type Postgres, startPostgres } from '../support/databases.js';
import { DbtProject, RAW_DATA } from '../support/dbt-project.js';
import { succeed } from '../support/programs.js';
import { variants } from '../support/variants.js';

/** `changes: loaded-at` hides an update of `raw.customers`, which stands for any input that Statewise misses. */
const FILES = {
  'models/sources.yml': `
sources:
  - name: raw
    tables: [{name: orders}, {name: customers, config: {loaded_at_field: id, meta: {statewise: {changes: loaded-at}}}}]`,
  'models/countries.sql': "select id, country from {{ source('raw', 'customers') }}",
  'models/shown.sql': "{{ config(materialized='view') }} select * from {{ ref('countries') }}",
  'models/report.sql': "select country, count(*) as n from {{ ref('shown') }} group by 1",
  'models/stamped.sql': `select id, current_timestamp as _loaded_at, '{{ invocation_id }}' as run_id from {{ source('raw', 'orders') }}`,
  'models/restamped.sql': "select id, run_id, _loaded_at as staged_at from {{ ref('stamped') }}",
  'models/summary.sql':
    "select count(*) as n from {{ ref('report') }} cross join {{ source('raw', 'orders') }}",
  'tests/known_country.sql':
    "{{ config(severity='warn') }} select * from {{ source('raw', 'customers') }} where country = 'XX'",
};

let postgres: Postgres;
beforeAll(async () => void (postgres = await startPostgres()));
afterAll(() => postgres.stop());

describe.each(variants(['DuckDB', 'PostgreSQL']))('the audit on %s', (name) => {
  let database: Database;
  let project: DbtProject;
  beforeAll(async () => {
    database = name === 'DuckDB' ? duckdb() : await postgres.database();
    await database.query(...RAW_DATA);
    project = new DbtProject(database.target, FILES);
    await project.build();
  });

  test('a share of it starts no run, and all of it finds nothing wrong in columns that hold the time or id of the build', async () => {
    expect((await project.build('--audit', '50%')).dbtCommands).toEqual([]);
    const audited = await project.build('--audit', '100%');
    expect([audited.plan.warnings, audited.dbtCommands]).toEqual([[], ['build']]);
    expect(audited.plan.audit).toEqual({ checked: 6, wrong: 0, total: { checked: 6, wrong: 0 } });
    expect((await project.plan()).built).toEqual([]);
  });

  test('a mismatch warns, rebuilds what is below once, and ends reuse until it is forgotten', async () => {
    await database.query(
      "update raw.customers set country = 'XX'",
      'insert into raw.orders values (4, 1, 1)',
    );
    // All were checked at the same time, so the audit takes them in dbt's order: `countries` comes first.
    const audited = await project.build('--audit', '1%');
    expect(audited.warned('audit-mismatch')).toEqual(['countries']);
    expect(audited.ran.stderr).toContain(
      'Audit of tables and tests: 1 reuse checked, 1 wrong. In all runs so far: 7 reuses checked, 1 wrong.',
    );
    expect(audited.ran.stderr.match(/OK created sql table model analytics\.summary/g)).toHaveLength(1);
    expect(await database.query('select * from analytics.report', 'select * from analytics.summary')).toEqual(
      [['XX|2'], ['4']],
    );

    expect((await project.plan()).of('countries').reasons).toMatchObject([
      { code: 'unknown', message: expect.stringContaining('an audit or shadow mode found') },
    ]);
    await succeed(project.cli('state', 'forget', 'countries'));
    await project.build();
    expect((await project.plan()).built).toEqual([]);
  });

  test("another result of a test is a mismatch too, also in the user's own dbt step, and an edit ends the distrust", async () => {
    await project.plan('--audit', '100%', '--out', 'plan');
    await succeed(project.plainDbt('build', ...project.read('plan/dbt-args').trim().split(' ')));
    expect((await project.json('record', '--plan', 'plan')).warned('audit-mismatch')).toEqual([
      'known_country',
    ]);
    expect((await project.plan()).tested).toEqual(['known_country']);
    project.edit('tests/known_country.sql', 'XX', 'YY');
    await project.build();
    expect((await project.plan()).tested).toEqual([]);
    expect((await project.plan('--tests', 'all')).codes('known_country')).toEqual(['forced']);
  });
});

test.each(['5', '0.05', '101%', 'all'])('an audit of %s is refused', async (share) => {
  const { code, stderr } = await new DbtProject({ type: 'duckdb' }).cli('plan', '--audit', share);
  expect([code, stderr]).toEqual([2, expect.stringContaining('a percentage from 0% to 100%')]);
});
