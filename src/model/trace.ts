import { changedKeys } from '../common/records.js';
import type { Ledger } from './batches.js';
import type { Span } from '../common/spans.js';
import type { ColumnVersions } from './columns.js';
import { type Dependencies, onlyKinds } from './dependencies.js';
import type { Applied, Catalog, CatalogEntry, Relation, RelationKind } from './facts.js';
import { calledNameOf, unmeasuredKey } from './keys.js';
import type { Pace, ProjectNode } from './project.js';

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
  /** Moves when a table that builds keep, here or beneath a `*`, is built from nothing or changed by hand. Its columns may then change with no edit. */
  created?: string;
}

/** The version of just the columns that one reader uses, and of the set of rows. */
export interface Used extends Omit<Version, 'hooked' | 'values' | 'created'> {
  /** A hash of all that `logic` was computed from. */
  from: string;
}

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
  /** The `hash` of the other relation that the build creates. */
  other?: string;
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

/** A table outside the project that hooks wrote to, or a function that the run's hooks made. */
export interface Outside extends Relation {
  /** They did more than log to it: they copied rows there, or changed some. */
  isFilled?: boolean;
  /** For such a table: what moves with a write to it, as the build left it. */
  signal?: string;
}

/** Each once. */
export function outsideOf(all: ({ outside?: Outside[] } | undefined)[]): Outside[] {
  return [...new Map(all.flatMap((each) => each?.outside ?? []).map((each) => [each.key, each])).values()];
}

export function lostOf(
  outside: Outside[] | undefined,
  { entries, unreadable }: Catalog,
): Outside | undefined {
  return outside?.find(({ key }) => !entries.has(key) && !unreadable.has(key));
}

/** By the key of a relation, or the name of a schema in lower case: a hash of each grant, index and comment that hooks gave it. */
export type Decorations = Record<string, string[]>;

/** What a build's statements showed it to do, beyond what the project's files say. */
export interface Observed {
  reads: Relation[];
  /** The keys of the project's other nodes and inputs that it wrote to. */
  writes: string[];
  outside?: Outside[];
  /** A statement besides dbt's own changed the rows that the node's query had given. */
  editsItself?: boolean;
  /** It changed the rows of no table that was there, and did not read its own. */
  onlyCreates?: boolean;
  /** Those of `writes` whose rows it did more than add to. */
  edits?: string[];
  /** A node's are those of whole schemas alone, since it is built together with each table that it names. */
  decorations?: Decorations;
  /** It added rows of one of the project's relations to a table that keeps them, as it would with each build. */
  appends?: boolean;
  /** It dropped a type, a function or the like with `cascade`, which takes along the columns and views that use it. */
  cascades?: boolean;
  calls?: string[][];
  /** A view's hook read the rows of the view or of an input, as one that checks or exports them does. */
  readsItself?: boolean;
  /** It ran something that cannot be followed, such as a procedure. */
  opaque?: boolean;
  /** How often the clock changes which rows its statements take. */
  clock?: Pace;
}

/** The schemas, in lower case, on all of whose tables a node's hooks granted or revoked. */
export function grantedSchemas(observed: Observed | undefined): string[] {
  return Object.keys(observed?.decorations ?? {});
}

/** What the on-run-start and on-run-end hooks read, and how they ended. */
export interface RunHookInputs {
  /** Each with its `data` version before that run, which is empty where it had not been read. */
  reads: (Relation & { data: string })[];
  clock?: Pace;
  /** They may do more each time: they ran a procedure or the like, or appended rows. */
  opaque?: boolean;
  outside?: Outside[];
  /** Those of all runs since the hooks were last edited. */
  decorations?: Decorations;
  /** No run has yet shown that they leave all as it is when they run again. */
  isUnsettled?: boolean;
  failed?: boolean;
}

