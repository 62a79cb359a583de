/** The ways in which a template reaches a macro, in the project or in a package. */
import { HAS_PLUGIN } from '../../../support/engines.js';
import { config, described, either, macro, type Parts, printing, setByHook, type Topics } from '../entry.js';

const rate = (step: number) => macro('@_rate', step);
const lab = (text: string) => ({ '@_lab': { 'macros/lab.sql': text } });
/** It may call any macro, and some of this project's write. Only the plugin makes it safe to compile. */
const UNBOUNDED = { mayAlwaysBuild: HAS_PLUGIN ? undefined : 'a plan must not write' };
const BY_NAME = "{% set name = '@_rate' %}{{ adapter.dispatch(name)() }}";

/** Two packages implement the same macro, and the search order decides between them. */
const dispatched = (step: number): Parts => ({
  packages: {
    '@_lab': {
      'macros/lab.sql':
        macro('rate', "{{ adapter.dispatch('rate', '@_lab')() }}") + macro('default__rate', 1),
    },
    '@_shim': { 'macros/shim.sql': macro('default__rate', 2) },
  },
  project: {
    dispatch: [
      { macro_namespace: '@_lab', search_order: either(step, ['@_lab', '@_shim'], ['@_shim', '@_lab']) },
    ],
  },
});

export const macros: Topics = {
  'a macro is edited that is reached': {
    'by its name': (n) => ({ model: printing('@_rate()'), macros: rate(n) }),
    'through another macro, in a hook': (n) => ({
      model: setByHook('{{ @_outer() }}'),
      macros: macro('@_outer', '{{ shop.@_rate() }}') + rate(n),
    }),
    'by a call block': (n) => ({
      model: 'select {% call @_plus() %}1{% endcall %} as n',
      macros: macro('@_plus', `{{ caller() }} + ${n}`),
    }),
    'in a package, in a hook': (n) => ({ model: setByHook('{{ @_lab.@_rate() }}'), packages: lab(rate(n)) }),
    'by a config': (n) => ({
      model: `${config('materialized=@_kind()')}select 1 as n`,
      macros: macro('@_kind', `{{ return('${either(n, 'table', 'view')}') }}`),
    }),
    'only in the branch of is_incremental()': (n) => ({
      model:
        config("materialized='incremental', unique_key='id'") +
        'select 1 as id, {{ @_rate() if is_incremental() else 1 }} as n',
      macros: rate(n),
    }),
  },

  'a macro is edited that no literal call names': {
    'a key of a package': (n) => ({ model: printing("@_lab['@_rate']()"), packages: lab(rate(n)) }),
    'a computed key of a package, in a hook': (n) => ({
      model: setByHook("{{ @_lab[this.name ~ '_rate']() }}"),
      packages: lab(rate(n)),
    }),
    'text given to render': (n) => ({
      model: `select {{ render('{{ @_rate() }}') if execute }} as n`,
      macros: rate(n),
      ...UNBOUNDED,
    }),
    'a meta value given to render, in a hook': (n) => ({
      model: setByHook("{{ render('{' ~ '{ ' ~ model.config.meta.rule ~ ' }' ~ '}') if execute else 0 }}"),
      properties: described({ config: { meta: { rule: '@_rate()' } } }),
      macros: rate(n),
    }),
    'adapter.dispatch of a variable': (n) => ({
      model: `select ${BY_NAME} as n`,
      macros: macro('default__@_rate', n),
    }),
    'adapter.dispatch of a variable, in a hook': (n) => ({
      model: setByHook(BY_NAME),
      macros: macro('default__@_rate', n),
    }),
    'a key of context, in a hook': (n) => ({
      model: setByHook("{{ context['@_rate']() }}"),
      macros: rate(n),
    }),
    'context.get, in a model': (n) => ({
      model: printing("context.get('@_' ~ 'rate')()"),
      macros: rate(n),
      ...UNBOUNDED,
    }),
    'a macro passed as an argument, in a hook': (n) => ({
      model: setByHook('{{ @_apply(@_rate) }}'),
      macros: macro('@_apply', '{{ rule() }}', 'rule') + rate(n),
    }),
    'a package under another name, in a hook': (n) => ({
      model: setByHook('{% set tools = @_lab %}{{ tools.@_rate() }}'),
      packages: lab(rate(n)),
    }),
    'the value of a var, in a hook': (n) => ({
      model: setByHook("{{ var('@') }}"),
      project: { vars: { '@': '{{ @_rate() }}' } },
      macros: rate(n),
    }),
  },

  'dispatch finds another macro': {
    'the search order changes, for a model': (n) => ({ ...dispatched(n), model: printing('@_lab.rate()') }),
    'the search order changes, for a hook': (n) => ({
      ...dispatched(n),
      model: setByHook('{{ @_lab.rate() }}'),
    }),
    'the search order changes, for a test': (n) => ({
      ...dispatched(n),
      test: 'select 1 as n where {{ @_lab.rate() }} = 2',
    }),
    "the adapter's own version is added, for a hook": (n) => ({
      model: setByHook("{{ adapter.dispatch('@_rate')() }}"),
      macros:
        macro('default__@_rate', 1) +
        either(n, '', macro('duckdb__@_rate', 2) + macro('postgres__@_rate', 2)),
    }),
    "the project adds its version of a package's macro, for a hook": (n) => ({
      model: setByHook('{{ @_lab.@_rate() }}'),
      packages: lab(
        macro('@_rate', "{{ adapter.dispatch('@_rate', '@_lab')() }}") + macro('default__@_rate', 1),
      ),
      macros: macro('@_unused', 0) + either(n, '', macro('default__@_rate', 2)),
    }),
  },

  'a package': {
    'has a model that is edited': (n) => ({
      model: "select * from {{ ref('@_lab', '@_packaged') }}",
      packages: { '@_lab': { 'models/@_packaged.sql': `select ${n} as n` } },
    }),
    'has a var that the project sets': (n) => ({
      packages: {
        '@_lab': { 'models/@_packaged.sql': setByHook("{{ var('rate') }}", "materialized='table'") },
      },
      project: { vars: { '@_lab': { rate: n } } },
    }),
    'has a default for a var in its own dbt_project.yml': (n) => ({
      packages: {
        '@_lab': {
          'dbt_project.yml': `name: @_lab\nversion: '1.0'\nconfig-version: 2\nvars:\n  @_lab:\n    rate: ${n}\n`,
          'models/@_packaged.sql': setByHook("{{ var('rate') }}", "materialized='table'"),
        },
      },
    }),
  },
};
