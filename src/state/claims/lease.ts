import type { Clock } from '../../common/clock.js';
import type { Document } from '../document.js';
import type { Claimant, State } from '../state.js';
import { withClaimOf } from './claims.js';

/** With git's default of 11 minutes this is one push every five. */
const RENEWALS_PER_TTL = 2.2;

/** Renews a job's claim for as long as the job lives. */
export class Lease {
  /** The claim has not been renewed within its lifetime. That ends if a renewal finds that no job has taken it over. */
  isInDoubt = false;
  private readonly stopped = new AbortController();
  private readonly losing = new AbortController();
  private readonly lapsing = new AbortController();
  private readonly renewing: Promise<void>;

  constructor(
    private readonly state: Document<State>,
    private readonly claimant: Claimant,
    private readonly clock: Clock,
  ) {
    this.renewing = this.renewUntilStopped();
  }

  /** Aborts once a renewal has found the claim gone. */
  get lost(): AbortSignal {
    return this.losing.signal;
  }

  /** Aborts then too, or when the claim is first in doubt. */
  get mayBeLost(): AbortSignal {
    return AbortSignal.any([this.lost, this.lapsing.signal]);
  }

  async stop(): Promise<void> {
    this.stopped.abort();
    await this.renewing;
  }

  private async renewUntilStopped(): Promise<void> {
    const { ttlMs } = this.claimant;
    let expiry = this.expireLater();
    for (let pause = ttlMs / RENEWALS_PER_TTL; !this.lost.aborted;) {
      await this.clock.sleep(pause, this.stopped.signal);
      if (this.stopped.signal.aborted) break;
      try {
        await this.state.update((state) => this.renewed(state));
        expiry.abort();
        this.isInDoubt = false;
        expiry = this.expireLater();
        pause = ttlMs / RENEWALS_PER_TTL;
      } catch {
        // The store may be back before the claim expires.
        pause = ttlMs / 20;
      }
    }
    expiry.abort();
  }

  private renewed(state: State): State {
    const claim = state.claims.find(({ run }) => run === this.claimant.run);
    if (claim)
      return withClaimOf(
        state,
        this.claimant,
        { writes: claim.writes, reads: claim.reads },
        claim.waiting,
        this.clock.now(),
      );
    this.losing.abort();
    return state;
  }

  /** Puts the claim in doubt after its lifetime, unless the returned controller aborts first. */
  private expireLater(): AbortController {
    const renewed = new AbortController();
    void this.clock.sleep(this.claimant.ttlMs, renewed.signal).then(() => {
      if (renewed.signal.aborted) return;
      this.isInDoubt = true;
      this.lapsing.abort();
    });
    return renewed;
  }
}
