import { describe, expect, test } from '@jest/globals';
import { analyzeSql } from '../../src/parse/sql/analyze.js';
import { planEdit } from './shop.js';

const PARENT = 'select id, a, c from raw.t';
const EDITS = {
  changed: 'select id, a, c + 1 as c from raw.t',
  added: 'select id, a, c, 1 as n from raw.t',
  removed: 'select id, a from raw.t',
  moved: 'select c, id, a from raw.t',
};
const ALL = 'changed added removed moved';
const DIALECTS = ['postgres', 'redshift', 'duckdb', 'snowflake', 'bigquery', 'spark', 'databricks'];

/** The edits of the parent, whose column `c` changes or which gains `n`, for which the reader is built. */
function buildsFor(dialect: string, reader: string) {
  return Object.entries(EDITS)
    .filter(([, p]) => planEdit(dialect, { p: PARENT, reader }, { p }).built.includes('reader'))
    .map(([name]) => name)
    .join(' ');
}

describe.each(DIALECTS)('%s', (dialect) => {
  test.each([
    ['another column', 'select a from s.p', ''],
    ['the column', 'select c from s.p', 'changed removed'],
    [
      'the usual CTEs',
      'with source as (select * from s.p), final as (select id, a from source) select * from final',
      '',
    ],
    [
      'a column that is only passed on',
      'with source as (select a, c from s.p) select a from source',
      'removed',
    ],
    [
      'a column of a CTE that may fail',
      'with source as (select a, 1 / c as b from s.p) select a from source',
      'changed removed',
    ],
    ['a filter', 'select a from s.p where c > 0', 'changed removed'],
    ['a star', 'select * from s.p', ALL],
    ['a product', 'select a * id as b from s.p', ''],
    ['row count', 'select count(*) as k from s.p', ''],
    ['a star in EXISTS', 'select k from s.x where exists (select * from s.p where p.a = x.k)', ''],
    ['deduplication', 'select a from (select distinct * from s.p) as t', ALL],
    ['UNION', 'select a from (select a, c from s.p union distinct select 1, 2) as t', 'changed removed'],
    ['EXCEPT', 'select a from (select * from s.p except distinct select 1, 2, 3) as t', ALL],
    ['union position', 'select k from s.o union all select c from s.p', 'changed removed'],
    ['natural join', 'select a from s.p natural join s.x', ALL],
    ['USING', 'select a from s.p join s.x using (c)', 'changed removed'],
    ['whole row', 'select to_json(t) as j from s.p t', ALL],
    ['star argument', 'select hash(*) as h from s.p', ALL],
    ['star in an object', 'select object_construct(*) as h from s.p', ALL],
    ['star in braces', 'select {*} as h from s.p', ALL],
    ['count of a row', 'select count(t.*) as h from s.p as t', ALL],
    ['star subquery', 'select k from s.x where (1, 2, 3) in (select * from s.p)', ALL],
    ['pattern', "select columns('^[c-d]$') from s.p", ALL],
    ['computed name', "select identifier('c') from s.p", ALL],
    ['star modifier', 'select a from (select * replace (c as a) from s.p) as t', 'changed removed'],
    ['a star without the column', 'select * except (c) from s.p', 'added removed'],
    ['pivot', 'select id from s.p pivot (sum(a) for id in (1))', ALL],
    ['unpivot', 'select name from s.p unpivot (v for name in (a, id))', ALL],
    ['ordinal', 'select k from (select c, count(*) as k from s.p group by 1) as t', 'changed removed'],
    ['GROUP BY ALL', 'select k from (select c, count(*) as k from s.p group by all) as t', 'changed removed'],
    ['ORDER BY ALL', 'select a from (select * from s.p order by all limit 1) as t', ALL],
    ['names by position', 'select z from s.p t(x, y, z)', ALL],
    ['a position with $', 'select $3 from s.p', ALL],
    ['new ambiguity', 'select n from s.p cross join s.x', 'added'],
    ['alias capture', 'select a + 1 as n, n * 2 as m from s.p', 'added'],
    ['outer capture', 'select k from s.x where exists (select 1 from s.p where a = n)', 'added'],
    [
      'set-returning call',
      'select a from (select a, unnest(range(c)) as u from s.p) as t',
      'changed removed',
    ],
    [
      'a recursive CTE',
      'with recursive r as (select a from s.p union all select a from r) select a from r',
      ALL,
    ],
  ])('%s: %s', (_, reader, expected) => {
    expect(buildsFor(dialect, reader)).toBe(expected);
  });
});

