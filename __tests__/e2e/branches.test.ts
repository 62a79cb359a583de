/** Deferred builds against what production has really built: on a laptop, and in a pull request. */
import { renameSync } from 'node:fs';
import { afterAll, beforeAll, describe, expect, test } from '@jest/globals';
import { stringify } from 'yaml';
import { type Database, type Postgres, startPostgres } from '../support/databases.js';
import { DbtProject, type Result } from '../support/dbt-project.js';
import { startGitHub } from '../support/github.js';
import { git, scratchDir, succeed } from '../support/programs.js';
import { Repository } from '../support/repository.js';
import { jobOfPullRequest } from '../support/runner.js';

const UPSERT = `{% macro get_incremental_upsert_sql(arguments) %}
  insert into {{ arguments.target_relation }} select * from {{ arguments.temp_relation }} on conflict (id) do nothing
{% endmacro %}`;
const FILES = {
  'models/sources.yml': `sources: [{name: raw, tables: [{name: payments}]}]
models: [{name: payments, columns: [{name: id, data_tests: [unique]}]}]`,
  'models/payments.sql':
    "select id, payer, cents / 100 as amount, now() as built_at from {{ source('raw', 'payments') }}",
  'models/revenue.sql': "select sum(amount) as total from {{ ref('payments') }}",
  'models/ledger.sql': `{{ config(materialized='incremental', incremental_strategy='upsert', indexes=[{'columns': ['id'], 'unique': true}]) }}
    select id from {{ source('raw', 'payments') }}`,
  'models/strict.sql':
    "{{ config(materialized='incremental', unique_key='id', on_schema_change='fail') }} select 1 as id",
  'models/regions.sql': "select * from {{ ref('countries') }}",
  'seeds/countries.csv': 'code\nNL\n',
  'macros/upsert.sql': UPSERT,
  'macros/names.sql': `{% macro generate_schema_name(name, node) %}{{ env_var('REVIEW_SCHEMA', target.schema) }}{% endmacro %}
    {% macro only_scheduled() %}{% if target.name == 'prod' and not env_var('SCHEDULER', '') %}
      {{ exceptions.raise_compiler_error('Only the scheduler may use prod') }}{% endif %}{% endmacro %}`,
};

let postgres: Postgres, database: Database, project: DbtProject, repository: Repository;
const rows = async (sql: string) => (await database.query(sql))[0];
const diffOf = ({ plan }: Result, model: string) => plan.rowDiffs?.find(({ name }) => name === model);
const undo = () => repository.returnToMain();

async function buildProduction(...args: string[]) {
  await succeed(project.start(['build', '--state', 'git', ...args], { SCHEDULER: 'yes' }).done);
}

beforeAll(async () => {
  postgres = await startPostgres();
  database = await postgres.database();
  await database.query(
    'create schema raw',
    "create table raw.payments as select n as id, 'marked-payer-' || n as payer, n * 1000 as cents from generate_series(1, 4) as n",
  );
  const outputs = {
    prod: database.target,
    dev: { ...database.target, schema: 'dbt_ann' },
    ci: { ...database.target, schema: 'pr_7' },
  };
  project = new DbtProject(
    {},
    { ...FILES, 'profiles.yml': stringify({ shop: { target: 'prod', outputs } }) },
  );
  project.write({
    'dbt_project.yml': `${project.read('dbt_project.yml')}on-run-start: ['{{ only_scheduled() }}']\n`,
  });
  project.env = { XDG_CACHE_HOME: scratchDir('cache') };
  repository = await Repository.around(project.dir);
  await repository.commit();
  await buildProduction();
});
afterAll(() => postgres.stop());

