import { randomUUID } from 'node:crypto';
import { hashOf, hexOf } from '../../common/hash.js';
import type { CatalogEntry, Relation } from '../../model/facts.js';
import { analyzeSql } from '../../parse/sql/analyze.js';
import { type Answer, literal, type Row, type SqlRunner, TOO_SLOW } from '../shared/sql-runner.js';

/** The query that a stamp needs besides the relation's definition, and how its answer makes the stamp. */
export interface StampPlan {
  query: string;
  /** It reads all rows. */
  scans?: boolean;
  /** It reads only what the database's file holds. */
  readsStored?: boolean;
  finish(answer: Answer | undefined): string;
}

/** The view that dbt-duckdb puts over the file of an `external` model. */
const WHOLE_FILE = /^CREATE VIEW .*? AS SELECT \* FROM (?:read_\w+\(|["'])/s;

/** Where a column has the name of the alias, DuckDB hashes that column instead of the row. */
export function rowAlias(from: string): string {
  return `statewise_${hexOf(from)}`;
}

/** It leaves out the text form that a source's scan has, which takes several times as long. */
function rowsQuery(from: string): string {
  const alias = rowAlias(from);
  return `select count(*)::text, sum(hash(hash(${alias})))::text from (select * from ${from}) as ${alias}`;
}

function outcome(answer: Answer | undefined): Row[] | string {
  if (answer && 'rows' in answer) return answer.rows;
  // Rows that could not be read in time must not count as unchanged.
  return answer?.error === TOO_SLOW ? randomUUID() : 'unreadable';
}

/** DuckDB keeps no time of a write, and a checkpoint can put new values into the very blocks of the old ones. */
export function planTableStamp(
  { sql }: Pick<Relation, 'sql'>,
  definition: string,
  isStored: boolean,
): StampPlan {
  return {
    query: rowsQuery(sql),
    scans: true,
    // A generated column is computed when it is read.
    readsStored: isStored && !/ GENERATED ALWAYS /i.test(definition),
    finish: (answer) => hashOf(definition, outcome(answer)),
  };
}

/** Undefined for a view whose definition says all. */
export function planViewStamp({ sql, isPlainView }: Relation, definition: string): StampPlan | undefined {
  const { files, relations } = analyzeSql(definition, 'duckdb');
  if (!isPlainView && relations.length === 0 && WHOLE_FILE.test(definition))
    return planTableStamp({ sql }, definition, false);
  if (files.length === 0) return undefined;
  // A file may be gone, which only reading the view shows.
  return { query: `select 1 from ${sql} limit 0`, finish: (answer) => hashOf(definition, outcome(answer)) };
}

/** `files` is SQL for a glob, or for a list of paths. */
export function hashOfFiles(files: string): string {
  return `select sum(hash(filename, md5(content)))::text from read_blob(${files})`;
}

/** By key, for the relations that last only in files. One whose files are gone is left out. */
export async function entriesOfFiles(
  runner: SqlRunner,
  relations: Relation[],
): Promise<Map<string, CatalogEntry>> {
  const kept = relations.flatMap(({ key, lastsIn }) => (lastsIn ? { key, ...lastsIn } : []));
  const answers = await runner.run(kept.map(({ location }) => hashOfFiles(literal(location))));
  return new Map(
    kept.flatMap(({ key }, at) => {
      const rows = outcome(answers[at]);
      return Array.isArray(rows) && rows[0]?.[0] ? [[key, { kind: 'view', stamp: hashOf(rows) }]] : [];
    }),
  );
}
