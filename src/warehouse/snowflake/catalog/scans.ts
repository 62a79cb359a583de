/** The only statements that need a running warehouse. */
import { hashText } from '../../../common/hash.js';
import type { Relation } from '../../../model/facts.js';
import { readInBatches } from '../connection/batches.js';
import { Failure } from '../connection/failures.js';
import type { Session } from '../connection/session.js';
import { fullName } from '../names.js';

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
        '$1',
        batch.map((query) => `(\n${query.replace(/[\s;]+$/, '')}\n)`),
      ),
  });
}

export async function checksums(session: Session, relations: Relation[]): Promise<Map<string, string>> {
  const answers = await readInBatches(
    relations.filter((relation) => !relation.isFunction),
    {
      size: CHECKSUMS_PER_STATEMENT,
      isScan: true,
      read: (batch) =>
        hashEach(
          session,
          '*',
          batch.map(({ parts, sql }) => (parts ? fullName(parts) : sql)),
        ),
    },
  );
  return new Map([...answers].flatMap(([{ key }, sum]) => (sum instanceof Failure ? [] : [[key, sum]])));
}

async function hashEach(session: Session, columns: string, sources: string[]): Promise<string[]> {
  const selects = sources.map(
    (source, index) => `select ${index} as I, to_varchar(hash_agg(${columns})) as H from ${source}`,
  );
  const rows = await session.run(selects.join('\nunion all\n'));
  const hashes = new Map(rows.map((row) => [Number(row.I), row.H]));
  return sources.map((_source, index) => {
    const hash = hashes.get(index);
    if (typeof hash !== 'string') throw new Error('Snowflake returned no hash');
    return hashText(hash);
  });
}
