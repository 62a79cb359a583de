import { StatewiseError } from '../common/errors.js';
import type { ProjectNode } from '../model/project.js';
import type { Traces } from '../model/trace.js';

/** GitHub refuses a file of 100 MB. */
const MOST_MEGABYTES = 90;

/** What a trace takes in the state besides names and hashes of its dependencies, and what each of its inputs takes besides its key. */
const BYTES = { trace: 750, input: 300, dependency: 22, ledgerOfRelation: 30_000 };

function bytesOf(key: string, id: string, dependencies: object, inputs: string[]): number {
  const sum = (names: string[], each: number): number =>
    names.reduce((total, name) => total + name.length + each, 0);
  // A claim names the key a second time.
  return (
    BYTES.trace +
    2 * key.length +
    id.length +
    sum(Object.keys(dependencies), BYTES.dependency) +
    sum(inputs, BYTES.input)
  );
}

function bytesOfLedger(inputs: object | undefined): number {
  return inputs ? (Object.keys(inputs).length + 1) * BYTES.ledgerOfRelation : 0;
}

/** An estimate, on the high side, of the state's size once these nodes have been built. */
export function bytesAfter(traces: Traces, nodes: ProjectNode[]): number {
  const sizes = new Map<string, number>();
  for (const [key, { id, dependencies, consumed, batches }] of traces)
    sizes.set(key, bytesOf(key, id, dependencies, Object.keys(consumed)) + bytesOfLedger(batches?.inputs));
  for (const { key, id, dependencies, inputs, batching } of nodes)
    sizes.set(
      key,
      bytesOf(
        key,
        id,
        dependencies,
        inputs.map((input) => input.key),
      ) + bytesOfLedger(batching?.filtered),
    );
  return [...sizes.values()].reduce((total, bytes) => total + bytes, 0);
}

/** A build whose results could not be stored would be repeated by every run, so it does not begin. */
export function refuseOversizedState(environment: string, traces: Traces, nodes: ProjectNode[]): void {
  const megabytes = Math.ceil(bytesAfter(traces, nodes) / 1e6);
  if (megabytes > MOST_MEGABYTES)
    throw new StatewiseError(
      'state-too-large',
      `The state of "${environment}" would grow to about ${megabytes} MB, and its limit is ${MOST_MEGABYTES} MB. Nothing was built.`,
      'Split the project among jobs with select, and give each job an environment of its own.',
    );
}
