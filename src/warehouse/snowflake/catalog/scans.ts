/** The only statements that need a running warehouse. */
import { hashOf, hashText } from '../../../common/hash.js';
import { columnsToHash } from '../../shared/scans.js';
import type { Hashed } from '../../warehouse.js';
import { readInBatches } from '../connection/batches.js';
import { Failure } from '../connection/failures.js';
import type { Session } from '../connection/session.js';
import { fullName, quote } from '../names.js';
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
): Promise<Map<string, string>> {
  const found = await findAll(
    listings,
    tables.filter((table) => !table.isFunction),
  );
  const listed = await readColumns(session, objectsIn(found.values()));
  const scans = tables.flatMap((table) => {
    const [object] = objectsIn([found.get(table.key)]);
    const columns = object && listed.get(object);
    if (!object || !Array.isArray(columns)) return [];
    const names = columnsToHash(
      columns.map((column) => String(column.column_name)),
      table,
    );
    // With no column left, the number of rows still counts.
    const list = names.length === columns.length ? '*' : names.map((name) => quote(name)).join(', ') || '1';
    return { key: table.key, names, list, from: fullName(object) };
  });
  const answers = await readInBatches(scans, {
    size: CHECKSUMS_PER_STATEMENT,
    isScan: true,
    read: (batch) => hashEach(session, batch),
  });
  return new Map(
    scans.flatMap((scan) => {
      const sum = answers.get(scan);
      return typeof sum === 'string' ? [[scan.key, hashOf(scan.names, sum)]] : [];
    }),
  );
}

async function hashEach(session: Session, sources: { list: string; from: string }[]): Promise<string[]> {
  const selects = sources.map(
    ({ list, from }, index) => `select ${index} as I, to_varchar(hash_agg(${list})) as H from ${from}`,
  );
  const rows = await session.run(selects.join('\nunion all\n'));
  const hashes = new Map(rows.map((row) => [Number(row.I), row.H]));
  return sources.map((_source, index) => {
    const hash = hashes.get(index);
    if (typeof hash !== 'string') throw new Error('Snowflake returned no hash');
    return hashText(hash);
  });
}
