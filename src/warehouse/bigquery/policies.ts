/** Row access policies and masks, which decide what dbt reads. */

import { hexOf } from '../../common/hash.js';
import type { RelationName } from '../../model/facts.js';
import { quoteName } from '../../parse/sql/names.js';
import { Refusal, troubleOf } from '../shared/http.js';
import type { Unseen, View } from '../shared/metadata.js';
import type { Client } from './client.js';
import { viewOf } from './names.js';
import type { Field, JobStatistics, Table } from './resources.js';

const LIST_FIX = 'grant the permission bigquery.rowAccessPolicies.list on its dataset';

function mayBeMasked(fields: Field[] = []): boolean {
  return fields.some(
    (each) => each.policyTags?.names?.length || each.dataPolicies?.length || mayBeMasked(each.fields),
  );
}

/** Reads all rows of the table, as far as a dry run is concerned. */
export function queryOfAll(
  { database, schema, name }: RelationName,
  table: Table,
  columns?: Field[],
): string {
  const { timePartitioning, rangePartitioning, requirePartitionFilter } = table;
  const column = timePartitioning?.field ?? rangePartitioning?.field ?? '_PARTITIONTIME';
  const needsFilter = requirePartitionFilter ?? timePartitioning?.requirePartitionFilter;
  const filter = needsFilter ? ` where ${quoteName('bigquery', column)} is not null` : '';
  const list = columns?.map((each) => quoteName('bigquery', each.name)).join(', ') ?? '*';
  return `select ${list || 1} from ${quoteName('bigquery', database, schema, name)}${filter}`;
}

export async function policiesOf(
  client: Client,
  name: RelationName,
  table?: Table,
): Promise<View[] | Unseen> {
  if (!table) return [];
  const listed = await client.rowPolicies(name);
  // A policy is also modified when it is given to other readers.
  const views = (listed ?? [])
    .map(
      (each) =>
        `select (\n${each.filterPredicate}\n) -- ${hexOf(each.rowAccessPolicyReference, each.lastModifiedTime)}`,
    )
    .sort()
    .map((sql) => viewOf(sql, name.database));
  const fields = table.schema?.fields ?? [];
  const tagged = fields.filter((field) => mayBeMasked([field]));
  const dryRun = (columns: Field[]): Promise<JobStatistics> =>
    client.dryRunJob(queryOfAll(name, table, columns));
  // One at a time, since a column that the role may not read at all refuses the query, and is no model's input.
  const isMasked = (column: Field): Promise<boolean | undefined> =>
    dryRun([column]).then(
      (found) => found.dataMaskingStatistics?.dataMaskingApplied,
      (error: unknown) =>
        error instanceof Refusal && error.status === 403 ? false : Promise.reject(error as Error),
    );
  if ((await Promise.all(tagged.map(isMasked))).some(Boolean))
    return { why: 'has a column that is masked for this role, by a rule that cannot be read' };
  if (listed) return views;
  const found = await dryRun(fields.filter((field) => !tagged.includes(field))).catch(troubleOf);
  if (typeof found === 'string')
    return { why: `may have a policy, and a dry run failed: ${found}`, fix: LIST_FIX };
  // BigQuery also hides the bytes of a table with such a policy. A partitioned one may have none that the query reads.
  const hidesBytes =
    found.totalBytesProcessed === '0' &&
    Number(table.numBytes) > 0 &&
    !table.timePartitioning &&
    !table.rangePartitioning;
  return found.rowLevelSecurityStatistics?.rowLevelSecurityApplied || hidesBytes
    ? { why: 'has a row access policy that the role cannot list', fix: LIST_FIX }
    : views;
}
