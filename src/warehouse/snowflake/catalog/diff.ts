import { asRecord, asText } from '../../../common/records.js';
import type { DiffDialect } from '../../shared/diff-sql.js';
import { differOf } from '../../shared/diff.js';
import type { Warehouse } from '../../warehouse.js';
import type { Session } from '../connection/session.js';
import { runAsText } from './as-text.js';
import { Listings } from './listings.js';
import { listColumns } from './scans.js';

const SEMI_STRUCTURED = /^(?:VARIANT|OBJECT|ARRAY|MAP)/;

const DIALECT: DiffDialect = {
  name: 'snowflake',
  isNumber: (type) => /^(?:INTEGER|FIXED|REAL)\b/.test(type),
  double: 'DOUBLE',
  hash: (column, type) => `hash(${SEMI_STRUCTURED.test(type) ? `to_json(${column}::variant)` : column})`,
  text: (column, type) =>
    SEMI_STRUCTURED.test(type) ? `to_json(${column}::variant)` : `cast(${column} as varchar)`,
  textType: 'TEXT',
};

/** SHOW COLUMNS gives JSON. The length of a text in it follows the query that made the table, and changes no value. */
function typeOf(described: string): string {
  const { type, scale } = asRecord(JSON.parse(described));
  if (type !== 'FIXED') return asText(type) ?? described;
  return scale ? `FIXED ${asText(scale)}` : 'INTEGER';
}

export function snowflakeDiffer(session: Session): Pick<Warehouse, 'diff' | 'sample'> {
  return differOf(
    {
      async columns(relations) {
        const listed = await listColumns(session, new Listings(session), relations);
        return relations.map(({ key }) =>
          listed.get(key)?.columns.map(([name, type]) => [name, typeOf(type)]),
        );
      },
      run: (queries) => runAsText(session, queries),
    },
    DIALECT,
  );
}
