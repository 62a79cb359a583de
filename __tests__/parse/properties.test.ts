import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { normalizeTemplate } from '../../src/parse/jinja/normal-form.js';
import { analyzePython, normalizePython } from '../../src/parse/python/analyze.js';
import { analyzeSql } from '../../src/parse/sql/analyze.js';
import { splitName } from '../../src/parse/sql/names.js';
import { canonicalSql, normalizeSql, sqlLines } from '../../src/parse/sql/normal-form.js';
import { writtenTables } from '../../src/parse/sql/writes.js';

const RUNS = { seed: 1, numRuns: 200 };
const TOKENS = [
  ...'select from a A e e5 1 1e5 1.5 ( ) , . + - * < = <= ::'.split(' '),
  '/*+ a */',
  '/*+ b */',
];
const LITERALS = ["'a b'", "'a  b'", "'-- a'", "'/* a */'", "''", '"a b"', '"a  b"'];
const GAPS = [' ', '\t', '\n', '\r\n', " -- it's\n", ' /* " -- */ ', '/**/'];
const POSTGRES = { literals: ["E'\\' -- a'", '$t$ -- a $t$', '$t$ -- b $t$'], gaps: ['/* /* a */ b */'] };
const SPARK = { literals: ["'\\' -- a'", "r'\\'", '`a  b`'], gaps: ['/* /* a */ b */'] };
const DIALECTS = Object.entries({
  postgres: POSTGRES,
  redshift: POSTGRES,
  duckdb: POSTGRES,
  spark: SPARK,
  databricks: SPARK,
  snowflake: { literals: ["'\\' // a'", '$$ // a $$', '@s//a ', '@s//b '], gaps: [" // it's\n"] },
  bigquery: { literals: ["'''it's # a'''", "r'\\d'", '`a  b`'], gaps: [" # it's\n"] },
  other: { literals: ['[a b]', '[a  b]', '`a  b`'], gaps: [] },
});

describe.each(DIALECTS)('%s', (dialect, { literals, gaps }) => {
  // The comma keeps literals apart: a line break between two can carry meaning.
  const token = fc.constantFrom(...TOKENS, ...[...LITERALS, ...literals].map((literal) => `${literal},`));
  const gap = fc.constantFrom(...GAPS, ...gaps);
  const spaced = fc.array(fc.tuple(token, gap), { minLength: 1, maxLength: 20 });

  test('comments and layout never change the normal form', () => {
    const property = fc.property(spaced, (pairs) => {
      const plain = pairs.map(([text]) => text).join(' ');
      expect(normalizeSql(pairs.flat().join(''), dialect)).toBe(normalizeSql(plain, dialect));
      expect(normalizeTemplate(pairs.flat().join(''), dialect)).toBe(normalizeTemplate(plain, dialect));
    });
    fc.assert(property, RUNS);
  });

  test('replacing or removing a token always changes it', () => {
    const property = fc.property(
      spaced,
      fc.nat(),
      fc.oneof(token, fc.constant('')),
      (pairs, index, other) => {
        const at = index % pairs.length;
        fc.pre(pairs[at][0] !== other);
        const edited = pairs.with(at, [other, pairs[at][1]]);
        expect(normalizeSql(edited.flat().join(''), dialect)).not.toBe(
          normalizeSql(pairs.flat().join(''), dialect),
        );
      },
    );
    fc.assert(property, RUNS);
  });

  test('any text is accepted, and its normal form is stable', () => {
    const fragment = fc.constantFrom(
      ...TOKENS,
      ...'\'"`\\$#@/[]{}%; \n',
      ' with ',
      ' join ',
      '{{',
      '}}',
      '{%',
      '%}',
    );
    const property = fc.property(fc.string({ unit: fragment, maxLength: 15 }), (text) => {
      for (const read of [sqlLines, splitName, writtenTables, normalizeTemplate]) read(text, dialect);
      analyzePython(normalizePython(text));
      const { normal, canonical, outline } = analyzeSql(text, dialect);
      outline();
      expect(canonical()).toBe(canonicalSql(text, dialect));
      expect(normal).toBe(normalizeSql(text, dialect));
      expect(normalizeSql(normal, dialect)).toBe(normal);
    });
    fc.assert(property, RUNS);
  });
});

test('depth does not exhaust the stack', () => {
  const sql = `${'select * from ('.repeat(30_000)}t${')'.repeat(30_000)}`;
  const { relations, canonical, outline } = analyzeSql(sql, 'bigquery');
  expect(relations).toEqual([{ parts: ['t'], sql: 't' }]);
  expect([canonical().length > 0, outline()]).toEqual([true, undefined]);
});
