import { hashOf } from '../../common/hash.js';
import type { RelationName } from '../../model/facts.js';
import type { Metadata, Unseen, View } from '../shared/metadata.js';
import type { Lookups } from './lookups.js';
import { isWildcard, viewOf } from './names.js';
import { columnsOf, tokenOf, whyUntracked } from './tables.js';

/** Each shard takes a request, since only that shows a streaming buffer. */
const MOST_SHARDS = 1500;

export async function describe(lookups: Lookups, name: RelationName): Promise<Metadata | undefined> {
  if (isWildcard(name)) return describeShards(lookups, name);
  const table = await lookups.table(name);
  if (!table) return undefined;
  const shape = hashOf(columnsOf(table.schema?.fields));
  // A grant on the table alone does not reach its dataset, and a loaded_at query still works then.
  const dataset = await lookups.dataset(name).catch(() => undefined);
  const untracked = dataset ? whyUntracked(table, dataset) : 'is in a dataset whose metadata is not granted';
  const token = hashOf(tokenOf(table, lookups.now), table.numBytes);
  const refusesCount = table.requirePartitionFilter ?? table.timePartitioning?.requirePartitionFilter;
  const unseen = (why: string): Metadata => ({ shape, untracked: why, partial: token, refusesCount });
  if (untracked) return unseen(untracked);
  const sql = (table.view ?? table.materializedView)?.query;
  if (sql) return { shape, view: viewOf(sql, name.database) };
  return { shape, token: () => Promise.resolve(token), policies: () => lookups.policies(name) };
}

/** A wildcard's own modification time is always the current one. */
async function describeShards(lookups: Lookups, wildcard: RelationName): Promise<Metadata | undefined> {
  const [dataset, listed] = await Promise.all([lookups.dataset(wildcard), lookups.list(wildcard)]);
  const fold = (id: string): string => (dataset?.isCaseInsensitive ? id.toLowerCase() : id);
  const prefix = fold(wildcard.name.slice(0, -1));
  const names = listed
    .map(({ tableReference }) => tableReference.tableId)
    .filter((id) => fold(id).startsWith(prefix));
  if (names.length === 0) return undefined;
  if (names.length > MOST_SHARDS)
    return { shape: hashOf('shards'), untracked: `has more than ${MOST_SHARDS} shards` };
  const shards = await Promise.all(names.sort().map((name) => describe(lookups, { ...wildcard, name })));
  const shape = hashOf([...new Set(shards.map((shard) => shard?.shape))].sort());
  const tokens: string[] = [];
  for (const [at, shard] of shards.entries()) {
    if (!shard || !('token' in shard)) {
      const why = shard && 'untracked' in shard ? shard.untracked : 'is not a table';
      return { shape, untracked: `matches ${names[at]}, which ${why}` };
    }
    tokens.push(await shard.token());
  }
  const policies = async (): Promise<View[] | Unseen> => {
    const found = await Promise.all(names.map((name) => lookups.policies({ ...wildcard, name })));
    return found.find((each) => 'why' in each) ?? (found as View[][]).flat();
  };
  return { shape, token: () => Promise.resolve(hashOf(names, tokens)), policies };
}
