import { expect, test } from '@jest/globals';
import { policyOf } from '../../src/dbt/project/policy.js';
import { model } from './fixtures.js';

const HOUR = 3_600_000;
const buildAfter = (value: object) => ({ freshness: { build_after: value } });
const statewise = (value: unknown) => ({ meta: { statewise: value } });

test.each<[Record<string, unknown>, object]>([
  [{}, {}],
  [buildAfter({ count: 2, period: 'day', updates_on: 'all' }), { buildAfterMs: 48 * HOUR, updatesOn: 'all' }],
  [buildAfter({ count: null, period: null, updates_on: 'any' }), { buildAfterMs: 0, updatesOn: 'any' }],
  [
    {
      ...buildAfter({ count: 2, period: 'day' }),
      state: { lag_tolerance: '4h', require_fresh_data_from: 'all' },
    },
    { buildAfterMs: 4 * HOUR, updatesOn: 'all' },
  ],
  [
    statewise({ reuse: 'False', max_age: '36h', clock: 'hour' }),
    { reuse: false, maxAgeMs: 36 * HOUR, clock: 'hour' },
  ],
])('reads %j', (config, policy) => expect(policyOf(model({ config }))).toEqual(policy));

test.each<[Record<string, unknown>, string]>([
  [statewise({ max_age: 36 }), 'meta.statewise.max_age'],
  [statewise({ clock: 'week' }), 'meta.statewise.clock'],
  [statewise({ reuse: 'perhaps' }), 'meta.statewise.reuse'],
  [statewise({ resue: false }), 'meta.statewise'],
  [buildAfter({ count: -1, period: 'hour' }), 'freshness.build_after'],
])('refuses %j, naming the files and the key', (config, key) => {
  expect(() => policyOf(model({ config, patch_path: 'shop://models/schema.yml' }))).toThrow(
    `orders (models/orders.sql, models/schema.yml) has a bad ${key}:`,
  );
});
