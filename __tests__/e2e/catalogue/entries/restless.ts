/** Models of which a second plain build leaves something else than the first, although no input has changed. */
import {
  addRow,
  allWith,
  APPENDS,
  config,
  COPY,
  copyOf,
  described,
  incremental,
  later,
  macro,
  NEW_IDS,
  OUTSIDE,
  ref,
  setAmount,
  snapshot,
  SOURCE,
  table,
  type Topics,
  VIEW,
} from '../entry.js';

const CHANGES = { apart: 'restless', mayAlwaysBuild: 'Plain dbt changes it with each run.' } as const;
const UNIQUE_IDS = described({ columns: [{ name: 'id', data_tests: ['unique'] }] });
const HIGHEST = '(select max(id) from {{ this }})';

/** The load brings three rows for one amount, of which each build takes one. */
const oneOfEachAmount = (sql: string) => (n: number) => ({
  model: APPENDS + sql,
  change: [`insert into raw.@ values (${n}1, 5), (${n}2, 5), (${n}3, 5)`],
});
const NOT_THERE = later('where id not in (select id from {{ this }})');
const RANKED = 'select *, row_number() over (partition by amount order by id desc) as place';

const WITH_RUN_ID = `select id, cast('{{ invocation_id }}' as text) as built_by from ${SOURCE}`;
const twoStamped = (model: string) => (n: number) => ({
  model,
  models: { '@_a': WITH_RUN_ID, '@_b': WITH_RUN_ID.replace(SOURCE, 'raw.@_other') },
  setup: [table(), table('raw.@_other')],
  change: [addRow(n)],
});
const STAMPED = `select id, now() as built_at from ${SOURCE}`;
/** It takes a new name of a customer only together with rows that have a new stamp. */
const joinedTo = (parent: string, stamp = 'built_at') =>
  incremental("unique_key='id'") +
  `select s.id, c.amount, s.${stamp} from ${ref(parent)} as s join raw.@_customers as c using (id)` +
  later(`where s.${stamp} > (select max(${stamp}) from {{ this }})`);
const CUSTOMERS = (n: number) => ({
  setup: ['@', '@_customers'].map((name) => `create table raw.${name} as select 1 as id, 0 as amount`),
  change: [setAmount(n, 'raw.@_customers')],
});

const fillsOutside = (name: string) => ({
  models: {
    '@_filler':
      config(`post_hook="insert into ${name} select * from {{ this }} except select * from ${name}"`) + COPY,
  },
  model: `-- ${ref('@_filler')}\nselect * from raw.@_shown`,
});

