/** Freshness, `status`, `history` and alerts: a dead loader, a bad deploy and a failing test. */
import { afterAll, beforeAll, describe, expect, test } from '@jest/globals';
import { parse } from 'yaml';
import { blockOf, page } from '../docs/pages.js';
import { compareWithDbt } from '../scenarios/freshness.js';
import { startFakesnow } from '../support/cloud/fakesnow.js';
import { serveRest } from '../support/cloud/rest.js';
import { type Database, duckdb, type Postgres, startPostgres } from '../support/databases.js';
import { DbtProject } from '../support/dbt-project.js';
import { succeed, unwrapped } from '../support/programs.js';
import { Repository } from '../support/repository.js';
import { RunnerJob } from '../support/runner.js';
import { stopping } from '../warehouse/reading.js';

let postgres: Postgres;
beforeAll(async () => void (postgres = await startPostgres()));
afterAll(() => postgres.stop());

describe('freshness is that of dbt', () => {
  test('on DuckDB', () => compareWithDbt(duckdb(), 'timestamptz'));
  test('on PostgreSQL, in another time zone', async () => {
    const database = await postgres.database();
    await database.query(`alter database ${database.target.dbname} set timezone = 'America/Lima'`);
    await compareWithDbt(database, 'timestamptz');
  });
  test('on fakesnow', async () => compareWithDbt(stopping(await startFakesnow()).database(), 'timestamp_tz'));
});

