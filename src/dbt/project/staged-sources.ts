import { hashOf } from '../../common/hash.js';
import { asRecord, asText } from '../../common/records.js';
import type { Staging, StagingMacro } from '../../model/external-table.js';
import type { Manifest, ManifestSource } from '../artifacts/manifest.js';
import type { InputResolver } from './input-resolver.js';

const MACRO_BY_CONDITION = new Map<string | undefined, StagingMacro>([
  ['partitionsandnotauto_refresh', 'refreshes-partitioned'],
  ['notauto_refresh', 'refreshes-all'],
]);

/** The package's dbt_project.yml says 0.8.0 in every later release, so the macro itself tells its version. */
export function stagingMacro({ macros }: Pick<Manifest, 'macros'>): StagingMacro {
  const named = (name: string): string[] =>
    Object.values(macros).flatMap((macro) => (macro.name === name ? [macro.macro_sql ?? ''] : []));
  if (named('stage_external_sources').length === 0) return 'absent';
  const [refresh = '', override] = named('snowflake__refresh_external_table');
  if (override !== undefined || named('snowflake__get_external_build_plan').length > 1) return 'custom';
  const condition = /set\s+manual_refresh\s*=(.*?)-?%\}/s.exec(refresh)?.[1];
  return MACRO_BY_CONDITION.get(condition?.replace(/[\s()]/g, '')) ?? 'custom';
}

/** As Jinja sees it: the text "false" is true. */
function isTruthy(value: unknown): boolean {
  return typeof value === 'object' && value !== null ? Object.keys(value).length > 0 : Boolean(value);
}

/** Descriptions and tests do not reach the CREATE statement. */
function columnDefinition(value: unknown): unknown {
  const column = asRecord(value);
  const given = { ...asRecord(asRecord(column.config).meta), ...asRecord(column.meta), ...column };
  return typeof value === 'string'
    ? value
    : [column.name, column.data_type, Boolean(column.quote), given.alias, given.expression];
}

export function stagingOf(
  { external: block, columns }: Pick<ManifestSource, 'external' | 'columns'>,
  macro: StagingMacro,
  fullRefresh: boolean,
): Staging | undefined {
  const { partitions, ...external } = asRecord(block);
  const location = asText(external.location);
  if (location === undefined) return undefined;
  // dbt writes unset keys as null, and its releases differ in which.
  const settings = Object.fromEntries(Object.entries(external).filter(([, value]) => value != null));
  const definition = hashOf(
    settings,
    [partitions ?? []].flat().map(columnDefinition),
    Object.values(columns ?? {}).map(columnDefinition),
  );
  return {
    location,
    pattern: asText(external.pattern),
    definition,
    macro,
    hasPartitions: isTruthy(partitions),
    autoRefresh: isTruthy(external.auto_refresh),
    isDelta: asText(external.table_format)?.toLowerCase() === 'delta',
    fullRefresh,
    snowpipe:
      external.snowpipe == null
        ? undefined
        : { autoIngest: asRecord(external.snowpipe).auto_ingest === true },
  };
}

/** Adds to each source with an `external` block what checking it takes. */
export function markExternalTables(
  manifest: Manifest,
  resolver: Pick<InputResolver, 'keysOf' | 'externals'>,
  vars: Map<string, unknown[]>,
): void {
  const macro = stagingMacro(manifest);
  const fullRefresh = vars.get('ext_full_refresh')?.every(isTruthy) ?? false;
  for (const source of Object.values(manifest.sources)) {
    const staging = stagingOf(source, macro, fullRefresh);
    if (!staging) continue;
    // Another source may name the same table; the macro knows it by this one's name.
    const declared = { id: source.unique_id, name: `${source.source_name}.${source.name}`, staging };
    for (const key of resolver.keysOf(source.unique_id)) {
      const input = resolver.externals.get(key);
      if (input) input.stagedSource ??= declared;
    }
  }
}
