import { expect, test } from '@jest/globals';
import type { Policy } from '../../src/model/project.js';
import { publicReason } from '../../src/report/json.js';
import { dataTest, edited, Example, HOUR, outline, table, view } from './example.js';

const shop = (policy: Policy = {}) =>
  new Example([view('staged', ['orders']), table('mart', ['staged', 'customers'], { policy })]);

test('up-to-date: a second run builds nothing, and a reused test keeps its last result', () => {
  const example = new Example([table('mart', ['orders']), dataTest('check', 'mart')]);
  const plan = example.load('orders').build({ check: 'warn' }).plan();
  expect(plan.decisions).toMatchObject([
    { id: 'mart', action: 'reuse', reasons: [{ code: 'up-to-date' }] },
    { id: 'check', action: 'reuse', lastResult: 'warn' },
  ]);
});

test('never-built: only the new node', () => {
  const example = shop();
  example.nodes.push(table('report', ['mart']));
  expect(outline(example.plan())).toEqual({ report: 'build: never-built' });
});

test('code-changed and parent-changed, whatever the policy', () => {
  const example = shop({ buildAfterMs: 4 * HOUR }).change('staged', edited);
  expect(outline(example.plan())).toEqual({ staged: 'build: code-changed', mart: 'build: parent-changed' });
});

test('parent-changed waits for the job that selects the child', () => {
  const example = shop().change('staged', edited);
  example.scope = ['staged'];
  example.build().scope = undefined;
  expect(outline(example.plan())).toEqual({ mart: 'build: parent-changed' });
});

test('parent-changed: the columns of a source', () => {
  expect(outline(shop().load('customers', 'same', 'wider').plan())).toEqual({
    mart: 'build: parent-changed',
  });
});

test.each([
  ['grants', { top: 'build: config-changed' }],
  ['unheard_of', { top: 'build: config-changed', mart: 'build: parent-changed' }],
])('config-changed: %s', (key, expected) => {
  const example = new Example([view('top', ['orders']), table('mart', ['top'])]);
  example.change('top', (node) => ({
    ...node,
    dependencies: { ...node.dependencies, [`config:${key}`]: 'set' },
  }));
  expect(outline(example.plan())).toEqual(expected);
});

test('missing: gone, or of another kind', () => {
  const example = shop();
  example.entries.delete('mart');
  example.entries.set('staged', { kind: 'table', stamp: 'other' });
  expect(outline(example.plan())).toEqual({ staged: 'build: missing', mart: 'build: missing' });
});

test('missing: a view that the run will drop, also when an incremental model takes the place of a view', () => {
  const traits = { cascades: 'always' } as const;
  const example = new Example([view('top', ['orders'], { traits }), view('bound', ['top'], { traits })]);
  example.change('top', () =>
    table('top', ['orders'], { traits: { holdsData: true, cascades: 'on-full-refresh' } }),
  );
  expect(outline(example.load('orders').plan()).bound).toContain('missing');
});

test('modified-outside', () => {
  const example = shop();
  example.entries.set('mart', { kind: 'table', stamp: 'other' });
  expect(outline(example.plan())).toEqual({ mart: 'build: modified-outside' });
});

test.each(['failed', 'partial', 'unreported', 'lost'] as const)('last-build-failed: %s', (mart) => {
  const example = shop().load('orders').build({ mart });
  expect(outline(example.plan()).mart).toMatch(/^build: last-build-failed/);
  expect(outline(example.build().plan())).toEqual({});
});

test('test-failed: rebuilds and retests, but only once in a job that leaves the test out', () => {
  const example = new Example([table('mart', ['orders']), dataTest('check', 'mart')]);
  example.load('orders').build({ check: 'failed' });
  expect(outline(example.plan())).toEqual({
    mart: 'build: test-failed',
    check: 'build: last-build-failed, new-data',
  });
  example.scope = ['mart'];
  expect(outline(example.plan())).toEqual({ mart: 'build: test-failed' });
  expect(outline(example.build().plan())).toEqual({});
});

test('max-age', () => {
  const example = shop({ maxAgeMs: 2 * HOUR });
  expect(outline(example.wait(1).plan())).toEqual({});
  expect(outline(example.wait(1).plan())).toEqual({ mart: 'build: max-age' });
});

