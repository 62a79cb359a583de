import { expect, test } from '@jest/globals';
import { analyzeSql } from '../../src/parse/sql/analyze.js';

test.each([
  ['snowflake', 'select m!predict(x) from t', true],
  ['snowflake', 'select model(db.s.m)!predict(x) from t', true],
  ['snowflake', "select snowflake.cortex.search_preview('s', q) from t", true],
  ['snowflake', "select * from t at(stream => 's')", true],
  ['snowflake', 'select snowflake.cortex.sentiment(x), stream, a != f(x) from t', false],
  ['databricks', "select http_request(conn => 'c', path => p) from t", true],
  ['databricks', "select ai_query('model', x) from t where a and !f(x)", false],
  ['bigquery', "select obj.get_access_url(ref, 'r') from d.t", true],
  ['bigquery', 'select ai.generate(x).result, obj.make_ref(uri) from d.t', false],
])('on %s, `%s` reads what no argument gives: %s', (dialect, sql, isUnseen) => {
  expect(analyzeSql(sql, dialect).opaque.length > 0).toBe(isUnseen);
});
