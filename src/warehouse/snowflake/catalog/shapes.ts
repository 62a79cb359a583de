import { groupBy } from '../../../common/graph.js';
import { hashOf } from '../../../common/hash.js';
import { attempt, Failure } from '../connection/failures.js';
import type { Row } from '../connection/session.js';
import { fullName, schemaName } from '../names.js';
import type { Listings } from './listings.js';
import type { StoredObject } from './objects.js';

/** A virtual column has an `expression`. */
function shapeOf(columns: Row[]): string {
  return hashOf(columns.map((column) => [column.column_name, column.data_type, column.expression || null]));
}

/** A hash of each object's column names and types, in their order. */
export async function readShapes(
  listings: Listings,
  objects: StoredObject[],
  mayAskAlone = true,
): Promise<Map<StoredObject, string | Failure>> {
  return new Map(
    [...(await readColumns(listings, objects, mayAskAlone))].map(([object, columns]) => [
      object,
      columns instanceof Failure ? columns : shapeOf(columns),
    ]),
  );
}

/**
 * Each object's rows of SHOW COLUMNS. Needs no warehouse. That cannot be paged, so past its limit, or after an error, each
 * object is asked for alone, or else left out.
 */
export async function readColumns(
  listings: Listings,
  objects: StoredObject[],
  mayAskAlone = true,
): Promise<Map<StoredObject, Row[] | Failure>> {
  const columns = new Map<StoredObject, Row[] | Failure>();
  const schemas = [...groupBy(objects, schemaName)].map(async ([schema, inSchema]) => {
    const rows = await attempt(listings.show(`show columns in schema ${schema}`));
    const byName = groupBy(Array.isArray(rows) ? rows : [], (row) => String(row.table_name));
    await Promise.all(
      inSchema.map(async (object) => {
        const listed = byName.get(object.name);
        if (listed || mayAskAlone)
          columns.set(object, listed ?? (await attempt(columnsOf(listings, object))));
      }),
    );
  });
  await Promise.all(schemas);
  return columns;
}

async function columnsOf(listings: Listings, object: StoredObject): Promise<Row[]> {
  const scope = object.kind.endsWith('view') ? 'view' : 'table';
  const columns = await listings.show(`show columns in ${scope} ${fullName(object)}`);
  if (!columns) throw new Error('it has more columns than SHOW returns');
  if (columns.length === 0) throw new Error('it is missing or not granted');
  return columns;
}
