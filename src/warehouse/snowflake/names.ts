import type { RelationName } from '../../model/facts.js';
import type { SchemaName } from '../shared/names.js';
import { quote } from '../shared/sql-runner.js';

export function fullName({ database, schema, name }: RelationName): string {
  return quote(database, schema, name);
}

export function schemaName({ database, schema }: SchemaName): string {
  return quote(database, schema);
}
