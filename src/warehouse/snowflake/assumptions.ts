import type { Assumption, Relation } from '../../model/facts.js';
import { tryEach } from '../shared/assumptions.js';
import type { ReaderContext } from '../warehouse.js';
import { findAll, objectsIn } from './catalog/catalog.js';
import { readCommitTokens } from './catalog/commit-tokens.js';
import { Listings } from './catalog/listings.js';
import { ddlOf } from './catalog/policies.js';
import { readColumns } from './catalog/shapes.js';
import { Session } from './connection/session.js';
import type { SnowflakeTarget } from './connection/target.js';
import { fullName, schemaName } from './names.js';

/** Snowflake lets a session begin with a warehouse that does not exist. What works there needs none. */
export async function tryAssumptions(
  target: SnowflakeTarget,
  context: ReaderContext,
  relations: Relation[],
): Promise<Assumption[]> {
  const session = new Session({ ...target, warehouse: 'STATEWISE_WITHOUT_A_WAREHOUSE' }, context);
  const listings = new Listings(session);
  try {
    const found = objectsIn((await findAll(listings, relations)).values());
    const table = found.find(({ kind, untracked, rows }) => kind === 'table' && !untracked && rows);
    const [row] = await session.run('select current_warehouse() as NAME');
    const withNone = row?.NAME === null ? table : undefined;
    return await tryEach({
      'A commit token needs no warehouse': async () =>
        withNone && typeof (await readCommitTokens(session, [withNone])).get(withNone) === 'string',
      "A schema's DDL needs no warehouse": async () =>
        withNone && typeof (await ddlOf(session, 'schema', schemaName(withNone))) === 'string',
      'SHOW COLUMNS lists columns in their order': async () => {
        if (!table) return undefined;
        const shown = (await readColumns(listings, [table])).get(table);
        const described = await session.run(`describe table ${fullName(table)}`);
        return (
          Array.isArray(shown) &&
          shown.map((each) => each.column_name).join() === described.map((each) => each.name).join()
        );
      },
    });
  } finally {
    await session.close();
  }
}
