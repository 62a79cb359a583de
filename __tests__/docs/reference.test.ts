/** The manual's tables of inputs and settings, against what the product takes. */
import { afterEach, expect, jest, test } from '@jest/globals';
import { policyOf } from '../../src/dbt/project/policy.js';
import { parseOptions } from '../../src/job/options.js';
import { model } from '../dbt/fixtures.js';
import { HOUR } from '../planner/example.js';
import { page, tableOf } from './pages.js';

afterEach(() => void jest.restoreAllMocks());

test('the defaults in the reference are what a job gets without those inputs', () => {
  jest.replaceProperty(process, 'env', {});
  // These are filled in later, from the event or the project.
  const elsewhere = ['command', 'dbt'];
  const defaults = tableOf(page('reference'), 'Input').filter(
    ([name, value]) => /^\S+$/.test(name) && /^\S+$/.test(value) && !elsewhere.includes(name),
  );
  expect(defaults.length).toBeGreaterThan(12);
  expect(parseOptions(Object.fromEntries(defaults))).toEqual(parseOptions({}));
});

test('there is no default lag, and the keys of dbt State that are said to be ignored set nothing', () => {
  const ignored = tableOf(page('migrating'), 'Setting')
    .filter(([, meaning]) => meaning.startsWith('Statewise ignores'))
    .flatMap(([keys]) => keys.replaceAll('state.', '').split(', '));
  expect(ignored).toHaveLength(5);
  for (const value of [true, false, 'always'])
    expect(
      policyOf(model({ config: { state: Object.fromEntries(ignored.map((key) => [key, value])) } })),
    ).toEqual({});
  expect(policyOf(model({ config: { state: { lag_tolerance: '45m' } } }))).toEqual({
    buildAfterMs: 0.75 * HOUR,
  });
});
