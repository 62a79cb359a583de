/** Row filters and column masks, which decide what dbt reads. */

import type { RelationName } from '../../model/facts.js';
import type { Unseen, View } from '../shared/metadata.js';
import { readFunctions } from './functions.js';
import type { TableInfo, Unity } from './unity.js';

function nameOf(parts: string[]): RelationName | undefined {
  const [database, schema, name, ...more] = parts.map((part) => part.toLowerCase());
  return database && schema && name && more.length === 0 ? { database, schema, name } : undefined;
}

export async function policiesOf(
  unity: Unity,
  name: RelationName,
  table: TableInfo,
): Promise<View[] | Unseen> {
  const byAttributes = table.table_type !== 'VIEW' && (await unity.hasPolicyByAttributes(name));
  if (byAttributes) return { why: 'may be filtered or masked by a policy that goes by its tags' };
  if (byAttributes === undefined)
    return { why: 'may have a policy that the role cannot see', fix: 'grant READ METADATA on its catalog' };
  const views: View[] = [];
  for (const policy of [table.row_filter, ...(table.columns ?? []).map(({ mask }) => mask)]) {
    if (!policy) continue;
    const called = nameOf(policy.function_name?.split('.') ?? []);
    const info = called && (await unity.function(called).catch(() => undefined));
    if (!called || info?.routine_body !== 'SQL' || !info.routine_definition)
      return {
        why: 'has a row filter or a column mask whose SQL the role cannot see',
        fix: 'grant EXECUTE on its function, and USE SCHEMA on the schema of that',
      };
    const place = { database: called.database, schemas: [called.schema] };
    views.push({
      sql: `select (\n${info.routine_definition}\n)`,
      // A short name in a body was completed by the session that made the function, which is not known.
      complete: nameOf,
      ownFunction: async (calls) => [...(await readFunctions(unity, calls, place)).keys()][0],
    });
  }
  return views;
}
