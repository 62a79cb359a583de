/** The rows and shape of sources, and the ways in which they reach a model. */
import {
  addRow,
  COPY,
  copyOf,
  either,
  EPHEMERAL,
  type Parts,
  setAmount,
  SOURCE,
  table,
  type Topics,
  VIEW,
} from '../entry.js';

const LOADED = `create table raw.@ as
  select id, id as amount, timestamp '2020-01-01' + id * interval '1 hour' as loaded_at
  from generate_series(1, 200) as ids(id)`;
const loaded = (change: string, source = {}): Parts => ({
  model: `select count(*) as n, sum(amount) as amount from ${SOURCE}`,
  source: { config: { loaded_at_field: 'loaded_at', ...source } },
  setup: [LOADED],
  change: [change],
});

const withColumn = (column: string, step: number): Parts => ({
  model: COPY,
  setup: [`create table raw.@ as select 1 as id, 10 as amount, 7 as "${column}"`],
  change: [setAmount(step)],
});

export const sources: Topics = {
  'a source': {
    'gains a row': (n) => ({ model: COPY, change: [addRow(n)] }),
    'has two values swap rows': () => ({ model: COPY, change: ['update raw.@ set amount = 30 - amount'] }),
    'gains the same row twice': (n) => ({ model: COPY, change: [addRow(n), addRow(n)] }),
    'has null turn into empty text': (n) => ({
      model: COPY,
      setup: ['create table raw.@ as select 1 as id, cast(null as text) as note'],
      change: [`update raw.@ set note = ${either(n, 'null', "''")}`],
    }),
    'gains a column of nulls': (n) => ({
      model: COPY,
      change: [`alter table raw.@ add column c${n} integer`],
    }),
    'has a column renamed': (n) => ({
      model: COPY,
      change: [`alter table raw.@ rename column ${either(n, 'total to amount', 'amount to total')}`],
    }),
    'has a column widened': (n) => ({
      model: COPY,
      change: [`alter table raw.@ alter column amount type ${either(n, 'integer', 'bigint')}`],
    }),
    'is a view whose table gains a row': (n) => ({
      model: COPY,
      setup: [table('raw.@_base'), 'create view raw.@ as select * from raw.@_base'],
      change: [addRow(n, 'raw.@_base')],
    }),
    'is a view that is redefined': (n) => ({
      model: COPY,
      setup: ['create view raw.@ as select 1 as n'],
      change: [`create or replace view raw.@ as select ${n} as n`],
    }),
    'has a quoted name': (n) => ({
      model: COPY,
      source: { identifier: '@ Order Lines', quoting: { identifier: true } },
      setup: [table('raw."@ Order Lines"')],
      change: [addRow(n, 'raw."@ Order Lines"')],
    }),
    'has its identifier in an environment variable': (n) => ({
      model: COPY,
      source: { identifier: "{{ env_var('TABLE_@') }}" },
      setup: [table(), 'create table raw.@_other as select 5 as id'],
      env: { 'TABLE_@': either(n, '@', '@_other') },
    }),
    'is read through an ephemeral model and a view': (n) => ({
      models: { '@_inlined': EPHEMERAL + COPY, '@_view': VIEW + copyOf('@_inlined') },
      model: copyOf('@_view'),
      change: [addRow(n)],
    }),
  },

  'a table that is named only in the SQL': {
    'in a scalar subquery': (n) => ({
      model: 'select (select sum(amount) from raw.@) as amount',
      setup: [table()],
      change: [addRow(n)],
    }),
    'after a comma, with no schema': (n) => ({
      model: 'select one.n, id from (select 1 as n) as one, @_bare',
      setup: [table('@_bare')],
      change: [addRow(n, '@_bare')],
    }),
    'under the name of a CTE that reads it': (n) => ({
      model: 'with @_bare as (select * from @_bare) select * from @_bare',
      setup: [table('@_bare')],
      change: [addRow(n, '@_bare')],
    }),
    'in joins within parentheses': (n) => ({
      model: 'select * from ((raw.@ cross join (select 1 as n) as one))',
      setup: [table()],
      change: [addRow(n)],
    }),
    'by a TABLE statement': (n) => ({
      model: 'select 0 as id, 0 as amount union all table raw.@',
      setup: [table()],
      change: [addRow(n)],
    }),
    'in information_schema': (n) => ({
      model: "select count(*) as n from information_schema.columns where table_name = '@_watched'",
      setup: [table('raw.@_watched')],
      change: [`alter table raw.@_watched add column c${n} integer`],
      mayAlwaysBuild: "The warehouse's catalogue changes with every build.",
    }),
  },

  'a source with a loaded_at_field': {
    'loses an old row': (n) => loaded(`delete from raw.@ where id = ${n}`),
    'gains a late row with an old time': (n) => loaded(`insert into raw.@ values (0, ${n}, '2019-01-01')`),
    'gains a row with no time': (n) => loaded(`insert into raw.@ values (0, ${n}, null)`),
    'loses a row that its freshness filter leaves out': (n) =>
      loaded(`delete from raw.@ where id = ${n}`, {
        freshness: { warn_after: { count: 1, period: 'day' }, filter: 'id > 190' },
      }),
    'has an old row corrected': (n) => loaded(setAmount(n)),
  },

  'a source with a loaded_at_query': {
    'loses an old row': (n) =>
      loaded(`delete from raw.@ where id = ${n}`, {
        loaded_at_field: undefined,
        loaded_at_query: 'select max(loaded_at) from {{ this }}',
      }),
  },

  'a source is updated beside a column that could hide the row': {
    'named statewise_row': (n) => withColumn('statewise_row', n),
    'named STATEWISE_ROW': (n) => withColumn('STATEWISE_ROW', n),
    'named as its table': (n) => withColumn('@', n),
    'named t': (n) => withColumn('t', n),
    'named rowid': (n) => withColumn('rowid', n),
  },
};
