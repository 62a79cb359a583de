/** Seeded histories: a project, and jobs with what happens before and during each. */
import fc from 'fast-check';
import type { Policy } from '../../../src/model/project.js';

export const HOUR = 3_600_000;
export const SOURCES = ['s0', 's1', 's2'];

/** Picks a node, an input or a column, modulo how many there are. */
const index = fc.nat(59);
const rarely = (one: number) => fc.nat(one - 1).map((value) => value === one - 1);
const sometimes = <T>(arbitrary: fc.Arbitrary<T>, one: number) =>
  fc.oneof({ weight: one - 1, arbitrary: fc.constant(undefined) }, { weight: 1, arbitrary });
/** One bit for each node. */
const nodeSet = fc.nat(255);
export const has = (set: number | undefined, at: number) => Boolean((set ?? 0) & (1 << at));

const policy = fc.constantFrom<Policy[]>(
  { buildAfterMs: 4 * HOUR },
  { updatesOn: 'all' },
  { buildAfterMs: 4 * HOUR, updatesOn: 'all', maxAgeMs: 30 * HOUR },
  { maxAgeMs: 10 * HOUR },
  { clock: 'hour' },
  { clock: 'ignore' },
  { reuse: false },
  {},
);

const node = fc.record({
  type: fc.constantFrom('table', 'view', 'table', 'view', 'table', 'incremental', 'test', 'seed'),
  reads: fc.array(index, { minLength: 1, maxLength: 2 }),
  columns: fc.array(index, { maxLength: 3 }),
  filter: sometimes(index, 3),
  selectsStar: rarely(5),
  readsClock: rarely(5),
  /** It names its inputs in SQL, so dbt does not wait for them. */
  byName: rarely(10),
  policy: fc.oneof({ weight: 2, arbitrary: fc.constant<Policy>({}) }, { weight: 1, arbitrary: policy }),
  isRandom: rarely(6),
  /** Its SQL is not understood. */
  isOpaque: rarely(8),
  /** As an incremental model, it takes one new row with each build. */
  catchesUp: rarely(2),
  /** As a table, its template counts the rows of its first input, and prints that into the SQL. */
  asks: rarely(4),
  /** Its post-hook adds a row to the log, or deletes one from its first input. */
  hook: sometimes(fc.constantFrom('logs', 'deletes', 'deletes'), 2),
});

const event = fc.oneof(
  fc.record({
    is: fc.constantFrom('change column', 'change column', 'add column', 'remove column', 'rewrite', 'filter'),
    at: index,
    pick: index,
  }),
  fc.record({
    is: fc.constantFrom('revert', 'configure', 'drop', 'write', 'build elsewhere', 'materialize', 'rewire'),
    at: index,
    pick: index,
  }),
  fc.record({
    is: fc.constantFrom('load', 'load', 'spoil', 'undo', 'new source column'),
    at: index,
    pick: index,
  }),
  fc.record({ is: fc.constantFrom('update', 'update', 'swap', 'reload'), at: index, pick: index }),
  fc.oneof(
    {
      weight: 3,
      arbitrary: fc.record({ is: fc.constant('wait'), hours: fc.constantFrom(1, 4, 10, 24, 200) }),
    },
    { weight: 1, arbitrary: fc.record({ is: fc.constant('set policy'), at: index, policy }) },
  ),
);