describe('on a laptop', () => {
  const DEV = ['--target', 'dev', '--defer-to', 'prod'];
  const build = (...args: string[]) => project.json('build', ...DEV, ...args);
  afterAll(undo);

  test("it finds production's state on origin, and a run without work starts no dbt", async () => {
    const version = await repository.stateVersion();
    const first = await build();
    expect([first.ran.code, first.plan.production?.from, first.built]).toEqual([0, 'state', []]);
    const second = await build();
    expect([second.dbtCommands, second.plan.warnings]).toEqual([[], []]);
    expect(await repository.stateVersion()).toBe(version);
  });

  test('a refactor that leaves the same rows builds nothing below it', async () => {
    project.edit('models/payments.sql', 'cents / 100', '(cents + 0) / 100');
    const result = await build();
    expect([result.built, diffOf(result, 'payments')]).toMatchObject([
      ['payments'],
      { changed: 0, sameInputs: true },
    ]);
  });

  test('an edit starts dbt once, and the diff says that only the edit can be the cause', async () => {
    project.edit('models/payments.sql', '/ 100', '/ 10');
    const result = await build();
    expect([result.dbtCommands, result.built]).toEqual([['build'], ['payments', 'revenue']]);
    expect(diffOf(result, 'payments')).toMatchObject({
      ...{ key: ['id'], added: 0, removed: 0, changed: 4, sameInputs: true },
      columns: [{ name: 'amount', share: 1, sumPercent: 900 }],
    });
    expect(result.ran.output).not.toContain('marked-payer');
    expect(await rows('select total from analytics.revenue')).toEqual(['100']);
  });

  test('it shows rows on request, and works from its last copy of the state when origin is gone', async () => {
    renameSync(repository.remote, `${repository.remote}.away`);
    const { code, output } = await project.cli('build', ...DEV, '--show-rows');
    renameSync(`${repository.remote}.away`, repository.remote);
    expect([code, output]).toEqual([
      0,
      expect.stringMatching(/its last copy is used[^]*\+ 1, marked-payer-1, 100/),
    ]);
  });

  test('a selection narrows it', async () => {
    project.edit('models/payments.sql', '+ 0', '+ 10');
    expect((await build('-s', 'payments')).built).toEqual(['payments']);
  });

  test('after a change of branch, explain agrees with build, and no live model is left behind', async () => {
    await undo();
    const result = await build();
    expect([result.built, result.plan.warnings]).toEqual([[], []]);
    expect((await project.cli('explain', 'revenue', ...DEV)).stdout).toContain('left to production');
  });

  test('clean-up lists what it drops, and leaves what someone else made', async () => {
    await database.query('create table dbt_ann.notes (id integer)');
    const { stdout } = await succeed(project.cli('clean-up', '--target', 'dev'));
    expect(stdout).toMatch(/^Cleaned up dev[^]*"payments"/);
    expect(await rows("select tablename from pg_tables where schemaname = 'dbt_ann'")).toEqual(['notes']);
  });
});

