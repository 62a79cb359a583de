import { afterAll, beforeAll, describe, expect, test } from '@jest/globals';
import { ALL_COLUMNS, type ColumnUse } from '../../src/model/columns.js';
import { type Database, duckdb, type Postgres, startPostgres } from '../support/databases.js';
import { across, moves, readerOf } from './reading.js';

const USES: ColumnUse[] = [
  { values: ['a', 'b', 'absent'], names: ['named'] },
  { values: [], names: [] },
  { values: [], allBut: ['synced at'], names: [] },
  { values: ['a'], names: [], types: true },
  ALL_COLUMNS,
];

/** For each use in turn, whether its hash moves. */
const CHANGES: [sql: string, moves: string][] = [
  ['update raw.t set "Synced At" = 1', '....x'],
  [
    'create table raw.u as select * from raw.t order by a desc; drop table raw.t; alter table raw.u rename to t',
    '.....',
  ],
  ["update raw.t set b = case b when 'x' then 'y' else 'x' end", 'x.x.x'],
  ['insert into raw.t select * from raw.t', 'xxxxx'],
  ['update raw.t set b = null', 'x.x.x'],
  ["update raw.t set b = 'NULL'", 'x.x.x'],
  ["update raw.t set b = ''", 'x.x.x'],
  ['alter table raw.t alter a type bigint', 'x.xxx'],
  ['alter table raw.t add other int', '..xxx'],
  ['alter table raw.t add named int', 'x.xxx'],
  ['update raw.t set named = 1', '..x.x'],
];

let postgres: Postgres;
beforeAll(async () => void (postgres = await startPostgres()));
afterAll(() => postgres.stop());

describe.each(['DuckDB', 'PostgreSQL'])('the hashes of rows on %s', (name) => {
  let database: Database;
  let reader: ReturnType<typeof readerOf>;
  const hashes = async (table: string, uses: ColumnUse[]) => {
    const requests = [table, 'raw.gone'].map((each) => ({ relation: reader.relation(each), uses }));
    const found = await reader.warehouse.contents!(requests);
    expect([...found.keys()]).toEqual([table]);
    return found.get(table)!.hashes;
  };
  beforeAll(async () => {
    database = name === 'DuckDB' ? duckdb() : await postgres.database();
    await database.query(
      'create schema raw',
      'create table raw.t (a int, b text, "Synced At" int)',
      "insert into raw.t values (1, 'x', 0), (2, 'y', 0)",
    );
    reader = readerOf(database, 'shop');
  });
  afterAll(() => reader.warehouse.close());

  test('each follows its own columns, row by row, and no order of the rows', async () => {
    const seen = await across(
      database,
      CHANGES.map(([sql]) => sql),
      () => hashes('raw.t', USES),
    );
    const byUse = USES.map((_, at) => moves(seen.map((each) => each[at])));
    expect(
      CHANGES.map(([sql], step) => [sql, byUse.map((moved) => (moved[step] ? 'x' : '.')).join('')]),
    ).toEqual(CHANGES);
  });

  test('a collation counts, though no value shows it', async () => {
    const collated = `drop view raw.v; create view raw.v as select 'a'::text collate ${name === 'DuckDB' ? 'nocase' : '"POSIX"'} as b`;
    await database.query("create view raw.v as select 'a'::text as b");
    expect(moves(await across(database, [collated], () => hashes('raw.v', [ALL_COLUMNS])))).toEqual([true]);
  });
});
