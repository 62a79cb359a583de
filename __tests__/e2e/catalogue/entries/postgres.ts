/** PostgreSQL's kinds of object. */
import {
  addRow,
  allWith,
  config,
  COPY,
  copyOf,
  either,
  type Parts,
  setByHook,
  SOURCE,
  table,
  type Topics,
  VIEW,
} from '../entry.js';

const on = 'PostgreSQL';
const UNFOLLOWED = 'What such a function reads may be unknown.';

const sqlFunction = (name: string, body: string | number, traits = 'immutable') =>
  `create or replace function ${name} returns integer language sql ${traits} as $$ select ${body} $$`;
const CALLER = 'select raw.@_rate() as n';

const partitioned = (name: string) => [
  `create table ${name} (id integer, amount integer) partition by range (id)`,
  `create table ${name}_low partition of ${name} for values from (0) to (1000)`,
  `insert into ${name} values (1, 10)`,
];

/** The built-in materialisations cannot make a partitioned table, so projects bring their own. */
const PARTITIONED_MODEL: Parts = {
  model: `${config("materialized='@_parted'")}select 1 as id, 10 as amount`,
  macros: `
{% materialization @_parted, default %}
  {% call statement('main') %}
    drop table if exists {{ this }};
    create table {{ this }} (id integer, amount integer) partition by range (id);
    create table {{ this.schema }}.@_low partition of {{ this }} for values from (0) to (1000);
    insert into {{ this }} {{ sql }}
  {% endcall %}
  {% do adapter.commit() %}
  {{ return({'relations': [this.incorporate(type='table')]}) }}
{% endmaterialization %}`,
};

const STAGED = { models: { '@_staging': VIEW + COPY }, model: copyOf('@_staging') };
/** A view follows its table through a rename, so the staging view goes on reading the old one. */
const swap = (step: number, rows = `select ${step} as id, 10 as amount`) => [
  `create table raw.@_new as ${rows}`,
  `alter table raw.@ rename to @_old_${step}`,
  'alter table raw.@_new rename to @',
];

const granted = (kind: string) =>
  `${config(`materialized='${kind}', unique_key='n', grants={'select': ['analyst']}`)}select 1 as n`;
const REVOKE = 'revoke select on analytics.@ from analyst';

