import { expect, test } from '@jest/globals';
import type { Policy, ProjectNode } from '../../src/model/project.js';
import { carryOver } from '../../src/planner/columns/carry-over.js';
import { modelOf } from '../columns/shop.js';
import { Example, outline } from './example.js';

const WITH_CLOCK = 'select id, current_date as day from raw.orders';

function withColumns(nodes: ProjectNode[]) {
  const example = new Example(nodes);
  const { traces } = carryOver(example.graph(), example.facts(), [], example.traces);
  example.traces = new Map([...example.traces, ...traces]);
  return example;
}

/** `parent` has a reader of each of its columns, and all have been built. */
function built(sql: string, more: Partial<ProjectNode> = {}) {
  const parent = { ...modelOf('parent', sql, 'postgres'), ...more };
  parent.traits = { ...parent.traits, clockInSql: sql === WITH_CLOCK };
  return withColumns([
    parent,
    ...['id', 'day'].map((name) => modelOf(name, `select ${name} from s.parent`, 'postgres')),
  ]);
}

test('a new day builds the readers of the column that holds it, and no others', () => {
  expect(outline(built(WITH_CLOCK).wait(24).plan())).toEqual({
    parent: 'build: clock-moved',
    id: 'reuse: unused-columns',
    day: 'build: new-data',
  });
});

test.each<Policy>([{ clock: 'day' }, { maxAgeMs: 1000 }, { reuse: false }])(
  'a build that %j calls for may change any column',
  (policy) => {
    const { id, day } = outline(built('select id, day from raw.orders', { policy }).wait(24).plan());
    expect([id, day]).toEqual(['build: new-data', 'build: new-data']);
  },
);

test('the clock setting of a view reaches the readers of the table below it', () => {
  const shown = {
    ...modelOf('shown', 'select id, day from raw.orders', 'postgres'),
    kind: 'view',
    traits: { repeatable: true },
    policy: { clock: 'day' },
  } as const;
  const example = withColumns([
    shown,
    modelOf('parent', 'select id from s.shown', 'postgres'),
    modelOf('id', 'select id from s.parent', 'postgres'),
  ]);
  expect(outline(example.wait(24).plan())).toEqual({ parent: 'build: clock-moved', id: 'build: new-data' });
});

test('new data beside an edit of an unused column is only new data', () => {
  const example = built('select id, day from raw.orders').change('parent', () =>
    modelOf('parent', 'select id, day + 1 as day from raw.orders', 'postgres'),
  );
  expect(outline(example.load('orders').plan()).id).toBe('build: new-data');
});
