/** What dbt builds, Statewise builds: with no refusal, false alarm or needless rebuild. */
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { afterAll, beforeAll, describe, expect, test } from '@jest/globals';
import { type Database, duckdb, type Postgres, startPostgres } from '../support/databases.js';
import { DbtProject, RAW_DATA } from '../support/dbt-project.js';
import { ROOT, succeed } from '../support/programs.js';

const SOURCES = {
  'models/sources.yml': 'sources: [{name: raw, tables: [{name: orders}, {name: customers}]}]',
};
const projectFile = (more: object) => ({
  'dbt_project.yml': JSON.stringify({
    name: 'shop',
    profile: 'shop',
    models: { '+materialized': 'table' },
    ...more,
  }),
});

describe("dbt's flags", () => {
  const database = duckdb();
  const unitTest = (model: string) => ({
    name: `check_${model}`,
    model,
    given: [],
    expect: { rows: [{ id: 1 }] },
  });
  const project = new DbtProject(database.target, {
    ...projectFile({
      flags: {
        warn_error_options: { error: ['NoNodesForSelectionCriteria'] },
        write_json: false,
        log_format: 'json',
      },
    }),
    'models/one.sql': 'select 1 as id',
    'models/inlined.sql': "{{ config(materialized='ephemeral') }} select 1 as id",
    'models/units.yml': JSON.stringify({ unit_tests: ['one', 'inlined'].map(unitTest) }),
    'tests/warns.sql': "{{ config(severity='warn') }} select * from {{ ref('one') }}",
  });

  test('excluded resource types are out of scope, and our own selectors trip no warn_error_options', async () => {
    project.env = { DBT_EXCLUDE_RESOURCE_TYPES: 'unit_test' };
    expect((await project.build()).tested).toEqual(['warns']);
    project.env = {};
    const second = await project.build('--', '--exclude-resource-type', 'unit_test');
    expect([second.dbtCommands, second.plan.warnings]).toEqual([[], []]);
  });

  test("a unit test runs, also that of an ephemeral model, and the user's selector does trip them", async () => {
    const all = await project.build();
    expect(['check_one', 'check_inlined'].map((name) => all.of(name).status)).toEqual(['pass', 'pass']);
    expect(await project.cli('build', '--select', 'one typo')).toMatchObject({
      code: 2,
      stderr: expect.stringContaining("The selection criterion 'typo' does not match"),
    });
  });

  test('--store-failures and --warn-error run the tests that they change', async () => {
    project.write(projectFile({}));
    const storing = await project.build('--', '--store-failures');
    expect([storing.built, storing.tested]).toEqual([[], ['warns']]);
    expect(await database.query('from analytics_dbt_test__audit.warns')).toEqual([['1']]);
    const strict = await project.json('build', '--', '--store-failures', '--warn-error');
    expect([strict.ran.code, strict.built, strict.of('warns').status]).toEqual([1, [], 'fail']);
  });
});

describe('a macro that does not compile', () => {
  const names = ['a', 'b', 'c', 'd', 'e', 'f', 'g', 'h'];
  const project = new DbtProject(duckdb().target, {
    'macros/cents.sql': '{% macro cents() %}{% if execute %}{{ no_such_macro() }}{% endif %}1{% endmacro %}',
    ...Object.fromEntries(names.map((name) => [`models/${name}.sql`, 'select {{ cents() }} as id'])),
  });

  test("gives dbt's error once if every model calls it", async () => {
    const log = project.path('calls');
    const ran = await project.start(['build'], { WARM_DBT_LOG: log }).done;
    expect([ran.code, ran.stderr]).toEqual([2, expect.stringContaining("'no_such_macro' is undefined")]);
    expect(project.read('calls').trim().split('\n')).toHaveLength(1);
  });

  test('and otherwise leaves the other models to be built', async () => {
    project.write({ 'models/sound.sql': 'select 1 as id' });
    const result = await project.json('build');
    expect([result.ran.code, result.of('sound').status, result.of('h').status]).toEqual([
      1,
      'success',
      'error',
    ]);
    expect(result.dbtCommands).toEqual(['build']);
  });
});

