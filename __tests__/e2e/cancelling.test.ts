import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, beforeEach, expect, test } from '@jest/globals';
import { AuditedShop } from '../support/audited-shop.js';
import { type Postgres, startPostgres } from '../support/databases.js';
import { PLAIN_DBT, scratchDir, succeed, until } from '../support/programs.js';
import { RunnerJob } from '../support/runner.js';

let postgres: Postgres;
let shop: AuditedShop;
let job: RunnerJob;

beforeAll(async () => {
  postgres = await startPostgres();
  shop = await AuditedShop.create(postgres);
});
beforeEach(async () => {
  await shop.load();
  await shop.pause('totals');
  job = new RunnerJob(shop.project.dir);
});
afterAll(() => postgres.stop());

const claims = () =>
  shop.project
    .cli('state', 'show', '--json', '--state', shop.state)
    .then(({ stdout }) => JSON.parse(stdout).claims);

async function expectOnlyTotalsLeft() {
  expect(await claims()).toEqual([]);
  await until(async () => !(await shop.isPausedIn('totals')), 'the query to be cancelled');
  await shop.resume();
  expect((await shop.build('--wait-timeout', '0')).built).toEqual(['totals']);
  await shop.expectCurrent();
}

/** A dbt that takes longer to wind down than the runner waits. */
function slowToEnd() {
  const path = join(scratchDir('slow'), 'dbt');
  writeFileSync(path, `#!/bin/sh\ntrap : INT\n${PLAIN_DBT} "$@" || exec sleep 60\n`, { mode: 0o755 });
  return path;
}

test("cancelled in the user's own step: the claim outlasts dbt, which the post step stops", async () => {
  const { outputs } = await job.step({ state: shop.state });
  void job.shell(`${PLAIN_DBT} build $DBT_ARGS\necho done`, { DBT_ARGS: outputs['dbt-args'] });
  await until(() => shop.isPausedIn('totals'));
  expect(await job.cancel()).toBe('SIGTERM');
  expect(await shop.isPausedIn('totals')).toBe(true);
  expect((await job.step({ command: 'record' })).stdout).toContain('dbt is still running');
  expect(await claims()).toHaveLength(1);
  expect(await job.finish()).toMatchObject({ code: 0, stdout: expect.stringContaining('Stopping it') });
  expect(await shop.isPausedIn('totals')).toBe(false);
  await expectOnlyTotalsLeft();
});

test('cancelled in command: build, with a dbt that is slow to end: what finished is recorded', async () => {
  const step = job.step({ command: 'build', state: shop.state, dbt: slowToEnd() });
  await until(() => shop.isPausedIn('totals'));
  await job.cancel();
  expect((await step).stdout).toContain('The run was cancelled');
  await expectOnlyTotalsLeft();
  expect(await job.finish()).toMatchObject({
    code: 0,
    stdout: expect.stringContaining('Nothing new to record'),
  });
});

test('if that step is killed before it has recorded, the post step records', async () => {
  const step = job.step({ command: 'build', state: shop.state, dbt: PLAIN_DBT });
  await until(() => shop.isPausedIn('totals'));
  job.running!.kill('SIGKILL');
  await step;
  expect(await claims()).toHaveLength(1);
  await succeed(job.finish());
  await expectOnlyTotalsLeft();
});
