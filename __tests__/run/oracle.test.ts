import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { Lineage } from '../../src/planner/build-graph.js';
import { REASON_CODES } from '../../src/model/plan.js';
import { decide } from '../../src/planner/planner.js';
import { tracesAfter } from '../../src/planner/traces-after.js';
import { check } from './oracle/play.js';

test('10,000 random histories leave nothing stale and build nothing without a cause', () => {
  const { details, seen } = check({ Lineage, decide, tracesAfter }, { numRuns: 10_000 });
  if (details.failed) throw new Error(fc.defaultReportMessage(details), { cause: details.errorInstance });
  expect(details.numRuns).toBe(10_000);
  expect(REASON_CODES.filter((code) => (seen.get(code) ?? 0) < 100)).toEqual([]);
});
