import { describe, expect, test } from '@jest/globals';
import { effectsOf } from '../../src/dbt/project/hooks/effects.js';
import { LogReader } from '../../src/dbt/project/hooks/observed.js';
import { NodeCodeReader } from '../../src/dbt/project/code/node-code.js';
import { firstBuildTakesAll } from '../../src/dbt/templates/branches.js';
import { CallGraph } from '../../src/dbt/templates/call-graph.js';
import { SCHEMA_OF_REF } from '../../src/dbt/templates/static-sql.js';
import { usesOf } from '../../src/model/columns.js';
import { manifestOf, model, NO_SETTINGS } from './fixtures.js';
import { PROFILE, sketch } from './project-of.js';

describe('a hook that calls a macro', () => {
  function effects(body: string, hook = '{{ work() }}') {
    const manifest = manifestOf([], { work: body, default__inner: 'truncate raw.orders' });
    const closure = new CallGraph(manifest, NO_SETTINGS).closure([hook]);
    const { writes, writesComputed, opaque } = effectsOf(closure, 'postgres');
    return opaque || writesComputed ? 'anything' : [...writes];
  }

  test.each([
    ['grant usage on schema {{ target.schema }} to reporter', []],
    ["{{ log('start') }} analyze raw.orders; {{ log('end') }}", []],
    ['{% set sql %}grant select on a to b{% endset %}{% do run_query(sql) %}{{ log(sql) }}', []],
    ['insert into raw.orders values (1)', ['raw.orders']],
    ["{% do run_query('drop table raw.orders') %}", ['raw.orders']],
    ["{{ return(adapter.dispatch('inner')()) }}", ['raw.orders']],
    ['{% set a %}analyze x{% endset %}{% set b %}truncate raw.orders{% endset %}', ['raw.orders']],
    ['insert into {{ argument }} values (1)', 'anything'],
    ['insert into {{ work() }} values (1)', 'anything'],
    ['truncate {{ target.schema }}.orders', ['orders']],
    ["truncate {{ source('raw', 'orders') }}", ['orders']],
    ["truncate {{ ref('orders') }}", [`${SCHEMA_OF_REF}.orders`]],
    ['call load_all()', 'anything'],
    ['{{ argument }}', 'anything'],
    ["{{ return(var('sql')) }}", 'anything'],
    ['{% do run_query(argument) %}', 'anything'],
    ["{% for row in run_query('select 1') %}{% do adapter.execute(row[0]) %}{% endfor %}", 'anything'],
  ])('%s writes to %j', (body, expected) => expect(effects(body)).toEqual(expected));

  test('one that is not in the manifest may write to anything', () => {
    expect(effects('', '{{ elsewhere() }}')).toBe('anything');
  });
});

