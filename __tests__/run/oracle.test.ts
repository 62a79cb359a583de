import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { REASON_CODES } from '../../src/model/reason.js';
import { check } from './oracle/play.js';
import * as product from './oracle/product.js';

test('10,000 random histories leave nothing stale, no claim behind, and build nothing without a cause', async () => {
  const { details, seen } = await check(product, { numRuns: 10_000 });
  if (details.failed) throw new Error(fc.defaultReportMessage(details), { cause: details.errorInstance });
  expect(details.numRuns).toBe(10_000);
  expect(REASON_CODES.filter((code) => (seen.get(code) ?? 0) < 100)).toEqual([]);
});