describe('a bad week', () => {
  let database: Database, project: DbtProject, repository: Repository;
  const ask = async (...args: string[]) => {
    const { stdout, stderr } = await succeed(project.cli(...args));
    expect(stderr).not.toContain('Compiling');
    return unwrapped(stdout);
  };
  const inJob = (inputs = {}, env = {}) =>
    new RunnerJob(project.dir, env).step({ command: 'build', state: project.path('.statewise'), ...inputs });
  const load = (id: string, hoursAgo = 0) =>
    database.query(`insert into raw.orders values (${id}, now() - interval '${hoursAgo} hours')`);

  beforeAll(async () => {
    database = await postgres.database();
    await database.query(
      'create schema raw',
      'create table raw.orders (id int, loaded timestamptz)',
      'create table raw.rates as select 1 as id',
    );
    await load('1', 50);
    project = new DbtProject(database.target, {
      'models/properties.yml': `sources:
  - name: raw
    tables:
      - {name: rates}
      - {name: orders, config: {loaded_at_field: loaded, freshness: {error_after: {count: 1, period: day}}}}
models: [{name: orders, columns: [{name: id, data_tests: [not_null]}]}]
exposures:
  - {name: board, type: dashboard, owner: {name: Finance}, depends_on: ["ref('revenue')"]}
  - {name: prices, type: dashboard, owner: {name: Finance}, depends_on: ["ref('rates')"]}`,
      'models/orders.sql': "select id from {{ source('raw', 'orders') }}",
      'models/revenue.sql': "select sum(id) as total from {{ ref('orders') }}",
      'models/rates.sql':
        "{{ config(freshness={'build_after': {'count': 4, 'period': 'hour'}}) }} select id from {{ source('raw', 'rates') }}",
    });
    repository = await Repository.around(project.dir);
    await repository.commit();
  });

  test('a dead loader leads the summary, warns by default, and is posted once', async () => {
    const webhook = stopping(await serveRest(() => [200, {}]));
    const [, post] = parse(blockOf(page('on-call'), 'yaml'));
    expect(post.if).toContain("outputs.alert-changed == 'true'");
    for (let round = 0; round < 2; round += 1) {
      const { code, outputs, summary } = await inJob();
      expect([code, outputs['stale-sources'], outputs['behind-exposures']]).toEqual([
        0,
        '["raw.orders"]',
        '["board"]',
      ]);
      expect(summary).toMatch(
        /^## .*1 stale source\n\n> \[!CAUTION\]\n> - `raw.orders` is stale: it was last loaded 2 days ago[^]*"board"\]:::purple/,
      );
      const env = { ALERT: outputs.alert, WEBHOOK: webhook.origin };
      if (outputs['alert-changed'] === 'true') await succeed(new RunnerJob(project.dir).shell(post.run, env));
    }
    expect(webhook.calls.map(({ body }) => body.text)).toEqual([
      'Stale sources: raw.orders. Exposures behind: board.',
    ]);
    expect([
      (await project.cli('check', '--freshness', 'error')).code,
      (await inJob({ freshness: 'error' })).code,
    ]).toEqual([1, 1]);
    expect(await ask('status', 'board')).toMatch(
      /^board: stale .*\n {2}Data from .*2 days ago\n {2}Why +raw.orders is stale/,
    );
    expect(await ask('status', 'prices')).toMatch(/^prices: fresh/);
  });

  test('a load clears the alert, and an edit beside it is shown as one', async () => {
    await load('2');
    project.edit('models/revenue.sql', 'sum', 'max');
    await repository.commit();
    const { outputs, output, summary } = await inJob();
    expect([
      outputs.alert,
      outputs['alert-changed'],
      output.match(/raw.orders has new data/g)!.length,
    ]).toEqual(['', 'true', 1]);
    expect([output, summary]).toEqual([
      expect.stringContaining('revenue (also edited)'),
      expect.stringContaining('"revenue"]:::orange'),
    ]);
  });

  test('status and history say what broke, and what holds a model', async () => {
    await load('null');
    await database.query('insert into raw.rates values (2)');
    const failed = await inJob();
    expect([failed.code, failed.outputs.failed]).toEqual([1, '["not_null_orders_id"]']);
    expect(await ask('status', 'board')).toMatch(
      /^board: behind[^]*Tests +not_null_orders_id fails on 1 row, since .*at commit[^]*runs\/42\n {2}Why +Until that is mended/,
    );
    expect(await ask('status', 'prices')).toMatch(
      /^prices: held[^]*raw.rates has new data[^]*Held +rates is held by build_after; due .* UTC/,
    );
    const { statuses } = JSON.parse(await ask('status', '--json'));
    expect(statuses[0]).toMatchObject({
      name: 'orders',
      condition: 'failing-tests',
      lastBuild: { status: 'success' },
    });
    expect((await inJob({ command: 'status' })).summary).toMatch(/### Exposures[^]*`board` \| \*\*behind/);

    const { builds } = JSON.parse(await ask('history', 'revenue', '--json'));
    expect(builds).toMatchObject([
      { status: 'skipped', rootCauses: ['raw.orders has new data'] },
      {
        status: 'success',
        commit: await repository.git('rev-parse', 'HEAD'),
        url: expect.stringMatching(/runs\/42$/),
        reasons: [{ code: 'code-changed' }, {}],
      },
      { reasons: [{ code: 'never-built' }] },
    ]);
    expect(await ask('history', 'not_null_orders_id')).toContain('fail on 1 row');
    expect(await ask('history', 'board')).toContain('revenue, skipped after a failure upstream');
    expect(await ask('status', 'not_null_orders_id')).toMatch(/^orders: failing a test/);
    expect(await ask('explain', 'raw.orders')).toMatch(/^raw.orders is a source[^]*orders will be built/);
    expect(await ask('explain', 'board')).toContain('revenue will be built');
    expect(await ask('explain', 'not_null_orders_id')).toContain('will be run');
  });

  test("after a bad deploy, status gives the failed build's time, and data no newer than the last good build", async () => {
    const statusOf = async () => JSON.parse(await ask('status', 'orders', '--json')).statuses[0];
    const good = (await statusOf()).lastBuild.at;
    project.edit('models/orders.sql', 'select id', 'select absent as id');
    await repository.commit();
    await load('3');
    expect((await inJob()).code).toBe(1);
    const { dataAt, lastBuild, failedBuilds } = await statusOf();
    expect([dataAt, lastBuild.status, lastBuild.at > good]).toEqual([good, 'failed', true]);
    expect(failedBuilds).toMatchObject([
      { name: 'orders', since: { at: lastBuild.at, commit: await repository.git('rev-parse', 'HEAD') } },
    ]);
  });

  test('a job on an older commit fails only if a person started it, and a new environment names the others', async () => {
    await repository.git('checkout', '--quiet', 'HEAD~1');
    expect((await inJob()).code).toBe(0);
    const byHand = await inJob({}, { GITHUB_EVENT_NAME: 'workflow_dispatch' });
    expect([byHand.code, byHand.output]).toEqual([2, expect.stringContaining('allow-older-commit')]);
    expect(unwrapped((await project.cli('plan', '--environment', 'production')).stdout)).toContain(
      'This store also has prod.',
    );
  });
});

test('status gives each edited model its own cause, and a table that will be spared none', async () => {
  const project = new DbtProject(duckdb().target, {
    'models/a.sql': 'select 1 as id, 1 as amount',
    'models/b.sql': 'select 1 as id',
    'models/ids.sql': "select id from {{ ref('a') }}",
    'models/total.sql': "select sum(amount) as total from {{ ref('a') }}",
  });
  await project.build();
  project.write({ 'models/a.sql': 'select 1 as id, 2 as amount', 'models/b.sql': 'select 2 as id' });
  const { statuses } = JSON.parse((await project.cli('status', '--json')).stdout);
  expect(Object.fromEntries(statuses.map(({ name, behindOn }: never) => [name, behindOn]))).toEqual({
    a: ['Compiled SQL changed (a)'],
    b: ['Compiled SQL changed (b)'],
    ids: [],
    total: ['Compiled SQL changed (a)'],
  });
});
