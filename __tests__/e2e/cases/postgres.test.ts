import { afterAll, beforeAll, describe, expect, test } from '@jest/globals';
import { type Postgres, startPostgres } from '../../support/databases.js';
import {
  allBuilt,
  config,
  copyOf,
  copyOfSource,
  INCREMENTAL,
  NEW_IDS,
  playChains,
  ref,
  setStage,
  source,
  type Stage,
  VIEW,
  yaml,
} from './chains.js';
import { throughDbtChains } from './through-dbt.js';

const ONE = 'select 1 as id';
const MATERIALIZED = config("materialized='materialized_view'");
/** Other sessions see the write counters once they are flushed. */
const FLUSH = 'select pg_stat_force_next_flush()';

let postgres: Postgres;
beforeAll(async () => void (postgres = await startPostgres()));
afterAll(() => postgres.stop());

function sqlFunction(name: string) {
  const signature = { arguments: [{ name: 'n', data_type: 'integer' }], returns: { data_type: 'integer' } };
  return {
    [`functions/${name}.sql`]: 'select n * 2',
    [`functions/${name}.yml`]: yaml({ functions: [{ name, ...signature }] }),
  };
}

describe('the native reader', () => {
  const stage = playChains(
    { database: () => postgres.database(), env: [{ TZ: 'Europe/Amsterdam' }, { TZ: 'Pacific/Auckland' }] },
    {
      'PostgreSQL: rebuild a table that has a view on it': {
        sources: { orders: {} },
        models: {
          base: copyOfSource('orders'),
          on_base: VIEW + copyOf('base'),
          on_view: VIEW + copyOf('on_base'),
          stored_on_base: MATERIALIZED + copyOf('base'),
        },
        statements: ['insert into raw.orders values (3, 30)'],
        builds: { base: 'new-data', on_base: 'missing', on_view: 'missing', stored_on_base: 'missing' },
        rows: { 'select count(*) from analytics.on_view natural join analytics.stored_on_base': ['3'] },
      },
      'an incremental model keeps the view on it': {
        sources: { events: {} },
        models: {
          growing: INCREMENTAL + copyOfSource('events') + NEW_IDS,
          on_growing: VIEW + copyOf('growing'),
        },
        statements: ['insert into raw.events values (3, 30)'],
        builds: { growing: 'new-data' },
        rows: { 'select count(*) from analytics.on_growing': ['3'] },
      },
      'a materialized view is refreshed on new data': {
        sources: { visits: {} },
        models: { stored: MATERIALIZED + copyOfSource('visits'), below_stored: copyOf('stored') },
        statements: ['delete from raw.visits where id = 1'],
        builds: { stored: 'new-data', below_stored: 'new-data' },
        rows: { 'table analytics.below_stored': ['2|20'] },
      },
      'a function is built when it is edited or dropped': {
        files: { ...sqlFunction('edited'), ...sqlFunction('dropped'), ...sqlFunction('kept') },
        models: {
          calls_edited: "select {{ function('edited') }}(1) as n",
          calls_kept: "select {{ function('kept') }}(1) as n",
        },
        edits: { 'functions/edited.sql': ['2', '3'] },
        statements: ['drop function analytics.dropped'],
        builds: { edited: 'code-changed', calls_edited: 'parent-changed', dropped: 'missing' },
        rows: { 'table analytics.calls_edited': ['3'] },
      },
      'a source row is updated in place, and the statistics do not count it': {
        sources: { prices: {}, untouched: {} },
        models: { prices: copyOfSource('prices'), untouched: copyOfSource('untouched') },
        statements: [
          'set track_counts = off',
          'update raw.prices set amount = 30 - amount',
          'set track_counts = on',
          'vacuum full raw.untouched',
        ],
        builds: { prices: 'new-data' },
      },
      'a built table is updated from outside': {
        models: { tampered: ONE, analysed: ONE },
        statements: ['update analytics.tampered set id = 9', FLUSH, 'vacuum analyze analytics.analysed'],
        builds: { tampered: 'modified-outside' },
        rows: { 'table analytics.tampered': ['1'] },
      },
      'a seed that is loaded again keeps the view on it current': {
        files: { 'seeds/rates.csv': 'id\n1\n' },
        models: { on_rates: `${VIEW}select id from ${ref('rates')}`, below_rates: copyOf('on_rates') },
        edits: { 'seeds/rates.csv': ['1', '2'] },
        builds: { rates: 'code-changed', on_rates: 'parent-changed', below_rates: 'parent-changed' },
        rows: { 'table analytics.below_rates': ['2'] },
      },
      '`loaded_at_field` has no time zone': {
        sources: { stamped: { config: { loaded_at_field: 'at' } } },
        setup: ["alter table raw.stamped add at timestamp default '2024-03-31 02:30'"],
        models: { stamped: copyOfSource('stamped') },
      },
    },
  );

  test('a view outside the scope that a build drops gets a warning', async () => {
    await stage.rows('insert into raw.orders values (4, 40)');
    const narrow = await stage.project.build('--select', 'base');
    expect(narrow.warned('dropped-out-of-scope')).toEqual(['on_base', 'on_view', 'stored_on_base']);
    expect((await stage.project.build()).built).toEqual(['on_base', 'on_view', 'stored_on_base']);
  });

  test('an edited materialized view is not current until a full refresh', async () => {
    const { project, rows } = stage;
    project.edit('models/stored.sql', '*', 'id, amount + 1 as amount');
    expect((await project.build()).warned('old-definition')).toEqual(['stored']);
    expect(await rows('table analytics.stored')).toEqual(['2|20']);
    const refreshed = await project.build('--full-refresh=changed');
    expect(refreshed.of('stored').fullRefresh).toBe(true);
    expect(await rows('table analytics.below_stored')).toEqual(['2|21']);
  });

  test('reset statistics hide no change', async () => {
    const { project, database } = stage;
    await database.query(
      'update raw.untouched set amount = 0',
      'update analytics.tampered set id = 9',
      FLUSH,
      'select pg_stat_reset()',
    );
    const plan = await project.plan();
    expect(plan.codes('untouched')).toContain('new-data');
    expect(plan.codes('tampered')).toEqual(['modified-outside']);
    expect(plan.codes('on_growing')).not.toContain('modified-outside');
  });
});

