/** The only statements that need a running warehouse. */
import { hashOf, hashText } from '../../../common/hash.js';
import type { Checksum, Relation } from '../../../model/facts.js';
import { columnsToHash, projectionOf, type TypedColumn } from '../../shared/contents.js';
import { columnList, quote } from '../../shared/sql-runner.js';
import type { ContentRequest, Contents, Hashed } from '../../warehouse.js';
import { readInBatches } from '../connection/batches.js';
import { Failure } from '../connection/failures.js';
import type { Session } from '../connection/session.js';
import { fullName } from '../names.js';
import { findAll, objectsIn } from './catalog.js';
import type { Listings } from './listings.js';
import { readColumns } from './shapes.js';

const QUERIES_PER_STATEMENT = 100;
const CHECKSUMS_PER_STATEMENT = 10;

/**
 * By query: a token for its first column. Snowflake hashes the value itself, so no output format,
 * time zone or JavaScript number can blur it, and NULL counts like any other value.
 */
export function readQueries(session: Session, queries: string[]): Promise<Map<string, string | Failure>> {
  return readInBatches([...new Set(queries)], {
    size: QUERIES_PER_STATEMENT,
    isScan: true,
    // The line breaks keep a closing comment from swallowing the bracket.
    read: (batch) =>
      hashEach(
        session,
        batch.map((query) => ({ list: '$1', from: `(\n${query.replace(/[\s;]+$/, '')}\n)` })),
      ),
  });
}

export async function checksums(
  session: Session,
  listings: Listings,
  tables: Hashed[],
): Promise<Map<string, Checksum>> {
  const listed = await listColumns(session, listings, tables);
  const scans = tables.flatMap((table) => {
    const { from, columns } = listed.get(table.key) ?? {};
    if (!from || !columns) return [];
    const names = columnsToHash(columns, table).map(([name]) => name);
    return { key: table.key, names, list: names.length === columns.length ? '*' : columnList(names), from };
  });
  const answers = await readInBatches(scans, {
    size: CHECKSUMS_PER_STATEMENT,
    isScan: true,
    read: (batch) => hashEach(session, batch),
  });
  return new Map(
    scans.flatMap((scan) => {
      const sum = answers.get(scan);
      // HASH_AGG gives 0 for no rows.
      return typeof sum === 'string'
        ? [[scan.key, { hash: hashOf(scan.names, sum), isEmpty: sum === hashText('0') }]]
        : [];
    }),
  );
}

export async function columnNames(
  session: Session,
  listings: Listings,
  tables: Relation[],
): Promise<Map<string, string[]>> {
  const listed = await listColumns(session, listings, tables);
  return new Map([...listed].map(([key, { columns }]) => [key, columns.map(([name]) => name)]));
}

/** Equal values of another scale hash alike, which is why the types count too. */
export async function contents(
  session: Session,
  listings: Listings,
  requests: ContentRequest[],
): Promise<Map<string, Contents>> {
  const listed = await listColumns(
    session,
    listings,
    requests.map(({ relation }) => relation),
  );
  const scans = requests.flatMap(({ relation: { key }, uses }) => {
    const { from, columns } = listed.get(key) ?? {};
    if (!from || !columns) return [];
    session.computeUsed.set(key, 'a hash of its rows');
    const projections = uses.map((use) => projectionOf(columns, use));
    return {
      key,
      from,
      projections,
      lists: projections.map(({ names }) => exactListOf(names, new Map(columns))),
    };
  });
  const answers = await readInBatches(scans, {
    size: 1,
    isScan: true,
    async read([scan]) {
      const { from = '', projections = [], lists = [] } = scan ?? {};
      const sums = lists.map((list, index) => `to_varchar(hash_agg(${list})) as H${index}`);
      const [row] = await session.run(`select ${sums.join(',\n')}\nfrom ${from}`);
      return [projections.map(({ shape }, index) => hashOf(shape, sumIn(row?.[`H${index}`])))];
    },
  });
  return new Map(
    scans.flatMap((scan) => {
      const hashes = answers.get(scan);
      return Array.isArray(hashes) ? [[scan.key, { hashes }]] : [];
    }),
  );
}

/** By key, for the relations that can be read: the full name, and the columns. */
export async function listColumns(
  session: Session,
  listings: Listings,
  relations: Relation[],
): Promise<Map<string, { from: string; columns: TypedColumn[] }>> {
  const found = await findAll(
    listings,
    relations.filter(({ isFunction }) => !isFunction),
  );
  const listed = await readColumns(listings, objectsIn(found.values()));
  return new Map(
    [...found].flatMap(([key, each]) => {
      const [object] = objectsIn([each]);
      const rows = object && listed.get(object);
      if (!object || !Array.isArray(rows)) return [];
      const columns = rows.map((row): TypedColumn => [String(row.column_name), String(row.data_type)]);
      return [[key, { from: fullName(object), columns }]];
    }),
  );
}

/** Values that compare as equal may hash alike, such as one instant in two time zones, or `1` and `1.0` in a VARIANT. */
export function exactListOf(names: string[], types: Map<string, string>): string {
  const more = names.flatMap((name) => {
    const type = types.get(name) ?? '';
    if (/"(?:VARIANT|OBJECT|ARRAY|MAP)"/.test(type)) return `to_json(${quote(name)}::variant)`;
    return type.includes('"TIMESTAMP_TZ"') ? `to_varchar(${quote(name)}, 'TZH:TZM')` : [];
  });
  return [columnList(names), ...more].join(', ');
}

function sumIn(value: unknown): string {
  if (typeof value !== 'string') throw new Error('Snowflake returned no hash');
  return value;
}

async function hashEach(session: Session, sources: { list: string; from: string }[]): Promise<string[]> {
  const selects = sources.map(
    ({ list, from }, index) => `select ${index} as I, to_varchar(hash_agg(${list})) as H from ${from}`,
  );
  const rows = await session.run(selects.join('\nunion all\n'));
  const hashes = new Map(rows.map((row) => [Number(row.I), row.H]));
  return sources.map((_source, index) => hashText(sumIn(hashes.get(index))));
}
