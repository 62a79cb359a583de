/** The project that the soak plays with, as a function of a few numbers. */

export const RAW = [
  'create schema raw',
  'create table raw.orders (id integer, customer_id integer, amount integer, updated integer, synced integer)',
  'create table raw.customers (id integer, country varchar, updated integer)',
  'create table raw.rates (rate integer)',
  'insert into raw.orders values (1, 1, 30, 0, 0), (2, 1, 20, 0, 0), (3, 2, 45, 0, 0)',
  "insert into raw.customers values (1, 'NL', 0), (2, 'JP', 0)",
  'insert into raw.rates values (2)',
];

/** What each node reads, parents first. */
export const READS: Record<string, string[]> = {
  regions: [],
  stg_orders: ['raw.orders'],
  not_null_stg_orders_amount: ['stg_orders'],
  stg_customers: ['raw.customers'],
  unique_stg_customers_id: ['stg_customers'],
  history: ['raw.customers'],
  priced: ['stg_orders', 'raw.rates', 'macro'],
  ledger: ['priced'],
  located: ['stg_customers', 'regions'],
  sales: ['ledger', 'located'],
  large_sales: ['sales', 'var'],
  totals: ['large_sales'],
};

export const VIEWS = ['stg_orders', 'located', 'large_sales'];
export const TESTS = ['not_null_stg_orders_amount', 'unique_stg_customers_id'];
export const RELATIONS = Object.keys(READS).filter((name) => name !== 'priced' && !TESTS.includes(name));

const MODELS: Record<string, (edit: string) => [config: string, sql: string]> = {
  stg_orders: (edit) => [
    "materialized='view'",
    `select *, amount + ${edit} as gross from {{ source('raw', 'orders') }}`,
  ],
  stg_customers: (edit) => [
    "materialized='table'",
    `select *, ${edit} as tier from {{ source('raw', 'customers') }}`,
  ],
  priced: (edit) => [
    "materialized='ephemeral'",
    `select id, customer_id, updated, {{ taxed('gross') }} * rate + ${edit} as price from {{ ref('stg_orders') }} cross join raw.rates`,
  ],
  ledger: (edit) => [
    "materialized='incremental', unique_key='id'",
    `select id, customer_id, updated, price + ${edit} as price from {{ ref('priced') }} {% if is_incremental() %} where updated >= (select coalesce(max(updated), 0) from {{ this }}) {% endif %}`,
  ],
  located: (edit) => [
    "materialized='view'",
    `select id, region, tier + ${edit} as tier from {{ ref('stg_customers') }} join {{ ref('regions') }} using (country)`,
  ],
  sales: (edit) => [
    "materialized='table'",
    `select l.id, region, price + tier + ${edit} as price from {{ ref('ledger') }} as l join {{ ref('located') }} as c on c.id = l.customer_id`,
  ],
  large_sales: (edit) => [
    "materialized='view'",
    `select id, region, price + ${edit} as price from {{ ref('sales') }} where price > {{ var('floor') }}`,
  ],
  totals: (edit) => [
    "materialized='table'",
    `select region, sum(price) + ${edit} as total from {{ ref('large_sales') }} group by region`,
  ],
};

export const MODEL_NAMES = Object.keys(MODELS);

export class Shop {
  /** By model, or `macro`, `var` or `regions`: the number that its text holds. */
  edits: Record<string, number> = {};
  /** By model: a number that changes its SQL and none of its rows. */
  rewrites: Record<string, number> = {};
  comments: Record<string, number> = {};
  spread = new Set<string>();
  shouted = new Set<string>();
  /** By model: the value of a column that no model names. */
  extras: Record<string, number | undefined> = {};
  /** The model that fails when it runs. */
  broken?: string;

  files(): Record<string, string> {
    const { macro = 0, var: floor = 0, regions = 0 } = this.edits;
    const models = Object.entries(MODELS).map(([name, model]) => {
      const [config, sql] = model(
        `${this.edits[name] ?? 0}${this.rewrites[name] ? ` + 0 * ${this.rewrites[name]}` : ''}`,
      );
      const extra = this.extras[name];
      const widened = extra ? sql.replace(' from ', `, ${extra} as extra_of_${name} from `) : sql;
      const spelled = this.shouted.has(name)
        ? widened.replace(/ (from|where|join|on|as|group by) /g, (word) => word.toUpperCase())
        : widened;
      const body = name === this.broken ? spelled.replace('select ', 'select no_such_column, ') : spelled;
      const note = this.comments[name];
      const comment = note ? `-- Note ${note}\n{# Note ${note} #}\n/* Note ${note} */\n` : '';
      const laidOut = this.spread.has(name) ? body.replaceAll(' ', '\n    ') : body;
      return [`models/${name}.sql`, `{{ config(${config}) }}\n${comment}${laidOut}\n`];
    });
    return {
      ...Object.fromEntries(models),
      'dbt_project.yml': `name: shop\nprofile: shop\nconfig-version: 2\nversion: '1.0'\nvars:\n  floor: ${40 + floor}\n`,
      'macros/taxed.sql': `{% macro taxed(column) %}({{ column }} + ${macro}){% endmacro %}\n`,
      'seeds/regions.csv': `country,region\nNL,west${regions}\nJP,east\n`,
      'snapshots/history.sql': `{% snapshot history %}
{{ config(target_schema='analytics', unique_key='id', strategy='timestamp', updated_at='changed_at') }}
select id, country, timestamp '2020-01-01' + updated * interval '1 day' as changed_at from {{ source('raw', 'customers') }}
{% endsnapshot %}\n`,
      'models/schema.yml': `version: 2
sources:
  - { name: raw, tables: [{ name: orders }, { name: customers }] }
models:
  - { name: stg_orders, columns: [{ name: amount, data_tests: [not_null] }] }
  - { name: stg_customers, columns: [{ name: id, data_tests: [unique] }] }
`,
    };
  }
}

/** Everything that reads `name`, directly or not. */
export function below(name: string): string[] {
  const readers = Object.keys(READS).filter((each) => READS[each].includes(name));
  return [...new Set(readers.flatMap((each) => [each, ...below(each)]))];
}