test('a scan past `--read-timeout` makes that source alone unknown', async () => {
  const { project } = await setStage(await postgres.database(), [
    {
      sources: { quick: {} },
      setup: ['create view raw.slow as select 1 as id, pg_sleep(3600)::text as endless'],
      files: { 'models/slow.yml': yaml({ sources: [{ name: 'raw', tables: [{ name: 'slow' }] }] }) },
      models: { slow: `select * from ${source('slow')} limit 0`, quick: copyOfSource('quick') },
    },
  ]);
  await project.build('--read-timeout', '2s');
  const second = await project.plan('--read-timeout', '2s');
  expect(allBuilt(second)).toEqual(['slow']);
  expect(second.of('slow').reasons).toMatchObject([
    { code: 'unknown', message: expect.stringMatching(/longer than read-timeout.*Fix: .*loaded_at_field/) },
  ]);
});

describe('a function that a model calls', () => {
  let stage: Stage;
  const total =
    'create or replace function raw.total() returns bigint language sql as $$ select sum(amount) from raw.rates $$';

  beforeAll(async () => {
    stage = await setStage(await postgres.database(), [
      {
        setup: [
          'create table raw.rates as select 10 as amount',
          'create function raw.one() returns integer return 1',
        ],
        files: {
          'dbt_project.yml': yaml({
            name: 'shop',
            version: '1.0',
            profile: 'shop',
            models: { '+materialized': 'table' },
            'on-run-start': [total],
          }),
        },
        models: { calls_total: 'select raw.total() as n', calls_one: 'select raw.one() as n' },
      },
    ]);
    await stage.project.build();
  });

  test('is followed into its quoted body when `on-run-start` creates it, after one more build', async () => {
    const { project, rows } = stage;
    expect((await project.build()).built).toEqual(['calls_total']);
    expect((await project.build()).built).toEqual([]);
    await rows('insert into raw.rates values (20)');
    expect((await project.build()).built).toEqual(['calls_total']);
    expect(await rows('table analytics.calls_total')).toEqual(['30']);
    expect((await project.plan()).built).toEqual([]);
  });

  test('has the model built when it is dropped', async () => {
    await stage.rows('drop function raw.one');
    const { ran, built, plan } = await stage.project.json('build');
    expect([ran.code, built]).toEqual([1, ['calls_one']]);
    expect(plan.decisions.filter(({ status }) => status === 'error').map(({ name }) => name)).toEqual([
      'calls_one',
    ]);
  });
});

describe('`--reader dbt`', () => {
  playChains({ database: () => postgres.database(), args: ['--reader', 'dbt'] }, throughDbtChains);
});
