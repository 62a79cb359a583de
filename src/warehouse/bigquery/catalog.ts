import { groupBy } from '../../common/graph.js';
import type { Catalog, CatalogEntry, Relation, RelationName } from '../../model/facts.js';
import { quoteName } from '../../parse/sql/names.js';
import { troubleOf } from '../shared/http.js';
import type { SchemaName } from '../shared/names.js';
import type { Client } from './client.js';
import { definitionOf } from './functions.js';
import type { Lookups } from './lookups.js';
import { isWildcard } from './names.js';
import type { Table } from './resources.js';
import { entryOf } from './tables.js';

/** Up to this many relations are asked for one by one, which takes about three seconds at Google's rate limit. */
const MOST_ASKED_ALONE = 300;
/** Fewer than this in a dataset are not worth a query. */
const FEWEST_ASKED_TOGETHER = 10;

type Named = Relation & { parts: RelationName };
type Find = (name: RelationName) => Table | undefined;

export async function readCatalog(client: Client, lookups: Lookups, relations: Relation[]): Promise<Catalog> {
  const catalog: Catalog = { reader: 'bigquery', entries: new Map(), unreadable: new Map(), timeZone: 'UTC' };
  const named = relations.filter(
    (each): each is Named => each.parts !== undefined && !isWildcard(each.parts),
  );

  async function entryFor({ parts, isFunction }: Named, find?: Find): Promise<CatalogEntry | undefined> {
    if (isFunction) {
      const routine = await client.routine(parts);
      return routine && { kind: 'function', stamp: definitionOf(routine) };
    }
    const table = find ? find(parts) : await lookups.table(parts);
    return table && entryOf(table, lookups.now);
  }

  const datasets = groupBy(named, ({ parts }) => quoteName('bigquery', parts.database, parts.schema));
  await Promise.all(
    [...datasets.values()].map(async (members) => {
      const isMany = named.length > MOST_ASKED_ALONE && members.length >= FEWEST_ASKED_TOGETHER;
      const whole = isMany && members[0] ? readDataset(client, lookups, members[0].parts) : undefined;
      // If the dataset cannot be read at once, each table is asked for alone and reports its own error.
      const find = await whole?.catch(() => undefined);
      await Promise.all(
        members.map(async (relation) => {
          try {
            const entry = await entryFor(relation, find);
            if (entry) catalog.entries.set(relation.key, entry);
          } catch (error) {
            const why = `${relation.sql} cannot be read: ${troubleOf(error)}`;
            catalog.unreadable.set(relation.key, {
              why,
              fix: 'grant roles/bigquery.metadataViewer on its dataset',
            });
          }
        }),
      );
    }),
  );
  return catalog;
}

/** The listing lacks the modification times. `__TABLES__` has them, and a query of it is billed for nothing. */
export async function readDataset(
  client: Client,
  lookups: Lookups,
  name: SchemaName,
): Promise<Find | undefined> {
  const [dataset, listed] = await Promise.all([lookups.dataset(name), lookups.list(name)]);
  if (!dataset || listed.length === 0) return () => undefined;
  const from = quoteName('bigquery', name.database, name.schema, '__TABLES__');
  const answer = await client.run(
    `select table_id, creation_time, last_modified_time, row_count, size_bytes from ${from}`,
    {
      mostBytes: 1,
      location: dataset.location,
    },
  );
  if ('error' in answer) return undefined;
  const fold = (id: string): string => (dataset.isCaseInsensitive ? id.toLowerCase() : id);
  const rows = new Map(answer.rows.map(([id, ...values]) => [id, values.map((value) => value ?? undefined)]));
  const tables = new Map<string, Table>();
  for (const table of listed) {
    const { tableId } = table.tableReference;
    const [creationTime, lastModifiedTime, numRows, numBytes] = rows.get(tableId) ?? [];
    if (lastModifiedTime)
      tables.set(fold(tableId), { ...table, creationTime, lastModifiedTime, numRows, numBytes });
  }
  return (each) => tables.get(fold(each.name));
}
