import { renameSync } from 'node:fs';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { AuditedShop } from '../support/audited-shop.js';
import { type Postgres, startPostgres } from '../support/databases.js';
import { PLAIN_DBT, succeed, until } from '../support/programs.js';

let postgres: Postgres;
beforeAll(async () => {
  postgres = await startPostgres();
});
afterAll(() => postgres.stop());

test('SIGTERM reaches dbt, what had finished is recorded, and the claim is released', async () => {
  const shop = await AuditedShop.create(postgres);
  await shop.pause('totals');
  const job = shop.project.start(['build', '--state', shop.state, '--dbt', PLAIN_DBT]);
  await until(() => shop.isPausedIn('totals'));
  job.child.kill('SIGTERM');
  expect(await job.done).toMatchObject({ code: 2, stderr: expect.stringContaining('cancelled') });
  expect(await shop.isPausedIn('totals')).toBe(false);
  await shop.resume();
  expect((await shop.build('--wait-timeout', '0')).built).toEqual(['totals']);
  await shop.expectCurrent();
});

test('a dbt run made outside is noticed, or can be fed in', async () => {
  const shop = await AuditedShop.create(postgres);
  const { project } = shop;
  await shop.build();
  await succeed(project.plainDbt('run', '--select', 'orders+', '--target-path', 'elsewhere'));
  expect((await project.plan('--state', shop.state)).warned('modified-outside')).toContain('orders');
  const elsewhere = ['--state', shop.state, '--run-results', 'elsewhere/run_results.json'];
  await succeed(project.cli('record', ...elsewhere));
  expect((await shop.build()).built).toEqual([]);
  expect(await project.cli('record', ...elsewhere)).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('recorded already'),
  });

  // Nobody saw this source before dbt read it, so its reader is built once more.
  await succeed(project.plainDbt('run', '--select', 'visits'));
  await shop.load('visits');
  await succeed(project.cli('record', '--state', shop.state));
  expect((await shop.build()).built).toEqual(['totals', 'visit_log', 'visits']);
  await shop.expectCurrent();

  await shop.load('orders');
  await succeed(project.cli('plan', '--state', shop.state, '--out', 'target/plan'));
  await succeed(project.plainDbt('build', ...project.read('target/plan/dbt-args').trim().split(' ')));
  expect(project.builtByDbt()).toEqual(['order_log', 'orders', 'totals']);
  await succeed(project.cli('record', '--plan', 'target/plan'));
  expect((await shop.build()).built).toEqual([]);

  // The same, with results that are no longer in the target folder.
  await shop.load('orders');
  await succeed(project.cli('plan', '--state', shop.state, '--out', 'target/later'));
  await succeed(project.plainDbt('build', ...project.read('target/later/dbt-args').trim().split(' ')));
  expect(project.builtByDbt()).toEqual(['order_log', 'orders', 'totals']);
  renameSync(project.path('target/run_results.json'), project.path('moved.json'));
  await succeed(project.cli('record', '--plan', 'target/later', '--run-results', 'moved.json'));
  expect(await shop.build()).toMatchObject({ built: [], dbtCommands: [] });
});
