/** What `doctor` finds. `report/words/findings.ts` words each, with its fix. */

import type { WhyPlain } from './batches.js';
import type { Doubt } from './doubt.js';

/** A source or a node that a finding is about. */
export interface Subject {
  name: string;
  /** Its share of the finding's time, where that was measured. */
  seconds?: number;
  /** Where in its code the cause is, or how often it was met. */
  detail?: string;
  /** Why its batches are left to dbt. The report makes that its `detail`. */
  whyPlain?: WhyPlain;
}

export type StartCause =
  | { is: 'jinja-queries' | 'jinja-computes-names' | 'reads-through-dbt' | 'always-has-work' }
  | { is: 'memo-is-off' | 'memo-holds-secret' | 'manifest-is-selected-from' }
  | { is: 'no-memo' | 'parses'; why: string };

export type ScanCause = {
  is: 'source' | 'source-with-query' | 'undeclared-input' | 'own-model' | 'stamp' | 'needs-compute';
};

export type BuildCause =
  | { is: 'doubt'; doubt: Doubt }
  | { is: 'clock' | 'clock-test' | 'not-idempotent' | 'all-tests' }
  | { is: 'job'; setting: 'reuse' | 'full-refresh' | 'shadow' };

export type TrustCause = {
  is:
    | 'vouched-node'
    | 'vouched-source'
    | 'loaded-at-alone'
    | 'clock-ignored'
    | 'outside-writes-unseen'
    | 'updates-unseen';
};

/** The work that follows from a cause on every run. */
export interface Work {
  /** Models, seeds and snapshots. */
  nodes: number;
  tests: number;
}

export type Finding = {
  subjects: Subject[];
  /** What it adds to every run. Absent where that is not known. */
  seconds?: number;
} & (
  | { kind: 'starts-dbt'; cause: StartCause }
  | { kind: 'scanned'; cause: ScanCause }
  | ({ kind: 'always-built'; cause: BuildCause } & Work)
  // `seconds` is what those builds took in all.
  | { kind: 'built-in-vain'; cause: { is: 'same-rows' } }
  | { kind: 'by-lookback'; cause: { is: 'not-set' | 'inexact' } }
  // `nodes` counts those that would be stale if the trust were misplaced.
  | { kind: 'trusted'; cause: TrustCause; nodes: number }
);

/** One input or node that makes nodes build on every run. */
export interface Limit {
  doubt: Doubt;
  name: string;
  nodes: number;
  seconds: number;
}
