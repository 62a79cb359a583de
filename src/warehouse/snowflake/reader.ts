import type { ReaderContext, Warehouse } from '../warehouse.js';
import { readCatalog } from './catalog/catalog.js';
import { Listings } from './catalog/listings.js';
import { checksums } from './catalog/scans.js';
import { readVersions } from './catalog/versions.js';
import { Session } from './connection/session.js';
import { parseTarget } from './connection/target.js';
import { inspectExternalTables } from './external/inspect.js';
import { keepGrants, refreshTable } from './external/restaging.js';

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
    checksums: (relations) => checksums(session, relations),
    externalTables: {
      inspect: (requests) => inspectExternalTables(session, requests),
      refresh: (table) => refreshTable(session, table),
      keepGrants: (table) => keepGrants(session, table),
    },
    computeUsed: session.computeUsed,
    close: () => session.close(),
  };
}
