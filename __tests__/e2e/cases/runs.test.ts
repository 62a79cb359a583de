import { readFileSync } from 'node:fs';
import { beforeAll, describe, expect, test } from '@jest/globals';
import { exactSelection } from '../../../src/dbt/cli/selection.js';
import { resolveSetup } from '../../../src/dbt/config/setup.js';
import { duckdb } from '../../support/databases.js';
import { hoursFromNow, type Result } from '../../support/dbt-project.js';
import { manualPage, scratchDir, succeed } from '../../support/programs.js';
import {
  allBuilt,
  config,
  copyOf,
  copyOfSource,
  INCREMENTAL,
  NEW_IDS,
  ref,
  setStage,
  source,
  type Stage,
  VIEW,
} from './chains.js';

const ONE = 'select 1 as id';

describe('the clock', () => {
  const clock = (grain: string) => config(`meta={'statewise': {'clock': '${grain}'}}`);
  const TODAY = 'select current_date as day';
  let stage: Stage, now: Result, tomorrow: Result;

  beforeAll(async () => {
    const yesterday = hoursFromNow(-24).slice(0, 10);
    const microbatch = config(
      `materialized='incremental', incremental_strategy='microbatch', event_time='day', batch_size='day', begin='${yesterday}'`,
    );
    stage = await setStage(duckdb(), [
      {
        sources: { visits: { config: { event_time: 'day' } } },
        setup: [`alter table raw.visits add column day timestamp default '${yesterday}'`],
        models: {
          today: `select * from (${TODAY}) where day = current_date`,
          today_view: VIEW + TODAY,
          below_today_view: copyOf('today_view'),
          started: "select '{{ run_started_at.date() }}' as day",
          stamped: "select '{{ run_started_at }}' as built_at",
          ignores: clock('ignore') + TODAY,
          hourly: clock('hour') + TODAY,
          timeless: "select 'current_date' as word",
          aging: config("meta={'statewise': {'max_age': '12h'}}") + ONE,
          batched: `${microbatch}select id, day, if(amount < 0, error('negative'), amount) as amount from ${source('visits')}`,
        },
      },
    ]);
    const first = await stage.project.settle();
    expect(first.of('batched').status).toBe('success');
    // The time of the last build, so that no hour can turn between the two.
    const times = Object.values<{ builtAt: number }>(stage.project.state().traces).map(
      ({ builtAt }) => builtAt,
    );
    now = await stage.project.plan('--at', new Date(Math.max(...times)).toISOString());
    tomorrow = await stage.project.plan('--at', hoursFromNow(24));
  });

  test('nothing is built within the grain', () => expect(allBuilt(now)).toEqual([]));

  test('`where day = current_date`, and the day turns', () => {
    const moved = ['batched', 'below_today_view', 'hourly', 'started', 'today'];
    expect(tomorrow.built).toEqual(['aging', ...moved]);
    for (const name of moved) expect(tomorrow.codes(name)).toEqual(['clock-moved']);
    expect(tomorrow.of('hourly').reasons[0].message).toContain('the hour has turned');
    expect(tomorrow.codes('aging')).toEqual(['max-age']);
  });

  test("A microbatch model's compiled SQL lacks its window; One microbatch batch fails, and dbt exits 0", async () => {
    const { project, rows } = stage;
    // Today's batch: after a failure in the first, dbt tries no other.
    await rows(`update raw.visits set amount = -1, day = '${hoursFromNow(0).slice(0, 10)}' where id = 1`);
    const failed = await project.json('build', '--select', 'batched');
    expect(failed.codes('batched')).toContain('new-data');
    expect(failed.of('batched').status).toBe('partial success');
    expect(failed.ran.code).toBe(1);
    await rows('update raw.visits set amount = 10 where id = 1');
    expect((await project.plan('--select', 'batched')).codes('batched')).toContain('last-build-failed');
  });
});

