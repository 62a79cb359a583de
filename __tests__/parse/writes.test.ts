import { expect, test } from '@jest/globals';
import { writtenTables } from '../../src/parse/sql/writes.js';

test.each([
  ['postgres', 'insert into S.t (a) select 1 from u on conflict (a) do update set a = 1', 's.t'],
  ['postgres', 'begin; update only a set x = 1; delete from b using c; delete from a; commit;', 'a b'],
  ['postgres', 'with d as (delete from a returning *) insert into b select * from d', 'a b'],
  [
    'postgres',
    'merge into t using s on (a) when matched then delete when not matched then insert values (1)',
    't',
  ],
  ['postgres', 'truncate table a, b; drop table if exists c, d', 'a b c d'],
  ['postgres', 'create unlogged table if not exists a (x int references b on delete cascade)', 'a'],
  ['postgres', 'refresh materialized view concurrently v', 'v'],
  ['postgres', "copy a (x) from 'f'; copy b to 'f'; copy (select 1) to 'f'", 'a'],
  ['postgres', 'select 1 into temp a', 'a'],
  ['postgres', 'alter table a rename to b', 'a b'],
  ['duckdb', 'insert or replace into a values (1); create or replace view v as from b', 'a v'],
  ['snowflake', 'copy into a from @s; copy into @s from b', 'A'],
  ['snowflake', 'alter table a swap with b; alter external table c refresh', 'A B C'],
  ['snowflake', 'insert all into a into b select 1; insert overwrite into c select 1', 'A B C'],
  ['bigquery', 'begin insert `p.d.a` values (1); delete d.b where true; end', 'p.d.a d.b'],
  ['spark', 'insert overwrite table a select 1', 'a'],
  [
    'postgres',
    'grant insert, update on t to r; analyze t; vacuum t; set a = 1; select 1 from t for update',
    '',
  ],
  ['postgres', "create index on t (a); create schema s; comment on table t is 'drop table x'", ''],
  ['postgres', 'create or replace function f() returns void as $$ delete from t; $$ language sql', ''],
  ['postgres', '-- nothing', ''],
])('%s: %s', (dialect, sql, expected) => {
  const { names, opaque } = writtenTables(sql, dialect);
  expect(names.map((parts) => parts.join('.')).join(' ')).toBe(expected);
  expect(opaque).toBe(false);
});

test.each([
  'call p()',
  "execute immediate 'drop table t'",
  'do $$ begin end $$',
  'begin call p(); end',
  "insert into identifier('t') values (1)",
  'drop schema s cascade',
  'alter schema a swap with b',
  "insert into t values ('",
])('%s is opaque', (sql) => {
  expect(writtenTables(sql, 'snowflake').opaque).toBe(true);
});
