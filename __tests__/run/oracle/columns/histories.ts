import fc from 'fast-check';

export const NAMES = ['b', 'c', 'd', 'e'];
export const SOURCES = ['s0', 's1'];

/** Picks a node, an input or a column, modulo how many there are. */
const index = fc.nat(59);
const rarely = (one: number) => fc.nat(one - 1).map((value) => value === one - 1);
const sometimes = <T>(arbitrary: fc.Arbitrary<T>, one: number) =>
  fc.oneof({ weight: one - 1, arbitrary: fc.constant(undefined) }, { weight: 1, arbitrary });

const node = fc.record({
  type: fc.constantFrom('table', 'table', 'table', 'view', 'view', 'incremental', 'test'),
  reads: fc.array(index, { minLength: 1, maxLength: 2 }),
  columns: fc.array(index, { maxLength: 3 }),
  selectsStar: rarely(5),
  filter: sometimes(index, 3),
  isRandom: rarely(6),
  /** Its SQL is not understood. */
  isOpaque: rarely(8),
});

const event = fc.record({
  is: fc.constantFrom(
    ...([
      'change column',
      'change column',
      'change column',
      'add column',
      'add column',
      'remove column',
    ] as const),
    ...(['rewrite', 'filter', 'revert', 'drop', 'write'] as const),
    ...(['load', 'update', 'update', 'swap', 'reload', 'undo', 'new source column'] as const),
  ),
  at: index,
  column: index,
});

const job = fc.record({
  events: fc.array(event, { maxLength: 2 }),
  cutoff: fc.constantFrom('always', 'always', 'always', 'always', 'auto', 'off'),
  prune: fc.constantFrom('columns', 'columns', 'columns', 'columns', 'columns', 'off'),
  /** One bit for each node. */
  excluded: sometimes(fc.nat(255), 5),
  fails: sometimes(index, 8),
  /** The job dies when this dbt command of it has ended. */
  killedAfter: sometimes(fc.nat(2), 6),
  /** A source changes before or after this call to dbt or the warehouse, and may be put back before the next job. */
  race: sometimes(fc.record({ call: fc.nat(9), at: index, column: index, isUndone: fc.boolean() }), 6),
  ownStep: rarely(6),
  refreshes: rarely(4),
});

export const history = fc.record(
  {
    cascades: fc.boolean(),
    /** Every job selects everything, hashes always, and nothing goes wrong, so each build can be held to account. */
    isCalm: rarely(3),
    nodes: fc.array(node, { minLength: 2, maxLength: 8, size: 'max' }),
    jobs: fc.array(job, { minLength: 3, maxLength: 7, size: 'max' }),
  },
  { noNullPrototype: true },
);

type ValueOf<A> = A extends fc.Arbitrary<infer T> ? T : never;
export type History = ValueOf<typeof history>;
export type Job = ValueOf<typeof job>;
export type Event = ValueOf<typeof event>;
