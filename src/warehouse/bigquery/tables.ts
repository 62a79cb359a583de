/** What a table's metadata says about its rows. */
import { hashOf } from '../../common/hash.js';
import type { CatalogEntry } from '../../model/facts.js';
import type { TypedColumn } from '../shared/contents.js';
import type { Dataset, Field, Table } from './resources.js';

/** By the kind of partitioning: how much of an ISO time names a partition. */
const PARTITION_LENGTHS: Record<string, number> = { YEAR: 4, MONTH: 7, DAY: 10, HOUR: 13 };

/** Queries stop seeing a partition when it expires, and it is deleted days later. */
function oldestPartition({ timePartitioning }: Table, now: number): string | undefined {
  const { type = 'DAY', expirationMs } = timePartitioning ?? {};
  if (!expirationMs) return undefined;
  return new Date(Math.max(0, now - Number(expirationMs)))
    .toISOString()
    .slice(0, PARTITION_LENGTHS[type] ?? 13);
}

export function tokenOf(table: Table, now: number): string {
  const { creationTime, lastModifiedTime, numRows = '0' } = table;
  return hashOf(creationTime, lastModifiedTime, numRows, oldestPartition(table, now));
}

export function entryOf(table: Table, now: number): CatalogEntry {
  const { type, creationTime, lastModifiedTime } = table;
  const expiresAt = Number(table.expirationTime) || undefined;
  // Its modification time moves with each refresh, and a build does not replace it.
  if (type === 'MATERIALIZED_VIEW') return { kind: 'materialized view', stamp: hashOf(creationTime) };
  return type === 'VIEW'
    ? { kind: 'view', stamp: hashOf(creationTime, lastModifiedTime), expiresAt }
    : {
        kind: 'table',
        // Streamed rows move no time and no count until they leave the buffer.
        stamp: table.streamingBuffer ? hashOf(tokenOf(table, now), 'streamed') : tokenOf(table, now),
        expiresAt,
        bytes: table.numBytes === undefined ? undefined : Number(table.numBytes),
      };
}

/** The columns that `*` leaves out, and that say where a row is stored. */
export function pseudoColumnsOf({ timePartitioning, externalDataConfiguration }: Table): TypedColumn[] {
  if (externalDataConfiguration?.sourceUris?.some((uri) => /^(gs|s3|azure):/.test(uri)))
    return [['_FILE_NAME', 'STRING']];
  return timePartitioning && !timePartitioning.field ? [['_PARTITIONTIME', 'TIMESTAMP']] : [];
}

/** The type has all that the schema says of a column but its description, and so its policy tags too. */
export function columnsOf(fields: Field[] = []): TypedColumn[] {
  return fields.map(({ name, type, fields: inner, ...rest }) => [
    name,
    `${type} ${hashOf({ ...rest, description: undefined }, columnsOf(inner))}`,
  ]);
}

/** Why neither its metadata nor its SQL tells when its rows change, worded to come after its name. */
export function whyUntracked(table: Table, dataset: Dataset): string | undefined {
  const { type = 'TABLE' } = table;
  const isOwnDataset = ['DEFAULT', 'PUBLIC'].includes(dataset.type ?? 'DEFAULT');
  if (!isOwnDataset || dataset.linkedDatasetSource || dataset.externalDatasetReference)
    return 'is in a linked or external dataset';
  if (type === 'EXTERNAL') return 'is an external table';
  if (table.biglakeConfiguration ?? table.externalCatalogTableOptions)
    return 'is an Iceberg or open-format table';
  if (table.tableReplicationInfo) return 'is a replica';
  if (table.streamingBuffer) return 'has streamed rows that its metadata does not count yet';
  if (table.maxStaleness ?? table.materializedView?.maxStaleness) return 'has max_staleness';
  if (table.view && table.view.useLegacySql !== false) return 'is a view in legacy SQL';
  if (!['TABLE', 'SNAPSHOT', 'VIEW', 'MATERIALIZED_VIEW'].includes(type)) return `is of the type ${type}`;
  if (type.endsWith('VIEW'))
    return (table.view ?? table.materializedView)?.query ? undefined : 'is a view whose SQL is hidden';
  return table.lastModifiedTime ? undefined : 'has no modification time';
}
