/** Further forms of the cases in e2e/branches.test.ts, on DuckDB and on both dbts. */
import { beforeAll, describe, expect, test } from '@jest/globals';
import { stringify } from 'yaml';
import { DbtProject } from '../support/dbt-project.js';
import { ENGINES } from '../support/engines.js';
import { startGitHub } from '../support/github.js';
import { scratchDir, succeed } from '../support/programs.js';
import { Repository } from '../support/repository.js';
import { jobOfPullRequest } from '../support/runner.js';

const LEDGER = `{{ config(materialized='incremental', post_hook='create unique index if not exists ledger_id on {{ this }} (id)') }}
  select id, amount from {{ ref('events') }} {% if is_incremental() %} where id > (select max(id) from {{ this }}) {% endif %}`;
const FILES = {
  'models/events.sql': 'select 1 as id, 5 as amount',
  'models/total.sql': "select sum(amount) as total from {{ ref('events') }}",
  'models/ledger.sql': LEDGER,
  'seeds/countries.csv': 'code,name\nNL,Netherlands\n',
  'macros/guard.sql': `{% macro guarded() %}{% if target.name == 'prod' and var('review', '') %}
    {{ exceptions.raise_compiler_error('No review may use prod') }}{% endif %}1{% endmacro %}`,
  'models/guarded.sql': 'select {{ guarded() }} as id',
  'macros/names.sql':
    "{% macro generate_schema_name(name, node) %}{{ var('review', target.schema) }}{% endmacro %}",
};

