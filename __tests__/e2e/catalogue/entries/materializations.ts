/** Seeds, snapshots, incremental models, functions and custom materialisations, and damage to what they built. */
import {
  addRow,
  allWith,
  config,
  COPY,
  copyOf,
  described,
  either,
  incremental,
  macro,
  NEW_IDS,
  OUTSIDE,
  type Parts,
  setAmount,
  snapshot,
  table,
  type Topics,
  VIEW,
} from '../entry.js';

/** The materialisation `@_kind` makes a table of the model's rows and one more column. */
const materialization = (extra: string | number) => `
{% materialization @_kind, default %}
  {% call statement('main') %}
    drop table if exists {{ this }};
    create table {{ this }} as select *, ${extra} as extra from ({{ sql }}) as model_rows
  {% endcall %}
  {% do adapter.commit() %}
  {{ return({'relations': [this.incorporate(type='table')]}) }}
{% endmaterialization %}`;
const CUSTOM = `${config("materialized='@_kind'")}select 1 as n`;

const sqlFunction = (body: string, argument = {}): Parts => ({
  on: 'PostgreSQL',
  model: "select {{ function('@_rate') }}() as n",
  files: { 'functions/@_rate.sql': body },
  properties: {
    functions: [
      {
        name: '@_rate',
        arguments: [{ name: 'base', data_type: 'integer', default_value: 1, ...argument }],
        returns: { data_type: 'bigint' },
      },
    ],
  },
});

const python = (...lines: string[]) => ({
  'models/@.py': ['def model(dbt, session):', ...lines].join('\n    '),
});

