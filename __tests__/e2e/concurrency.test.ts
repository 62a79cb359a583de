import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, afterEach, beforeAll, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { AUDITED_MODELS, AuditedShop } from '../support/audited-shop.js';
import { type Postgres, startPostgres } from '../support/databases.js';
import { git, succeed, until } from '../support/programs.js';
import { Repository } from '../support/repository.js';
import { RunnerJob } from '../support/runner.js';
import { startS3 } from '../support/s3.js';

let postgres: Postgres;
let shop: AuditedShop;
const stored = () => JSON.parse(readFileSync(join(shop.state, 'prod.json'), 'utf8'));
const startBuild = (...args: string[]) => shop.copy().start(['build', '--state', shop.state, ...args]);

/** Starts a job, and holds it inside the build of `model`. */
async function holdIn(model: string, ...args: string[]) {
  await shop.pause(model);
  const job = startBuild(...args);
  await until(() => shop.isPausedIn(model));
  return job;
}

beforeAll(async () => {
  postgres = await startPostgres();
  shop = await AuditedShop.create(postgres);
});
afterEach(() => shop.resume());
afterAll(() => postgres.stop());

test('eight jobs with the same selection build each model exactly once', async () => {
  await succeed(shop.project.plainDbt('parse'));
  await Promise.all(Array.from({ length: 8 }, () => succeed(startBuild().done)));
  expect(await shop.takeBuilds()).toEqual(AUDITED_MODELS);
  await shop.expectCurrent();
});

test('eight jobs with random selections never build a model at once, and lose no update', async () => {
  const selections = fc.sample(
    fc.subarray(
      AUDITED_MODELS.flatMap((name) => [name, `+${name}`]),
      { minLength: 1, maxLength: 3 },
    ),
    { seed: 11, numRuns: 8 },
  );
  await shop.load();
  const jobs = selections.map(async (selection, index) => {
    const { plan } = await shop
      .copy()
      .build('--state', shop.state, ...(index === 3 ? ['--no-reuse'] : []), '--select', ...selection);
    await shop.load(index % 2 ? 'orders' : 'visits');
    return plan;
  });
  const plans = [...(await Promise.all(jobs)), (await shop.build()).plan];
  const built = plans.flatMap(({ decisions }) => decisions.filter(({ action }) => action === 'build'));
  expect(await shop.takeBuilds()).toEqual(built.map(({ name }) => name).sort());
  // A lost record would show as a table that changed outside, or as a build that never reported.
  expect(
    built.flatMap(({ reasons }) => reasons).filter(({ code }) => !['new-data', 'forced'].includes(code)),
  ).toEqual([]);
  await shop.expectCurrent();
  expect(stored().claims).toEqual([]);
});

test('disjoint work runs side by side; overlapping work waits in order, then reuses', async () => {
  await shop.load();
  const first = await holdIn('order_log', '--select', '+order_log');
  expect((await shop.build('--select', '+visit_log')).built).toEqual(['visit_log', 'visits']);

  const impatient = await startBuild('--wait-timeout', '1s').done;
  expect(impatient.code).toBe(2);
  expect(impatient.stderr).toMatch(
    /Gave up after 1.0 s of waiting for process \d+ on .*, which holds orders, order_log/,
  );

  const second = startBuild();
  await until(() => second.ran.output.includes('Waiting for'));
  // It overlaps only with the job that waits, and must not pass it.
  const third = startBuild('--select', 'visits', '--no-reuse');
  await until(() => third.ran.output.includes('is ahead in the queue for visits'));
  await shop.resume();
  await Promise.all([first, second, third].map((job) => succeed(job.done)));
  expect(second.ran.output).toContain('1 built, 4 reused');
  expect(await shop.takeBuilds()).toEqual([...AUDITED_MODELS, 'visits'].sort());
});

