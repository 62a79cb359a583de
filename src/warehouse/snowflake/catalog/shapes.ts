import { groupBy } from '../../../common/graph.js';
import { hashOf } from '../../../common/hash.js';
import { attempt, Failure } from '../connection/failures.js';
import type { Row, Session } from '../connection/session.js';
import { fullName, schemaName } from '../names.js';
import type { StoredObject } from './objects.js';
import { showIfComplete } from './show.js';

/** A hash of each object's column names and types, in their order. */
export async function readShapes(
  session: Session,
  objects: StoredObject[],
): Promise<Map<StoredObject, string | Failure>> {
  return new Map(
    [...(await readColumns(session, objects))].map(([object, columns]) => [
      object,
      columns instanceof Failure
        ? columns
        : hashOf(columns.map((column) => [column.column_name, column.data_type])),
    ]),
  );
}

/** Each object's rows of SHOW COLUMNS. Needs no warehouse. */
export async function readColumns(
  session: Session,
  objects: StoredObject[],
): Promise<Map<StoredObject, Row[] | Failure>> {
  const columns = new Map<StoredObject, Row[] | Failure>();
  const schemas = [...groupBy(objects, schemaName)].map(async ([schema, inSchema]) => {
    const rows = await attempt(showIfComplete(session, `show columns in schema ${schema}`));
    // SHOW COLUMNS cannot be paged. Past its limit, or after an error, each object is asked for alone.
    const byName = groupBy(Array.isArray(rows) ? rows : [], (row) => String(row.table_name));
    await Promise.all(
      inSchema.map(async (object) => {
        columns.set(object, await attempt(columnsOf(session, object, byName.get(object.name))));
      }),
    );
  });
  await Promise.all(schemas);
  return columns;
}

async function columnsOf(session: Session, object: StoredObject, listed: Row[] | undefined): Promise<Row[]> {
  const scope = object.kind.endsWith('view') ? 'view' : 'table';
  const columns = listed ?? (await showIfComplete(session, `show columns in ${scope} ${fullName(object)}`));
  if (!columns) throw new Error('it has more columns than SHOW returns');
  if (columns.length === 0) throw new Error('it is missing or not granted');
  return columns;
}
