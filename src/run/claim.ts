import { randomUUID } from 'node:crypto';
import { formatSeconds } from '../common/duration.js';
import { cancelled, StatewiseError } from '../common/errors.js';
import { listOf } from '../report/words/phrases.js';
import { type Obstacle, obstacles, withClaimOf, withExpired, withoutClaim } from '../state/claims/claims.js';
import { Lease } from '../state/claims/lease.js';
import { waitForTurn } from '../state/claims/queue.js';
import type { Claimant, Footprint, State } from '../state/state.js';
import type { ClaimContext, RunContext } from './context.js';

const REMINDER_MS = 300_000;

export function newClaimant({ host, claimTtlMs, gate }: RunContext): Claimant {
  return { run: gate?.run ?? randomUUID(), owner: host.owner, url: host.url, ttlMs: claimTtlMs };
}

/**
 * Runs `work` with a claim that it may take. However `work` ends, nothing of the claim is left in the
 * state, unless `work` has handed it over.
 */
export async function withClaim<T>(
  context: ClaimContext,
  claimant: Claimant,
  work: (claim: RunClaim) => Promise<T>,
): Promise<T> {
  const claim = new RunClaim(context, claimant);
  try {
    const result = await work(claim);
    // Failing to give up a place in the queue does not fail the run. It is tried once more below.
    await claim.release().catch(() => {});
    return result;
  } finally {
    // A claim that the store will not let us release expires by itself.
    await claim.release().catch(() => {});
  }
}

export interface Waiting {
  footprint: Footprint;
  timeoutMs: number;
  /** Whether to take a place in the queue. Without one, jobs that come later may go first. */
  queues: boolean;
  nameOf(key: string): string;
}

/** One run's claim, from its place in the queue to its release. */
export class RunClaim {
  /** Set before a write is tried, since a write whose answer is lost may have happened. */
  private mayBeStored = false;
  private coversWrites = false;
  private lease?: Lease;
  private deadline?: number;

  constructor(
    private readonly context: ClaimContext,
    readonly claimant: Claimant,
  ) {}

  /** Aborts when the job is cancelled, or when another job may have taken the claim over. */
  get signal(): AbortSignal {
    return AbortSignal.any([this.context.host.signal, ...(this.lease ? [this.lease.mayBeLost] : [])]);
  }

  /** Aborts when the job is cancelled, or when the claim is known to be gone. */
  get ended(): AbortSignal {
    return AbortSignal.any([this.context.host.signal, ...(this.lease ? [this.lease.lost] : [])]);
  }

  /** The store has been away for so long that another job may take the claim over at any time. */
  get isInDoubt(): boolean {
    return this.lease?.isInDoubt === true;
  }

  isFree(state: State, footprint: Footprint): boolean {
    return obstacles(state, this.claimant.run, footprint).length === 0;
  }

  /** As `isFree`, but jobs that only wait in the queue do not count. */
  isFreeOfRunningJobs(state: State, footprint: Footprint): boolean {
    return this.isFree({ ...state, claims: state.claims.filter(({ waiting }) => !waiting) }, footprint);
  }

  /** Claims all of the footprint or nothing, provided that `holds` is true of the newest state. `change` is made in the same write. */
  async take(
    footprint: Footprint,
    holds: (state: State) => boolean = () => true,
    change = (state: State): State => state,
  ): Promise<boolean> {
    const isTaken = ({ claims }: State): boolean =>
      claims.some(({ run, waiting }) => run === this.claimant.run && !waiting);
    const state = await this.store((current) =>
      !isTaken(current) && holds(current) && this.isFree(current, footprint)
        ? this.withOwn(change(current), footprint, false)
        : current,
    );
    return isTaken(state);
  }

  /** Widens a claim that is held, if no running job is in the way. Says whether it covers the footprint. */
  async extend(footprint: Footprint): Promise<boolean> {
    let covers = false;
    await this.context.state.update((state) => {
      const held = state.claims.find(({ run }) => run === this.claimant.run);
      covers = held !== undefined && this.isFreeOfRunningJobs(state, footprint);
      if (!held || !covers) return state;
      const [writes, reads] = [
        new Set([...held.writes, ...footprint.writes]),
        new Set([...held.reads, ...footprint.reads]),
      ];
      return writes.size === held.writes.length
        ? state
        : this.withOwn(state, { writes: [...writes], reads: [...reads] }, false);
    });
    return covers;
  }

