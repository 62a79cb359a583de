import type { Relation } from '../../model/facts.js';
import { quoteName } from '../../parse/sql/names.js';
import { contentQueries, type RowHasher, type TypedColumn } from '../shared/contents.js';
import type { ContentRequest } from '../warehouse.js';
import type { Client } from './client.js';
import { isWildcard } from './names.js';
import type { Field, Table } from './resources.js';
import { columnsOf, pseudoColumnsOf } from './tables.js';

/** The least that a query of a table is billed for. */
const LEAST_BILLED = 10 * 2 ** 20;

function fromOf({ parts, sql }: Relation): string {
  return parts ? quoteName('bigquery', parts.database, parts.schema, parts.name) : sql;
}

function sumOf(columns: TypedColumn[]): string {
  const values = columns.flatMap(([name, type]) => {
    const column = `statewise_row.${quoteName('bigquery', name)}`;
    // JSON's null and SQL's are printed alike.
    return type.startsWith('JSON ') ? [column, `${column} is null`] : column;
  });
  const fields = (values.length > 0 ? values : ['1']).map((value, at) => `${value} as c${at}`);
  return `cast(sum(cast(farm_fingerprint(to_json_string(struct(${fields.join(', ')}))) as bignumeric)) as string)`;
}

export async function schemaOf(
  client: Client,
  relation: Relation,
): Promise<{ table?: Table; fields?: Field[] }> {
  // A hash would not show in which shard a row is.
  if (!relation.parts || isWildcard(relation.parts)) return {};
  const table = await client.table(relation.parts);
  // The schema that a view had when it was made lacks the columns that its `*` has gained since.
  const { schema } =
    (table?.type === 'VIEW' ? await client.dryRun(`select * from ${fromOf(relation)}`) : table) ?? {};
  return { table, fields: schema?.fields };
}

interface HashOptions {
  /** A hash that would be billed for more is not made. */
  mostBytes?: number;
  /** For a source's version, which must hold for a reader of a pseudo-column too. */
  withPseudoColumns?: boolean;
}

export function hasherOf(client: Client, { mostBytes, withPseudoColumns }: HashOptions = {}): RowHasher {
  async function columns(relation: Relation): Promise<TypedColumn[] | undefined> {
    const { table, fields } = await schemaOf(client, relation);
    return fields && [...columnsOf(fields), ...(table && withPseudoColumns ? pseudoColumnsOf(table) : [])];
  }

  return {
    columns: (relations) =>
      Promise.all(relations.map((relation) => columns(relation).catch(() => undefined))),
    query: (relation, lists, grouping) =>
      `select count(*), ${lists
        .map(sumOf)
        .concat(grouping?.value ?? [])
        .join(', ')} from ${fromOf(relation)} as statewise_row${grouping?.clauses ?? ''}`,
    run: (queries) => Promise.all(queries.map((query) => client.run(query, { mostBytes }))),
  };
}

export async function bytesToHash(client: Client, requests: ContentRequest[]): Promise<Map<string, number>> {
  const bytes = new Map<string, number>();
  await Promise.all(
    (await contentQueries(hasherOf(client), requests)).map(async ({ key, sql }) => {
      const estimate = Number((await client.dryRun(sql).catch(() => undefined))?.totalBytesProcessed);
      // For an external table, or one with row access policies, a dry run says 0 whatever the size.
      if (estimate > 0) bytes.set(key, Math.max(estimate, LEAST_BILLED));
    }),
  );
  return bytes;
}
