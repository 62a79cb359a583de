import type { AuditCount } from '../model/plan.js';
import type { Traces } from '../model/trace.js';

/** All that the jobs of one environment share. */
export interface State {
  traces: Traces;
  /** In order of arrival. */
  claims: Claim[];
  /** The commit of the project that last built this environment. */
  commit?: string;
  /** Over all runs. */
  audit?: AuditCount;
  /** By name of a project. */
  projects?: Record<string, SeenProject>;
}

/** A project as a job last saw it. With this, a deferred job tells a new node from one that production leaves out. */
export interface SeenProject {
  target?: string;
  /** By id of a node without a trace: its key, and the dependencies `definition` and `place`. */
  unbuilt: Record<string, string[]>;
}

/** The keys of the nodes that a job replaces, and of those that it reads meanwhile. */
export interface Footprint {
  writes: string[];
  reads: string[];
}

export interface Claimant {
  /** New for each plan. */
  run: string;
  /** Tells people which job it is. */
  owner: string;
  url?: string;
  /** How long the claim may go unrenewed. */
  ttlMs: number;
}

export interface Claim extends Claimant, Footprint {
  /** A place in the queue: nothing is being built yet. */
  waiting: boolean;
  /** Counts renewals. Others watch it change, so no two clocks need agree. */
  beat: number;
  renewedAt: number;
}