export const materializations: Topics = {
  'a seed': {
    'has a value edited': (n) => ({
      files: { 'seeds/@_seed.csv': `id,n\n1,${n}\n` },
      model: copyOf('@_seed'),
    }),
    'has a hook that reads a var': (n) => ({
      files: { 'seeds/@.csv': 'id,n\n1,0\n' },
      project: { seeds: { shop: { '@': { '+post-hook': "update {{ this }} set n = {{ var('@') }}" } } } },
      vars: { '@': n },
    }),
    'is written to by hand': () => ({
      files: { 'seeds/@.csv': 'id,n\n1,1\n' },
      damage: ['update analytics.@ set n = 9'],
    }),
  },

  'a snapshot': {
    'checks a source that is updated': (n) => ({
      files: snapshot("strategy='check', check_cols='all'"),
      change: [setAmount(n)],
    }),
    'in YAML follows a time column': (n) => ({
      properties: {
        snapshots: [
          {
            name: '@',
            relation: "source('@', 'rows')",
            config: { unique_key: 'id', strategy: 'timestamp', updated_at: 'changed_at' },
          },
        ],
      },
      setup: ["create table raw.@ as select 1 as id, 1 as amount, timestamp '2020-01-01' as changed_at"],
      change: [`update raw.@ set amount = ${n}, changed_at = changed_at + interval '1 day'`],
    }),
    'sees a hard delete': (n) => ({
      files: snapshot("strategy='check', check_cols='all', hard_deletes='invalidate'"),
      change: [either(n, 'insert into raw.@ values (2, 20)', 'delete from raw.@ where id = 2')],
    }),
    'has a custom strategy that is edited': (n) => ({
      files: snapshot("strategy='@_own', check_cols='all'", 'select 1 as id'),
      macros: macro(
        'snapshot_@_own_strategy',
        '{% set strategy = snapshot_check_strategy(node, old, new, model_config, exists) %}' +
          `{% do strategy.update({'row_changed': '(select count(*) from ' ~ this ~ ') < ${n}'}) %}` +
          '{{ return(strategy) }}',
        'node, old, new, model_config, exists',
      ),
    }),
  },

  'an incremental model': {
    'appends ids above its highest': (n) => ({
      model: incremental("incremental_strategy='append'") + COPY + NEW_IDS,
      change: [addRow(n)],
    }),
    'appends what an anti-join with itself leaves': (n) => ({
      model:
        incremental("incremental_strategy='append'") +
        `${COPY} as s {% if is_incremental() %}where not exists (select 1 from {{ this }} t where t.id = s.id){% endif %}`,
      change: [addRow(n)],
    }),
    'merges an updated row': (n) => ({
      model: incremental("incremental_strategy='merge', unique_key='id'") + COPY,
      change: [setAmount(n)],
    }),
    'takes on a new column': (n) => ({
      model: incremental("unique_key='id', on_schema_change='append_new_columns'") + COPY,
      change: [`alter table raw.@ add column c${n} integer default 1`],
    }),
    'has other merge_update_columns': (n) => ({
      model:
        incremental(
          `incremental_strategy='merge', unique_key='id', merge_update_columns=['${either(n, 'a', 'b')}']`,
        ) + `select 1 as id, ${n} as a, ${n} as b`,
    }),
    'has a custom strategy that is edited': (n) => ({
      model: `${incremental("incremental_strategy='@_own'")}select 1 as n`,
      macros: macro(
        'get_incremental_@_own_sql',
        `update {{ arguments.target_relation }} set n = ${n}`,
        'arguments',
      ),
    }),
    'has a custom strategy that reads a table': (n) => ({
      model: `${incremental("incremental_strategy='@_own'")}select 2 as n`,
      macros: macro(
        'get_incremental_@_own_sql',
        'update {{ arguments.target_relation }} set n = (select max(id) from raw.@)',
        'arguments',
      ),
      setup: [table()],
      change: [addRow(n)],
    }),
    'has incremental_predicates that read a table': (n) => ({
      on: 'PostgreSQL',
      model:
        incremental(
          "incremental_strategy='merge', unique_key='id', merge_update_columns=['n'], " +
            "incremental_predicates=['exists (select 1 from raw.@)']",
        ) + 'select 1 as id, (select max(id) from raw.@) as n',
      setup: [table()],
      change: [addRow(n)],
    }),
    'has its newest row deleted by hand': () => ({
      model: incremental("incremental_strategy='append'") + COPY + NEW_IDS,
      damage: ['delete from analytics.@ where id = 2'],
    }),
  },

  'a custom materialisation': {
    'is edited': (n) => ({ model: CUSTOM, macros: materialization(n) }),
    'reads a var': (n) => ({ model: CUSTOM, macros: materialization("{{ var('@') }}"), vars: { '@': n } }),
    "reads the model's description": (n) => ({
      model: CUSTOM,
      macros: materialization('{{ model.description }}'),
      properties: described({ description: `${n}` }),
    }),
    'reads a table': (n) => ({
      model: CUSTOM,
      macros: materialization('(select max(id) from raw.@)'),
      setup: [table()],
      change: [addRow(n)],
    }),
  },

  'a function of the project': {
    'has its body edited': (n) => sqlFunction(`select base + ${n}`),
    'has another default for an argument': (n) => sqlFunction('select base', { default_value: n }),
    'reads a table': (n) => ({
      ...sqlFunction('select max(id) from raw.@'),
      setup: [table()],
      change: [addRow(n)],
    }),
  },

  'a Python model': allWith(
    { on: 'DuckDB' },
    {
      'reads a source': (n) => ({ files: python("return dbt.source('@', 'rows')"), change: [addRow(n)] }),
      'reads a config that comes from a var': (n) => ({
        files: python(
          "rate = dbt.config.get('rate')",
          "base = dbt.ref('@_base')",
          "return base.project(f'{rate} as n')",
        ),
        models: { '@_base': 'select 1 as n' },
        properties: described({ config: { rate: "{{ var('@') }}" } }),
        vars: { '@': n },
      }),
      'reads a table through its session': (n) => ({
        files: python("return session.table('raw.@')"),
        setup: [table()],
        change: [addRow(n)],
        mayAlwaysBuild: 'Python can read anything.',
      }),
      'opens a file': (n) => ({
        files: python(`return dbt.ref('@_base').project(open('${OUTSIDE}/@.txt').read())`),
        models: { '@_base': 'select 1 as n' },
        dataFiles: { [`${OUTSIDE}/@.txt`]: `${n} as n` },
        mayAlwaysBuild: 'Python can read anything.',
      }),
    },
  ),

  'what dbt built is altered by hand': {
    'a table is dropped': () => ({ model: COPY, damage: ['drop table analytics.@'] }),
    'a value is updated': () => ({ model: COPY, damage: ['update analytics.@ set amount = 30 - amount'] }),
    'a column is renamed': () => ({
      model: COPY,
      damage: ['alter table analytics.@ rename column id to key'],
    }),
    'a view is redefined': () => ({
      model: `${VIEW}select 1 as n`,
      damage: ['create or replace view analytics.@ as select 2 as n'],
    }),
  },
};
