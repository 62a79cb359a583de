import { expect, test } from '@jest/globals';
import { REASON_CODES } from '../../src/model/reason.js';
import { askOracle } from './oracle/ask.js';

const HISTORIES = 1_500;
const FEATURES = [
  'waves',
  'killed',
  'audit',
  'catching-up',
  'second-build',
  'from-hook',
  'hook-writes-it',
  'late code',
];

test('random histories leave nothing stale, no claim behind, and build nothing without a cause', async () => {
  const { counts = {}, ...failure } = await askOracle('histories', HISTORIES);
  expect(failure).toEqual({});
  expect(counts.histories).toBe(HISTORIES);
  const rare = [...REASON_CODES, ...FEATURES].filter((each) => (counts[each] ?? 0) < HISTORIES / 250);
  // Upgrades and batches have tests of their own.
  expect(rare).toEqual(['upgraded', 'batches']);
});

test('whichever part fails at whichever step, no claim is left behind and the next run is right', async () => {
  const { counts = {}, error } = await askOracle('failures', 12);
  expect(error).toBeUndefined();
  expect(Object.keys(counts).sort()).toEqual([
    ...[
      'clock.elapsed',
      'clock.now',
      'dbt.build',
      'dbt.finish',
      'dbt.takeResults',
      'host.builder',
      'host.show',
    ],
    ...[
      'source.load',
      'source.prefetch',
      'source.renderAgain',
      'source.save',
      'staging.inspect',
      'staging.remember',
      'staging.run',
    ],
    ...[
      'store.read',
      'store.replace',
      'warehouse.catalog',
      'warehouse.checksums',
      'warehouse.contents',
      'warehouse.versions',
    ],
  ]);
});
