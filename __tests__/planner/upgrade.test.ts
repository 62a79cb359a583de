import { expect, test } from '@jest/globals';
import type { ProjectNode } from '../../src/model/project.js';
import { EARLIER_FORMAT } from '../../src/model/trace.js';
import { dataTest, edited, Example, incremental, outline, table, view } from './example.js';

const CHANGED = { fullRefresh: 'changed' } as const;
const NODES = [
  table('loaded', ['orders']),
  view('staged', ['loaded']),
  view('cleaned', ['staged']),
  incremental('ledger', ['cleaned']),
  incremental('totals', ['ledger']),
  table('frozen', ['loaded'], { traits: { holdsData: true, keepsDefinition: true, refreshable: true } }),
  dataTest('check', 'ledger'),
];

/** A project whose traces an earlier release wrote, with hashes of its own. */
function upgraded(nodes: ProjectNode[] = NODES) {
  const example = new Example(nodes.map(edited));
  example.nodes = nodes;
  for (const [key, trace] of example.traces)
    example.traces.set(key, {
      ...trace,
      stamp: trace.stamp && { reader: '', hash: 'old' },
      dependencies: { [EARLIER_FORMAT]: '2' },
    });
  return example;
}

test('each node is built once, for one reason, with no warning and no refresh', () => {
  const example = upgraded();
  const plan = example.plan(CHANGED);
  expect(outline(plan)).toEqual(Object.fromEntries(NODES.map(({ id }) => [id, 'build: upgraded'])));
  expect([plan.warnings, plan.decisions.filter(({ fullRefresh }) => fullRefresh)]).toEqual([[], []]);
  const after = example.build({}, CHANGED).plan(CHANGED);
  expect([outline(after), after.warnings]).toEqual([{}, []]);
});

test('in whichever order jobs select the nodes, none is refreshed, and the project comes to rest', () => {
  const ids = NODES.map(({ id }) => id);
  for (let set = 1; set < 2 ** ids.length; set += 1) {
    const example = upgraded();
    for (const scope of [ids.filter((_, at) => set & (1 << at)), ids]) {
      example.scope = scope;
      const { decisions, warnings } = example.plan(CHANGED);
      expect([scope, warnings, decisions.filter(({ fullRefresh }) => fullRefresh)]).toEqual([scope, [], []]);
      example.build({}, CHANGED);
    }
    expect(outline(example.plan(CHANGED))).toEqual({});
  }
});

test('a build that fails is tried again, and a later edit still outdates the rows', () => {
  const example = upgraded().build({ ledger: 'failed', totals: 'skipped', check: 'skipped' }, CHANGED);
  expect(outline(example.plan(CHANGED)).ledger).toBe('build: upgraded');
  const { decisions } = example
    .build({}, CHANGED)
    .change('loaded', (node) => ({ ...node, dependencies: { ...node.dependencies, code: 'third' } }))
    .plan(CHANGED);
  expect(decisions.filter(({ fullRefresh }) => fullRefresh).map(({ id }) => id)).toEqual([
    'ledger',
    'totals',
  ]);
});

test('old rows that were pending are still warned of, and are refreshed only on request', () => {
  const example = upgraded([incremental('ledger', ['orders'])]);
  example.traces.get('ledger')!.oldRows = 'maybe-old-rows';
  const plans = [example.plan(CHANGED), example.build({}, CHANGED).plan(CHANGED)];
  for (const { decisions, warnings } of plans)
    expect([decisions[0].fullRefresh, warnings.map(({ code }) => code)]).toEqual([undefined, ['old-rows']]);
  expect(example.build({}, { fullRefresh: true }).plan().warnings).toEqual([]);
});
