import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, test } from '@jest/globals';
import { act, ACTION, actionlint } from '../support/act.js';
import { duckdb } from '../support/databases.js';
import { DbtProject, RAW_DATA, SHOP_MODELS } from '../support/dbt-project.js';
import { git, manualPage, scratchDir, succeed } from '../support/programs.js';
import { shopRepository } from '../support/repository.js';
import { RunnerJob } from '../support/runner.js';

const WORKFLOW = `
on: push
jobs:
  dbt:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
      - id: plan
        uses: ${ACTION}
      - run: echo "node=$(node --version) has-work=$HAS_WORK build=$BUILD"
        env:
          HAS_WORK: \${{ steps.plan.outputs.has-work }}
          BUILD: \${{ steps.plan.outputs.build-count }}
      - run: |
          # shellcheck disable=SC2086
          dbt build $DBT_ARGS
        env:
          DBT_ARGS: \${{ steps.plan.outputs.dbt-args }}
`;

test('under act: plan, dbt build and the post step; a fresh clone then has no work', async () => {
  const database = duckdb();
  await database.query(...RAW_DATA);
  const { project, repository } = await shopRepository(database.target, {
    '.github/workflows/dbt.yml': WORKFLOW,
  });
  await succeed(actionlint(project.dir));

  const first = await succeed(act(await repository.checkOut(), 'push'));
  expect(first.output).toMatch(/node=v24\.\S+ has-work=true build=4/);
  expect(first.output).toContain('Statewise: 4 built, 0 reused');
  expect(await database.query('select orders from analytics.mart_orders')).toEqual([['1', '2']]);

  const second = await succeed(act(await repository.checkOut(), 'push'));
  expect(second.output).toContain('has-work=false build=0');
  expect(second.output).toContain('Nothing to do');
  expect((await repository.state()).claims).toEqual([]);
});

test("the README's workflow sets up a Python on which dbt runs", async () => {
  const workflow = /```yaml\n([^]*?)```/.exec(readFileSync('README.md', 'utf8'))![1];
  const database = duckdb();
  await database.query(...RAW_DATA);
  const { project, repository } = await shopRepository(database.target, {
    '.github/workflows/dbt.yml': workflow,
    'requirements.txt': '--no-index\n',
  });
  expect((await succeed(act(await repository.checkOut(), 'schedule'))).output).toContain('4 built, 0 reused');

  project.write({ '.github/workflows/dbt.yml': workflow.replace(/.*setup-python.*\n.*\n.*\n/, '') });
  await repository.commit();
  expect((await act(await repository.checkOut(), 'schedule')).output).toContain("the runner's own Python");
});

