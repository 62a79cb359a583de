import { hashOf } from '../../common/hash.js';
import { type Trace, type Traces, unreported } from '../../model/trace.js';
import type { Claim, Claimant, Footprint, State } from '../state.js';

export interface Obstacle {
  claim: Claim;
  keys: string[];
}

/** The claims in the way: those at work, and those that have waited longer. */
export function obstacles({ claims }: State, run: string, footprint: Footprint): Obstacle[] {
  const writes = new Set(footprint.writes);
  const reads = new Set(footprint.reads);
  const place = claims.findIndex((claim) => claim.run === run);
  return claims
    .filter((claim, index) => claim.run !== run && (!claim.waiting || place < 0 || index < place))
    .map((claim) => ({
      claim,
      keys: [
        ...claim.writes.filter((key) => writes.has(key) || reads.has(key)),
        ...claim.reads.filter((key) => writes.has(key)),
      ],
    }))
    .filter(({ keys }) => keys.length > 0);
}

/** Adds the claim, or changes it without losing its place. */
export function withClaimOf(
  state: State,
  claimant: Claimant,
  footprint: Footprint,
  waiting: boolean,
  now: number,
): State {
  const place = state.claims.findIndex(({ run }) => run === claimant.run);
  const claim: Claim = {
    ...claimant,
    ...footprint,
    waiting,
    beat: (state.claims[place]?.beat ?? 0) + 1,
    renewedAt: now,
  };
  return { ...state, claims: place < 0 ? [...state.claims, claim] : state.claims.with(place, claim) };
}

export function withoutClaim(state: State, run: string): State {
  return { ...state, claims: state.claims.filter((claim) => claim.run !== run) };
}

/** A job may have changed any node that it has claimed, so none of those counts as current until the job records its results. */
export function tracesInDoubt(traces: Traces, claims: Claim[]): Traces {
  const result = new Map(traces);
  for (const key of claims.flatMap((claim) => (claim.waiting ? [] : claim.writes))) {
    const trace = traces.get(key);
    if (trace) result.set(key, unreported(trace));
  }
  return result;
}

/** Removes the claims of jobs that will not report. */
export function withExpired(state: State, isExpired: (claim: Claim) => boolean): State {
  return {
    ...state,
    traces: tracesInDoubt(state.traces, state.claims.filter(isExpired)),
    claims: state.claims.filter((claim) => !isExpired(claim)),
  };
}

/** Changes whenever a job records or gives up on the node, but not when it merely sees it. */
export function revisionOf(trace: Trace | undefined): string {
  return trace ? hashOf(trace.status, trace.builtAt, trace.version) : '';
}
