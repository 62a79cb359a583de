import { messageOf } from '../../../common/errors.js';
import { NoAnswer } from './deadline.js';
import { attempt, Failure } from './failures.js';

export interface Batching<Item, Value> {
  size: number;
  /** One statement, which answers in the order of the items. */
  read(batch: Item[]): Promise<Value[]>;
  /** How an error message would name the item. */
  mention?(item: Item): string;
  /** One item can be slow enough to use up the deadline, so the items are then tried one by one. */
  isScan?: boolean;
}

/** Limits the splitting of failed batches, which would take many statements when nearly every item fails. */
const MOST_SPLITS = 200;

/** Reads many items in few statements. A batch that fails is split until only the items at fault fail. */
export async function readInBatches<Item, Value>(
  items: Item[],
  batching: Batching<Item, Value>,
): Promise<Map<Item, Value | Failure>> {
  const answers = new Map<Item, Value | Failure>();
  let splits = 0;

  async function readAll(some: Item[], size: number): Promise<void> {
    const starts = Array.from({ length: Math.ceil(some.length / size) || 0 }, (_, index) => index * size);
    await Promise.all(starts.map((start) => readBatch(some.slice(start, start + size))));
  }

  async function readBatch(batch: Item[]): Promise<void> {
    const values = await attempt(batching.read(batch));
    batch.forEach((item, index) =>
      answers.set(item, values instanceof Failure ? values : (values[index] as Value)),
    );
    if (!(values instanceof Failure) || batch.length === 1 || values.lacksWarehouse) return;
    if (values.error instanceof NoAnswer && batching.isScan) return readAll(batch, 1);
    if (!values.isRefusal || ++splits > MOST_SPLITS) return;
    const message = messageOf(values.error);
    const rest = batch.filter((item) => !batching.mention || !message.includes(batching.mention(item)));
    return readAll(rest, Math.ceil(rest.length / 2));
  }

  await readAll(items, batching.size);
  return answers;
}
