/** Hashes rows by the hour or the day of their event time, which must be that by which dbt's filter takes them. */

import { DAY_MS } from '../../common/duration.js';
import { hashOf, hashText } from '../../common/hash.js';
import { joined, placeIn, type Span } from '../../common/spans.js';
import type { BatchUse } from '../../model/batches.js';
import type { BatchRequest, HashedBatches } from '../warehouse.js';
import { columnsToHash, projectionOf, type RowHasher, type TypedColumn } from './contents.js';
import { quote, rowError } from './sql-runner.js';

/** With more spans than this, one query reads from the first to the last. */
const MOST_SPANS = 200;

export interface TimeDialect {
  quote(name: string): string;
  /** Undefined unless the type is a date or a timestamp. */
  kindOf(type: string): 'date' | 'timestamp' | undefined;
  /** The seconds since 1970. A time without a zone is in that which the adapter's filter takes it to be in. */
  seconds(column: string, type: string): string;
  /** The two sides of a comparison, as that filter has them. `time` is a string literal. */
  compared?(column: string, time: string): [string, string];
}

/** Where dbt compares the column with a plain literal, and a time without a zone is thus in UTC. */
export const SQL_TIMES: TimeDialect = {
  quote,
  kindOf: (type) =>
    /^timestamp/i.test(type)
      ? 'timestamp'
      : /^date/i.test(type) && !/^date(?:multi)?range/.test(type)
        ? 'date'
        : undefined,
  seconds: (column) => `extract(epoch from ${column})`,
};

/** As Python prints a time, since dbt's filter does. */
const literalOf = (time: number): string =>
  `'${new Date(time).toISOString().slice(0, 19).replace('T', ' ')}+00:00'`;

const TAG_LENGTH = 6;
const tagOf = (name: string): string => hashText(name).slice(0, TAG_LENGTH);

/** By name, since a batch is written by its columns' names, whatever their order. */
function columnsFor(columns: TypedColumn[], use: BatchUse): TypedColumn[] {
  const tags =
    typeof use === 'string'
      ? use.split(' ')
      : projectionOf(columnsToHash(columns, use), use).names.map(tagOf);
  const wanted = new Set(tags);
  return columns.filter(([name]) => wanted.has(tagOf(name))).sort(([a], [b]) => (a < b ? -1 : 1));
}

function queryOf(
  hasher: RowHasher,
  dialect: TimeDialect,
  request: BatchRequest,
  columns: TypedColumn[] | undefined,
): { sql: string; lists: TypedColumn[][]; places: number[] } | { error: string } {
  const { relation, column: written, unit, spans, uses } = request;
  if (!columns?.length) return { error: 'it is missing or not granted' };
  const bare = written.replace(/^["`](.*)["`]$/, '$1');
  const alike = columns.filter(([name]) => name.toLowerCase() === bare.toLowerCase());
  const [name, type] = (alike.length === 1 && alike[0]) || [];
  const kind = type && dialect.kindOf(type);
  if (!name || !kind)
    return { error: 'its event_time does not name one column that is a date or a timestamp' };
  if (kind === 'date' && unit === 'hour')
    return { error: 'its event_time is a date, and the batches are hours' };
  const column = dialect.quote(name);
  const bound = (operator: string, time: number): string =>
    (dialect.compared?.(column, literalOf(time)) ?? [column, literalOf(time)]).join(` ${operator} `);
  const read: Span[] =
    spans.length > MOST_SPANS ? joined([[spans[0]?.[0] ?? 0, spans.at(-1)?.[1] ?? 0]]) : spans;
  const filter = read.map(([start, end]) => `${bound('>=', start)} and ${bound('<', end)}`).join(' or ');
  const seconds = dialect.seconds(column, type);
  const used = uses.map((use) => columnsFor(columns, use));
  const shapes = [...new Set(used.map((list) => hashOf(list)))];
  const places = used.map((list) => shapes.indexOf(hashOf(list)));
  const lists = shapes.map((_, at) => used[places.indexOf(at)] ?? []);
  const sql = hasher.query(relation, lists, {
    value: `min(${seconds})`,
    clauses: ` where ${filter} group by floor(${seconds} / ${DAY_MS / (unit === 'hour' ? 24_000 : 1000)})`,
  });
  return sql ? { sql, lists, places } : { error: 'a column has a type that cannot be hashed' };
}

export async function hashBatches(
  hasher: RowHasher,
  dialect: TimeDialect,
  requests: BatchRequest[],
): Promise<HashedBatches[]> {
  const listed = await hasher.columns(requests.map(({ relation }) => relation));
  const queries = requests.map((request, at) => queryOf(hasher, dialect, request, listed[at]));
  const answers = (await hasher.run(queries.flatMap((query) => ('sql' in query ? query.sql : [])))).values();
  return queries.map((query, index) => {
    if ('error' in query) return query;
    const answer = answers.next().value ?? { error: 'no answer' };
    if ('error' in answer) return { error: rowError(answer.error.split('\n')[0] ?? '') };
    const rows = answer.rows
      .map((row) => ({ row, oldest: Math.floor(Number(row.at(-1)) * 1000) }))
      .filter(({ oldest }) => placeIn(requests[index]?.spans ?? [], oldest) >= 0);
    return query.places.map((at) => ({
      shape: hashOf(query.lists[at]),
      columns: query.lists[at]?.map(([name]) => tagOf(name)).join(' ') ?? '',
      groups: rows.map(({ row, oldest }) => ({ oldest, rows: Number(row[0]), hash: row[at + 1] ?? '' })),
    }));
  });
}
