import { memoized } from '../../common/memoize.js';
import type { RelationName } from '../../model/facts.js';

export type SchemaName = Pick<RelationName, 'database' | 'schema'>;

/** Without quotes, as messages write it. */
export function plainName({ database, schema, name }: RelationName): string {
  return `${database}.${schema}.${name}`;
}

/** Whether a called name stands alone, or has only these namespaces before it. They are given in lower case. */
export function isBareOrIn(namespaces: string[], parts: string[]): boolean {
  return parts.slice(0, -1).every((part) => namespaces.includes(part.toLowerCase()));
}

/** As `memoized`, but two objects that name the same relation share a result. */
export function memoizedByRelation<T>(compute: (name: RelationName) => T): (name: RelationName) => T {
  const bySchema = memoizedBySchema((schema) => memoized((name: string) => compute({ ...schema, name })));
  return (relation) => bySchema(relation)(relation.name);
}

/** As `memoized`, but all names in one schema share a result. */
export function memoizedBySchema<T>(compute: (name: SchemaName) => T): (name: SchemaName) => T {
  const byDatabase = memoized((database: string) =>
    memoized((schema: string) => compute({ database, schema })),
  );
  return ({ database, schema }) => byDatabase(database)(schema);
}
