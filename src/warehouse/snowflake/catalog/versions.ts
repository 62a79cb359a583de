import { hashOf } from '../../../common/hash.js';
import type { ReaderDoubt } from '../../../model/doubt.js';
import type { Probe, Reading } from '../../../model/facts.js';
import { Failure } from '../connection/failures.js';
import type { Session } from '../connection/session.js';
import { plainName } from '../names.js';
import { findAll, objectsIn } from './catalog.js';
import { readCommitTokens } from './commit-tokens.js';
import { expressionDoubt, GRANT_FIX, listingDoubt, LOADED_AT_FIX, QUERY_FIX } from './doubts.js';
import type { Listings } from './listings.js';
import type { StoredObject } from './objects.js';
import { readQueries } from './scans.js';
import { readShapes } from './shapes.js';
import { readDependencies } from './view-dependencies.js';

export async function readVersions(
  session: Session,
  listings: Listings,
  probes: Probe[],
): Promise<Map<string, Reading>> {
  if (probes.length === 0) return new Map();
  const found = await findAll(
    listings,
    probes.map((probe) => probe.relation),
  );
  const objectsOf = (some: Probe[]): StoredObject[] =>
    objectsIn(some.map((probe) => found.get(probe.relation.key)));
  // A query on a relation that is not there would wake the warehouse, and fail its batch, for nothing.
  const answerable = probes.filter((probe) => !probe.relation.parts || objectsOf([probe]).length > 0);
  for (const { relation, query } of answerable)
    if (query) session.computeUsed.set(relation.key, 'its loaded_at query');

  const [shapes, changes, results] = await Promise.all([
    readShapes(
      session,
      objectsOf(probes).filter((object) => object.kind !== 'function'),
    ),
    readChanges(session, listings, objectsOf(probes.filter((probe) => !probe.query))),
    readQueries(
      session,
      answerable.flatMap((probe) => probe.query || []),
    ),
  ]);

  function read({ relation, query }: Probe): Reading {
    const object = found.get(relation.key);
    if (object instanceof Failure) return { doubt: listingDoubt(relation, object) };
    if (relation.parts && !object)
      return { doubt: { why: `${relation.sql} is missing or not granted`, fix: GRANT_FIX } };

    const data = (query ? results.get(query) : object && changes.get(object)) ?? expressionDoubt(relation);
    if (data instanceof Failure)
      return { doubt: data.doubt(`the query on ${relation.sql} failed`, QUERY_FIX) };
    if (typeof data !== 'string') return { doubt: data };

    const shape = (object && shapes.get(object)) ?? hashOf('no columns');
    if (shape instanceof Failure)
      return { doubt: shape.doubt(`the columns of ${relation.sql} cannot be read`, GRANT_FIX) };
    return { data, shape };
  }
  return new Map(probes.map((probe) => [probe.relation.key, read(probe)]));
}

/** The data version of each object, from metadata alone. */
async function readChanges(
  session: Session,
  listings: Listings,
  objects: StoredObject[],
): Promise<Map<StoredObject, string | ReaderDoubt>> {
  const dependencies = [...(await readDependencies(listings, objects))];
  const tracked = dependencies.filter(([, beneath]) => 'objects' in beneath).map(([object]) => object);
  const tokens = await readCommitTokens(session, tracked);
  return new Map(
    dependencies.map(([object, beneath]): [StoredObject, string | ReaderDoubt] => {
      const unknown = `changes to ${plainName(object)} cannot be seen`;
      if ('why' in beneath) return [object, { why: `${unknown}: ${beneath.why}`, fix: LOADED_AT_FIX }];
      const token = tokens.get(object);
      if (token instanceof Failure) return [object, token.doubt(unknown, `${LOADED_AT_FIX} ${GRANT_FIX}`)];
      // A table that was never written to may have no token, but its emptiness says it all.
      if (!/^[1-9]/.test(token ?? '') && object.rows !== 0) {
        return [object, { why: `${unknown}: Snowflake gives no commit token for it`, fix: LOADED_AT_FIX }];
      }
      return [
        object,
        hashOf(
          token,
          beneath.objects.map((part) => part.created),
        ),
      ];
    }),
  );
}
