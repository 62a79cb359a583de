import { messageOf } from '../../../common/errors.js';
import { asRecord, asText } from '../../../common/records.js';
import { differOf } from '../../shared/diff.js';
import type { DiffDialect } from '../../shared/diff-sql.js';
import type { Answer } from '../../shared/sql-runner.js';
import type { Warehouse } from '../../warehouse.js';
import type { Session } from '../connection/session.js';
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
  const textOf = (value: unknown): string | null =>
    value === null ? null : (asText(value) ?? JSON.stringify(value));
  const run = (query: string): Promise<Answer> =>
    session.run(query).then(
      (rows) => ({ rows: rows.map((row) => Object.values(row).map(textOf)) }),
      (error: unknown) => ({ error: messageOf(error) }),
    );
  return differOf(
    {
      async columns(relations) {
        const listed = await listColumns(session, new Listings(session), relations);
        return relations.map(({ key }) =>
          listed.get(key)?.columns.map(([name, type]) => [name, typeOf(type)]),
        );
      },
      run: (queries) => Promise.all(queries.map(run)),
    },
    DIALECT,
  );
}
