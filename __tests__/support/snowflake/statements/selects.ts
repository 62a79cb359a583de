import { createHash } from 'node:crypto';
import { type Account, handler } from '../account.js';
import type { Catalogue, DataRow } from '../catalogue.js';
import { LITERAL, NAME, readLiteral, splitName } from '../names.js';
import { errors, textColumns } from '../results.js';

const TOKEN_CALL = new RegExp(
  String.raw`^to_varchar\(system\$last_change_commit_time\(${LITERAL}\)\) as (\w+)$`,
  'i',
);
const HASH_SELECT = /^select (\d+) as I, to_varchar\(hash_agg\((\*|\$1|1|".*")\)\) as H from (.*)$/is;
const HASH_CALL = /^to_varchar\(hash_agg\((1|".*")\)\) as (H\d+)$/is;
const MAX_QUERY = new RegExp(
  String.raw`^\(\s*select\s+max\(\s*${NAME}\s*\)(?:\s+as\s+\w+)?\s+from\s+${NAME}\s*(?:--.*\n)?\)$`,
  'i',
);

export const selects = [
  // One bad name fails the whole statement.
  handler(String.raw`select (to_varchar\(system\$.*)`, ([list], { catalogue }) => {
    const calls = list.split(',\n').map((call) => match(TOKEN_CALL, call));
    const row = Object.fromEntries(
      calls.map(([name, alias]) => [alias.toUpperCase(), catalogue.tokenOf(readLiteral(name))?.toString()]),
    );
    return { columns: textColumns(Object.keys(row).join(' ')), rows: [row] };
  }),

  handler(String.raw`(select \d+ as I, .*)`, ([sql], account, session) => {
    const rows = sql.split('\nunion all\n').map((select) => {
      const [index, columns, source] = match(HASH_SELECT, select);
      return {
        I: index,
        H: hashAgg(columns === '$1' ? [valueOf(account, source)] : project(rowsOf(account, source), columns)),
      };
    });
    account.useWarehouse(session);
    // UNION ALL promises no order.
    return { columns: { I: 'fixed', H: 'text' }, rows: rows.reverse() };
  }),

  handler(
    String.raw`select (to_varchar\(hash_agg\(.* as H\d+)\s+from (.*)`,
    ([list, source], account, session) => {
      const rows = rowsOf(account, source);
      const sums = list.split(',\n').map((call) => match(HASH_CALL, call));
      account.useWarehouse(session);
      return {
        columns: textColumns(sums.map(([, alias]) => alias).join(' ')),
        rows: [Object.fromEntries(sums.map(([columns, alias]) => [alias, hashAgg(project(rows, columns))]))],
      };
    },
  ),

  // From `dbt source freshness`.
  handler(
    String.raw`select table_schema as schema, table_name as identifier, last_altered as last_modified, .* as snapshotted_at from ${NAME}\.tables where (.*)`,
    ([informationSchema, filter], account, session) => {
      account.useWarehouse(session);
      const names = [...filter.matchAll(/upper\('(.*?)'\) and\s+upper\(table_name\) = upper\('(.*?)'\)/g)];
      const wanted = new Set(names.map(([, schema, name]) => `${schema}.${name}`.toUpperCase()));
      return {
        columns: {
          ...textColumns('SCHEMA IDENTIFIER'),
          LAST_MODIFIED: 'timestamp_ltz',
          SNAPSHOTTED_AT: 'timestamp_ltz',
        },
        rows: account.catalogue
          .list(splitName(informationSchema)[0])
          .filter(({ schema, name }) => wanted.has(`${schema}.${name}`.toUpperCase()))
          .map(({ schema, name, lastAltered }) => ({
            SCHEMA: schema,
            IDENTIFIER: name,
            LAST_MODIFIED: lastAltered,
            SNAPSHOTTED_AT: new Date(),
          })),
      };
    },
  ),

  handler(String.raw`select to_varchar\(current_timestamp\(\), 'TZH:TZM'\) as (\w+)`, ([name]) => ({
    columns: textColumns(name),
    rows: [{ [name]: '+09:00' }],
  })),

  handler(String.raw`select 1 as (\w+)`, ([name]) => ({
    columns: { [name.toUpperCase()]: 'fixed' },
    rows: [{ [name.toUpperCase()]: 1 }],
  })),
];

function match(pattern: RegExp, sql: string) {
  const groups = pattern.exec(sql)?.slice(1);
  if (!groups) throw errors.unknownStatement(sql);
  return groups;
}

function rowsOf({ catalogue }: Account, source: string) {
  return catalogue.get(match(new RegExp(`^${NAME}$`), source)[0]).rows;
}

function project(rows: DataRow[], list: string) {
  if (list === '*') return rows;
  const columns = list === '1' ? [] : list.split(', ').map((column) => splitName(column)[0]);
  return rows.map((row) => columns.map((column) => row[column] ?? row[column.toLowerCase()] ?? null));
}

/** The stand-in evaluates two queries: `select count(*) from relation` and `select max(column) from relation`. */
function valueOf(account: Account, query: string) {
  const counted = /^\(\s*select count\(\*\) from (.*?)\s*\)$/is.exec(query)?.[1];
  return counted ? rowsOf(account, counted).length : maxOf(account.catalogue, query);
}

function maxOf(catalogue: Catalogue, query: string) {
  const [written, name] = match(MAX_QUERY, query);
  const [column] = splitName(written);
  const entry = catalogue.get(name);
  if (!entry.columns.some(([stored]) => stored === column)) throw errors.invalidIdentifier(column);
  const values = entry.rows.map((row) => row[column] ?? row[column.toLowerCase()] ?? null);
  return values.reduce((max, value) => (value !== null && (max === null || value > max) ? value : max), null);
}

/** A signed 64-bit number that ignores the order of the rows. */
function hashAgg(rows: unknown[]) {
  const sorted = rows.map((row) => JSON.stringify(row)).sort();
  return createHash('sha256').update(sorted.join('\n')).digest().readBigInt64BE().toString();
}
