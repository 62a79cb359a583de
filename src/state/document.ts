import { setTimeout as sleep } from 'node:timers/promises';
import type * as z from 'zod';
import { StatewiseError } from '../common/errors.js';
import { asRecord } from '../common/records.js';
import type { Store } from './stores/store.js';

const MOST_CONFLICTS = 60;

/** How a document's value is stored. */
export interface Format<T> {
  /** The value of a document that does not exist yet. */
  empty(): T;
  /** `where` names the document in an error. */
  decode(content: Buffer, where: string): T;
  encode(value: T): Buffer;
}

/** For a document of format 1 that `schema` describes. `fix` is for one that it does not. */
export function jsonFormat<T extends object>(schema: z.ZodType<T>, empty: T, fix: string): Format<T> {
  return {
    empty: () => empty,
    encode: (value) => Buffer.from(JSON.stringify({ format: 1, ...value })),
    decode(content, where) {
      try {
        const document: unknown = JSON.parse(content.toString());
        if (asRecord(document).format === 1) return schema.parse(document);
      } catch {
        // Reported below.
      }
      throw new StatewiseError(
        'state-corrupt',
        `${where} is damaged, or from a newer Statewise. It was left as it is.`,
        fix,
      );
    },
  };
}

interface Loaded<T> {
  value: T;
  version?: string;
}

/** One document in a store, which several jobs may change at once. Its values are treated as immutable. */
export class Document<T> {
  private last?: Loaded<T>;
  private queue: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly store: Store,
    private readonly name: string,
    private readonly format: Format<T>,
  ) {}

  get location(): string {
    return this.store.locate(this.name);
  }

  /** As this job last read or wrote it, without asking the store. */
  get known(): T | undefined {
    return this.last?.value;
  }

  load(): Promise<T> {
    return this.inOrder(async () => (await this.read()).value);
  }

  /**
   * Applies `change` to the newest value, again after each conflict. Returning the same value writes
   * nothing. `change` may see its own earlier write, if the store's answer to it was lost.
   */
  update(change: (value: T) => T): Promise<T> {
    return this.inOrder(async () => {
      for (let conflicts = 0; conflicts < MOST_CONFLICTS; conflicts += 1) {
        const { value, version } = await this.read();
        const changed = change(value);
        if (changed === value) return value;
        const written = await this.store.replace(this.name, this.format.encode(changed), version);
        if (written !== undefined) {
          this.last = { value: changed, version: written };
          return changed;
        }
        await sleep(Math.random() * Math.min(2000, 20 * 2 ** conflicts));
      }
      throw new StatewiseError(
        'state-unavailable',
        `The state in ${this.location} changed under each of ${MOST_CONFLICTS} attempts to write it.`,
        'Run fewer jobs at once on this environment.',
      );
    });
  }

  private async read(): Promise<Loaded<T>> {
    const stored = await this.store.read(this.name);
    if (!stored) return { value: this.format.empty() };
    if (this.last?.version !== stored.version)
      this.last = { value: this.format.decode(stored.content, this.location), version: stored.version };
    return this.last;
  }

  /** The renewal of a claim must not race with the same job's other writes. */
  private inOrder<R>(work: () => Promise<R>): Promise<R> {
    const result = this.queue.then(work);
    this.queue = result.catch(() => {});
    return result;
  }
}
