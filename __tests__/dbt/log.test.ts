import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { loggedQueries } from '../../src/dbt/artifacts/query-log.js';
import { LogReader } from '../../src/dbt/project/hooks/observed.js';
import { scratchDir } from '../support/programs.js';
import { model } from './fixtures.js';
import { PROFILE, sketch } from './project-of.js';

describe("dbt's log", () => {
  const header = (id: string) => `\n\n${'='.repeat(30)} 09:00:00.000001 | ${id} ${'='.repeat(30)}\n`;
  const event = (text: string) => `\x1b[0m09:00:01.000001 [debug] [Thread-1 (]: ${text}\n`;
  const json = (name: string, id: string, data = {}) =>
    `${JSON.stringify({ data, info: { invocation_id: id, name } })}\n`;
  function queriesIn(files: Record<string, string>) {
    const dir = scratchDir('logs');
    for (const [name, text] of Object.entries(files)) writeFileSync(join(dir, name), text);
    return [...loggedQueries(dir, 'ours')].map(([connection, queries]) => [
      connection,
      ...queries.map((each) => each.trim()),
    ]);
  }

  test('as text, it is read from the start of the command, across rotated files', () => {
    const older =
      header('earlier') +
      event('On master: select 0') +
      header('ours') +
      event('On model.shop.a: select\n  1');
    const newer = event('SQL status: OK') + event('On model.shop.a: Close') + event('On master: select 2');
    expect(queriesIn({ 'dbt.log.1': older, 'dbt.log': newer })).toEqual([
      ['model.shop.a', 'select\n  1'],
      ['master', 'select 2'],
    ]);
    expect(queriesIn({ 'dbt.log': newer })).toEqual([]);
  });

  test("as JSON, another command's queries are left out", () => {
    const query = (id: string) => json('SQLQuery', id, { conn_name: 'model.shop.a', sql: `select '${id}'` });
    expect(
      queriesIn({ 'dbt.log': json('MainReportVersion', 'ours') + query('other') + query('ours') }),
    ).toEqual([['model.shop.a', "select 'ours'"]]);
  });
});

const ledger = model({
  unique_id: 'model.shop.ledger',
  name: 'ledger',
  relation_name: '"shop"."analytics"."ledger"',
  compiled_code: 'select 1',
});
const { project, node } = sketch({ sql: 'select * from raw.orders', hook: 'select 1', others: [ledger] });
const ORDERS = '"shop"."analytics"."orders"';

test.each<[string, object]>([
  [
    `create table "shop"."analytics"."orders__dbt_tmp" as (select * from raw.orders); alter table "shop"."analytics"."orders__dbt_tmp" rename to "orders"`,
    {},
  ],
  ['select lower(a) from information_schema.columns; select version() from pg_class; begin; commit', {}],
  [`grant select on ${ORDERS} to a; revoke select on ${ORDERS} from b`, {}],
  [`insert into audit.builds select current_setting('a')`, {}],
  [
    `create temp table t as select * from raw.rates; update ${ORDERS} set n = t.n from t`,
    { reads: ['raw.rates'] },
  ],
  [`delete from ${ORDERS} where id in (select id from erased)`, { reads: ['public.erased'] }],
  [`update ctl set n = n + 1; update ${ORDERS} set n = (select n from ctl)`, { reads: ['public.ctl'] }],
  ['insert into analytics.ledger values (1)', { writes: ['analytics.ledger'] }],
  [
    'grant select on table analytics.ledger to a; grant select on raw.orders to a',
    { writes: ['analytics.ledger'] },
  ],
  ['create unique index i on analytics.ledger (id)', { writes: ['analytics.ledger'] }],
  ["comment on column analytics.ledger.id is 'a'", { writes: ['analytics.ledger'] }],
  ['grant select on all tables in schema "Analytics", marts to a', { grantsOn: ['analytics', 'marts'] }],
  [`alter table ${ORDERS} add foreign key (id) references raw.rates (id)`, { reads: ['raw.rates'] }],
  ["copy raw.rates (id) to 'rates.csv'", { reads: ['raw.rates'] }],
  [`update ${ORDERS} set n = (select count(*) from pg_class)`, { opaque: true }],
  [
    `set local search_path to util, "Other"; update ${ORDERS} set n = rate()`,
    {
      calls: [
        ['util', 'rate'],
        ['Other', 'rate'],
      ],
    },
  ],
  [
    `create table analytics.low partition of ${ORDERS} for values from (0) to (9); insert into analytics.low select 1`,
    {},
  ],
  ['truncate raw.orders', { writes: ['raw.orders'] }],
  ['select util.fix()', { calls: [['util', 'fix']] }],
  ['call fix()', { opaque: true }],
  ['do $$ begin null; end $$', { opaque: true }],
  [`insert into ${ORDERS} select * from util.rows()`, { opaque: true }],
  [`set search_path = other; delete from ${ORDERS} using erased`, { opaque: true }],
  ["select 'unclosed", { opaque: true }],
])('%s', (sql, expected) => {
  const { reads, writes, calls, opaque, decorations } = new LogReader(project, PROFILE).observe([sql], node);
  const short = (key: string) => key.replace(/.*shop\./, '');
  const seen = {
    reads: reads.map(({ key }) => short(key)),
    writes: writes.map(short),
    calls: opaque ? undefined : calls?.filter((parts) => parts.length > 1),
    opaque,
    grantsOn: decorations && Object.keys(decorations),
  };
  expect({ ...seen, calls: seen.calls?.length ? seen.calls : undefined }).toEqual({
    reads: [],
    writes: [],
    ...expected,
  });
});

test("a table that a node made on the side is no input of the run's hooks", () => {
  const log = new Map([
    [
      'test.shop.volume',
      ['create table scratch.metrics_0842 as select 1', 'create table if not exists scratch.kept (n int)'],
    ],
    ['master', ['insert into analytics.ledger select * from scratch.metrics_0842, scratch.kept, raw.rates']],
  ]);
  const { reads } = new LogReader(project, PROFILE).observeRunHooks([log]);
  expect(reads.map(({ sql }) => sql)).toEqual(['scratch.kept', 'raw.rates']);
});

test.each([
  ['select raw.sync()', true],
  ['select sync()', true],
  ['insert into audit.runs select util.next_id()', true],
  ['select current_database()', undefined],
  ['insert into audit.runs values (lower(current_user), now())', undefined],
])("whether the run's hook %s may do anything", (sql, expected) =>
  expect(new LogReader(project, PROFILE).observe([sql]).opaque).toBe(expected),
);
