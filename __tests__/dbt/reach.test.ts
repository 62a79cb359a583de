import { describe, expect, test } from '@jest/globals';
import { model } from './fixtures.js';
import { type Sketch, sketch } from './project-of.js';

type Change = (value: number) => Sketch;

const macro: Change = (value) => ({ macros: { rate: `${value}`, default__rate: `${value}`, other: '' } });
const variable: Change = (value) => ({ vars: { rate: value } });
const meta: Change = (value) => ({ node: { meta: { rate: value }, config: { meta: { rate: value } } } });

const differ = (read: (value: number) => unknown) => JSON.stringify(read(1)) !== JSON.stringify(read(2));
const rebuildsHook = (jinja: string, change: Change) =>
  differ(
    (value) =>
      sketch({ macros: { other: '' }, ...change(value), hook: `update {{ this }} set n = ${jinja}` }).node
        .dependencies,
  );

test.each<[string, Change]>([
  ["{{ shop['rate']() }}", macro],
  ["{{ shop['ra' ~ 'te']() }}", macro],
  ["{{ shop.get('rate')() }}", macro],
  ["{{ (shop | attr('rate'))() }}", macro],
  ['{% set lab = shop %}{{ lab.rate() }}', macro],
  ["{{ context['rate']() }}", macro],
  ["{{ context.get(var('name', 'rate'))() }}", macro],
  ["{{ context['shop']['rate']() }}", macro],
  ["{{ render('{{ rate() }}') }}", macro],
  ["{{ render('{' ~ '{ rate() }' ~ '}') }}", macro],
  ["{% set name = 'rate' %}{{ adapter.dispatch(name)() }}", macro],
  ["{{ adapter.dispatch(macro_namespace='shop', macro_name='rate')() }}", macro],
  ["{% set find = adapter.dispatch %}{{ find('rate')() }}", macro],
  ["{{ adapter['dispatch']('rate')() }}", macro],
  ['{{ new_in_dbt().rate() }}', macro],
  ["{{ 1 if var.has_var('rate') else 0 }}", (value) => ({ vars: value === 1 ? {} : { rate: 1 } })],
  ["{{ var(default='none', var_name='rate') }}", variable],
  ["{% set read = var %}{{ read('rate') }}", variable],
  ["{{ builtins['var']('rate') }}", variable],
  ['{{ render("{{ var(\'rate\') }}") }}', variable],
  ['{{ render("{{ env_var(\'RATE\') }}") }}', (value) => ({ env: { RATE: `${value}` } })],
  ["{{ model['me' ~ 'ta']['ra' ~ 'te'] }}", meta],
  ['{{ (model | tojson) | length }}', meta],
  ["{{ config.meta_get('rate') }}", meta],
  ["{{ config.get('group') }}", (value) => ({ node: { config: { group: `team_${value}` } } })],
  ['{{ model.version }}', (value) => ({ node: { version: value, name: 'orders' } })],
  [
    '{{ graph.nodes | length }}',
    (value) => ({ others: value === 1 ? [] : [model({ unique_id: 'model.shop.new', name: 'new' })] }),
  ],
  ["{{ target['threads'] }}", (value) => ({ target: { threads: value } })],
  ["{{ target.get('threads') }}", (value) => ({ target: { threads: value } })],
  [
    "{{ adapter.dispatch('rate', 'shop')() }}",
    (value) => ({
      ...macro(1),
      projectFile: { dispatch: [{ macro_namespace: 'shop', search_order: [`p${value}`] }] },
    }),
  ],
])('what %s reaches is code of a hook', (jinja, change) => expect(rebuildsHook(jinja, change)).toBe(true));

test.each([
  '{{ other() }}',
  "{{ shop['other']() }}",
  "{{ context['other']() }}",
  '{{ model.name }} {{ this.schema }} {{ target.name }}',
  "{{ config.get('materialized') }} {{ builtins.ref('a') }}",
  '{% for a, b in [(1, 2)] %}{{ a | int }}{{ b is number }}{{ loop.index }}{% endfor %}',
  '{% set ns = namespace(total=0) %}{% set text %}1{% endset %}{{ ns.total ~ text }}',
])('%s is understood, so that other macros, vars and properties are not code of its hook', (jinja) => {
  expect([macro, variable, meta].filter((change) => rebuildsHook(jinja, change))).toEqual([]);
});

test.each([
  ["{% set read = env_var %}{{ read('A') }}", {}],
  ['{{ dbt_metadata_envs }}', {}],
  ["{{ context['today']() }}", { today: '{{ run_started_at.date() }}' }],
  ["{{ shop['count_rows']() }}", { count_rows: "{{ run_query('select 1') }}" }],
  ['{{ adapter.get_columns_in_relation(this) }}', {}],
])('without the plugin, %s is compiled on every run', (sql, macros) => {
  expect([sketch({ sql, macros }).mayReadUnseen, sketch({ macros }).mayReadUnseen]).toEqual([true, false]);
});

