import { expect, test } from '@jest/globals';
import type { WarehouseContext } from '../../src/run/context.js';
import { cutoffOf } from '../../src/run/hash-step.js';

test.each([
  ['auto', false, 'auto'],
  ['auto', true, 'off'],
  ['always', true, 'always'],
])('cutoff: %s, where it is %s that reading starts dbt, acts as %s', (cutoff, startsDbt, expected) => {
  const context = { options: { cutoff }, warehouse: () => ({ contents() {}, startsDbt }) };
  expect(cutoffOf(context as unknown as WarehouseContext)).toBe(expected);
});
