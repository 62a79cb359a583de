import type { ColumnVersions } from './columns.js';
import type { Applied, CatalogEntry, Relation, RelationKind } from './facts.js';
import { calledNameOf, unmeasuredKey } from './keys.js';
import type { Fingerprint, Grain, Origin } from './project.js';

/** What a relation holds, in parts that change for different causes. An empty part is not known. */
export interface Version {
  /** Follows the code that defines rows, here and upstream. Only this part calls for a full refresh. */
  logic: string;
  /** Follows all else that calls for a build at once: source columns, seed files, hooks. */
  shape: string;
  /** Follows the rows. */
  data: string;
  /** Moves when hooks of other builds add to the rows. That is new data for readers, but starts no run. */
  hooked?: string;
  /** Moves when a value given to a run, such as a var, changes code here or upstream. It builds nothing by itself. */
  values?: string;
}

/** The version of just the columns that one reader uses, and of the set of rows. */
export type Used = Omit<Version, 'hooked' | 'values'>;

export interface Content {
  /** Of the rows, in the columns that the reader uses. Absent if they were not hashed at this version. */
  hash?: string;
  /** How long the last hashing of that input took. */
  seconds: number;
  /** From 0 to 1: how often a new version has lately had the same hash. */
  hits: number;
}

/** An input as a build read it. */
export interface Consumed extends Version {
  used?: Used;
  content?: Content;
}

export const UNKNOWN_VERSION: Version = { logic: '', shape: '', data: '' };

/** The relation as a build left it. */
export interface Stamp {
  reader: string;
  /** Absent where the reader has no way to tell. */
  hash?: string;
  /** While this holds, a change of `hash` was no write. */
  scanned?: string;
  commit?: string;
  applied?: Applied;
}

/** The part of the stamp that differs, if the relation was replaced or written to since. */
export function movedStamp(
  stamp: Stamp,
  entry: CatalogEntry,
  reader: string,
): { before?: string; after?: string } | undefined {
  // Through dbt there is no stamp to compare. The native one is kept for the next job that can.
  if (reader === 'dbt' && stamp.reader !== reader && entry.stamp === undefined) return undefined;
  if (stamp.hash !== entry.stamp) return { before: stamp.hash, after: entry.stamp };
  const [before, after] = [stamp.commit, entry.commit];
  return before && after && before !== after ? { before, after } : undefined;
}

/** What dbt's log showed a build to do, beyond what the project's files say. */
export interface Observed {
  reads: Relation[];
  /** The keys of the project's other nodes and inputs that it wrote to. */
  writes: string[];
  /** Those of them whose rows it did more than add to. */
  edits?: string[];
  calls?: string[][];
  /** A view's hook read the view's rows, as one that copies or exports them does. */
  readsItself?: boolean;
  /** It ran something that cannot be followed, such as a procedure. */
  opaque?: boolean;
  /** It was an incremental model's first build or a full refresh, whose hooks may take other branches than later ones. */
  fromScratch?: boolean;
}

/** The build rendered the template in a way that a later compile or build need not repeat. */
export interface Rendering {
  /** The node's `templateKey` at that time. */
  key?: string;
  /** Its table did not exist yet, or was fully refreshed. */
  fromScratch?: boolean;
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
  origin?: Origin;
  rendering?: Rendering;
  version: Version;
  /** By key: the version of each input that the build read. */
  consumed: Record<string, Consumed>;
  /** Absent where the node's SQL is not understood, or is not all that makes its rows. */
  columns?: ColumnVersions;
  /**
   * Set when only its code, its inputs or the clock called for the build: the `data` of the last build that
   * had another cause, and so may have changed any column.
   */
  basis?: string;
  /** When the build was planned, which is before it read anything. Epoch milliseconds. */
  builtAt: number;
  seconds: number;
  /** What the build was billed for, where the warehouse bills by the byte. */
  bytes?: number;
  /** When a job last had this node in its project. Epoch milliseconds. */
  seenAt: number;
  /** A hash of the session's settings, as they were before the build. */
  session?: string;
  kind?: RelationKind;
  /** Absent when the warehouse could not be read after the build. */
  stamp?: Stamp;
  /** The `logic` that built an incremental model's oldest rows, if it has changed since. A full refresh clears it. */
  rowsLogic?: string;
  /** That change came together with a new value, so the edit itself may have changed no row. */
  isEditInDoubt?: boolean;
  /** For a model that reads its own rows: its last build added nothing. False when a first build may have left some out. */
  caughtUp?: boolean;
  /** Absent when the build ran only its compiled code, or left no log. */
  observed?: Observed;
  /** The on-run-start and on-run-end hooks that ran with it. `writes` says whether they wrote to it, if a log told. */
  runHooks?: { code: string; writes?: boolean; withEnv?: string };
  /** An audit found that reusing it was wrong. This is the hash of its fingerprint at that time. */
  failedAudit?: string;
  /** It comes from an earlier format of the state, so none of its hashes can be compared. The node's next build clears this. */
  migrated?: boolean;
  /** With this and the fields below, a job that does not select a view knows what the view's readers depend on. */
  clock?: Grain;
  reshapes?: boolean;
  literals?: Relation[];
}

export type Traces = Map<string, Trace>;

export function succeeded(trace: Trace): boolean {
  return trace.status === 'success' || trace.status === 'warn';
}

/** The result that a reused test shows. A test that failed is never reused. */
export function lastResultOf(trace: Trace): 'pass' | 'warn' {
  return trace.status === 'warn' ? 'warn' : 'pass';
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
  bytes?: number;
  slotSeconds?: number;
  startedAt?: number;
  finishedAt?: number;
  /** The hash of the code that dbt ran, where a compile would give the same. Null: not known. */
  code?: string | null;
  rendering?: Rendering;
  /** Absent when dbt's results do not say. */
  fullRefresh?: boolean;
  observed?: Observed;
}

/** The keys of what a view's query reads. What only its hooks read does not reach its readers. */
export function readThrough({ consumed, observed }: Trace): string[] {
  const keys = Object.keys(consumed);
  // A function that the view calls may read the same table as its hook.
  if (!observed || keys.some(calledNameOf)) return keys;
  return keys.filter((key) => !observed.reads.some((read) => read.key === unmeasuredKey(key)));
}

/** As `movedStamp`, but a scan that is in `entry` can show that only a vacuum moved it. */
export function wasWrittenSince(stamp: Stamp, entry: CatalogEntry, reader: string): boolean {
  return (
    movedStamp(stamp, entry, reader) !== undefined && (!entry.scanned || entry.scanned !== stamp.scanned)
  );
}
