/** What a build does besides running its query, and code that stands outside the query. */
import {
  allWith,
  config,
  COPY,
  copyOf,
  either,
  incremental,
  ref,
  setByHook,
  SOURCE,
  table,
  type Topics,
  VIEW,
} from '../entry.js';

const MATERIALIZED = config("materialized='materialized_view'");
const ONE = 'select 1 as id';
const rate = (n: number) => ({
  'on-run-start': [`create or replace function raw.@_rate() returns integer return ${n}`],
});
const unnamed = (types: string, n: number) =>
  `create or replace function public.@_rate(${types}) returns integer return ${n}`;

export const sideEffects: Topics = {
  'a materialized view is edited': allWith(
    { on: 'PostgreSQL' },
    {
      'on a table': (n) => ({
        model: `${MATERIALIZED}select id, ${n} as n from ${ref('@_table')}`,
        models: { '@_table': ONE },
      }),
      'on a view': (n) => ({
        model: `${MATERIALIZED}select id, ${n} as n from ${ref('@_view')}`,
        models: { '@_view': VIEW + ONE },
      }),
      'below a table of its own': (n) => ({
        model: copyOf('@_stored'),
        models: {
          '@_table': ONE,
          '@_stored': `${MATERIALIZED}select id + ${n} as id from ${ref('@_table')}`,
        },
      }),
    },
  ),

  'a build drops what reads another column': {
    "the view of a test's failures": (n) => ({
      on: 'PostgreSQL',
      model: `select 1 as id, ${n} as n`,
      test: `${config("store_failures_as='view'")}select id from ${ref('@')} where id < 0`,
    }),
  },

  'a function that on-run-start creates is edited': allWith(
    { apart: 'project-wide', on: 'PostgreSQL' },
    {
      'which a post-hook calls': (n) => ({ model: setByHook('raw.@_rate()'), project: rate(n) }),
      "which a seed's hook calls": (n) => ({
        files: { 'seeds/@.csv': 'id,n\n1,0\n' },
        project: {
          ...rate(n),
          seeds: { shop: { '@': { '+post-hook': 'update {{ this }} set n = raw.@_rate()' } } },
        },
      }),
      "which a test's setting calls": (n) => ({
        test: `${config("fail_calc='raw.@_rate() % 2'")}select 1 as n`,
        project: rate(n),
      }),
      'which a Python model calls': (n) => ({
        on: 'DuckDB',
        files: {
          'models/@.py':
            "def model(dbt, session):\n    return dbt.ref('@_base').project('raw.@_rate() as n')",
        },
        models: { '@_base': ONE },
        project: { 'on-run-start': [`create or replace macro raw.@_rate() as ${n}`] },
      }),
    },
  ),

  'a function is edited that the SQL does not name': allWith(
    { apart: 'project-wide', on: 'PostgreSQL', alone: true },
    {
      'behind an overload of +': (n) => ({
        model: "select date '2020-01-01' + true as n",
        setup: [
          unnamed('date, boolean', 1),
          'create operator public.+ (function = public.@_rate, leftarg = date, rightarg = boolean)',
        ],
        change: [unnamed('date, boolean', n)],
      }),
    },
  ),

  'a function of the project has an overload': {
    'which reads a var': (n) => ({
      on: 'PostgreSQL',
      model: "select {{ function('@_rate') }}('a'::text) as n",
      files: { 'functions/@_rate.sql': 'select 0', 'functions/@_rate_of_text.sql': "select {{ var('@') }}" },
      properties: {
        functions: [
          {
            name: '@_rate',
            arguments: [{ name: 'base', data_type: 'integer' }],
            returns: { data_type: 'integer' },
            overloads: [{ defined_in: '@_rate_of_text', arguments: [{ name: 'base', data_type: 'text' }] }],
          },
        ],
      },
      vars: { '@': n },
    }),
  },

  'only the spelling changes': {
    "of a line ending in a seed's value": (n) => ({
      on: 'DuckDB',
      files: { 'seeds/@.csv': `id,text\n1,"a${either(n, '\n', '\r\n')}b"\n` },
    }),
    'of a column in the alias of a table': (n) => ({
      on: 'DuckDB',
      model: `select * from (select 1) as dates(${either(n, 'Day', 'day')})`,
    }),
  },

  'something that a build would set again is changed by hand': {
    'an index on DuckDB is dropped': () => ({
      on: 'DuckDB',
      model: config("post_hook='create index if not exists @_index on {{ this }} (id)'") + COPY,
      damage: ['drop index analytics.@_index'],
    }),
    'the default privileges of its schema': (n) => ({
      on: 'PostgreSQL',
      model: config("schema='@'") + ONE,
      setup: ['create schema analytics_@'],
      change: [
        `alter default privileges in schema analytics_@ ${either(n, 'revoke select on tables from', 'grant select on tables to')} analyst`,
      ],
    }),
    'a trigger is added to a model that upserts': (n) => ({
      on: 'PostgreSQL',
      model: `${incremental("unique_key='id'")}select * from ${SOURCE}`,
      setup: [table()],
      change: [
        `create function raw.@_set${n}() returns trigger language plpgsql as $$ begin new.amount := ${n}; return new; end $$`,
        `create or replace trigger set_amount before insert on analytics.@ for each row execute function raw.@_set${n}()`,
      ],
    }),
  },
};
