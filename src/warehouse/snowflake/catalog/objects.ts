/** Turns the rows of SHOW into what the reader needs to know of an object. */
import * as z from 'zod';
import type { CatalogEntry, RelationKind, RelationName } from '../../../model/facts.js';
import type { Row } from '../connection/session.js';

export interface StoredObject extends RelationName {
  kind: RelationKind;
  /** Differs once the object is replaced, swapped, or recreated as a clone. */
  created: string;
  /** What it is, such as "an external table", when the commit token is not documented to follow its rows. */
  untracked?: string;
  /** Absent unless the count is exact. */
  rows?: number;
  bytes?: number;
  isReclustered?: boolean;
  isExternal?: boolean;
  iceberg?: CatalogEntry['iceberg'];
  /** A masking or row access policy, which is followed as a view is. */
  isPolicy?: boolean;
  isSecure?: boolean;
  /** For an Iceberg table of another catalogue: the snapshot that queries read. */
  snapshot?: string;
  /** A view's SQL. Snowflake hides that of a secure view from all but its owner. */
  definition?: string;
}

const identity = z.object({
  database_name: z.string(),
  schema_name: z.string(),
  name: z.string(),
  created_on: z.date(),
});

export const ICEBERG = 'an Iceberg table';
export const INTERACTIVE = 'an interactive table';

const UNTRACKED_TABLES = Object.entries({
  is_external: 'an external table',
  is_iceberg: ICEBERG,
  is_hybrid: 'a hybrid table',
  is_event: 'an event table',
  is_interactive: INTERACTIVE,
});

export function untrackedKind(table: Row): string | undefined {
  return UNTRACKED_TABLES.find(([flag]) => isSet(table[flag]))?.[1];
}

export function tableOf(row: Row): StoredObject {
  const count = (value: unknown): number | undefined => (typeof value === 'number' ? value : undefined);
  return {
    ...identify(row),
    kind: isSet(row.is_dynamic) ? 'dynamic table' : 'table',
    untracked: untrackedKind(row),
    rows: isSet(row.is_hybrid) ? undefined : count(row.rows),
    bytes: count(row.bytes),
    isExternal: isSet(row.is_external),
    iceberg: isSet(row.is_iceberg) ? (row.kind === 'TRANSIENT' ? 'transient' : 'permanent') : undefined,
    isReclustered: isSet(row.automatic_clustering),
  };
}

export function viewOf(row: Row): StoredObject {
  if (isSet(row.is_materialized)) {
    return { ...identify(row), kind: 'materialized view', untracked: 'a materialized view' };
  }
  return {
    ...identify(row),
    kind: 'view',
    untracked: isSet(row.is_secure) && !row.text ? 'a secure view whose SQL is hidden' : undefined,
    isSecure: isSet(row.is_secure),
    definition: typeof row.text === 'string' ? row.text : undefined,
  };
}

/** From a row of SHOW ICEBERG TABLES. Once its automatic refresh has stopped, the status may be behind a manual one. */
export function snapshotOf({ auto_refresh_status: status }: Row): string | undefined {
  const text = typeof status === 'string' ? status : '';
  // JSON.parse would round the 19 digits.
  const snapshot = /"currentSnapshotId"\s*:\s*"?(-?\d+)/.exec(text)?.[1];
  return /"executionState"\s*:\s*"RUNNING"/.test(text) ? snapshot : undefined;
}

/** Overloads share a name, and count as one function. */
export function functionOf({ database, schema, name }: RelationName, overloads: Row[]): StoredObject {
  const created = overloads.map(
    (row) => `${String(row.arguments)} ${z.date().parse(row.created_on).getTime()}`,
  );
  return {
    database,
    schema,
    name,
    kind: 'function',
    untracked: 'a function',
    created: created.sort().join(),
  };
}

function identify(row: Row): RelationName & { created: string } {
  const { database_name: database, schema_name: schema, name, created_on: createdOn } = identity.parse(row);
  return { database, schema, name, created: String(createdOn.getTime()) };
}

/** SHOW spells its flags in several ways. */
export function isSet(flag: unknown): boolean {
  return /^(y|yes|true|on)$/i.test(String(flag));
}
