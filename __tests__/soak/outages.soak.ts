/** The store or the warehouse's reader is down, or the machine is not well. */
import { once } from 'node:events';
import { appendFileSync, existsSync, mkdirSync, truncateSync, writeFileSync } from 'node:fs';
import { type AddressInfo, connect, createServer } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { type Postgres, startPostgres } from '../support/databases.js';
import { DbtProject, Result } from '../support/dbt-project.js';
import { WITH_PLUGIN, WITHOUT_PLUGIN } from '../support/engines.js';
import { succeed, until } from '../support/programs.js';
import { type S3, startS3 } from '../support/s3.js';

let [postgres, s3] = [] as unknown as [Postgres, S3];
beforeAll(async () => void ([postgres, s3] = await Promise.all([startPostgres(), startS3()])));
afterAll(() => Promise.all([postgres.stop(), s3.stop()]));

/** A way to S3 that the test can cut. */
async function startLine() {
  const sockets = new Set<{ destroy(): void }>();
  let isCut = false;
  const server = createServer((socket) => {
    if (isCut) return void socket.destroy();
    const other = connect(s3.port, '127.0.0.1');
    for (const each of [socket, other]) sockets.add(each.on('error', () => {}));
    socket.pipe(other).pipe(socket);
  });
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  return {
    env: { ...s3.env, AWS_ENDPOINT_URL: `http://127.0.0.1:${(server.address() as AddressInfo).port}` },
    cut() {
      isCut = true;
      for (const socket of sockets) socket.destroy();
    },
    mend: () => void (isCut = false),
  };
}

/** The query of `slow` lasts until `release` is called. */
async function startSlowBuild(prefix: string, plugin: NodeJS.ProcessEnv = WITH_PLUGIN) {
  const [database, line] = [await postgres.database(), await startLine()];
  await database.query(
    'create table released (n integer)',
    `create function wait_for_release() returns integer language plpgsql as $$ begin
      while not exists (select 1 from released) loop perform pg_sleep(0.1); end loop; return 1; end $$`,
  );
  const project = new DbtProject(database.target, {
    'models/slow.sql': "{{ config(meta={'statewise': {'reuse': true}}) }} select wait_for_release() as n",
    'models/after.sql': "select * from {{ ref('slow') }}",
  });
  project.env = { ...line.env, ...plugin };
  const state = ['--state', `s3://state/${prefix}`];
  const build = project.start(['build', '--json', '--claim-ttl', '1s', ...state]);
  await until(() => build.ran.output.includes('START sql table model analytics.slow'), 'the slow query');
  line.cut();
  // The claim is in doubt by then.
  await sleep(1500);
  return { project, line, build, state, release: () => database.query('insert into released values (1)') };
}

test('while the store is away, a running node finishes and no other starts. The run waits to record it, and says why it stopped', async () => {
  const { project, line, build, state, release } = await startSlowBuild('away');
  await release();
  await until(() => build.ran.output.includes('for the state.'), 'the wait for the store');
  line.mend();
  const { code, output } = await build.done;
  expect(output).toMatch(
    /OK created sql table model analytics.slow[^]*SKIP relation analytics.after[^]*claim could not be renewed/,
  );
  const next = await project.plan(...state);
  // Its function reads `released`, which has a new row.
  expect([code, next.codes('slow'), next.of('after').action]).toEqual([2, ['new-data'], 'build']);
});

test('if the store is back before the next node is due, the run goes on', async () => {
  const { line, build, release } = await startSlowBuild('back');
  line.mend();
  // A try that was under way may still be waiting for its turn to be repeated.
  await sleep(3000);
  await release();
  const ran = await build.done;
  expect([ran.code, new Result(ran, []).of('after').status]).toEqual([0, 'success']);
});

test('without the plugin, dbt is interrupted while the store is away, and the next run builds the rest', async () => {
  const { project, line, build, state, release } = await startSlowBuild('interrupted', WITHOUT_PLUGIN);
  await until(() => build.ran.output.includes('CANCEL query model.shop.slow'), 'the interruption');
  line.mend();
  const { code, output } = await build.done;
  expect([code, output]).toEqual([2, expect.stringContaining('errors.md#claim-lost')]);
  await release();
  expect((await project.build(...state)).built).toEqual(['after', 'slow']);
});

test('without the store nothing is built, unless reuse is off', async () => {
  const [database, line] = [await postgres.database(), await startLine()];
  const project = new DbtProject(database.target, { 'models/one.sql': 'select 1 as n' });
  project.env = line.env;
  line.cut();
  const args = ['--state', 's3://state/down', '--wait-timeout', '0s'];
  const [refused, built] = await Promise.all([
    project.cli('build', ...args),
    project.build('--no-reuse', ...args),
  ]);
  expect([refused.code, refused.stderr]).toEqual([2, expect.stringContaining('Could not read the state')]);
  expect([built.built, built.plan.warnings.map(({ code }) => code)]).toEqual([['one'], ['not-recorded']]);
});

test("a reader that is refused gives way to dbt's connection", async () => {
  const database = await postgres.database();
  await database.query(
    "create role limited login password 'marked-limited-password'",
    'create schema analytics authorization limited',
    'revoke select on pg_description from public',
  );
  const target = { ...database.target, user: 'limited', password: 'marked-limited-password' };
  const built = await new DbtProject(target, { 'models/one.sql': 'select 1 as n' }).build();
  expect(built.of('one').status).toBe('success');
  expect(built.plan.warnings).toMatchObject([
    { code: 'reader-down', message: expect.stringContaining('pg_description') },
  ]);
});

test("of a log with 600 MB, only this run's part is read", async () => {
  const database = await postgres.database();
  await database.query('create table rates as select 1 as n');
  const hook = "update {{ this }} set n = (select n from {{ 'rates' }})";
  const project = new DbtProject(database.target, {
    'models/one.sql': `{{ config(post_hook="${hook}") }} select 0 as n`,
  });
  mkdirSync(project.path('logs'));
  writeFileSync(project.path('logs/dbt.log'), '');
  truncateSync(project.path('logs/dbt.log'), 600_000_000);
  appendFileSync(project.path('logs/dbt.log'), '\n');
  await project.plan('--out', 'plan');
  await succeed(
    project.plainDbt(
      'build',
      '--log-file-max-bytes',
      '0',
      ...project.read('plan/dbt-args').trim().split(' '),
    ),
  );
  await project.json('record', '--plan', 'plan');
  expect(existsSync(project.path('logs/dbt.log.1'))).toBe(false);
  expect((await project.plan()).of('one').reasons).toMatchObject([
    { message: expect.stringContaining('rates') },
  ]);
});

test('a seed in Windows-1252 is named', async () => {
  const project = new DbtProject((await postgres.database()).target, { 'seeds/cities.csv': '' });
  writeFileSync(project.path('seeds/cities.csv'), Buffer.from('name\nKöln\n', 'latin1'));
  const { code, output } = await project.cli('build');
  expect([code, output]).toEqual([2, expect.stringMatching(/cities\.csv: not UTF-8/)]);
});
