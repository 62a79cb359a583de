/** One dbt command that the plugin holds once it has parsed. It then renders, builds and ends as it is told. */

import { cancelled } from '../../common/errors.js';
import type { Span } from '../../common/spans.js';
import { join } from 'node:path';
import type { ResultRow } from '../artifacts/own-results.js';
import type { Sent } from '../artifacts/query-log.js';
import type { DeferredNames } from '../cli/deferral.js';
import { isDbt1 } from '../cli/engine.js';
import type { DbtCall, DbtExit } from '../cli/process.js';
import { type Selection, SELECTS_NOTHING } from '../cli/selection.js';
import type { Setup } from '../config/setup.js';
import { type Channel, openChannel } from './channel.js';
import type { Guard, Message } from './guard.js';
import type { Reads } from './reads.js';

interface WaveOrder {
  ids: string[];
  fullRefresh: boolean;
  /** By id of a microbatch model: the batches to build, in place of dbt's choice. */
  batches?: Record<string, Span[]>;
  /** The number of nodes that may follow. Unless it is 0, dbt writes its results so far. */
  later: number;
  /** For a dbt that has started us, and so tells its orchestrator of these too. */
  reused?: ResultRow[];
}

/** python/dbt_statewise/gate.py carries these out. The first four come before or after the build, and the others in it. */
type Order =
  | ({ do: 'defer' } & DeferredNames)
  | { do: 'run'; jinja: string; request: unknown }
  | { do: 'render'; ids: string[]; connects: boolean }
  | { do: 'quit' }
  | ({ do: 'build'; isGuarded: boolean } & WaveOrder)
  /** For a dbt that cannot be interrupted, since it has started us. */
  | { do: 'stop' }
  | { do: 'read'; request: object }
  | { do: 'finish'; notRun: ResultRow[]; lines: string[] };

/** It has the part that answers the last order. */
interface Report {
  is: 'ready';
  selected?: string[];
  invocation?: string;
  rendered?: { nodes: Record<string, { code?: string; error?: string }>; reads: Record<string, Reads> };
  statuses?: Record<string, string>;
  reply?: unknown;
  ran?: { error?: string };
  /** The statements of the build since the last report. */
  sent?: Sent[];
}

export interface Start {
  selection: Selection;
  /** Runs `dbt build` or `dbt compile`, with these arguments last. */
  run(args: string[], call: DbtCall): Promise<DbtExit>;
  signal?: AbortSignal;
  /** Set where dbt signs in with the job's short-lived identity. It gives fresh credentials. */
  renew?: () => Promise<object | undefined>;
  /** `run` starts no process: it hands the channel to the dbt that has started us. */
  isHost?: boolean;
  /** Shows the log of a `dbt build`. A compile has none. */
  onLine?: (line: string) => void;
}

const loads = new WeakMap<Setup['command'], boolean>();

/** Whether this dbt runs the plugin. Undefined until a start has shown it. */
export function loadsPlugin({ command }: Setup): boolean | undefined {
  // On Windows, Python has no Unix sockets.
  return process.platform === 'win32' ? false : loads.get(command);
}

export function noteLackOfPlugin({ command }: Setup): void {
  loads.set(command, false);
}

export class HeldDbt {
  /** The ids that the user's selection matches. Undefined if dbt ended without being held. */
  selected?: string[];
  invocation?: string;
  /** Has the manifest as it was parsed, until dbt ends. */
  manifestPath = '';
  /** Until then too, this has its results so far. Another job may overwrite those in the target folder. */
  resultsPath = '';
  /** Why the plugin does not run in this dbt. */
  whyWithout?: string;
  /** It has been told to build, so its hooks have run. */
  private hasBegun = false;
  /** It has run its on-run-end hooks too, and has reported that. */
  isFinished = false;
  exit?: DbtExit;
  /** How long dbt has worked, without its rendering and its waits for an order. */
  seconds = 0;
  /** How long it has waited between its waves, as for the hashes of their tables. */
  secondsBetweenWaves = 0;
  private waveEndedAt?: number;
  /** The statements of the build so far. */
  sent: Sent[] = [];
  private hasPlugin = false;
  private readonly stop = new AbortController();
  /** What dbt prints is shown only once it builds, so that a run without work shows none of it. */
  private readonly unshown: string[] = [];
  private guard?: Guard;
  private mayStart?: () => boolean;
  private onPrint?: (line: string) => void;
  private onReport?: (report: Report) => void;
  private giveOrder?: (order: Order) => void;
  private ended: Promise<unknown> = Promise.resolve();
  private queue: Promise<unknown> = Promise.resolve();

  private constructor(private readonly start: Start) {}

  /** Resolves once dbt is held, or has ended. Undefined if this dbt is known not to run the plugin. */
  static async start(setup: Setup, start: Start): Promise<HeldDbt | undefined> {
    if (!start.isHost && !(loadsPlugin(setup) ?? (await isDbt1(setup)))) return void noteLackOfPlugin(setup);
    const dbt = new HeldDbt(start);
    const report = await dbt.launch(await openChannel(dbt.answer));
    [dbt.selected, dbt.invocation] = [report?.selected, report?.invocation];
    // A dbt that fails before it reads the project loads no plugin either, and so shows nothing.
    if (!dbt.hasPlugin && dbt.exit?.exitCode === 0) dbt.whyWithout ??= 'it did not load the plugin';
    if (dbt.hasPlugin || dbt.whyWithout) loads.set(setup.command, !dbt.whyWithout);
    return dbt;
  }