test('a claim is renewed past its time to live, whatever its clock said', async () => {
  await shop.load();
  const holder = await holdIn('orders', '--claim-ttl', '6s');
  const state = stored();
  state.claims[0].renewedAt -= 86_400_000;
  writeFileSync(join(shop.state, 'prod.json'), JSON.stringify(state));
  const waiter = startBuild();
  await until(() => waiter.ran.output.includes('Waiting for'));
  const { beat } = stored().claims[0];
  await until(() => stored().claims[0].beat > beat + 2);
  await shop.resume();
  await Promise.all([succeed(holder.done), succeed(waiter.done)]);
  expect(waiter.ran.output).not.toContain('expired');
  expect(await shop.takeBuilds()).toEqual(AUDITED_MODELS);
});

test('a job that lost its claim cannot record over newer work', async () => {
  await shop.load('visits');
  const job = new RunnerJob(shop.copy().dir);
  const plan = await job.step({ state: shop.state });
  await succeed(job.shell('dbt build $ARGS', { ARGS: plan.outputs['dbt-args'] }));
  const waiter = await startBuild('--wait-timeout', '0').done;
  expect(waiter.stderr).toContain(
    'job "dbt" of Hourly #3 (https://github.example/acme/shop/actions/runs/42)',
  );

  const shown = JSON.parse((await shop.project.cli('state', 'show', '--state', shop.state, '--json')).stdout);
  expect(shown.claims).toMatchObject([{ nodes: 3, waiting: false }]);
  const { stdout } = await succeed(shop.project.cli('state', 'unlock', '--state', shop.state));
  expect([stdout, stored().claims.length]).toEqual([expect.stringContaining('has not expired'), 1]);
  await succeed(shop.project.cli('state', 'unlock', shown.claims[0].run.slice(0, 8), '--state', shop.state));
  expect((await shop.build()).codes('visits')).toContain('last-build-failed');
  const newer = stored();
  expect(await job.finish()).toMatchObject({
    code: 2,
    stdout: expect.stringContaining('Another job has taken over'),
  });
  expect(stored()).toEqual(newer);
});

test("the Action's claim is renewed between its steps", async () => {
  await shop.load('visits');
  const job = new RunnerJob(shop.copy().dir);
  const plan = await job.step({ state: shop.state, 'claim-ttl': '3s' });
  await until(() => stored().claims[0].beat >= 3);
  await succeed(job.shell('dbt build $ARGS', { ARGS: plan.outputs['dbt-args'] }));
  await succeed(job.finish());
  expect(stored().claims).toEqual([]);
});

test('state forget makes the next run build a node', async () => {
  expect((await shop.project.cli('state', 'forget', 'total', '--state', shop.state)).stderr).toContain(
    'Did you mean "totals"?',
  );
  await succeed(shop.project.cli('state', 'forget', 'totals', '--state', shop.state));
  expect((await shop.build()).built).toEqual(['totals']);
});

test('two jobs share a state on S3', async () => {
  const s3 = await startS3();
  try {
    const other = await AuditedShop.create(postgres, 's3://state/team');
    other.project.env = s3.env;
    await Promise.all([other.build(), other.copy().build('--state', other.state)]);
    expect(await other.takeBuilds()).toEqual(AUDITED_MODELS);
  } finally {
    await s3.stop();
  }
});

test('a run on the git store takes at most six pushes, an idle one none, and leaves one commit', async () => {
  const project = shop.copy();
  const repository = await Repository.around(project.dir);
  await repository.commit();
  writeFileSync(join(repository.remote, 'hooks/post-receive'), '#!/bin/sh\necho >> pushes\n', {
    mode: 0o755,
  });
  const pushes = () => readFileSync(join(repository.remote, 'pushes')).length;
  await project.build('--state', 'git');
  const afterBuild = pushes();
  // A run of under ten minutes adds at most one renewal.
  expect(afterBuild + 1).toBeLessThanOrEqual(6);
  await project.build('--state', 'git');
  expect(pushes()).toBe(afterBuild);
  expect(await git(repository.remote, 'rev-list', '--count', 'refs/statewise/prod')).toBe('1');
  const report = await succeed(project.cli('report', '--json', '--state', 'git'));
  expect(JSON.parse(report.stdout).totals).toMatchObject({ runs: 2, idleRuns: 1 });
});
