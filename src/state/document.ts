import { setTimeout as sleep } from 'node:timers/promises';
import { StatewiseError } from '../common/errors.js';
import { decodeState, encodeState, type State } from './format.js';
import type { Store } from './stores/store.js';

const MOST_CONFLICTS = 60;

interface Loaded {
  state: State;
  version?: string;
}

/** One environment's state in a store. States are treated as immutable. */
export class SharedState {
  private last?: Loaded;
  private queue: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly store: Store,
    private readonly environment: string,
  ) {}

  get location(): string {
    return this.store.locate(this.environment);
  }

  load(): Promise<State> {
    return this.inTurn(async () => (await this.read()).state);
  }

  /**
   * Applies `change` to the newest state, again after each conflict. Returning the same state writes
   * nothing. `change` may see its own earlier write, if the store's answer to it was lost.
   */
  update(change: (state: State) => State): Promise<State> {
    return this.inTurn(async () => {
      for (let conflicts = 0; conflicts < MOST_CONFLICTS; conflicts += 1) {
        const { state, version } = await this.read();
        const changed = change(state);
        if (changed === state) return state;
        const written = await this.store.replace(this.environment, encodeState(changed), version);
        if (written !== undefined) {
          this.last = { state: changed, version: written };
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

  private async read(): Promise<Loaded> {
    const stored = await this.store.read(this.environment);
    if (!stored) return { state: { traces: new Map(), claims: [] } };
    if (this.last?.version !== stored.version) {
      this.last = { state: decodeState(stored.content, this.location), version: stored.version };
    }
    return this.last;
  }

  /** A renewal must not race with the same job's other writes. */
  private inTurn<T>(work: () => Promise<T>): Promise<T> {
    const result = this.queue.then(work);
    this.queue = result.catch(() => {});
    return result;
  }
}
