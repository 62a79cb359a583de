/** Redshift has no hash of a whole row, so each column is hashed by its type. */
import type { Grouping, TypedColumn } from '../shared/contents.js';
import type { DiffDialect } from '../shared/diff-sql.js';
import { quote } from '../shared/sql-runner.js';

/** The types that lose nothing in a cast to text, including the names that Spectrum and datashares give them. */
const CAST_IS_EXACT = /^(tinyint|smallint|int|bigint|numeric|decimal|date|time)/;

/** Undefined for a type whose text is not known to tell all values apart. */
function textOf(column: string, type: string): string | undefined {
  if (/^(char|varchar|bpchar|text|string)/.test(type)) return column;
  if (CAST_IS_EXACT.test(type)) return `${column}::varchar`;
  if (type.startsWith('bool')) return `case when ${column} then 't' when not ${column} then 'f' end`;
  // The text may have fewer digits than the number, so what it leaves out is added.
  if (/^(real|double|float)/.test(type))
    return `${column}::varchar || ' ' || (${column}::float8 - ${column}::varchar::float8)::varchar`;
  if (type.startsWith('super')) return `json_serialize(${column})`;
  return /^(binary varying|varbyte|varbinary)/.test(type) ? `to_hex(${column})` : undefined;
}

function sumOf(columns: TypedColumn[]): string | undefined {
  const texts = columns.map(([name, type]) => textOf(quote(name), type));
  if (texts.includes(undefined)) return undefined;
  const row = texts.map((text) => `coalesce(md5(${text}), 'N')`).join(' || ') || "''";
  return `sum(strtol(left(md5(${row}), 15), 16)::decimal(38, 0))::varchar`;
}

export function hashQuery(from: string, lists: TypedColumn[][], grouping?: Grouping): string | undefined {
  const sums = [...lists.map(sumOf), ...(grouping ? [`${grouping.value}::varchar`] : [])];
  return sums.includes(undefined)
    ? undefined
    : `select count(*)::varchar, ${sums.join(', ')} from ${from}${grouping?.clauses ?? ''}`;
}

export const REDSHIFT_DIFF: DiffDialect = {
  name: 'redshift',
  isNumber: (type) =>
    /^(?:(?:tiny|small|big)?int(?:eger|\d)?|numeric|decimal|real|double|float\d?)\b/.test(type),
  double: 'double precision',
  hash(column, type) {
    const text = textOf(/^(real|double|float)/.test(type) ? `(${column} + 0::real)` : column, type);
    return text && `coalesce(md5(${text}), 'N')`;
  },
  text: (column, type) => textOf(column, type) ?? `${column}::varchar`,
  textType: 'varchar',
};
