import { unitAround, UNITS } from '../../common/spans.js';
import { type Partitions } from '../../model/batches.js';
import type { Relation } from '../../model/facts.js';
import { quoteName } from '../../parse/sql/names.js';
import { hashBatches, type TimeDialect } from '../shared/batches.js';
import type { BatchRequest, HashedBatches } from '../warehouse.js';
import type { Client } from './client.js';
import { hasherOf } from './hasher.js';
import { lookupsOf } from './lookups.js';
import { whyUntracked } from './tables.js';

/** A scan that would be billed for more fails, and is billed for nothing. */
const MOST_BYTES = 100 * 2 ** 30;

const TIMES: TimeDialect = {
  quote: (name) => quoteName('bigquery', name),
  kindOf: (type) =>
    /^(?:TIMESTAMP|DATETIME) /.test(type) ? 'timestamp' : type.startsWith('DATE ') ? 'date' : undefined,
  seconds: (column) => `unix_seconds(cast(${column} as timestamp))`,
  compared: (column, time) => [`cast(${column} as timestamp)`, time],
};

export function bigqueryBatches(client: Client, requests: BatchRequest[]): Promise<HashedBatches[]> {
  return hashBatches(hasherOf(client, { mostBytes: MOST_BYTES }), TIMES, requests);
}

/** Undefined unless the partitions' metadata moves with all that dbt can read in them, and they are cut as batches are. */
export async function partitionsOf(
  client: Client,
  { parts }: Relation,
  column: string,
  timeZone: string | undefined,
): Promise<Partitions | undefined> {
  const lookups = lookupsOf(client);
  const [table, dataset] = parts ? await Promise.all([lookups.table(parts), lookups.dataset(parts)]) : [];
  if (!parts || !table || !dataset || table.type !== 'TABLE' || whyUntracked(table, dataset))
    return undefined;
  const { type = 'DAY', field, expirationMs } = table.timePartitioning ?? {};
  const unit = UNITS.find((each) => each === type.toLowerCase());
  const isInUtc =
    timeZone === 'UTC' ||
    table.schema?.fields?.some((each) => each.name === field && each.type === 'TIMESTAMP');
  if (!unit || field?.toLowerCase() !== column.toLowerCase() || !isInUtc) return undefined;
  const policies = await lookups.policies(parts);
  if ('why' in policies || policies.length > 0) return undefined;
  const answer = await client.run(
    `select partition_id, total_rows, unix_millis(last_modified_time) from ${quoteName('bigquery', parts.database, parts.schema)}.INFORMATION_SCHEMA.PARTITIONS where table_name = ${JSON.stringify(table.tableReference.tableId)}`,
    { location: dataset.location },
  );
  if (
    'error' in answer ||
    answer.rows.some(([id, rows]) => id?.includes('UNPARTITIONED') && Number(rows) > 0)
  )
    return undefined;
  const list = answer.rows.flatMap(([id, rows, modified]) => {
    const [, year, month = '01', day = '01', hour = '00'] =
      /^(\d{4})(\d\d)?(\d\d)?(\d\d)?$/.exec(id ?? '') ?? [];
    if (!year) return [];
    const span = unitAround(Date.parse(`${year}-${month}-${day}T${hour}:00Z`), unit);
    // Queries stop seeing a partition when it expires, and it is deleted days later.
    const hasExpired = span[0] + Number(expirationMs) <= lookups.now;
    return { span, rows: hasExpired ? 0 : Number(rows), modifiedAt: Number(modified ?? Infinity) };
  });
  return { table: String(table.creationTime), list };
}
