import type { RelationName } from '../../model/facts.js';
import type { Unseen, View } from '../shared/metadata.js';
import { memoizedByRelation, memoizedBySchema, type SchemaName } from '../shared/names.js';
import type { Client } from './client.js';
import { policiesOf } from './policies.js';
import type { Dataset, ListedTable, Table } from './resources.js';

/** The metadata at one moment: each thing is asked for once, when first needed. */
export interface Lookups {
  now: number;
  table(name: RelationName): Promise<Table | undefined>;
  dataset(name: SchemaName): Promise<Dataset | undefined>;
  list(name: SchemaName): Promise<ListedTable[]>;
  policies(name: RelationName): Promise<View[] | Unseen>;
}

export function lookupsOf(client: Client): Lookups {
  const table = memoizedByRelation((name) => client.table(name));
  return {
    now: Date.now(),
    table,
    dataset: memoizedBySchema((name) => client.dataset(name)),
    list: memoizedBySchema((name) => client.list(name)),
    policies: memoizedByRelation(async (name) => policiesOf(client, name, await table(name))),
  };
}
