import type { BatchUse, Partitions, RowGroup } from '../model/batches.js';
import type { Span } from '../common/spans.js';
import type { ColumnUse } from '../model/columns.js';
import type { ExternalFacts, Staged, Staging } from '../model/external-table.js';
import type {
  Assumption,
  Catalog,
  CatalogEntry,
  Checksum,
  Probe,
  Question,
  Reading,
  Relation,
  RelationKind,
  RelationName,
  Scan,
  UserFunction,
} from '../model/facts.js';
import type { IdTokenSource } from '../model/host.js';
import type { TableDiff } from '../model/row-diff.js';

/**
 * A reader changes nothing, unless asked to stage. It throws a StatewiseError when it cannot connect at
 * all; trouble with one relation is reported for that relation alone.
 */
export interface Warehouse {
  /** Always reads afresh: it is called before a build, and again after it. */
  catalog(relations: Relation[]): Promise<Catalog>;
  /** Answers every probe. `catalog` is the latest listing, and covers each probe's relation. */
  versions(probes: Probe[], catalog: Catalog): Promise<Map<string, Reading>>;
  /**
   * Looks up called names, each given as its folded parts. The answer has, by `parts.join('.')`, only
   * those that are not built in.
   */
  functions(names: string[][]): Promise<Map<string, UserFunction>>;
  /** A hash of the answer to each, or undefined where it failed. Absent where asking would start dbt. */
  answers?(questions: Question[]): Promise<(string | undefined)[]>;
  /** By key: a hash of all rows, in any order. Unreadable relations are left out. Absent where rows cannot be hashed. */
  checksums?(tables: Hashed[]): Promise<Map<string, Checksum>>;
  /** By key: what stands in for the checksum of a table that cannot be hashed. Unreadable relations are left out. */
  rowCounts?(tables: Relation[]): Promise<Map<string, Checksum>>;
  /** By key. Unreadable relations are left out. */
  columnNames?(tables: Relation[]): Promise<Map<string, string[]>>;
  /** By key. Unreadable relations are left out. Absent where rows cannot be hashed. */
  contents?(requests: ContentRequest[]): Promise<Map<string, Contents>>;
  /** Where a scan is billed by the byte. By key: what `contents` would be billed for. Asking is free. */
  bytesToHash?(requests: ContentRequest[]): Promise<Map<string, number>>;
  /** Answers in the order of the requests, with one scan for each. Absent where rows cannot be hashed. */
  hashBatches?(requests: BatchRequest[]): Promise<HashedBatches[]>;
  /** Where metadata tells when each partition changed. Undefined unless the table is partitioned by that column, and that is sound. */
  partitions?(table: Relation, column: string): Promise<Partitions | undefined>;
  /** Compares two tables, in the warehouse. Throws if it cannot. Absent where rows cannot be hashed. */
  diff?(request: DiffRequest): Promise<Diffed>;
  /** The first rows that such a diff's `query` finds. */
  sample?(query: string): Promise<(string | null)[][]>;
  /** What `dbt source freshness` would find for each: by its query, or else in the metadata. Undefined where only dbt can tell. */
  loadTimes?(sources: Probe[]): Promise<(LoadTime | undefined)[]>;
  /** The bytes billed for this reader's queries so far. */
  readonly billed?: { bytes: number };
  /** Each of its readings starts dbt. */
  readonly startsDbt?: boolean;
  /**
   * Where a stamp can move without a write. By key: one that moves only with a write, and costs a scan.
   * The tables are among those of the latest `catalog`.
   */
  scannedStamps?(tables: Relation[]): Promise<Map<string, string>>;
  /** Where a drop cascades: the views that read these relations, directly or not. */
  viewsOn?(names: RelationName[]): Promise<RelationName[]>;
  /** Where compute is billed apart. By key: why reading this relation has needed it. */
  readonly computeUsed?: Map<string, string>;
  /** The rows that `catalog` and `versions` have read so far. */
  readonly scans?: Scan[];
  readonly externalTables?: ExternalTables;
  /** Tries what can be tried on these tables without a write. */
  assumptions?(tables: Relation[]): Promise<Assumption[]>;
  /** Where a reading starts compute that is billed until it stops by itself: after how many idle minutes that is. */
  idleMinutes?(): Promise<number | undefined>;
  close(): Promise<void>;
}

