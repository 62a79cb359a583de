import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from '@jest/globals';
import { duckdb } from '../support/databases.js';
import { DbtProject, RAW_DATA, Result } from '../support/dbt-project.js';
import { type GitHub, startGitHub } from '../support/github.js';
import { git, scratchDir, succeed } from '../support/programs.js';
import { Repository } from '../support/repository.js';
import { RunnerJob } from '../support/runner.js';

const database = duckdb();
const SECRETS = { SALT: 'marked-salt-value', SHOP_PATH: database.target.path as string };
const money = (version: number, body: string) => ({
  [`../packages/money${version}/dbt_project.yml`]: 'name: money',
  [`../packages/money${version}/macros/cents.sql`]: `{% macro cents(column) %}${body}{% endmacro %}`,
});
let github: GitHub;
let project: DbtProject;
let repository: Repository;

beforeAll(async () => {
  github = await startGitHub();
  await database.query(...RAW_DATA);
  const root = scratchDir('repository');
  repository = await Repository.around(root);
  writeFileSync(join(root, 'README.md'), 'No dbt project yet.\n');
  await repository.commit();
  project = DbtProject.shop(
    { ...database.target, path: "{{ env_var('SHOP_PATH') }}" },
    join(root, 'transform'),
  );
  project.env = SECRETS;
  project.write({
    ...money(1, '{{ column }} * 100'),
    ...money(2, 'round({{ column }} * 100)'),
    'packages.yml': 'packages:\n  - local: ../packages/money1\n',
    '.gitignore': `${project.read('.gitignore')}package-lock.yml\n`,
    'dbt_project.yml': `${project.read('dbt_project.yml')}\nvars:\n  unused: 1\n  floor: 1\n`,
    'macros/names.sql':
      '{% macro other() %}1{% endmacro %}\n\n{% macro region(country) %}\n  upper({{ country }})\n{% endmacro %}\n',
    'models/regions.sql':
      "select {{ region('country') }} as region,\n md5('{{ env_var('SALT') }}') as salted\nfrom {{ ref('stg_customers') }}",
    'models/region_log.sql':
      "{{ config(materialized='incremental') }} select region from {{ ref('regions') }} {% if is_incremental() %} limit 0 {% endif %}",
    'models/in_cents.sql': "select {{ money.cents('amount') }} as cents from {{ ref('stg_orders') }}",
    'models/large.sql': "select * from {{ ref('stg_orders') }} where amount > {{ var('floor') }}",
    'models/old_name.sql': 'select 1 as one',
    'models/unwanted.sql': 'select 2 as two',
    'models/listed.sql': 'select 3 as three',
    'models/listed.yml': 'models:\n  - name: listed\n    config:\n      tags: [a]\n',
    'models/exposures.yml':
      'exposures: [{name: sales_board, type: dashboard, owner: {name: Sales}, depends_on: ["ref(\'regions\')"]}]',
  });
  await repository.commit();
  await succeed(project.plainDbt('deps'));
  await project.build('--state', 'git');
});
afterAll(() => github.close());

async function runOn(branch: string, { fork = false, event = 'pull_request' } = {}) {
  const pull = await repository.openPullRequest(branch);
  const checkout = await repository.checkOut(pull.ref);
  if (fork) pull.event.pull_request.head.repo = { full_name: 'stranger/shop' };
  const payload =
    event === 'merge_group'
      ? { merge_group: { base_sha: await repository.git('rev-parse', 'main'), head_sha: pull.sha } }
      : pull.event;
  const env = {
    GITHUB_EVENT_NAME: event,
    GITHUB_SHA: pull.sha,
    GITHUB_API_URL: github.url,
    ...(fork ? { SALT: '', SHOP_PATH: '' } : SECRETS),
  };
  const job = new RunnerJob(checkout, env, payload);
  await succeed(job.shell('cd transform && dbt deps --quiet'));
  const step = await job.step({ 'project-dir': 'transform' });
  expect([step.code, step.output]).toEqual([0, expect.any(String)]);
  expect(await git(checkout, 'status', '--porcelain')).toBe('');
  return { ...step, result: new Result({ ...step, stdout: JSON.stringify(step.plan) }, []) };
}

async function branchOff(name: string, edit: () => void) {
  await repository.git('checkout', '--quiet', '-B', name, 'main');
  edit();
  await repository.commit();
  await repository.git('checkout', '--quiet', 'main');
}

test('a change that does not touch dbt gets no comment', async () => {
  await branchOff('docs', () => project.write({ '../README.md': 'Now there is one.\n' }));
  expect((await runOn('docs')).outputs['has-work']).toBe('false');
  expect(github.comments).toEqual([]);
});

