import { readdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { afterAll, beforeAll, describe, expect, test } from '@jest/globals';
import { stringify } from 'yaml';
import { type Database, type Postgres, startPostgres } from '../support/databases.js';
import { DbtProject, hoursFromNow, RAW_DATA } from '../support/dbt-project.js';
import { ROOT, scratchDir, succeed } from '../support/programs.js';
import { RunnerJob } from '../support/runner.js';

let postgres: Postgres;
let database: Database;
let project: DbtProject;
const profile = (changes = {}) =>
  stringify({
    shop: { target: 'prod', outputs: { prod: { ...database.target, ...changes }, other: database.target } },
  });

beforeAll(async () => {
  postgres = await startPostgres();
  database = await postgres.database();
  await database.query(...RAW_DATA);
  project = DbtProject.shop(database.target);
  project.env = { FLOOR: '1' };
  project.write({
    'profiles.yml': profile(),
    'requirements.txt': 'dbt-postgres==1.11.0\n',
    'packages.yml': 'packages:\n  - local: vendor/money\n  - local: vendor/extra\n',
    'vendor/extra/dbt_project.yml': 'name: extra',
    'vendor/money/dbt_project.yml': 'name: money',
    'vendor/money/macros/cents.sql': '{% macro cents(column) %}{{ column }} * 100{% endmacro %}',
    'vendor/money/models/currency.sql': "select 'a b' as name",
    'models/model_count.sql': 'select {{ graph.nodes | length if execute }} as nodes',
    'seeds/rates.csv': 'rate\n1\n',
    'macros/label.sql': "{% macro label() %}'a'{% endmacro %}",
    'models/labelled.sql': 'select {{ label() }} as label',
    'models/floored.sql':
      "select {{ env_var('FLOOR') }} as floor, {{ var('bonus', 0) }} as bonus, {{ money.cents(1) }} as cents",
    'models/order_log.sql':
      "{{ config(materialized='incremental') }} select order_id from {{ ref('stg_orders') }} {% if is_incremental() %} where order_id > (select max(order_id) from {{ this }}) {% endif %}",
    'models/newest.sql':
      "{{ config(materialized='view') }} {% set orders = source('raw', 'orders') %} select {{ run_query('select max(id) from ' ~ orders)[0][0] if execute }} as id",
    'models/today.sql': "select '{{ run_started_at.strftime('%Y-%m-%d') }}' as day",
  });
  await succeed(project.plainDbt('deps'));
  // As a package from the hub is: installed, and not in the repository.
  project.write({ 'dbt_packages/extra': null });
  project.write({
    'dbt_packages/extra/dbt_project.yml': 'name: extra',
    'dbt_packages/extra/macros/one.sql': '{% macro one() %}1{% endmacro %}',
  });
  await project.settle();
});
afterAll(() => postgres.stop());

/** Why dbt is needed; undefined when it is not. */
async function needsDbt(args: string[] = [], env = {}) {
  return JSON.parse((await succeed(project.start(['check', '--json', ...args], env).done)).stdout).needsDbt;
}

test('with nothing changed, dbt is not started, even for incremental and introspective models', async () => {
  expect(await project.build()).toMatchObject({ built: [], dbtCommands: [] });
});

describe('each part of the key is noticed alone', () => {
  test.each([
    ['models/labelled.sql', 'project files'],
    ['macros/label.sql', 'project files'],
    ['seeds/rates.csv', 'project files'],
    ['models/sources.yml', 'project files'],
    ['dbt_project.yml', 'project files'],
    ['package-lock.yml', 'project files'],
    ['vendor/money/macros/cents.sql', 'packages'],
    ['dbt_packages/extra/macros/one.sql', 'packages'],
    ['requirements.txt', 'requirement files'],
  ])('%s', async (file, why) => {
    const before = project.read(file);
    project.write({ [file]: `${before}\n# 2\n` });
    const answer = await needsDbt();
    project.write({ [file]: before });
    expect(answer).toContain(why);
  });

  test.each([
    ['vars', ['--vars', 'bonus: 1'], {}, 'vars changed'],
    ['an environment variable', [], { FLOOR: '2' }, 'environment variables changed'],
    ["one of dbt's variables", [], { DBT_INDIRECT_SELECTION: 'cautious' }, 'settings changed'],
    ['the target', ['--target', 'other', '--environment', 'prod'], {}, 'no earlier compile'],
    ['the selection', ['--select', 'labelled'], {}, 'no earlier compile'],
    ['the version of dbt', ['--dbt', join(ROOT, '.tools/dbt-oldest/bin/dbt')], {}, 'version of dbt'],
    ['--no-memo', ['--no-memo'], {}, 'the compile cache is off'],
  ])('%s', async (_name, args, env, why) => {
    expect(await needsDbt(args, env)).toContain(why);
  });

  test("the adapter's version", async () => {
    const other = scratchDir('environment');
    const site = 'lib/python3/site-packages';
    const installed = readdirSync(join(ROOT, '.tools/dbt/lib')).flatMap((name) =>
      readdirSync(join(ROOT, '.tools/dbt/lib', name, 'site-packages')),
    );
    const copy = new DbtProject({}, { 'bin/dbt': `#!${other}/bin/python\n` }, other);
    copy.write(
      Object.fromEntries(
        installed
          .filter((name) => name.endsWith('.dist-info'))
          .map((name) => [`${site}/${name}/METADATA`, '']),
      ),
    );
    expect(await needsDbt(['--dbt', copy.path('bin/dbt')])).toBeUndefined();
    copy.write({ [`${site}/dbt_postgres-9.0.0.dist-info/METADATA`]: '' });
    expect(await needsDbt(['--dbt', copy.path('bin/dbt')])).toContain('version of dbt, its adapter');
  });

  test("the target's settings", async () => {
    project.write({ 'profiles.yml': profile({ schema: 'elsewhere' }) });
    const answer = await needsDbt();
    project.write({ 'profiles.yml': profile() });
    expect(answer).toContain('the target');
  });

  test('its age', async () => {
    expect((await project.plan('--at', hoursFromNow(25))).ran.stderr).toContain('a day old');
  });

  test('but not what dbt does not read', async () => {
    project.write({ 'README.md': 'Hello' });
    expect(await needsDbt([], { GITHUB_RUN_ID: '5' })).toBeUndefined();
  });
});

test('the Action answers with neither Python, dbt nor packages installed', async () => {
  const bare = new DbtProject(database.target);
  for (const name of readdirSync(project.dir).filter(
    (each) =>
      !/^(dbt_packages|package-lock.yml|target|logs|\.gitignore|dbt_project.yml|profiles.yml)$/.test(each),
  )) {
    symlinkSync(project.path(name), bare.path(name));
  }
  bare.write({ 'dbt_project.yml': project.read('dbt_project.yml'), 'profiles.yml': profile() });
  const step = (command: string) =>
    new RunnerJob(bare.dir, { PATH: scratchDir('empty'), FLOOR: '1' }).step({
      command,
      state: project.path('.statewise'),
    });
  for (const command of ['check', 'build'])
    expect(await step(command)).toMatchObject({ code: 0, outputs: { 'has-work': 'false' } });
  await database.query('insert into raw.orders values (4, 1, 10)');
  expect((await step('check')).outputs).toMatchObject({ 'has-work': 'true', 'build-count': '5' });
});

test('new data starts dbt only to build; a template that queried it gives its new answer', async () => {
  const result = await project.build();
  expect(result.dbtCommands).toEqual(['build']);
  expect(await database.query('select id from analytics.newest')).toEqual([['4']]);
  expect((await project.build()).built).toEqual([]);
  expect((await project.build()).dbtCommands).toEqual([]);
});

test('an edit to a model, a macro and a variable takes one start of dbt', async () => {
  project.edit('macros/label.sql', "'a'", "'b'");
  project.edit('models/marts/mart_orders.sql', 'as revenue', '* 271828 as turnover');
  project.write({ 'models/added.sql': 'select 1 as one' });
  project.env = { FLOOR: '3' };
  expect(await project.build()).toMatchObject({
    built: ['added', 'floored', 'labelled', 'mart_orders', 'model_count'],
    dbtCommands: ['build'],
  });
});

test('so does an edit to a local package, even of the spaces in a string', async () => {
  const dbtCommands = ['build'];
  project.edit('vendor/money/macros/cents.sql', '100', '1000');
  project.edit('vendor/money/models/currency.sql', 'a b', 'a c');
  expect(await project.build()).toMatchObject({ built: ['currency', 'floored'], dbtCommands });
  expect(await database.query('select name from analytics.currency')).toEqual([['a c']]);
  project.edit('vendor/money/models/currency.sql', 'a c', 'a  c');
  expect(await project.build()).toMatchObject({ built: ['currency'], dbtCommands });
  expect(await database.query('select name from analytics.currency')).toEqual([['a  c']]);
});

test("an edit of the spaces in a string is built, though dbt's partial parse misses it", async () => {
  project.write({ 'models/added.sql': "select 'a b' as one" });
  await project.build();
  project.edit('models/added.sql', 'a b', 'a  b');
  expect((await project.build()).built).toEqual(['added']);
  expect(await database.query('select one from analytics.added')).toEqual([['a  b']]);
});

test('so does a new alias, which changes the SQL of other models', async () => {
  project.edit('models/staging/stg_customers.sql', 'select', "{{ config(alias='customers') }} select");
  const result = await project.build();
  expect(result.dbtCommands).toEqual(['build']);
  expect(result.codes('int_order_customers')).toContain('code-changed');
  expect((await project.plan('--no-memo')).built).toEqual([]);
});

test('a template whose query cannot be asked again is compiled on every run', async () => {
  const setting = `run_query("select current_setting('app.tenant', true)")[0][0]`;
  project.write({ 'models/tenant.sql': `select '{{ ${setting} if execute }}' as tenant` });
  await project.build();
  await project.build();
  expect(await project.build()).toMatchObject({ built: [], dbtCommands: ['build'] });
  await database.query(`alter database ${database.target.dbname} set app.tenant = 'other'`);
  expect((await project.build()).built).toEqual(['tenant']);
});

test('a memo holds no SQL, and a damaged one is only a slower run', async () => {
  const file = `.statewise/${readdirSync(project.path('.statewise')).find((name) => name.includes('compiled'))}`;
  const stored = JSON.parse(project.read(file));
  const text = gunzipSync(Buffer.from(stored.gzip, 'base64')).toString();
  expect(text).toContain('mart_orders');
  expect(text).not.toMatch(/271828|marked-postgres-password/);
  project.write({
    [file]: JSON.stringify({ ...stored, gzip: gzipSync(text).toString('base64').slice(0, -20) }),
  });
  const result = await project.build();
  expect([result.built, result.ran.stderr]).toEqual([[], expect.stringContaining('no earlier compile')]);
});
