import { expect } from '@jest/globals';
import { duckdb } from '../../support/databases.js';
import {
  type Chain,
  config,
  copyOf,
  copyOfSource,
  INCREMENTAL,
  NEW_IDS,
  playChains,
  ref,
  source,
  VIEW,
  yaml,
} from './chains.js';

const ONE = 'select 1 as id';
const load = (table: string) => `insert into raw.${table} values (3, 30)`;
const python = (body: string) => `def model(dbt, session):\n    ${body.replaceAll('\n', '\n    ')}\n`;

function unitTest(model: string) {
  const given = [{ input: "source('raw', 'units')", rows: [{ id: 1, amount: 1 }] }];
  return {
    [`models/${model}.yml`]: yaml({
      unit_tests: [{ name: `${model}_works`, model, given, expect: { rows: [{ id: 1 }] } }],
    }),
  };
}

const nodeKinds: Record<string, Chain> = {
  'a snapshot runs on new data': {
    sources: { people: {} },
    files: {
      'snapshots/history.yml': yaml({
        snapshots: [
          {
            name: 'history',
            relation: "source('raw', 'people')",
            config: { unique_key: 'id', strategy: 'check', check_cols: 'all' },
          },
        ],
      }),
    },
    models: { versions: `select count(*) from ${ref('history')}` },
    statements: ['update raw.people set amount = 11 where id = 1'],
    builds: { history: 'new-data', versions: 'new-data' },
    rows: { 'from analytics.versions': ['3'] },
  },
  'an incremental model runs on new data': {
    sources: { events: {} },
    models: {
      appended: INCREMENTAL + copyOfSource('events') + NEW_IDS,
      merged: config("materialized='incremental', unique_key='id'") + copyOfSource('events'),
    },
    statements: [load('events')],
    builds: { appended: 'new-data', merged: 'new-data' },
    rows: { 'select id from analytics.appended': ['1', '2', '3'] },
  },
  'an incremental model whose logic changed is built, with a warning': {
    sources: { calm: {} },
    models: {
      new_logic: `${INCREMENTAL}select id, amount * 2 as amount from ${source('calm')}${NEW_IDS}`,
      new_filter: INCREMENTAL + copyOfSource('calm') + NEW_IDS,
    },
    edits: { new_logic: ['* 2', '* 3'], new_filter: ['max(id)', 'max(id) + 1'] },
    builds: { new_logic: 'code-changed', new_filter: 'code-changed' },
    check: (changed) => expect(changed.warned('old-rows')).toContain('new_logic'),
  },
  'a view passes new data through, and its tests run again': {
    sources: { beneath: {} },
    models: { window_on: VIEW + copyOfSource('beneath'), below_window: copyOf('window_on') },
    files: {
      'models/window_on.yml': yaml({
        models: [{ name: 'window_on', columns: [{ name: 'id', data_tests: ['unique'] }] }],
      }),
    },
    statements: [load('beneath')],
    builds: { below_window: 'new-data', unique_window_on_id: 'new-data' },
  },
  'a Python model runs on new data': {
    sources: { frames: {} },
    files: {
      'models/in_python.py': python('return dbt.source("raw", "frames")'),
      'models/growing_in_python.py': python(
        'dbt.config(materialized="incremental", unique_key="id")\nreturn dbt.source("raw", "frames")',
      ),
    },
    statements: [load('frames')],
    builds: { in_python: 'new-data', growing_in_python: 'new-data' },
  },
  'a Python model that reads on its own is unknown, unless vouched for': {
    files: {
      'models/reads_file.py': python('open("dbt_project.yml").close()\nreturn dbt.ref("merged")'),
      'models/vouched.py': python(
        'dbt.config(meta={"statewise": {"reuse": True}})\nopen("dbt_project.yml").close()\nreturn dbt.ref("any_one")',
      ),
    },
    models: { any_one: ONE },
    unknown: { reads_file: /may read data that dbt does not know of.*meta\.statewise\.reuse/ },
    check: (changed) => expect(changed.codes('vouched')).toEqual(['up-to-date']),
  },
  'each version of a model is a node': {
    files: {
      'models/api_v1.sql': ONE,
      'models/api_v2.sql': 'select 2 as id',
      'models/api.yml': yaml({
        models: [{ name: 'api', latest_version: 1, versions: [{ v: 1 }, { v: 2 }] }],
      }),
    },
    models: { on_latest: copyOf('api'), on_first: "select * from {{ ref('api', v=1) }}" },
    edits: { 'models/api.yml': ['latest_version: 1', 'latest_version: 2'], api_v2: ['2', '3'] },
    builds: { 'api.v2': 'code-changed', on_latest: 'code-changed' },
    rows: { 'from analytics.on_latest': ['3'] },
  },
  'a unit test runs when it or its model changes, not on new data': {
    sources: { units: {} },
    models: Object.fromEntries(
      ['unit_loaded', 'unit_edited', 'unit_retested'].map((name) => [
        name,
        `select id from ${source('units')}`,
      ]),
    ),
    files: { ...unitTest('unit_loaded'), ...unitTest('unit_edited'), ...unitTest('unit_retested') },
    edits: { unit_edited: ['id', 'id + 0 as id'], 'models/unit_retested.yml': ['amount: 1', 'amount: 2'] },
    statements: [load('units')],
    builds: {
      unit_loaded: 'new-data',
      unit_edited: 'code-changed',
      unit_retested: 'new-data',
      unit_edited_works: 'code-changed',
      unit_retested_works: 'code-changed',
    },
  },
  'a singular test and a source test run on new data or an edit': {
    sources: { audited: { columns: [{ name: 'id', data_tests: [{ unique: { name: 'of_source' } }] }] } },
    files: {
      'tests/singular.sql': `${copyOfSource('audited')} where amount < 0`,
      'tests/singular_edited.sql': `${copyOf('any_one')} where id < 0`,
    },
    edits: { 'tests/singular_edited.sql': ['< 0', '< 1'] },
    statements: [load('audited')],
    builds: { of_source: 'new-data', singular: 'new-data', singular_edited: 'code-changed' },
  },
  'a test with `store_failures` runs again when its table is gone': {
    files: {
      'tests/stored.sql': config("store_failures=true, severity='warn'") + copyOf('any_one'),
      'tests/stored_intact.sql': config("store_failures=true, severity='warn'") + copyOf('any_one'),
    },
    statements: ['drop table analytics_dbt_test__audit.stored'],
    builds: { stored: 'missing' },
    rows: { 'from analytics_dbt_test__audit.stored': ['1'] },
    check: (changed) => expect(changed.of('stored_intact').lastResult).toBe('warn'),
  },
  'an `external` model is a file': {
    sources: { exported: {} },
    models: {
      in_file:
        config("materialized='external', location='out.parquet'") +
        `select count(*) as n from ${source('exported')}`,
      below_file: copyOf('in_file'),
    },
    statements: [load('exported')],
    builds: { in_file: 'new-data', below_file: 'new-data' },
    rows: { 'from analytics.below_file': ['3'] },
  },
};