export const postgresObjects: Topics = {
  'a PostgreSQL source': allWith(
    { on, model: COPY },
    {
      'is partitioned, and a partition gains a row': (n) => ({
        setup: partitioned('raw.@'),
        change: [addRow(n, 'raw.@_low')],
      }),
      'is partitioned, and a partition is detached or attached': (n) => ({
        setup: partitioned('raw.@'),
        change: [
          either(
            n,
            'alter table raw.@ attach partition raw.@_low for values from (0) to (1000)',
            'alter table raw.@ detach partition raw.@_low',
          ),
        ],
      }),
      'has an inheriting table that gains a row': (n) => ({
        setup: [table(), 'create table raw.@_child () inherits (raw.@)'],
        change: [addRow(n, 'raw.@_child')],
      }),
      'is read with ONLY, and a row moves to an inheriting table': (n) => ({
        model: `select * from only ${SOURCE}`,
        setup: [table(), 'create table raw.@_child () inherits (raw.@)'],
        change: [
          'delete from raw.@ where id = 2',
          `insert into ${either(n, 'raw.@', 'raw.@_child')} values (2, 20)`,
        ],
        mayAlwaysBuild: 'A scan of the source also has the rows of the inheriting table.',
      }),
      'is a materialized view that is refreshed': (n) => ({
        setup: [table('raw.@_base'), 'create materialized view raw.@ as table raw.@_base'],
        change: [addRow(n, 'raw.@_base'), 'refresh materialized view raw.@'],
      }),
      'is a foreign table': (n) => ({
        setup: [
          'reset role',
          'create extension if not exists file_fdw',
          'create server @ foreign data wrapper file_fdw',
          "create foreign table raw.@ (n integer) server @ options (program 'echo 1')",
          'grant select on raw.@ to builder',
        ],
        change: ['reset role', `alter foreign table raw.@ options (set program 'echo ${n}')`],
        mayAlwaysBuild: 'The rows of a foreign table are kept elsewhere.',
      }),
      'is a sequence': () => ({
        model: `select last_value from ${SOURCE}`,
        setup: ['create sequence raw.@', "select nextval('raw.@')"],
        change: ["select nextval('raw.@')"],
        mayAlwaysBuild: 'A sequence is not a table.',
      }),
      'has a column of an enum, whose label is renamed': (n) => ({
        model: `select mood::text from ${SOURCE}`,
        setup: [
          "create type raw.@_mood as enum ('v1')",
          "create table raw.@ as select 'v1'::raw.@_mood as mood",
        ],
        change: [`alter type raw.@_mood rename value 'v${n - 1}' to 'v${n}'`],
      }),
      'has a column of an enum, which is made again in another order': (n) => ({
        model: `select max(mood)::text as mood from ${SOURCE}`,
        setup: [
          "create type raw.@_mood as enum ('a', 'b')",
          'create table raw.@ as select unnest(enum_range(null::raw.@_mood)) as mood',
        ],
        change: [
          'alter type raw.@_mood rename to @_old',
          `create type raw.@_mood as enum (${either(n, "'a', 'b'", "'b', 'a'")})`,
          'alter table raw.@ alter column mood type raw.@_mood using mood::text::raw.@_mood',
          'drop type raw.@_old',
        ],
      }),
      'has a column of a composite type, whose attribute is renamed': (n) => ({
        model: `select to_json(pair)::text as pair from ${SOURCE}`,
        setup: [
          'create type raw.@_pair as (a1 integer)',
          'create table raw.@ as select row(1)::raw.@_pair as pair',
        ],
        change: [`alter type raw.@_pair rename attribute a${n - 1} to a${n}`],
      }),
      'has a column that gets another collation': (n) => ({
        model: `select min(label) as label from ${SOURCE}`,
        setup: ["create table raw.@ as select unnest(array['a', 'B']) as label"],
        change: [`alter table raw.@ alter column label type text collate "${either(n, 'C', 'unicode')}"`],
      }),
    },
  ),

  'a PostgreSQL model': allWith(
    { on },
    {
      'lists the labels of an enum that gains one': (n) => ({
        model: 'select unnest(enum_range(null::raw.@_mood))::text as mood',
        setup: ["create type raw.@_mood as enum ('v1')"],
        change: [`alter type raw.@_mood add value 'v${n}'`],
        mayAlwaysBuild: "It reads the warehouse's catalogue.",
      }),
      'casts to a composite type that gains an attribute': (n) => ({
        model: "select to_json(json_populate_record(null::raw.@_pair, '{}'))::text as pair",
        setup: ['create type raw.@_pair as (a1 integer)'],
        change: [`alter type raw.@_pair add attribute a${n} integer`],
      }),
      "casts to a table's row type, and the table gains a column": (n) => ({
        model: "select to_json(json_populate_record(cast(null as raw.@), '{}'))::text as fields",
        setup: [table()],
        change: [`alter table raw.@ add a${n} integer`],
      }),
      'casts to a domain over an enum, whose labels are swapped': () => ({
        model: "select greatest('a'::raw.@_domain::raw.@_mood, 'b')::text as mood",
        setup: ["create type raw.@_mood as enum ('a', 'b')", 'create domain raw.@_domain as raw.@_mood'],
        change: [
          ['a', 'c'],
          ['b', 'a'],
          ['c', 'b'],
        ].map(([from, to]) => `alter type raw.@_mood rename value '${from}' to '${to}'`),
      }),
      'searches text with a configuration that is altered': (n) => ({
        model: "select to_tsvector('raw.@_words', 'the cats')::text as words",
        setup: ['create text search configuration raw.@_words (copy = english)'],
        change: [
          `alter text search configuration raw.@_words alter mapping for asciiword with ${either(n, 'english_stem', 'simple')}`,
        ],
      }),
      'has its last column dropped and added again from outside': () => ({
        model: 'select 1 as id, 10 as amount',
        damage: ['alter table analytics.@ drop amount', 'alter table analytics.@ add amount integer'],
      }),
      'sorts by a collation that is made again': (n) => ({
        model: "select 'a' < 'B' collate raw.@_order as sorted",
        setup: ['create collation raw.@_order from "C"'],
        change: [
          'drop collation raw.@_order',
          `create collation raw.@_order from "${either(n, 'C', 'unicode')}"`,
        ],
      }),
      'reads a setting of its database': (n) => ({
        model: "select current_setting('app.@', true) as n",
        change: [
          'reset role',
          `do $$ begin execute format('alter database %I set app.@ = ${n}', current_database()); end $$`,
        ],
        mayAlwaysBuild: 'A setting is no relation.',
      }),
      'reads a table through query_to_xml': (n) => ({
        model: "select table_to_xml('raw.@', true, true, '')::text as document",
        setup: [table()],
        change: [addRow(n)],
        mayAlwaysBuild: UNFOLLOWED,
      }),
      'is a materialized view over a source that gains a row': (n) => ({
        models: { '@_stored': config("materialized='materialized_view'") + COPY },
        model: copyOf('@_stored'),
        change: [addRow(n)],
      }),
      'is a materialized view over a view, with an index from a hook': (n) => ({
        models: { '@_base': config("materialized='view'") + COPY },
        model:
          config(
            "materialized='materialized_view', post_hook='create index if not exists @_index on {{ this }} (id)'",
          ) + copyOf('@_base'),
        change: [addRow(n)],
      }),
      "is incremental, and its hook's foreign key lasts until its parent is rebuilt": (n) => ({
        models: {
          '@_ids': `${config("post_hook='alter table {{ this }} add primary key (id)'")}select id from generate_series(1, 200) as ids(id)`,
        },
        model:
          config(
            `materialized='incremental', unique_key='id', post_hook="alter table {{ this }} add constraint @_key foreign key (id) references {{ ref('@_ids') }} (id)"`,
          ) + COPY,
        change: [addRow(n)],
      }),
      'has a contract, whose constraint someone drops': () => ({
        model: `${config("contract={'enforced': true}")}select 1 as id`,
        properties: {
          models: [
            {
              name: '@',
              columns: [{ name: 'id', data_type: 'integer', constraints: [{ type: 'not_null' }] }],
            },
          ],
        },
        damage: ['alter table analytics.@ alter id drop not null'],
      }),
      'calls a temporary function that its hook creates': (n) => ({
        model: `${config('pre_hook="create function pg_temp.@_count() returns bigint language sql as $$ select count(*) from raw.@ $$"')}select pg_temp.@_count() as n`,
        setup: [table()],
        change: [addRow(n)],
        mayAlwaysBuild: UNFOLLOWED,
      }),
      'reads a view in the time zone that its hook sets': (n) => ({
        model: config(`pre_hook="set local timezone = 'America/New_York'"`) + COPY,
        setup: [
          "create table raw.@_times as select timestamptz '2020-01-02 01:00Z' as seen",
          'create view raw.@ as select seen::date as day from raw.@_times',
        ],
        change: [`update raw.@_times set seen = '2020-01-02 ${n % 2 ? '01' : '11'}:00Z'`],
        mayAlwaysBuild: 'A scan of the view cannot show what the model gets.',
      }),
      'is a view on a table that is rebuilt': (n) => ({
        models: { '@_base': COPY },
        model: config("materialized='view', grants={'select': ['analyst']}") + copyOf('@_base'),
        change: [addRow(n)],
      }),
    },
  ),

  'a PostgreSQL function made outside the project': allWith(
    { on, model: CALLER },
    {
      'has its body edited': (n) => ({
        setup: [sqlFunction('raw.@_rate()', 1)],
        change: [sqlFunction('raw.@_rate()', n)],
      }),
      'is found on the search path, in a view, and has its parsed body edited': (n) => ({
        models: { '@_view': `${VIEW}select @_rate() as n` },
        model: copyOf('@_view'),
        setup: ['create function @_rate() returns integer return 1'],
        change: [`create or replace function @_rate() returns integer return ${n}`],
      }),
      'calls another that is edited': (n) => ({
        setup: [sqlFunction('raw.@_inner()', 1), sqlFunction('raw.@_rate()', 'raw.@_inner()')],
        change: [sqlFunction('raw.@_inner()', n)],
      }),
      'gets another default for an argument': (n) => ({
        setup: [sqlFunction('raw.@_rate(base integer default 1)', 'base')],
        change: [sqlFunction(`raw.@_rate(base integer default ${n})`, 'base')],
      }),
      'reads a table that gains a row': (n) => ({
        setup: [table(), sqlFunction('raw.@_rate()', 'max(id) from raw.@', 'stable')],
        change: [addRow(n)],
        mayAlwaysBuild: UNFOLLOWED,
      }),
      'returns the rows of dynamic SQL': (n) => ({
        model: 'select * from raw.@_rows()',
        setup: [
          table(),
          "create function raw.@_rows() returns setof raw.@ language plpgsql as $$ begin return query execute 'table ra' || 'w.@'; end $$",
        ],
        change: [addRow(n)],
        mayAlwaysBuild: UNFOLLOWED,
      }),
      'is behind an operator, and is edited': (n) => ({
        model: 'select 1 operator(raw.###) 2 as n',
        setup: [
          sqlFunction('raw.@_rate(integer, integer)', 1),
          'create operator raw.### (function = raw.@_rate, leftarg = integer, rightarg = integer)',
        ],
        change: [sqlFunction('raw.@_rate(integer, integer)', n)],
        mayAlwaysBuild: UNFOLLOWED,
      }),
      'is behind an aggregate, and is edited': (n) => ({
        model: 'select raw.@_total(1) as n',
        setup: [
          sqlFunction('raw.@_step(integer, integer)', 1),
          'create aggregate raw.@_total(integer) (sfunc = raw.@_step, stype = integer)',
        ],
        change: [sqlFunction('raw.@_step(integer, integer)', n)],
        mayAlwaysBuild: UNFOLLOWED,
      }),
      'is called by a hook, and is edited': (n) => ({
        model: setByHook('raw.@_rate()'),
        setup: [sqlFunction('raw.@_rate()', 1)],
        change: [sqlFunction('raw.@_rate()', n)],
      }),
    },
  ),

  'a loader swaps the table under a staging view': allWith(
    { on, ...STAGED },
    {
      'by renaming': (n) => ({ change: swap(n) }),
      'by moving it to another schema': (n) => ({
        change: [
          `alter table raw.@ rename to @_old_${n}`,
          `alter table raw.@_old_${n} set schema public`,
          `create table public.@ as select ${n} as id, 10 as amount`,
          'alter table public.@ set schema raw',
        ],
      }),
      'for one with the same rows, and then empties the old one': (n) => ({
        damage: [...swap(n, 'table raw.@'), `delete from raw.@_old_${n}`],
      }),
      'by dropping it with the view': (n) => ({
        change: ['drop table raw.@ cascade', `create table raw.@ as select ${n} as id, 10 as amount`],
      }),
      'that names it without source()': (n) => ({
        models: { '@_staging': `${VIEW}select * from raw.@` },
        setup: [table()],
        change: swap(n),
      }),
    },
  ),

  'a configured grant is altered by hand': allWith(
    { on },
    {
      'revoked on a table': () => ({ model: granted('table'), damage: [REVOKE] }),
      'revoked on a view': () => ({ model: granted('view'), damage: [REVOKE] }),
      'revoked on a seed': () => ({
        files: { 'seeds/@.csv': 'n\n1\n' },
        project: { seeds: { shop: { '@': { '+grants': { select: ['analyst'] } } } } },
        damage: [REVOKE],
      }),
      'given to one more role on an incremental model': () => ({
        model: granted('incremental'),
        damage: ['grant select on analytics.@ to auditor'],
      }),
      'revoked where a hook gave it': () => ({
        model: `${config('post_hook="grant select on {{ this }} to analyst"')}select 1 as n`,
        damage: [REVOKE],
      }),
    },
  ),

  'a partitioned model is written to from outside': allWith(
    { on, ...PARTITIONED_MODEL },
    {
      'through its parent': (n) => ({ damage: [addRow(n, 'analytics.@')] }),
      'in one partition': () => ({ damage: ['update analytics.@_low set amount = 0'] }),
      'by truncating a partition': () => ({ damage: ['truncate analytics.@_low'] }),
      'by dropping a partition': () => ({ damage: ['drop table analytics.@_low'] }),
    },
  ),
};