test("a template that loops over a set is reused, after our build and after the user's own", async () => {
  const project = new DbtProject(duckdb().target, {
    'models/looped.sql':
      "select {% for name in set('abcdefghijkl' | list) %} 1 as {{ name }}_id, {% endfor %} 1 as id",
  });
  // Every fork of the warm dbt has the same order.
  project.dbt = join(ROOT, '.tools/dbt/bin/dbt');
  await project.plan('--out', 'plan');
  await succeed(project.plainDbt('build', ...project.read('plan/dbt-args').trim().split(' ')));
  await project.json('record', '--plan', 'plan');
  expect((await project.plan('--no-memo')).built).toEqual([]);
});

describe('on PostgreSQL', () => {
  let postgres: Postgres;
  let database: Database;
  let project: DbtProject;
  beforeAll(async () => {
    postgres = await startPostgres();
    database = await postgres.database();
    await database.query(...RAW_DATA, 'create table public.rates as select 1 as rate');
    project = new DbtProject(
      { ...database.target, search_path: '$user,public' },
      {
        ...SOURCES,
        ...projectFile({
          'on-run-end': "insert into {{ target.schema }}.run_log values ('{{ invocation_id }}')",
        }),
        'models/run_log.sql': "{{ config(materialized='incremental') }} select ''::text as run where false",
        'models/rated.sql': 'select rate from rates',
        'models/customers.sql':
          "{{ config(freshness={'build_after': {'count': 4, 'period': 'hour'}}) }} select * from {{ source('raw', 'customers') }}",
        'models/orders.sql': "select * from {{ source('raw', 'orders') }}",
        'models/orders.yml':
          "models: [{name: orders, columns: [{name: customer_id, data_tests: [{relationships: {name: linked, arguments: {to: ref('customers'), field: id}}}]}]}]",
        'models/stored.sql': "{{ config(materialized='materialized_view') }} select 1 as id",
      },
    );
    await project.build();
  });
  afterAll(() => postgres.stop());

  test('VACUUM FULL and a reset of the statistics rebuild nothing', async () => {
    await database.query('vacuum full', 'select pg_stat_reset()');
    const idle = await project.build();
    expect([idle.built, idle.plan.warnings]).toEqual([[], []]);
  });

  test('a load builds its readers, not the log that a hook appends to, and a test waits for the held model', async () => {
    await database.query(
      "insert into raw.customers values (3, 'BR')",
      'insert into raw.orders values (4, 3, 10)',
      'update public.rates set rate = 2',
    );
    const loaded = await project.build();
    expect([loaded.built, loaded.tested, loaded.plan.warnings]).toEqual([['orders', 'rated'], [], []]);
    expect(loaded.of('linked').reasons[0].message).toBe(
      'it waits for customers, which is held by build_after',
    );
    const idle = await project.build();
    expect([idle.dbtCommands, idle.plan.warnings]).toEqual([[], []]);
    await database.query('select pg_stat_reset()', 'delete from analytics.rated');
    expect((await project.plan()).warned('modified-outside')).toEqual(['rated']);
  });

  test('through dbt, a materialized view is current after a full refresh', async () => {
    const args = ['--reader', 'dbt', '--select', 'stored'];
    project.edit('models/stored.sql', '1 as', '2 as');
    await project.build(...args, '--full-refresh', 'true');
    expect((await project.plan(...args)).built).toEqual([]);
  });

  test("the store holds nothing of a model's SQL", async () => {
    project.write({
      'models/called.sql': "select * from my_fn('acme-private')",
      'models/failing.sql': "{% if execute %}{% do run_query('select acme_private') %}{% endif %} select 1",
    });
    await project.json('build');
    const stored = readdirSync(project.path('.statewise'))
      .filter((name) => name.endsWith('.json'))
      .map((name) => {
        const text = project.read(`.statewise/${name}`);
        const { gzip } = JSON.parse(text);
        return gzip ? gunzipSync(Buffer.from(gzip, 'base64')).toString() : text;
      })
      .join();
    expect([stored.includes('my_fn(…)'), stored.match(/.{0,80}acme.private/)]).toEqual([true, null]);
  });
});
