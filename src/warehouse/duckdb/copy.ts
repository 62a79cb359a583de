import type { Writing } from '../adapter.js';
import { literal } from '../shared/sql-runner.js';

const NAME = String.raw`(?:"(?:[^"]|"")*"|[^\s"(])+`;
const TABLE = new RegExp(`^CREATE TABLE ${NAME}`);
const INDEX = new RegExp(`^(CREATE (?:UNIQUE )?INDEX ${NAME} ON) ${NAME}`);
/** With one of these, the copy would write to production. It is then made without its definition. */
const TIED = /\bnextval\(|\bREFERENCES\b/i;

/** DuckDB keeps the statements that made a table and its indexes. */
export const copying: Writing['copying'] = {
  query({ database, schema, name }) {
    const where = `where lower(database_name || '.' || schema_name || '.' || table_name) = lower(${literal(`${database}.${schema}.${name}`)})`;
    return `select sql from (select 0 as place, sql from duckdb_tables() ${where} union all select 1, sql from duckdb_indexes() ${where}) order by place`;
  },
  statements({ from, to, isEmpty }, [table = '', ...indexes]) {
    const rows = `select * from ${from.sql}${isEmpty ? ' where false' : ''}`;
    const made =
      TABLE.test(table) && !TIED.test(table)
        ? [table.replace(TABLE, () => `create table ${to.sql}`), `insert into ${to.sql} ${rows}`]
        : [`create table ${to.sql} as ${rows}`];
    return [
      ...made,
      ...indexes.map((index) => index.replace(INDEX, (_, start: string) => `${start} ${to.sql}`)),
    ];
  },
};
