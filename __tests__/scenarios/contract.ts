/** What every reader must notice, whatever its warehouse. */
import { expect } from '@jest/globals';
import { hashOf } from '../../src/common/hash.js';
import { ALL_COLUMNS } from '../../src/model/columns.js';
import type { Relation } from '../../src/model/facts.js';
import { movedStamp } from '../../src/model/trace.js';
import { stampOf } from '../../src/planner/after-build/traces-after.js';
import type { Warehouse } from '../../src/warehouse/warehouse.js';
import type { Database } from '../support/databases.js';

export const CHANGES = [
  'insert',
  'update',
  'delete',
  'truncate',
  'replace',
  'swap',
  'drop',
  'column',
] as const;
export type Change = (typeof CHANGES)[number];

/** A warehouse with one schema. Names are those of its tables, without the schema. */
export interface Subject {
  warehouse: Warehouse;
  relation(name: string): Relation;
  /** With the columns `id` and `amount`, two rows, and a view on it whose name ends in `_view`. */
  create(names: string[]): unknown;
  /** A swap is with the table `other`, which has as many rows. */
  apply(change: Change, name: string): unknown;
  /** Makes an object that is listed and cannot be read, and gives its name. */
  spoil(): Promise<string> | string;
}

type Statements = Partial<Record<Change, (table: string, other: string) => string[]>>;

const rowsOf = (amount: number) => `select 1 as id, ${amount} as amount union all select 2, 20`;
const renamed = (from: string, to: string) => `alter table ${from} rename to ${to.split('.').at(-1)}`;

const STANDARD: Required<Statements> = {
  insert: (table) => [`insert into ${table} values (3, 30)`],
  update: (table) => [`update ${table} set amount = 11 where id = 1`],
  delete: (table) => [`delete from ${table} where id = 1`],
  truncate: (table) => [`truncate table ${table}`],
  replace: (table) => [`create or replace table ${table} as ${rowsOf(12)}`],
  swap: (table, other) => [
    renamed(table, `${table}_old`),
    renamed(other, table),
    renamed(`${table}_old`, other),
  ],
  drop: (table) => [`drop table ${table}`],
  column: (table) => [`alter table ${table} add column more integer`],
};

/** On PostgreSQL and Redshift a view is bound to its table, so it goes when that does. */
export const WITH_BOUND_VIEWS: Statements = {
  replace: (table) => [`drop table ${table} cascade`, `create table ${table} as ${rowsOf(12)}`],
  swap: (table, other) => [`drop view ${table}_view`, ...STANDARD.swap(table, other)],
  drop: (table) => [`drop table ${table} cascade`],
};

export function sqlSubject(
  { query }: Database,
  { warehouse, relation }: { warehouse: Warehouse; relation(sql: string): Relation },
  statements: Statements = {},
  schema = 'raw',
): Subject {
  return {
    warehouse,
    relation: (name) => relation(`${schema}.${name}`),
    create: (names) =>
      query(
        ...names.flatMap((name) => [
          `create table ${schema}.${name} as ${rowsOf(name === 'other' ? 13 : 10)}`,
          `create view ${schema}.${name}_view as select id, amount from ${schema}.${name}`,
        ]),
      ),
    apply: (change, name) =>
      query(...{ ...STANDARD, ...statements }[change](`${schema}.${name}`, `${schema}.other`)),
    async spoil() {
      await query(
        `create table ${schema}.doomed as select 1 as id`,
        `create view ${schema}.spoiled as select id from ${schema}.doomed`,
        `drop table ${schema}.doomed`,
      );
      return 'spoiled';
    },
  };
}

export interface Expected {
  /** It has no signal, so every source is `unknown`. */
  isBlind?: boolean;
  /** The outside changes to a built table that it misses, as docs/warehouses.md says. */
  missesOnModels?: Change[];
}

