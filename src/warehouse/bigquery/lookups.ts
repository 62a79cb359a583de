import type { RelationName } from '../../model/facts.js';
import { memoizedByRelation, memoizedBySchema, type SchemaName } from '../shared/names.js';
import type { Client } from './client.js';
import type { Dataset, ListedTable, Table } from './resources.js';

/** The metadata at one moment: each thing is asked for once, when first needed. */
export interface Lookups {
  now: number;
  table(name: RelationName): Promise<Table | undefined>;
  dataset(name: SchemaName): Promise<Dataset | undefined>;
  list(name: SchemaName): Promise<ListedTable[]>;
  hasRowPolicies(name: RelationName): Promise<boolean>;
}

export function lookupsOf(client: Client): Lookups {
  return {
    now: Date.now(),
    table: memoizedByRelation((name) => client.table(name)),
    dataset: memoizedBySchema((name) => client.dataset(name)),
    list: memoizedBySchema((name) => client.list(name)),
    hasRowPolicies: memoizedByRelation((name) => client.hasRowPolicies(name)),
  };
}
