import type { Relation, RelationKind } from './facts.js';
import type { Fingerprint, Grain } from './project.js';

/**
 * `logic` follows the code that defines rows, here and upstream. `shape` follows all else that calls
 * for a build at once: source columns, seed files, hooks. `data` follows the rows. Empty: not known.
 */
export type Version = [logic: string, shape: string, data: string];

export const TRACE_STATUSES = ['success', 'warn', 'failed', 'partial', 'unreported'] as const;
export type TraceStatus = (typeof TRACE_STATUSES)[number];

/** What the last build of a node left behind. */
export interface Trace {
  id: string;
  /** The dbt project that built it. */
  project: string;
  status: TraceStatus;
  fingerprint: Fingerprint;
  version: Version;
  /** By key: the version of each input that the build read. */
  consumed: Record<string, Version>;
  /** When the build was planned, which is before it read anything. Epoch milliseconds. */
  builtAt: number;
  seconds: number;
  /** When a job last had this node in its project. Epoch milliseconds. */
  seenAt: number;
  kind?: RelationKind;
  stamp?: string;
  /** The rest lets a job that did not compile a view still see through it. */
  clock?: Grain;
  reshapes?: boolean;
  literals?: Relation[];
}

export type Traces = Map<string, Trace>;

export function succeeded(trace: Trace): boolean {
  return trace.status === 'success' || trace.status === 'warn';
}

/** Views and functions hold no rows: their readers see whatever their inputs hold now. */
export function passesThrough(kind: RelationKind | undefined): boolean {
  return kind === 'view' || kind === 'function';
}
