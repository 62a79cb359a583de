import { expect, test } from '@jest/globals';
import { errors } from '../../support/snowflake/index.js';
import { doubt } from '../reading.js';
import { open, sent, snowflake } from './setup.js';

const create = (name: string, sql: string, properties = {}) =>
  snowflake.createTable(name, { kind: 'function', sql, properties });
const called = async (name: string) => (await open().functions([name.split('.')])).get(name);

test('built-in names take one listing', async () => {
  create('util.lower', '1');
  expect(await open().functions([['LOWER'], ['SUM'], ['SNOWFLAKE', 'CORTEX', 'SENTIMENT']])).toEqual(
    new Map(),
  );
  expect(sent(/function/)).toHaveLength(1);
});

test('SQL bodies are followed from their own schema, without a warehouse', async () => {
  const inner = create('util.g', 'select max(rate) from rates where day = current_date');
  create('f', 'util.g() + 1');
  const first = await called('F');
  expect(first).toMatchObject({ reads: [{ sql: '"SHOP"."UTIL"."RATES"' }], readsClock: true });
  expect(await called('F')).toEqual(first);
  inner.sql += ' - 1';
  expect(await called('F')).not.toEqual(first);
  expect(snowflake.resumes).toBe(0);
});

test.each([
  ['return a + 1', { language: 'JAVASCRIPT' }, { reads: [], readsClock: false }],
  ['return datetime.now()', { language: 'PYTHON' }, { reads: [], readsClock: true }],
  ['pass', { language: 'PYTHON', external_access_integrations: '[API]' }, doubt('outside Snowflake')],
  ['', {}, doubt('hidden')],
  ['$cutoff', {}, doubt('$cutoff')],
])('the body `%s` with %j', async (body, properties, expected) => {
  create('util.f', body, properties);
  expect(await called('UTIL.F')).toMatchObject(expected);
});

test('a function that cannot be found or listed is a doubt', async () => {
  expect(await called('UTIL.F')).toEqual(doubt('missing or not granted'));
  snowflake.account.interfere = (sql) => (/functions/.test(sql) ? errors.unknownStatement(sql) : undefined);
  expect(await called('F')).toEqual(doubt('cannot be looked up'));
});

test('a bare name is looked for along SEARCH_PATH, also in a schema whose name needs quotes', async () => {
  create('lib."Shared, all".f', '1');
  expect(await called('F')).toBeUndefined();
  snowflake.account.parameters.SEARCH_PATH = '$current, $public, lib."Shared, all"';
  expect(await called('F')).toHaveProperty('definition');
});

test('a staged file that a function imports is part of its definition', async () => {
  snowflake.stages.put('@"SHOP".raw.landing/code/tax.py', 'first');
  create('f', 'tax()', { language: 'PYTHON', imports: '[@raw.landing/code/tax.py]' });
  const first = await called('F');
  expect([first, await called('F')]).toEqual([expect.objectContaining({ reads: [] }), first]);
  snowflake.stages.put('@"SHOP".raw.landing/code/tax.py', 'second');
  expect(await called('F')).not.toEqual(first);
  snowflake.account.interfere = (sql) => (/^list/.test(sql) ? errors.missingObject('stage') : undefined);
  expect(await called('F')).toEqual(doubt('a stage that the role cannot read'));
});
