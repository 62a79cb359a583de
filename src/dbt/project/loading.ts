import { asRecord, asText, textsIn } from '../../common/records.js';
import type { Loading, Traits } from '../../model/project.js';
import type { SelfRead } from '../../parse/sql/self-reads.js';
import type { Adapter } from '../../warehouse/adapter.js';
import type { ManifestNode } from '../artifacts/manifest.js';
import { isCustom, materializationName } from './materializations.js';

/** A `unique_key` may be a list, an expression, or several names in one string. */
export function uniqueKeyOf({ config }: ManifestNode): string[] {
  return partsOf(config?.unique_key);
}

function partsOf(setting: unknown): string[] {
  return textsIn(setting)
    .flatMap((text) => (text.includes('(') ? text : text.split(',')))
    .flatMap((part) => part.trim() || []);
}

function overwrites({ config }: ManifestNode): boolean {
  return config?.incremental_strategy === 'insert_overwrite';
}

/** The columns by which a build finds the rows that it replaces. For `insert_overwrite`, those whose every value is a partition. */
function keyOfRows(node: ManifestNode): string[] {
  if (!overwrites(node)) return uniqueKeyOf(node);
  const { field, data_type: type = 'date', granularity = 'day' } = asRecord(node.config?.partition_by);
  if (field === undefined) return partsOf(node.config?.partition_by);
  return /^date day$/i.test(`${asText(type)} ${asText(granularity)}`) ? partsOf(field) : [];
}

/** Undefined for a strategy that does more than add or replace the query's rows, and for a query that a build changes. */
export function loadingOf(
  node: ManifestNode,
  traits: Traits,
  adapter: Adapter,
  selfRead: SelfRead | undefined,
): Loading | undefined {
  const name = materializationName(node);
  const key = keyOfRows(node);
  if (traits.loadsUnseen) return undefined;
  if (name === 'snapshot')
    return key.length > 0 && !traits.catchesUp ? { key, isMerged: true, values: watchedBy(node) } : undefined;
  const { incremental_strategy: given, incremental_predicates: filters, predicates } = node.config ?? {};
  const strategy =
    (given !== 'default' && asText(given)) || (adapter.mergesByDefault ? 'merge' : 'delete+insert');
  if (traits.batched) return key.length > 0 ? { key, isMerged: true } : undefined;
  // A query that does not read its own table overwrites the same partitions with the same rows.
  const takesRows = overwrites(node) ? selfRead : ['append', 'merge', 'delete+insert'].includes(strategy);
  if (name !== 'incremental' || !takesRows) return undefined;
  if (traits.catchesUp && (traits.queriesData || traits.hooksMayEdit)) return undefined;
  // A predicate hides old rows from the key.
  const goesByKey =
    key.length > 0 &&
    strategy !== 'append' &&
    selfRead !== 'takes-new' &&
    textsIn([filters, predicates]).length === 0;
  // A query that reads its own table may give the same keys other values once the load is in.
  const values =
    selfRead && selfRead !== 'takes-new' ? { but: textsIn(node.config?.merge_exclude_columns) } : undefined;
  return goesByKey ? { key, isMerged: strategy === 'merge', values } : { values };
}

/** A snapshot keeps its columns' types, and adds a version with each build if one cannot hold the value that it is given. */
function watchedBy({ config }: ManifestNode): Loading['values'] {
  const watched = config?.strategy === 'check' ? config.check_cols : config?.updated_at;
  if (watched !== 'all') return { only: textsIn(watched) };
  const renamed = asRecord(config?.snapshot_meta_column_names);
  return { but: SNAPSHOT_COLUMNS.map((name) => asText(renamed[name]) ?? name) };
}

const SNAPSHOT_COLUMNS = ['dbt_scd_id', 'dbt_updated_at', 'dbt_valid_from', 'dbt_valid_to', 'dbt_is_deleted'];

/** With such a setting, a merge does more than write the query's values. */
const STEERS_MERGE =
  /^(?:merge_(?!(?:update|exclude)_columns$|with_schema)|(?:not_)?matched_|skip_\w*matched)/;

const STRATEGIES_OF_DBT = [
  'default',
  'append',
  'merge',
  'delete+insert',
  'insert_overwrite',
  'replace_where',
  'microbatch',
];

/** Whether nothing but a build can show that a load has left no row to change. */
export function loadsUnseen(node: ManifestNode, traits: Traits, selfRead: SelfRead | undefined): boolean {
  if (isCustom(node)) return traits.mayAddRows === true;
  const strategy = asText(node.config?.incremental_strategy) ?? 'default';
  const appendsFromPython = node.language === 'python' && uniqueKeyOf(node).length === 0;
  const overwritesUnknownRows = overwrites(node) && selfRead !== undefined && keyOfRows(node).length === 0;
  const steersMerge = Object.entries(node.config ?? {}).some(
    ([name, value]) => value && STEERS_MERGE.test(name),
  );
  return (
    traits.keepsRows === true &&
    (appendsFromPython || overwritesUnknownRows || steersMerge || !STRATEGIES_OF_DBT.includes(strategy))
  );
}
