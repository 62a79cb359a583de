/** Templates that ask the warehouse something while they compile. No file changes in these entries. */
import {
  addRow,
  config,
  COPY,
  described,
  either,
  macro,
  printing,
  ref,
  setByHook,
  SOURCE,
  table,
  type Topics,
  VIEW,
} from '../entry.js';

const asking = (template: string) => `{% if execute %}${template}{% else %}select 0 as n{% endif %}`;
const MAXIMUM = "run_query('select max(id) from raw.@')[0][0]";
const RELATION = "api.Relation.create(database=target.database, schema='raw', identifier='@')";

export const queries: Topics = {
  'a template asks the warehouse': {
    'with run_query': (n) => ({
      model: asking(`select {{ ${MAXIMUM} }} as n`),
      setup: [table()],
      change: [addRow(n)],
    }),
    'through a function that is edited': (n) => ({
      on: 'PostgreSQL',
      model:
        asking(
          `select {{ run_query('select raw.@_rate(max(id)) from ' ~ source('@', 'rows'))[0][0] }} as n`,
        ) + `\n-- ${SOURCE}`,
      setup: [table(), 'create function raw.@_rate(id integer) returns integer return 1'],
      change: [`create or replace function raw.@_rate(id integer) returns integer return ${n}`],
    }),
    'with a statement block and load_result': (n) => ({
      model:
        "{% call statement('top', fetch_result=true) %}select max(id) from raw.@{% endcall %}" +
        asking("select {{ load_result('top').data[0][0] }} as n"),
      setup: [table()],
      change: [addRow(n)],
    }),
    'with adapter.execute': (n) => ({
      model: asking("select {{ adapter.execute('select max(id) from raw.@', fetch=true)[1][0][0] }} as n"),
      setup: [table()],
      change: [addRow(n)],
    }),
    'for the values of a pivot in a view': (n) => ({
      model:
        VIEW +
        `{% set query %}select id from ${ref('@_base')} order by id{% endset %}` +
        asking('select 0 as n{% for row in run_query(query) %}, 1 as id_{{ row[0] }}{% endfor %}'),
      models: { '@_base': COPY },
      change: [addRow(n)],
    }),
    'for the columns of a relation': (n) => ({
      model: asking(`select {{ adapter.get_columns_in_relation(${RELATION}) | length }} as n`),
      setup: [table()],
      change: [`alter table raw.@ add column c${n} integer`],
    }),
    'whether a relation exists': (n) => ({
      model: printing("adapter.get_relation(target.database, 'raw', '@') is none"),
      change: [either(n, 'drop table raw.@', table())],
    }),
    'whether a schema exists': (n) => ({
      model: asking(printing("adapter.check_schema_exists(target.database, '@_extra')")),
      change: [either(n, 'drop schema @_extra', 'create schema @_extra')],
    }),
    'for the tables that match a pattern': (n) => ({
      model:
        "{% set query %}select table_name from information_schema.tables where table_name like '@_shard%' order by 1{% endset %}" +
        asking(
          '{% for row in run_query(query) %}select * from raw.{{ row[0] }}{{ " union all " if not loop.last }}{% endfor %}',
        ),
      setup: [table('raw.@_shard1')],
      change: [table(`raw.@_shard${n}`)],
    }),
    'in the branch of is_incremental()': (n) => ({
      model:
        config("materialized='incremental', unique_key='id'") +
        `select 1 as id, {% if is_incremental() %}{{ ${MAXIMUM} }}{% else %}2{% endif %} as n`,
      setup: [table()],
      change: [addRow(n)],
    }),
    'in a macro that a hook calls': (n) => ({
      model: setByHook('{{ @_top() }}'),
      macros: macro('@_top', `{{ ${MAXIMUM} if execute else 0 }}`),
      setup: [table()],
      change: [addRow(n)],
    }),
  },

  'a template prints the time of the run, and also': {
    "a query's result": (n) => ({
      model: asking(`select '{{ run_started_at }}' as built_at, {{ ${MAXIMUM} }} as n`),
      setup: [table()],
      change: [addRow(n)],
    }),
    'a time that it read from the warehouse': () => ({
      model: asking(
        "select '{{ run_started_at }}' as built_at, '{{ run_query('select at_time from raw.@')[0][0] }}' as seen",
      ),
      setup: ["create table raw.@ as select timestamp '2020-01-01 10:00:00.123456' as at_time"],
      change: ["update raw.@ set at_time = at_time + interval '1 second'"],
    }),
    'a meta value': (n) => ({
      model: "select '{{ run_started_at }}' as built_at, {{ model.config.meta.get('rate', 0) }} as n",
      properties: described({ config: { meta: { rate: n } } }),
    }),
    'a date from an environment variable': (n) => ({
      model: "select '{{ run_started_at.date() }}' as built_on, '{{ env_var('DAY_@') }}' as cutoff",
      env: { 'DAY_@': `${2000 + n}-01-01` },
    }),
    'the id of the run beside another UUID': (n) => ({
      model:
        "select '{{ run_started_at }} {{ invocation_id }}' as built_by, '{{ model.config.meta.get('key') }}' as k",
      properties: described({ config: { meta: { key: `${10_000_000 + n}-0000-4000-8000-000000000000` } } }),
    }),
  },
};