const job = fc.record({
  events: fc.array(event, { maxLength: 3 }),
  excluded: sometimes(nodeSet, 3),
  /** The node that fails if it runs. */
  fails: sometimes(index, 7),
  /** The nodes whose results never arrive. */
  lost: sometimes(nodeSet, 10),
  /** dbt takes the last node first, wherever the declared edges let it. */
  backwards: rarely(4),
  /** The user's own step runs dbt, between `plan` and `record`. */
  ownStep: rarely(5),
  /** dbt lacks the plugin, so each wave is a command of its own. */
  lacksPlugin: rarely(2),
  force: sometimes(fc.constantFrom('no reuse', 'full refresh'), 16),
  cutoff: fc.constantFrom('always', 'always', 'always', 'always', 'auto', 'off'),
  prune: fc.constantFrom('columns', 'columns', 'columns', 'columns', 'columns', 'off'),
  audit: sometimes(fc.constantFrom(0.3, 1, 'auto' as const), 6),
  /** It has `full-refresh: changed`. */
  refreshes: rarely(4),
  /** The job dies when this dbt command of it has ended. */
  killedAfter: sometimes(fc.nat(2), 8),
  /** A source changes at this call to dbt or the warehouse, and may be put back before the next job. */
  race: sometimes(fc.record({ call: fc.nat(9), at: index, pick: index, isUndone: fc.boolean() }), 6),
});

const drawn = fc.record(
  {
    kind: fc.constantFrom('plain', 'plain', 'calm', 'calm', 'wild', 'wild', 'wild'),
    cascades: fc.boolean(),
    hasHooks: rarely(3),
    /** Statewise sees the inputs that are named in SQL, and so builds their readers in a later wave. */
    ordersNames: fc.boolean(),
    /** The nodes that only plain dbt ever builds. */
    foreign: sometimes(nodeSet, 6),
    lastSourceUnknown: rarely(4),
    nodes: fc.array(node, { minLength: 2, maxLength: 8, size: 'max' }),
    jobs: fc.array(job, { minLength: 2, maxLength: 7, size: 'max' }),
  },
  { noNullPrototype: true },
);

type ValueOf<A> = A extends fc.Arbitrary<infer T> ? T : never;
export type History = ValueOf<typeof drawn>;
export type Job = ValueOf<typeof job>;
export type Event = ValueOf<typeof event>;

interface Limits {
  story?: Partial<History>;
  node?: Partial<History['nodes'][number]>;
  job?: Partial<Job>;
  /** The events that never happen. */
  without?: Event['is'][];
}

/** Every history must leave nothing stale. Those of two kinds leave features out, so that more can be asked of them. */
const LIMITS: Record<History['kind'], Limits> = {
  wild: {},
  // A plan is built as it stands, so the witness can judge each of its reasons.
  plain: {
    story: { hasHooks: false },
    node: { isRandom: false, catchesUp: false, asks: false },
    job: {
      cutoff: 'off',
      prune: 'off',
      audit: undefined,
      refreshes: false,
      killedAfter: undefined,
      race: undefined,
    },
  },
  // Every job selects everything and nothing goes wrong, so each build can be held to account.
  calm: {
    story: { foreign: undefined, lastSourceUnknown: false },
    node: { readsClock: false, byName: false, policy: {} },
    job: {
      ...{ cutoff: 'always', prune: 'columns', excluded: undefined, force: undefined, ownStep: false },
      ...{ fails: undefined, lost: undefined, killedAfter: undefined, race: undefined },
    },
    without: [
      'configure',
      'drop',
      'write',
      'build elsewhere',
      'materialize',
      'rewire',
      'set policy',
      'spoil',
    ],
  },
};

export const history = drawn.map((story): History => {
  const limits = LIMITS[story.kind];
  // A table that reads another before or after a hook deletes from that may fail its audit, and is rightly built on
  // every run from then on. One with a random column gets other rows, which its children must then follow.
  const failsAudit =
    story.kind === 'calm' &&
    story.nodes.some(({ isRandom, hook }) => isRandom || (story.hasHooks && hook === 'deletes'));
  return {
    ...story,
    ...limits.story,
    nodes: story.nodes.map((each) => ({ ...each, ...limits.node })),
    jobs: story.jobs.map((each) => ({
      ...each,
      ...limits.job,
      ...(failsAudit && { audit: undefined }),
      events: each.events.filter(({ is }) => !limits.without?.includes(is)),
    })),
  };
});
