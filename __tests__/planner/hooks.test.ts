import { expect, test } from '@jest/globals';
import { callKey } from '../../src/model/keys.js';
import type { RunHooks } from '../../src/model/project.js';
import type { Policy } from '../../src/model/project.js';
import { type Observed, readThrough, type RunHookInputs } from '../../src/model/trace.js';
import { recordHookWrites } from '../../src/planner/after-build/hook-writes.js';
import { BuildGraph } from '../../src/planner/build-graph.js';
import { nodesForRunHooks } from '../../src/planner/schedule/run-hooks.js';
import { dataTest, Example, HOUR, incremental, outline, projectOf, table, view, warned } from './example.js';

const STATUS = { key: 'raw.status', sql: 'raw.status' };
const DAILY: Policy = { clock: 'day', isClockShared: true };

function observe({ traces }: Example, key: string, seen: Partial<Observed>) {
  traces.set(key, { ...traces.get(key)!, observed: { reads: [], writes: [], ...seen } });
}

test('a table is built once more when the model whose hook wrote to it is deleted', () => {
  const example = new Example([table('ledger', []), table('writer', ['ledger'])]);
  observe(example, 'writer', { writes: ['ledger'] });
  example.nodes.pop();
  expect(outline(example.plan())).toEqual({ ledger: 'build: code-changed' });
  expect(outline(example.build().plan())).toEqual({});
});

test('a view whose hook reads it is built for new data', () => {
  const example = new Example([view('copied', ['raw']), view('plain', ['raw'])]);
  observe(example, 'copied', { readsItself: true });
  expect(outline(example.load('raw').plan())).toEqual({ copied: 'build: new-data' });
});

test('an input that shows only once a template compiles is no new logic for the history below', () => {
  const events = table('events', ['raw'], { traits: { holdsData: true, queriesData: true } });
  const example = new Example([table('contexts', []), events, incremental('history', ['events'])]);
  example.change('events', (node) => ({ ...node, inputs: [...node.inputs, { key: 'contexts' }] }));
  expect(outline(example.plan())).toMatchObject({ events: 'build: parent-changed' });
  expect(warned(example.plan())).toEqual([]);
  expect(warned(example.build().plan())).toEqual([]);
});

test.each<[Partial<RunHooks>, string[], string[]]>([
  [{ code: 'first', perSchema: true }, [], []],
  [{}, [], ['not_null']],
  [{}, ['a.one'], []],
  [{ perSchema: true }, [], ['a.two', 'b.one']],
  [{ perSchema: true }, ['a.one'], ['b.one']],
])("with the run's hooks as %j and %j to build, %j are built for them", (hooks, built, expected) => {
  const models = ['a.one', 'a.two', 'b.one'].map((key) => {
    const [schema, name] = key.split('.');
    return table(key, [], { relation: { key, sql: key, parts: { database: 'shop', schema, name } } });
  });
  const example = new Example([...models, dataTest('not_null', 'a.one')]);
  const { nodes, traces } = example;
  for (const trace of traces.values()) trace.dependencies['run-hooks'] = 'first';
  const project = { ...projectOf(nodes), runHooks: { code: 'second', withEnv: '', ...hooks } };
  const found = nodesForRunHooks(
    new BuildGraph(project, traces),
    example.facts(),
    new Set(built),
    example.now,
  );
  expect([...found.keys()].sort()).toEqual(expected);
});

test('a run that only checks whether a model has caught up leaves aside what hooks have written', () => {
  const window = table('window', ['progress']);
  const history = incremental('history', ['window']);
  history.traits.catchesUp = true;
  const example = new Example([incremental('progress', []), window, history, table('other', ['raw'])]);
  example.traces.get('progress')!.version = { ...example.traces.get('progress')!.version, hooked: 'moved' };
  expect(outline(example.plan({ plansAgain: true }))).toEqual({ history: 'build: new-data' });
  expect(Object.keys(outline(example.load('raw').plan())).sort()).toEqual(['history', 'other', 'window']);
});

test.each([
  ['that takes the rows again', ['events'], [], ['other']],
  ['that has no inputs, so that the edit lasts', [], [], ['eraser', 'other']],
  ['to which another hook has added', ['events'], ['adder'], ['eraser', 'history', 'other']],
])("after a model's hook edited an input %s, a load builds what it must", (_, inputs, adders, expected) => {
  const example = new Example([
    incremental('history', inputs),
    table('eraser', ['history'], { writes: ['history'], edits: ['history'] }),
    ...adders.map((name) => table(name, [])),
    table('other', ['raw']),
  ]);
  observe(example, 'eraser', { writes: ['history'], edits: ['history'] });
  for (const name of adders) observe(example, name, { writes: ['history'] });
  const [graph, facts] = [example.graph(), example.facts()];
  recordHookWrites(graph, { written: example.traces, facts, after: facts, buildId: 'hooks' });
  expect(Object.keys(outline(example.load('raw').plan())).sort()).toEqual(expected);
});

test('a held table that is built because a hook writes to it is no longer said to be due later', () => {
  const example = new Example([
    table('ledger', ['raw'], { policy: { buildAfterMs: HOUR } }),
    table('writer', ['raw'], { writes: ['ledger'] }),
  ]);
  const [{ action, dueAt }] = example.load('raw').plan().decisions;
  expect([action, dueAt]).toEqual(['build', undefined]);
});

test('a view passes on a table that its hook reads only if it calls a function, which may read that table too', () => {
  const example = new Example([view('staged', ['rates'])]);
  observe(example, 'staged', { reads: [{ key: 'rates', sql: 'rates' }] });
  const trace = example.traces.get('staged')!;
  expect(readThrough(trace)).toEqual([]);
  trace.consumed[callKey('shop', ['scaled'])] = trace.consumed.rates;
  expect(readThrough(trace)).toContain('rates');
});

test.each<[string, RunHookInputs, Policy, number, string[]]>([
  ['a table that is as it was', { reads: [{ ...STATUS, data: 'same' }] }, {}, 0, []],
  ['a table that has changed', { reads: [{ ...STATUS, data: 'earlier' }] }, {}, 0, ['build: new-data']],
  ['the clock', { reads: [], clock: 'run' }, {}, 0, ['build: clock-moved']],
  ['whatever a procedure does', { reads: [], opaque: true }, {}, 0, ['build: unknown']],
  ["that, within the project's day", { reads: [], opaque: true }, DAILY, 1, []],
  ['that, on the next day', { reads: [], opaque: true }, DAILY, 24, ['build: unknown']],
])(
  "one node is built, or none, where the run's hooks read %s",
  (_, runHookInputs, policy, hours, expected) => {
    const example = new Example([table('one', [], { policy }), table('two', [], { policy })]).wait(hours);
    example.traces.get('one')!.runHookInputs = runHookInputs;
    expect(Object.values(outline(example.plan()))).toEqual(expected);
  },
);
