import { expect, test } from '@jest/globals';
import { readsOf } from '../../../src/warehouse/snowflake/catalog/view-sql.js';

const reads = (sql: string) => readsOf(`create view v as ${sql}`, { database: 'D', schema: 'S', name: 'V' });

test.each([
  ['select a, b from t', ['D.S.T']],
  [
    'select 1 from x.t a, e..u as b left join "e"."f.g"."H""" on a.i = b.i, w order by a, b',
    ['D.X.T', 'E.PUBLIC.U', 'e.f.g.H"', 'D.S.W'],
  ],
  [
    'select (select max(i) from t) from (select i, j from u), (w join x using (i, j))',
    ['D.S.T', 'D.S.U', 'D.S.W', 'D.S.X'],
  ],
  ['select extract(year from t.at), a is distinct from t.b from t', ['D.S.T']],
  ["select 'from a', $$ from b $$ /* from c */ from t -- join d", ['D.S.T']],
  ['select p:from, 1 from t join u on p:order = 1, w', ['D.S.T', 'D.S.U', 'D.S.W']],
  ['select 1 from t, lateral flatten(input => t.a), table(flatten(t.b)), u', ['D.S.T', 'D.S.U']],
  ['select 1 from t union all select a, b from values (1, 2), (3, 4)', ['D.S.T']],
  ['with c (i) as (select 1 from t), e as (select 2) select 1 from c, e', ['D.S.T']],
])('finds the relations in %s', (sql, expected) => {
  const { relations, volatile } = reads(sql);
  expect(volatile).toBeUndefined();
  expect(relations.map((r) => `${r.database}.${r.schema}.${r.name}`)).toEqual(expected);
});

test.each([
  ['select 1 from t where at > sysdate()', 'the clock'],
  ['select uuid_string() from t', 'uuid_string'],
  ['select $1 from @files', '@'],
  ['select 1 from table(x.orders_of(1))', 'x.orders_of'],
  ["select 1 from identifier('t')", 'identifier'],
  ["select 1 from table('t')", "'t'"],
])('cannot follow %s', (sql, volatile) => {
  expect(reads(sql).volatile).toContain(volatile);
});
