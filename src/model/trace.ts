import type { Relation, RelationKind } from './facts.js';
import type { Fingerprint, Grain } from './project.js';

/** What a relation holds, in parts that change for different causes. An empty part is not known. */
export interface Version {
  /** Follows the code that defines rows, here and upstream. Only this part calls for a full refresh. */
  logic: string;
  /** Follows all else that calls for a build at once: source columns, seed files, hooks. */
  shape: string;
  /** Follows the rows. */
  data: string;
  /** By name: the logic of each column. */
  columns?: Record<string, string>;
  /** A hash of the rows themselves. */
  content?: string;
}

export const UNKNOWN_VERSION: Version = { logic: '', shape: '', data: '' };

/** The relation as a build left it. */
export interface Stamp {
  /** Absent on a stamp from release 1, which did not say. */
  reader?: string;
  /** Absent where the reader has no way to tell. */
  hash?: string;
}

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
  /** Absent when the warehouse could not be read after the build. */
  stamp?: Stamp;
  /** For a model that keeps its rows between builds: the `logic` with which the oldest of them were built. */
  rowsLogic?: string;
  /** The relations that dbt's log showed the build to read and to write. */
  observed?: { reads: Relation[]; writes: Relation[] };
  /** Set on a trace that was migrated from format 1, whose hashes are made as release 1 made them. */
  release?: 1;
  /** The remaining fields tell a job that does not select a view what its readers depend on through it. */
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

/** A test that failed stays failed until it is seen to pass. */
export function unreported(trace: Trace): Trace {
  return trace.status === 'failed' ? trace : { ...trace, status: 'unreported' };
}

/** What dbt did with one node. */
export interface Outcome {
  status: TraceStatus | 'skipped';
  /** As dbt wrote it. */
  dbtStatus: string;
  /** New for each dbt command. */
  buildId: string;
  seconds: number;
  startedAt?: number;
  finishedAt?: number;
  /** The hash of the code that the next plan should find, if not the planned one. Null: not known. */
  code?: string | null;
}
