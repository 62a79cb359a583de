import { readdirSync } from 'node:fs';
import { afterAll, beforeAll, describe, expect, test } from '@jest/globals';
import { stringify } from 'yaml';
import { type Database, type Postgres, startPostgres } from '../support/databases.js';
import { DbtProject, type Result } from '../support/dbt-project.js';
import { DBT_1, DBT_2 } from '../support/engines.js';
import { succeed, until } from '../support/programs.js';
import { Repository } from '../support/repository.js';
import { variants } from '../support/variants.js';

let postgres: Postgres;
beforeAll(async () => {
  postgres = await startPostgres();
});
afterAll(() => postgres.stop());

const FILES = {
  'models/sources.yml': 'sources: [{name: raw, tables: [{name: events}]}]',
  'models/ledger.sql': `{{ config(materialized='incremental') }}
select id, 1 as rate from {{ source('raw', 'events') }}
{% if is_incremental() %} where id > (select max(id) from {{ this }}) {% endif %}`,
  'models/Recent.sql': "{{ config(materialized='view') }} select * from {{ ref('ledger') }}",
  'tests/positive.sql': "{{ config(store_failures=true) }} select * from {{ ref('ledger') }} where id < 0",
  'snapshots/history.sql': `{% snapshot history %}
{{ config(unique_key='id', strategy='check', check_cols='all') }} select * from {{ ref('Recent') }}
{% endsnapshot %}`,
};

const CASES = [
  { name: 'dbt 1 and PostgreSQL', engine: DBT_1, open: () => postgres.database() },
  { name: 'dbt 2 and DuckDB', engine: DBT_2, open: async () => DBT_2.database() },
];