describe('a template that prints the clock', () => {
  const sql = "select '{{ run_started_at }}'";
  const at = (second: number) => `select '2030-01-01 09:00:0${second}.123456+00:00'`;
  const fingerprintOf = (jinja: string, second: number, printed: number, more?: Sketch) =>
    sketch({ sql: `${sql}, ${jinja}`, compiled: `${at(second)}, ${printed}`, ...more }).node.dependencies;

  test.each(["{{ run_query('select 1')[0][0] }}", '{{ adapter.get_columns_in_relation(this) | length }}'])(
    'is the same a second later, but not when %s moves',
    (jinja) => {
      expect(differ((value) => fingerprintOf(jinja, value, 1))).toBe(false);
      expect(differ((value) => fingerprintOf(jinja, 1, value))).toBe(true);
    },
  );

  test.each(['{{ model.meta.rate }}', "{{ config.get('meta').rate }}"])('changes with %s', (jinja) => {
    expect(differ((value) => fingerprintOf(jinja, 1, value, meta(value)))).toBe(true);
  });
});

test.each<[Sketch, string[], boolean]>([
  [
    {
      sql: 'select \'{{ run_started_at.astimezone(modules.pytz.timezone("America/New_York")).date() }}\'',
      compiled: 'select 1',
    },
    ['America/New_York'],
    false,
  ],
  [
    {
      sql: "select '{{ modules.datetime.datetime.now(modules.pytz.timezone(var('zone'))) }}'",
      compiled: 'select 1',
      vars: { zone: 'Japan' },
    },
    ['Japan'],
    false,
  ],
  [
    {
      sql: "select '{{ run_started_at.astimezone(modules.pytz.FixedOffset(-300)).date() }}'",
      compiled: 'select 1',
    },
    [],
    true,
  ],
  [{ sql: "select timezone('Asia/Tokyo', current_timestamp)" }, ['Asia/Tokyo'], false],
  [{ sql: 'select (now() at time zone shops.zone)::date from shops' }, [], true],
  [{ sql: "select (now() at time zone '+05:30')::date" }, [], true],
  [{ sql: 'select current_date, seen_at at time zone shops.zone from shops' }, [], false],
  [{ sql: 'select current_date', hook: "set time zone 'Asia/Tokyo'" }, ['Asia/Tokyo'], false],
])('the day of %j also turns in %j, or at any minute: %s', (given, zones, unknownZone) => {
  const { node } = sketch(given);
  expect(node.zones ?? []).toEqual(expect.arrayContaining(zones));
  expect(node.traits.pace === 'minute').toBe(unknownZone);
});

test.each([
  ['grant select on {{ this }} to reporter', false],
  ['revoke select on {{ this }} from reporter', false],
  ["insert into {{ target.schema }}.audit select '{{ this.name }}', count(*) from {{ this }}", false],
  ['delete from {{ this }} where id in (select id from raw.erased)', false],
  ['delete from {{ this }} where id in (select id from erased)', true],
  ['delete from {{ this }} using {{ target.schema }}.erased', true],
  ['call fix()', true],
  ['select {{ target.schema }}.fix()', true],
])("whether only dbt's log can tell what %s reads: %s", (hook, needsLog) => {
  expect(Boolean(sketch({ hook }).node.traits.needsLog)).toBe(needsLog);
});

test('a hook that reads the graph has the same hash, whether other nodes were compiled or only parsed', () => {
  const other = { unique_id: 'model.shop.other', name: 'other', relation_name: '"shop"."analytics"."other"' };
  const parsed = model(other);
  delete parsed.compiled_code;
  const [first, second] = [parsed, { compiled_code: 'select 1', ...parsed }].map(
    (each) => sketch({ hook: 'select {{ graph.nodes | length }}', others: [each] }).node.dependencies,
  );
  expect(first).toHaveProperty(['hidden:indirect']);
  expect(second).toEqual(first);
});

test.each([
  ["{% set all = var('all', []).copy() %}", false],
  ["{% do settings.update({'a': 1}) %} {% set b = 2 %}", false],
  ["{% set query %} copy (select 1) to 'file' {% endset %}", true],
  ['{% set query %} update raw.orders set id = 1 {% endset %}', true],
])('whether a template that runs a query may write, beside %s', (more, writes) => {
  const { node } = sketch({ sql: `${more}{% do run_query(query) %} select 1`, compiled: 'select 1' });
  expect(node.doubt).toEqual(writes ? { is: 'template-writes' } : undefined);
});