export const restless: Topics = {
  'only the second build of an incremental model fails': allWith(
    { ...CHANGES, fails: true },
    {
      'for a unique_key that does not exist': (n) => ({
        model: incremental("unique_key='absent'") + COPY,
        change: [addRow(n)],
      }),
      'for a column in its filter': (n) => ({
        model: APPENDS + COPY + later('where absent > 0'),
        change: [addRow(n)],
      }),
      'and that of a table, whose hook names an index': (n) => ({
        on: 'PostgreSQL',
        model: config("post_hook='create index @_index on {{ this }} (id)'") + COPY,
        change: [addRow(n)],
      }),
      'and that of a table, whose hook makes a copy': (n) => ({
        model: config("post_hook='create table raw.@_copy as select * from {{ this }}'") + COPY,
        change: [addRow(n)],
      }),
      'and that of a seed, whose hook renames a column': (n) => ({
        on: 'PostgreSQL',
        files: { 'seeds/@.csv': `id,amount\n1,${n}\n` },
        properties: {
          seeds: [{ name: '@', config: { post_hook: 'alter table {{ this }} rename amount to total' } }],
        },
      }),
      'for a hook that adds an index again': (n) => ({
        model: incremental("unique_key='id', post_hook='create index @_index on {{ this }} (id)'") + COPY,
        change: [addRow(n)],
      }),
    },
  ),

  'an incremental model appends the same rows again': allWith(
    { ...CHANGES, properties: UNIQUE_IDS },
    {
      'with >=': (n) => ({ model: APPENDS + COPY + later(`where id >= ${HIGHEST}`), change: [addRow(n)] }),
      'with a lookback': (n) => ({
        model: APPENDS + COPY + later(`where id > ${HIGHEST} - 2`),
        change: [addRow(n)],
      }),
      'with no filter, above a table': (n) => ({
        model: APPENDS + COPY,
        models: { '@_below': copyOf('@') },
        change: [addRow(n)],
      }),
      'above another, which the failed test holds back': (n) => ({
        model: APPENDS + COPY,
        models: { '@_below': APPENDS + copyOf('@') },
        change: [addRow(n)],
      }),
      'once its empty source has rows': (n) => ({
        model: APPENDS + COPY,
        setup: ['create table raw.@ (id integer, amount integer)'],
        change: [addRow(n)],
      }),
    },
  ),

  'an incremental model rests until a load brings rows that each build takes again': allWith(CHANGES, {
    'with a key that is null': (n) => ({
      model: incremental("unique_key='amount'") + COPY + later(`where id >= ${HIGHEST}`),
      change: [`insert into raw.@ values (${n}0, null)`],
    }),
    'with a key of several rows, of which its lookback takes the last': (n) => ({
      model:
        incremental("unique_key='amount', incremental_strategy='delete+insert'") +
        COPY +
        later(`where id >= ${HIGHEST}`),
      change: [`insert into raw.@ values (${n}1, 5), (${n}2, 5)`],
    }),
    'with two versions of a key, between which it swings': (n) => ({
      model:
        incremental("unique_key='id', incremental_strategy='delete+insert'") +
        COPY +
        later('where (id, amount) not in (select id, amount from {{ this }})'),
      change: [`insert into raw.@ values (1, ${n})`],
    }),
    'with a key whose type has become finer than its column': () => ({
      model: incremental("unique_key='day', incremental_strategy='delete+insert'") + COPY,
      setup: ["create table raw.@ as select date '2020-01-01' as day"],
      change: ['alter table raw.@ alter day type timestamp', "insert into raw.@ values ('2020-01-02 10:00')"],
    }),
    'with a rank that does not go by its bound': (n) => ({
      model: `${incremental("unique_key='amount'")}select id, amount from (${RANKED.replace('id desc', '-id desc')} from ${SOURCE}${NEW_IDS}) as r where place = 1`,
      change: [`insert into raw.@ values (${n}1, 5), (${n}2, 5)`],
    }),
    'whose stamps a table ranks': (n) => ({
      models: { '@_stamped': incremental("unique_key='id'") + STAMPED + later(`where id >= ${HIGHEST}`) },
      model: `select id from (select id, rank() over (order by built_at desc) as place from ${ref('@_stamped')}) as r where place = 1`,
      change: [`insert into raw.@ values (${n}1, 5), (${n}2, 5)`],
    }),
    'through a strategy of its own': (n) => ({
      model: incremental("incremental_strategy='@_own'") + COPY,
      macros: macro(
        'get_incremental_@_own_sql',
        'insert into {{ arguments.target_relation }} select * from {{ arguments.temp_relation }} where id > 2',
        'arguments',
      ),
      change: [addRow(n)],
    }),
    'with a null that its anti-join never finds': (n) => ({
      model: `${APPENDS}${COPY} as s${later('where not exists (select 1 from {{ this }} as t where t.amount = s.amount)')}`,
      change: [`insert into raw.@ values (${n}0, null)`],
    }),
    'since it stores less than it compares': (n) => ({
      model: `${APPENDS}select amount - amount % 10 as tens from ${SOURCE}${later('where amount > (select max(tens) from {{ this }})')}`,
      change: [`insert into raw.@ values (${n}0, ${n}5)`],
    }),
    'since a predicate hides them from its key': (n) => ({
      on: 'PostgreSQL',
      model:
        incremental(
          "unique_key='id', incremental_strategy='merge', incremental_predicates=['DBT_INTERNAL_DEST.amount > 5']",
        ) + COPY,
      change: [addRow(n)],
    }),
    'since its groups lie across a lookback that moves': (n) => ({
      model: `${incremental("unique_key='id'")}select id, sum(amount) as total, max(amount) as latest from ${SOURCE}${later('where amount >= (select max(latest) from {{ this }}) - 15')} group by id`,
      change: [`insert into raw.@ values (2, ${n}5), (2, ${n}00)`],
    }),
    'since it joins two lookbacks, which move apart': (n) => ({
      model: `${incremental("unique_key='id'")}select o.id, p.amount as paid from (${COPY}${later(`where id >= ${HIGHEST}`)}) as o
        left join (select * from raw.@_paid${later(`where amount >= ${HIGHEST}`)}) as p using (id)`,
      setup: [table(), 'create table raw.@_paid as select 2 as id, 2 as amount'],
      change: [`insert into raw.@ values (${n}0, 1)`, `insert into raw.@_paid values (${n}0, 5)`],
    }),
    'since it finds its own table by a computed name': (n) => ({
      model: `${APPENDS}{% set last = run_query('select max(id) from analytics.' ~ model.name)[0][0] if is_incremental() else 0 %}
        ${COPY} where id > {{ last }} and id <= {{ last }} + 2`,
      change: [`insert into raw.@ values (${n + 1}, 1), (${n + 2}, 1), (${n + 3}, 1)`],
    }),
    'since its merge deletes the rows that it has inserted': (n) => ({
      on: 'DuckDB',
      model:
        incremental(
          "unique_key='id', incremental_strategy='merge', merge_clauses={'when_matched': [{'action': 'delete', 'condition': 'DBT_INTERNAL_SOURCE.amount < 10'}], 'when_not_matched': [{'action': 'insert', 'mode': 'by_name'}]}",
        ) + COPY,
      change: [addRow(n)],
    }),
    'in a snapshot, whose column cannot hold a new value': (n) => ({
      files: snapshot("strategy='check', check_cols=['amount']"),
      change: ['alter table raw.@ alter amount type numeric(9, 2)', `update raw.@ set amount = ${n}.5`],
    }),
    'since its hook deletes the oldest row': (n) => ({
      model:
        incremental(
          `incremental_strategy='append', post_hook='delete from {{ this }} where id in (select min(id) from {{ this }} having count(*) > 2)'`,
        ) +
        COPY +
        NEW_IDS,
      change: [`insert into raw.@ values (${n}1, 5), (${n}2, 5)`],
    }),
    'in a snapshot, with a key that is null': (n) => ({
      files: snapshot("strategy='check', check_cols=['amount']"),
      change: [`insert into raw.@ values (null, ${n})`],
    }),
  }),

  "a model goes by the id of the run, which its parent's rows have": allWith(CHANGES, {
    'in a history of each run': (n) => ({
      model: APPENDS + copyOf('@_stamped') + later('where built_by not in (select built_by from {{ this }})'),
      models: { '@_stamped': WITH_RUN_ID },
      change: [addRow(n)],
    }),
    'below a view': (n) => ({
      model: APPENDS + copyOf('@_stamped') + later('where built_by not in (select built_by from {{ this }})'),
      models: { '@_stamped': VIEW + WITH_RUN_ID },
      change: [addRow(n)],
    }),
    'in a key that is made of it': (n) => ({
      model: incremental("unique_key='built_key'") + copyOf('@_stamped'),
      models: {
        '@_stamped': `select id, md5(id::text || '{{ invocation_id }}') as built_key from ${SOURCE}`,
      },
      change: [addRow(n)],
    }),
    'to take the rows that this run loaded': (n) => ({
      model: `select id from ${ref('@_stamped')} where built_by = '{{ invocation_id }}'`,
      models: { '@_stamped': APPENDS + WITH_RUN_ID + NEW_IDS },
      change: [`insert into raw.@ values (${n}0, 1)`],
    }),
  }),

  'a hook appends the same rows to an incremental model with each build': allWith(CHANGES, {
    "a table's": (n) => ({
      models: { '@_history': `${APPENDS}select 0 as id, 0 as amount where false` },
      model: config(`post_hook="insert into ${ref('@_history')} select * from {{ this }}"`) + COPY,
      change: [addRow(n)],
    }),
  }),

  'an incremental model with a lookback writes the same rows again': allWith(
    { apart: 'restless', restsAfterLoad: true },
    {
      'by one key': (n) => ({
        model: incremental("unique_key='id'") + COPY + later(`where id >= ${HIGHEST} - 1`),
        change: [addRow(n)],
      }),
      'with a window and a stamp': (n) => ({
        model: `${incremental("unique_key='id'")}select id, sum(amount) over (partition by id) as total, now() as built_at from ${SOURCE}${later(`where id >= ${HIGHEST} - 1`)}`,
        change: [addRow(n)],
      }),
      'or is a snapshot of all columns': (n) => ({
        files: snapshot("strategy='check', check_cols='all'"),
        change: [setAmount(n)],
      }),
      'or is a materialization of its own, which replaces the table': (n) => ({
        model: config("materialized='@_own'") + COPY,
        macros: `{% materialization @_own, default %}
          {% call statement('main') %}drop table if exists {{ this }}; create table {{ this }} as {{ sql }}{% endcall %}
          {% do adapter.commit() %}{{ return({'relations': [this.incorporate(type='table')]}) }}{% endmaterialization %}`,
        change: [addRow(n)],
      }),
      'by two, in a merge': (n) => ({
        on: 'PostgreSQL',
        model:
          incremental("unique_key=['id', 'amount'], incremental_strategy='merge'") +
          COPY +
          later(`where id >= ${HIGHEST} - 1`),
        change: [addRow(n)],
      }),
      'or none, where it compares with its latest rows': (n) => ({
        model: `${APPENDS}${COPY} as s${later('where (id, amount) not in (select id, amount from (select *, rank() over (partition by id order by amount desc) as place from {{ this }}) as t where place = 1)')}`,
        change: [addRow(n)],
      }),
    },
  ),

  'a table is not the same the second time': allWith(CHANGES, {
    'since its hook archives the rows that are there': (n) => ({
      models: { '@_archive': `${APPENDS}select 0 as id where false` },
      model: `${config(`pre_hook="{% if execute and load_relation(this) %}insert into analytics.@_archive select id from {{ this }} where id not in (select id from analytics.@_archive){% endif %}"`)}-- ${ref('@_archive')}\n${COPY}`,
      change: [addRow(n)],
    }),
    'since it is an external model that appends': (n) => ({
      on: 'DuckDB',
      model:
        config(
          `materialized='external', location='${OUTSIDE}/@', format='parquet', options={'partition_by': 'id', 'append': 'true'}`,
        ) + COPY,
      change: [addRow(n)],
    }),
  }),

  'a parent reads its own child, for a watermark': allWith(CHANGES, {
    'by name': (n) => ({
      models: {
        '@_a': `${COPY} where id > (select max(id) from analytics.@_b)`,
        '@_b': APPENDS + copyOf('@_a'),
      },
      setup: [table(), 'create table analytics.@_b as select 0 as id, 0 as amount'],
      change: [`insert into raw.@ values (${n}0, 1)`],
    }),
  }),

  'a hook changes an incremental model after a table has read it': allWith(CHANGES, {
    'by a delete': (n) => ({
      models: { '@_history': APPENDS + COPY + NEW_IDS, '@_a_copy': copyOf('@_history') },
      model: `${config(`post_hook="delete from ${ref('@_history')} where id in (select id from raw.@_erased)"`)}${copyOf('@_a_copy')}`,
      // Every step erases a row, and the soak takes an entry through up to 15 steps.
      setup: [
        'create table raw.@ as select id, id as amount from generate_series(1, 20) as ids(id)',
        'create table raw.@_erased (id integer)',
      ],
      change: [`insert into raw.@_erased values (${n - 1})`],
    }),
    'by an update that marks the rows as sent': (n) => ({
      models: { '@_history': APPENDS + COPY + NEW_IDS },
      model: `${config(`post_hook="update ${ref('@_history')} set amount = 0"`)}${copyOf('@_history')} where amount > 0`,
      change: [`insert into raw.@ values (${n}0, 1)`],
    }),
    'which appends all of its source again': (n) => ({
      models: { '@_history': APPENDS + COPY },
      model: `${config(`post_hook="insert into ${ref('@_history')} select 0, 0 where false"`)}select 1 as n`,
      change: [addRow(n)],
    }),
  }),

  'a hook fills a table outside the project, which a later model reads': allWith(CHANGES, {
    'through a view, and someone empties that table': () => ({
      ...fillsOutside('raw.@_out'),
      setup: [table(), table('raw.@_out'), 'create view raw.@_shown as select * from raw.@_out'],
      change: ['update raw.@_out set amount = 0'],
    }),
    'as a partition, and someone empties that table': () => ({
      ...fillsOutside('raw.@_out'),
      on: 'PostgreSQL',
      setup: [
        table(),
        'create table raw.@_shown (id integer, amount integer) partition by list (id)',
        'create table raw.@_out partition of raw.@_shown default',
      ],
      change: ['update raw.@_out set amount = 0'],
    }),
    'through a trigger': (n) => ({
      ...fillsOutside('raw.@_out'),
      on: 'PostgreSQL',
      setup: [
        ...['', '_shown'].map((name) => table(`raw.@${name}`)),
        'create table raw.@_out (id integer, amount integer)',
        'create function raw.@_pass() returns trigger language plpgsql as $$ begin insert into raw.@_shown select new.*; return null; end $$',
        'create trigger pass before insert on raw.@_out for each row execute function raw.@_pass()',
      ],
      change: [addRow(n)],
    }),
  }),

  'the stamps of two tables meet, and only one has new data': allWith(
    { apart: 'restless' },
    {
      'in a union': twoStamped(`${copyOf('@_a')} union ${copyOf('@_b')}`),
      'in the groups over a union': twoStamped(
        `select id, count(*) as n from (${copyOf('@_a')} union all ${copyOf('@_b')}) as both_tables group by id, built_by`,
      ),
    },
  ),

  'a history takes the time of each build': allWith(CHANGES, {
    'as the updated_at of a snapshot': (n) => ({
      files: snapshot("strategy='timestamp', updated_at='built_at'", STAMPED),
      change: [addRow(n)],
    }),
    "from its parent's stamp": (n) => ({
      files: snapshot("strategy='timestamp', updated_at='built_at'", copyOf('@_stamped')),
      models: { '@_stamped': STAMPED },
      change: [addRow(n)],
    }),
    'in a column that a snapshot checks': (n) => ({
      files: snapshot("strategy='check', check_cols='all'", copyOf('@_stamped')),
      models: { '@_stamped': STAMPED },
      change: [addRow(n)],
    }),
    'in a hash of the whole row': (n) => ({
      files: snapshot(
        "strategy='check', check_cols=['built_hash']",
        `select id, md5(s::text) as built_hash from ${ref('@_stamped')} as s`,
      ),
      models: { '@_stamped': STAMPED },
      change: [addRow(n)],
    }),
    'in rows that it only appends': (n) => ({ model: APPENDS + STAMPED, change: [addRow(n)] }),
  }),

  'after an anti-join with itself, a model takes one row for each key': allWith(
    { apart: 'restless' },
    {
      'by a rank in the same query': oneOfEachAmount(
        `select id, amount from (${RANKED} from ${SOURCE}${NOT_THERE}) as r where place = 1`,
      ),
      'by a rank in a later CTE': oneOfEachAmount(
        `with fresh as (${COPY}${NOT_THERE}), r as (${RANKED} from fresh) select id, amount from r where place = 1`,
      ),
      'by distinct on': oneOfEachAmount(
        `select distinct on (amount) id, amount from ${SOURCE}${NOT_THERE} order by amount, id desc`,
      ),
    },
  ),

  "an incremental model filters on its parent's stamp, and another input changes": allWith(
    { apart: 'restless' },
    {
      'which is a table': (n) => ({
        ...CUSTOMERS(n),
        model: joinedTo('@_stamped'),
        models: { '@_stamped': STAMPED },
      }),
      'through a view and a table that renames it': (n) => ({
        ...CUSTOMERS(n),
        model: joinedTo('@_renamed', 'built_on'),
        models: {
          '@_stamped': STAMPED,
          '@_view': VIEW + copyOf('@_stamped'),
          '@_renamed': `select id, built_at as built_on from ${ref('@_view')}`,
        },
      }),
      'which is a view whose Jinja prints it': (n) => ({
        ...CUSTOMERS(n),
        model: joinedTo('@_stamped'),
        models: {
          '@_stamped': `${VIEW}select id, '{{ run_started_at }}'::timestamptz as built_at from ${SOURCE}`,
        },
      }),
      'which Jinja prints': (n) => ({
        ...CUSTOMERS(n),
        model: joinedTo('@_stamped'),
        models: {
          '@_stamped': `${config("materialized='table'")}select id, '{{ run_started_at }}'::timestamptz as built_at from ${SOURCE}`,
        },
      }),
    },
  ),
};
