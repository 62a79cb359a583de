import { asText } from '../../common/records.js';
import { splitName } from '../../parse/sql/names.js';
import { countRows } from '../shared/contents.js';
import type { Place } from '../shared/functions.js';
import { loadTimesBy } from '../shared/load-times.js';
import { quote } from '../shared/sql-runner.js';
import type { ReaderContext, Warehouse } from '../warehouse.js';
import { tryAssumptions } from './assumptions.js';
import { readAnswers } from './catalog/answers.js';
import { runAsText } from './catalog/as-text.js';
import { snowflakeBatches } from './catalog/batches.js';
import { readCatalog } from './catalog/catalog.js';
import { snowflakeDiffer } from './catalog/diff.js';
import { readFunctions } from './catalog/functions.js';
import { Listings } from './catalog/listings.js';
import { checksums, columnNames, contents } from './catalog/scans.js';
import { readVersions } from './catalog/versions.js';
import { Session } from './connection/session.js';
import { parseTarget } from './connection/target.js';
import { inspectExternalTables } from './external/inspect.js';
import { keepGrants, refreshTable, whyNotRecreate } from './external/restaging.js';

/** The session's schema, PUBLIC, and whatever else SEARCH_PATH names. */
async function placeOf(session: Session, { target }: ReaderContext): Promise<Place> {
  const partsOf = (text = ''): string[] => splitName(text.trim(), 'snowflake') ?? [text];
  const [[database = ''], [schema = '']] = [partsOf(asText(target.database)), partsOf(asText(target.schema))];
  const { searchPath = '' } = await session.settings();
  const elsewhere = (searchPath.match(/(?:"[^"]*"|[^,"])+/g) ?? [])
    .filter((each) => !each.trim().startsWith('$'))
    .map((each) => partsOf(each).toReversed())
    .map(([last = '', first = database]) => ({ database: first, schema: last }));
  return { database, schemas: [...new Set([schema, 'PUBLIC'])], elsewhere };
}

/** Connects at first use. Undefined when only dbt can sign in the way that the target does. */
export function openSnowflake(context: ReaderContext): Warehouse | undefined {
  const target = parseTarget(context);
  if (!target) return undefined;
  const session = new Session(target, context);
  // `versions` needs more than a Catalog holds, so the listings behind the latest one are kept.
  let listings = new Listings(session);
  return {
    catalog(relations) {
      listings = new Listings(session);
      return readCatalog(session, listings, relations);
    },
    versions: (probes) => readVersions(session, listings, probes),
    functions: async (names) =>
      readFunctions(session, new Listings(session), names, await placeOf(session, context)),
    assumptions: (tables) => tryAssumptions(target, context, tables),
    answers: (questions) => readAnswers(session, questions),
    rowCounts: (tables) => countRows({ run: (queries) => runAsText(session, queries) }, tables),
    columnNames: (tables) => columnNames(session, new Listings(session), tables),
    checksums: (tables) => checksums(session, new Listings(session), tables),
    contents: (requests) => contents(session, new Listings(session), requests),
    hashBatches: (requests) => snowflakeBatches(session, requests),
    loadTimes: loadTimesBy({
      run: (queries) => runAsText(session, queries),
      quoteDatabase: quote,
    }),
    ...snowflakeDiffer(session),
    externalTables: {
      inspect: (requests) => inspectExternalTables(session, requests),
      refresh: (table) => refreshTable(session, table),
      whyNotRecreate: (table) => whyNotRecreate(session, table),
      keepGrants: (table) => keepGrants(session, table),
    },
    computeUsed: session.computeUsed,
    close: () => session.close(),
  };
}
