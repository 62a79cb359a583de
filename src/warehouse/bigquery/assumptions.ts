import type { Assumption, Relation } from '../../model/facts.js';
import { tryEach } from '../shared/assumptions.js';
import { readDataset } from './catalog.js';
import type { Client } from './client.js';
import { lookupsOf } from './lookups.js';
import { isWildcard, TIME_ZONE } from './names.js';
import { queryOfAll } from './policies.js';
import { tokenOf } from './tables.js';

export async function tryAssumptions(client: Client, relations: Relation[]): Promise<Assumption[]> {
  const lookups = lookupsOf(client);
  const name = relations.find(({ parts }) => parts && !isWildcard(parts))?.parts;
  const table = name && (await lookups.table(name));
  return tryEach({
    '__TABLES__ is billed for no bytes, and has the times and counts of the API': async () => {
      if (!table) return undefined;
      const listed = (await readDataset(client, lookups, name))?.(name);
      return listed !== undefined && tokenOf(listed, lookups.now) === tokenOf(table, lookups.now);
    },
    'A dry run shows the bytes of a table without a row access policy, and marks one with': async () => {
      const filters = table && (await client.rowPolicies(name));
      if (!table || !Number(table.numBytes)) return undefined;
      const found = await client.dryRunJob(queryOfAll(name, table));
      const isMarked =
        found.rowLevelSecurityStatistics?.rowLevelSecurityApplied || !Number(found.totalBytesProcessed);
      return filters || !isMarked ? isMarked === Boolean(filters?.length) : undefined;
    },
    'The time zone can be read for no bytes': async () =>
      'rows' in (await client.run(TIME_ZONE, { mostBytes: 1 })),
  });
}
