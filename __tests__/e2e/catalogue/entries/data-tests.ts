/** Data tests and unit tests. Each passes at odd steps, and warns or fails at even ones. */
import { addRow, allWith, config, COPY, described, either, table, type Topics, VIEW } from '../entry.js';

const nullAmount = (step: number, name = 'raw.@') =>
  `update ${name} set amount = ${either(step, '10', 'null')} where id = 1`;
const onColumn = (name: string, test: unknown) => described({ columns: [{ name, data_tests: [test] }] });
const WITH_NULL = 'select 1 as id, 1 as n union all select 2, null';
const generic = (body: string) => `{% test @_check(model, column_name) %}${body}{% endtest %}`;

const unitTest = (more: object) => ({
  unit_tests: [{ name: '@_unit', model: '@', given: [], expect: { rows: [{ n: 1 }] }, ...more }],
});

export const dataTests: Topics = {
  'a data test meets other rows': {
    'in a source': (n) => ({
      source: { columns: [{ name: 'amount', data_tests: ['not_null'] }] },
      change: [nullAmount(n)],
    }),
    'in a function that its template calls': (n) => ({
      on: 'DuckDB',
      test: `${config("severity='warn'")}{% set n = run_query('select max(@_rate(id)) from ' ~ source('@', 'rows'))[0][0] if execute else 0 %}select 1 from {{ source('@', 'rows') }} where {{ n }} > 5`,
      setup: [table(), 'create macro @_rate(id) as id'],
      change: [`create or replace macro @_rate(id) as id * ${either(n, 1, 10)}`],
    }),
    'through a view': (n) => ({
      model: VIEW + COPY,
      properties: onColumn('amount', 'not_null'),
      change: [nullAmount(n)],
    }),
    'on the far side of a relationship': (n) => ({
      model: 'select 10 as n',
      properties: onColumn('n', {
        relationships: { arguments: { to: "source('@', 'rows')", field: 'amount' } },
      }),
      change: [nullAmount(n)],
    }),
    'in a table that only its SQL names': (n) => ({
      test: 'select * from raw.@ where amount is null',
      setup: [table()],
      change: [nullAmount(n)],
    }),
    'in a table that its where config names': (n) => ({
      model: WITH_NULL,
      properties: onColumn('n', { not_null: { config: { where: 'id < (select count(*) from raw.@)' } } }),
      setup: [table()],
      change: [either(n, 'delete from raw.@ where id > 2', addRow(n))],
    }),
    'in a table that its fail_calc names': (n) => ({
      test: `${config("fail_calc='count(*) * (select count(*) from raw.@ where amount is null)'")}select 1 as n`,
      setup: [table()],
      change: [nullAmount(n)],
    }),
    'and stores its failures': (n) => ({ test: config('store_failures=true') + COPY, change: [addRow(n)] }),
  },

  'a data test changes': {
    'in its arguments': (n) => ({
      model: 'select 1 as n',
      properties: onColumn('n', {
        accepted_values: { name: '@_accepted', arguments: { values: [either(n, 1, 2)], quote: false } },
      }),
    }),
    'in its threshold': (n) => ({
      test: 'select 1 as n',
      project: { data_tests: { shop: { '@_test': { '+warn_if': either(n, '> 1', '> 0') } } } },
    }),
    'in its severity, so that it fails': (n) => ({
      test: `${config("severity=env_var('SEVERITY_@')")}select 1 as n`,
      env: { 'SEVERITY_@': either(n, 'warn', 'error') },
      mayAlwaysBuild: 'A test that warned may be run again.',
      apart: 'project-wide',
    }),
    'in its generic definition': (n) => ({
      model: 'select 1 as n',
      properties: onColumn('n', '@_check'),
      files: { 'tests/generic/@.sql': generic(`select * from {{ model }} where n = ${either(n, 0, 1)}`) },
    }),
    'in a var that its where config reads': (n) => ({
      model: WITH_NULL,
      properties: onColumn('n', { not_null: { config: { where: "id = {{ var('@') }}" } } }),
      vars: { '@': either(n, 1, 2) },
    }),
    'because its stored failures are dropped by hand': () => ({
      test: `${config('store_failures=true')}select 1 as n where false`,
      damage: ['drop table analytics_dbt_test__audit.@_test'],
    }),
  },

  'a unit test': allWith(
    { apart: 'project-wide' },
    {
      'has its fixture file edited': (n) => ({
        model: 'select 1 as n',
        properties: unitTest({ expect: { format: 'csv', fixture: '@_expected' } }),
        files: { 'tests/fixtures/@_expected.csv': `n\n${either(n, 1, 2)}\n` },
      }),
      'has a model that asks whether a table exists': (n) => ({
        model: "select {{ 2 if adapter.get_relation(target.database, 'raw', '@') else 1 }} as n",
        properties: unitTest({}),
        setup: [],
        change: [either(n, 'drop table raw.@', table())],
        mayAlwaysBuild: 'It asks the catalogue, in a project that has only one dbt command.',
      }),
      'takes a branch that reads an environment variable': (n) => ({
        model: "select {{ env_var('RATE_@') if execute and var('@', false) else 1 }} as n",
        properties: unitTest({ overrides: { vars: { '@': true } } }),
        env: { 'RATE_@': either(n, '1', '2') },
      }),
    },
  ),
};
