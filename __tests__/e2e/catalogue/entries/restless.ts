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
  ref,
  setAmount,
  snapshot,
  SOURCE,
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
      'once its empty source has rows': (n) => ({
        model: APPENDS + COPY,
        setup: ['create table raw.@ (id integer, amount integer)'],
        change: [addRow(n)],
      }),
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
