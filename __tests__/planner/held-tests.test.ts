import { expect, test } from '@jest/globals';
import type { Policy } from '../../src/model/project.js';
import { wordReason } from '../../src/report/words/reasons.js';
import { dataTest, edited, Example, HOUR, outline, table, view } from './example.js';

/** `linked` checks that each order has its customer, whom it reads through a view. */
function shop(policy: Policy, ofOrders: Policy = {}) {
  const linked = { ...dataTest('linked', 'orders'), inputs: [{ key: 'orders' }, { key: 'shown' }] };
  return new Example([
    table('customers', ['raw_customers', 'raw_countries'], { policy }),
    view('shown', ['customers']),
    table('orders', ['raw_orders'], { policy: ofOrders }),
    linked,
    dataTest('unique', 'orders'),
  ]);
}

const loaded = (example: Example, data = 'more') =>
  example.load('raw_customers', data).load('raw_orders', data);

test('a test across a rebuilt model and a held one waits, says for what, and runs with that build', () => {
  const example = loaded(shop({ buildAfterMs: 4 * HOUR }));
  const plan = example.plan();
  expect(outline(plan)).toMatchObject({ linked: 'reuse: not-due, new-data', unique: 'build: new-data' });
  const linked = plan.decisions.find(({ id }) => id === 'linked')!;
  expect([wordReason(linked.reasons[0]), linked.dueAt]).toEqual([
    'it waits for customers, which is held by build_after',
    '2030-01-01T13:00:00.000Z',
  ]);
  expect(outline(example.build().plan())).toEqual({
    customers: 'reuse: not-due, new-data',
    linked: 'reuse: not-due, new-data',
  });
  expect(outline(example.wait(4).plan()).linked).toBe('build: new-data, new-data');
});

test('it waits for updates_on: all too', () => {
  expect(outline(loaded(shop({ updatesOn: 'all' })).plan()).linked).toBe('reuse: waiting-for-all, new-data');
});

test('it does not wait for a model that has nothing to catch up on, or after an edit of its own, or with tests: all', () => {
  const held = () => shop({ buildAfterMs: 4 * HOUR });
  expect(outline(held().load('raw_orders').plan()).linked).toBe('build: new-data');
  expect(outline(loaded(held()).change('linked', edited).plan()).linked).toMatch(/^build: code-changed/);
  expect(outline(loaded(held()).plan({ tests: 'all' })).linked).toMatch(/^build: forced/);
});

test('two models that are never due together do not keep it from running', () => {
  const example = shop({ buildAfterMs: 3 * HOUR }, { buildAfterMs: 2 * HOUR });
  expect(outline(loaded(example.wait(2), 'a').plan()).linked).toMatch(/^reuse/);
  loaded(example.build().wait(1), 'b');
  expect(outline(example.plan())).toMatchObject({
    orders: 'reuse: not-due, new-data',
    linked: 'build: new-data, new-data',
  });
});
