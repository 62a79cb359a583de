import { expect, test } from '@jest/globals';
import { moves } from '../warehouse/reading.js';
import { model } from './fixtures.js';
import { sketch } from './project-of.js';

test('a function is looked up only where the SQL calls it by name', () => {
  const callsOf = (value: string) => sketch({ sql: `select ${value} as n from shop.raw.sales` }).node.calls;
  expect(['total(sales)', 'sales.total', 'id + 1'].map(callsOf)).toEqual([[['total']], undefined, undefined]);
});

test('SQL that is not deterministic gives a model no unknown input, as a sequence does', () => {
  const isUnknown = (value: string) =>
    sketch({ sql: `select ${value} as n` }).project.externals.some(({ doubt }) => doubt);
  const values = ['random()', 'gen_random_uuid()', 'current_user', "nextval('ids')"];
  expect(values.map(isUnknown)).toEqual([false, false, false, true]);
});

test("a new model is no change to a hook that reads the run's selection or results, as it is to one that reads the graph", () => {
  const added = model({ unique_id: 'model.shop.added', name: 'added' });
  const follows = (name: string) => {
    const hook = `update {{ this }} set n = {{ ${name} | length }}`;
    return moves([[], [added]].map((others) => sketch({ hook, others }).node.dependencies))[0];
  };
  expect(['selected_resources', 'results', 'graph.nodes'].filter(follows)).toEqual(['graph.nodes']);
});
