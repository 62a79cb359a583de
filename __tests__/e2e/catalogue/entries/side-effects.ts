/** What a build does besides running its query, and code that stands outside the query. */
import {
  addRow,
  allWith,
  APPENDS,
  NEW_IDS,
  OUTSIDE,
  snapshot,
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

/** The model `@_reader` has no `ref()` to the model `@`. dbt runs it later, since it lies deeper in the graph. */
const afterLoad = (sql: string) => ({
  models: { '@_first': ONE, '@_reader': `-- ${ref('@_first')}\n${sql}` },
});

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
    "the view of a test's failures, through a view": (n) => ({
      on: 'PostgreSQL',
      model: `select 1 as id, ${n} as n`,
      models: { '@_view': `${VIEW}select id from ${ref('@')}` },
      test: `${config("store_failures_as='view'")}select id from ${ref('@_view')} where id < 0`,
    }),
    'a materialized view': (n) => ({
      on: 'PostgreSQL',
      model: `select 1 as id, ${n} as n`,
      models: { '@_stored': `${MATERIALIZED}select id from ${ref('@')}` },
    }),
  },

  'a table that dbt keeps gains a column by hand, above a view with a star': allWith(
    { on: 'PostgreSQL' },
    {
      'a snapshot': (n) => ({
        files: snapshot("strategy='check', check_cols=['amount']"),
        models: { '@_view': VIEW + copyOf('@') },
        change: [`alter table analytics.@ add column note${n} integer`],
      }),
      'a seed': (n) => ({
        files: { 'seeds/@.csv': 'id\n1\n' },
        models: { '@_view': VIEW + copyOf('@') },
        change: [`alter table analytics.@ add column note${n} integer`],
      }),
    },
  ),

  'the run itself changes what a later model reads': {
    'through a view made by hand': (n) => ({
      ...afterLoad('select * from public.@_view'),
      model: APPENDS + COPY + NEW_IDS,
      setup: [
        table(),
        table('analytics.@'),
        'create schema if not exists public',
        'create view public.@_view as select * from analytics.@',
      ],
      change: [addRow(n)],
    }),
    'through a trigger': (n) => ({
      on: 'PostgreSQL',
      ...afterLoad('select * from raw.@_audit'),
      model: APPENDS + COPY + NEW_IDS,
      setup: [
        table(),
        table('analytics.@'),
        table('raw.@_audit'),
        'create function raw.@_note() returns trigger language plpgsql as $$ begin insert into raw.@_audit select new.*; return new; end $$',
        'create trigger note after insert on analytics.@ for each row execute function raw.@_note()',
      ],
      change: [addRow(n)],
    }),
    'through the file of an external model': (n) => ({
      on: 'DuckDB',
      ...afterLoad(`select * from read_parquet('${OUTSIDE}/@.parquet')`),
      model: config(`materialized='external', location='${OUTSIDE}/@.parquet'`) + COPY,
      change: [addRow(n)],
    }),
    'through a string that names a table': (n) => ({
      on: 'DuckDB',
      ...afterLoad("select * from '@_main'"),
      model: APPENDS + COPY + NEW_IDS,
      setup: [table(), table('analytics.@'), 'create view main.@_main as select * from analytics.@'],
      change: [addRow(n)],
    }),
    "through a template's query": (n) => ({
      ...afterLoad("select {{ run_query('select count(*) from analytics.@')[0][0] if execute else 0 }} as n"),
      model: APPENDS + COPY + NEW_IDS,
      setup: [table(), table('analytics.@')],
      change: [addRow(n)],
    }),
  },

  "a view's hook reads an input of the view": {
    'and copies its new rows': (n) => ({
      mayAlwaysBuild: 'In a run with work, rows that its hook may have added are new data for it.',
      models: { '@_history': `${APPENDS}select 0 as id where false` },
      model:
        config(
          `materialized='view', post_hook="insert into ${ref('@_history')} select id from ${SOURCE} where id not in (select id from ${ref('@_history')})"`,
        ) + COPY,
      change: [addRow(n)],
    }),
  },

  'a hook acts on more than its own table': allWith(
    { on: 'PostgreSQL' },
    {
      'it grants on all tables of a schema, of which one gets new data': (n) => ({
        models: { '@_loaded': config("schema='@'") + COPY, '@_first': ONE },
        model: `${config(`schema='@', post_hook="grant select on all tables in schema {{ this.schema }} to analyst"`)}${copyOf('@_first')}`,
        change: [addRow(n)],
      }),
      'it makes a table, which is dropped': () => ({
        model:
          config('post_hook="create table if not exists analytics.@_side as select * from {{ this }}"') + ONE,
        damage: ['drop table analytics.@_side'],
      }),
      'it asks the adapter about another table': (n) => ({
        model: setByHook(
          "{{ adapter.get_columns_in_relation(api.Relation.create(database=this.database, schema='raw', identifier='@')) | length }}",
        ),
        setup: [table()],
        change: [`alter table raw.@ add column more${n} integer`],
        mayAlwaysBuild: 'The catalogue has no version.',
      }),
      'it goes by the catalogue': (n) => ({
        model: setByHook("(select count(*) from information_schema.tables where table_name like '@_made%')"),
        change: [`create table raw.@_made${n} (id integer)`],
        mayAlwaysBuild: 'The catalogue has no version.',
      }),
      'it sets the search path on which a function is found': (n) => ({
        model: `${config('pre_hook="set local search_path = raw"')}select @_rate() as n`,
        setup: [rate(1)['on-run-start'][0]],
        change: [rate(n)['on-run-start'][0]],
      }),
    },
  ),

  'a type changes that no cast names': {
    'the labels of a pivot': (n) => ({
      on: 'DuckDB',
      model: "pivot (select 'a' as label, 1 as n) on label in @_labels using sum(n)",
      setup: ["create type @_labels as enum ('a')"],
      change: ['drop type @_labels', `create type @_labels as enum ('a', 'b${n}')`],
    }),
    'that of a literal': (n) => ({
      on: 'PostgreSQL',
      model: "select to_jsonb(@_pair '(1)')::text as n",
      setup: ['create type public.@_pair as (a1 integer)'],
      change: [`alter type public.@_pair rename attribute a${n - 1} to a${n}`],
    }),
    'that which a function returns': (n) => ({
      on: 'PostgreSQL',
      model: 'select to_jsonb(raw.@_make())::text as n',
      setup: [
        'create type raw.@_pair as (a1 integer)',
        "create function raw.@_make() returns raw.@_pair language sql as 'select 1'",
      ],
      change: [`alter type raw.@_pair rename attribute a${n - 1} to a${n}`],
    }),
  },

  'a function can be written as a column of a source': {
    'and a table that it reads gains a row': (n) => ({
      on: 'PostgreSQL',
      apart: 'project-wide',
      model: `select id, r.@_total from ${SOURCE} as r`,
      setup: [
        table(),
        table('raw.@_lines'),
        'create function public.@_total(raw.@) returns bigint stable return (select count(*) from raw.@_lines)',
      ],
      change: [addRow(n, 'raw.@_lines')],
      mayAlwaysBuild: 'The source has a column whose values are not in its rows.',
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

  'a column is edited that only a hook copies': {
    'in a statement that Jinja joins': (n) => ({
      models: {
        '@_parent': `${config(`post_hook="{{ ['upd' ~ 'ate', this | string, 'set b = a'] | join(' ') }}"`)}select ${n} as a, 0 as b`,
      },
      model: "select b from {{ ref('@_parent') }}",
    }),
  },

  'only the spelling changes': {
    "of a line ending in a seed's value": (n) => ({
      on: 'DuckDB',
      files: { 'seeds/@.csv': `id,text\n1,"a${either(n, '\n', '\r\n')}b"\n` },
    }),
    "of a line ending in a seed's value, to a lone CR": (n) => ({
      on: 'DuckDB',
      files: { 'seeds/@.csv': `id,text\r\n1,"a${either(n, '\r\n', '\r')}b"\r\n` },
    }),
    'of a column in the list of a CTE': (n) => ({
      on: 'DuckDB',
      model: `with dates(${either(n, 'Day', 'day')}) as (select 1) select * from dates`,
    }),
    "of a struct's field": (n) => ({
      on: 'DuckDB',
      model: `select struct_pack(${either(n, 'Day', 'day')} := 1) as s`,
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
    'an index on DuckDB is made on another column': () => ({
      on: 'DuckDB',
      model: config("post_hook='create index if not exists @_index on {{ this }} (id)'") + COPY,
      damage: [
        'drop index analytics.@_index',
        'create index @_other on analytics.@ (amount)',
        'create index @_more on analytics.@ (id, amount)',
      ],
    }),
    'a materialized view is refreshed from rows that are gone again': () => ({
      on: 'PostgreSQL',
      model: MATERIALIZED + COPY,
      damage: [
        'insert into raw.@ values (9, 9)',
        'refresh materialized view analytics.@',
        'delete from raw.@ where id = 9',
      ],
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
