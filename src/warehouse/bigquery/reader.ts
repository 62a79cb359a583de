import { countRows, nameColumns, hashContents, hashTables } from '../shared/contents.js';
import { versionsFromMetadata } from '../shared/metadata.js';
import type { ReaderContext, Warehouse } from '../warehouse.js';
import { readCatalog } from './catalog.js';
import { Client } from './client.js';
import { describe } from './describe.js';
import { bigqueryDiffer } from './diff.js';
import { readFunctions } from './functions.js';
import { bytesToHash, hasherOf } from './hasher.js';
import { lookupsOf } from './lookups.js';

/** A trial hashes a whole table twice. Past this size, building it once more is likely to cost less. */
const MOST_TRIAL_BYTES = 10 * 2 ** 30;

export function bigqueryReader(
  context: ReaderContext,
  computeUsed: Map<string, string>,
  billed: { bytes: number },
): Warehouse {
  const client = new Client(context, billed);
  // `versions` needs more than a Catalog holds, so the lookups behind the latest one are kept.
  let lookups = lookupsOf(client);
  return {
    catalog: (relations) => readCatalog(client, (lookups = lookupsOf(client)), relations),
    versions: (probes) =>
      versionsFromMetadata(
        {
          dialect: 'bigquery',
          describe: (name) => describe(lookups, name),
          run: (sql) => client.run(sql),
          hasher: hasherOf(client, { withPseudoColumns: true }),
          computeUsed,
        },
        probes,
      ),
    functions: (names) => readFunctions(client, names),
    rowCounts: (tables) => countRows(hasherOf(client), tables),
    columnNames: (tables) => nameColumns(hasherOf(client), tables),
    checksums: (tables) => hashTables(hasherOf(client, { mostBytes: MOST_TRIAL_BYTES }), tables),
    contents: (requests) => hashContents(hasherOf(client), requests),
    bytesToHash: (requests) => bytesToHash(client, requests),
    ...bigqueryDiffer(client),
    close: () => Promise.resolve(),
  };
}
