import { afterAll, beforeAll, describe, expect, test } from '@jest/globals';
import { type Database, duckdb, type Postgres, startPostgres } from '../support/databases.js';
import { DbtProject, Result } from '../support/dbt-project.js';
import { git, succeed } from '../support/programs.js';
import { HAS_PLUGIN } from '../support/engines.js';
import { variants } from '../support/variants.js';

const VIEW = "{{ config(materialized='view') }}";

const FILES = {
  'models/schema.yml': `
sources: [{name: raw, tables: [{name: orders}, {name: users}]}]
models:
  - {name: staged, columns: [{name: id, data_tests: [not_null]}, {name: amount, data_tests: [not_null]}]}
  - {name: active_users, columns: [{name: id, data_tests: [unique]}]}`,
  'models/staged.sql': `with source as (select * from {{ source('raw', 'orders') }}),
final as (
  select id, user_id, amount as amount, discount, synced_at, '{{ invocation_id }}' as build from source where amount > 0
)
select * from final`,
  'models/inlined.sql': "{{ config(materialized='ephemeral') }} select * from {{ ref('staged') }}",
  'models/shown.sql': `${VIEW} select id, user_id, amount * 2 as doubled from {{ ref('inlined') }}`,
  'models/revenue.sql': "select sum(doubled) as total from {{ ref('shown') }}",
  'models/buyers.sql': "select user_id, count(*) as orders from {{ ref('shown') }} group by 1",
  'models/ranking.sql': "select max(orders) as most from {{ ref('buyers') }}",
  'models/history.sql': `{{ config(materialized='incremental', unique_key='id') }}
select id, discount from {{ ref('staged') }}
{% if is_incremental() %} where id > (select max(id) from {{ this }}) and user_id is not null {% endif %}`,
  'models/active_users.sql': `${VIEW} select id, name from {{ source('raw', 'users') }} where active`,
  'models/names.sql': "select count(distinct name) as n from {{ ref('active_users') }}",
};

const RAW = [
  'create schema raw',
  'create table raw.orders (id int, user_id int, amount int, discount int, synced_at int)',
  'insert into raw.orders values (1, 1, 30, 0, 0), (2, 1, 20, 5, 0), (3, 2, 45, 0, 0)',
  'create table raw.users (id int, name text, active boolean, synced_at int)',
  "insert into raw.users values (1, 'a', true, 0), (2, 'b', true, 0)",
];

let postgres: Postgres;
beforeAll(async () => void (postgres = await startPostgres()));
afterAll(() => postgres.stop());

