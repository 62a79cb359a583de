/** Further forms of the cases in e2e/branches.test.ts, on DuckDB and on both dbts. */
import { beforeAll, describe, expect, test } from '@jest/globals';
import { stringify } from 'yaml';
import { DbtProject } from '../support/dbt-project.js';
import { ENGINES } from '../support/engines.js';
import { startGitHub } from '../support/github.js';
import { Repository } from '../support/repository.js';
import { RunnerJob } from '../support/runner.js';

const LEDGER = `{{ config(materialized='incremental', post_hook='create unique index if not exists ledger_id on {{ this }} (id)') }}
  select id, amount from {{ ref('events') }} {% if is_incremental() %} where id > (select max(id) from {{ this }}) {% endif %}`;
const FILES = {
  'models/events.sql': 'select 1 as id, 5 as amount',
  'models/total.sql': "select sum(amount) as total from {{ ref('events') }}",
  'models/ledger.sql': LEDGER,
  'seeds/countries.csv': 'code,name\nNL,Netherlands\n',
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
    await repository.git('checkout', '--quiet', '--force', 'main');
    await repository.git('clean', '--quiet', '--force', '-d');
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
  });

  test('an edit of a comment builds nothing', async () => {
    expect(
      (await build({ 'models/events.sql': `-- One row.\n${FILES['models/events.sql']}` })).built,
    ).toEqual([]);
  });

  test("with the user's own dbt step, the post step adds the diff to the comment", async () => {
    const github = await startGitHub();
    try {
      await repository.git('checkout', '--quiet', '--force', '-B', 'feature');
      project.edit('models/total.sql', 'amount', 'amount * 2');
      await repository.commit();
      const pull = await repository.openPullRequest('feature');
      const env = { GITHUB_EVENT_NAME: 'pull_request', GITHUB_SHA: pull.sha, GITHUB_API_URL: github.url };
      const job = new RunnerJob(
        await repository.checkOut(pull.ref),
        { ...project.environment(), ...env },
        pull.event,
      );
      const { outputs } = await job.step({ target: 'ci', 'defer-to': 'prod' });
      expect((await job.shell(`dbt build ${outputs['dbt-args']}`)).code).toBe(0);
      await job.finish();
      expect(github.comments.map(({ body }) => body)).toEqual([expect.stringContaining('sum +100%')]);
    } finally {
      github.close();
    }
  });
});
