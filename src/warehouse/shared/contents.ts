/** Hashes the columns that a reader uses together, row by row, so that values which swap rows are seen. */
import { hashOf } from '../../common/hash.js';
import { columnKey, type ColumnUse, mayBeRenamedDuplicate, usesValuesOf } from '../../model/columns.js';
import type { Checksum, Relation } from '../../model/facts.js';
import type { ContentRequest, Contents, Hashed, Warehouse } from '../warehouse.js';
import { type Answer, firstRowOf } from './sql-runner.js';

export type TypedColumn = [name: string, type: string];

export interface Projection {
  /** The columns whose values count, as the warehouse spells them. */
  names: string[];
  /** All that the reader can tell about the columns without reading a row. */
  shape: string;
}

export function projectionOf(columns: TypedColumn[], use: ColumnUse): Projection {
  const keys = columns.map(([name]) => columnKey(name));
  const isUnclear = new Set(keys).size < keys.length || (use.allBut ?? []).some(mayBeRenamedDuplicate);
  const read = columns.filter(([name]) => isUnclear || usesValuesOf(use, columnKey(name)));
  // Only a `*` depends on the order of the columns.
  const ordered = use.allBut ? read : read.toSorted(([a], [b]) => (a < b ? -1 : 1));
  const present = columns.flatMap(([name]) => (use.names.includes(columnKey(name)) ? name : []));
  return {
    names: ordered.map(([name]) => name),
    shape: hashOf(ordered, present.sort(), use.types && columns),
  };
}

export function columnsToHash(
  columns: TypedColumn[],
  { without = [] }: Pick<Hashed, 'without'>,
): TypedColumn[] {
  return columns.filter(([column]) => !without.some((name) => name.toLowerCase() === column.toLowerCase()));
}

/** Makes a query give a row for each group. `value` is one more column, and `clauses` follow the relation. */
export interface Grouping {
  value: string;
  clauses: string;
}

/** How one warehouse hashes rows. Both of its lookups answer in the order of what they are given. */
export interface RowHasher {
  /** Undefined for a relation that cannot be read. */
  columns(relations: Relation[]): Promise<(TypedColumn[] | undefined)[]>;
  /** One row: the count, and for each list the sum of its rows' hashes. Undefined for a type that cannot be hashed. */
  query(relation: Relation, lists: TypedColumn[][], grouping?: Grouping): string | undefined;
  run(queries: string[]): Promise<Answer[]>;
}

export function hashingBy(
  hasher: RowHasher,
): Required<Pick<Warehouse, 'rowCounts' | 'columnNames' | 'checksums' | 'contents'>> {
  return {
    rowCounts: (tables) => countRows(hasher, tables),
    columnNames: (tables) => nameColumns(hasher, tables),
    checksums: (tables) => hashTables(hasher, tables),
    contents: (requests) => hashContents(hasher, requests),
  };
}

export interface HashQuery {
  key: string;
  sql: string;
  /** Makes the hashes from the query's row. */
  hashes(row: (string | null)[]): string[];
}

/** Leaves out the relations that cannot be hashed. */
export async function contentQueries(hasher: RowHasher, requests: ContentRequest[]): Promise<HashQuery[]> {
  const listed = await hasher.columns(requests.map(({ relation }) => relation));
  return requests.flatMap(({ relation, uses }, index): HashQuery[] => {
    const columns = listed[index];
    if (!columns) return [];
    const types = new Map(columns);
    const projections = uses.map((use) => projectionOf(columns, use));
    const lists = new Map(
      projections.map(({ names }) => [
        hashOf(names),
        names.map((name): TypedColumn => [name, types.get(name) ?? '']),
      ]),
    );
    const sql = hasher.query(relation, [...lists.values()]);
    const hashes: HashQuery['hashes'] = ([count, ...sums]) =>
      projections.map(({ names, shape }) =>
        hashOf(shape, count, sums[[...lists.keys()].indexOf(hashOf(names))]),
      );
    return sql ? [{ key: relation.key, sql, hashes }] : [];
  });
}

export async function hashContents(
  hasher: RowHasher,
  requests: ContentRequest[],
): Promise<Map<string, Contents>> {
  const queries = await contentQueries(hasher, requests);
  const answers = await hasher.run(queries.map(({ sql }) => sql));
  return new Map(
    queries.flatMap((query, index) => {
      const row = firstRowOf(answers[index]);
      return row ? [[query.key, { hashes: query.hashes(row), seconds: answers[index]?.seconds }]] : [];
    }),
  );
}

export async function hashTables(hasher: RowHasher, tables: Hashed[]): Promise<Map<string, Checksum>> {
  const listed = await hasher.columns(tables);
  const queries = tables.flatMap((table, index) => {
    const columns = listed[index] && columnsToHash(listed[index], table);
    const sql = columns && hasher.query(table, [columns]);
    return sql ? { key: table.key, sql, names: columns.map(([name]) => name) } : [];
  });
  return runChecksums(hasher, queries);
}

export async function nameColumns(
  hasher: Pick<RowHasher, 'columns'>,
  tables: Relation[],
): Promise<Map<string, string[]>> {
  const listed = await hasher.columns(tables);
  return new Map(
    tables.flatMap(({ key }, at) => (listed[at]?.length ? [[key, listed[at].map(([name]) => name)]] : [])),
  );
}

export function countRows(
  runner: Pick<RowHasher, 'run'>,
  tables: Relation[],
): Promise<Map<string, Checksum>> {
  return runChecksums(
    runner,
    tables.map(({ key, sql }) => ({ key, sql: `select count(*) as row_count from ${sql}` })),
  );
}

/** Each query gives one row, which starts with the count. */
async function runChecksums(
  runner: Pick<RowHasher, 'run'>,
  queries: { key: string; sql: string; names?: string[] }[],
): Promise<Map<string, Checksum>> {
  const answers = await runner.run(queries.map(({ sql }) => sql));
  return new Map(
    queries.flatMap(({ key, names }, index) => {
      const row = firstRowOf(answers[index]);
      return row ? [[key, { hash: hashOf(names, row), isEmpty: Number(row[0]) === 0 }]] : [];
    }),
  );
}
