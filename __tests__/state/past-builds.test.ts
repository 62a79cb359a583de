import { expect, test } from '@jest/globals';
import { type FreshnessRule, stillHolds } from '../../src/model/freshness.js';
import { NO_HISTORY, withRun } from '../../src/model/history/history.js';
import { buildsOf, withBuilds } from '../../src/state/past-builds.js';

const [START, HOUR] = [Date.UTC(2030, 0, 1), 3_600_000];
const buildOf = (name: string, message = 'new data') => ({
  id: `model.shop.${name}`,
  name,
  status: 'success',
  seconds: 1,
  reasons: [{ code: 'new-data', message }],
});

test('a run that is recorded again replaces its builds', () => {
  const once = withBuilds(NO_HISTORY, { id: 'run', at: START, builds: [buildOf('a'), buildOf('ab')] });
  const twice = withBuilds(once, { id: 'run', at: START + 1, builds: [buildOf('a', 'again')] });
  expect(buildsOf(twice, ['model.shop.a'])).toMatchObject([
    { at: START + 1, reasons: [{ message: 'again' }] },
  ]);
});

test('the oldest builds go once they are 90 days old, or the history is full', () => {
  const after = (days: number, builds: () => ReturnType<typeof buildOf>[]) => {
    let history = NO_HISTORY;
    for (let day = 0; day < days; day += 1) {
      const run = { id: `run-${day}`, at: START + day * 24 * HOUR };
      history = withRun(withBuilds(history, { ...run, builds: builds() }), { ...run, totals: { runs: 1 } });
    }
    return { kept: buildsOf(history, ['model.shop.a']).length, bytes: JSON.stringify(history).length };
  };
  expect(after(100, () => [buildOf('a')]).kept).toBe(90);
  const noise = () => [
    buildOf('a', Buffer.from(crypto.getRandomValues(new Uint8Array(60_000))).toString('base64')),
  ];
  const full = after(20, noise);
  expect([full.kept < 20, full.kept > 0, full.bytes < 1e6]).toEqual([true, true, true]);
});

test.each([
  [undefined, 'same', 99, true],
  [undefined, 'other', 0, false],
  [undefined, undefined, 0, false],
  ['other tables', 'same', 0.5, true],
  ['other tables', 'same', 2, false],
  ['clock', 'same', 2, true],
  ['clock', 'same', 25, false],
])(
  'a query that also reads %s, with the signal %s after %d hours, is spared: %s',
  (alsoReads, signal, hours, isSpared) => {
    const rule = {
      id: '',
      name: '',
      key: '',
      warnAfter: { count: 1, period: 'hour' },
      alsoReads,
    } as FreshnessRule;
    expect(
      stillHolds(rule, { signal: 'same', askedAt: START, loadedAt: START }, signal, START + hours * HOUR),
    ).toBe(isSpared);
  },
);
