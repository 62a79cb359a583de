/** The released bundles write their own formats of the state and the history, and today's bundle takes over. */
import { expect, test } from '@jest/globals';
import { duckdb } from '../support/databases.js';
import { DbtProject, RAW_DATA } from '../support/dbt-project.js';
import { run, succeed } from '../support/programs.js';
import { cliOfRelease, type Release } from '../support/releases.js';

const VIEW = "{{ config(materialized='view') }}";
const source = (name: string) => `{{ source('raw', '${name}') }}`;

/** One of each thing whose hash is stored. */
const FILES = {
  'models/sources.yml': `
sources:
  - name: raw
    tables:
      - {name: orders}
      - {name: customers, config: {loaded_at_field: id}}
      - {name: refused, config: {meta: {statewise: {reuse: false}}}}
models:
  - name: totals
    columns: [{name: amount, data_tests: [not_null]}]
unit_tests:
  - {name: adds_up, model: totals, given: [{input: ref('inlined'), format: sql, rows: select 1 as amount}], expect: {rows: [{amount: 1}]}}`,
  'seeds/rates.csv': 'country,rate\nNL,1\nJP,2\n',
  'macros/cents.sql': "{% macro cents(column) %}{{ column }} * {{ var('factor', 100) }}{% endmacro %}",
  'models/staged.sql': `${VIEW} select * from ${source('orders')}`,
  'models/staged_customers.sql': `${VIEW} select id, country from ${source('customers')}`,
  'models/unwatched.sql': `${VIEW} select id from ${source('refused')}`,
  'models/inlined.sql':
    "{{ config(materialized='ephemeral') }} select id, {{ cents('amount') }} as amount from {{ ref('staged') }}",
  'models/totals.sql': "SELECT SUM(amount) AS amount FROM {{ ref('inlined') }}",
  'models/rated.sql':
    "select id, rate from {{ ref('staged_customers') }} join {{ ref('rates') }} using (country)",
  'models/named.sql': 'select count(*) as n from raw.orders',
  'models/dated.sql':
    "select current_date as day, '{{ run_started_at }}' as at, '{{ invocation_id }}' as run",
  'models/hooked.sql': `{{ config(post_hook="delete from {{ this }} where id in (select id from raw.customers where country = 'XX')") }} select id from ${source('orders')}`,
  'models/ledger.sql': `{{ config(materialized='incremental') }} select id from {{ ref('staged') }}
    {% if is_incremental() %} WHERE id > (SELECT MAX(id) FROM {{ this }}) {% endif %}`,
  'snapshots/history.sql': `{% snapshot history %}{{ config(unique_key='id', strategy='check', check_cols='all') }}
    select * from ${source('customers')} {% endsnapshot %}`,
};

test.each<[string, [Release, ...string[]][], number]>([
  ['format 1', [['1.0']], 1],
  [
    "format 2, which still holds some of format 1's traces",
    [['1.0'], ['1.1', '--select', '+ledger+ hooked']],
    2,
  ],
])(
  '%s opens: each node is built once, nothing is refreshed, and then all is reused',
  async (_, builds, format) => {
    const database = duckdb();
    await database.query(...RAW_DATA, 'create table raw.refused (id integer)');
    const project = new DbtProject(database.target, FILES);
    const options = { cwd: project.dir, env: project.environment() };
    for (const [release, ...args] of builds)
      await succeed(run(process.execPath, [await cliOfRelease(release), 'build', ...args], options));
    const before = project.state();
    const isOfFormat1 = Object.values<{ release?: number }>(before.traces).map(
      ({ release }) => release === 1,
    );
    expect([before.format, new Set(isOfFormat1).size]).toEqual([format, format]);

    // Only the incremental model has this row now, so a refresh would lose it.
    await database.query('delete from raw.orders where id = 1');
    const ledger = await database.query('select * from analytics.ledger');
    const { built, plan } = await project.build('--full-refresh', 'changed');
    const codes = new Set(plan.decisions.flatMap(({ reasons }) => reasons.map(({ code }) => code)));
    expect([built.length, [...codes], plan.warnings]).toEqual([11, ['upgraded'], []]);

    const next = await project.build('--full-refresh', 'changed');
    expect([next.built, next.tested, next.plan.warnings]).toEqual([next.secondBuilds, [], []]);
    expect((await project.plan()).built).toEqual([]);
    expect(await database.query('select * from analytics.ledger')).toEqual(ledger);
    const after = project.state();
    expect([after.format, Object.keys(after.traces).sort()]).toEqual([3, Object.keys(before.traces).sort()]);
    // Only version 1.1 kept a history.
    expect(JSON.parse((await project.cli('report', '--json')).stdout).totals.runs).toBe(format + 1);
  },
);