export async function checkContract(
  subject: Subject,
  { isBlind = false, missesOnModels = [] }: Expected = {},
) {
  const { warehouse, relation } = subject;
  const tables = [...CHANGES.map((change) => `to_${change}`), 'still'];
  const names = tables.flatMap((name) => [name, `${name}_view`]);
  async function read(some: string[]) {
    const catalog = await warehouse.catalog(some.map(relation));
    const readings = await warehouse.versions(
      some.map((name) => ({ relation: relation(name) })),
      catalog,
    );
    const entry = (name: string) => catalog.entries.get(relation(name).key);
    const reading = (name: string) => readings.get(relation(name).key)!;
    return { catalog, entry, reading, isUnknown: (name: string) => 'doubt' in reading(name) };
  }

  await subject.create([...tables, 'other']);
  const before = await read(names);
  expect(names.filter(before.isUnknown).map(before.reading)).toHaveLength(isBlind ? names.length : 0);
  expect(names.map((name) => before.entry(name)?.kind)).toEqual(tables.flatMap(() => ['table', 'view']));

  for (const change of CHANGES) await subject.apply(change, `to_${change}`);
  const spoiled = await subject.spoil();
  const after = await read([spoiled, 'absent', ...names]);
  expect([spoiled, 'absent'].map(after.isUnknown)).toEqual([true, true]);
  expect([after.entry('absent'), after.catalog.unreadable.get(relation('absent').key)]).toEqual([
    undefined,
    undefined,
  ]);

  const looksSame = (name: string) =>
    !after.isUnknown(name) && hashOf(after.reading(name)) === hashOf(before.reading(name));
  // A view that names its columns gives the same rows when its table has another.
  const reused = names.filter((name) => name !== 'to_column_view' && looksSame(name));
  expect(reused).toEqual(isBlind ? [] : ['still', 'still_view']);

  const looksIntact = (name: string) => {
    const entry = after.entry(name);
    return (
      entry !== undefined &&
      !movedStamp(stampOf(before.entry(name)!, before.catalog), entry, after.catalog.reader)
    );
  };
  expect(tables.filter(looksIntact)).toEqual([...missesOnModels.map((change) => `to_${change}`), 'still']);
}

/** Pairs of queries whose rows differ in a way that a careless hash misses. */
const DIFFERENT: Record<string, [string, string]> = {
  swapped: ['select 1 as a, 1 as b union all select 2, 2', 'select 1 as a, 2 as b union all select 2, 1'],
  nulls: ['select 1 as a, nullif(1, 1) as b', 'select nullif(1, 1) as a, 1 as b'],
  twins: ['select 1 as a union all select 1', 'select 2 as a union all select 2'],
  joined: ["select lower('ab') as a, lower('c') as b", "select lower('a') as a, lower('bc') as b"],
  empty: ["select nullif(lower('N'), 'n') as a", "select lower('') as a"],
  flags: ['select true as a', 'select false as a'],
  micros: [
    "select timestamp '2026-01-01 00:00:00.000001' as a",
    "select timestamp '2026-01-01 00:00:00.000002' as a",
  ],
  floats: ['select cast(0.3 as DOUBLE) as a', 'select cast(0.30000000000000004 as DOUBLE) as a'],
};

/** For a warehouse that really runs SQL. `double` is its name for that type. */
export async function checkHashes(
  { query }: Database,
  { warehouse, relation }: Subject,
  double: string,
  more = {},
) {
  const pairs: typeof DIFFERENT = {
    ...DIFFERENT,
    ...more,
    reordered: ['select 1 as a union all select 2', 'select 2 as a union all select 1'],
  };
  const tables = Object.entries(pairs).flatMap(([name, pair]) =>
    pair.map((sql, at) => ({ ...relation(`${name}_${at}`), rows: sql })),
  );
  await query(...tables.map(({ sql, rows }) => `create table ${sql} as ${rows.replace('DOUBLE', double)}`));
  const all = [...tables, relation('absent')];
  const contents = await warehouse.contents!(
    all.map((each) => ({ relation: each, uses: [ALL_COLUMNS, { values: [], names: [] }] })),
  );
  const checksums = await warehouse.checksums!(all);
  const alike = (hashOfTable: (key: string) => unknown) =>
    Object.keys(pairs).filter(
      (name) => hashOfTable(relation(`${name}_0`).key) === hashOfTable(relation(`${name}_1`).key),
    );
  expect([contents.size, checksums.size]).toEqual([tables.length, tables.length]);
  expect(alike((key) => contents.get(key)!.hashes[0])).toEqual(['reordered']);
  expect(alike((key) => checksums.get(key)!.hash)).toEqual(['reordered']);
  const [full, empty] = ['reordered_0', 'empty'].map((name) => relation(name));
  await query(`create table ${empty.sql} as select * from ${full.sql} where 1 = 0`);
  for (const read of [warehouse.checksums!, warehouse.rowCounts!]) {
    const found = await read([full, relation('absent'), empty]);
    expect([...found].map(([key, { isEmpty }]) => [key, isEmpty])).toEqual([
      [full.key, false],
      [empty.key, true],
    ]);
  }
  // A reader of no column sees only the number of rows.
  expect(alike((key) => contents.get(key)!.hashes[1])).toEqual(Object.keys(pairs));
}
