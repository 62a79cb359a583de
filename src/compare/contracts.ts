/** The changes to a model's enforced contract that would break its consumers. They are those that `state:modified` refuses. */

import { join } from 'node:path';
import { readText } from '../common/files.js';
import { hashOf } from '../common/hash.js';
import { asRecord, asText, withoutFalsy } from '../common/records.js';
import {
  hasContract,
  isEnabled,
  type Manifest,
  type ManifestNode,
  nameWithVersion,
} from '../dbt/artifacts/manifest.js';
import type { Job } from '../job/job.js';
import type { ContractBreak, Warning } from '../model/warning.js';

type Constraint = Record<string, unknown>;

const enforcesConstraints = (node: ManifestNode): boolean =>
  ['table', 'incremental'].includes(asText(node.config?.materialized) ?? '');

const constraintsOf = (owner: { constraints?: unknown } | undefined): Constraint[] =>
  [owner?.constraints ?? []].flat().map(asRecord);

/** dbt lets a size or a precision change. */
const baseType = (type: unknown): string => (asText(type) ?? '').replace(/\(.*/s, '').trim().toLowerCase();

function breaksOf(
  before: ManifestNode,
  after: ManifestNode | undefined,
  enforced: string[],
): ContractBreak[] {
  if (!after) return Date.parse(before.deprecation_date ?? '') < Date.now() ? [] : [{ is: 'model-removed' }];
  const removed = (old: Constraint[], kept: Constraint[], column?: string): ContractBreak[] => {
    const hashes = new Set(kept.map((each) => hashOf(withoutFalsy(each))));
    return old
      .filter((each) => enforcesConstraints(before) && enforced.includes(String(each.type)))
      .filter((each) => !hashes.has(hashOf(withoutFalsy(each))))
      .map((each) => ({
        is: 'constraint-removed',
        constraint: asText(each.name) ?? String(each.type),
        columns: column ? [column] : [each.columns ?? []].flat().map(String),
      }));
  };
  const columns = Object.entries(before.columns ?? {});
  const breaks = columns.flatMap(([column, old]): ContractBreak[] => {
    const now = after.columns?.[column];
    if (!now) return [{ is: 'column-removed', column }];
    const types = { before: String(old.data_type), after: asText(now.data_type) ?? 'no type' };
    const isRetyped = baseType(old.data_type) !== baseType(now.data_type);
    return [
      ...(isRetyped ? [{ is: 'type-changed', column, ...types } as const] : []),
      ...removed(constraintsOf(old), constraintsOf(now), column),
    ];
  });
  const hadConstraints = [before, ...columns.map(([, old]) => old)].flatMap(constraintsOf).length > 0;
  if (hadConstraints && enforcesConstraints(before) && !enforcesConstraints(after))
    breaks.push({ is: 'materialization-changed', materialization: String(after.config?.materialized) });
  if (!hasContract(after)) breaks.unshift({ is: 'not-enforced' });
  return [...breaks, ...removed(constraintsOf(before), constraintsOf(after))];
}

/** Where the root project describes the model, if it still does. */
function placeOf(
  node: ManifestNode,
  { metadata }: Manifest,
  projectDir: string,
): { file?: string; line?: number } {
  if (node.package_name !== metadata.project_name) return {};
  const file = node.patch_path?.replace(/^\w+:\/\//, '') ?? node.original_file_path ?? '';
  const lines = readText(join(projectDir, file))?.split('\n');
  const index = lines?.findIndex((line) => /\bname\W+(\w+)/.exec(line)?.[1] === node.name) ?? -1;
  return lines ? { file, line: index < 0 ? undefined : index + 1 } : {};
}

export function brokenContracts({ adapter, setup, options }: Job, base: Manifest, head: Manifest): Warning[] {
  const enforced = adapter.enforcedConstraints ?? ['not_null'];
  return Object.values(base.nodes)
    .filter((node) => node.resource_type === 'model' && isEnabled(node) && hasContract(node))
    .flatMap((before): Warning[] => {
      const id = before.unique_id;
      const after = [head.nodes[id]].find((node) => node && isEnabled(node));
      const breaks = breaksOf(before, after, enforced);
      if (breaks.length === 0) return [];
      const name = nameWithVersion(before);
      const place = placeOf(after ?? before, head, setup.projectDir);
      return [
        { code: 'breaking-contract', id, name, breaks, fails: options.contracts === 'error', ...place },
      ];
    });
}
