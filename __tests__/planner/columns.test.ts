import { expect, test } from '@jest/globals';
import { idsToBuild } from '../../src/model/plan.js';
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

test('what a plan spares below a model with the same rows still holds once the run is recorded', () => {
  const edited = (sql: string) =>
    modelOf('edited', `select id, ${sql} as total from raw.customers`, 'postgres');
  const example = withColumns([
    modelOf('kept', 'select id from raw.orders', 'postgres'),
    edited('1'),
    modelOf('joined', 'select a.id, b.total from s.kept a join s.edited b on a.id = b.id', 'postgres'),
    modelOf('leaf', 'select id from s.joined', 'postgres'),
  ]);
  example.traces.get('kept')!.consumed.orders.content = { hash: 'same', seconds: 0, hits: 1 };
  example.load('orders').change('edited', () => edited('2'));
  const { contentKey } = example.plan({ cutoff: 'always' }).edges.find(({ reader }) => reader.id === 'kept')!;
  example.contents = new Map([[contentKey, { hash: 'same', seconds: 0, share: 0 }]]);
  const { decisions } = example.plan();
  expect(decisions.find(({ id }) => id === 'kept')?.action).toBe('reuse');
  const replaced = new Map([...idsToBuild({ decisions })].map((id) => [id, example.traces.get(id)]));
  example.build();
  expect(carryOver(example.graph(), example.facts(), decisions, replaced).notSpared).toEqual(new Set());
});
