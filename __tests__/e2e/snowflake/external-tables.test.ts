import { existsSync } from 'node:fs';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { stringify } from 'yaml';
import { DbtProject, type Result } from '../../support/dbt-project.js';
import { until, unwrapped } from '../../support/programs.js';
import { type Snowflake, startSnowflake } from '../../support/snowflake/index.js';
import { STAGING_MACROS } from '../../support/snowflake/staging-macros.js';

// One story: each test goes on from the one before.
const NAMES = ['edited', 'orders', 'still'];
const SYNC = ['--external-tables', 'sync'];
let snowflake: Snowflake;
let project: DbtProject;

const put = (name: string, content: string) => snowflake.stages.put(`@raw.landing/${name}/all.csv`, content);
const staged = () =>
  snowflake.statements.flatMap(
    ({ sql }) =>
      /(alter|create or replace) external table \S*\."?(\w+)/i.exec(sql)?.slice(1).join(' ').toLowerCase() ??
      [],
  );
const actions = ({ plan }: Result) =>
  Object.fromEntries(plan.externalTables!.map(({ name, action }) => [name, action]));

function sources(edited = {}) {
  const tables = NAMES.map((name) => ({
    name,
    external: {
      location: `@raw.landing/${name}/`,
      file_format: '(type = csv)',
      ...(name === 'edited' && edited),
    },
    // Its newest value stays when the file is replaced.
    ...(name === 'orders' && { config: { loaded_at_field: 'id' } }),
  }));
  return { 'models/sources.yml': stringify({ sources: [{ name: 'raw', tables }] }) };
}

beforeAll(async () => {
  snowflake = await startSnowflake();
  for (const name of NAMES) {
    put(name, 'first');
    snowflake.createExternalTable(`raw.${name}`, `@raw.landing/${name}/`);
  }
  const models = NAMES.map((name) => [`models/${name}.sql`, `select * from {{ source('raw', '${name}') }}`]);
  project = new DbtProject(snowflake.target, {
    ...sources(),
    ...Object.fromEntries(models),
    'macros/staging.sql': STAGING_MACROS,
  });
  await project.build();
});
afterAll(() => snowflake.close());

test('a CSV replaced under its name: check warns without dbt, off does not, and a dry run of sync has work', async () => {
  put('orders', 'fresh');
  const checked = await project.build();
  expect([checked.built, checked.dbtCommands]).toEqual([[], []]);
  expect([checked.warned('external-stale').length, checked.warned('external-skipped').length]).toEqual([
    1, 3,
  ]);
  expect(unwrapped(checked.ran.output)).toMatch(
    /raw.orders is stale: .*landing\/orders\/all.csv changed.*external-tables to sync/,
  );

  const off = await project.plan('--external-tables', 'off');
  expect([off.built, off.plan.warnings]).toEqual([[], []]);
  expect((await project.json('check', ...SYNC)).plan).toMatchObject({ hasWork: true });
  const dry = await project.build('--dry-run', ...SYNC);
  expect(dry.built).toEqual(['orders']);
  expect(dry.plan.externalTables).toContainEqual(
    expect.objectContaining({ name: 'raw.orders', status: 'pending' }),
  );
  expect(staged()).toEqual([]);
});

test('sync waits for a job that reads the table; two at once refresh it once, and rebuild its reader once', async () => {
  const state = project.state();
  const reads = Object.keys(
    state.traces[Object.keys(state.traces).find((key) => /ORDERS/i.test(key))!].consumed,
  );
  const reader = {
    run: 'other',
    owner: 'a reader',
    waiting: false,
    writes: [],
    reads,
    beat: 1,
    ttlMs: 600_000,
    renewedAt: Date.now(),
  };
  project.write({ '.statewise/prod.json': JSON.stringify({ ...state, claims: [reader] }) });
  const jobs = [0, 1].map(() => project.start(['build', '--json', ...SYNC]));
  await until(() =>
    jobs.every(
      ({ ran }) => ran.code !== null || ran.output.includes('Waiting for other jobs that use raw.orders'),
    ),
  );
  expect(staged()).toEqual([]);
  await project.cli('state', 'unlock', 'other');
  const ended = await Promise.all(jobs.map(({ done }) => done));
  expect(ended.map(({ code }) => code)).toEqual([0, 0]);
  expect(staged()).toEqual(['alter orders']);
  const decisions = ended.flatMap(({ stdout }) => JSON.parse(stdout).decisions);
  expect(decisions.filter(({ action }) => action === 'build')).toMatchObject([
    { name: 'orders', reasons: [{ code: 'new-data' }] },
  ]);
});

test('sync recreates what a refresh does not mend and what was edited, and gives the grants again', async () => {
  const { catalogue } = snowflake.account;
  snowflake.statements.length = 0;
  snowflake.stages.refreshSeesOverwrites = false;
  catalogue.get('raw.orders').grants = [
    ['SELECT', 'ROLE', 'REPORTER'],
    ['SELECT', 'DATABASE_ROLE', 'READERS'],
    ['SELECT', 'SHARE', 'ACME.PARTNER'],
  ];
  put('orders', 'third');
  project.write(sources({ refresh_on_create: false }));
  const result = await project.build(...SYNC);
  expect(actions(result)).toEqual({
    'raw.edited': 'recreate',
    'raw.orders': 'recreate',
    'raw.still': 'skip',
  });
  expect(staged().sort()).toEqual([
    'alter edited',
    'alter orders',
    'create or replace edited',
    'create or replace orders',
  ]);
  expect(project.builtByDbt()).toEqual(['edited', 'orders']);
  expect(catalogue.get('raw.orders').grants).toEqual([
    ['SELECT', 'ROLE', 'REPORTER'],
    ['SELECT', 'DATABASE_ROLE', 'READERS'],
  ]);
  expect(result.plan.warnings).toMatchObject([
    { code: 'external-grants-lost', message: expect.stringContaining('ACME.PARTNER') },
  ]);
  expect((await project.json('check', ...SYNC)).plan).toMatchObject({ hasWork: false, warnings: [] });
});

test('sync refuses to recreate a table that has a policy, even one that the role cannot see', async () => {
  const table = snowflake.account.catalogue.get('raw.edited');
  snowflake.statements.length = 0;
  project.write(sources({ pattern: '.*csv' }));
  for (const [policy, said] of [
    ['ONLY_EU', 'its policies (ONLY_EU)'],
    ['hidden', 'a policy'],
  ]) {
    table.policies = [policy];
    const ran = await project.cli('build', ...SYNC);
    expect([ran.code, staged()]).toEqual([2, []]);
    expect(ran.output.replace(/\s+/g, ' ')).toContain(`that takes recreation, and it would lose ${said}`);
  }
  project.write(sources({ refresh_on_create: false }));
});

test('sync fails, builds nothing and holds no claim when the files still differ', async () => {
  snowflake.stages.put('@raw.landing/still/broken.csv', '?');
  snowflake.stages.unregistrable.add('landing/still/broken.csv');
  const ran = await project.cli('build', ...SYNC);
  expect(ran.code).toBe(2);
  expect(unwrapped(ran.output)).toMatch(/raw.still could not be brought up to date: .*broken.csv added/);
  expect([existsSync(project.path('target/run_results.json')), project.state().claims]).toEqual([false, []]);
  expect(ran.output).not.toContain('START');
});
