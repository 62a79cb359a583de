/** Hooks of the whole run, and macros that dbt calls for every node. */
import {
  addRow,
  allWith,
  config,
  COPY,
  SOURCE,
  described,
  either,
  FULL,
  macro,
  printing,
  ref,
  setByHook,
  table,
  type Topics,
  VIEW,
} from '../entry.js';

const ONE = 'select 1 as id, 10 as amount';
const REDONE = 'Plain dbt rebuilds the table and then runs the hook, on every run.';

export const projectWide: Topics = {
  'on-run-end writes to a table model': allWith(
    { apart: 'project-wide', mayAlwaysBuild: REDONE },
    {
      'it doubles a column': (n) => ({
        model: COPY,
        project: { 'on-run-end': ['update {{ target.schema }}.@ set amount = amount * 2'] },
        change: [addRow(n)],
      }),
      'it inserts a row, while only another model has new data': (n) => ({
        model: ONE,
        models: { '@_other': COPY },
        project: { 'on-run-end': [`insert into ${ref('@')} values (2, 20)`] },
        change: [addRow(n)],
      }),
      'a macro does so with run_query, and is edited': (n) => ({
        model: ONE,
        macros: macro(
          '@_raise',
          `{% if execute %}{% do run_query('update analytics.@ set amount = amount + ${n}; commit') %}{% endif %}`,
        ),
        on: 'PostgreSQL',
        project: { 'on-run-end': ['{{ @_raise() }}'] },
      }),
      'it copies from a table that gains a row': (n) => ({
        model: ONE,
        project: { 'on-run-end': ['insert into analytics.@ select * from raw.@'] },
        setup: [table()],
        change: [addRow(n)],
      }),
    },
  ),

  'on-run-end counts on tables that are made anew': allWith(
    { apart: 'project-wide', on: 'PostgreSQL' },
    {
      'to take back a grant': (n) => ({
        model: ONE,
        project: {
          'on-run-end': [`grant ${either(n, 'select, insert', 'select')} on analytics.@ to analyst`],
        },
      }),
      'to take back a comment that it no longer gives': (n) => ({
        model: ONE,
        project: { 'on-run-end': [either(n, "comment on table analytics.@ is 'old'", 'select 1')] },
      }),
      'to create an index': (n) => ({
        model: ONE,
        models: { '@_other': COPY },
        project: { 'on-run-end': ['create index on analytics.@ (id)'] },
        change: [addRow(n)],
        mayAlwaysBuild: REDONE,
      }),
    },
  ),

  'on-run-end logs the results': allWith(
    { apart: 'project-wide', on: 'DuckDB' },
    {
      'with their rows, times and failures': (n) => ({
        model: ONE,
        models: { '@_other': COPY },
        test: `${config("severity='warn'")}select id from ${ref('@')}`,
        project: {
          'on-run-end': [
            "{% for each in results if each.status == 'warn' and each.failures > 0 %}{{ log(each.timing[-1].completed_at.isoformat()) }}{% endfor %}",
          ],
        },
        change: [addRow(n)],
      }),
    },
  ),

  'on-run-start': allWith(
    { apart: 'project-wide' },
    {
      'loads a source from a table that gains a row': (n) => ({
        model: COPY,
        project: { 'on-run-start': ['delete from raw.@', 'insert into raw.@ select * from raw.@_inbox'] },
        setup: [table(), table('raw.@_inbox')],
        change: [addRow(n, 'raw.@_inbox')],
        mayAlwaysBuild: 'The source changes after Statewise has read it.',
      }),
      'creates a DuckDB macro from an environment variable': (n) => ({
        on: 'DuckDB',
        model: 'select raw.@_rate() as n',
        project: { 'on-run-start': ["create or replace macro raw.@_rate() as {{ env_var('RATE_@') }}"] },
        env: { 'RATE_@': `${n}` },
      }),
      'sets the time zone of every connection': (n) => ({
        on: 'DuckDB',
        alone: true,
        model: "select timestamptz '2020-01-01 23:00:00+00'::date as day",
        models: { '@_other': "select timestamptz '2021-01-01 23:00:00+00'::date as day" },
        project: { 'on-run-start': [`set global TimeZone = '${either(n, 'UTC', 'Asia/Tokyo')}'`] },
      }),
      'creates a function, in a macro that is edited': (n) => ({
        on: 'PostgreSQL',
        model: 'select raw.@_rate() as n',
        macros: macro('@_create', `create or replace function raw.@_rate() returns integer return ${n}`),
        project: { 'on-run-start': ['{{ @_create() }}'] },
      }),
      'drops a type with cascade, and with it a column of a table that nothing has changed': (n) => ({
        on: 'PostgreSQL',
        apart: 'procedures',
        model: "select 1 as id, 'a'::raw.@_label as label",
        models: { '@_other': COPY },
        project: {
          'on-run-start': ["drop type if exists raw.@_label cascade; create type raw.@_label as enum ('a')"],
        },
        change: [addRow(n)],
        mayAlwaysBuild: 'Each start of dbt drops its column.',
      }),
      'calls a procedure that loads a source': (n) => ({
        on: 'PostgreSQL',
        apart: 'procedures',
        model: COPY,
        project: { 'on-run-start': ["{{ 'call raw.@_load()' }}"] },
        setup: [
          table(),
          table('raw.@_inbox'),
          'create procedure raw.@_load() language sql as $$ delete from raw.@; insert into raw.@ table raw.@_inbox $$',
        ],
        change: [addRow(n, 'raw.@_inbox')],
        mayAlwaysBuild: 'What a procedure writes may be unknown.',
      }),
    },
  ),

  'the project overrides a macro of dbt': allWith(
    { apart: 'project-wide' },
    {
      'generate_alias_name, which reads an environment variable': (n) => ({
        model: ONE,
        macros: macro(
          'generate_alias_name',
          "{{ '@_' ~ env_var('SUFFIX_@') if node.name == '@' else dbt.default__generate_alias_name(name, node) }}",
          'name=none, node=none',
        ),
        env: { 'SUFFIX_@': `${n}` },
      }),
      'source, which reads an environment variable': (n) => ({
        model: COPY,
        macros: macro(
          'source',
          '{% set found = builtins.source(group, name) %}' +
            "{{ return(found.replace_path(identifier=env_var('TABLE_@')) if group == '@' else found) }}",
          'group, name',
        ),
        setup: [table(), 'create table raw.@_other as select 5 as id'],
        env: { 'TABLE_@': either(n, '@', '@_other') },
      }),
      'get_create_view_as_sql, which is edited': (n) => ({
        on: 'PostgreSQL',
        alone: true,
        model: VIEW + ONE,
        macros: macro(
          'get_create_view_as_sql',
          `{{ create_view_as(relation, 'select *, ${n} as n from (' ~ sql ~ ') as v' if model.name == '@' else sql) }}`,
          'relation, sql',
        ),
      }),
      'get_where_subquery, which is edited': (n) => ({
        on: 'DuckDB',
        model: 'select cast(null as integer) as n',
        properties: described({ columns: [{ name: 'n', data_tests: ['not_null'] }] }),
        macros: macro(
          'get_where_subquery',
          `{{ return('(select * from ' ~ relation ~ ' where ${either(n, false, true)}) as t' ` +
            "if relation.identifier == '@' else dbt.default__get_where_subquery(relation)) }}",
          'relation',
        ),
      }),
    },
  ),

  'the whole project reads': allWith(
    { apart: 'project-wide' },
    {
      'a setting of the target, in a hook': (n) => ({
        on: 'PostgreSQL',
        model: setByHook('{{ target.connect_timeout }}'),
        target: { connect_timeout: 10 + n },
      }),
      "a setting that another model's hook makes for the whole database": (n) => ({
        on: 'DuckDB',
        models: { '@_first': config(`pre_hook="set global integer_division = true"`) + ONE },
        model: `-- ${ref('@_first')}\nselect amount / 3 as third from ${SOURCE}`,
        change: [addRow(n)],
        mayAlwaysBuild: FULL ? 'The setting also holds for entries that are always built.' : undefined,
      }),
      'the time zone of its database': (n) => ({
        on: 'PostgreSQL',
        alone: true,
        model: "select timestamptz '2020-01-01 23:00Z'::date as day",
        change: [
          'reset role',
          `do $$ begin execute format('alter database %I set timezone = %L', current_database(), '${either(n, 'UTC', 'Asia/Tokyo')}'); end $$`,
        ],
      }),
      'a .env file': (n) => ({ model: printing("env_var('RATE_@')"), files: { '.env': `RATE_@=${n}\n` } }),
      'a .env file, which names another variable': (n) => ({
        model: printing("env_var('LABEL_@')"),
        files: { '.env': 'LABEL_@=shop_${REGION_@}\n' },
        env: { 'REGION_@': `${n}` },
      }),
      'a .env file, which names a variable with a default': (n) => ({
        model: printing("env_var('LABEL_@')"),
        files: { '.env': 'LABEL_@=${REGION_@:-eu}\n' },
        env: either<Record<string, string>>(n, {}, { 'REGION_@': `${n}` }),
      }),
      'a .env file, which names another of its lines': (n) => ({
        model: printing("env_var('LABEL_@')"),
        files: { '.env': 'PLACE_@=in_${REGION_@}\nLABEL_@="shop ${PLACE_@}"\n' },
        env: { 'REGION_@': `${n}` },
      }),
      'vars.yml, in a hook': (n) => ({
        model: setByHook("{{ var('@') }}"),
        varsFile: { '@': n },
      }),
    },
  ),
};
