import { randomUUID } from 'node:crypto';
import { hashOf, hexOf } from '../../common/hash.js';
import type { Relation, Scan } from '../../model/facts.js';
import { analyzeSql } from '../../parse/sql/analyze.js';
import { SMALL_TABLE_ROWS } from '../shared/scans.js';
import { type Answer, literal, type Row, TOO_SLOW } from '../shared/sql-runner.js';

/** The queries that a stamp needs besides the relation's definition, and how their answers make it. */
export interface StampPlan {
  queries: string[];
  /** Which rows those queries read, if any. */
  scans?: Scan['of'];
  /** They read only what the database's file holds. */
  readsStored?: boolean;
  finish(answers: Answer[]): string;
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

/** DuckDB keeps no times, but most writes move a table's segments or change its count of live rows. */
function storageQuery(sql: string): string {
  const segments =
    "sum(hash(concat_ws(':', row_group_id, column_path, start, count, stats, has_updates, block_id, block_offset)))";
  return `select (select count(*) from ${sql})::text, ${segments}::text from pragma_storage_info(${literal(sql)})`;
}

function outcome(answer: Answer | undefined): Row[] | string {
  if (answer && 'rows' in answer) return answer.rows;
  // Rows that could not be read in time must not count as unchanged.
  return answer?.error === TOO_SLOW ? randomUUID() : 'unreadable';
}

/** The storage stands in for the rows that are not hashed. */
export function planTableStamp({ sql }: Relation, definition: string, needsStorage: boolean): StampPlan {
  return {
    queries: [rowsQuery(`${sql} limit ${SMALL_TABLE_ROWS}`), ...(needsStorage ? [storageQuery(sql)] : [])],
    scans: 'first-rows',
    // A generated column is computed when it is read.
    readsStored: !/ GENERATED ALWAYS /i.test(definition),
    finish(answers) {
      const [rows, storage] = answers.map(outcome);
      const counted = storage ?? rows;
      const isAllHashed =
        Array.isArray(rows) && Array.isArray(counted) && Number(counted[0]?.[0]) <= SMALL_TABLE_ROWS;
      return hashOf(definition, rows, isAllHashed ? null : storage);
    },
  };
}

export function planViewStamp({ sql, isPlainView }: Relation, definition: string): StampPlan {
  const { files, relations } = analyzeSql(definition, 'duckdb');
  const plain = hashOf(definition);
  if (!isPlainView && relations.length === 0 && WHOLE_FILE.test(definition)) {
    return {
      queries: [rowsQuery(sql)],
      scans: 'all-rows',
      finish: (answers) => hashOf(plain, outcome(answers[0])),
    };
  }
  return {
    queries: files.length > 0 ? [`select 1 from ${sql} limit 0`] : [],
    // A file may be gone, which only reading the view shows.
    finish: ([answer]) =>
      files.length > 0 ? hashOf(plain, answer && 'rows' in answer ? [] : 'unreadable') : plain,
  };
}
