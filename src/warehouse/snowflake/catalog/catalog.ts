import { hashOf } from '../../../common/hash.js';
import type { Catalog, CatalogEntry, Relation, RelationName } from '../../../model/facts.js';
import { Failure } from '../connection/failures.js';
import type { Session } from '../connection/session.js';
import { readCommitTokens } from './commit-tokens.js';
import { expressionDoubt, listingDoubt, tokenDoubt } from './doubts.js';
import type { Found, Listings } from './listings.js';
import { INTERACTIVE, type StoredObject } from './objects.js';
import { readShapes } from './shapes.js';

/** In a larger job, the columns of a schema that has more than SHOW returns are not read. */
const MOST_ASKED_ALONE = 500;

export async function readCatalog(
  session: Session,
  listings: Listings,
  relations: Relation[],
): Promise<Catalog> {
  const { timeZone, hash, error } = await session.settings();
  const found = await findAll(listings, relations);
  const objects = objectsIn(found.values());
  const [tokens, shapes] = await Promise.all([
    readCommitTokens(session, objects.filter(isStampedByToken)),
    // A new column moves no token.
    readShapes(
      listings,
      objects.filter(({ kind }) => kind === 'table'),
      objects.length <= MOST_ASKED_ALONE,
    ),
  ]);
  const catalog: Catalog = {
    reader: 'snowflake',
    entries: new Map(),
    unreadable: new Map(),
    timeZone,
    session: hash,
    sessionError: error,
  };
  for (const relation of relations) {
    const object = found.get(relation.key);
    if (!relation.parts) catalog.unreadable.set(relation.key, expressionDoubt(relation));
    if (object instanceof Failure) catalog.unreadable.set(relation.key, listingDoubt(relation, object));
    if (!object || object instanceof Failure) continue;
    const token = tokens.get(object);
    if (token instanceof Failure) catalog.unreadable.set(relation.key, tokenDoubt(relation, token));
    else {
      const shape = shapes.get(object);
      const more = {
        ...(typeof shape === 'string' && { commit: shape }),
        ...(object.iceberg && { iceberg: object.iceberg }),
      };
      catalog.entries.set(relation.key, { ...entryOf(object, stampOf(object, token)), ...more });
    }
  }
  return catalog;
}

/** By key. */
export async function findAll(listings: Listings, relations: Relation[]): Promise<Map<string, Found>> {
  const named = relations.filter(
    (relation): relation is Relation & { parts: RelationName } => !!relation.parts,
  );
  const stored = named.filter((relation) => !relation.isFunction);
  const functions = named.filter((relation) => relation.isFunction);
  const found = await Promise.all([
    listings.findRelations(stored.map((relation) => relation.parts)),
    listings.findFunctions(functions.map((relation) => relation.parts)),
  ]).then((both) => both.flat());
  return new Map([...stored, ...functions].map((relation, index) => [relation.key, found[index]]));
}

export function objectsIn(found: Iterable<Found>): StoredObject[] {
  return [...new Set(found)].filter(
    (object): object is StoredObject => !!object && !(object instanceof Failure),
  );
}

/** Reclustering may move the token, and each rebuild would set off more reclustering. */
function isStampedByToken(object: StoredObject): boolean {
  return object.kind === 'table' && !object.untracked && !object.snapshot && !object.isReclustered;
}

/** CREATE OR ALTER changes a view's text and keeps its creation time. Only its owner sees a secure view's text. */
function entryOf({ kind, definition, untracked, isSecure }: StoredObject, stamp: string): CatalogEntry {
  return definition && !untracked && !isSecure ? { kind, stamp: hashOf(stamp, definition) } : { kind, stamp };
}

function stampOf(object: StoredObject, token: string | null | undefined): string {
  // An interactive table with a target lag gets rows without a build.
  if (object.kind !== 'table' || object.untracked === INTERACTIVE) return hashOf(object.created);
  if (token === undefined) return hashOf(object.created, object.rows);
  return token === null ? hashOf(object.created, object.rows, object.bytes) : hashOf(object.created, token);
}
