import { expect, test } from '@jest/globals';
import type { ManifestNode } from '../../src/dbt/artifacts/manifest.js';
import { decideChange } from '../../src/planner/change.js';
import { model } from '../dbt/fixtures.js';
import { type Sketch, sketch } from '../dbt/project-of.js';

const relation = (name: string) => `"shop"."analytics"."${name}"`;
const rendered = (sql: string) => sql.replace(/\{\{ ref\('(\w+)'\) \}\}/g, (_, name) => relation(name));
const named = (name: string, sql: string, more: Partial<ManifestNode> = {}) =>
  model({
    unique_id: `model.shop.${name}`,
    name,
    relation_name: relation(name),
    database: 'shop',
    raw_code: sql,
    compiled_code: rendered(sql),
    config: { materialized: 'table' },
    ...more,
  });

const READER = "select id from {{ ref('staged') }}";
const ASKS = (name: string) => `{% set columns = adapter.get_columns_in_relation(ref('${name}')) %}`;
const INCREMENTAL = { config: { materialized: 'incremental' } };

/** `orders` reads `staged`, whose column `amount` is edited. */
function buildsReader({ sql = READER, compiled = rendered(READER), node, ...rest }: Sketch) {
  const [base, head] = ['amount', 'amount + 1 as amount'].map(
    (item) =>
      sketch({
        sql,
        compiled,
        ...rest,
        node: { depends_on: { nodes: ['model.shop.staged', 'model.shop.other'] }, ...node },
        others: [named('staged', `select id, ${item} from raw.orders`), named('other', 'select 1 as id')],
      }).project,
  );
  return decideChange(base, head, false).decisions.find(({ name }) => name === 'orders')!.action === 'build';
}

test.each<[string, Sketch, boolean]>([
  ['plain SQL', {}, false],
  ['a hook that grants', { hook: 'grant select on {{ this }} to analyst' }, false],
  [
    "a question about another input's columns",
    { sql: ASKS('other') + READER, askedAbout: ['model.shop.other'] },
    false,
  ],
  [
    'a filter on new rows',
    {
      sql: `${READER} {% if is_incremental() %} where id > (select max(id) from {{ this }}) {% endif %}`,
      node: INCREMENTAL,
    },
    false,
  ],
  [
    'a filter by that column, not yet rendered',
    { sql: `${READER} {% if is_incremental() %} where amount > 0 {% endif %}`, node: INCREMENTAL },
    true,
  ],
  [
    'a computed filter, not yet rendered',
    {
      sql: `${READER} {% if is_incremental() %} where {{ var('by', 1) }} > 0 {% endif %}`,
      node: INCREMENTAL,
    },
    true,
  ],
  [
    'a hook that reads the input',
    { hook: "insert into audit.sums select sum(amount) from {{ ref('staged') }}" },
    true,
  ],
  [
    'a hook that names the input',
    { hook: 'insert into audit.sums select sum(amount) from analytics.staged' },
    true,
  ],
  [
    "a question about the input's columns",
    { sql: ASKS('staged') + READER, askedAbout: ['model.shop.staged'] },
    true,
  ],
  ['a question that the plugin did not see', { sql: ASKS('other') + READER }, true],
  ['a query in its template', { sql: `{% set top = run_query('select 1') %}${READER}` }, true],
  ['an input that its SQL does not name', { sql: 'select 1', compiled: 'select 1' }, true],
  [
    'a pseudo-column',
    { sql: `${READER} order by ctid`, compiled: rendered(`${READER} order by ctid`) },
    true,
  ],
  ['a foreign key', { node: { constraints: [{ type: 'foreign_key' }] } }, true],
  [
    'a subquery in its config',
    {
      node: {
        config: {
          materialized: 'incremental',
          incremental_predicates: ['id > (select min(amount) from analytics.staged)'],
        },
      },
    },
    true,
  ],
  ['a materialisation of its own', { node: { config: { materialized: 'exported' } } }, true],
])('a reader with %s is built for a column that its query does not name: %#', (_, reader, builds) => {
  expect(buildsReader(reader)).toBe(builds);
});

test.each<[string, Sketch, boolean]>([
  ['a hook that grants', { hook: 'grant select on {{ this }} to analyst' }, false],
  ['a hook that updates it', { hook: 'update {{ this }} set id = amount' }, true],
  ['a hook that updates it by name', { hook: 'update analytics.orders set id = amount' }, true],
  [
    'a hook that updates it by a computed name',
    { hook: 'update {{ this.schema }}.{{ this.name }} set id = amount' },
    true,
  ],
  [
    "another model's hook that updates it",
    {
      others: [
        named('fixer', 'select 1', {
          config: {
            materialized: 'table',
            'post-hook': [{ sql: "update {{ ref('orders') }} set id = amount" }],
          },
        }),
      ],
    },
    true,
  ],
])('an edit of one column of a model with %s builds a reader of another: %#', (_, parent, builds) => {
  const reader = named('reader', "select id from {{ ref('orders') }}", {
    depends_on: { nodes: ['model.shop.orders'] },
  });
  const [base, head] = ['amount', 'amount + 1 as amount'].map(
    (item) =>
      sketch({
        ...parent,
        sql: `select id, ${item} from raw.orders`,
        others: [reader, ...(parent.others ?? [])],
      }).project,
  );
  expect(
    decideChange(base, head, false).decisions.find(({ name }) => name === 'reader')!.action === 'build',
  ).toBe(builds);
});

test.each([
  ['grant usage on schema analytics to analyst', undefined],
  ['create schema if not exists audit; create table if not exists audit.runs (id text)', undefined],
  ["insert into audit.runs values ('{{ invocation_id }}')", true],
  ['grant select on all tables in schema analytics to analyst', undefined],
  ['grant select on analytics.orders to analyst', true],
  ['create table if not exists audit.copy as select * from analytics.orders', true],
  ['call refresh_all()', true],
  ["{% do adapter.drop_schema(api.Relation.create(schema='scratch')) %}", true],
])("a package's on-run-end hook %j must run only once: %s", (sql, expected) => {
  const hook = model({
    unique_id: 'operation.logs.end',
    package_name: 'logs',
    resource_type: 'operation',
    raw_code: sql,
  });
  expect(sketch({ others: [hook] }).project.hooksRunOnce).toBe(expected);
});