describe('jobs', () => {
  let stage: Stage, first: Result;

  beforeAll(async () => {
    stage = await setStage(duckdb(), [
      {
        sources: { orders: {} },
        models: {
          parent: copyOfSource('orders'),
          between: VIEW + copyOf('parent'),
          child: copyOf('between'),
          lookup: ONE,
          asks: `{% set of = ref('lookup') %}select {{ run_query('select max(id) from ' ~ of)[0][0] if execute }} as id`,
          dice: 'select uuid() as id',
        },
      },
    ]);
    first = await stage.project.build();
  });

  test('A template queries a parent that does not exist yet, so `dbt compile` fails', async () => {
    expect(first.of('asks').status).toBe('success');
    expect(await stage.rows('from analytics.asks')).toEqual(['1']);
    expect(allBuilt(await stage.project.plan())).toEqual([]);
  });

  test('`explain` follows the chain to its root, with the two values that differ', async () => {
    await stage.rows('insert into raw.orders values (3, 30)');
    const { stdout } = await succeed(stage.project.cli('explain', 'child', '--verbose'));
    expect(
      stdout
        .replace(/\(was \S+, now \S+\)/g, '(values)')
        .trim()
        .split('\n'),
    ).toEqual([
      'child will be built',
      '  new-data: between has new data (values)',
      '    because new-data: parent has new data (values)',
      '      because new-data: raw.orders has new data (values)',
      `Manual: ${manualPage('decisions')}#new-data`,
    ]);
  });

  test('Job A rebuilds only the parent; job B then covers everything', async () => {
    await stage.rows('update raw.orders set amount = 0');
    expect((await stage.project.build('--select', 'parent')).built).toEqual(['parent']);
    expect((await stage.project.build()).built).toEqual(['child']);
    expect(await stage.rows('select max(amount) from analytics.child')).toEqual(['0']);
  });

  test('shadow mode builds everything, and names the table that changes', async () => {
    const shadow = await stage.project.build('--shadow');
    expect(stage.project.builtByDbt()).toEqual(['asks', 'between', 'child', 'dice', 'lookup', 'parent']);
    expect(shadow.plan.decisions.every((decision) => decision.wouldReuse)).toBe(true);
    expect(shadow.plan.shadow).toEqual({ compared: 5, changed: ['dice'] });
    expect(shadow.warned('shadow-mismatch')).toEqual(['dice']);
    // Its SQL shows that it goes by chance, so that reuse had not been wrong.
    expect((await stage.project.plan()).built).toEqual([]);
  });

  test('what `--empty` built is built again', async () => {
    const { project, rows } = stage;
    await project.build('--no-reuse', '--select', 'parent', '--', '--empty');
    expect(await rows('from analytics.parent')).toEqual([]);
    // The parent gets its old rows back, so `auto` would spare the child whenever it hashed.
    const next = await project.build('--cutoff', 'off');
    expect(next.built).toEqual(['child', 'parent']);
    expect(next.codes('parent')).toContain('last-build-failed');
  });

  test("another project's model is an input whose version comes from the warehouse", async () => {
    const { project, rows } = stage;
    await succeed(project.plainDbt('compile'));
    const manifest = JSON.parse(project.read('target/manifest.json'));
    // As dbt Mesh and dbt-loom inject it.
    Object.assign(manifest.nodes['model.shop.parent'], {
      original_file_path: '',
      raw_code: '',
      depends_on: {},
    });
    project.write({ 'mesh.json': JSON.stringify(manifest) });
    const args = ['--manifest', 'mesh.json'];
    expect((await project.build(...args)).built).not.toContain('parent');
    expect((await project.plan(...args)).built).toEqual([]);
    await rows('delete from analytics.parent');
    expect((await project.plan(...args)).built).toEqual(['child']);
  });

  test('5,000 nodes are selected', async () => {
    const { project } = stage;
    const others = Array.from(
      { length: 4999 },
      (_, index) => `model.shop.${'long_name_'.repeat(50)}${index}`,
    );
    const dir = scratchDir('selection');
    const setup = resolveSetup({ projectDir: project.dir });
    const args = exactSelection(setup, [...others, 'model.shop.lookup'], dir, '1.12.0');
    expect(readFileSync(`${dir}/run_results.json`).length).toBeGreaterThan(2 * 2 ** 20);
    expect(args.join(' ').replace(dir, '').length).toBeLessThan(100);
    await succeed(project.plainDbt('build', ...args));
    expect(project.builtByDbt()).toEqual(['lookup']);
  });
});

