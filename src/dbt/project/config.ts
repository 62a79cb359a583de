import { hashOf } from '../../common/hash.js';
import { asRecord, isRecord, omit } from '../../common/records.js';
import { LATEST_POINTER } from '../../model/dependencies.js';
import type { ManifestNode } from '../artifacts/manifest.js';
import { HOOK_KEYS } from './hooks/node-hooks.js';

/** Keys that cannot affect the relation, or that count elsewhere. Every other key counts, known or not. */
const IGNORED_KEYS = new Set([
  ...['tags', 'meta', 'docs', 'description', 'freshness', 'state', 'enabled', 'group', 'access'],
  ...['static_analysis', 'on_error', 'concurrent_batches', 'loaded_at_field', 'loaded_at_query'],
  // These make the relation's name, under which the trace is kept.
  ...['database', 'schema', 'alias'],
  ...HOOK_KEYS,
]);

/** Keys that dbt applies on every warehouse, and that leave the rows and columns as they are. */
export const COSMETIC_CONFIG = ['grants', 'persist_docs', 'persisted docs', 'column tags', LATEST_POINTER];

/** dbt versions differ in which defaults they write, so a default counts as not set. */
const DEFAULTS: Record<string, unknown> = {
  lookback: 1,
  on_schema_change: 'ignore',
  on_configuration_change: 'apply',
  delimiter: ',',
  severity: 'ERROR',
  fail_calc: 'count(*)',
  warn_if: '!= 0',
  error_if: '!= 0',
};

const PLAIN_COLUMN_KEYS = [
  ...['name', 'description', 'meta', 'tags', 'data_type', 'constraints', 'quote'],
  ...['doc_blocks', 'granularity', 'dimension', 'entity', 'tests', 'data_tests'],
];

const DESCRIPTION = ['description'];

/** Drops nulls and empty containers, at any depth. */
function pruned(value: unknown, mask: (text: string) => string): unknown {
  if (typeof value === 'string') return mask(value);
  if (Array.isArray(value)) return value.length > 0 ? value.map((item) => pruned(item, mask)) : undefined;
  if (!isRecord(value)) return value ?? undefined;
  let kept: Record<string, unknown> | undefined;
  for (const key in value) {
    const item = pruned(value[key], mask);
    if (item !== undefined) (kept ??= {})[key] = item;
  }
  return kept;
}

function perColumn(
  node: ManifestNode,
  pick: (column: Record<string, unknown>) => unknown,
): Record<string, unknown> {
  return Object.fromEntries(Object.entries(node.columns ?? {}).map(([name, column]) => [name, pick(column)]));
}

/** While dbt-duckdb builds an external model, it adds to its `options` what follows from the rest of the config. */
function optionsAsWritten({ options, format, delimiter, location }: Record<string, unknown>): unknown {
  const implied: Record<string, unknown> = {
    format: format ?? /\.(\w+)$/.exec(String(location))?.[1] ?? 'parquet',
    delimiter,
    header: 1,
  };
  return Object.fromEntries(
    Object.entries(asRecord(options)).flatMap(([key, value]) =>
      implied[key.toLowerCase()] === value ? [] : [[key.toLowerCase(), value]],
    ),
  );
}

/** What dbt applies to the relation, where `config` lacks it or has it in another form. */
function appliedProperties(node: ManifestNode): Record<string, unknown> {
  const persisted = asRecord(node.config?.persist_docs);
  const contract = asRecord(node.config?.contract);
  return {
    options: node.config?.materialized === 'external' ? optionsAsWritten(node.config) : node.config?.options,
    // An empty list revokes a privilege, so it must not be pruned.
    grants: Object.entries(asRecord(node.config?.grants))
      .map(([privilege, to]) => [privilege, ...[to].flat().map(String).sort()].join(' '))
      .sort(),
    contract: contract.enforced
      ? [
          contract,
          node.constraints,
          Object.values(node.columns ?? {}).map((each) => [
            each.name,
            each.data_type,
            each.constraints,
            each.quote,
          ]),
        ]
      : undefined,
    'persisted docs': {
      relation: persisted.relation ? node.description : undefined,
      columns: persisted.columns ? perColumn(node, (column) => column.description) : undefined,
    },
    'column tags': perColumn(node, (column) => ({
      ...omit(column, PLAIN_COLUMN_KEYS),
      config: omit(asRecord(column.config), PLAIN_COLUMN_KEYS),
    })),
    signature: node.returns && [
      omit(node.returns, DESCRIPTION),
      node.arguments?.map((each) => omit(each, DESCRIPTION)),
      // Their bodies are code, and one of the two is there only once dbt has rendered it.
      node.overloads &&
        [node.overloads]
          .flat()
          .map((each) => omit(asRecord(each), ['raw_body', 'compiled_body', ...DESCRIPTION])),
    ],
  };
}

/** By key: a hash, or the value itself where it cannot be a secret. `mask` hides what changes on every run. */
export function configHashes(node: ManifestNode, mask: (text: string) => string): Record<string, string> {
  const hashes: Record<string, string> = {};
  const add = (key: string, raw: unknown): void => {
    const value = raw == null || raw === DEFAULTS[key] ? undefined : pruned(raw, mask);
    if (value === undefined) return;
    const isPlain = key === 'materialized' || typeof value === 'boolean';
    hashes[key] = isPlain ? JSON.stringify(value).replaceAll('"', '') : hashOf(value);
  };
  const applied = appliedProperties(node);
  for (const key in node.config) if (!IGNORED_KEYS.has(key) && !(key in applied)) add(key, node.config[key]);
  for (const key in applied) add(key, applied[key]);
  return hashes;
}

/** Whether no node depends on this key. */
export function isIgnoredConfig(key: string): boolean {
  return IGNORED_KEYS.has(key);
}
