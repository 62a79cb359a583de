import { hashOf } from '../common/hash.js';
import type { Reason } from '../model/plan.js';
import type { Fingerprint, ProjectNode } from '../model/project.js';

/** Config that dbt must apply to the relation, but that leaves its rows and columns as they are. */
const ACCESSORY_KEYS = new Set([
  'grants',
  'copy_grants',
  'persist_docs',
  'persisted docs',
  'column tags',
  'indexes',
  'cluster_by',
  'automatic_clustering',
  'labels',
  'target_lag',
  'snowflake_warehouse',
  'query_tag',
]);

/** Config that steers how new rows arrive, not what the old ones hold. */
const LOADING_KEYS = new Set(['on_schema_change', 'on_configuration_change', 'lookback', 'full_refresh']);

const BRANCHES_CHANGED =
  'its template renders differently from run to run, and it or a macro or var that it reads changed';

function changedKeys(before: Record<string, string>, after: Record<string, string>): string[] {
  return [...new Set([...Object.keys(before), ...Object.keys(after)])].filter(
    (key) => before[key] !== after[key],
  );
}

function codeMessage(node: ProjectNode, sameTemplate: boolean): string {
  if (node.type === 'seed') return 'its file changed';
  if (node.type === 'unit_test') return 'its definition or its model changed';
  if (node.language === 'python') return 'its Python code changed';
  return sameTemplate && node.traits.introspects
    ? 'its compiled SQL changed, because its template reads the warehouse'
    : 'its compiled SQL changed';
}

export function fingerprintChanges(node: ProjectNode, before: Fingerprint, after: Fingerprint): Reason[] {
  const reasons: Reason[] = [];
  if (before.code !== after.code) {
    const message = codeMessage(node, before.template === after.template);
    reasons.push({ code: 'code-changed', message, before: before.code, after: after.code ?? 'not compiled' });
  }
  for (const part of changedKeys(before.hidden, after.hidden)) {
    const values = { before: before.hidden[part] ?? 'none', after: after.hidden[part] ?? 'none' };
    reasons.push({
      code: 'code-changed',
      message: part === 'branches' ? BRANCHES_CHANGED : `its ${part} changed`,
      ...values,
    });
  }
  for (const key of changedKeys(before.config, after.config)) {
    const values = { before: before.config[key] ?? 'default', after: after.config[key] ?? 'default' };
    reasons.push({ code: 'config-changed', message: `its config changed: ${key}`, ...values });
  }
  return reasons;
}

/** The node's own share of the `logic` and `shape` of its version. */
export function ownVersion(node: ProjectNode, fingerprint: Fingerprint): { logic: string; shape: string } {
  const { code, template, hidden } = fingerprint;
  const config = Object.entries(fingerprint.config)
    .filter(([key]) => !ACCESSORY_KEYS.has(key))
    .sort();
  // A seed's file and a query's result are data: they call for a build, never for a full refresh.
  const definition = node.type === 'seed' ? '' : node.traits.queriesData ? template : code;
  const defining = config.filter(([key]) => !LOADING_KEYS.has(key));
  return { logic: hashOf(definition, hidden.branches, defining), shape: hashOf(code, hidden, config) };
}
