/** What the warehouse says right now. Readers produce it; the planner consumes it. */

import type { Survey } from './batches.js';
import type { ReaderDoubt } from './doubt.js';

export interface RelationName {
  database: string;
  schema: string;
  name: string;
}

/** A relation, or an expression that can stand after FROM. */
export interface Relation {
  /** Identifies the physical relation in facts and traces. */
  key: string;
  /** The text to put in a query, quoted as dbt rendered it. */
  sql: string;
  /** The name as the warehouse stores it. Absent for an expression such as `read_csv('a.csv')`. */
  parts?: RelationName;
  isFunction?: boolean;
  /** A view model. A file that it selects from is its input, and not something that dbt wrote. */
  isPlainView?: boolean;
  /** In a database that does not outlast dbt: a glob of the files that stand for the model. */
  lastsIn?: { location: string };
}

export type RelationKind = 'table' | 'view' | 'materialized view' | 'dynamic table' | 'function';

export type Applied = Partial<
  Record<'grants' | 'indexes' | 'comments' | 'triggers' | 'default privileges', string>
>;

export interface CatalogEntry {
  kind: RelationKind;
  /** Changes when the relation is replaced or written to. Absent where the reader has no way to tell. */
  stamp?: string;
  /** A stamp that moves only with a write. It costs a scan, so it is read only where it is needed. */
  scanned?: string;
  /** Shows the changes that `stamp` misses, such as Databricks' last write. A reading that cannot get it leaves it out. */
  commit?: string;
  /**
   * Moves with every write to the rows, here or beneath a view, even one that has been undone since.
   * It may also move without one. Absent where `stamp` does as well, or where there is no such signal.
   */
  writes?: string;
  /** A write to it may change other tables, as through a trigger, or since it is a partition. */
  passesWritesOn?: boolean;
  /** What a copy of it must heed: that only an Iceberg table of the same kind can stand in for it, and what its scan is billed for. */
  iceberg?: 'permanent' | 'transient';
  bytes?: number;
  /** When the warehouse will delete it. Epoch milliseconds. */
  expiresAt?: number;
  /** Hashes of what dbt applies to a relation besides its rows, where the reader can see them. */
  applied?: Applied;
}

/** What moves with a write to the relation, if anything does. */
export function signalOf(entry: CatalogEntry | undefined): string | undefined {
  return entry?.writes ?? entry?.stamp;
}

export interface Catalog {
  /** Names the way in which the stamps were made. Those of two readers cannot be compared. */
  reader: string;
  /** By key. A relation that is absent is missing, or hidden from the role. */
  entries: Map<string, CatalogEntry>;
  /** By key: why it cannot be told whether these relations exist. */
  unreadable: Map<string, ReaderDoubt>;
  /** The IANA zone in which the warehouse's `current_date` turns, or else its minutes east of UTC. */
  timeZone: string;
  /** A hash of the session's settings that can change what SQL gives. Absent where the reader has no way to tell. */
  session?: string;
  /** A hash of the functions that any query may run without naming them. Absent where the warehouse has none. */
  implicitCode?: string;
  /** Why the session's settings could not be read. */
  sessionError?: string;
}

/** Asks for the version of an input that no trace vouches for. */
export interface Probe {
  relation: Relation;
  /** The user's query, from `loaded_at_field` or `loaded_at_query`. Its first value is part of the version. */
  query?: string;
  /** With `meta.statewise.changes: loaded-at`: that value alone decides. */
  queryAlone?: boolean;
  /** With `meta.statewise.changes: rows`: where metadata gives no version, a hash of all rows does. */
  byRows?: boolean;
  /** With `meta.statewise.reuse: true`: a policy that the role cannot see is taken to change nothing. */
  vouched?: boolean;
}

/** A query that a template ran while dbt rendered it. */
export interface Question {
  sql: string;
  /** It is dbt's listing of a schema, of which a template sees only the names and kinds. */
  isListing?: boolean;
}

/** A read of a relation's rows, as opposed to its metadata. */
export interface Scan {
  key: string;
  /** What it gives: an input's version, or the stamp that shows an outside write. */
  of: 'version' | 'stamp';
  /** Absent over dbt's connection, which does not time single queries. */
  seconds?: number;
}

/** Opaque tokens, compared for inequality only. `shape` follows the columns, `data` the rows. */
export interface Tokens {
  data: string;
  shape: string;
}

export type Reading = Tokens | { doubt: ReaderDoubt };

/** A function that SQL calls and that is not built into the warehouse, with all that it calls in turn. */
export type UserFunction = {
  /** Its body, or that of one that it calls, changes rows or advances a sequence. */
  writes?: boolean;
} & (
  | {
      /** Changes with the definition of any overload, or of any function that it calls. */
      definition: string;
      /** The tables and views that it reads. */
      reads: { parts: RelationName; sql: string }[];
      readsClock: boolean;
    }
  | { doubt: ReaderDoubt }
);

export interface Facts extends Catalog {
  /** By key: the answer to each probe. */
  readings: Map<string, Reading>;
  /** The rows that this run has hashed, by input, version and columns. */
  contents?: Map<string, HashedRows>;
  /** By key of a microbatch model: what this run has found by hashing its inputs. */
  surveys?: Record<string, Survey>;
}

/** Stands for all rows of a table, in any order. */
export interface Checksum {
  hash: string;
  isEmpty: boolean;
}

export interface HashedRows {
  /** Absent if the scan failed. Its time still counts, so that `auto` does not try it on every run. */
  hash?: string;
  /** How long the scan took. */
  seconds: number;
  /** Its part of that time, where the scan gave several hashes. */
  share: number;
}

/** A behaviour that a reader relies on and that the vendor does not document, as tried on the user's account. It holds no name. */
export interface Assumption {
  claim: string;
  /** Undefined if the project or the role gave no way to try it. */
  holds?: boolean;
}