describe('a function that an on-run-start hook creates', () => {
  function read(definition: string, sql: string, language = 'sql') {
    const hook = model({
      unique_id: 'operation.shop.shop-on-run-start-0',
      name: 'shop-on-run-start-0',
      resource_type: 'operation',
      raw_code: '{{ define() }}',
    });
    const node = model({ raw_code: sql, compiled_code: sql, language });
    const manifest = manifestOf([hook, node], { define: `create or replace function ${definition}` });
    return new NodeCodeReader(
      manifest,
      new CallGraph(manifest, NO_SETTINGS),
      undefined,
      () => undefined,
      () => [],
    ).read(node);
  }
  const changes = (name: string, sql: string) =>
    JSON.stringify(read(`${name}() return 1`, sql).dependencies) !==
    JSON.stringify(read(`${name}() return 2`, sql).dependencies);

  test('is code of its callers alone', () => {
    expect(changes('{{ target.schema }}."rate"', 'select util.RATE()')).toBe(true);
    expect(changes('util.rate', 'select 1 -- not rate()')).toBe(false);
  });

  test('is code of every model when its name is computed', () => {
    expect(changes('{{ argument }}', 'select 1')).toBe(true);
  });

  test('passes on what it reads', () => {
    const code = read('rate() return (select n from raw.rates where day = current_date)', 'select rate()');
    expect(code.reads).toMatchObject([{ parts: ['raw', 'rates'] }]);
    expect(code.traits.clockInSql).toBe(true);
  });

  test('passes on the time zone in which it reads the clock', () => {
    const definition = "today() returns date language sql as $$ select now() at time zone 'Asia/Tokyo' $$";
    expect(read(definition, 'select today()').zones).toEqual(['Asia/Tokyo']);
  });

  test.each(['rate() as current_date - 1', 'rate() returns date language sql as $$ select current_date $$'])(
    'passes on the clock in %s',
    (definition) => expect(read(definition, 'select rate()').traits.clockInSql).toBe(true),
  );

  test.each([
    ['rate() returns int language sql as $$ select n from raw.rates $$', true],
    ["rate() returns int as 'select n from raw.rates where kind = ''a''' language sql", true],
    ["rate() returns int as $f$ begin execute 'select 1'; end $f$ language plpgsql", true],
    ['rate() return (select n from {{ target.schema }}.rates)', true],
    ['rate() return util.other_rate()', true],
    ["rate() return current_setting('shop.rate')", true],
    ['rate() return (select n from raw.rates)', false],
    ['{{ target.schema }}.rate(n) as n * 2', false],
    ['rate(n numeric(9, 2)) returns int language sql as $$ select round(n) $$', false],
  ])('whether the warehouse is asked what %s reads', (definition, isAsked) => {
    expect(read(definition, 'select rate()').calls).toEqual(isAsked ? [['rate']] : []);
  });

  test('is code of a Python model that calls it', () => {
    const python = "def model(dbt, session):\n    return dbt.ref('a').project('rate(id)')";
    const [before, after] = ['2', '3'].map((factor) => read(`rate(n) as n * ${factor}`, python, 'python'));
    expect(after!.dependencies).not.toEqual(before!.dependencies);
  });
});

test.each([
  ['select * from a {% if is_incremental() %}\n-- New rows\nwhere id > 1 {% endif %}', undefined],
  ["select * from a where b {% if is_incremental() and var('c', true) %} and id > 1 {% endif %}", undefined],
  ['select * from a {% if is_incremental() %} where id > 1 {% else %} where id < 9 {% endif %}', true],
  ['select * from a where id > {% if is_incremental() %}(select 1){% else %}0{% endif %}', undefined],
  [
    "select * from a {% if is_incremental() %} where id > 1 {% else %} where day >= '{{ var('b', 1) }}' {% endif %}",
    undefined,
  ],
  [
    'select * from a {% if is_incremental() %} where id > 1 {% else %} where id > 0 limit 9 {% endif %}',
    true,
  ],
  ['select * from a {% if not is_incremental() %} where id < 9 {% endif %}', true],
  ['select * from a {% if is_incremental() %} union all select * from b {% endif %}', true],
])('whether the first build of %j is more than a later one without its filter', (sql, expected) => {
  expect(firstBuildTakesAll(sql)).toBe(!expected);
});

test.each([
  ["update {{ this }} set a = '{{ label() }}'", 'Sales -- @', true],
  ['{{ label() }}', "{% set text %}Sales -- @{% endset %}update orders set a = '{{ text }}'", true],
  ["update {{ this }} -- it's\nset a = '{{ label() }}'", 'Sales -- @', true],
  ["update /* it's */ {{ this }} set b = '--', a = '{{ label() }}'", 'Sales -- @', true],
  ['{{ label() }}', "-- It's for @\nupdate orders set a = {{ argument }}", false],
])('in the hook %j, whether an edit of what looks like a comment in %j counts', (hook, macro, counts) => {
  const [before, after] = ['EU', 'US'].map(
    (region) => sketch({ hook, macros: { label: macro.replace('@', region) } }).node.dependencies,
  );
  expect(JSON.stringify(before) !== JSON.stringify(after)).toBe(counts);
});

test.each([
  "select * from {% if flags.WHICH == 'build' %} raw.t {% else %} (select 0) as none {% endif %}",
  "select * from {% if flags.WHICH == 'compile' %} (select 0) as none {% else %} raw.t {% endif %}",
])('a table that only a build reads is an input: %s', (sql) => {
  const { node } = sketch({ sql, compiled: 'select * from (select 0) as none' });
  expect([node.inputs, node.traits.logged]).toEqual([[{ key: expect.stringMatching(/raw\.t$/) }], 'reads']);
});

