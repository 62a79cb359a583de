import { hashOf } from '../../../common/hash.js';
import type { ReaderDoubt } from '../../../model/doubt.js';
import type { Probe, Reading } from '../../../model/facts.js';
import { decidesAlone } from '../../shared/readings.js';
import { Failure } from '../connection/failures.js';
import type { Session } from '../connection/session.js';
import { fullName, plainName } from '../names.js';
import { findAll, objectsIn } from './catalog.js';
import { type CommitToken, readCommitTokens } from './commit-tokens.js';
import { ALONE_FIX, expressionDoubt, GRANT_FIX, listingDoubt, LOADED_AT_FIX, QUERY_FIX } from './doubts.js';
import type { Listings } from './listings.js';
import type { StoredObject } from './objects.js';
import { readQueries } from './scans.js';
import { readShapes } from './shapes.js';
import { type Dependencies, readDependencies } from './view-dependencies.js';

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
  const dependencies = await readDependencies(
    listings,
    objectsOf(probes.filter((probe) => !decidesAlone(probe))),
  );
  const beneath = [...dependencies.values()].flatMap((each) => ('objects' in each ? each.objects : []));
  const [shapes, tokens] = await Promise.all([
    readShapes(
      session,
      objectsIn([...objectsOf(probes), ...beneath]).filter(({ kind }) => kind !== 'function'),
    ),
    readCommitTokens(
      session,
      [...dependencies].flatMap(([object, each]) => ('objects' in each ? [object] : [])),
    ),
  ]);

  /** Either a reading from metadata alone, or the queries whose answers will make one. */
  function prepare(probe: Probe): Reading | Scan {
    const { relation, query, wantsFormer } = probe;
    const object = found.get(relation.key);
    if (object instanceof Failure) return { doubt: listingDoubt(relation, object) };
    // A query on a relation that is not there would wake the warehouse, and fail its batch, for nothing.
    if (relation.parts && !object)
      return { doubt: { why: `${relation.sql} is missing or not granted`, fix: GRANT_FIX } };
    const below = object && !decidesAlone(probe) ? dependencies.get(object) : undefined;
    const change =
      object && below ? changeOf(object, below, tokens.get(object), shapes) : expressionDoubt(relation);
    if ('why' in change && !query) return { doubt: change };
    const shape = (object && shapes.get(object)) ?? hashOf('no columns');
    if (shape instanceof Failure)
      return { doubt: shape.doubt(`the columns of ${relation.sql} cannot be read`, GRANT_FIX) };
    if ('why' in change) {
      const count = `select count(*) from ${object ? fullName(object) : relation.sql}`;
      return { shape, query: query ?? '', count: decidesAlone(probe) ? undefined : count };
    }
    const { data, former } = change;
    if (query && wantsFormer) return { shape, query, data };
    return { data, shape, ...(wantsFormer && former !== data && { former: { data: former, shape } }) };
  }

  const prepared = probes.map((probe) => ({ probe, plan: prepare(probe) }));
  const queries = prepared.flatMap(({ probe, plan }) => {
    if (!('query' in plan)) return [];
    session.computeUsed.set(probe.relation.key, 'its loaded_at query');
    return plan.count ? [plan.query, plan.count] : [plan.query];
  });
  const results = await readQueries(session, queries);
  return new Map(
    prepared.map(({ probe, plan }) => [
      probe.relation.key,
      'query' in plan ? finish(probe, plan, results) : plan,
    ]),
  );
}

interface Scan {
  shape: string;
  query: string;
  /** The query for the number of rows, which shows the deletes that the user's query misses. */
  count?: string;
  /** The version from metadata. The user's query is then run only for release 1's token. */
  data?: string;
}

function finish(
  { relation, wantsFormer }: Probe,
  { shape, query, count, data }: Scan,
  results: Map<string, string | Failure>,
): Reading {
  const value = results.get(query) ?? new Failure(new Error('no answer'));
  const rows = count && results.get(count);
  if (value instanceof Failure)
    return data ? { data, shape } : { doubt: value.doubt(`the query on ${relation.sql} failed`, QUERY_FIX) };
  if (rows instanceof Failure)
    return { doubt: rows.doubt(`the rows of ${relation.sql} cannot be counted`, ALONE_FIX) };
  if (!data && !count) return { data: value, shape };
  return { data: data ?? hashOf(value, rows), shape, ...(wantsFormer && { former: { data: value, shape } }) };
}

/** An object's data version from metadata alone, and the same as release 1 made it. */
function changeOf(
  object: StoredObject,
  beneath: Dependencies,
  token: CommitToken | undefined,
  shapes: Map<StoredObject, string | Failure>,
): { data: string; former: string } | ReaderDoubt {
  const unknown = `changes to ${plainName(object)} cannot be seen`;
  if ('why' in beneath) return { why: `${unknown}: ${beneath.why}`, fix: LOADED_AT_FIX };
  if (token instanceof Failure) return token.doubt(unknown, `${LOADED_AT_FIX} ${GRANT_FIX}`);
  // A table that was never written to may have no token, but its emptiness says it all.
  if (!/^[1-9]/.test(token ?? '') && object.rows !== 0)
    return { why: `${unknown}: Snowflake gives no commit token for it`, fix: LOADED_AT_FIX };
  const former = hashOf(
    token,
    beneath.objects.map((part) => part.created),
  );
  if (object.kind !== 'view') return { data: former, former };
  // Neither the token nor a creation time moves with CREATE OR ALTER, or with a change of columns beneath.
  const parts = beneath.objects.map((part) => [part.definition, shapes.get(part)]);
  const failure = parts.flat().find((each) => each instanceof Failure);
  return failure ? failure.doubt(unknown, GRANT_FIX) : { data: hashOf(former, parts), former };
}
