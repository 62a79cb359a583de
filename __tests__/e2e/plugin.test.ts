// The plugin inside real dbt: one command plans and builds, and dbt says what each template read.
import { chmodSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { beforeAll, describe, expect, test } from '@jest/globals';
import { stringify } from 'yaml';
import { withRenderer } from '../../src/dbt/cli/renderer.js';
import { readProfile } from '../../src/dbt/config/profile.js';
import { resolveSetup } from '../../src/dbt/config/setup.js';
import { duckdb } from '../support/databases.js';
import { DbtProject } from '../support/dbt-project.js';
import { DBT_1, engine } from '../support/engines.js';
import { PYTHON, ROOT, scratchDir, succeed } from '../support/programs.js';

const SOURCES = stringify({
  sources: [{ name: 'raw', tables: [{ name: 'events', config: { event_time: 'at_time' } }] }],
});
const EVENTS = [
  'create schema raw',
  'create table raw.events as select 1 as id, 10 as amount, current_date::timestamp as at_time',
];
const events = "{{ source('raw', 'events') }}";

describe('one dbt command', () => {
  const database = duckdb();
  const yesterday = new Date(Date.now() - 86_400_000).toISOString().slice(0, 10);
  const growing = (amount: string) => `{{ config(materialized='incremental') }}
    select id, ${amount} as amount from {{ ref('staged') }}
    {% if is_incremental() %} where id > (select max(id) from {{ this }}) {% endif %}`;
  const project = new DbtProject(database.target, {
    'dbt_project.yml': stringify({
      name: 'shop',
      profile: 'shop',
      models: { shop: { '+materialized': 'table' } },
      'on-run-start': [
        'create table if not exists main.runs (hook text)',
        "insert into main.runs values ('start')",
      ],
      'on-run-end': ["insert into main.runs values ('end {{ results | length }}')"],
    }),
    'models/sources.yml': SOURCES,
    'seeds/rates.csv': 'rate\n2\n',
    'models/staged.sql': `select id, amount from ${events} where amount > 0`,
    'models/total.sql': "select sum(amount) as amount from {{ ref('staged') }}",
    'models/edited.sql': growing('amount'),
    'models/kept.sql': growing('random()'),
    'models/batched.sql': `{{ config(materialized='incremental', incremental_strategy='microbatch',
      event_time='at_time', batch_size='day', begin='${yesterday}') }} select id, at_time from ${events}`,
    'snapshots/versions.sql': `{% snapshot versions %}
      {{ config(unique_key='id', strategy='check', check_cols='all') }} select * from {{ ref('staged') }}
      {% endsnapshot %}`,
    'tests/warns.sql': "{{ config(severity='warn') }} select * from {{ ref('rates') }}",
    'models/properties.yml': stringify({
      unit_tests: [
        {
          name: 'adds_up',
          model: 'total',
          given: [{ input: "ref('staged')", rows: [{ amount: 1 }, { amount: 2 }] }],
          expect: { rows: [{ amount: 3 }] },
        },
      ],
    }),
  });
  const build = (...args: string[]) => project.build('--cutoff', 'always', ...args);
  const hooks = async () => (await database.query('from main.runs', 'delete from main.runs'))[0];
  const resultOf = (name: string) =>
    JSON.parse(project.read('target/run_results.json')).results.find(
      ({ unique_id: id }: { unique_id: string }) => id.endsWith(`.${name}`),
    );
  beforeAll(() => database.query(...EVENTS));

  test('builds a first run, and a second for what keeps its rows, after which none is started', async () => {
    expect((await build()).dbtCommands).toEqual(['build']);
    expect(await hooks()).toEqual(['end 9', 'start']);
    const second = await build();
    expect([second.built, second.dbtCommands]).toEqual([second.secondBuilds, ['build']]);
    expect(await build()).toMatchObject({ built: [], tested: [], dbtCommands: [] });
  });

  test('stops at a model whose rows stay the same, and lists what it reused', async () => {
    // The first load leaves the hashes with which the second is compared.
    await database.query('insert into raw.events values (-1, -1, current_date)');
    await build();
    await database.query('insert into raw.events values (2, -1, current_date)', 'delete from main.runs');
    const result = await build();
    expect([result.built, result.dbtCommands]).toEqual([['batched', 'staged'], ['build']]);
    expect(await hooks()).toEqual(['end 9', 'start']);
    const reused = { message: expect.stringMatching(/^Reused/) };
    expect(['total', 'versions', 'rates', 'warns', 'adds_up'].map(resultOf)).toMatchObject(
      ['success', 'success', 'success', 'warn', 'pass'].map((status) => ({ status, ...reused })),
    );
    expect(result.ran.stderr).toMatch(/total: Reused: .*same/);
  });

  test('refreshes one incremental model, and adds to another', async () => {
    const [before] = await database.query('from analytics.kept');
    await database.query('insert into raw.events values (3, 5, current_date)');
    project.write({ 'models/edited.sql': growing('amount * 2') });
    expect((await build('--full-refresh', 'changed')).dbtCommands).toEqual(['build']);
    expect(await hooks()).toEqual(['end 9', 'start']);
    expect(await database.query('from analytics.edited', 'from analytics.kept where id = 1')).toEqual([
      ['1|20', '3|10'],
      before,
    ]);
    const next = await project.plan();
    expect([next.built, next.secondBuilds, next.dbtCommands]).toEqual([['edited'], ['edited'], []]);
  });
});

test("a template that asks the warehouse only in a build rests, also with the user's own dbt step", async () => {
  const database = duckdb();
  await database.query(...EVENTS);
  const project = new DbtProject(database.target, {
    'models/sources.yml': SOURCES,
    'models/staged.sql': `from ${events}`,
    'models/calendar.sql': `-- depends_on: {{ ref('staged') }}
      {% set asks = execute and flags.WHICH in ('run', 'build') %}
      select {{ run_query('select max(id) from ' ~ ref('staged'))[0][0] if asks else 0 }} as days`,
  });
  const ownStep = async () => {
    await project.plan('--out', 'plan');
    await succeed(project.plainDbt('build', ...project.read('plan/dbt-args').trim().split(' ')));
    await project.json('record', '--plan', 'plan');
  };
  for (const [at, run] of [ownStep, () => project.build()].entries()) {
    await database.query(`insert into raw.events (id) values (${at + 2})`);
    await run();
    expect(await database.query('from analytics.calendar')).toEqual([[`${at + 2}`]]);
    expect(await project.plan()).toMatchObject({ built: [], dbtCommands: [] });
    expect((await project.plan('--no-memo')).built).toEqual([]);
  }
});

test.each([
  { name: 'the newest dbt 1', dbt: DBT_1 },
  { name: 'dbt 1.7', dbt: engine('dbt-oldest') },
])(
  '$name reports what a template read, by computed names too, and no branch that it left out',
  async ({ dbt }) => {
    const database = dbt.database();
    await database.query(...EVENTS);
    const project = dbt.use(
      new DbtProject(database.target, {
        'models/sources.yml': SOURCES,
        'macros/all.sql': `{% macro called() %}{{ env_var('REG' ~ 'ION', 1) }}{% endmacro %}
        {% macro left_out() %}{{ var('unread') }}{% endmacro %}`,
        'models/inlined.sql':
          "{{ config(materialized='ephemeral') }} select {{ var('ra' ~ 'te', 1) }} as rate",
        'models/asking.sql': `select {{ shop['cal' ~ 'led']() }}, {{ shop['left_out']() if var.has_var('more') }}
        {{ adapter.get_columns_in_relation(source('raw', 'events')) | length }},
        {{ run_query('select 7')[0][0] if execute }} from {{ ref('inlined') }}`,
      }),
    );
    const setup = resolveSetup({ projectDir: project.dir, profilesDir: project.dir, dbt: project.dbt });
    const context = { setup, profile: readProfile(setup) };
    const reads = await withRenderer(context, { select: [], exclude: [] }, async (renderer) => {
      const compiled = await renderer.select();
      await renderer.render(compiled, ['model.shop.asking']);
      return compiled.reads!.get('model.shop.asking')!;
    });
    expect(reads).toMatchObject({
      vars: ['more', 'rate'],
      env: ['REGION'],
      calls: [
        { method: 'get_columns_in_relation', about: [expect.any(String), 'raw', 'events'] },
        { method: 'execute', sql: [expect.stringContaining('select 7')] },
      ],
    });
    expect(['called', 'left_out'].filter((name) => reads.names.includes(name))).toEqual(['called']);
    expect((await project.build()).built).toEqual(['asking']);
    expect((await project.build()).built).toEqual([]);
  },
);

test('the build finds the vars, the graph and the log as if nothing had been rendered before it', async () => {
  const database = duckdb();
  const project = new DbtProject(database.target, {
    'models/once.sql': `{% if execute %}
      {% do var('seen').append(1) %} {% do graph.setdefault('seen', []).append(1) %} {% do log('Rendered', true) %}
      select {{ var('seen') | length }} as in_var, {{ graph.seen | length }} as in_graph
    {% endif %}`,
  });
  const { ran } = await project.build('--vars', 'seen: []');
  expect([await database.query('from analytics.once'), ran.stderr.match(/Rendered/g)]).toEqual([
    [['1|1']],
    ['Rendered'],
  ]);
});

test("what a hook reads is known without dbt's log", async () => {
  const database = duckdb();
  await database.query('create schema raw', 'create table raw.erased as select 0 as id');
  const project = new DbtProject(database.target, {
    'models/kept.sql': `{{ config(post_hook="delete from {{ this }} where id in (from raw.{{ 'era' ~ 'sed' }})") }}
      from range(3) as t(id)`,
  });
  const build = async () => (await project.build('--', '--log-level-file', 'none')).built;
  await build();
  await build();
  expect(await build()).toEqual([]);
  await database.query('insert into raw.erased values (1)');
  expect([await build(), await database.query('from analytics.kept')]).toEqual([['kept'], [['2']]]);
});

test('a dbt that lacks a point which the plugin wraps builds correctly without it', async () => {
  const database = duckdb();
  const project = new DbtProject(database.target, {
    'models/one.sql': "select {{ env_var('NUMBER', 1) }} as id",
    // dbt itself finds this method in a table, and no longer on the class.
    'other-dbt': `#!${PYTHON}
from dbt.cli.main import cli
from dbt.context.providers import ModelContext
for owner in ModelContext.__mro__:
    if "env_var" in vars(owner):
        del owner.env_var
cli()`,
  });
  chmodSync(project.path('other-dbt'), 0o755);
  const { built, ran } = await project.build('--dbt', project.path('other-dbt'));
  expect([built, await database.query('from analytics.one')]).toEqual([['one'], [['1']]]);
  expect(ran.stderr).toMatch(/without Statewise's plugin: .*env_var/);
});

test('dbt ends, and runs nothing, when Statewise stops answering', async () => {
  const project = new DbtProject(duckdb().target, { 'models/one.sql': 'select 1 as id' });
  const dir = scratchDir('channel');
  const hold = {
    selection: { select: [], exclude: [] },
    manifest: join(dir, 'manifest.json'),
    results: join(dir, 'run_results.json'),
    renews: false,
  };
  const server = createServer((socket) =>
    socket.once('data', (line) => socket.end(line.includes('loaded') ? `${JSON.stringify({ hold })}\n` : '')),
  ).listen(join(dir, 'socket'));
  project.env = { PYTHONPATH: join(ROOT, 'dist/python'), STATEWISE_CHANNEL: join(dir, 'socket') };
  const { code, output } = await project.plainDbt('build').finally(() => server.close());
  expect([code, output]).toEqual([2, expect.stringContaining('Statewise no longer answers')]);
  expect(output).not.toContain('START');
});