test("a microbatch model depends on its batches' branches, and on its inputs' event_time", () => {
  const hashOfBatches = (value: number, column: string) =>
    sketch({
      sql: `select {% if model.batch %}${value}{% else %}0{% endif %} from {{ ref('events') }}`,
      compiled: 'select 0 from analytics.events',
      node: {
        config: { materialized: 'incremental', incremental_strategy: 'microbatch' },
        depends_on: { nodes: ['model.shop.events'] },
      },
      others: [
        model({
          unique_id: 'model.shop.events',
          name: 'events',
          relation_name: 'shop.analytics.events',
          config: { event_time: column },
        }),
      ],
    }).node.dependencies['hidden:indirect'];
  expect(hashOfBatches(2, 'day')).not.toEqual(hashOfBatches(1, 'day'));
  expect(hashOfBatches(1, 'hour')).not.toEqual(hashOfBatches(1, 'day'));
});

test('a subquery in any config is a read, but not one in meta', () => {
  const config = {
    merge_update_set_expressions: { n: '(select max(n) from raw.rates)' },
    meta: { a: '(select 1 from raw.other)' },
  };
  expect(sketch({ node: { config } }).node.inputs).toEqual([{ key: expect.stringMatching(/raw\.rates$/) }]);
});

test.each([
  ['insert into {{ this }} select 1', true],
  ['insert or replace into {{ this }} select 1', true],
  ['insert overwrite table {{ this }} select 1', true],
  ['merge {{ this }} using raw.t on false when not matched then insert row', true],
  ['grant insert, update on {{ this }} to loader', undefined],
])('whether the hook %s may change the kept rows again', (hook, expected) => {
  const { node } = sketch({ hook, node: { config: { materialized: 'incremental' } } });
  expect(node.traits.catchesUp).toBe(expected);
});

test.each([
  ['insert into analytics.history values (1)', false],
  ["insert into analytics.history values ('overwrite')", false],
  ['insert into analytics.history values (1) on conflict (id) do update set n = 1', true],
  ['insert or replace into analytics.history values (1)', true],
  ['insert overwrite into analytics.history values (1)', true],
  ['insert into analytics.history replace where id = 1 select 1', true],
])('whether the logged %s changes rows that another model keeps', (sql, isEdit) => {
  const history = model({
    unique_id: 'model.shop.history',
    name: 'history',
    relation_name: '"shop"."analytics"."history"',
    config: { materialized: 'incremental' },
  });
  const { project, node } = sketch({ hook: 'select 1', others: [history] });
  expect(new LogReader(project, PROFILE).observe([sql], node).edits !== undefined).toBe(isEdit);
});

test.each([
  ['rate()', true],
  ['analytics.rate()', true],
  ['other.rate()', false],
])("whether %s calls the project's own function, and so is not looked up", (call, isOwn) => {
  const rate = model({
    unique_id: 'function.shop.rate',
    name: 'rate',
    resource_type: 'function',
    database: 'shop',
    schema: 'analytics',
  });
  const { node } = sketch({ sql: `select ${call}`, others: [rate] });
  expect([node.inputs.length, node.calls?.length ?? 0]).toEqual(isOwn ? [1, 0] : [0, 1]);
});

test('a query that writes in a CTE has an input that cannot be followed', () => {
  const { project } = sketch({
    sql: 'with moved as (delete from raw.queue returning *) select * from moved',
  });
  expect(project.externals.map(({ doubt }) => doubt)).toContainEqual({ is: 'opaque-read' });
});

const runHook = (sql: string) =>
  model({
    unique_id: 'operation.shop.end',
    name: 'shop-on-run-end-0',
    resource_type: 'operation',
    raw_code: sql,
  });

test.each([
  ["{% do run_query('select nspname from pg_namespace') %}", true],
  ["{% do run_query('select 1 from shop.information_schema.tables') %}", true],
  ['grant usage on schema analytics to analyst', undefined],
])('whether the run hook %s goes by the catalogue', (sql, expected) =>
  expect(sketch({ others: [runHook(sql)] }).project.runHooks?.readCatalogue).toBe(expected),
);

