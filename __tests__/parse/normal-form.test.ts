import { describe, expect, test } from '@jest/globals';
import { normalizeSql, sqlLines } from '../../src/parse/sql/normal-form.js';

describe('normalizeSql', () => {
  test.each([
    ['postgres', 'a+b', 'a + b'],
    ['postgres', 'a=-1', 'a = -1'],
    ['postgres', 'a*-+1', 'a * - + 1'],
    ['snowflake', 'a!=-1', 'a != - 1'],
    ['postgres', 'a /* x /* y */ z */ b', 'a b'],
    ['postgres', "'a\\' -- it's\n, b", "'a\\', b"],
    ['postgres', "'a' -- c\n\n 'b'", "'a'\n'b'"],
    ['postgres', "date'2020-01-01'", "date '2020-01-01'"],
    ['duckdb', "\uFEFFselect 'a\r\nb'\r\n", "select 'a\nb'"],
    ['duckdb', 'a\u00a0b', 'a b'],
    ['snowflake', "a // it's\nb /* /* */ c", 'a b c'],
    ['snowflake', "'a'\n'b'", "'a' 'b'"],
    ['bigquery', "a # it's\nb", 'a b'],
    ['spark', "r'\\' -- c", "r'\\'"],
    ['databricks', 'a -- c \\\n still a comment\nb', 'a b'],
    ['trino', "a -- it's\n+ /* c */ b", 'a+b'],
  ])('%s: %j equals %j', (dialect, a, b) => {
    expect(normalizeSql(a, dialect)).toBe(normalizeSql(b, dialect));
  });

  test.each([
    ['postgres', 'a < = b', 'a <= b'],
    ['postgres', '1 e5', '1e5'],
    ['postgres', '1e + 5', '1e+5'],
    ['postgres', '1 . 5', '1.5'],
    ['postgres', "E 'x'", "E'x'"],
    ['postgres', "U & 'x'", "U&'x'"],
    ['postgres', 'a @ -b', 'a @- b'],
    ['postgres', 'a - -b', 'a --b'],
    ['postgres', 'select', 'SELECT'],
    ['postgres', "'a' 'b'", "'a'\n'b'"],
    ['postgres', "'a' 'b'", "'a''b'"],
    ['postgres', "'a  b'", "'a b'"],
    ['postgres', '"a  b"', '"a b"'],
    ['postgres', "E'\\' -- a'", "E'\\' -- b'"],
    ['postgres', "E''\n'\\' -- a'", "E''\n'\\' -- b'"],
    ['postgres', '$f$ $$ -- a\n$f$', '$f$ $$ -- b\n$f$'],
    ['postgres', 'a # 1', 'a # 2'],
    ['duckdb', 'a // 1', 'a // 2'],
    ['redshift', "'\\' -- a'", "'\\' -- b'"],
    ['snowflake', '$$ // a\n$$', '$$ // b\n$$'],
    ['snowflake', 'from @s/p//a', 'from @s/p//b'],
    ['snowflake', 'put file:///a @s', 'put file:///b @s'],
    ['bigquery', "'''it's # a'''", "'''it's # b'''"],
    ['bigquery', 'r"\\" # a"', 'r"\\" # b"'],
    ['bigquery', '#legacySQL\nselect 1', 'select 1'],
    ['spark', '/*+ broadcast(a) */', '/*+ broadcast(b) */'],
    ['sqlserver', '[a  b]', '[a b]'],
    ['mysql', '1--1', '1--2'],
    ['mysql', 'a # b\nc', 'a # b c'],
    ['mysql', '/*! a */', '/*! b */'],
    ['mysql', "'\\' -- a'", "'\\' -- b'"],
    ['oracle', "q'[' -- a]'", "q'[' -- b]'"],
    ['other', '/* /* */ a -- */ 1', '/* /* */ a -- */ 2'],
  ])('%s: %j differs from %j', (dialect, a, b) => {
    expect(normalizeSql(a, dialect)).not.toBe(normalizeSql(b, dialect));
  });

  test.each(["a  'b", 'a  "b', 'a  /* b', 'a  $$ b'])('returns %j as it is', (sql) => {
    expect(normalizeSql(sql, 'postgres')).toBe(sql);
  });
});

describe('sqlLines', () => {
  test('gives each token to the line that it starts on', () => {
    expect(sqlLines("select  a, -- c\r\n/* d */\n'x\ny' z", 'postgres')).toEqual([
      { text: 'select  a, -- c', normal: 'select a ,' },
      { text: '/* d */', normal: '' },
      { text: "'x", normal: "'x\ny'" },
      { text: "y' z", normal: 'z' },
    ]);
  });

  test('keeps the lines of text that cannot be tokenised', () => {
    expect(sqlLines("a  '\nb", 'postgres').map((line) => line.normal)).toEqual(["a  '", 'b']);
  });
});
