import type { DiffDialect } from '../shared/diff-sql.js';

const NUMBER = /^(?:U?(?:TINY|SMALL|BIG|HUGE)INT|U?INTEGER|FLOAT|DOUBLE|DECIMAL\([\d, ]+\))$/;

export const DUCKDB_DIFF: DiffDialect = {
  name: 'duckdb',
  isNumber: (type) => NUMBER.test(type),
  double: 'DOUBLE',
  // Some values that differ have the same plain hash, such as a list's and that of its items in another order.
  hash: (column, type) =>
    /^(?:FLOAT|DOUBLE|INTEGER|BIGINT|DATE|BOOLEAN|TIMESTAMP)$/.test(type)
      ? `hash(${column})`
      : `hash(${column}::text)`,
  text: (column) => `${column}::text`,
  textType: 'VARCHAR',
};
