/** What `status` says, and what a run's summary leads with. Times are epoch milliseconds. */

import { NodeType } from './project.js';
import { Label } from './reason.js';
import { TraceStatus } from './trace.js';

/** The worst comes first. */
export const CONDITIONS = ['failed', 'failing-tests', 'stale', 'behind', 'held', 'unknown', 'fresh'] as const;
export type Condition = (typeof CONDITIONS)[number];

export interface Status extends Label {
  type: NodeType | 'source' | 'exposure';
  condition: Condition;
  /** For a source its last load, and for all else the oldest such load that it holds. */
  dataAt?: number;
  /** The true time is no later than that, but may be earlier. */
  isAtMost?: boolean;
  lastBuild?: { at: number; status: TraceStatus; seconds: number };
  /** What it is behind on, here or upstream. */
  behindOn: string[];
  /** What keeps it, or a node upstream, from being built now. */
  heldBy: { why: string; until?: number }[];
  failedBuilds: Failing[];
  failingTests: (Failing & { status: 'fail' | 'warn'; rows?: number })[];
}

/** Its own build or test failed. */
export const isFailing = (condition: Condition): boolean =>
  condition === 'failed' || condition === 'failing-tests';

/** What makes dbt skip the nodes downstream: the failed builds and tests, its own and those upstream. */
export function failuresOf({
  failedBuilds,
  failingTests,
}: Status): (Failing | Status['failingTests'][number])[] {
  return [...failedBuilds, ...failingTests.filter(({ status }) => status === 'fail')];
}

export interface Failing {
  name: string;
  /** The first of the runs in a row in which it has failed, as far as the history goes. */
  since?: Pick<PastBuild, 'at' | 'commit' | 'url'>;
}

/** What is wrong once a run has ended. */
export interface Troubles {
  failed: Label[];
  stale: Label[];
  /** Each with those of the above that leave it behind. */
  exposures: (Label & { causes: Label[] })[];
}

/** One node's part in one past run. */
export interface PastBuild extends Label {
  at: number;
  status: string;
  seconds: number;
  /** For a test: how many rows it found. */
  failures?: number;
  reasons: { code: string; message: string }[];
  /** What set it off, where that lies further upstream. */
  rootCauses?: string[];
  commit?: string;
  url?: string;
}
