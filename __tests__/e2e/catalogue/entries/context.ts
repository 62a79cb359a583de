/** The members of dbt's Jinja context, read by a model or by a hook. */
import {
  config,
  configured,
  described,
  either,
  EPHEMERAL,
  macro,
  printing,
  setByHook,
  type Topics,
} from '../entry.js';

export const context: Topics = {
  var: {
    'from the command line': (n) => ({ model: printing("var('@')"), vars: { '@': n } }),
    'from dbt_project.yml': (n) => ({ model: printing("var('@')"), project: { vars: { '@': n } } }),
    'scoped to the project, in a hook': (n) => ({
      model: setByHook("{{ var('@').rate }}"),
      project: { vars: { shop: { '@': { rate: n } } } },
    }),
    'with a computed name, in a hook': (n) => ({
      model: setByHook("{{ var(this.name ~ '_rate', 0) }}"),
      vars: { '@_rate': n },
    }),
    'under another name, in a hook': (n) => ({
      model: setByHook('{{ @_rate() }}'),
      macros: macro('@_rate', "{% set setting = var %}{{ setting('@') }}"),
      vars: { '@': n },
    }),
    'whose value reads the environment, in a hook': (n) => ({
      model: setByHook("{{ var('@') }}"),
      project: { vars: { '@': "{{ env_var('RATE_@') }}" } },
      env: { 'RATE_@': `${n}` },
    }),
    'that names the model to ref': (n) => ({
      model: "select * from {{ ref(var('@')) }}",
      models: { '@_a': 'select 1 as n', '@_b': 'select 2 as n' },
      vars: { '@': either(n, '@_a', '@_b') },
    }),
    'that turns from a number into text': (n) => ({
      model: setByHook("{{ 1 if var('@') is string else 2 }}"),
      vars: { '@': either<unknown>(n, 1, '1') },
    }),
    'whose keys change order, in a hook': (n) => ({
      model: setByHook("{{ var('@').values() | first }}"),
      vars: { '@': either(n, { a: 1, b: 2 }, { b: 2, a: 1 }) },
    }),
  },

  'a var appears': {
    'that a hook tests with has_var': (n) => ({
      model: setByHook("{{ 2 if var.has_var('@') else 1 }}"),
      vars: either(n, {}, { '@': 1 }),
    }),
    'in dbt_project.yml, that a macro of a hook tests with has_var': (n) => ({
      model: setByHook('{{ @_rate() }}'),
      macros: macro('@_rate', "{{ 2 if var.has_var('@') else 1 }}"),
      project: { vars: either(n, {}, { '@': 1 }) },
    }),
    'that a model tests with has_var': (n) => ({
      model: printing("var.has_var('@')"),
      vars: either(n, {}, { '@': 1 }),
    }),
    'for which a hook had a default': (n) => ({
      model: setByHook("{{ var('@', 1) }}"),
      vars: either(n, {}, { '@': 2 }),
    }),
    'that a hook reads from invocation_args_dict': (n) => ({
      model: setByHook("{{ invocation_args_dict.get('vars', {}).get('@', 1) }}"),
      vars: either(n, {}, { '@': 2 }),
      mayAlwaysBuild: 'The arguments of dbt differ from run to run.',
    }),
  },

  env_var: {
    'in a model': (n) => ({ model: printing("env_var('RATE_@')"), env: { 'RATE_@': `${n}` } }),
    'that is set for the first time': (n) => ({
      model: printing("env_var('RATE_@', 'unset')"),
      env: either(n, {}, { 'RATE_@': '' }),
    }),
    'read only when executing': (n) => ({
      model: printing("env_var('RATE_@') if execute else 0"),
      env: { 'RATE_@': `${n}` },
    }),
    'with a computed name, in a hook': (n) => ({
      model: setByHook("{{ env_var('RATE_' ~ this.name, 0) }}"),
      env: { 'RATE_@': `${n}` },
      mayAlwaysBuild: 'The hook could read any variable, and some differ in every job.',
    }),
    'in a config in dbt_project.yml': (n) => ({
      model: 'select 1 as n',
      project: configured({ '+materialized': "{{ env_var('KIND_@') }}" }),
      env: { 'KIND_@': either(n, 'table', 'view') },
    }),
  },

  'a node reads its own properties': {
    'its description': (n) => ({
      model: printing('model.description'),
      properties: described({ description: `Edition ${n}` }),
    }),
    'a docs block in its description': (n) => ({
      model: printing('model.description'),
      properties: described({ description: "{{ doc('@') }}" }),
      files: { 'models/@.md': `{% docs @ %}Edition ${n}{% enddocs %}` },
    }),
    'its meta, in an ephemeral model whose reader prints the clock': (n) => ({
      models: {
        '@_rate': `${config(`materialized='ephemeral', meta={'n': ${n}}`)}select {{ config.get('meta').n }} as n`,
      },
      model: "select n, '{{ run_started_at }}'::timestamptz as built_at from {{ ref('@_rate') }}",
    }),
    'its tags, in a hook': (n) => ({
      model: setByHook('{{ model.tags | join | length }}'),
      properties: described({ config: { tags: ['t'.repeat(n)] } }),
    }),
    'the meta of a column, in a hook': (n) => ({
      model: setByHook('{{ model.columns.n.config.meta.rate if execute else 0 }}'),
      properties: described({ columns: [{ name: 'n', config: { meta: { rate: n } } }] }),
    }),
    'config.meta_get, in a hook': (n) => ({
      model: setByHook("{{ config.meta_get('rate') or 0 }}"),
      project: configured({ '+meta': { rate: n } }),
    }),
    'its raw code, in which a comment changes': (n) => ({
      model: `-- Edition ${n}\n${setByHook('{{ model.raw_code.split()[2] if execute else 0 }}')}`,
    }),
  },

  graph: {
    "another model's meta": (n) => ({
      model: printing("graph.nodes['model.shop.@_other'].config.meta.rate if execute"),
      models: { '@_other': EPHEMERAL + 'select 1 as n' },
      properties: { models: [{ name: '@_other', config: { meta: { rate: n } } }] },
    }),
    'the models with a tag, of which one is added': (n) => ({
      model: printing("graph.nodes.values() | selectattr('tags', 'eq', ['@']) | list | length if execute"),
      models: either(n, {}, { '@_new': config("materialized='ephemeral', tags=['@']") + 'select 1 as n' }),
    }),
    "a source's description, in a hook": (n) => ({
      model: setByHook("{{ graph.sources['source.shop.@.rows'].description if execute else 0 }}"),
      source: { description: `${n}` },
      // Any other edit in the same round would rebuild a reader of the graph too.
      alone: true,
    }),
    "an exposure's owner": (n) => ({
      model: printing("graph.exposures['exposure.shop.@'].owner.name if execute"),
      properties: { exposures: [{ name: '@', type: 'dashboard', owner: { name: `Team ${n}` } }] },
    }),
  },

  'the rest of the context': {
    'fromyaml and local_md5 of a var': (n) => ({
      model: printing("local_md5(tojson(fromyaml(var('@'))))"),
      vars: { '@': `rate: ${n}` },
    }),
    'modules.re on an environment variable, in a hook': (n) => ({
      model: setByHook("{{ modules.re.sub('[a-z]', '', env_var('RATE_@')) }}"),
      env: { 'RATE_@': `v${n}` },
    }),
    'builtins.var, in a hook': (n) => ({ model: setByHook("{{ builtins.var('@') }}"), vars: { '@': n } }),
    "the name of another model's relation, in a hook": (n) => ({
      model: setByHook("{{ ref('@_other').identifier | length }}"),
      models: { '@_other': `${config(`alias='@_${either(n, 'a', 'bb')}'`)}select 1 as n` },
    }),
  },
};