test.each([
  ['{% if not flags.FULL_REFRESH %}delete from {{ this }} where id = 1{% endif %}', true],
  ['create schema extra', true],
  ['alter table {{ this }} drop column b', true],
  ['insert into raw.keys select id from {{ this }}', true],
  ['create index if not exists i on {{ this }} (id)', false],
  ['alter table {{ this }} owner to analyst', false],
  ['grant select on {{ this }} to analyst', false],
])('whether a table with the hook %s needs a second build', (hook, expected) =>
  expect(Boolean(sketch({ hook }).node.traits.mayDifferAgain)).toBe(expected),
);

test('a flag of the project counts if a macro reads it', () => {
  const macros = { equals: '{% if adapter.behavior.truthy_nulls.no_warn %}{% endif %}' };
  const hashOf = (flags: object) =>
    sketch({ macros, projectFile: { flags } }).node.dependencies['hidden:flags'];
  expect([hashOf({ truthy_nulls: true }), hashOf({ use_colors: false })]).toEqual([
    expect.any(String),
    undefined,
  ]);
});

test.each([
  ['prints', { quote: "'" }, {}],
  ['returns', { quote: `{{ return("'") }}` }, {}],
  ['takes from a var', { quote: "{{ var('mark') }}" }, { mark: "'" }],
])('an edit after a quote that another macro %s is no edit of a comment', (_, macros, vars) => {
  const [before, after] = ['b', 'c'].map(
    (text) =>
      sketch({ hook: `update {{ this }} set k = {{ quote() }}a -- ${text}\n{{ quote() }}`, macros, vars })
        .node,
  );
  expect(after.dependencies).not.toEqual(before.dependencies);
});

test("a temporary table that the model's pre-hook fills stands for what the hook reads", () => {
  const config = { 'pre-hook': [{ sql: 'create temp table recent as select * from raw.orders' }] };
  const { node } = sketch({ sql: 'select * from recent', node: { config } });
  expect([node.inputs.map(({ key }) => key.split('/')[1]), node.traits.needsLog]).toEqual([
    ['shop.raw.orders'],
    true,
  ]);
});

test.each([
  ['drop schema if exists {{ target.schema }}_audit cascade', true, undefined],
  ['drop schema scratch cascade; call load_all()', undefined, { is: 'start-hook-may-write' }],
])('on-run-start: %s', (sql, dropSchema, doubt) => {
  const name = 'shop-on-run-start-0';
  const hook = model({
    unique_id: `operation.shop.${name}`,
    name,
    resource_type: 'operation',
    raw_code: sql,
  });
  const { project } = sketch({ sql: 'select * from raw.orders', others: [hook] });
  expect([project.runHooks?.dropSchema, project.externals[0].doubt]).toEqual([dropSchema, doubt]);
});

describe('PostgreSQL computes every column of a CTE that is read twice', () => {
  const twice = (list: string) =>
    `with x as (select ${list} from shop.analytics.base) select a.id from x a join x b using (id)`;
  function outlineOver(materialized: string, sql: string) {
    const base = model({
      ...{ unique_id: 'model.shop.base', name: 'base', relation_name: '"shop"."analytics"."base"' },
      config: { materialized },
    });
    return sketch({ sql, others: [base], node: { depends_on: { nodes: [base.unique_id] } } }).node.outline;
  }

  const once = twice('*').replace(' join x b using (id)', '');

  test.each([
    ['view', twice('*'), true],
    ['view', once.replace('x as', 'x as materialized'), true],
    ['view', twice('*').replace('shop.analytics.base', '(select * from shop.analytics.base) inside'), true],
    ['view', twice('id'), false],
    ['view', once, false],
    ['table', twice('*'), false],
  ])('so over a %s, `%s` uses all columns: %s', (materialized, sql, usesAll) => {
    expect(usesOf(outlineOver(materialized, sql)!)[0].allBut).toEqual(usesAll ? [] : undefined);
  });

  test("and so does a table's column from which the CTE computes one that nothing uses", () => {
    expect(usesOf(outlineOver('table', twice('id, 10 / units as rate'))!)[0].values).toEqual(['id', 'units']);
  });
});
