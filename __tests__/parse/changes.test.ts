import { expect, test } from '@jest/globals';
import { type Change, changesOf } from '../../src/parse/sql/changes.js';

function word(change: Change) {
  if (change.is === 'file') return `file ${change.address}`;
  if (!('name' in change)) return change.is;
  const notes =
    change.is === 'object' ? [change.changesRows && 'rows', change.isTemporary && 'temporary'] : [];
  return [change.is, change.name.join('.').toLowerCase(), ...notes.filter(Boolean)].join(' ');
}

test.each([
  ['postgres', "select 'delete from a' from b for update; show all; begin; commit; set timezone = 'UTC'", []],
  ['postgres', 'with gone as (delete from s.a returning *) select * from gone', ['object s.a rows']],
  ['postgres', 'select * into s.b from s.a', ['object s.b rows']],
  ['postgres', 'explain analyze delete from s.a', ['object s.a rows']],
  ['duckdb', "select nextval('s.ids'), nextval(name)", ['object s.ids', 'unknown']],
  [
    'postgres',
    "create table s.a (id int default nextval('t.ids') references t.b (id))",
    ['object s.a', 'object t.b'],
  ],
  ['snowflake', 'create table s.a (id int references t.b (id))', ['object s.a']],
  [
    'postgres',
    'alter table s.a inherit t.b; create table s.c partition of t.d default',
    ['object s.a', 'object t.b', 'object s.c', 'object t.d'],
  ],
  ['postgres', 'create table s.a as select inherit from t.b', ['object s.a']],
  ['postgres', 'truncate s.a, s.b', ['object s.a rows', 'object s.b rows']],
  ['postgres', 'alter table s.a rename to b', ['object s.a', 'object s.b']],
  ['postgres', 'alter table s.a set schema t', ['object s.a', 'schema t']],
  ['postgres', 'create temp table a as select 1', ['object a temporary']],
  ['postgres', 'create unique index if not exists i on only s.a (id)', ['object s.a']],
  ['postgres', 'drop index s.i, t.j', ['object s.i', 'object t.j']],
  ['postgres', 'drop function s.f(int, int), t.g()', ['object s.f', 'object t.g']],
  ['postgres', 'create trigger t after insert on s.a execute function f()', ['object s.a']],
  ['postgres', 'create or replace function s.f() returns int as $$ delete from a $$', ['object s.f']],
  ['postgres', 'alter sequence s.ids restart', ['object s.ids']],
  ['postgres', 'refresh materialized view concurrently s.a', ['object s.a']],
  ['postgres', 'drop schema if exists s, t cascade', ['schema s', 'schema t']],
  [
    'postgres',
    'create schema if not exists s; create extension e; analyze s.a',
    ['upkeep', 'upkeep', 'upkeep'],
  ],
  ['postgres', 'grant select, insert on table s.a to r', ['object s.a']],
  ['postgres', 'revoke all on s.a from r', ['object s.a']],
  ['postgres', 'grant usage on schema s to r', ['schema s']],
  ['postgres', 'grant select on all tables in schema s to r', ['schema s']],
  ['postgres', 'alter default privileges in schema s grant select on tables to r', ['schema s']],
  ['postgres', 'grant connect on database d to r', ['upkeep']],
  ['postgres', 'revoke connect on database d from r', ['unknown']],
  ['postgres', "comment on column s.a.id is 'x'", ['object s.a']],
  ['postgres', "comment on materialized view s.a is 'x'", ['object s.a']],
  ['postgres', 'set search_path to s', ['default-schema']],
  ['postgres', 'call p(); do $$ begin end $$; drop owned by r; drop database d', Array(4).fill('unknown')],
  ['postgres', "select 'never ends", ['unknown']],
  ['duckdb', "copy s.a to 'a.csv'; export database 'here'", ["file 'a.csv'", "file export database 'here'"]],
  ['duckdb', "copy (select 1 as a from s.a) to 'a.csv' (header)", ["file 'a.csv' (header)"]],
  [
    'bigquery',
    "export data options(uri = 'gs://b/*') as select * from s.a",
    ["file export data options(uri = 'gs://b/*')"],
  ],
  ['duckdb', "copy s.a from 'a.csv'", ['object s.a rows']],
  ['duckdb', 'install httpfs; load httpfs; create secret (type s3); summarize s.a', []],
  ['duckdb', 'create or replace macro f(x) as x', ['object f']],
  ['snowflake', "alter session set query_tag = 'a'; use warehouse w", []],
  [
    'snowflake',
    'select d.s.ids.nextval, 1 from table(getnextval(t.ids)); create table s.a (id int default t.ids.nextval)',
    ['object d.s.ids', 'object t.ids', 'object s.a'],
  ],
  ['postgres', 'select a.nextval from s.a', []],
  ['snowflake', 'use schema s', ['default-schema']],
  ['snowflake', 'alter table s.a swap with t.b', ['object s.a', 'object t.b']],
  ['snowflake', 'create or replace schema s clone t', ['schema s']],
  ['snowflake', 'create or replace masking policy s.p as (v text) returns text -> v', ['object s.p']],
  ['snowflake', "delete from identifier('s.a'); execute immediate 'x'", ['unknown', 'unknown']],
  ['snowflake', 'copy into @stage from s.a; remove @stage', ['file copy into @stage', 'file remove @stage']],
  [
    'bigquery',
    'declare day date; merge into `p`.`s`.`a` using b on false when not matched then insert row',
    ['object p.s.a rows'],
  ],
  ['databricks', 'insert into s.a replace where true select 1', ['object s.a rows']],
])('%s: %s', (dialect, sql, expected) => {
  expect(changesOf(sql, dialect).map(word)).toEqual(expected);
});
