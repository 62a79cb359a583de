import { expect, test } from '@jest/globals';
import { askOracle } from '../run/oracle/ask.js';

/** What the oracle says of the product with one piece of its source replaced. */
async function errorOfMutant(mode: Parameters<typeof askOracle>[0], file: string, from: string, to: string) {
  let replaced = 0;
  const { error } = await askOracle(mode, mode === 'failures' ? 12 : 2_000, (each, text) =>
    each === `src/${file}` ? text.replaceAll(from, () => ((replaced += 1), to)) : text,
  );
  expect(replaced).toBe(1);
  return error;
}

test.each([
  ['overlooks new data', 'stale', 'rules.ts', 'undefined && before !== after', 'undefined && false'],
  ['overlooks outside writes', 'stale', 'rules.ts', 'if (moved) return', 'if (false) return'],
  ['hides new data behind views', 'stale', 'versions.ts', "data: merged('data')", "data: 'same'"],
  [
    'hides the clock behind views',
    'stale',
    'clock.ts',
    '(key) => inputs.get(key)?.clock) : []',
    '() => false) : []',
  ],
  [
    'never retries a failure',
    'stale',
    'rules.ts',
    "if (status !== 'success' && status !== 'warn')",
    'if (false)',
  ],
  ['forgets cascades', 'stale', 'walk.ts', 'if (parent) return', 'if (false) return'],
  ['holds a model when it is due', 'stale', 'policy.ts', 'now < trace.builtAt + buildAfterMs', 'true'],
  ['trusts a scan that the run outdates', 'stale', 'versions.ts', 'this.invalidatedByThisRun(node) ?? ', ''],
  [
    'keeps a test waiting for ever',
    'stale',
    'policy.ts',
    'isSameVersion(trace.consumed[key], version)',
    'true',
  ],
  ['rebuilds views for new data', 'needless', 'rules.ts', '!caresForData(node, trace, key, input)', 'false'],
  ['ignores updates_on', 'needless', 'policy.ts', "updatesOn === 'all'", 'false'],
])('the oracle catches a planner that %s', async (_, verdict, file, from, to) => {
  expect(await errorOfMutant('first-error', `planner/${file}`, from, to)).toMatch(
    new RegExp(`^(${verdict}|unexplained): `),
  );
});

test.each([
  [
    'overlooks new data beside an edit',
    'stale',
    'planner/columns/edges.ts',
    "now.data !== '' && now.data === read.used.data",
    'true',
  ],
  ['overlooks a random column', 'stale', 'planner/columns/edges.ts', 'buildsOf(read.flat())', '[]'],
  [
    'trusts a hash of a source that has moved since',
    'stale',
    'run/hash-step.ts',
    '?.some(hasMoved)',
    '?.some(() => false)',
  ],
  ['forgets the views that a wave dropped', 'stale', 'run/read-results.ts', ', ...mayBeDropped]', ']'],
  [
    'never waits for a wave',
    'needless',
    'planner/schedule/cutoff.ts',
    'awaitsBuild && !isTest(reader)',
    'false',
  ],
  [
    'builds a hook without the table that it edits',
    'stale',
    'planner/check.ts',
    'missing.length === 0',
    'true',
  ],
  [
    'takes every model for caught up',
    'stale',
    'planner/dependencies.ts',
    '(trace.version.hooked && isLog(node))',
    'true',
  ],
  [
    'keeps a list of columns after an edit',
    'stale',
    'planner/columns/versions.ts',
    'earlier.from === from',
    'true',
  ],
  [
    'keeps what an edge uses after an edit',
    'stale',
    'planner/columns/edges.ts',
    'earlier?.from === from',
    'earlier',
  ],
  [
    'lets nothing wait for a trial',
    'stale',
    'planner/schedule/waiting.ts',
    'decisions.filter(isTrial)',
    '[]',
  ],
  [
    'forgets the code that a build ran',
    'needless',
    'run/built-code.ts',
    'await source.renderAgain?.(ids, reused)',
    'undefined',
  ],
  [
    'decides a node again once it is done',
    'needless',
    'planner/walk.ts',
    'this.isDone(node, inputs) ?',
    'false ?',
  ],
])('the oracle catches a run that %s', async (_, verdict, file, from, to) => {
  expect(await errorOfMutant('first-error', file, from, to)).toMatch(new RegExp(`^${verdict}: `));
});

test.each([
  ['does not release after an error', 'if (!this.mayBeStored) return;', 'return;'],
  ['trusts a write that reported an error', 'this.mayBeStored = true;\n    const state', 'const state'],
])('failing each step catches a run loop that %s', async (_, from, to) => {
  expect(await errorOfMutant('failures', 'run/claim.ts', from, to)).toMatch(/^claim: /);
});