const fileSource = (name: string, location: string) => ({
  name,
  config: { meta: { external_location: location } },
});

const hiddenInputs: Record<string, Chain> = {
  'a template that queries the warehouse': {
    sources: { settings: {} },
    models: {
      by_query: `${VIEW}select {{ run_query('select max(id) from raw.settings')[0][0] if execute }} as id`,
      by_same_answer: `select {{ run_query('select min(id) from raw.settings')[0][0] if execute }} as id`,
    },
    statements: [load('settings')],
    builds: { by_query: 'code-changed' },
    rows: { 'from analytics.by_query': ['3'] },
  },
  'a template that queries a parent, which gets new data in the same run': {
    sources: { kinds: {} },
    models: {
      kinds: copyOfSource('kinds'),
      by_parent: `${VIEW}{% set of = ref('kinds') %}select {{ run_query('select max(id) from ' ~ of)[0][0] if execute }} as id`,
      below_parent: copyOf('by_parent'),
    },
    statements: [load('kinds')],
    builds: { kinds: 'new-data', by_parent: 'new-data', below_parent: 'new-data' },
    rows: { 'from analytics.below_parent': ['3'] },
  },
  'a template that branches on `flags.WHICH`': {
    setup: ['create table raw.branch as select 1 as id'],
    models: {
      branch_edited: "select {% if flags.WHICH == 'build' %} 1 {% else %} 0 {% endif %} as id",
      branch_reads:
        "{% if flags.WHICH == 'build' %} select id from raw.branch {% else %} select 0 {% endif %}",
    },
    edits: { branch_edited: [' 1 ', ' 2 '] },
    statements: ['update raw.branch set id = 2'],
    builds: { branch_edited: 'code-changed', branch_reads: 'new-data' },
    rows: { 'from analytics.branch_edited union all from analytics.branch_reads': ['2', '2'] },
  },
  'a hook that reads a table': {
    sources: { banned: {} },
    setup: ['create table raw.blocked as select 9 as id'],
    models: {
      hook_by_name:
        config("post_hook='delete from {{ this }} where id in (select id from raw.blocked)'") + ONE,
      hook_by_source:
        config(`post_hook="delete from {{ this }} where id in (select id from ${source('banned')})"`) +
        'select 3 as id',
    },
    statements: ['insert into raw.blocked values (1)', load('banned')],
    builds: { hook_by_name: 'new-data', hook_by_source: 'new-data' },
    rows: { 'from analytics.hook_by_name union all from analytics.hook_by_source': [] },
  },
  'a `sql_header`': {
    models: { headed: `${config("sql_header='set variable n = 1;'")}select getvariable('n') as n` },
    edits: { headed: ['n = 1', 'n = 2'] },
    builds: { headed: 'code-changed' },
  },
  'a source that is a view': {
    setup: ['create table raw.base as select 1 as id', 'create view raw.facade as from raw.base'],
    files: { 'models/facade.yml': yaml({ sources: [{ name: 'raw', tables: [{ name: 'facade' }] }] }) },
    models: { on_facade: copyOfSource('facade') },
    statements: ['update raw.base set id = 2'],
    builds: { on_facade: 'new-data' },
  },
  'files that DuckDB reads': {
    files: {
      'data/a.csv': 'id\n1\n',
      'data/b.csv': 'id\n1\n',
      'data/still.csv': 'id\n1\n',
      'data/parts/1.csv': 'id\n1\n',
      'models/files.yml': yaml({
        sources: [
          {
            name: 'raw',
            tables: [
              fileSource('a', 'data/{name}.csv'),
              fileSource('parts', "read_csv('data/parts/*.csv')"),
              fileSource('still', 'data/still.csv'),
            ],
          },
        ],
      }),
    },
    models: {
      by_location: copyOfSource('a'),
      by_glob: copyOfSource('parts'),
      by_read_csv: "select * from read_csv('data/b.csv', header = true)",
      by_path: "select * from 'data/b.csv'",
      by_still_file: copyOfSource('still'),
    },
    writes: { 'data/a.csv': 'id\n2\n', 'data/b.csv': 'id\n2\n', 'data/parts/2.csv': 'id\n2\n' },
    builds: { by_location: 'new-data', by_glob: 'new-data', by_read_csv: 'new-data', by_path: 'new-data' },
  },
  'an `on-run-start` hook that loads data': {
    sources: { landed: {} },
    files: {
      'dbt_project.yml': `name: shop\nprofile: shop\nmodels: {+materialized: table}\non-run-start:
        - "insert into raw.landed values (3, 30)"
        - "create schema if not exists {{ target.schema }}"
        - "{{ create_functions() }}"`,
    },
    models: { landed: `select count(*) from ${source('landed')}` },
    unknown: { landed: /an on-run-start hook writes to it.*Fix: load it in a step before/ },
    // Once in each of three builds, and never while planning.
    rows: { 'from analytics.landed': ['5'] },
  },
  'an `on-run-start` hook that creates a function': {
    files: {
      'macros/create_functions.sql':
        '{% macro create_functions() %}create or replace macro {{ target.schema }}.taxed(n) as n * 2{% endmacro %}',
    },
    models: { calls_it: 'select analytics.taxed(1) as n', below_caller: copyOf('calls_it') },
    edits: { 'macros/create_functions.sql': ['* 2', '* 3'] },
    builds: { calls_it: 'code-changed', below_caller: 'parent-changed' },
    rows: { 'from analytics.below_caller': ['3'] },
  },
  'a view of a file follows that file, and a table function exists': {
    files: { 'listed.csv': 'id\n1\n' },
    models: {
      listed: `${VIEW}select * from 'listed.csv'`,
      listed_copy: copyOf('listed'),
      rows_function: config("materialized='table_function'") + ONE,
    },
    writes: { 'listed.csv': 'id\n2\n' },
    builds: { listed_copy: 'new-data' },
    rows: { 'from analytics.listed_copy': ['2'] },
  },
  'a pre-hook that loads data': {
    sources: { pulled: {} },
    models: { pulls: config(`pre_hook="${load('pulled')}"`) + copyOfSource('pulled') },
    unknown: { pulls: /its hook writes to raw\.pulled/ },
  },
  'with `changes: loaded-at`, `loaded_at_field` and `loaded_at_query` decide instead of the rows': {
    sources: {
      field_moved: { config: { loaded_at_field: 'id' } },
      field_still: { config: { loaded_at_field: 'id', meta: { statewise: { changes: 'loaded-at' } } } },
      query_moved: { config: { loaded_at_query: 'select max(amount) from {{ this }}' } },
      query_still: {
        config: {
          loaded_at_query: 'select max(id) from {{ this }};',
          meta: { statewise: { changes: 'loaded-at' } },
        },
      },
    },
    models: Object.fromEntries(
      ['field_moved', 'field_still', 'query_moved', 'query_still'].map((name) => [name, copyOfSource(name)]),
    ),
    statements: [
      load('field_moved'),
      ...['field_still', 'query_moved', 'query_still'].map((name) => `update raw.${name} set amount = 99`),
    ],
    builds: { field_moved: 'new-data', query_moved: 'new-data' },
  },
  'a `loaded_at_field` that cannot be read': {
    sources: { misnamed: { config: { loaded_at_field: 'no_such_column' } } },
    models: { misnamed: copyOfSource('misnamed') },
    unknown: { misnamed: /its loaded_at query failed/ },
  },
};

playChains({ database: duckdb, belowSecondBuilds: ['versions'] }, { ...nodeKinds, ...hiddenInputs });