describe('in a pull request', () => {
  let number = 100;
  /** Each case is a pull request of its own, in a schema that a variable names on every target. */
  async function build(edit: () => unknown, ...args: string[]) {
    await undo();
    await edit();
    project.env.REVIEW_SCHEMA = `review_${(number += 1)}`;
    return project
      .json('build', '--target', 'ci', '--environment', `pr-${number}`, '--defer-to', 'prod', ...args)
      .finally(() => delete project.env.REVIEW_SCHEMA);
  }

  test('a copy keeps the index on which its model upserts', async () => {
    const result = await build(() => project.edit('models/ledger.sql', 'select id', 'select id + 0 as id'));
    expect([result.ran.code, result.built]).toEqual([0, ['ledger']]);
  });

  test('a model that becomes a version, keeps its table and gains a column fails as it would in production', async () => {
    const result = await build(() =>
      project.write({
        'models/strict.sql': null,
        'models/strict_v1.sql': `${FILES['models/strict.sql']}, 2 as more`,
        'models/strict.yml': 'models: [{name: strict, versions: [{v: 1, config: {alias: strict}}]}]',
      }),
    );
    expect([result.ran.code, result.of('strict.v1').status]).toEqual([1, 'error']);
  });

  test('a renamed column of a seed needs a full refresh, which `changed` gives it', async () => {
    const rename = () => project.write({ 'seeds/countries.csv': 'iso_code\nNL\n' });
    const plain = await build(rename);
    expect([plain.ran.code, plain.warned('old-definition')]).toEqual([1, ['countries']]);
    expect((await build(rename, '--full-refresh', 'changed')).ran.code).toBe(0);
  });

  test('--empty copies no rows', async () => {
    const result = await build(
      () => project.edit('models/ledger.sql', 'select id', 'select -id as id'),
      '--',
      '--empty',
    );
    expect([result.ran.code, await rows(`select * from review_${number}.ledger`)]).toEqual([0, []]);
  });

  test('newer data is named as a possible cause, and `diff: exact` rules it out', async () => {
    await database.query("insert into raw.payments values (5, 'marked-payer-5', 5000)");
    const edit = () => project.edit('models/payments.sql', 'cents / 100', 'cents / 100 + (id = 1)::integer');
    expect(diffOf(await build(edit), 'payments')).toMatchObject({ added: 1, changed: 1, drift: 'data' });
    const exact = await build(edit, '--diff', 'exact', '--base-ref', 'main');
    expect(diffOf(exact, 'payments')).toMatchObject({
      added: 0,
      changed: 1,
      sameInputs: true,
      isExact: true,
    });
    expect(await rows("select tablename from pg_tables where tablename like '%dbt_base'")).toEqual([]);
  });

  test("with production's manifest and no state, one edit builds one model", async () => {
    await undo();
    const [target, state] = [scratchDir('manifest'), scratchDir('state')];
    project.env.SCHEDULER = 'yes';
    await succeed(project.plainDbt('parse', '--target-path', target)).finally(
      () => delete project.env.SCHEDULER,
    );
    const edit = () => project.edit('models/revenue.sql', 'sum', 'max');
    const result = await build(edit, '--base-manifest', `${target}/manifest.json`, '--state', state);
    expect([result.plan.production?.from, result.built]).toEqual(['manifest', ['revenue']]);
  });

  test('a model that is merged and not yet built is built with its new child', async () => {
    await undo();
    project.write({ 'models/merged.sql': 'select 1 as id' });
    await repository.commit();
    const add = () => project.write({ 'models/child.sql': "select * from {{ ref('merged') }}" });
    const result = await build(add, '--base-ref', 'main');
    expect([result.ran.code, result.built]).toEqual([0, ['child', 'merged']]);
  });

  test('one comment has the plan and the diff, leads with what does not compile, and shows no value', async () => {
    const github = await startGitHub();
    async function push(edit: () => void, inputs: Record<string, string>) {
      await (await jobOfPullRequest(repository, github.url, edit)).step(inputs);
      return github.comments.map(({ body }) => body);
    }
    try {
      const inputs = { command: 'build', target: 'ci', 'defer-to': 'prod' };
      const comments = await push(() => project.edit('models/payments.sql', '/ 100', '/ 10'), inputs);
      expect(comments).toEqual([expect.stringMatching(/Rows change in 2 models[^]*amount[^]*row_change/)]);
      expect(comments[0]).not.toContain('marked-payer');
      const broken = await push(
        () => project.edit('models/revenue.sql', 'sum(amount)', '{{ absent() }}'),
        inputs,
      );
      expect(broken).toEqual([expect.stringMatching(/^[^]{0,400}revenue.{0,3} does not compile/)]);
    } finally {
      github.close();
    }
  });

  test('a submodule that moves to a broken macro fails the build', async () => {
    await undo();
    const library = new DbtProject(
      {},
      { 'dbt_project.yml': 'name: library', 'macros/one.sql': '{% macro one() %}1{% endmacro %}' },
    );
    const { remote } = await Repository.around(library.dir).then(async (each) => (await each.commit(), each));
    await repository.git(
      '-c',
      'protocol.file.allow=always',
      'submodule',
      'add',
      '--quiet',
      '-b',
      'main',
      remote,
      'library',
    );
    project.write({
      'packages.yml': 'packages: [{local: library}]',
      'models/merged.sql': 'select {{ library.one() }} as id',
    });
    await succeed(project.plainDbt('deps', '--target', 'ci'));
    await repository.commit();
    await buildProduction('--select', 'merged');
    project.edit('library/macros/one.sql', '1', 'absent');
    await git(project.path('library'), 'commit', '--quiet', '--all', '--message', 'Break');
    const inPullRequest = [
      '--target',
      'ci',
      '--environment',
      'pr-7',
      '--defer-to',
      'prod',
      '--base-ref',
      'main',
    ];
    for (const more of [[], ['--state', scratchDir('state')]]) {
      const result = await project.json('build', ...inPullRequest, '--select', 'merged', ...more);
      expect([result.ran.code, result.of('merged').status]).toEqual([1, 'error']);
      await database.query('drop schema pr_7 cascade');
    }
  });

  test('a seed that is enabled only outside production is loaded for its edited child', async () => {
    project.write({
      'seeds/samples.csv': 'code\nJP\n',
      'seeds/samples.yml': `seeds: [{name: samples, config: {enabled: "{{ target.name != 'prod' }}"}}]`,
      'models/regions.sql':
        "select * from {{ ref('countries') if target.name == 'prod' else ref('samples') }}",
    });
    await repository.git('add', 'seeds', 'models');
    await repository.git('commit', '--quiet', '--message', 'Add samples');
    await buildProduction('--select', 'regions');
    const result = await build(() => project.edit('models/regions.sql', '*', 'code'), '--select', '+regions');
    expect([result.ran.code, result.built]).toEqual([0, ['regions', 'samples']]);
  });
});