describe.each(variants(['PostgreSQL', 'DuckDB']))('on %s', (name) => {
  let database: Database;
  let project: DbtProject;
  /** PostgreSQL drops a view with the table that it reads. */
  const dropped = name === 'PostgreSQL' ? ['shown'] : [];
  const build = (...args: string[]) => project.build('--cutoff', 'always', ...args);
  const messages = (result: Result, model: string) => result.of(model).reasons.map(({ message }) => message);
  const revenue = async () => (await database.query('select total from analytics.revenue'))[0][0];

  beforeAll(async () => {
    database = name === 'DuckDB' ? duckdb() : await postgres.database();
    await database.query(...RAW);
    project = new DbtProject(database.target, FILES);
    await project.settle('--cutoff', 'always');
  });

  test('a new column builds its model alone, and outdates no history', async () => {
    project.edit('models/staged.sql', 'discount,', 'discount, 1 as tax,');
    const unpruned = await project.plan('--prune', 'off', '--cutoff', 'off');
    expect([unpruned.built.length, unpruned.warned('old-rows')]).toEqual([6, ['history']]);
    const result = await build('--cutoff', 'off', '--full-refresh', 'changed');
    expect([result.built, result.tested, result.plan.warnings]).toEqual([[...dropped, 'staged'], [], []]);
    expect(result.of('history').reasons).toMatchObject([
      { code: 'unused-columns', message: 'it does not use staged.tax', columns: ['tax'] },
    ]);
    const idle = await build();
    expect([idle.dbtCommands, new Set(idle.plan.decisions.flatMap((each) => idle.codes(each.name)))]).toEqual(
      [[], new Set(['up-to-date'])],
    );
  });

  test('a changed column builds what uses it, and explain follows it to the edit', async () => {
    project.edit('models/staged.sql', 'amount as amount', 'amount + 1 as amount');
    expect((await succeed(project.cli('explain', 'revenue'))).stdout).toMatch(
      /shown.doubled changed, and revenue uses it.*\n.*staged.amount changed, and shown uses it.*\n.*staged's compiled SQL changed/,
    );
    const result = await build('--cutoff', 'off');
    expect([result.built, result.tested, result.plan.warnings]).toEqual([
      ['revenue', 'shown', 'staged'],
      ['not_null_staged_amount'],
      [],
    ]);
    expect([messages(result, 'buyers'), await revenue()]).toEqual([['it does not use shown.doubled'], '196']);
  });

  test('a column that only the incremental filter names still counts', async () => {
    project.edit('models/staged.sql', 'id, user_id,', 'id, user_id + 0 as user_id,');
    expect((await project.plan()).warned('old-rows')).toEqual(['history']);
    project.edit('models/staged.sql', 'user_id + 0 as user_id', 'user_id');
  });

  test("a formatter's run builds nothing", async () => {
    for (const [file, sql] of Object.keys(FILES)
      .slice(1)
      .map((file) => [file, project.read(file)]))
      project.write({
        [file]: sql
          .replace(/\b(select|from|where|with|group by|sum|count|max|and|is not null)\b/g, (word) =>
            word.toUpperCase(),
          )
          .replace(' as doubled', ' doubled'),
      });
    const result = await build();
    expect([result.built, result.tested, result.plan.warnings]).toEqual([[], [], []]);
  });

  test("a loader's time and a row that a view drops start no dbt", async () => {
    await database.query(
      'update raw.users set synced_at = 1',
      "insert into raw.users values (3, 'c', false, 1)",
    );
    const result = await build();
    expect([result.dbtCommands, result.codes('names'), result.codes('unique_active_users_id')]).toEqual([
      [],
      ['same-rows'],
      ['same-rows'],
    ]);
    const again = await build();
    expect([again.codes('names'), again.ran.stderr.includes('Hashing')]).toEqual([['up-to-date'], false]);
  });

  test('each wave builds only what the last one changed', async () => {
    await database.query('insert into raw.orders values (4, 3, 10, 0, 0)');
    await build();
    await database.query(
      'update raw.orders set synced_at = 1',
      'insert into raw.orders values (5, 1, -1, 0, 1)',
    );
    const touched = await build();
    expect([touched.built, touched.dbtCommands]).toEqual([[...dropped, 'staged'], ['build']]);
    expect(['revenue', 'history', 'ranking'].map((model) => touched.codes(model))).toEqual([
      ['same-rows'],
      ['same-rows'],
      ['up-to-date'],
    ]);

    await database.query('update raw.orders set user_id = 4 where id = 4');
    const moved = await build();
    expect([moved.built, moved.codes('ranking')]).toEqual([
      ['buyers', 'history', ...dropped, 'staged'],
      ['same-rows'],
    ]);
    const commands = HAS_PLUGIN ? ['build'] : ['build', 'build'];
    expect([moved.dbtCommands, project.builtByDbt()]).toEqual([commands, moved.built]);
    expect((await build('--audit', '100%')).plan.audit).toMatchObject({ wrong: 0 });
  });

  test('a failed test stops the waves below it', async () => {
    await database.query('insert into raw.orders values (null, 1, 7, 0, 2)');
    const failed = await project.json('build', '--cutoff', 'always');
    expect([failed.ran.code, failed.of('revenue').status, failed.of('ranking').status]).toEqual([
      1,
      'skipped',
      'skipped',
    ]);
    await database.query('update raw.orders set id = 6 where id is null');
    await build();
    expect(await revenue()).toBe('234');
  });

  test('a table that the job leaves to others is hashed as a source is', async () => {
    const onlyHistory = ['--select', 'history', '--environment', 'narrow', '--state', 'narrow'];
    await project.settle('--cutoff', 'always', ...onlyHistory);
    await database.query('update analytics.staged set synced_at = 9');
    expect((await build(...onlyHistory)).codes('history')).toEqual(['same-rows']);
    await database.query('update analytics.staged set discount = 9');
    expect((await build(...onlyHistory)).built).toEqual(['history']);
  });

  if (name === 'DuckDB')
    test("a pull request's report lists the columns, and who a removal breaks", async () => {
      await git(project.dir, 'init', '-q');
      await git(project.dir, 'add', '.');
      await git(project.dir, 'commit', '-qm', 'Base');
      project.edit('models/staged.sql', 'discount, 1 as tax', '2 as tax, 3 as fee');
      const { plan } = await project.plan('--base-ref', 'HEAD');
      expect(plan.columns).toEqual([
        { model: 'staged', column: 'tax', change: 'changed', usedBy: [], breaks: [] },
        { model: 'staged', column: 'fee', change: 'added', usedBy: [], breaks: [] },
        { model: 'staged', column: 'discount', change: 'removed', usedBy: ['history'], breaks: ['history'] },
      ]);
      expect((await succeed(project.cli('plan', '--base-ref', 'HEAD'))).stdout).toContain(
        'Removing staged.discount will break history.',
      );
    });
});

test("on PostgreSQL, a view's new column that fails builds the models that compute it in a stored CTE, and no others", async () => {
  const database = await postgres.database();
  await database.query(...RAW);
  const twice = (list: string) =>
    `with shared as (select ${list} from {{ ref('shown') }}) select a.id from shared a join shared b using (id)`;
  const project = new DbtProject(database.target, {
    'models/shown.sql': `${VIEW} select id from raw.orders`,
    'models/all_columns.sql': twice('*'),
    'models/one_column.sql': twice('id'),
    'models/read_once.sql': "with one as (select * from {{ ref('shown') }}) select id from one",
  });
  await project.settle();
  project.edit('models/shown.sql', 'select id', 'select id, amount / discount as rate');
  expect((await project.plan()).built).toEqual(['all_columns', 'shown']);
  await project.plainDbt('build');
  expect(project.results().filter(({ status }) => status === 'error')).toMatchObject([
    { unique_id: 'model.shop.all_columns' },
  ]);
});
