/** What the warehouse says right now. Readers produce it; the planner consumes it. */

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
}

export type RelationKind = 'table' | 'view' | 'materialized view' | 'dynamic table' | 'function';

export interface CatalogEntry {
  kind: RelationKind;
  /** Changes when the relation is replaced or written to. Absent where the reader has no way to tell. */
  stamp?: string;
}

export interface Catalog {
  /** Names the way in which the stamps were made. Those of two readers cannot be compared. */
  reader: string;
  /** By key. A relation that is absent is missing, or hidden from the role. */
  entries: Map<string, CatalogEntry>;
  /** By key: why it cannot be told whether these relations exist. */
  unreadable: Map<string, ReaderDoubt>;
  /** The IANA zone in which the warehouse's `current_date` turns. */
  timeZone: string;
}

/** Asks for the version of an input that no trace vouches for. */
export interface Probe {
  relation: Relation;
  /** The user's query (from `loaded_at_field` or `loaded_at_query`). Its first value then decides. */
  query?: string;
}

/** Opaque tokens, compared for inequality only. `shape` follows the columns, `data` the rows. */
export type Reading = { data: string; shape: string } | { doubt: ReaderDoubt };

export interface Facts extends Catalog {
  /** By key: the answer to each probe. */
  readings: Map<string, Reading>;
}