/** The few writes that Statewise makes itself, all in a pull request's environment. Each gives an error for what failed. */
export interface Writer {
  /** Clones where the warehouse can. */
  copy(copies: Copy[]): Promise<(string | undefined)[]>;
  drop(relations: [Relation, RelationKind][]): Promise<(string | undefined)[]>;
  /** For each of these relations: whether its schema was dropped. */
  dropSchemasIfEmpty(members: Relation[]): Promise<boolean[]>;
  /** How SQL names what the warehouse stores under these parts. */
  sqlOf(parts: RelationName): string;
}

export interface Copy {
  from: Relation;
  to: Relation;
  /** The kind of the relation that already has the name `to`, if there is one. */
  replaces?: RelationKind;
  /** What the catalog says of `from`. */
  original?: CatalogEntry;
  /** The copy gets no rows. */
  isEmpty?: boolean;
}

export interface Hashed extends Relation {
  /** Columns to leave out, in lower case. The table need not have them. */
  without?: string[];
}

/** Where scans are billed by the byte: the most that a deferred job reads for its diffs, as much again for cut-off, and for each copy. */
export const MOST_BYTES_TO_COMPARE = 10 * 2 ** 30;

export interface DiffRequest {
  before: Relation;
  after: Relation;
  /** Sets of columns, in any case. The first that both tables have, and that is unique in each, is the key. */
  keys: string[][];
  /** Columns to leave out, in lower case. */
  without: string[];
}

/** With the names of all columns of either table. */
export type Diffed = TableDiff & { names: string[] };

/** In epoch milliseconds. Null for a source without rows. */
export type LoadTime = { at: number | null } | { error: string };

export interface ContentRequest {
  relation: Relation;
  uses: ColumnUse[];
}

export interface BatchRequest {
  relation: Relation;
  uses: BatchUse[];
  /** The relation's `event_time`. */
  column: string;
  unit: 'hour' | 'day';
  spans: Span[];
}

/** For each use: the `shape` and the `columns` of its series, and the units that have rows. */
export type HashedBatches = { shape: string; columns: string; groups: RowGroup[] }[] | { error: string };

export interface Contents {
  /** For each use: a hash of the rows in those columns, and of the columns' names and types. */
  hashes: string[];
  /** How long the scan took, where that can be told. */
  seconds?: number;
}

export interface ExternalRequest {
  relation: Relation;
  staging: Staging;
  /** False: read the registered files only, and leave the stage and the pipe alone. */
  compares: boolean;
  staged?: Staged;
}

export interface ExternalTables {
  inspect(requests: ExternalRequest[]): Promise<Map<string, ExternalFacts>>;
  /** Resolves to the warehouse's error, if there was one. */
  refresh(table: Relation): Promise<string | undefined>;
  /** Recreating a table drops its masking and row access policies, and its grants are then given again. */
  whyNotRecreate(table: Relation): Promise<string | undefined>;
  /** Notes the table's grants. The function gives them again, and names those that it could not. */
  keepGrants(table: Relation): Promise<() => Promise<string[]>>;
}

/** One output of `profiles.yml`, with its Jinja rendered. */
export type Target = Record<string, unknown>;

export interface ReaderContext {
  target: Target;
  /** Statewise cannot render some of the target's Jinja, so only dbt can connect. */
  unrendered?: boolean;
  /** The path of `profiles.yml`, for messages. */
  profileFile: string;
  /** Where dbt runs; relative paths in the target start here. */
  workDir: string;
  /** The limit for one statement, retries included. */
  timeoutMs: number;
  idToken?: IdTokenSource;
}

/** What a reader can have dbt do, with the connection of the user's own adapter. */
export interface DbtConnection {
  /** The command of the Python that dbt runs on. Empty if that cannot be found. */
  python?: () => string[];
  /** Has the dbt that is building, and so holds a DuckDB file's lock, run a request of that reader. Undefined while there is none. */
  askBuild?: (request: object) => Promise<unknown>;
  /** The Jinja finds its input in `request`. Resolves to dbt's error, if there was one. */
  runJinja(
    jinja: string,
    request: unknown,
    onLine: (line: string) => void,
    signal: AbortSignal,
  ): Promise<string | undefined>;
  /** For each [database, schema, name]: the time that `dbt source freshness` finds in the metadata. */
  modificationTimes(tables: string[][]): Promise<(string | undefined)[]>;
}
