/** One `dbt build` that the plugin holds once it has parsed. It then renders, builds and ends as it is told. */

import type { Setup } from '../config/setup.js';
import { type DbtExit, projectArgs, runDbt } from '../cli/process.js';
import { type Selection, SELECTS_NOTHING } from '../cli/selection.js';
import { type Channel, openChannel } from './channel.js';
import type { Guard, Message } from './guard.js';

/** A node of the selection that dbt did not run. */
export interface NotRun {
  id: string;
  status: 'success' | 'pass' | 'warn' | 'skipped';
  message?: string;
}

/** python/dbt_statewise/gate.py carries these out. The first three come only before the build, and the others only in it. */
type Order =
  | { do: 'render'; ids: string[] }
  | { do: 'write-manifest'; path: string }
  | { do: 'quit' }
  /** `later` is the number of nodes that may follow. Unless it is 0, dbt writes its results so far. */
  | { do: 'build'; ids: string[]; fullRefresh: boolean; later: number }
  | { do: 'read'; request: object }
  | { do: 'finish'; notRun: NotRun[]; lines: string[] };

/** It has the part that answers the last order. */
interface Report {
  is: 'ready';
  selected?: string[];
  invocation?: string;
  rendered?: Record<string, { code?: string; error?: string }>;
  statuses?: Record<string, string>;
  reply?: unknown;
}

export interface Start {
  selection: Selection;
  args: string[];
  env: NodeJS.ProcessEnv;
  signal: AbortSignal;
  onLine: (line: string) => void;
}

export class HeldDbt {
  /** The ids that the user's selection matches. Undefined if dbt ended without being held. */
  selected?: string[];
  invocation?: string;
  /** Whether the plugin was loaded, and if it then stepped aside, why. */
  hasPlugin = false;
  whyAside?: string;
  /** It has been told to build, so its hooks have run. */
  hasBegun = false;
  exit?: DbtExit;
  /** How long dbt has worked, without its rendering and its waits for an order. */
  seconds = 0;
  readonly startedAt = performance.now();
  private readonly stop = new AbortController();
  /** What dbt prints is shown only once it builds, so that a run without work shows none of it. */
  private readonly unshown: string[] = [];
  private guard?: Guard;
  private onReport?: (report: Report) => void;
  private giveOrder?: (order: Order) => void;
  private ended: Promise<unknown> = Promise.resolve();
  private queue: Promise<unknown> = Promise.resolve();

  private constructor(private readonly start: Start) {}

  /** Resolves once dbt is held, or has ended. */
  static async start(setup: Setup, start: Start): Promise<HeldDbt> {
    const dbt = new HeldDbt(start);
    const report = await dbt.launch(setup, await openChannel(dbt.answer));
    return Object.assign(dbt, { selected: report?.selected, invocation: report?.invocation });
  }

  /** `guard` sees each statement that the templates run. */
  async render(ids: string[], guard: Guard): Promise<Report['rendered']> {
    this.guard = guard;
    return (await this.send({ do: 'render', ids }))?.rendered;
  }

  async writeManifest(path: string): Promise<void> {
    await this.send({ do: 'write-manifest', path });
  }

  /** Gives dbt's status by id, or undefined if dbt has ended. From now on, `signal` interrupts dbt too. */
  async build(
    wave: { ids: string[]; fullRefresh: boolean; later: number },
    signal: AbortSignal,
  ): Promise<Report['statuses']> {
    this.stopOn(signal);
    this.hasBegun = true;
    this.unshown.splice(0).forEach((line) => this.start.onLine(line));
    return (await this.send({ do: 'build', ...wave }))?.statuses;
  }

  /** Has dbt run a request of the DuckDB reader. Undefined if dbt has ended. */
  async read(request: object): Promise<unknown> {
    return (await this.send({ do: 'read', request }))?.reply;
  }

  /** Lets dbt run its on-run-end hooks, and write its results. */
  async finish(notRun: NotRun[], lines: string[]): Promise<void> {
    await this.send({ do: 'finish', notRun, lines });
  }

  /** Ends a dbt that was not finished. One that has begun to build is interrupted. */
  async close(): Promise<void> {
    if (this.hasBegun) this.stop.abort();
    await (this.hasBegun ? this.ended : this.send({ do: 'quit' }));
  }

  private stopOn(signal: AbortSignal): void {
    if (signal.aborted) this.stop.abort();
    signal.addEventListener('abort', () => this.stop.abort(), { signal: this.stop.signal });
  }

  private launch(setup: Setup, channel: Channel): Promise<Report | undefined> {
    const { args, env, signal, onLine } = this.start;
    this.stopOn(signal);
    this.ended = runDbt(setup, ['build', ...projectArgs(setup), ...args, ...SELECTS_NOTHING], {
      env: { ...env, ...channel.env },
      signal: this.stop.signal,
      isBuilding: () => this.hasBegun,
      onLine: (line) => (this.hasBegun ? onLine(line) : this.unshown.push(line)),
    })
      .then((exit) => (this.exit = exit))
      .finally(() => channel.close());
    return this.nextReport(true);
  }

  private readonly answer = (message: Message | Report): object | Promise<object> => {
    switch (message.is) {
      case 'loaded':
        this.hasPlugin = true;
        return { selection: this.start.selection };
      case 'aside':
        this.whyAside = message.why;
        return {};
      case 'statement':
        return this.guard?.(message) ?? { do: 'skip' };
      case 'ready':
        return new Promise((resolve) => {
          this.giveOrder = resolve;
          this.onReport?.(message);
        });
    }
  };

  /** dbt takes one order at a time. */
  private send(order: Order): Promise<Report | undefined> {
    const report = this.queue.then(() => {
      if (this.exit) return undefined;
      this.giveOrder?.(order);
      return this.nextReport(order.do === 'build' || order.do === 'finish');
    });
    this.queue = report.catch(() => {});
    return report;
  }

  private async nextReport(isTimed: boolean): Promise<Report | undefined> {
    const started = performance.now();
    const reported = new Promise<Report>((resolve) => (this.onReport = resolve));
    const report = await Promise.race([reported, this.ended.then(() => undefined)]);
    if (isTimed) this.seconds += (performance.now() - started) / 1000;
    return report;
  }
}
