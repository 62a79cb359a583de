/** Each domain has one source and fifty models that follow from it, each with one test. */
export const DOMAIN_SIZE = 50;

export const domainName = (domain: number) => `d${String(domain).padStart(3, '0')}`;
export const modelName = (domain: number, index: number) =>
  `${domainName(domain)}_m${String(index).padStart(2, '0')}`;
export const modelFile = (domain: number, index: number) =>
  `models/${domainName(domain)}/${modelName(domain, index)}.sql`;

function modelSql(domain: number, index: number) {
  const parent = (at: number) => `{{ ref('${modelName(domain, at)}') }}`;
  if (index === 0) {
    const amount = ["amount + {{ var('bonus', 0) }}", "{{ in_cents('amount') }}"][domain] ?? 'amount';
    return `select\n    id,\n    kind,\n    ${amount} as amount,\n    loaded_at\nfrom {{ source('raw', '${domainName(domain)}') }}\n`;
  }
  return `-- Step ${index} of ${domainName(domain)}.
with base as (
    select id, kind, amount, loaded_at from ${parent(Math.floor((index - 1) / 2))}
),

totals as (
    select kind, count(*) as orders, max(amount) as largest
    from ${parent(Math.floor((index - 1) / 3))}
    group by kind
)

select
    base.id,
    base.kind,
    case when totals.orders > 1 then base.amount + ${index} else totals.largest end as amount,
    base.loaded_at
from base
inner join totals on base.kind = totals.kind
`;
}

export function generate(models: number, domainSize = DOMAIN_SIZE, sourceRows = 100) {
  const domains = Array.from({ length: models / domainSize }, (_, domain) => domain);
  const indexes = Array.from({ length: domainSize }, (_, index) => index);
  const source = {
    name: 'raw',
    config: { loaded_at_field: 'loaded_at', freshness: { warn_after: { count: 9999, period: 'day' } } },
  };
  const files: Record<string, string> = {
    'macros/in_cents.sql': '{% macro in_cents(column) %}{{ column }} * 100{% endmacro %}\n',
    'models/sources.yml': JSON.stringify(
      {
        version: 2,
        sources: [{ ...source, tables: domains.map((domain) => ({ name: domainName(domain) })) }],
      },
      null,
      1,
    ),
  };
  for (const domain of domains) {
    for (const index of indexes) files[modelFile(domain, index)] = modelSql(domain, index);
    const tested = indexes.map((index) => ({
      name: modelName(domain, index),
      columns: [{ name: 'id', data_tests: ['not_null'] }],
    }));
    files[`models/${domainName(domain)}/schema.yml`] = JSON.stringify(
      { version: 2, models: tested },
      null,
      1,
    );
  }
  const rows = `select n::int as id, (n % 5)::int as kind, (n * 3)::int as amount, timestamp '2020-01-01' as loaded_at from generate_series(1, ${sourceRows}) as numbers(n)`;
  return {
    files,
    sources: domains.map(domainName),
    rawData: [
      'create schema raw',
      ...domains.map((domain) => `create table raw.${domainName(domain)} as ${rows}`),
    ],
  };
}

export type Generated = ReturnType<typeof generate>;
