import { expect, test } from '@jest/globals';
import { leftBehind } from '../../src/planner/warnings.js';
import { edited, Example, HOUR, incremental, outline, table, view, warned } from './example.js';

test('missing and modified-outside', () => {
  const example = new Example([table('gone', ['orders']), table('touched', ['orders'])]);
  example.entries.delete('gone');
  example.entries.set('touched', { kind: 'table', stamp: 'other' });
  expect(warned(example.plan())).toEqual(['missing: gone', 'modified-outside: touched']);
});

test('dropped-out-of-scope follows views on views', () => {
  const traits = { cascades: 'always' } as const;
  const example = new Example([
    table('mart', ['orders'], { traits: { ...traits, holdsData: true } }),
    view('near', ['mart'], { traits }),
    view('far', ['near'], { traits }),
  ]);
  example.scope = ['mart'];
  expect(warned(example.plan())).toEqual([]);
  expect(warned(example.load('orders').plan())).toEqual([
    'dropped-out-of-scope: near',
    'dropped-out-of-scope: far',
  ]);
});

test('old-rows: for new logic here or above, and not for new data', () => {
  const example = new Example([view('staged', ['orders']), incremental('ledger', ['staged'])]);
  expect(warned(example.load('orders').plan())).toEqual([]);
  expect(warned(example.change('staged', edited).plan())).toEqual(['old-rows: ledger']);
  expect(warned(example.build().change('ledger', edited).plan())).toEqual(['old-rows: ledger']);
  const refreshing = example.plan({ fullRefresh: 'changed' });
  expect([warned(refreshing), refreshing.decisions[1].fullRefresh]).toEqual([[], true]);
});

test('old-rows stays after an ordinary build, until a full refresh', () => {
  const example = new Example([incremental('ledger', ['orders'])])
    .change('ledger', edited)
    .build()
    .load('orders')
    .build();
  expect([outline(example.plan()), warned(example.plan())]).toEqual([{}, ['old-rows: ledger']]);
  expect(example.plan({ fullRefresh: 'changed' }).decisions).toMatchObject([
    { action: 'build', fullRefresh: true },
  ]);
  const after = example.build({}, { fullRefresh: 'changed' }).plan({ fullRefresh: 'changed' });
  expect([outline(after), warned(after)]).toEqual([{}, []]);
});

test('old-definition stays until a full refresh replaces the relation', () => {
  const traits = { holdsData: true, keepsDefinition: true, refreshable: true };
  const example = new Example([table('summary', ['orders'], { kind: 'materialized view', traits })]);
  expect(warned(example.change('summary', edited).plan())).toEqual(['old-definition: summary']);
  expect(warned(example.build().plan())).toEqual(['old-definition: summary']);
  const refreshed = example.build({}, { fullRefresh: 'changed' }).plan();
  expect([outline(refreshed), warned(refreshed)]).toEqual([{}, []]);
});

test('held-forever: behind a seed, unless max_age is set', () => {
  const example = new Example([
    table('rates', [], { type: 'seed' }),
    table('mart', ['orders', 'rates'], { policy: { updatesOn: 'all' } }),
  ]).load('orders');
  expect(warned(example.plan())).toEqual(['held-forever: mart']);
  example.change('mart', (node) => ({ ...node, policy: { ...node.policy, maxAgeMs: HOUR } }));
  expect(warned(example.plan())).toEqual([]);
});

test('held-forever: not behind a table that follows the clock', () => {
  const example = new Example([
    table('calendar', [], { traits: { holdsData: true, clockInSql: true, pace: 'day' } }),
    table('mart', ['orders', 'calendar'], { policy: { updatesOn: 'all' } }),
  ]).load('orders');
  expect([outline(example.plan()).mart, warned(example.plan())]).toEqual([
    'reuse: waiting-for-all, new-data',
    [],
  ]);
});

test('left-behind: while the relation of a removed model exists', () => {
  const example = new Example([table('host/db.main.kept', []), table('host/db.main.removed', [])]);
  example.nodes.pop();
  expect(leftBehind(example.graph(), example.facts())).toMatchObject([
    { code: 'left-behind', id: 'host/db.main.removed' },
  ]);
  example.entries.delete('host/db.main.removed');
  expect(leftBehind(example.graph(), example.facts())).toEqual([]);
});

test('a table that becomes a view, or back, gets no incremental model refreshed', () => {
  const example = new Example([table('staged', ['orders']), incremental('ledger', ['staged'])]);
  for (const become of [view, table]) {
    const { dependencies, ...node } = become('staged', ['orders']);
    example.change('staged', () => ({
      ...node,
      dependencies: { ...dependencies, 'config:materialized': node.kind },
    }));
    expect(example.plan({ fullRefresh: 'changed' }).decisions).toMatchObject([
      { action: 'build' },
      { action: 'build' },
    ]);
    expect(example.plan({ fullRefresh: 'changed' }).decisions[1].fullRefresh).toBeUndefined();
    example.build();
  }
});
