import { describe, expect, test } from '@jest/globals';
import { analyzePython, normalizePython } from '../../src/parse/python/analyze.js';

describe('normalizePython', () => {
  test.each([
    ["a=1 # it's\n\n  # c\r\nb", 'a = 1\nb\n'],
    ['f(\n  a, # c\n      b\n)', 'f(a, b)'],
    ['if a:\n  b\nc', 'if a:\n    b\nc'],
    ['a = \\\n  -1', 'a=-1'],
  ])('%j equals %j', (a, b) => {
    expect(normalizePython(a)).toBe(normalizePython(b));
  });

  test.each([
    ['if a:\n  b\n  c', 'if a:\n  b\nc'],
    ['a\n(b)', 'a(b)'],
    ["'a # b'", "'a # c'"],
    ['"""a\n\n" # b"""', '"""a\n" # b"""'],
    ['f"{a["#b"]}"', 'f"{a["#c"]}"'],
    ['a * * b', 'a ** b'],
    ["f 'a'", "f'a'"],
  ])('%j differs from %j', (a, b) => {
    expect(normalizePython(a)).not.toBe(normalizePython(b));
  });

  test.each(["a  = 'b", 'f(  a', 'if a:\n    b\n  c'])('returns the invalid %j as it is', (code) => {
    expect(normalizePython(code)).toBe(code);
    expect(analyzePython(code).opaque).toHaveLength(1);
  });
});

describe('analyzePython', () => {
  const analyze = (line: string) => analyzePython(`def model(dbt, con: Session):\n    ${line}\n`);

  test.each([
    'import pandas as pd, numpy.linalg',
    'from pyspark.sql import (functions as F, Window,)',
    'from snowflake import snowpark',
    '"""Select the orders from last week."""',
    "frame['from'] = frame['select']",
    "return dbt.ref('a').execute().fetchall()",
    "return con.createDataFrame(dbt.ref('a').query('x > 1'))  # open(f)",
    "read_count = re.compile('con.sql()'); today = pa.table(x)",
  ])('%s is pure', (line) => {
    expect(analyze(line)).toMatchObject({ readsClock: false, opaque: [] });
  });

  test.each([
    ['import math, requests as r', 'import requests'],
    ['from sklearn import datasets', 'import sklearn.datasets'],
    ['from pandas import (read_csv as fetch)', 'read_csv'],
    ["con.sql('select 1')", 'con.sql'],
    ["con.read.csv('a')", 'con.read'],
    ['helper(con)', 'con passed on'],
    ["open('a')", 'open'],
    ['eval(a)', 'eval'],
    ['cursor.execute(a)', 'cursor.execute'],
    ["pd.read_csv('a')", 'pd.read_csv'],
    ["os.environ['A']", 'os.environ'],
    ["duckdb.query('from t')", 'duckdb.query'],
    ['f"{con.table(a)}"', 'con.table'],
    ["frame.filter('id in (select id from raw.erased)')", 'a query in a string'],
    ["frame.query('t', '''FROM t, raw.rates''')", 'a query in a string'],
    ["frame.filter('id in (table raw.erased)')", 'a query in a string'],
    ["F.call_udf('rate', 1)", 'F.call_udf'],
  ])('%s is opaque', (line, found) => {
    expect(analyze(line).opaque).toEqual([found]);
  });

  test.each([
    'datetime.now()',
    'time.time()',
    'F.current_date()',
    "pd.Timestamp('today')",
    'f"{date.today()}"',
  ])('%s reads the clock', (line) => {
    expect(analyze(line).readsClock).toBe(true);
  });
});
