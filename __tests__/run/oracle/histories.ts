import fc from 'fast-check';
import type { Policy } from '../../../src/model/project.js';

export const HOUR = 3_600_000;
export const SOURCES = 3;

/** Picks a node or an input, modulo how many there are. */
const index = fc.nat(59);
const rarely = (one: number) => fc.nat(one - 1).map((value) => value === one - 1);
const shape = fc.constantFrom('table', 'view', 'incremental');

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
  type: fc.constantFrom('table', 'view', 'table', 'view', 'incremental', 'test', 'seed'),
  reads: fc.array(index, { minLength: 1, maxLength: 3 }),
  readsClock: rarely(5),
  selectsStar: rarely(4),
  /** It names its inputs in SQL, so dbt does not wait for them. */
  byName: rarely(10),
  policy: fc.oneof({ weight: 2, arbitrary: fc.constant<Policy>({}) }, { weight: 1, arbitrary: policy }),
});

const event = fc.oneof(
  fc.record({
    is: fc.constantFrom('edit', 'revert', 'configure', 'drop', 'write', 'build elsewhere'),
    at: index,
  }),
  fc.record({ is: fc.constantFrom('load', 'delete', 'spoil', 'add column'), at: index }),
  fc.record({ is: fc.constant('load'), at: index }),
  fc.record({ is: fc.constant('wait'), hours: fc.constantFrom(1, 4, 10, 24) }),
  fc.oneof(
    fc.record({ is: fc.constant('set policy'), at: index, policy }),
    fc.record({ is: fc.constant('materialize'), at: index, type: shape }),
    fc.record({ is: fc.constant('rewire'), at: index, input: index }),
  ),
);

const sometimes = <T>(arbitrary: fc.Arbitrary<T>, one: number) =>
  fc.oneof({ weight: one - 1, arbitrary: fc.constant(undefined) }, { weight: 1, arbitrary });

/** One bit for each node. */
const nodeSet = fc.nat(255);

const job = fc.record({
  events: fc.array(event, { maxLength: 3 }),
  excluded: sometimes(nodeSet, 3),
  /** The node that fails if it runs. */
  fails: sometimes(index, 6),
  /** The nodes whose results never arrive. */
  lost: sometimes(nodeSet, 8),
  /** dbt takes the last node first, wherever the declared edges let it. */
  backwards: rarely(4),
  /** The user's own step runs dbt, between `plan` and `record`. */
  ownStep: rarely(4),
  force: sometimes(fc.constantFrom('no reuse', 'full refresh'), 16),
});

export const history = fc.record(
  {
    cascades: fc.boolean(),
    /** Statewise sees the inputs that are named in SQL, and so builds their readers in a later wave. */
    ordersNames: fc.boolean(),
    /** The nodes that only plain dbt ever builds. */
    foreign: sometimes(nodeSet, 6),
    lastSourceUnknown: rarely(4),
    nodes: fc.array(node, { minLength: 2, maxLength: 8, size: 'max' }),
    jobs: fc.array(job, { minLength: 2, maxLength: 8, size: 'max' }),
  },
  { noNullPrototype: true },
);

type ValueOf<A> = A extends fc.Arbitrary<infer T> ? T : never;
export type History = ValueOf<typeof history>;
export type Job = ValueOf<typeof job>;
export type Event = ValueOf<typeof event>;