test.each([
  ['duckdb', 'select name from (unpivot s.p on columns(* exclude (id))) as t', ALL],
  ['duckdb', 'select #3 from s.p', ALL],
  ['duckdb', 'select c_1 from (select * from s.x, s.p)', ALL],
  ['duckdb', 'select t.to_json() as j from s.p as t', ALL],
  ['duckdb', 'select c.lower() as j from s.p', 'changed removed'],
  ['duckdb', 'select j: c + 1 from s.p', 'changed removed'],
  ['postgres', 'select t.to_json from s.p as t', ALL],
  ['postgres', 'select a, ctid from s.p', ALL],
  ['snowflake', 'select f.value as v from s.p, lateral flatten(input => c:items) as f', 'changed removed'],
  [
    'snowflake',
    'select a from s.p qualify row_number() over (partition by id order by c) = 1',
    'changed removed',
  ],
  ['bigquery', 'select item from `proj`.`s`.`p` as t, t.c as item', 'changed removed'],
  ['bigquery', 'select item from `proj.s.p`, unnest(a) as item with offset as place', ''],
  ['duckdb', 'select m from (select c + 1 as k, alias.k * 2 as m from s.p) as t', ALL],
  ['databricks', 'select item from s.p lateral view explode(a) t as item', ALL],
  ['duckdb', 'select unnamed_subquery as j from (select * from s.p)', ALL],
  ['spark', 'select `(id)?+[a-z]+` from s.p', ALL],
  ['snowflake', 'select a from s.p at(offset => -60)', ALL],
  ['trino', 'select a from s.p', ALL],
])('%s: %s', (dialect, reader, expected) => {
  expect(buildsFor(dialect, reader)).toBe(expected);
});

test.each([
  ['a plain column', 'select a from raw.t', 'select a, b from raw.t', false],
  [
    'an aggregate beside GROUP BY',
    'select a from raw.t group by 1',
    'select a, count(*) as n from raw.t group by 1',
    false,
  ],
  ['a window', 'select a from raw.t', 'select a, count(*) over () as n from raw.t', false],
  [
    'a column of UNION ALL',
    'select a from raw.t union all select 1',
    'select b, a from raw.t union all select 2, 1',
    false,
  ],
  [
    'the clock in another column',
    'select a, now() as at from raw.t',
    'select a, b, now() as at from raw.t',
    false,
  ],
  [
    'an aggregate that collapses the rows',
    'select 1 as a from raw.t',
    'select 1 as a, count(*) as n from raw.t',
    true,
  ],
  [
    "an aggregate of the outer query's",
    'select 1 as a from raw.t',
    'select 1 as a, (select max(t.b)) as n from raw.t',
    true,
  ],
  ['a column under DISTINCT', 'select distinct a from raw.t', 'select distinct a, b from raw.t', true],
  [
    'a column under UNION',
    'select a from raw.t union select 1',
    'select a, b from raw.t union select 1, 2',
    true,
  ],
  [
    'a column under GROUP BY ALL',
    'select a from raw.t group by all',
    'select a, b from raw.t group by all',
    true,
  ],
  [
    'a column that shifts an ordinal',
    'select a from raw.t order by 1 limit 1',
    'select b, a from raw.t order by 1 limit 1',
    true,
  ],
  ['a function that is not known', 'select a from raw.t', 'select a, spread(b) as n from raw.t', true],
  ['an alias that captures a name', 'select b as a from raw.t', 'select 1 as b, b as a from raw.t', true],
  ['a column beside random()', 'select random() as a from raw.t', 'select random() as a, b from raw.t', true],
  ['a column beside the clock', 'select now() as a from raw.t', 'select now() as a, b from raw.t', true],
  [
    'a column beside numbers in no order',
    'select row_number() over () as a from raw.t',
    'select row_number() over () as a, b from raw.t',
    true,
  ],
  [
    'a column beside a limit in no order',
    'select a from raw.t limit 5',
    'select a, b from raw.t limit 5',
    true,
  ],
])('adding %s to a parent: %j to %j builds its reader: %s', (_, before, after, builds) => {
  const { built } = planEdit('duckdb', { p: before, reader: 'select a from s.p' }, { p: after });
  expect(built).toEqual(builds ? ['p', 'reader'] : ['p']);
});