  /** `guard` sees each statement that the templates run. Unless dbt `connects`, a template that asks the warehouse fails. */
  async render(ids: string[], guard: Guard, connects: boolean): Promise<Report['rendered']> {
    this.guard = guard;
    return (await this.send({ do: 'render', ids, connects }))?.rendered;
  }

  /** Gives dbt's status by id, or undefined if dbt has ended. From now on, `signal` interrupts dbt too, and dbt skips a node unless it `mayStart`. `guard` sees each statement. */
  async build(
    wave: WaveOrder,
    signal: AbortSignal,
    mayStart: () => boolean,
    guard?: Guard,
  ): Promise<Report['statuses']> {
    [this.mayStart, this.guard] = [mayStart, guard];
    this.stopOn(signal);
    this.hasBegun = true;
    this.unshown.splice(0).forEach((line) => this.start.onLine?.(line));
    if (this.waveEndedAt) this.secondsBetweenWaves += (performance.now() - this.waveEndedAt) / 1000;
    const report = await this.send({ do: 'build', ...wave, isGuarded: guard !== undefined });
    this.waveEndedAt = performance.now();
    return report?.statuses;
  }

  async defer(names: DeferredNames): Promise<void> {
    await this.send({ do: 'defer', ...names });
  }

  /** The Jinja finds its input in `request`. `signal` ends dbt. Gives the Jinja's error, if it has one. */
  async run(
    jinja: string,
    request: unknown,
    onPrint: (line: string) => void,
    signal: AbortSignal,
  ): Promise<string | undefined> {
    if (signal.aborted) throw cancelled();
    this.onPrint = onPrint;
    const stop = (): void => this.stop.abort();
    signal.addEventListener('abort', stop);
    const report = await this.send({ do: 'run', jinja, request });
    signal.removeEventListener('abort', stop);
    return report?.ran?.error;
  }

  /** Has dbt run a request of the DuckDB reader. Undefined if dbt has ended. */
  async read(request: object): Promise<unknown> {
    return (await this.send({ do: 'read', request }))?.reply;
  }

  /** Lets dbt run its on-run-end hooks, and write its results. It is then held again. */
  async finish(notRun: ResultRow[], lines: string[]): Promise<void> {
    this.isFinished = (await this.send({ do: 'finish', notRun, lines })) !== undefined;
  }

  /** Ends dbt. One that is in the middle of a build is interrupted. */
  async close(): Promise<void> {
    if (this.isBuilding()) this.stop.abort();
    await (this.isBuilding() ? this.ended : this.send({ do: 'quit' }));
  }

  get isHost(): boolean {
    return this.start.isHost === true;
  }

  readonly isBuilding = (): boolean => this.hasBegun && !this.isFinished;

  private stopOn(signal: AbortSignal | undefined): void {
    if (signal?.aborted) this.stop.abort();
    signal?.addEventListener('abort', () => this.stop.abort(), { signal: this.stop.signal });
  }

  private launch(channel: Channel): Promise<Report | undefined> {
    const { start } = this;
    this.manifestPath = join(channel.dir, 'manifest.json');
    this.resultsPath = join(channel.dir, 'run_results.json');
    if (start.isHost) this.stop.signal.addEventListener('abort', () => this.giveOrder?.({ do: 'stop' }));
    this.stopOn(start.signal);
    this.ended = start
      .run(SELECTS_NOTHING, {
        env: channel.env,
        signal: this.stop.signal,
        isBuilding: start.onLine && this.isBuilding,
        onLine: (line) => (this.hasBegun ? start.onLine?.(line) : this.unshown.push(line)),
      })
      .then((exit) => (this.exit = exit))
      .finally(() => {
        channel.close();
        // This removes its listeners from the job's signal.
        this.stop.abort();
      });
    return this.nextReport(true);
  }

  private readonly answer = (
    message: Message | Report | { is: 'starting' | 'connecting' } | { is: 'printed'; line: string },
  ): object | Promise<object> => {
    switch (message.is) {
      case 'loaded':
        this.hasPlugin = true;
        return {
          hold: {
            selection: this.start.selection,
            manifest: this.manifestPath,
            results: this.resultsPath,
            renews: this.start.renew !== undefined,
          },
        };
      case 'aside':
        this.whyWithout = message.why;
        return {};
      case 'statement':
        return this.guard?.(message) ?? { do: 'skip' };
      case 'printed':
        this.onPrint?.(message.line);
        return {};
      case 'connecting':
        return this.start.renew?.().then((credentials) => credentials ?? {}) ?? {};
      case 'starting':
        return { mayStart: this.mayStart?.() && !this.stop.signal.aborted };
      case 'ready':
        this.sent = this.sent.concat(message.sent ?? []);
        if (this.isHost && this.stop.signal.aborted) return { do: 'stop' };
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
      return this.nextReport(!['render', 'read', 'run'].includes(order.do));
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
