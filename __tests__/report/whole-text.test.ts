import { expect, test } from '@jest/globals';
import type { Decision, Plan } from '../../src/model/plan.js';
import type { Reason } from '../../src/model/reason.js';
import { publicPlan } from '../../src/report/json.js';
import { renderSummary } from '../../src/report/summary.js';
import { LOG_LAYOUT } from '../../src/report/terminal/page.js';
import { renderOutcome, renderPlan } from '../../src/report/terminal/plan.js';

process.env.STATEWISE_SOURCE_URL = 'https://example.com/statewise';

const orders = { id: 'source.shop.raw.orders', name: 'raw.orders' };
const node = (
  name: string,
  action: Decision['action'],
  reasons: Reason[],
  more: Partial<Decision> = {},
): Decision => ({
  id: `model.shop.${name}`,
  name,
  type: 'model',
  action,
  reasons,
  seconds: 30,
  ...more,
});

const PLAN: Plan = {
  environment: 'prod',
  decisions: [
    node('stg_orders', 'build', [{ code: 'new-data', input: orders, before: 'a', after: 'b' }], {
      status: 'success',
    }),
    node(
      'ledger',
      'build',
      [
        { code: 'code-changed', detail: 'sql' },
        { code: 'config-changed', key: 'unique_key' },
      ],
      { status: 'error' },
    ),
    node('rates', 'build', [{ code: 'forced', by: 'audit' }], { status: 'success', wouldReuse: true }),
    node('daily', 'reuse', [{ code: 'not-due', dueAt: Date.UTC(2030, 0, 1, 13) }]),
    node('customers', 'reuse', [{ code: 'up-to-date' }]),
    node('unique_id', 'reuse', [{ code: 'up-to-date' }], { type: 'test', lastResult: 'pass' }),
  ],
  warnings: [{ code: 'old-rows', id: 'model.shop.ledger', name: 'ledger', refreshable: true }],
  audit: { checked: 1, wrong: 0, total: { checked: 41, wrong: 1 } },
};

test('the plan in a terminal', () =>
  expect(renderPlan({ ...PLAN, audit: undefined }, LOG_LAYOUT)).toMatchSnapshot());
test('the outcome in a terminal', () =>
  expect(renderOutcome(PLAN, PLAN.warnings, LOG_LAYOUT)).toMatchSnapshot());
test('the job summary', () => expect(renderSummary(PLAN, true)).toMatchSnapshot());
test('the JSON', () => expect(JSON.stringify(publicPlan(PLAN), null, 1)).toMatchSnapshot());
