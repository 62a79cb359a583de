import { expect, test } from '@jest/globals';
import type { Facts, UserFunction } from '../../src/model/facts.js';
import type { ProjectNode } from '../../src/model/project.js';
import { BuildGraph } from '../../src/planner/build-graph.js';
import { withFunctions } from '../../src/planner/discovered.js';
import { wordReason } from '../../src/report/words/reasons.js';
import { Example, outline, table, view } from './example.js';

const CALLS = { calls: [['scaled']] };
const SCALED: UserFunction = { definition: 'first', reads: [], readsClock: false };

/** A project in a warehouse that has the function `scaled`. */
class WithFunctions extends Example {
  readonly functions = new Map<string, UserFunction>();

  constructor(nodes: ProjectNode[], scaled: UserFunction = SCALED) {
    super([]);
    this.nodes = nodes;
    this.functions.set('scaled', scaled);
    this.build();
  }

  // The base class builds its empty project before `functions` is set.
  private discovered() {
    return withFunctions(super.graph(), this.functions ?? new Map());
  }

  override graph() {
    return new BuildGraph(this.discovered().project, this.traces);
  }

  override facts(graph = this.graph()): Facts {
    const facts = super.facts(graph);
    return { ...facts, readings: new Map([...facts.readings, ...this.discovered().readings]) };
  }
}

test('a model is built once when a function that it calls is dropped', () => {
  const example = new WithFunctions([table('mart', ['orders'], CALLS)]);
  expect(outline(example.plan())).toEqual({});
  example.functions.clear();
  expect(example.plan().decisions[0].reasons.map(wordReason)).toEqual(['the definition of scaled() changed']);
  expect(outline(example.build().plan())).toEqual({});
});

test('so is a view, and the table below it is not unknown from then on', () => {
  const example = new WithFunctions([view('staged', ['orders'], CALLS), table('mart', ['staged'])]);
  example.functions.clear();
  expect(Object.keys(outline(example.plan()))).toEqual(['staged', 'mart']);
  expect(outline(example.build().plan())).toEqual({});
});

test('a function does not count as dropped where the reader cannot list functions, or the user vouches for it', () => {
  const example = new WithFunctions([table('mart', ['orders'], CALLS)], { doubt: { why: '', fix: '' } });
  example.change('mart', (node) => ({ ...node, policy: { reuse: true } }));
  expect(outline(example.plan())).toEqual({});
  example.functions.clear();
  const facts = example.facts();
  example.facts = () => ({ ...facts, reader: 'dbt' });
  expect(outline(example.plan())).toEqual({});
});

test('updates_on: all waits neither for a function nor for the tables that it reads', () => {
  const rates = { sql: 'rates', parts: { database: 'shop', schema: 'raw', name: 'rates' } };
  const mart = table('mart', ['orders', 'customers'], { ...CALLS, policy: { updatesOn: 'all' } });
  const example = new WithFunctions([mart], { ...SCALED, reads: [rates] });
  expect(outline(example.load('orders').plan())).toEqual({ mart: 'reuse: waiting-for-all, new-data' });
  expect(outline(example.load('customers').plan())).toEqual({ mart: 'build: new-data, new-data' });
});