test.each([
  ['select a, b from raw.t where b > 0', 'select a, b + 1 as b from raw.t where b > 0', false],
  ['select a, t.b from raw.t where b > 0', 'select a, coalesce(t.b, 0) as b from raw.t where b > 0', false],
  ['select a, c as b from raw.t where b > 0', 'select a, c + 1 as b from raw.t where b > 0', true],
  ['select a, "b" as b from raw.t where b > 0', 'select a, "b" + 1 as b from raw.t where b > 0', true],
  ['select a, v:b as b from raw.t where b > 0', 'select a, v:b + 1 as b from raw.t where b > 0', true],
  [
    'select a, datediff(dd, c, d) as dd from raw.t where dd > 0',
    'select a, datediff(dd, d, c) as dd from raw.t where dd > 0',
    true,
  ],
  [
    'select a, b from raw.t qualify rank() over (order by b) = 1',
    'select a, -b as b from raw.t qualify rank() over (order by b) = 1',
    true,
  ],
])('a filter may name an alias: %j to %j changes the rows: %s', (before, after, builds) => {
  const { built } = planEdit('snowflake', { p: before, reader: 'select a from s.p' }, { p: after });
  expect(built).toEqual(builds ? ['p', 'reader'] : ['p']);
});

test.each([
  ['postgres', 'between'],
  ['duckdb', 'by'],
  ['spark', 'case'],
  ['snowflake', 'offset'],
])('%s: a column may be called %s', (dialect, name) => {
  const parent = (value: number) => `select ${value} as ${name} from raw.t`;
  expect(
    planEdit(dialect, { p: parent(1), reader: `select sum(${name}) as n from s.p` }, { p: parent(2) }).built,
  ).toEqual(['p', 'reader']);
});

test.each([
  ['sum(b) over w', 'window w as (rows unbounded preceding)', true],
  ['sum(b) over w', 'window w as (order by b rows unbounded preceding)', false],
  ['row_number() over (order by null)', '', true],
  ['row_number() over (order by 1)', '', true],
  ['row_number() over (order by b)', '', false],
  ['array(select b from raw.u)', '', true],
  ['array(select b from raw.u order by b)', '', false],
  ['string_agg(b)', '', true],
  ['listagg(b) within group (order by b)', '', false],
])('%s %s follows the order of the rows: %s', (item, clause, follows) => {
  const parent = (more: string) => `select ${item} as a${more} from raw.t ${clause}`;
  const { built } = planEdit(
    'duckdb',
    { p: parent(''), reader: 'select a from s.p' },
    { p: parent(', 1 as n') },
  );
  expect([built.includes('reader'), analyzeSql(parent(''), 'duckdb').beyondRows()]).toEqual([
    follows,
    follows ? 'order' : undefined,
  ]);
});

test('a change is followed by column through a chain, and a removal to the readers that it breaks', () => {
  const models = {
    staged: 'select id, amount, discount, note from raw.sales',
    orders: 'select *, amount * 2 as doubled from s.staged',
    revenue: 'select sum(doubled) as total from s.orders',
    counts: 'select count(id) as n from s.orders',
    notes: 'select o.note from s.orders as o join raw.users as u on u.id = o.id',
  };
  const { built, columns } = planEdit('postgres', models, {
    staged: 'select id, amount + 1 as amount, discount, 1 as tax from raw.sales',
  });
  expect(built).toEqual(['staged', 'orders', 'revenue', 'notes']);
  expect(columns).toEqual([
    { model: 'staged', column: 'amount', change: 'changed', usedBy: ['orders'], breaks: [] },
    { model: 'staged', column: 'tax', change: 'added', usedBy: ['orders'], breaks: [] },
    { model: 'staged', column: 'note', change: 'removed', usedBy: ['orders'], breaks: ['notes'] },
  ]);
});
