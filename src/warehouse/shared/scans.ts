/** Versions and checksums on a warehouse that has no change tokens, where the rows must be read. */
import type { ReaderDoubt } from '../../model/doubt.js';
import type { Catalog, Probe, Reading, Relation } from '../../model/facts.js';
import type { RowHasher } from './contents.js';
import { type Answers, decidesAlone, missingDoubt, readingOf, TRUST_THE_QUERY } from './readings.js';
import { type Answer, columnList, type SqlRunner } from './sql-runner.js';

/** Up to this many rows, hashing them all takes about a second. */
export const SMALL_TABLE_ROWS = 1_000_000;

export interface ScanDialect {
  /** Put before each query, so that values print alike from every runner. */
  settings: string;
  /** Hashes all rows, in any order, of something that can stand after FROM. */
  contents(from: string): string;
  columns(relation: Relation): string;
  /** Gives a row for each column, in order: its name, and all about its type. */
  typedColumns(relation: Relation): string;
  /** As `settings`, but with none that would make a view give other rows than it gives dbt. */
  readerSettings: string;
  /** A number for each row, from this list of its columns. */
  hashOfColumns(list: string): string;
}

/** What a reader knows of single relations. */
export interface ScanAdvice {
  /** Why a scan may see other rows than dbt's session does. */
  whyUnsure(relation: Relation): string | undefined;
  /** A query that shows changes to the rows, in place of `contents`: one that costs less on a large table, or sees more. */
  otherSignal?(probe: Probe): string | undefined;
  /** Is told of each probe whose rows were asked about, and of how long that took. */
  onScan(probe: Probe, seconds: number | undefined): void;
}

export async function scanVersions(
  runner: Pick<SqlRunner, 'run'>,
  dialect: ScanDialect,
  advice: ScanAdvice,
  probes: Probe[],
  catalog: Catalog,
): Promise<Map<string, Reading>> {
  function doubtOf(probe: Probe): ReaderDoubt | undefined {
    const why = decidesAlone(probe) ? undefined : advice.whyUnsure(probe.relation);
    return missingDoubt(probe.relation, catalog) ?? (why ? { why, fix: TRUST_THE_QUERY } : undefined);
  }

  const isView = ({ relation }: Probe): boolean => catalog.entries.get(relation.key)?.kind === 'view';

  function queriesOf(probe: Probe): Partial<Record<keyof Answers, string>> {
    const { relation, query } = probe;
    const rows = advice.otherSignal?.(probe) ?? dialect.contents(relation.sql);
    // A view that groups or filters by the day gives dbt other rows than it gives in UTC.
    const signal = (isView(probe) ? dialect.readerSettings : dialect.settings) + rows;
    return {
      loadedAt: query
        ? `${dialect.settings}select loaded_at::text from (\n${query}\n) as statewise_probe(loaded_at)`
        : undefined,
      signal: decidesAlone(probe) ? undefined : signal,
      shape: dialect.columns(relation),
    };
  }

  const readings = new Map<string, Reading>();
  const asked = probes.flatMap((probe) => {
    const doubt = doubtOf(probe);
    if (doubt) readings.set(probe.relation.key, { doubt });
    return doubt ? [] : { probe, ...queriesOf(probe) };
  });
  // A setting lasts for as long as dbt's connection does, so the views are scanned before any is changed.
  const queries = [
    ...new Set([
      ...asked.filter(({ probe }) => isView(probe)).map(({ signal }) => signal),
      ...asked.flatMap(({ loadedAt, signal, shape }) => [loadedAt, signal, shape]),
    ]),
  ].filter((query) => query !== undefined);
  const answers = new Map((await runner.run(queries)).map((each, at) => [queries[at], each]));
  const answer = (query?: string): Answer | undefined =>
    query === undefined ? undefined : (answers.get(query) ?? { error: 'no answer' });
  for (const { probe, loadedAt, signal, shape } of asked) {
    if (signal !== undefined) advice.onScan(probe, answer(signal)?.seconds);
    readings.set(
      probe.relation.key,
      readingOf(probe, {
        loadedAt: answer(loadedAt),
        signal: answer(signal),
        shape: answer(shape),
      }),
    );
  }
  return readings;
}

export function hasherOf(runner: SqlRunner, dialect: ScanDialect): RowHasher {
  return {
    async columns(relations) {
      const answers = await runner.run(relations.map((relation) => dialect.typedColumns(relation)));
      return answers.map((answer) =>
        'rows' in answer ? answer.rows.map(([name, type]) => [name ?? '', type ?? '']) : undefined,
      );
    },
    query(relation, lists, grouping) {
      const sums = lists.map(
        (columns) => `sum(${dialect.hashOfColumns(columnList(columns.map(([name]) => name)))})::text`,
      );
      if (grouping) sums.push(`${grouping.value}::text`);
      return `${dialect.readerSettings}select count(*)::text, ${sums.join(', ')} from ${relation.sql}${grouping?.clauses ?? ''}`;
    },
    run: (queries) => runner.run(queries),
  };
}
