/** The pre-hooks and post-hooks of a model: what they read, and what they write. */
import {
  addRow,
  allWith,
  config,
  configured,
  COPY,
  copyOf,
  either,
  incremental,
  macro,
  MANY_IDS,
  OUTSIDE,
  type Parts,
  ref,
  setByHook,
  SOURCE,
  table,
  type Topics,
  VIEW,
} from '../entry.js';

const erasing = (from: string) =>
  config(`post_hook="delete from {{ this }} where id in (select id from ${from})"`) + MANY_IDS;

const erasedIn = (name: string, step: number) => ({ setup: [table(name)], change: [addRow(step, name)] });
const ids = (step: number) => `id\n${step}\n`;

/** The model `@` reads the source, and its hook writes to the table model `@_ledger`. */
const writing = (hook: string, step: number): Parts => ({
  models: { '@_ledger': 'select 0 as id, 1 as amount' },
  model: `${config(hook)}-- depends_on: ${ref('@_ledger')}\n${COPY}`,
  change: [addRow(step)],
  mayAlwaysBuild: 'Plain dbt rebuilds the ledger and then runs the hook, on every run.',
});

const procedure = (body: string) => `create or replace procedure raw.@_fix() language sql as $$ ${body} $$`;
const FIX = 'update analytics.@ set n = (select max(id) from raw.@)';
const lateBound = (kind: string, body: string) =>
  `create or replace ${kind} language plpgsql as $$ begin ${body}; end $$`;

/** The table has a policy that shows only the rows for which the condition holds, even to its owner. */
const secured = (condition: string) => [
  table(),
  'alter table raw.@ enable row level security, force row level security',
  `create policy visible on raw.@ using (${condition})`,
];
const TENANT = secured("current_setting('app.tenant', true) = 'acme'");

