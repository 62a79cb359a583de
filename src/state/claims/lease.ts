import type { Clock } from '../../common/clock.js';
import type { Document } from '../document.js';
import type { Claimant, State } from '../state.js';
import { withClaimOf } from './claims.js';

/** With git's default of 11 minutes this is one push every five. */
const RENEWALS_PER_TTL = 2.2;

/** Renews a job's claim for as long as the job lives. */
export class Lease {
  private readonly stopped = new AbortController();
  private readonly losing = new AbortController();
  private readonly renewing: Promise<void>;

  constructor(
    private readonly state: Document<State>,
    private readonly claimant: Claimant,
    private readonly clock: Clock,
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
    const { ttlMs } = this.claimant;
    let expiry = this.expireLater();
    for (let pause = ttlMs / RENEWALS_PER_TTL; !this.lost.aborted;) {
      await this.clock.sleep(pause, this.stopped.signal);
      if (this.stopped.signal.aborted) break;
      try {
        await this.state.update((state) => this.renewed(state));
        expiry.abort();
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

  /** Counts the claim as lost after its lifetime, unless the returned controller aborts first. */
  private expireLater(): AbortController {
    const renewed = new AbortController();
    void this.clock.sleep(this.claimant.ttlMs, renewed.signal).then(() => {
      if (!renewed.signal.aborted) this.losing.abort();
    });
    return renewed;
  }
}
