import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { KEYWORDS } from '../../src/parse/sql/words/keywords.js';
import { SCALARS, TAKES_A_ROW } from '../../src/parse/sql/words/functions.js';
import { duckdb, type Postgres, startPostgres } from '../support/databases.js';
import { tryQueries } from './ask.js';

const CASES = 400;

let postgres: Postgres;
beforeAll(async () => {
  postgres = await startPostgres();
});
afterAll(() => postgres.stop());

test.each(['DuckDB', 'PostgreSQL'])(
  'on %s, what is called unused or unchanged leaves the result of a random query as it was',
  async (name) => {
    const { error, counts } = await tryQueries(name === 'DuckDB' ? undefined : postgres, 1, CASES);
    expect(error).toBeUndefined();
    for (const kind of ['unused', 'differing']) expect(counts[kind]).toBeGreaterThan(CASES / 4);
    for (const kind of [
      'kept columns after an edit',
      'kept columns after a change above',
      'same normal form',
    ])
      expect(counts[kind]).toBeGreaterThan(CASES / 100);
  },
);

test("the lists of words agree with PostgreSQL's and DuckDB's own catalogues", async () => {
  const [needAs, notScalar, takeRows] = await (
    await postgres.database()
  ).query(
    "select word from pg_get_keywords() where not barelabel or catcode in ('R', 'T')",
    "select proname from pg_proc where proretset or prokind <> 'f' or provolatile = 'v'",
    `select proname from pg_proc where pronargs >= 1 and pronargs - pronargdefaults <= 1 and not proname ~ '^(binary_upgrade|pg_(clear|restore))_'
      and proargtypes[0]::regtype::text in ('record', '"any"', 'anyelement', 'anynonarray', 'anycompatible', 'anycompatiblenonarray')`,
  );
  const [keywords, notScalarInDuckdb] = await duckdb().query(
    'select keyword_name from duckdb_keywords()',
    `select function_name from duckdb_functions() where function_type in ('aggregate', 'window') or stability = 'VOLATILE'
      or (function_type = 'macro' and regexp_matches(macro_definition, '^(unnest|sum|avg|list)\\('))`,
  );
  expect(
    [needAs, notScalar, takeRows, keywords, notScalarInDuckdb].filter(({ length }) => length < 20),
  ).toEqual([]);
  expect([...needAs, ...keywords].filter((word) => !KEYWORDS.has(word))).toEqual([]);
  expect([...notScalar, ...notScalarInDuckdb].filter((name) => SCALARS.has(name))).toEqual([]);
  expect(takeRows.filter((name) => !TAKES_A_ROW.has(name))).toEqual([]);
});
