import { expect, test } from '@jest/globals';
import { REASON_CODES } from '../../src/model/reason.js';
import { askOracle } from './oracle/ask.js';

const HISTORIES = process.env.QUICK_TESTS ? 2_000 : 10_000;
const BY_COLUMNS = ['unused-columns', 'same-rows'];

test('random histories leave nothing stale, no claim behind, and build nothing without a cause', async () => {
  const { counts = {}, ...failure } = await askOracle('histories', HISTORIES);
  expect(failure).toEqual({});
  expect(counts.histories).toBe(HISTORIES);
  expect(REASON_CODES.filter((code) => (counts[code] ?? 0) < HISTORIES / 100)).toEqual(['upgraded', ...BY_COLUMNS]);
});

test('with columns and rows, through waves, kills and races, nothing is stale and no table is built again from the same rows', async () => {
  const { counts = {}, ...failure } = await askOracle('columns', HISTORIES / 4);
  expect(failure).toEqual({});
  expect([...BY_COLUMNS, 'waves', 'killed'].filter((code) => (counts[code] ?? 0) < HISTORIES / 100)).toEqual(
    [],
  );
});

test('whichever part fails at whichever step, no claim is left behind and the next run is right', async () => {
  const { counts = {}, error } = await askOracle('failures', 12);
  expect(error).toBeUndefined();
  expect(Object.keys(counts).sort()).toEqual([
    ...['clock.elapsed', 'clock.now', 'dbt.build', 'dbt.takeResults', 'host.builder', 'host.show'],
    ...[
      'source.load',
      'source.prefetch',
      'source.save',
      'staging.inspect',
      'staging.remember',
      'staging.run',
    ],
    ...['store.read', 'store.replace', 'warehouse.catalog', 'warehouse.checksums', 'warehouse.versions'],
  ]);
});
