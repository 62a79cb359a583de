import type { DiffDialect } from '../shared/diff-sql.js';

const FLOAT = /^(?:real|double precision)$/;

export const POSTGRES_DIFF: DiffDialect = {
  name: 'postgres',
  // PostgreSQL expects 200 groups of any union. It would hash them, and write a large table's to disk again and again.
  sortsToGroup: true,
  isNumber: (type) => /^(?:smallint|integer|bigint|real|double precision|numeric(?:\(.*\))?)$/.test(type),
  double: 'double precision',
  hash(column, type) {
    // Printing a number takes longer than all the rest.
    if (/^(?:smallint|integer)$/.test(type)) return `coalesce(${column}::bigint, 1::bigint << 40)`;
    if (type === 'bigint') return `coalesce(${column}, 1::bigint << 63)`;
    if (FLOAT.test(type)) return `coalesce(hashfloat8extended(${column}, 1), 0)`;
    // The text would tell 1.0 from 1.00.
    const value = type === 'numeric' ? `trim_scale(${column})` : column;
    return `coalesce(hashtextextended(${value}::text collate "C", 0), 0)`;
  },
  text: (column) => `${column}::text`,
  textType: 'text',
};
