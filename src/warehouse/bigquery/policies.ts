/** Row access policies and masks, which decide what dbt reads. */

import type { RelationName } from '../../model/facts.js';
import { quoteName } from '../../parse/sql/names.js';
import { troubleOf } from '../shared/http.js';
import type { Unseen, View } from '../shared/metadata.js';
import type { Client } from './client.js';
import { viewOf } from './names.js';
import type { Field, Table } from './resources.js';

const LIST_FIX = 'grant the permission bigquery.rowAccessPolicies.list on its dataset';

function mayBeMasked(fields: Field[] = []): boolean {
  return fields.some(
    (each) => each.policyTags?.names?.length || each.dataPolicies?.length || mayBeMasked(each.fields),
  );
}

/** Reads all of the table, as far as a dry run is concerned. */
export function queryOfAll({ database, schema, name }: RelationName, table: Table): string {
  const { timePartitioning, rangePartitioning, requirePartitionFilter } = table;
  const column = timePartitioning?.field ?? rangePartitioning?.field ?? '_PARTITIONTIME';
  const needsFilter = requirePartitionFilter ?? timePartitioning?.requirePartitionFilter;
  const filter = needsFilter ? ` where ${quoteName('bigquery', column)} is not null` : '';
  return `select * from ${quoteName('bigquery', database, schema, name)}${filter}`;
}

export async function policiesOf(
  client: Client,
  name: RelationName,
  table?: Table,
): Promise<View[] | Unseen> {
  if (!table) return [];
  const filters = await client.rowFilters(name);
  const views = (filters ?? []).map((filter) => viewOf(`select (\n${filter}\n)`, name.database));
  if (filters && !mayBeMasked(table.schema?.fields)) return views;
  const found = await client.dryRunJob(queryOfAll(name, table)).catch(troubleOf);
  if (typeof found === 'string')
    return { why: `may have a policy, and a dry run failed: ${found}`, fix: filters ? undefined : LIST_FIX };
  if (found.dataMaskingStatistics?.dataMaskingApplied)
    return { why: 'has a column that is masked for this role, by a rule that cannot be read' };
  // BigQuery also hides the bytes of a table with such a policy. A partitioned one may have none that the query reads.
  const hidesBytes =
    found.totalBytesProcessed === '0' &&
    Number(table.numBytes) > 0 &&
    !table.timePartitioning &&
    !table.rangePartitioning;
  return !filters && (found.rowLevelSecurityStatistics?.rowLevelSecurityApplied || hidesBytes)
    ? { why: 'has a row access policy that the role cannot list', fix: LIST_FIX }
    : views;
}