export const hooks: Topics = {
  'a hook': {
    'asks for a table by a computed name': (n) => ({
      model: setByHook(
        "{% set name = '@' %}{{ 1 if adapter.get_relation(target.database, 'raw', name) else 0 }}",
      ),
      setup: [],
      change: [either(n, 'drop table raw.@', table())],
      mayAlwaysBuild: 'The table is no input.',
    }),
    'has a literal whose quotes Jinja prints': (n) => ({
      model: `${config("post_hook='{{ @_label() }}'")}select 'a'::text as label`,
      macros: macro('@_label', `update {{ this }} set label = {{ "'" }}a -- ${n}\n{{ "'" }}`),
    }),
    'is edited': (n) => ({ model: setByHook(`${n}`) }),
    'is edited in dbt_project.yml, outside the transaction': (n) => ({
      model: 'select 0 as n',
      project: configured({ '+post-hook': { sql: `update {{ this }} set n = ${n}`, transaction: false } }),
      on: 'PostgreSQL',
    }),
    'changes places with another': (n) => {
      const both = ['update {{ this }} set n = n + 1', 'update {{ this }} set n = n * 2'];
      return {
        model: `${config(`post_hook=${JSON.stringify(either(n, both, both.toReversed()))}`)}select 1 as n`,
      };
    },
    'grants on another model, to another role': (n) => ({
      on: 'PostgreSQL',
      models: { '@_other': COPY },
      model: `${config(`post_hook="grant select on {{ ref('@_other') }} to ${either(n, 'analyst', 'auditor')}"`)}select 1 as n`,
    }),
    'of a view updates the incremental model beneath it, which gains a row': (n) => ({
      models: { '@_history': config("materialized='incremental', unique_key='id'") + COPY },
      model:
        config(`materialized='view', post_hook="update ${ref('@_history')} set amount = 0"`) +
        copyOf('@_history'),
      change: [addRow(n)],
    }),
    'deletes other rows of an incremental model, which takes the earlier ones again': (n) => ({
      models: { '@_history': config("materialized='incremental', unique_key='id'") + COPY },
      model: `${config(`post_hook="delete from ${ref('@_history')} where id = ${either(n, 1, 2)}"`)}select 1 as n`,
    }),
    'of an incremental model deletes from the table that the model reads': (n) => ({
      models: { '@_staged': COPY },
      model: incremental(`unique_key='id', post_hook="delete from ${ref('@_staged')}"`) + copyOf('@_staged'),
      change: [addRow(n)],
    }),
    'updates a model that is named as its source is': (n) => ({
      models: { '@_writer': `${config(`post_hook="update ${ref('@')} set amount = 0"`)}select 1 as n` },
      model: COPY,
      change: [addRow(n)],
    }),
    'of a view copies its rows, which change': (n) => ({
      models: {
        '@_view': `${config(`materialized='view', post_hook=["delete from raw.@_copy", "insert into raw.@_copy select * from {{ this }}"]`)}${COPY}`,
      },
      model: `-- depends_on: ${ref('@_view')}\nselect * from raw.@_copy`,
      setup: [table(), table('raw.@_copy')],
      change: [addRow(n)],
      mayAlwaysBuild: 'A hook loads what it reads.',
    }),
    'grants to a role from a var': (n) => ({
      on: 'PostgreSQL',
      model: `${config(`post_hook="grant select on {{ this }} to {{ var('@') }}"`)}select 1 as n`,
      vars: { '@': either(n, 'analyst', 'auditor') },
    }),
  },

  'a hook reads a table that gains a row': {
    'a source': (n) => ({ model: erasing(SOURCE), change: [addRow(n)] }),
    'a model': (n) => ({
      model: erasing(ref('@_erased')),
      models: { '@_erased': COPY },
      change: [addRow(n)],
    }),
    'in target.schema': (n) => ({
      model: erasing('{{ target.schema }}.@_input'),
      ...erasedIn('analytics.@_input', n),
    }),
    'in a schema from a var': (n) => ({
      model: erasing("{{ var('@') }}.@"),
      project: { vars: { '@': 'raw' } },
      ...erasedIn('raw.@', n),
    }),
    'with no schema': (n) => ({ model: erasing('@_erased'), ...erasedIn('@_erased', n) }),
    'named after this': (n) => ({
      model: erasing("{{ this.incorporate(path={'identifier': this.name ~ '_input'}) }}"),
      ...erasedIn('analytics.@_input', n),
    }),
    'in DELETE USING, written by a macro': (n) => ({
      model: config('post_hook="{{ @_erase() }}"') + MANY_IDS,
      macros: macro(
        '@_erase',
        "delete from {{ this }} as t using {{ ['raw', '@'] | join('.') }} as e where t.id = e.id",
      ),
      ...erasedIn('raw.@', n),
    }),
    'into a temporary table for the model': (n) => ({
      model: `${config('pre_hook="create temporary table @_staged as select * from raw.@"')}select * from @_staged`,
      ...erasedIn('raw.@', n),
      mayAlwaysBuild: 'The temporary table exists only during the build.',
    }),
    'a CSV file in the project': (n) => ({
      on: 'DuckDB',
      model: erasing("read_csv('@_erased.csv')"),
      dataFiles: { '@_erased.csv': ids(n) },
    }),
    'a CSV file whose folder is in an environment variable': (n) => ({
      on: 'DuckDB',
      model: erasing("'{{ env_var('FOLDER_@') }}/@.csv'"),
      env: { 'FOLDER_@': OUTSIDE },
      dataFiles: { [`${OUTSIDE}/@.csv`]: ids(n) },
    }),
    'a CSV file, by COPY': (n) => ({
      on: 'DuckDB',
      model: `${config(`post_hook="copy {{ this }} from '${OUTSIDE}/@.csv' (header)"`)}select 0 as id`,
      dataFiles: { [`${OUTSIDE}/@.csv`]: ids(n) },
    }),
  },

  'a hook writes to another model': {
    'a post-hook inserts': (n) =>
      writing(`post_hook="insert into ${ref('@_ledger')} select * from {{ this }}"`, n),
    'a pre-hook updates': (n) => writing(`pre_hook="update ${ref('@_ledger')} set amount = amount * 2"`, n),
    'a post-hook inserts by a literal name': (n) =>
      writing('post_hook="insert into {{ target.schema }}.@_ledger select * from {{ this }}"', n),
    'and only that model is edited': (n) => ({
      ...writing(`post_hook="insert into ${ref('@_ledger')} select * from {{ this }}"`, n),
      models: { '@_ledger': `select 0 as id, ${n} as amount` },
      change: undefined,
    }),
  },

  'a hook runs code that the warehouse holds': allWith(
    {
      on: 'PostgreSQL',
      apart: 'procedures',
      mayAlwaysBuild: 'What a procedure reads and writes may be unknown.',
    },
    {
      'a procedure that reads a table': (n) => ({
        model: `${config('post_hook="call raw.@_fix()"')}select 0 as n`,
        setup: [table(), lateBound('procedure raw.@_fix()', FIX)],
        change: [addRow(n)],
      }),
      'a procedure that is edited': (n) => ({
        model: `${config('post_hook="call raw.@_fix()"')}select 0 as n`,
        setup: [lateBound('procedure raw.@_fix()', 'update analytics.@ set n = 1')],
        change: [procedure(`update analytics.@ set n = ${n}`)],
      }),
      'a function that writes': (n) => ({
        model: `${config('post_hook="select raw.@_fix()"')}select 0 as n`,
        setup: [table(), lateBound('function raw.@_fix() returns void', FIX)],
        change: [addRow(n)],
      }),
      'a DO block with dynamic SQL': (n) => ({
        model: `${config(
          `post_hook="do $$ begin execute 'update {{ this.schema }}.@ set n = (select max(id) from ra' || 'w.@)'; end $$"`,
        )}select 0 as n`,
        setup: [table()],
        change: [addRow(n)],
      }),
      'a procedure that loads the source': (n) => ({
        model: config('pre_hook="call raw.@_fix()"') + COPY,
        setup: [
          table(),
          table('raw.@_inbox'),
          procedure('delete from raw.@; insert into raw.@ table raw.@_inbox'),
        ],
        change: [addRow(n, 'raw.@_inbox')],
      }),
    },
  ),

  'row-level security hides a source from all but the model': allWith(
    { on: 'PostgreSQL', mayAlwaysBuild: 'Only the model sees the rows.' },
    {
      'a pre-hook sets the tenant': (n) => ({
        model: config(`pre_hook="set local app.tenant = 'acme'"`) + COPY,
        setup: TENANT,
        change: ['reset role', addRow(n)],
      }),
      'a pre-hook calls set_config': (n) => ({
        model: config(`pre_hook="select set_config('app.tenant', 'acme', true)"`) + COPY,
        setup: TENANT,
        change: ['reset role', addRow(n)],
      }),
      'sql_header sets the tenant, and a view is between': (n) => ({
        model: config(`sql_header="set local app.tenant = 'acme';"`) + copyOf('@_view'),
        models: { '@_view': VIEW + COPY },
        setup: TENANT,
        change: ['reset role', addRow(n)],
      }),
      'a pre-hook sets the search path': (n) => ({
        model: `${config('pre_hook="set local search_path = raw"')}select * from @_twice`,
        setup: [table('raw.@_twice'), table('public.@_twice')],
        change: [addRow(n, 'raw.@_twice')],
      }),
    },
  ),

  'a policy': {
    'is altered': (n) => ({
      on: 'PostgreSQL',
      model: COPY,
      setup: secured('id = 1'),
      change: [`alter policy visible on raw.@ using (id = ${either(n, 1, 2)})`],
      mayAlwaysBuild: 'A policy may show the model other rows than it shows Statewise.',
    }),
  },
};
