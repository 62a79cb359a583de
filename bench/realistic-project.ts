// A project with what real ones have. Each domain has one source, fifty models, their tests and a snapshot.
import { DOMAIN_SIZE, generate, type Generated, modelFile, modelName } from './plain-project.js';

const MACROS = `
{% macro star(relation, except=[]) %}
  {%- if not execute %}*{% endif %}
  {%- for column in adapter.get_columns_in_relation(relation) if column.name not in except %}
    {{ adapter.quote(column.name) }}{{ ',' if not loop.last }}
  {%- endfor %}
{% endmacro %}

{% macro column_values(relation, column) %}
  {% if not execute %}{{ return([]) }}{% endif %}
  {{ return(run_query('select distinct ' ~ column ~ ' from ' ~ relation ~ ' order by 1').columns[0].values()) }}
{% endmacro %}

{% macro date_spine(first_day, last_day) %}
  {% set days = run_query('select ' ~ last_day ~ ' - ' ~ first_day)[0][0] if execute else 0 %}
  select {{ first_day }} + n::int as day from generate_series(0, {{ days }}) as numbers(n)
{% endmacro %}

{% macro audit_columns() %}'{{ invocation_id }}' as build_id, current_timestamp as built_at{% endmacro %}

{% macro log_event(name) %}
  insert into audit.events values ('{{ name }}', '{{ invocation_id }}', current_timestamp)
{% endmacro %}
`;

const PROJECT_FILE = `name: shop
profile: shop
config-version: 2
version: '1.0'
on-run-start:
  - create schema if not exists audit
  - create table if not exists audit.events (name text, build_id text, logged_at timestamptz)
on-run-end:
  - "{{ log_event('run ended') }}"
models:
  shop:
    +materialized: table
`;

const staging = (source: string) => `{{ config(materialized='view') }}
with source as (
    select * from {{ source('raw', '${source}') }}
),

renamed as (
    select {{ star(source('raw', '${source}'), except=['amount']) }}, amount as amount from source
)

select * from renamed
`;

const view = (parent: string) => `{{ config(materialized='view') }}
with base as (select * from ${parent})
select id, kind, amount + 1 as amount, loaded_at from base
`;

const incremental = (parent: string) => `{{ config(materialized='incremental', unique_key='id') }}
select id, kind, amount, loaded_at
from ${parent}
{% if is_incremental() %}
where loaded_at > (select max(loaded_at) from {{ this }})
{% endif %}
`;

const audited = (parent: string) => `{{ config(post_hook="{{ log_event(this.name) }}") }}
with base as (select * from ${parent}),
final as (select id, kind, amount * 2 as amount, loaded_at from base)
select *, {{ audit_columns() }} from final
`;

const pivot = (parent: string) => `select
    id, kind, amount, loaded_at
    {% for kind in column_values(${parent.slice(3, -3)}, 'kind') %}
    , case when kind = {{ kind }} then amount end as amount_{{ kind }}
    {% endfor %}
from ${parent}
`;

const daily = (parent: string) => `with days as ({{ date_spine("date '2020-01-01'", 'current_date') }})
select id, kind, amount, loaded_at, day
from ${parent} as base
left join days on days.day = base.loaded_at::date
`;

const snapshot = (name: string) => `{% snapshot ${name}_history %}
{{ config(target_schema='history', unique_key='id', strategy='check', check_cols=['amount']) }}
select id, amount from {{ ref('${name}') }}
{% endsnapshot %}
`;

/** Undefined for a model that stays a plain join. */
function kindOf(index: number) {
  if (index === 7) return pivot;
  if (index === 11) return daily;
  return { 3: incremental, 4: view, 8: audited, 9: view }[index % 10];
}

export function generateRealistic(models: number): Generated {
  const { files, rawData, sources } = generate(models);
  for (const [domain, source] of sources.entries()) {
    files[modelFile(domain, 0)] = staging(source);
    files[`snapshots/${source}.sql`] = snapshot(modelName(domain, 1));
    for (let index = 1; index < DOMAIN_SIZE; index += 1) {
      const sql = kindOf(index)?.(`{{ ref('${modelName(domain, Math.floor((index - 1) / 2))}') }}`);
      if (sql) files[modelFile(domain, index)] = sql;
    }
  }
  return {
    files: { ...files, 'macros/helpers.sql': MACROS, 'dbt_project.yml': PROJECT_FILE },
    rawData,
    sources,
  };
}
