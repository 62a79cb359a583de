import { setTimeout as sleep } from 'node:timers/promises';
import { type Claimant, withClaim } from './claims.js';
import type { SharedState } from '../document.js';

/** With git's default of 11 minutes this is one push every five. */
const RENEWALS_PER_TTL = 2.2;

/** Renews a job's claim for as long as the job lives. */
export class Lease {
  private readonly stopped = new AbortController();
  private readonly losing = new AbortController();
  private readonly renewing: Promise<void>;

  constructor(
    private readonly shared: SharedState,
    private readonly claimant: Claimant,
  ) {
    this.renewing = this.renewUntilStopped();
  }

  /** Aborts once another job may have taken the claim over. */
  get lost(): AbortSignal {
    return this.losing.signal;
  }

  async stop(): Promise<void> {
    this.stopped.abort();
    await this.renewing;
  }

  private async renewUntilStopped(): Promise<void> {
    const { run, ttlMs } = this.claimant;
    const expire = (): NodeJS.Timeout => setTimeout(() => this.losing.abort(), ttlMs);
    let expiry = expire();
    for (let pause = ttlMs / RENEWALS_PER_TTL; !this.lost.aborted;) {
      await sleep(pause, undefined, { signal: this.stopped.signal }).catch(() => {});
      if (this.stopped.signal.aborted) break;
      try {
        await this.shared.update((state) => {
          const claim = state.claims.find((each) => each.run === run);
          if (!claim) this.losing.abort();
          return claim
            ? withClaim(state, this.claimant, { writes: claim.writes, reads: claim.reads }, claim.waiting)
            : state;
        });
        clearTimeout(expiry);
        expiry = expire();
        pause = ttlMs / RENEWALS_PER_TTL;
      } catch {
        // The store may be back before the claim expires.
        pause = ttlMs / 20;
      }
    }
    clearTimeout(expiry);
  }
}