  /** Waits until no other job works on, or has longer waited for, anything in the footprint. */
  async wait(waiting: Waiting): Promise<State> {
    const { footprint, timeoutMs } = waiting;
    const { state: document, clock, host } = this.context;
    this.deadline ??= clock.elapsed() + timeoutMs;
    if (waiting.queues) await this.store((state) => this.withOwn(state, footprint, true));
    let said = { text: '', at: 0 };
    const { state, blocking } = await waitForTurn(document, {
      claimant: this.claimant,
      footprint,
      clock,
      deadline: this.deadline,
      signal: host.signal,
      onWaiting(found) {
        const text = `Waiting for ${describe(found, waiting)}`;
        if (text === said.text && clock.elapsed() - said.at < REMINDER_MS) return;
        said = { text, at: clock.elapsed() };
        host.log.info(text);
      },
      onExpired: ({ owner }) =>
        host.log.info(
          `The claim of ${owner} has expired; the nodes that it left unfinished will be built again.`,
        ),
    });
    if (host.signal.aborted) throw cancelled();
    if (blocking.length === 0) return state;
    throw new StatewiseError(
      'wait-timeout',
      `Gave up after ${formatSeconds(timeoutMs / 1000)} of waiting for ${describe(blocking, waiting)}.`,
      `Raise wait-timeout. If that job is gone for good, run "statewise state unlock ${blocking[0]?.claim.run.slice(0, 8)}".`,
    );
  }

  /** dbt may write from now on, so a release without a record marks the claimed nodes as unreported. */
  expectWrites(): void {
    this.coversWrites = true;
  }

  /** Takes back the claim that an earlier step handed over, and under which dbt may have run. */
  resume(): void {
    this.mayBeStored = true;
    this.expectWrites();
  }

  /** Leaves the claim in the state, for a later step to resume. */
  async handOver(): Promise<void> {
    await this.stopRenewing();
    this.mayBeStored = false;
  }

  /** Stores what was built and releases the claim, in one write. */
  async releaseWith(record: (state: State) => State): Promise<void> {
    await this.stopRenewing();
    await this.context.state.update((state) => {
      const recorded = record(state);
      return this.isIn(recorded) ? withoutClaim(recorded, this.claimant.run) : recorded;
    });
    this.mayBeStored = false;
  }

  async release(): Promise<void> {
    if (!this.mayBeStored) return;
    await this.releaseWith((state) =>
      this.coversWrites && this.isIn(state)
        ? withExpired(state, ({ run }) => run === this.claimant.run)
        : state,
    );
  }

  private async store(change: (state: State) => State): Promise<State> {
    const { state: document, clock } = this.context;
    await this.stopRenewing();
    this.mayBeStored = true;
    const state = await document.update(change);
    this.mayBeStored = this.isIn(state);
    if (this.mayBeStored) this.lease = new Lease(document, this.claimant, clock);
    return state;
  }

  private async stopRenewing(): Promise<void> {
    await this.lease?.stop();
    this.lease = undefined;
  }

  private isIn({ claims }: State): boolean {
    return claims.some(({ run }) => run === this.claimant.run);
  }

  private withOwn(state: State, footprint: Footprint, waiting: boolean): State {
    return withClaimOf(state, this.claimant, footprint, waiting, this.context.clock.now());
  }
}

function describe(blocking: Obstacle[], waiting: Waiting): string {
  return blocking
    .map(({ claim, keys }) => {
      const names = listOf(keys.map((key) => waiting.nameOf(key)));
      return `${claim.owner}${claim.url ? ` (${claim.url})` : ''}, which ${claim.waiting ? 'is ahead in the queue for' : 'holds'} ${names}`;
    })
    .join('; and for ');
}
