import type { Clock } from '../../common/clock.js';
import type { Document } from '../document.js';
import type { Claim, Claimant, Footprint, State } from '../state.js';
import { type Obstacle, obstacles, withExpired } from './claims.js';

export interface Wait {
  claimant: Claimant;
  footprint: Footprint;
  clock: Clock;
  /** As `clock.elapsed()` counts. */
  deadline: number;
  signal: AbortSignal;
  onWaiting(blocking: Obstacle[]): void;
  onExpired(claim: Claim): void;
}

/** Waits until no claim is in the way. What still is in the way at the deadline is returned. */
export async function waitForTurn(
  document: Document<State>,
  wait: Wait,
): Promise<{ state: State; blocking: Obstacle[] }> {
  const { claimant, footprint, clock } = wait;
  const watched = new Map<string, { beat: number; since: number }>();
  const expired = new Map<string, Claim>();
  let polledAt = 0;
  // Two machines' clocks may differ, so a claim expires when this job has seen no renewal for its whole lifetime.
  const isExpired = (claim: Claim): boolean => {
    const seen = watched.get(claim.run);
    return seen?.beat === claim.beat && polledAt - seen.since > claim.ttlMs;
  };
  for (;;) {
    polledAt = clock.elapsed();
    const state = await document.update((current) => {
      expired.clear();
      for (const claim of current.claims.filter(isExpired)) expired.set(claim.run, claim);
      return expired.size > 0 ? withExpired(current, isExpired) : current;
    });
    for (const claim of expired.values()) wait.onExpired(claim);
    const blocking = obstacles(state, claimant.run, footprint);
    if (blocking.length === 0 || clock.elapsed() >= wait.deadline || wait.signal.aborted)
      return { state, blocking };
    for (const { run, beat } of state.claims.filter((claim) => claim.run !== claimant.run)) {
      if (watched.get(run)?.beat !== beat) watched.set(run, { beat, since: clock.elapsed() });
    }
    wait.onWaiting(blocking);
    const pause = Math.min(Math.max(claimant.ttlMs / 60, 250), wait.deadline - clock.elapsed());
    await clock.sleep(Math.max(pause, 0), wait.signal);
  }
}