describe.each(ENGINES)('a deferred build on $name', (engine) => {
  const database = engine.database();
  let project: DbtProject, repository: Repository;
  let number = 0;

  beforeAll(async () => {
    const outputs = { prod: database.target, ci: { ...database.target, schema: 'ci' } };
    const profiles = stringify({ shop: { target: 'prod', outputs } });
    project = engine.use(new DbtProject({}, { ...FILES, 'profiles.yml': profiles }));
    repository = await Repository.around(project.dir);
    await repository.commit();
    await project.build('--state', 'git');
  });

  /** A var names each pull request's schema, on every target. */
  async function build(files: Record<string, string | null>, ...args: string[]) {
    await repository.returnToMain();
    project.write(files);
    const own = ['--environment', `pr-${(number += 1)}`, '--vars', `{review: review_${number}}`];
    return project.json('build', '--target', 'ci', '--defer-to', 'prod', ...own, ...args);
  }

  test('a copy keeps its unique index, so a repeated id fails as in production', async () => {
    const result = await build({ 'models/ledger.sql': LEDGER.replace('id > ', 'id >= ') });
    expect(result.of('ledger').status).toBe('error');
  });

  test("a renamed model that keeps its table by an alias starts from that table's rows", async () => {
    const moved = LEDGER.replace('config(', "config(alias='ledger', ").replace(
      'id, amount',
      'id, 0 as amount',
    );
    const result = await build({ 'models/ledger.sql': null, 'models/book.sql': moved });
    expect([result.ran.code, await database.query(`select * from review_${number}.ledger`)]).toEqual([
      0,
      [['1|5']],
    ]);
  });

  test('a seed that loses a column is named as needing a full refresh', async () => {
    expect((await build({ 'seeds/countries.csv': 'code\nNL\n' })).warned('old-definition')).toEqual([
      'countries',
    ]);
  });

  test('a table that production has lost is built for its edited child', async () => {
    await database.query('alter table analytics.events rename to away');
    const result = await build({ 'models/total.sql': FILES['models/total.sql'].replace('sum', 'max') });
    await database.query('alter table analytics.away rename to events');
    expect([result.ran.code, result.built]).toEqual([0, ['events', 'total']]);
    expect(result.of('events').reasons[0].message).toContain("production's cannot be seen or used");
  });

  test('an edit of a comment builds nothing', async () => {
    expect(
      (await build({ 'models/events.sql': `-- One row.\n${FILES['models/events.sql']}` })).built,
    ).toEqual([]);
  });

  test("a model's macro that refuses production's target does not stop an edit of that model", async () => {
    const result = await build({ 'models/guarded.sql': 'select {{ guarded() }} + 1 as id' }, '-s', 'guarded');
    expect([result.ran.code, result.built]).toEqual([0, ['guarded']]);
  });

  test("with the user's own dbt step, the post step adds the diff to the comment", async () => {
    const github = await startGitHub();
    try {
      const edit = () => project.edit('models/total.sql', 'amount', 'amount * 2');
      const job = await jobOfPullRequest(repository, github.url, edit, project.environment());
      const { outputs } = await job.step({ target: 'ci', 'defer-to': 'prod' });
      expect((await job.shell(`dbt build ${outputs['dbt-args']}`)).code).toBe(0);
      await job.finish();
      expect(github.comments.map(({ body }) => body)).toEqual([expect.stringContaining('sum +100%')]);
    } finally {
      github.close();
    }
  });

  test("with production's manifest and no state, an edited seed builds that seed alone", async () => {
    await repository.returnToMain();
    const target = scratchDir('manifest');
    await succeed(project.plainDbt('parse', '--target-path', target));
    const given = [
      '--base-manifest',
      `${target}/manifest.json`,
      '--state',
      scratchDir('state'),
      '-s',
      'countries',
      'total',
    ];
    const result = await build({ 'seeds/countries.csv': 'code,name\nJP,Japan\n' }, ...given);
    expect([result.plan.production?.from, result.built]).toEqual(['manifest', ['countries']]);
  });

  test('a macro that an edit breaks names its model as not compiling', async () => {
    const result = await build({
      'macros/guard.sql': '{% macro guarded() %}{{ absent() if execute }}{% endmacro %}',
    });
    expect([result.ran.code, result.of('guarded').status]).toEqual([1, 'error']);
  });

  test('--empty leaves a model below an edit empty too', async () => {
    const result = await build({ 'models/events.sql': 'select 2 as id, 5 as amount' }, '--', '--empty');
    expect([result.ran.code, await database.query(`select * from review_${number}.ledger`)]).toEqual([
      0,
      [[]],
    ]);
  });

  test('after an edit is undone, explain agrees with build, and the run after that is idle', async () => {
    const own = [
      '--target',
      'ci',
      '--defer-to',
      'prod',
      '--environment',
      'laptop',
      '--vars',
      '{review: laptop}',
    ];
    await repository.returnToMain();
    project.edit('models/total.sql', 'sum', 'min');
    expect((await project.build(...own)).built).toEqual(['total']);
    await repository.returnToMain();
    expect((await project.cli('explain', 'total', ...own)).stdout).toContain('left to production');
    for (const { built, plan } of [await project.build(...own), await project.build(...own)])
      expect([built, plan.warnings]).toEqual([[], []]);
  });

  test('a local package whose macro breaks fails the build of its caller', async () => {
    const library = {
      'library/dbt_project.yml': 'name: library',
      'packages.yml': 'packages: [{local: library}]',
    };
    const macro = (body: string) => ({ 'library/macros/one.sql': `{% macro one() %}${body}{% endmacro %}` });
    await repository.returnToMain();
    project.write({ ...library, ...macro('1'), 'models/called.sql': 'select {{ library.one() }} as id' });
    await succeed(project.plainDbt('deps'));
    await repository.commit();
    await project.build('--state', 'git');
    expect((await build(macro('absent'))).of('called').status).toBe('error');
  });

  test('an edit of a parent that is merged and not yet built is built for its edited child', async () => {
    await repository.returnToMain();
    project.edit('models/events.sql', 'amount', 'amount, 2 as fee');
    await repository.commit();
    const result = await build(
      { 'models/total.sql': "select sum(fee) as total from {{ ref('events') }}" },
      '-s',
      '+total',
    );
    expect([result.ran.code, result.built]).toEqual([0, ['events', 'total']]);
    await project.build('--state', 'git');
  });

  test('a model that is enabled only outside production is built for its edited child', async () => {
    const chosen = "select * from {{ ref('guarded') if target.name == 'prod' else ref('sampled') }}";
    await repository.returnToMain();
    project.write({
      'models/sampled.sql': "{{ config(enabled=target.name != 'prod') }} select 7 as id",
      'models/chosen.sql': chosen,
    });
    await repository.commit();
    await project.build('--state', 'git');
    const result = await build({ 'models/chosen.sql': chosen.replace('*', 'id + 1 as id') });
    expect([result.ran.code, result.built]).toEqual([0, ['chosen', 'sampled']]);
  });
});
