/** A model's own SQL, its configs and its properties. */
import {
  config,
  configured,
  copyOf,
  described,
  either,
  EPHEMERAL,
  type Parts,
  printing,
  type Topics,
  VIEW,
} from '../entry.js';

const ONE = 'select 1 as n';

/** Two versions of a model, and a view without the suffix that points to the latest. */
const versioned = (latest: number, pointer = {}): Parts => ({
  models: { '@_v1': ONE, '@_v2': 'select 2 as n' },
  properties: described({
    latest_version: latest,
    config: { latest_version_pointer: { enabled: true, ...pointer } },
    versions: [{ v: 1 }, { v: 2 }],
  }),
});

export const configs: Topics = {
  "a model's SQL": {
    'changes above a view and a table': (n) => ({
      models: { '@_top': `select ${n} as n`, '@_view': VIEW + copyOf('@_top') },
      model: copyOf('@_view'),
    }),
    'changes in an ephemeral parent': (n) => ({
      models: { '@_inlined': `${EPHEMERAL}select ${n} as n` },
      model: copyOf('@_inlined'),
    }),
    'changes only by a space in a literal': (n) => ({ model: `select 'a,${either(n, '', ' ')}b' as label` }),
    'changes in a literal that looks like a comment': (n) => ({
      model: `select $$ -- ${n} $$ as a, '/* ${n} */' as b`,
    }),
    'changes only in the case of a quoted name': (n) => ({ model: `select 1 as "${either(n, 'id', 'ID')}"` }),
  },

  'a config changes': {
    materialized: (n) => ({ model: config(`materialized='${either(n, 'view', 'table')}'`) + ONE }),
    alias: (n) => ({ model: ONE, properties: described({ config: { alias: `@_as_${n}` } }) }),
    schema: (n) => ({ model: ONE, project: configured({ '+schema': `region_${n}` }) }),
    enabled: (n) => ({
      models: { '@_optional': config("materialized='ephemeral', enabled=var('@')") + ONE },
      model: printing("'model.shop.@_optional' in graph.nodes if execute"),
      vars: { '@': either(n, false, true) },
    }),
    'a description under persist_docs': (n) => ({
      model: config("persist_docs={'relation': true}") + ONE,
      properties: described({ description: `Edition ${n}` }),
    }),
    "a column's docs block under persist_docs": (n) => ({
      model: config("persist_docs={'columns': true}") + ONE,
      properties: described({ columns: [{ name: 'n', description: "{{ doc('@') }}" }] }),
      files: { 'models/@.md': `{% docs @ %}Edition ${n}{% enddocs %}` },
    }),
    'a constraint in a contract': (n) => ({
      model: ONE,
      properties: described({
        config: { contract: { enforced: true } },
        columns: [{ name: 'n', data_type: 'integer', constraints: either(n, [], [{ type: 'not_null' }]) }],
      }),
    }),
    'a type in a contract': (n) => ({
      model: 'select cast(1.25 as numeric(10, 2)) as n',
      properties: described({
        config: { contract: { enforced: true } },
        columns: [{ name: 'n', data_type: `numeric(${either(n, 10, 12)}, 2)` }],
      }),
      on: 'PostgreSQL',
    }),
    sql_header: (n) => ({
      on: 'DuckDB',
      model: `${config(`sql_header='set variable @ = ${n};'`)}select getvariable('@') as n`,
    }),
    'a var in set_sql_header': (n) => ({
      on: 'PostgreSQL',
      model:
        "{% call set_sql_header(config) %}set local app.@ = {{ var('@') }};{% endcall %}" +
        "select current_setting('app.@') as n",
      vars: { '@': n },
      mayAlwaysBuild: 'A setting of the connection cannot be read beforehand.',
    }),
    grants: (n) => ({
      on: 'PostgreSQL',
      model: ONE,
      properties: described({ config: { grants: { select: [either(n, 'analyst', 'auditor')] } } }),
    }),
    'grants from an environment variable, on a view': (n) => ({
      on: 'PostgreSQL',
      model: config("materialized='view', grants={'select': [env_var('ROLE_@')]}") + ONE,
      env: { 'ROLE_@': either(n, 'analyst', 'auditor') },
    }),
    indexes: (n) => ({
      on: 'PostgreSQL',
      model: config(`indexes=[{'columns': ['n'], 'unique': ${either(n, false, true)}}]`) + ONE,
    }),
    unlogged: (n) => ({
      on: 'PostgreSQL',
      model: ONE,
      project: configured({ '+unlogged': either(n, false, true) }),
    }),
  },

  'the latest version of a model': {
    'moves, and the pointer follows': (n) => versioned(either(n, 1, 2)),
    'moves back, and a pointer with an alias follows': (n) =>
      versioned(either(n, 2, 1), { alias: '@_current' }),
    'gets a pointer with another alias': (n) => versioned(2, { alias: `@_current_${n}` }),
    'has its pointer dropped by hand': () => ({ ...versioned(2), damage: ['drop view analytics.@'] }),
    'moves, and a ref with no version follows': (n) => {
      const parts = versioned(either(n, 1, 2), { enabled: false });
      return { ...parts, models: { ...parts.models, '@_reader': copyOf('@') } };
    },
  },
};
