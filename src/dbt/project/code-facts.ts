import type { BuildColumns, Traits } from '../../model/project.js';
import { analyzeSql } from '../../parse/sql/analyze.js';
import { findBuildColumns, mayCopyBuildColumn } from '../../parse/sql/build-columns.js';
import { splitName } from '../../parse/sql/names.js';
import { mayNeedMoreBuilds } from '../../parse/sql/self-reads.js';
import type { Manifest, ManifestNode } from '../artifacts/manifest.js';
import { zonesOfSql } from './clock.js';
import { hashNormalCode } from './code-hash.js';
import type { NamedRead } from './hooks/effects.js';

/** What is kept of a node's compiled code. */
export interface CodeFacts {
  hash: string;
  reads: NamedRead[];
  files: string[];
  opaque: string[];
  readsClock?: boolean;
  selectsStar?: boolean;
  pivots?: boolean;
  zones?: string[];
  unknownZone?: boolean;
  calls?: string[][];
  catchesUp?: boolean;
  buildColumns?: BuildColumns;
  callsStartFunction?: boolean;
}

export function analyseCompiled(
  node: ManifestNode,
  compiled: string,
  traits: Traits,
  { metadata }: Manifest,
): CodeFacts {
  const { adapter_type: dialect, invocation_id: invocationId } = metadata;
  const { normal, relations, files, opaque, calls, readsClock, selectsStar } = analyzeSql(compiled, dialect);
  const clock = readsClock ? zonesOfSql(normal) : undefined;
  const own = splitName(node.relation_name ?? '', dialect) ?? [];
  const isOwn = (parts: string[]): boolean =>
    parts.length > 1 && parts.every((part, at) => part === own.at(at - parts.length));
  const namesRun = (text: string): boolean => Boolean(invocationId && text.includes(invocationId));
  const isOfBuild = (text: string): boolean =>
    namesRun(text) ||
    analyzeSql(`select ${text}`, dialect).readsClock ||
    (traits.printsClock === true && /\d/.test(text));
  const mayHaveBuildColumns =
    node.resource_type !== 'test' &&
    (readsClock || traits.printsClock || namesRun(compiled) || mayCopyBuildColumn(compiled));
  return {
    hash: hashNormalCode(normal, { traits }, invocationId),
    reads: relations,
    files,
    opaque,
    calls: calls.length > 0 ? calls : undefined,
    readsClock: readsClock || undefined,
    selectsStar: selectsStar || undefined,
    zones: clock?.zones,
    unknownZone: clock?.unknownZone || undefined,
    pivots: /\bpivot\b/i.test(normal) || undefined,
    catchesUp:
      (relations.some(({ parts }) => isOwn(parts)) && mayNeedMoreBuilds(compiled, dialect, isOwn)) ||
      undefined,
    buildColumns: mayHaveBuildColumns ? findBuildColumns(compiled, dialect, isOfBuild) : undefined,
  };
}
