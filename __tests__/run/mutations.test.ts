import { expect, test } from '@jest/globals';
import { bundle } from '../support/bundle.js';
import { failEveryStep } from './oracle/failures.js';
import { check, type Product } from './oracle/play.js';

/** The product with one piece of its source replaced. */
async function mutant(file: string, from: string, to: string): Promise<Product> {
  let pieces: string[] = [];
  const path = await bundle('__tests__/run/oracle/product.ts', (each, text) =>
    each === `src/${file}` ? (pieces = text.split(from)).join(to) : text,
  );
  expect(pieces).toHaveLength(2);
  return import(path);
}

test.each([
  ['overlooks new data', 'stale', 'rules.ts', '&& before !== after', '&& false'],
  ['overlooks outside writes', 'stale', 'rules.ts', 'entry.stamp === trace.stamp.hash', 'true'],
  ['hides new data behind views', 'stale', 'versions.ts', "data: merged('data')", "data: 'same'"],
  [
    'hides the clock behind views',
    'stale',
    'rules.ts',
    '([, input]) => input.clock) : []',
    '() => false) : []',
  ],
  [
    'never retries a failure',
    'stale',
    'rules.ts',
    "if (status !== 'success' && status !== 'warn')",
    'if (false)',
  ],
  ['forgets cascades', 'stale', 'planner.ts', '...this.droppedViews.dropReasons(node),', ''],
  ['holds a model when it is due', 'stale', 'policy.ts', 'now < trace.builtAt + buildAfterMs', 'true'],
  ['trusts a scan that the run outdates', 'stale', 'versions.ts', 'this.invalidatedByThisRun(node) ?? ', ''],
  ['rebuilds views for new data', 'needless', 'rules.ts', '!caresForData(node, input)', 'false'],
  ['ignores updates_on', 'needless', 'policy.ts', "updatesOn === 'all'", 'false'],
])('the oracle catches a planner that %s', async (_, verdict, file, from, to) => {
  const { details } = await check(await mutant(`planner/${file}`, from, to), {
    numRuns: 10_000,
    endOnFailure: true,
  });
  expect(details.failed).toBe(true);
  expect((details.errorInstance as Error).message).toMatch(new RegExp(`^(${verdict}|unexplained): `));
});

test.each([
  ['does not release after an error', 'claim', 'if (!this.mayBeStored) return;', 'return;'],
  [
    'trusts a write that reported an error',
    'claim',
    'this.mayBeStored = true;\n    const state',
    'const state',
  ],
])('failing each step catches a run loop that %s', async (_, verdict, from, to) => {
  await expect(failEveryStep(await mutant('run/claim.ts', from, to), 24)).rejects.toThrow(
    new RegExp(`^${verdict}: `),
  );
});
