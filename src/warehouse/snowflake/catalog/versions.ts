import { hashOf } from '../../../common/hash.js';
import { ALL_COLUMNS } from '../../../model/columns.js';
import type { Probe, Reading } from '../../../model/facts.js';
import { decidesAlone } from '../../shared/readings.js';
import { Failure } from '../connection/failures.js';
import type { Session } from '../connection/session.js';
import { fullName } from '../names.js';
import { findAll, objectsIn } from './catalog.js';
import { changeOf, tokensNeededFor } from './changes.js';
import { readCommitTokens } from './commit-tokens.js';
import {
  ALONE_FIX,
  expressionDoubt,
  GRANT_FIX,
  listingDoubt,
  LOADED_AT_FIX,
  QUERY_FIX,
  streamDoubt,
} from './doubts.js';
import type { Listings } from './listings.js';
import type { StoredObject } from './objects.js';
import { contents, readQueries } from './scans.js';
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
  const dependencies = await readDependencies(
    listings,
    objectsOf(probes.filter((probe) => !decidesAlone(probe))),
  );
  const beneath = [...dependencies.values()].flatMap((each) => ('objects' in each ? each.objects : []));
  const [shapes, tokens, streams] = await Promise.all([
    readShapes(
      listings,
      objectsIn([...objectsOf(probes), ...beneath]).filter(
        ({ kind, isPolicy }) => kind !== 'function' && !isPolicy,
      ),
    ),
    readCommitTokens(
      session,
      objectsIn(
        [...dependencies].flatMap(([object, each]) =>
          'objects' in each ? tokensNeededFor(object, each.objects) : [],
        ),
      ),
    ),
    streamsAmong(
      listings,
      probes.filter(({ relation }) => !found.get(relation.key)),
    ),
  ]);

  /** Either a reading from metadata alone, or the queries whose answers will make one. */
  function prepare(probe: Probe): Reading | QueryPlan | { shape: string; byRows: true } {
    const { relation, query } = probe;
    const object = found.get(relation.key);
    if (object instanceof Failure) return { doubt: listingDoubt(relation, object) };
    if (streams.has(probe)) return { doubt: streamDoubt(relation) };
    // A query on a relation that is not there would only resume the warehouse and fail its batch.
    if (relation.parts && !object)
      return { doubt: { why: `${relation.sql} is missing or not granted`, fix: GRANT_FIX } };
    const below = object && !decidesAlone(probe) ? dependencies.get(object) : undefined;
    if (below && 'objects' in below && below.tookQuery)
      session.computeUsed.set(relation.key, 'a query for the policies that its tags bring');
    const change =
      object && below ? changeOf(object, below, tokens, shapes, probe.vouched) : expressionDoubt(relation);
    const byRows = probe.byRows && object !== undefined;
    if ('why' in change && !query && !byRows) return { doubt: change };
    const shape = (object && shapes.get(object)) ?? hashOf('no columns');
    if (shape instanceof Failure)
      return { doubt: shape.doubt(`the columns of ${relation.sql} cannot be read`, GRANT_FIX) };
    if ('why' in change && byRows) return { shape, byRows };
    if ('why' in change) {
      const count = `select count(*) from ${object ? fullName(object) : relation.sql}`;
      return { shape, query: query ?? '', count: decidesAlone(probe) ? undefined : count };
    }
    return { data: change.data, shape };
  }

  const prepared = probes.map((probe) => ({ probe, plan: prepare(probe) }));
  const queries = prepared.flatMap(({ probe, plan }) => {
    if (!('query' in plan)) return [];
    session.computeUsed.set(probe.relation.key, 'its loaded_at query');
    return plan.count ? [plan.query, plan.count] : [plan.query];
  });
  const toHash = prepared.flatMap(({ probe, plan }) =>
    'byRows' in plan ? { relation: probe.relation, uses: [ALL_COLUMNS] } : [],
  );
  const [results, hashed] = await Promise.all([
    readQueries(session, queries),
    contents(session, listings, toHash),
  ]);
  return new Map(
    prepared.map(({ probe, plan }): [string, Reading] => {
      const { key, sql } = probe.relation;
      if (!('byRows' in plan)) return [key, 'query' in plan ? finish(probe, plan, results) : plan];
      const data = hashed.get(key)?.hashes[0];
      const doubt = { why: `the rows of ${sql} could not be hashed`, fix: LOADED_AT_FIX };
      return [key, data ? { data, shape: plan.shape } : { doubt }];
    }),
  );
}

async function streamsAmong(listings: Listings, absent: Probe[]): Promise<Set<Probe>> {
  const answers = await Promise.all(
    absent.map(async ({ relation: { parts } }) => parts && listings.isStream(parts)),
  );
  return new Set(absent.filter((_probe, at) => answers[at]));
}

interface QueryPlan {
  shape: string;
  query: string;
  /** The query for the number of rows, which shows the deletes that the user's query misses. */
  count?: string;
}

function finish(
  { relation }: Probe,
  { shape, query, count }: QueryPlan,
  results: Map<string, string | Failure>,
): Reading {
  const value = results.get(query) ?? new Failure(new Error('no answer'));
  const rows = count && results.get(count);
  if (value instanceof Failure)
    return { doubt: value.doubt(`the query on ${relation.sql} failed`, QUERY_FIX) };
  if (rows instanceof Failure)
    return { doubt: rows.doubt(`the rows of ${relation.sql} cannot be counted`, ALONE_FIX) };
  return { data: count ? hashOf(value, rows) : value, shape };
}
