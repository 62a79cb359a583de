/** Histories that random ones reach only once in thousands. They are played first. */
import { type History, HOUR, type Job } from './histories.js';

type Node = History['nodes'][number];

/** A pick of 0 reads the node before, 1 the one before that, and twice the number of earlier nodes the first source. */
export const node = (type: Node['type'], reads: number[], more: Partial<Node> = {}): Node => ({
  ...{ type, reads, columns: [], filter: undefined, policy: {}, hook: undefined, selectsStar: false },
  ...{ readsClock: false, byName: false, isRandom: false, isOpaque: false, catchesUp: false, asks: false },
  ...more,
});

export function trap(
  kind: History['kind'],
  nodes: Node[],
  jobs: Partial<Job>[],
  more: Partial<History> = {},
): History {
  const compares =
    kind === 'plain' ? { cutoff: 'off', prune: 'off' } : { cutoff: 'always', prune: 'columns' };
  return {
    ...{ kind, nodes, cascades: false, hasHooks: false, ordersNames: false, foreign: undefined },
    lastSourceUnknown: false,
    jobs: jobs.map((job) => ({ events: [], ...compares, ...job }) as Job),
    ...more,
  };
}

const LOAD = { is: 'load', at: 0, pick: 0 } as const;

export const TRAPS: History[] = [
  trap(
    'plain',
    [node('view', [0], { readsClock: true }), node('table', [0])],
    [{}, { events: [{ is: 'wait', hours: 24 }] }],
  ),
  // Only plain dbt builds the view between two tables.
  trap('plain', [node('table', [0]), node('view', [0]), node('table', [0])], [{}, {}, { events: [LOAD] }], {
    foreign: 0b10,
  }),
  // The test has not seen the last build of the model that is held.
  trap(
    'plain',
    [node('table', [0], { policy: { buildAfterMs: 4 * HOUR } }), node('test', [0])],
    [{}, { events: [{ is: 'wait', hours: 4 }, LOAD], excluded: 0b10 }, { events: [LOAD] }],
  ),
  // The child uses the random column alone.
  trap(
    'wild',
    [node('table', [0], { isRandom: true }), node('table', [0], { columns: [1] })],
    [{}, { events: [{ is: 'add column', at: 0, pick: 1 }] }],
  ),
  // The source changes between the build and the hash of what it read.
  trap(
    'wild',
    [node('view', [0], { selectsStar: true }), node('table', [0], { selectsStar: true })],
    [{ race: { call: 4, at: 0, pick: 1, isUndone: false } }, {}],
  ),
  // A template's new answer and an edit below it come together, and neither outdates the incremental model.
  trap(
    'calm',
    [
      node('table', [0], { filter: 0, selectsStar: true }),
      node('table', [0], { asks: true }),
      node('table', [0], { filter: 0 }),
      node('incremental', [0]),
    ],
    [{}, { events: [LOAD, { is: 'add column', at: 2, pick: 0 }] }],
  ),
  // The first build drops the view, which waits for a table that is then spared.
  trap(
    'wild',
    [node('table', [0], { filter: 2 }), node('table', [0]), node('view', [0, 1])],
    [{}, { events: [LOAD] }],
    { cascades: true },
  ),
  // A job builds a table without the view whose hook deletes from it.
  trap(
    'wild',
    [node('table', [2]), node('view', [0], { hook: 'deletes' })],
    [{}, { events: [LOAD], excluded: 0b100 }, {}],
    { hasHooks: true },
  ),
  // The second build of an incremental model rebuilds the table that it reads, since its hook deletes from that.
  ...[{}, { lacksPlugin: true }, { ownStep: true }].map((job) =>
    trap('calm', [node('table', [2]), node('incremental', [0], { hook: 'deletes' })], [job], {
      hasHooks: true,
    }),
  ),
];
