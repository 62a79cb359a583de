import { expect, test } from '@jest/globals';
import type { Decision } from '../../src/model/plan.js';
import { blockedBy, wavesOf } from '../../src/planner/schedule/waves.js';
import { dataTest, incremental, projectOf, table, view } from './example.js';

const project = projectOf([
  incremental('first', ['orders']),
  view('between', ['first']),
  incremental('second', ['between']),
  dataTest('check', 'second'),
  incremental('third', ['second']),
  table('apart', ['orders']),
]);

function passes(built: string[], refreshed: string[]) {
  const decisions = project.nodes.map(({ id, name, type }): Decision => {
    const action = built.includes(id) ? 'build' : 'reuse';
    return { id, name, type, action, reasons: [], fullRefresh: refreshed.includes(id) };
  });
  return wavesOf(project, decisions).map(({ ids, fullRefresh }) => `${ids}${fullRefresh ? ' in full' : ''}`);
}

test('a plan is one pass unless it refreshes only some models', () => {
  expect(passes([], [])).toEqual([]);
  expect(passes(['first', 'apart'], [])).toEqual(['first,apart']);
  expect(passes(['first', 'apart'], ['first'])).toEqual(['first,apart in full']);
});

test('passes keep the order of the graph, also across a reused view', () => {
  expect(passes(['first', 'second', 'check', 'third'], ['second'])).toEqual([
    'first',
    'second,check in full',
    'third',
  ]);
});

test('a failed model blocks all below it, and a failed test all below its model', () => {
  expect([...blockedBy(project, new Set(['first']))].sort()).toEqual(['between', 'check', 'second', 'third']);
  expect([...blockedBy(project, new Set(['check']))]).toContain('third');
  expect([...blockedBy(project, new Set(['check']))]).not.toContain('second');
  expect(blockedBy(project, new Set(['apart'])).size).toBe(0);
});

test('a reader that dbt would not order after its input gets a later pass', () => {
  const reader = { ...table('reader', []), inputs: [{ key: 'seeded', unordered: true }] };
  const unordered = projectOf([table('seeded', []), reader, table('below', ['reader']), table('apart', [])]);
  const idsOf = (...built: string[]) =>
    wavesOf(
      unordered,
      built.map((id) => ({ id, name: id, type: 'model', action: 'build', reasons: [] })),
    ).map(({ ids }) => ids.join());
  expect(idsOf('seeded', 'reader', 'below', 'apart')).toEqual(['seeded,apart', 'reader,below']);
  expect(idsOf('reader', 'below', 'apart')).toEqual(['reader,below,apart']);
});

test('a failed test with two parents blocks only what is below both', () => {
  const relationship = {
    ...dataTest('relationship', 'sales'),
    inputs: table('both', ['sales', 'stores']).inputs,
  };
  const nodes = [table('sales', ['orders']), table('stores', ['orders']), relationship];
  const withReaders = projectOf([...nodes, table('one', ['sales']), table('both', ['one', 'stores'])]);
  expect([...blockedBy(withReaders, new Set(['relationship']))]).toEqual(['relationship', 'both']);
});

test('without the plugin, each span of batches takes a command, and a failed unit test stops the later ones', () => {
  const unit = { ...table('unit', []), type: 'unit_test' as const, checks: ['daily'] };
  const batched = projectOf([
    table('staged', []),
    table('daily', ['staged']),
    unit,
    table('below', ['daily']),
  ]);
  const spans: [number, number][] = [
    [0, 1],
    [5, 7],
  ];
  const decisions = batched.nodes.map(({ id, name, type }) => ({
    ...{ id, name, type, action: 'build' as const, reasons: [] },
    grounds: id === 'daily' ? { spans } : {},
  }));
  expect(wavesOf(batched, decisions, false).map(({ ids, span }) => [ids.join(), span])).toEqual([
    ['staged', undefined],
    ['daily,unit', spans[0]],
    ['daily', spans[1]],
    ['below', undefined],
  ]);
  expect(wavesOf(batched, decisions)).toMatchObject([{ batches: { daily: spans } }]);
  expect(blockedBy(batched, new Set(['unit']))).toEqual(new Set(['daily', 'below']));
});
