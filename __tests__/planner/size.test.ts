import { expect, test } from '@jest/globals';
import { causeOf } from '../../src/model/reason.js';
import { blockedBy } from '../../src/planner/schedule/waves.js';
import { Example, outline, projectOf, table, view } from './example.js';

test('new data reaches the end of a chain 5,000 deep', () => {
  const views = Array.from({ length: 5000 }, (_, at) => view(`n${at + 1}`, [`n${at}`]));
  const example = new Example([table('end', ['n5000']), ...views.reverse()]);
  expect(outline(example.plan())).toEqual({});
  expect(outline(example.load('n0').plan())).toEqual({ end: 'build: new-data' });
  example.scope = ['end'];
  expect(outline(example.plan())).toEqual({ end: 'build: new-data' });
  expect(blockedBy(projectOf(example.nodes), new Set(['n1'])).size).toBe(5000);
});

test('a node with 2,000 parents names the one that changed', () => {
  const parents = Array.from({ length: 2000 }, (_, at) => table(`n${at}`, [`s${at}`]));
  const example = new Example([
    ...parents,
    table(
      'wide',
      parents.map(({ key }) => key),
    ),
  ]);
  const plan = example.load('s1234').plan();
  expect(outline(plan)).toEqual({ n1234: 'build: new-data', wide: 'build: new-data' });
  expect(causeOf(plan.decisions.at(-1)!.reasons[0])).toBe('n1234');
});
