import type { RelationName } from '../../model/facts.js';
import type { View } from '../shared/metadata.js';
import { isBareOrIn } from '../shared/names.js';

export const BUILT_IN_NAMESPACES = [
  'safe',
  'net',
  'ml',
  'hll_count',
  'kll_quantiles',
  'keys',
  'aead',
  'ai',
  'obj',
];

/** A function of the user's always has its dataset before it. */
export function isBuiltIn(parts: string[]): boolean {
  return isBareOrIn(BUILT_IN_NAMESPACES, parts);
}

/** Undefined without a dataset, and for the views of INFORMATION_SCHEMA that have four parts. */
export function completeName(parts: string[], project: string): RelationName | undefined {
  const [name, schema, database = project] = parts.toReversed();
  return name && schema && parts.length <= 3 ? { database, schema, name } : undefined;
}

export function isWildcard({ name }: RelationName): boolean {
  return name.endsWith('*');
}

/** For SQL that is stored in that project. */
export function viewOf(sql: string, project: string): View {
  return {
    sql,
    complete: (parts) => completeName(parts, project),
    ownFunction: (calls) => Promise.resolve(calls.find((parts) => !isBuiltIn(parts))?.join('.')),
  };
}

export const TIME_ZONE = 'select @@time_zone as name';