describe('a job with steps of its own', () => {
  const database = duckdb();
  let shop: Awaited<ReturnType<typeof shopRepository>>;
  let job: RunnerJob;
  let order = 10;
  const newJob = async (runNumber = 3) => {
    await database.query(`insert into raw.orders values (${(order += 1)}, 1, 5)`);
    return (job = new RunnerJob(shop.project.dir, { GITHUB_RUN_NUMBER: String(runNumber) }));
  };
  const dbt = (command: string, plan: { outputs: Record<string, string> }) =>
    job.shell(`dbt ${command} $DBT_ARGS`, { DBT_ARGS: plan.outputs['dbt-args'] });
  const pending = async () =>
    (await shop.project.plan('--state', 'git')).plan.decisions
      .filter(({ action }) => action === 'build')
      .map(({ name }) => name);

  beforeAll(async () => {
    await database.query(...RAW_DATA);
    shop = await shopRepository(database.target);
  });

  test('command: build sets the outputs and the summary, and leaves the checkout alone', async () => {
    const step = await (await newJob()).step({ command: 'build' });
    expect(step.code).toBe(0);
    expect(step.outputs).toMatchObject({
      'has-work': 'true',
      'build-count': '4',
      'reuse-count': '0',
      reuse: '[]',
    });
    expect(JSON.parse(step.outputs.build).sort()).toEqual(SHOP_MODELS);
    expect(step.plan.decisions.map(({ status }) => status).sort()).toEqual([
      'pass',
      'success',
      'success',
      'success',
      'success',
    ]);
    expect(step.summary).toContain('## Statewise: 4 built, 0 reused');
    expect(await git(shop.project.dir, 'status', '--porcelain')).toBe('');
    expect(await git(shop.project.dir, 'for-each-ref', 'refs/statewise')).toBe('');
  });

  test('command: report counts the idle runs between two that had work, and no failed one', async () => {
    const failing = new RunnerJob(shop.project.dir, { GITHUB_RUN_NUMBER: '4' });
    expect((await failing.step({ command: 'build', selector: 'no_such_selector' })).code).not.toBe(0);
    await succeed((await newJob(8)).step({ command: 'build' }));
    const { summary } = await succeed(job.step({ command: 'report', price: '$3/h' }));
    expect(summary).toMatch(/7 built, 13 reused in 5 runs[^]*money[^]*3 of them inferred[^]*xychart/);
  });

  test('dbt run, then dbt test, then dbt docs are recorded together by the post step', async () => {
    const plan = await (await newJob()).step();
    expect(plan.outputs['dbt-args']).toMatch(/^[\w ./:-]{1,300}$/);
    expect(plan.summary).toMatch(
      /3 to build, 1 reused[^]*To build[^]*raw.orders has new data[^]*Reused[^]*stg_customers/,
    );
    expect((await shop.repository.state()).claims).toMatchObject([
      { owner: 'job "dbt" of Hourly #3', waiting: false },
    ]);
    for (const command of ['run', 'test', 'compile']) await succeed(dbt(command, plan));
    expect((await job.finish()).summary).toMatch(
      /3 built, 1 reused[^]*Tests: 1 passed[^]*Estimated time (saved|lost): \d[^]*flowchart/,
    );
    expect(await pending()).toEqual([]);
  });

  test('a failure and its dbt retry are recorded, by record or by the post step', async () => {
    await newJob();
    shop.project.write({
      'models/marts/mart_orders.sql': `${shop.project.read('models/marts/mart_orders.sql')} having stamp_duty(1) > 0`,
    });
    const plan = await job.step();
    expect((await dbt('build', plan)).code).toBe(1);
    expect((await job.step({ command: 'record' })).summary).toContain('2 built, 1 failed');
    expect((await shop.repository.state()).claims).toEqual([]);
    await database.query('create macro stamp_duty(x) as x');
    await succeed(job.shell('dbt retry'));
    expect((await job.finish()).summary).toContain('3 built, 1 reused');
    // The function was made after the plan, so no build has read a known version of it yet.
    const next = await shop.project.plan('--state', 'git');
    expect([next.built, next.of('mart_orders').reasons]).toMatchObject([
      ['mart_orders'],
      [{ message: 'it now reads stamp_duty()' }],
    ]);
  });

  test('results that are stale, or from other vars, are not taken for the outcome', async () => {
    await (await newJob()).step();
    expect((await job.finish()).summary).toContain('No result from dbt');
    const plan = await (await newJob()).step();
    await succeed(dbt('build --vars {a:\\ 1}', plan));
    expect((await job.finish()).summary).toContain('other vars than the plan');
    expect(await pending()).toEqual(expect.arrayContaining(['stg_orders', 'mart_orders']));
  });

  test('a second plan in the same job does not wait for the first', async () => {
    const first = await (await newJob()).step({ select: 'stg_orders' });
    await succeed(dbt('build', first));
    const second = await job.step({ 'wait-timeout': '0' });
    expect(second.outputs.build).toBe('["int_order_customers","mart_orders"]');
    await job.finish();
  });

  test('spaces in the folders and the target: dbt-args is right or refuses, and no claim is left', async () => {
    const spaced = (name: string) => join(scratchDir('spaced'), name);
    const project = new DbtProject({}, { 'models/one.sql': 'select 1 as id' }, spaced('my project'));
    const [used, other] = [duckdb(), duckdb()];
    project.write({
      'profiles.yml': JSON.stringify({
        shop: { target: 'dev', outputs: { dev: other.target, 'my prod': used.target } },
      }),
    });
    const runner = new RunnerJob(scratchDir('workspace'), { RUNNER_TEMP: spaced('my temp') });
    const inputs = {
      'project-dir': project.dir,
      target: 'my prod',
      state: project.path('.statewise'),
      environment: 'prod',
    };
    expect(await runner.step(inputs)).toMatchObject({
      code: 2,
      stdout: expect.stringContaining('Set DBT_TARGET'),
    });
    expect(project.state().claims).toEqual([]);
    expect(await runner.step({ ...inputs, command: 'build' })).toMatchObject({
      code: 0,
      outputs: { 'build-count': '1' },
    });

    project.edit('models/one.sql', '1', '2');
    runner.env.DBT_TARGET = 'my prod';
    await succeed(runner.shell('dbt build $ARGS', { ARGS: (await runner.step(inputs)).outputs['dbt-args'] }));
    await runner.finish();
    expect(await used.query('from analytics.one')).toEqual([['2']]);
    expect(project.state()).toMatchObject({ claims: [] });
    expect((await runner.step(inputs)).outputs['has-work']).toBe('false');
  });

  test('a bad input is one error, with exit code 2', async () => {
    const step = await job.step({ reuse: 'maybe' });
    expect([step.code, step.output.trim()]).toEqual([
      2,
      `::error::"maybe" is not a valid value for reuse.%0AFix: Give it true or false.%0AManual: ${manualPage('errors')}#bad-input`,
    ]);
  });
});