describe('`full-refresh: changed`', () => {
  const scaled = (from: string) => `select id, amount * 2 as amount from ${from}${NEW_IDS}`;
  const CHANGED = '--full-refresh=changed';
  let stage: Stage;

  beforeAll(async () => {
    stage = await setStage(duckdb(), [
      {
        sources: { orders: {} },
        models: {
          kept: INCREMENTAL + scaled(source('orders')),
          edited: INCREMENTAL + scaled(ref('kept')),
          follows: INCREMENTAL + scaled(ref('edited')),
          pinned: config("materialized='incremental', full_refresh=false") + scaled(ref('follows')),
        },
      },
    ]);
    await stage.project.build();
  });

  test('refreshes the models whose logic changed, in order, but not one with `full_refresh: false`', async () => {
    const { project, database } = stage;
    await database.query('delete from raw.orders where id = 1', 'insert into raw.orders values (3, 30)');
    project.edit('models/edited.sql', '* 2', '* 3');
    const result = await project.build(CHANGED);
    const refreshed = result.plan.decisions.filter((each) => each.fullRefresh).map(({ name }) => name);
    expect(refreshed).toEqual(['edited', 'follows']);
    expect(result.warned('old-rows')).toEqual(['pinned']);
    expect(project.builtByDbt()).toEqual(['edited', 'follows', 'kept', 'pinned']);
    expect(await database.query('from analytics.follows', 'from analytics.pinned')).toEqual([
      ['1|120', '2|240', '3|360'],
      ['1|160', '2|320', '3|720'],
    ]);
    const next = await project.plan(CHANGED);
    expect([next.built, next.plan.decisions.filter((each) => each.fullRefresh)]).toEqual([
      next.secondBuilds,
      [],
    ]);
  });

  test('a failure blocks the later passes, which the next run makes up for', async () => {
    const { project, rows } = stage;
    await rows('alter table raw.orders rename amount to total');
    project.edit('models/edited.sql', '* 3', '* 4');
    const failed = await project.json('build', CHANGED);
    expect(failed.ran.code).toBe(1);
    expect(failed.dbtCommands.filter((command) => command === 'build')).toHaveLength(1);
    expect(failed.plan.decisions.map(({ status }) => status).sort()).toEqual([
      'error',
      'skipped',
      'skipped',
      'skipped',
    ]);
    await rows('alter table raw.orders rename total to amount');
    await project.build(CHANGED);
    expect(await rows('from analytics.follows')).toEqual(['1|160', '2|320', '3|480']);
  });
});

test('a model whose first build took another branch is built once more', async () => {
  const { project, rows } = await setStage(duckdb(), [
    {
      sources: { events: {} },
      models: {
        starts_small:
          INCREMENTAL +
          copyOfSource('events') +
          NEW_IDS.replace('{% endif', '{% else %} where id < 2 {% endif'),
        asks: 'select {{ 1 if load_relation(this) else 0 }} as existed',
        ordinary: INCREMENTAL + copyOfSource('events') + NEW_IDS,
      },
    },
  ]);
  await project.build();
  expect((await project.build()).built).toEqual(['asks', 'ordinary', 'starts_small']);
  expect(await rows('select id, existed from analytics.starts_small, analytics.asks')).toEqual([
    '1|1',
    '2|1',
  ]);
  // Its second build added a row, so only the third shows that it rests.
  expect((await project.build()).built).toEqual(['starts_small']);
  expect((await project.plan()).built).toEqual([]);
});

test('a table that only a build reads, by a computed name, becomes an input of the model and of the test', async () => {
  const sql =
    "select 0 as id where false {% if flags.WHICH == 'build' %} union all select id from {{ var('s', 'raw') }}.late where id > 2 {% endif %}";
  const { project, rows } = await setStage(duckdb(), [
    {
      sources: { late: {} },
      models: { guarded: sql },
      files: { 'tests/none_late.sql': config("severity='warn'") + sql },
    },
  ]);
  await project.build();
  await project.build();
  await rows('insert into raw.late values (3, 30)');
  const loaded = await project.build();
  expect([loaded.of('none_late').status, await rows('from analytics.guarded')]).toEqual(['warn', ['3']]);
  expect(allBuilt(await project.plan())).toEqual([]);
});