export const TRACE_STATUSES = ['success', 'warn', 'failed', 'partial', 'unreported'] as const;
export type TraceStatus = (typeof TRACE_STATUSES)[number];

/**
 * Some rows of an incremental model were built with SQL that has been edited since. With `maybe-old-rows`, the edit
 * came together with a new value, and may itself have changed no row; that is warned of and never refreshed.
 */
export const OLD_ROWS = ['old-rows', 'maybe-old-rows'] as const;
export type OldRows = (typeof OLD_ROWS)[number];

/** The record of a node's last build. Times are epoch milliseconds. */
export interface Trace {
  id: string;
  /** The dbt project that built it. */
  project: string;
  status: TraceStatus;
  /** When the build was planned, which is before it read anything. */
  builtAt: number;
  /** When a job last had this node in its project. */
  seenAt: number;
  seconds: number;
  /** What the build was billed for, where the warehouse bills by the byte. */
  bytes?: number;
  /** For a test that warned or failed: how many rows it found. */
  failures?: number;

  // What the build depended on

  dependencies: Dependencies;
  /** By key: the version of each input that the build read. */
  consumed: Record<string, Consumed>;
  batches?: Ledger;

  // What it left

  version: Version;
  /** Absent where the node's SQL is not understood, or is not all that makes its rows. */
  columns?: ColumnVersions;
  /**
   * A forced build may change any column, so it gives them all a new `data`. A build for an edit or new data changes
   * only the columns that depend on it, and keeps here the `data` of the last forced or first build.
   */
  basis?: string;
  kind?: RelationKind;
  /** Absent when the warehouse could not be read after the build. */
  stamp?: Stamp;
  /** A full refresh clears it. */
  oldRows?: OldRows;
  /** Absent when the build ran only its compiled code, or left no log. */
  observed?: Observed;
  /** Whether the on-run-start or on-run-end hooks wrote to it. Absent if no log told. */
  runHooksWrote?: boolean;
  /** One trace of each run has these. */
  runHookInputs?: RunHookInputs;
  /** A build of this code, from the same inputs as the build before it, has changed no row. */
  isIdempotent?: boolean;
  /** How many such builds in a row have changed rows instead. */
  repeats?: number;
  /** An audit found that reusing it was wrong. This is a hash of its code and config at that time. */
  failedAudit?: string;

  // With these, a job that does not select a view knows what the view's readers depend on

  clock?: Pace;
  reshapes?: boolean;
  literals?: Relation[];
}

/** A migration leaves a trace this one dependency, since no hash of an earlier format can be compared with today's. */
export const EARLIER_FORMAT = 'earlier-format';

/** Undefined for a migrated trace. Its node is built as if it had none, and takes over its logic and its old rows. */
export function comparable(trace: Trace | undefined): Trace | undefined {
  return trace?.dependencies[EARLIER_FORMAT] ? undefined : trace;
}

export function hasSameCode({ dependencies }: ProjectNode, trace: Trace): boolean {
  return trace.dependencies.code === dependencies.code;
}

/** Whether the node's hooks, and all other code that its compiled SQL does not show, are as they were at the trace's build. */
export function hasSameHiddenCode(node: ProjectNode, trace: Trace): boolean {
  return (
    changedKeys(onlyKinds(trace.dependencies, 'hidden'), onlyKinds(node.dependencies, 'hidden')).length === 0
  );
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
  failures?: number;
  slotSeconds?: number;
  startedAt?: number;
  finishedAt?: number;
  /** The hash of the code that dbt ran, where a compile would give the same. */
  code?: string;
  /** Where the build has changed the model's own SQL: the hashes of its code afterwards, and as the plan had it. */
  laterCode?: string;
  plannedCode?: string;
  /** The SQL that ran, for a node with a `loading`. */
  query?: string;
  /** Absent when dbt's results do not say. */
  fullRefresh?: boolean;
  /** For a microbatch model: the batches that succeeded. */
  batches?: Span[];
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
