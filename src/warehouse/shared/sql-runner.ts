import { StatewiseError } from '../../common/errors.js';
import { hashOf } from '../../common/hash.js';
import type { ReaderDoubt } from '../../model/doubt.js';
import type { Catalog, Probe, Reading, Relation } from '../../model/facts.js';
import type { ReaderContext } from '../warehouse.js';

export type Row = (string | null)[];
export type Answer = { rows: Row[] } | { error: string };

/** A connection, native or dbt's. One failing query does not stop the others. */
export interface SqlRunner {
  run(queries: string[]): Promise<Answer[]>;
  close(): Promise<void>;
}

export const TOO_SLOW = 'it took longer than read-timeout';
export const NAME_A_SIGNAL = 'give the source a loaded_at_field or loaded_at_query';

export function literal(text: string): string {
  return `'${text.replaceAll("'", "''")}'`;
}

export function unreachable(context: ReaderContext, cause: string): StatewiseError {
  return new StatewiseError(
    'warehouse-unreachable',
    `Could not read the warehouse that ${context.profileFile} names: ${cause}`,
    'Check that target\'s settings and credentials; "dbt debug" tests the same connection.',
  );
}

export function rowsOf(answer: Answer | undefined, context: ReaderContext): Row[] {
  if (answer && 'rows' in answer) return answer.rows;
  throw unreachable(context, answer?.error ?? 'no answer');
}

export function missingDoubt(relation: Relation, catalog: Catalog): ReaderDoubt | undefined {
  if (!relation.parts || catalog.entries.has(relation.key)) return undefined;
  return (
    catalog.unreadable.get(relation.key) ?? {
      why: 'it is missing or not granted',
      fix: 'create it, or grant it to the role',
    }
  );
}

export function readingOf(probe: Probe, data: Answer | undefined, shape: Answer | undefined): Reading {
  if (data && 'rows' in data && shape && 'rows' in shape)
    return { data: hashOf(data.rows), shape: hashOf(shape.rows) };
  const [error = 'no answer'] = [data, shape].flatMap((answer) =>
    answer && 'error' in answer ? [answer.error] : [],
  );
  const why = error.split('\n')[0] ?? error;
  if (probe.query)
    return { doubt: { why: `its loaded_at query failed (${why})`, fix: 'correct that query' } };
  return { doubt: { why: `it could not be scanned (${why})`, fix: NAME_A_SIGNAL } };
}

/** The SQL with which a warehouse without change tokens is asked. */
export interface ScanDialect {
  /** Put before each query, so that values print alike from every runner. */
  settings: string;
  /** Hashes all rows, in any order. */
  contents(relation: Relation): string;
  columns(relation: Relation): string;
}

export async function scanVersions(
  runner: SqlRunner,
  dialect: ScanDialect,
  probes: Probe[],
  catalog: Catalog,
): Promise<Map<string, Reading>> {
  const readings = new Map<string, Reading>();
  const asked = probes.filter(({ relation }) => {
    const doubt = missingDoubt(relation, catalog);
    if (doubt) readings.set(relation.key, { doubt });
    return !doubt;
  });
  const queries = asked.flatMap(({ relation, query }) => [
    dialect.settings +
      (query
        ? `select loaded_at::text from (\n${query}\n) as statewise_probe(loaded_at)`
        : dialect.contents(relation)),
    dialect.columns(relation),
  ]);
  const answers = await runner.run(queries);
  asked.forEach((probe, index) =>
    readings.set(probe.relation.key, readingOf(probe, answers[2 * index], answers[2 * index + 1])),
  );
  return readings;
}

export async function scanChecksums(
  runner: SqlRunner,
  dialect: ScanDialect,
  relations: Relation[],
): Promise<Map<string, string>> {
  const answers = await runner.run(
    relations.map((relation) => dialect.settings + dialect.contents(relation)),
  );
  return new Map(
    relations.flatMap(({ key }, index) => {
      const answer = answers[index];
      return answer && 'rows' in answer ? [[key, hashOf(answer.rows)]] : [];
    }),
  );
}
