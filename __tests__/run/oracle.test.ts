import { expect, test } from '@jest/globals';
import { REASON_CODES } from '../../src/model/reason.js';
import { askOracle } from './oracle/ask.js';

test('10,000 random histories leave nothing stale, no claim behind, and build nothing without a cause', async () => {
  const { counts = {}, ...failure } = await askOracle('histories', 10_000);
  expect(failure).toEqual({});
  expect(counts.histories).toBe(10_000);
  expect(REASON_CODES.filter((code) => (counts[code] ?? 0) < 100)).toEqual([]);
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