test('forced', () => {
  expect(outline(shop({ reuse: false }).plan())).toEqual({ mart: 'build: forced' });
  for (const options of [{ reuse: false }, { fullRefresh: true }])
    expect(outline(shop().plan(options))).toEqual({ staged: 'build: forced', mart: 'build: forced' });
});

test('new-data passes through a view', () => {
  expect(outline(shop().load('orders').plan())).toEqual({ mart: 'build: new-data' });
});

test('clock-moved: the day turns in the time zone of the warehouse', () => {
  const example = new Example([
    table('today', [], { traits: { holdsData: true, clockInSql: true, pace: 'day' } }),
  ]);
  expect(outline(example.wait(7).plan())).toEqual({});
  example.timeZone = 'Asia/Tokyo';
  expect(outline(example.plan())).toEqual({ today: 'build: clock-moved' });
});

test("clock-moved: a view's clock setting counts as it is now, not as it was at the view's build", () => {
  const today = view('today', ['orders'], { traits: { clockInSql: true }, policy: { clock: 'ignore' } });
  const example = new Example([today, table('mart', ['today'])]).wait(24);
  expect(outline(example.plan())).toEqual({});
  example.change('today', (node) => ({ ...node, policy: {} }));
  expect(outline(example.plan())).toEqual({ mart: 'build: clock-moved' });
});

test('unknown: soft for an input, hard for its own code', () => {
  const doubt = { why: 'it is too large', fix: 'set loaded_at_field' };
  const example = shop({ buildAfterMs: HOUR });
  example.readings.set('orders', { doubt });
  expect(outline(example.plan())).toEqual({ mart: 'reuse: not-due, unknown' });
  expect(example.wait(1).plan().decisions[1].reasons.map(publicReason)).toMatchObject([
    { code: 'unknown', cause: 'orders', message: expect.stringContaining('Fix: set loaded_at_field') },
  ]);
  const opaque = shop({ buildAfterMs: HOUR }).change('mart', (node) => ({ ...node, doubt }));
  expect(outline(opaque.plan())).toEqual({ mart: 'build: unknown' });
});

test('unknown: a view that another tool built, between two tables of this job', () => {
  const nodes = [table('top', ['orders']), view('between', ['top']), table('mart', ['between'])];
  const example = new Example(nodes, ['top']);
  example.entries.set('between', { kind: 'view', stamp: 'other' });
  example.scope = ['top', 'mart'];
  expect(outline(example.build().plan())).toEqual({});
  expect(outline(example.load('orders').plan())).toEqual({ top: 'build: new-data', mart: 'build: unknown' });
});

test('not-due says until when, and keeps the new data in mind', () => {
  const example = shop({ buildAfterMs: 4 * HOUR }).load('orders');
  expect(example.plan().decisions[1]).toMatchObject({ action: 'reuse', dueAt: '2030-01-01T13:00:00.000Z' });
  expect(outline(example.build().wait(4).plan())).toEqual({ mart: 'build: new-data' });
});

test('waiting-for-all says for which inputs', () => {
  const example = shop({ updatesOn: 'all' }).load('orders');
  expect(publicReason(example.plan().decisions[1].reasons[0])).toEqual({
    code: 'waiting-for-all',
    message: 'held by updates_on: all; waiting for customers',
  });
  expect(outline(example.build().load('customers').plan())).toEqual({ mart: 'build: new-data, new-data' });
});

test('clock-moved: the day also turns in a zone that the SQL names, there or in a view above', () => {
  const today = view('today', [], { traits: { clockInSql: true, pace: 'day' } });
  const example = new Example([today, table('mart', ['today'])]).wait(7);
  expect(outline(example.plan())).toEqual({});
  example.change('today', (node) => ({ ...node, zones: ['Asia/Tokyo'] }));
  expect(outline(example.plan())).toEqual({ mart: 'build: clock-moved' });
});

test('a table that the warehouse will delete is built again halfway there', () => {
  const example = new Example([table('staged', ['orders'])]);
  example.entries.get('staged')!.expiresAt = example.traces.get('staged')!.builtAt + 12 * 3_600_000;
  const codeAfter = (hours: number) => example.wait(hours).plan().decisions[0].reasons[0].code;
  expect([codeAfter(4), codeAfter(2)]).toEqual(['up-to-date', 'max-age']);
});
