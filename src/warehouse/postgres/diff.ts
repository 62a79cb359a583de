import type { DiffDialect } from '../shared/diff-sql.js';

const FLOAT = /^(?:real|double precision)$/;

export const POSTGRES_DIFF: DiffDialect = {
  name: 'postgres',
  isNumber: (type) => /^(?:smallint|integer|bigint|real|double precision|numeric(?:\(.*\))?)$/.test(type),
  double: 'double precision',
  hash(column, type) {
    // The text would tell -0 from 0, and 1.0 from 1.00.
    const value = FLOAT.test(type)
      ? `(${column} + 0::real)`
      : type === 'numeric'
        ? `trim_scale(${column})`
        : column;
    return `coalesce(hashtextextended(${value}::text collate "C", 0), 0)`;
  },
  text: (column) => `${column}::text`,
  textType: 'text',
};
