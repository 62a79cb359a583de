/** Nodes that are built because plain dbt would have built them in the same run. */
import { expect, test } from '@jest/globals';
import type { Decision } from '../../src/model/plan.js';
import { decorationsAfter } from '../../src/planner/after-build/decorations.js';
import { BuildGraph } from '../../src/planner/build-graph.js';
import { companionsOf } from '../../src/planner/schedule/companions/index.js';
import { waitingIn } from '../../src/planner/schedule/waiting.js';
import { dataTest, Example, outline, projectOf, table, view } from './example.js';

const asking = table('asking', [], { traits: { holdsData: true, asksAboutBuilds: true } });
const appending = table('appending', ['asking'], {
  traits: { holdsData: true, keepsRows: true, mayAddRows: true },
});

test.each([
  ['in an ordinary run', false, 0, []],
  ['in a run with one command', true, 0, ['asking']],
  ['above a model that adds rows each time', false, 2, ['asking']],
])('a model that asks the catalogue is built in advance %s: %s', (_, isOneCommand, repeats, expected) => {
  const example = new Example([asking, appending, table('apart', ['orders'])]);
  example.traces.get('appending')!.repeats = repeats;
  const graph = new BuildGraph({ ...projectOf(example.nodes), isOneCommand }, example.traces);
  expect([
    ...companionsOf({ graph, facts: example.facts(), built: new Set(graph.nodesAt(['appending'])) }).keys(),
  ]).toEqual(expected);
});

test('a build waits for the reused test of a trial above it', () => {
  const nodes = [table('trial', ['orders']), view('between', ['trial']), table('child', ['between'])];
  const waiting = (all: typeof nodes) => {
    const decisions = all.map(({ id, name, type }): Decision => ({
      ...{ id, name, type, reasons: [] },
      action: ['trial', 'child'].includes(id) ? 'build' : 'reuse',
      grounds: { isTrial: id === 'trial' },
    }));
    return waitingIn(new Example(all).graph(), decisions).has('child');
  };
  expect([nodes, [...nodes, dataTest('check', 'between')]].map(waiting)).toEqual([false, true]);
});

test('a test finds its table as it is before a later hook writes to it', () => {
  const nodes = [table('staged', ['orders']), table('writer', ['staged'], { writes: ['staged'] })];
  const example = new Example([...nodes, dataTest('check', 'staged')]);
  const graph = example.graph();
  const built = new Set(graph.nodesAt(['check']));
  expect([...companionsOf({ graph, facts: example.facts(), built }).keys()]).toEqual(['staged']);
});

test.each([
  [['ann'], ['analytics']],
  [['ann', 'bob', 'eve'], []],
])("a hook's grants on a schema change from ann and bob to %s, and take back %s", (roles, expected) => {
  const example = new Example([table('granter', ['orders'])]);
  const trace = example.traces.get('granter')!;
  const giving = (analytics: string[]) => ({ reads: [], writes: [], decorations: { analytics } });
  trace.observed = giving(['ann', 'bob']);
  const built = new Map([['granter', { ...trace, observed: giving(roles) }]]);
  expect(decorationsAfter(example.graph(), built, undefined).takenBack).toEqual(expected);
});

test('run hooks that are deleted build the tables that hold their grants', () => {
  const example = new Example([table('granted', ['orders']), table('apart', ['orders'])]);
  const trace = example.traces.get('apart')!;
  trace.dependencies['run-hooks'] = 'deleted';
  trace.runHookInputs = { reads: [], decorations: { granted: ['ann'] } };
  expect(outline(example.plan())).toEqual({ granted: 'build: code-changed' });
});

test('where on-run-start drops a schema, a run with work builds every node', () => {
  const example = new Example([table('loaded', ['orders']), table('constant', [])]);
  const project = { ...projectOf(example.nodes), runHooks: { code: '', withEnv: '', dropSchema: true } };
  const graph = new BuildGraph(project, example.traces);
  const built = new Set(graph.nodesAt(['loaded']));
  expect([...companionsOf({ graph, facts: example.facts(), built }).keys()]).toEqual(['constant']);
});
