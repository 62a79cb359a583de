/** Extra queries for reading Snowflake through dbt, which reports nearly every kind of table as "table". */
import { groupBy } from '../../common/graph.js';
import { hashOf } from '../../common/hash.js';
import type { ReaderDoubt } from '../../model/doubt.js';
import type { Relation, RelationKind, RelationName } from '../../model/facts.js';
import { NAME_A_SIGNAL } from '../shared/readings.js';
import type { Answer } from '../shared/sql-runner.js';
import { runTasks } from '../through-dbt/tasks.js';
import type { DbtConnection, ReaderContext } from '../warehouse.js';
import { isSet, untrackedKind } from './catalog/objects.js';
import type { Row } from './connection/session.js';
import { schemaName } from './names.js';

function recordsOf(answer: Answer | undefined): Row[] {
  const [header = [], ...rows] = answer && 'rows' in answer ? answer.rows : [];
  return rows.map((row) => Object.fromEntries(header.map((name, index) => [name ?? '', row[index]])));
}

async function showEach(dbt: DbtConnection, context: ReaderContext, commands: string[]): Promise<Row[][]> {
  const tasks = commands.map((command) => ({ query: `${command} limit 10000`, header: true }));
  return (await runTasks(dbt, context, tasks)).map(recordsOf);
}

function bySchema(relations: Relation[]): [string, (RelationName & { key: string })[]][] {
  return [
    ...groupBy(
      relations.flatMap(({ key, parts }) => (parts ? [{ key, ...parts }] : [])),
      schemaName,
    ),
  ];
}

/** By key. Tells whether dbt replaced a dynamic table, or kept it with its old query. */
export async function readCreationStamps(
  dbt: DbtConnection,
  context: ReaderContext,
  listed: [Relation, RelationKind][],
): Promise<Map<string, string>> {
  const schemas = bySchema(
    listed.flatMap(([relation, kind]) => (kind === 'dynamic table' ? [relation] : [])),
  );
  const listings = await showEach(
    dbt,
    context,
    schemas.map(([schema]) => `show tables in schema ${schema}`),
  );
  return new Map(
    schemas.flatMap(([, tables], index) =>
      tables.flatMap(({ key, name }): [string, string][] => {
        const created = listings[index]?.find((row) => row.name === name)?.created_on;
        return created ? [[key, hashOf(created)]] : [];
      }),
    ),
  );
}

/**
 * By key: why LAST_ALTERED says nothing of the table's rows, or else a token to add to it. That time
 * is a statement's start, so a slow load can commit without moving it; the table's size then tells.
 */
export async function checkLastAltered(
  dbt: DbtConnection,
  context: ReaderContext,
  relations: Relation[],
): Promise<Map<string, string | ReaderDoubt>> {
  const schemas = bySchema(relations);
  const verdicts = new Map<string, string | ReaderDoubt>();
  if (schemas.length === 0) return verdicts;
  const commands = ['show databases', ...schemas.map(([schema]) => `show tables in schema ${schema}`)];
  const [databases = [], ...listings] = await showEach(dbt, context, commands);
  schemas.forEach(([, tables], index) => {
    // dbt upper-cases names when it looks the time up.
    const byName = groupBy(listings[index] ?? [], (row) => String(row.name).toUpperCase());
    for (const { key, database, name } of tables) {
      const rows = byName.get(name.toUpperCase()) ?? [];
      const kind = untrustedKind(
        rows,
        databases.find((row) => row.name === database),
      );
      const why = `it is ${kind}, so its modification time may not follow its rows`;
      verdicts.set(key, kind ? { why, fix: NAME_A_SIGNAL } : hashOf(rows[0]?.created_on, rows[0]?.rows));
    }
  });
  return verdicts;
}

function untrustedKind([table, twin]: Row[], database: Row | undefined): string | undefined {
  if (!table || !database) return 'of a kind that could not be listed';
  if (twin) return 'named like another table but for case';
  if (database.origin) return 'in a shared or replicated database';
  return isSet(table.is_dynamic) ? 'a dynamic table' : untrackedKind(table);
}
