import { randomUUID } from 'node:crypto';
import { formatSeconds } from '../common/duration.js';
import { StatewiseError } from '../common/errors.js';
import { cancelled } from '../dbt/cli/process.js';
import { reachable } from '../common/graph.js';
import type { Lineage } from '../planner/build-graph.js';
import type { Plan } from '../model/plan.js';
import { listOf } from '../report/words.js';
import {
  type Claimant,
  type Footprint,
  type Obstacle,
  obstacles,
  revisionOf,
  withClaim,
  withoutClaim,
} from '../state/claims/claims.js';
import type { State } from '../state/format.js';
import { Lease } from '../state/claims/lease.js';
import { waitForTurn } from '../state/claims/queue.js';
import type { SharedState } from '../state/document.js';
import type { Job } from '../job/job.js';

/** One process at a time can write a DuckDB file, so jobs on one take turns whatever they select. */
const DUCKDB_FILE = 'duckdb/the database file';
const REMINDER_MS = 60_000;

/** A job's dealings with the other jobs of its environment. */
export class Turns {
  readonly claimant: Claimant;
  private deadline?: number;
  private ticket?: Lease;

  /** A job that does not `claim` still waits for others, but leaves no mark of its own. */
  constructor(
    private readonly job: Job,
    private readonly shared: SharedState,
    ttlMs: number,
    private readonly claims: boolean,
  ) {
    this.claimant = { run: randomUUID(), owner: job.host.owner, url: job.host.url, ttlMs };
  }

  /** Whether a plan made from the lineage's traces would still hold in `state`. */
  isUndisturbed(lineage: Lineage, state: State): boolean {
    const keys = lineage.order.map((node) => node.key);
    const isSame = (key: string): boolean => {
      const [seen, stored] = [lineage.traces.get(key), state.traces.get(key)];
      return seen === stored || revisionOf(seen) === revisionOf(stored);
    };
    const atWork = { ...state, claims: state.claims.filter((claim) => !claim.waiting) };
    return (
      keys.every(isSame) &&
      obstacles(atWork, this.claimant.run, { writes: this.exclusive(), reads: keys }).length === 0
    );
  }

  /** Claims all that the plan builds, or nothing. */
  async claim(lineage: Lineage, plan: Plan): Promise<boolean> {
    const built = new Set(plan.decisions.filter(({ action }) => action === 'build').map(({ id }) => id));
    const footprint = this.footprint(lineage, built);
    const { run } = this.claimant;
    let granted = false;
    await this.ticket?.stop();
    await this.shared.update((state) => {
      granted = state.claims.some((claim) => claim.run === run && !claim.waiting);
      if (granted) return state;
      granted = this.isUndisturbed(lineage, state) && obstacles(state, run, footprint).length === 0;
      return granted && this.claims ? withClaim(state, this.claimant, footprint, false) : state;
    });
    if (granted) this.ticket = undefined;
    return granted;
  }

  /** Waits until no other job works on, or has longer waited for, anything in the scope. */
  async wait(lineage: Lineage): Promise<State> {
    const { host, options } = this.job;
    const { claimant, shared } = this;
    const footprint = this.footprint(lineage, new Set(lineage.project.scope));
    this.deadline ??= performance.now() + options.waitTimeoutMs;
    if (this.claims) {
      await this.ticket?.stop();
      await shared.update((state) => withClaim(state, claimant, footprint, true));
      this.ticket = new Lease(shared, claimant);
    }
    let said = { text: '', at: 0 };
    const { state, blocking } = await waitForTurn(shared, {
      claimant,
      footprint,
      deadline: this.deadline,
      signal: host.signal,
      onWaiting: (found) => {
        const text = `Waiting for ${describe(found, lineage)}`;
        if (text === said.text && performance.now() - said.at < REMINDER_MS) return;
        said = { text, at: performance.now() };
        host.log.info(text);
      },
      onExpired: ({ owner }) =>
        host.log.info(`The claim of ${owner} has expired; what it did not report will be built again.`),
    });
    if (host.signal.aborted) throw cancelled();
    if (blocking.length === 0) return state;
    throw new StatewiseError(
      'wait-timeout',
      `Gave up after ${formatSeconds(options.waitTimeoutMs / 1000)} of waiting for ${describe(blocking, lineage)}.`,
      `Raise wait-timeout. If that job is gone for good, run "statewise state unlock ${blocking[0]?.claim.run.slice(0, 8)}".`,
    );
  }

  /** Gives up a place in the queue. One that cannot be given up expires. */
  async leaveQueue(): Promise<void> {
    if (!this.ticket) return;
    await this.ticket.stop();
    this.ticket = undefined;
    await this.shared.update((state) => withoutClaim(state, this.claimant.run)).catch(() => {});
  }

  private footprint(lineage: Lineage, ids: Set<string>): Footprint {
    const writes = lineage.order.filter((node) => ids.has(node.id)).map((node) => node.key);
    const seenThrough = (key: string): string[] =>
      lineage.nodes.get(key)?.traits.holdsData ? [] : lineage.inputsOf(key);
    const read = reachable(
      writes.flatMap((key) => lineage.inputsOf(key)),
      seenThrough,
    );
    for (const key of writes) read.delete(key);
    return {
      writes: [...writes, ...this.exclusive()],
      reads: [...read].filter((key) => !key.startsWith('unknown/')),
    };
  }

  private exclusive(): string[] {
    const { adapter, target } = this.job.profile;
    return adapter === 'duckdb' && !/^(md|motherduck):/.test(String(target.path)) ? [DUCKDB_FILE] : [];
  }
}

function describe(blocking: Obstacle[], lineage: Lineage): string {
  return blocking
    .map(({ claim, keys }) => {
      const names = listOf(keys.map((key) => lineage.label(key).name));
      return `${claim.owner}${claim.url ? ` (${claim.url})` : ''}, which ${claim.waiting ? 'is ahead in the queue for' : 'holds'} ${names}`;
    })
    .join('; and for ');
}