describe('a pull request with every kind of edit, after main has moved on', () => {
  const BUILT = ['in_cents', 'large', 'listed', 'new_name', 'region_log', 'regions'];
  let run: Awaited<ReturnType<typeof runOn>>;
  let comment: string;
  let production: string;

  beforeAll(async () => {
    await branchOff('feature', () => {
      project.edit('macros/names.sql', 'upper', 'lower');
      project.edit('dbt_project.yml', 'floor: 1', 'floor: 25');
      project.edit('packages.yml', 'money1', 'money2');
      project.edit('models/listed.yml', 'tags: [a]\n', 'tags: [a]\n      materialized: view\n');
      project.edit('models/staging/stg_orders.sql', 'select', '-- One row per order.\nselect');
      project.write({
        'models/old_name.sql': null,
        'models/new_name.sql': 'select 1 as one',
        'models/unwanted.sql': null,
      });
    });
    project.edit('models/marts/mart_orders.sql', 'as revenue', 'as turnover');
    await repository.commit();
    production = await repository.stateVersion();
    run = await runOn('feature');
    comment = github.comments[0].body;
    if (process.env.SAVE_COMMENT) writeFileSync(process.env.SAVE_COMMENT, comment);
  });

  test("the plan has this change's nodes, and main's apart", async () => {
    expect(run.result.built).toEqual(BUILT);
    expect(run.plan.dueAnyway?.map(({ name }) => name)).toEqual(['mart_orders']);
    expect(run.result.warned('left-behind')).toEqual(['old_name', 'unwanted']);
    expect(await repository.stateVersion()).toBe(production);
  });

  test.each([
    '### Statewise: 5 changed, 1 rebuilt downstream, 4 reused',
    /Expected run time: [\d.]+ s, plus 1 node with no recorded time/,
    '| `regions` | macro `region` | 1 |',
    '| `large` | var `floor` |',
    '| `in_cents` | macro `money.cents` |',
    '| `listed` | config `materialized` |',
    '| `new_name` | renamed from `old_name` |',
    /```diff\n[^`]*- +upper\(country\)\n\+ +lower\(country\)[^`]*md5\('<SALT>'\)/,
    /```mermaid[^`]*"regions"[^`]*"sales_board"/,
    /Needs a full refresh.*\s+- `region_log`/,
    /Exposures affected\*\*\s+- `sales_board`/,
    /Left behind.*\s+- .*old_name/,
    '`models/staging/stg_orders.sql` (comments only: reused)',
    /Due anyway[^]*`mart_orders`/,
  ])('the comment and the summary have %s', (part) => {
    expect(comment).toMatch(part);
    expect(run.summary).toMatch(part);
  });

  test('annotations point at the lines', () => {
    const places = [...run.stdout.matchAll(/^::notice .*file=transform\/([^,]+),line=(\d+)/gm)].map(
      ([, file, line]) => `${file}:${line}`,
    );

    expect(places.sort()).toEqual([
      'dbt_project.yml:12',
      'macros/names.sql:4',
      'models/listed.yml:5',
      'models/new_name.sql:1',
      'packages.yml:2',
    ]);
  });

  test('no value of a variable is shown', () => {
    expect(comment + run.summary + run.output).not.toContain(SECRETS.SALT);
  });

  test('the merge queue gets the same plan, and no comment', async () => {
    expect((await runOn('feature', { event: 'merge_group' })).result.built).toEqual(BUILT);
    expect(github.writes).toEqual(['POST']);
  });

  test('a fork, with no secrets, gets the code plan and passes', async () => {
    const fork = await runOn('feature', { fork: true });
    expect(fork.result.built).toEqual(BUILT);
    expect(fork.summary).toContain('get no secrets');
    expect(fork.stdout).toContain('file=transform/macros/names.sql');
    expect(github.writes).toEqual(['POST']);
  });

  test('the next push updates the comment; a refusal is only a warning', async () => {
    await branchOff('feature', () => project.edit('models/listed.sql', '3', '4'));
    await runOn('feature');
    expect(github.comments.map(({ body }) => body)).toEqual([
      expect.stringContaining('1 changed, 0 rebuilt downstream'),
    ]);
    github.refusal = { status: 403, message: 'Resource not accessible by integration' };
    expect((await runOn('feature')).stdout).toMatch(/::warning::.*pull-requests: write/);
  });
});

describe('locally', () => {
  test('uncommitted edits count, and a base that is known is not compiled again', async () => {
    project.edit('models/listed.sql', '3', '5');
    const { stdout } = await succeed(project.cli('plan', '--base-ref', 'main', '--state', 'git'));
    expect(stdout).toMatch(
      /^1 changed, 0 rebuilt downstream, 10 reused[^]*listed +its own SQL[^]*- select 3 as three\n +\+ select 5 as three/,
    );
    const again = await succeed(
      project.cli('plan', '--base-ref', 'main', '--state', 'git', '--format', 'markdown'),
    );
    expect(again.stdout).toMatch(/^### Statewise: 1 changed[^]*\+ select 5/);
    expect(again.stderr).not.toContain('Compiling the base');
    await repository.git('checkout', '--', '.');
  });

  test('with a base that has no dbt project, or that does not compile, everything is new', async () => {
    const empty = await project.plan(
      '--state',
      'git',
      '--base-ref',
      await repository.git('rev-list', '--max-parents=0', 'HEAD'),
    );
    expect(empty.built).toHaveLength(11);
    project.write({ 'models/broken.sql': "select * from {{ ref('absent') }}" });
    await repository.commit();
    project.write({ 'models/broken.sql': null });
    const broken = await project.plan('--state', 'git', '--base-ref', 'HEAD');
    expect(broken.built).toEqual(empty.built);
    expect(broken.plan.warnings[0].message).toMatch(/base does not compile/);
    expect(broken.ran.stderr).toMatch(/^Only this log shows: [^]*absent/m);
  });
});