describe.each(variants(CASES))("a pull request's schema, on $name", ({ engine, open }) => {
  let database: Database;
  let project: DbtProject;
  const inPullRequest = ['--target', 'ci', '--environment', 'pr-7'];
  const build = (...args: string[]) =>
    project.json('build', ...inPullRequest, '--defer-to', 'prod', '--base-ref', 'main', ...args);
  const cleanUp = async (...args: string[]) => {
    const { code, stdout } = await project.cli('clean-up', ...inPullRequest, '--json', ...args);
    return { code, ...JSON.parse(stdout) };
  };
  const rows = async (name: string) => (await database.query(`select id, rate from ${name}`))[0];
  const schemas = async () =>
    (
      await database.query("select schema_name from information_schema.schemata where schema_name like 'pr%'")
    )[0];
  const documents = () => readdirSync(project.path('.statewise')).filter((name) => name.startsWith('pr-7'));

  beforeAll(async () => {
    database = await open();
    await database.query('create schema raw', 'create table raw.events as select 1 as id');
    const outputs = { prod: database.target, ci: { ...database.target, schema: 'pr_7' } };
    project = engine.use(
      new DbtProject({}, { ...FILES, 'profiles.yml': stringify({ shop: { target: 'prod', outputs } }) }),
    );
    await (await Repository.around(project.dir)).commit();
    await project.build();
    await database.query('insert into raw.events values (2)');
  });

  test('a change that breaks only the incremental branch fails', async () => {
    project.edit('models/ledger.sql', 'max(id)', 'max(id), broken');
    const { ran, plan } = await build();
    expect([ran.code, plan.decisions.find(({ name }) => name === 'ledger')?.status]).toEqual([1, 'error']);
  });

  test('clean-up also drops the copies that no build was recorded for', async () => {
    expect(await rows('pr_7.history')).toEqual(['1|1']);
    expect(await cleanUp()).toMatchObject({ code: 0, failed: [] });
    expect([await schemas(), documents()]).toEqual([[], []]);
  });

  test("each push starts from production's rows again, and one that changes nothing builds nothing", async () => {
    project.edit('models/ledger.sql', 'max(id), broken', 'max(id)');
    for (const rate of [2, 3]) {
      project.edit('models/ledger.sql', /\d as rate/, `${rate} as rate`);
      const result = await build();
      expect([result.ran.code, result.built, result.warned('modified-outside')]).toEqual([
        0,
        ['Recent', 'history', 'ledger'],
        [],
      ]);
      expect(result.codes('ledger')).toContain(rate === 2 ? 'never-built' : 'code-changed');
      if (rate === 2)
        expect(['ledger', 'history'].map((name) => result.of(name)?.reasons[0].message)).toEqual([
          'it differs from production',
          'it is downstream of what differs from production',
        ]);
      for (const name of ['ledger', '"Recent"', 'history'])
        expect(await rows(`pr_7.${name}`)).toEqual(['1|1', `2|${rate}`]);
    }
    expect((await build()).built).toEqual([]);
    expect(await rows('analytics.ledger')).toEqual(['1|1']);
  });

  test('where production would refresh the model, so does the pull request', async () => {
    const diffOf = ({ plan }: Result) => plan.rowDiffs?.find(({ name }) => name === 'ledger');
    expect(diffOf(await build())).toMatchObject({ keepsOldRows: true });
    expect(diffOf(await build('--full-refresh', 'changed'))).not.toHaveProperty('keepsOldRows');
    expect(await rows('pr_7.ledger')).toEqual(['1|3', '2|3']);
    const status = await project.cli('status', 'ledger', ...inPullRequest, '--defer-to', 'prod');
    expect(status.stdout).toContain('ledger: fresh');

    project.edit('models/ledger.sql', '3 as rate', '4 as rate');
    expect((await build('--full-refresh', 'changed')).ran.stderr).toContain('Copying history from prod');
    expect(await rows('pr_7.ledger')).toEqual(['1|4', '2|4']);
  });

  test("a snapshot's fixed target_schema is named as the cause, and exclude gets round it", async () => {
    const snapshot = project.read('snapshots/history.sql');
    project.edit('snapshots/history.sql', 'config(', "config(target_schema='analytics', ");
    const { code, stderr } = await project.cli(
      'build',
      ...inPullRequest,
      '--defer-to',
      'prod',
      '--base-ref',
      'main',
    );
    expect([code, stderr]).toEqual([
      2,
      expect.stringMatching(/history .* target_schema .*\nFix: Set exclude to history/),
    ]);
    expect((await build('--exclude', 'history')).ran.code).toBe(0);
    const added = snapshot.replace('history', 'added').replace('config(', "config(target_schema='archive', ");
    project.write({ 'snapshots/history.sql': snapshot, 'snapshots/added.sql': added });
    await expect(build()).rejects.toThrow('Set exclude to added');
    project.write({ 'snapshots/added.sql': null });
  });

  test("clean-up refuses an environment that is not a pull request's, and lists under dry-run", async () => {
    const before = documents();
    for (const environment of [[], ['--environment', 'pr-7-prod']])
      expect(await project.cli('clean-up', ...environment)).toMatchObject({
        code: 2,
        stderr: expect.stringContaining("is not a pull request's environment"),
      });
    const { stdout } = await succeed(project.cli('clean-up', ...inPullRequest, '--dry-run'));
    expect(stdout).toMatch(
      /^Would clean up pr-7: 4 relations\n\nTo drop\n[^]*"Recent"[^]*"ledger"[^]*pr-7\.json/i,
    );
    expect([await rows('pr_7.ledger'), documents()]).toEqual([['1|4', '2|4'], before]);
  });

  test('it keeps what another environment has built, what it never built, and so their schema', async () => {
    await database.query('create table pr_7.mine as select 1 as id, 0 as rate');
    await project.build(
      '--target',
      'ci',
      '--environment',
      'staging',
      '--select',
      'ledger',
      '--exclude',
      'positive',
    );
    const result = await cleanUp();
    expect(result).toMatchObject({
      code: 0,
      kept: [{ relation: expect.stringContaining('"ledger"') }],
      failed: [],
    });
    expect(result.dropped).toHaveLength(3);
    expect([await rows('pr_7.ledger'), await rows('pr_7.mine'), await schemas(), documents()]).toEqual([
      ['1|4', '2|4'],
      ['1|0'],
      ['pr_7'],
      [],
    ]);
    expect(await cleanUp()).toMatchObject({ code: 0, dropped: [], documents: [] });
  });

  test("it keeps tables that a pull request's job only built over, even with no state of production", async () => {
    const elsewhere = ['--environment', 'ci_pr-8', '--state', project.path('target/state')];
    await project.build(...elsewhere, '--select', 'history');
    const { stdout } = await succeed(project.cli('clean-up', ...elsewhere));
    expect(stdout).toMatch(/0 relations[^]*"history": it was there before/);
    expect(await rows('analytics.history')).toEqual(['1|1']);
  });

  if (engine !== DBT_1) return;

  test("past read-timeout, the build says that only the first-build branch ran, and the copy's query ends", async () => {
    await database.query('drop schema pr_7 cascade');
    project.write({ '.statewise/staging.json': null });
    const holding =
      "select pid from pg_stat_activity where query like 'begin; lock%' and pid <> pg_backend_pid()";
    const locked = database.query('begin; lock analytics.history; select pg_sleep(600)').catch(() => {});
    await until(async () => (await database.query(holding))[0].length > 0);
    const result = await build('--read-timeout', '3s', '--reader', 'dbt');
    await database.query(`select pg_terminate_backend(pid) from (${holding}) as held`);
    await locked;
    expect(result.plan.warnings.filter(({ code }) => code === 'not-copied')).toMatchObject([
      {
        message: expect.stringMatching(/^Only the first-build branch of history .* longer than read-timeout/),
      },
    ]);
    expect([result.ran.code, await rows('pr_7.history')]).toEqual([0, ['1|1', '2|4']]);
  });

  test('clean-up drops nothing by cascade, or in another warehouse, and keeps the state until it has succeeded', async () => {
    const profile = project.read('profiles.yml');
    project.write({ 'profiles.yml': profile.replaceAll('127.0.0.1', 'localhost') });
    expect((await project.cli('clean-up', ...inPullRequest)).stderr).toContain('built in another warehouse');
    project.write({ 'profiles.yml': profile });

    await database.query('create view raw.theirs as select * from pr_7.ledger');
    expect(await cleanUp()).toMatchObject({
      code: 1,
      failed: [{ relation: expect.stringContaining('"ledger"') }],
      documents: [],
    });
    await database.query('drop view raw.theirs');
    expect(await cleanUp()).toMatchObject({ code: 0, dropped: [expect.stringContaining('"ledger"')] });
    expect([await schemas(), documents()]).toEqual([[], []]);
  });
});
