import type { ReaderDoubt } from '../../model/doubt.js';
import type { Catalog, Probe, Reading, Relation, RelationKind, UserFunction } from '../../model/facts.js';
import type { Adapter } from '../adapter.js';
import { countRows, nameColumns, type RowHasher } from '../shared/contents.js';
import { functionDoubt } from '../shared/functions.js';
import { loadTimesBy } from '../shared/load-times.js';
import { isBareOrIn } from '../shared/names.js';
import { decidesAlone, missingDoubt, NAME_A_SIGNAL, readingOf } from '../shared/readings.js';
import { type Answer, firstRowOf } from '../shared/sql-runner.js';
import { zoneOf } from '../shared/time-zone.js';
import type { DbtConnection, ReaderContext, Warehouse } from '../warehouse.js';
import { dbtRunner, runTasks, spelling, type Task } from './tasks.js';

function kindOf(type: string): RelationKind {
  const known: RelationKind[] = ['materialized view', 'dynamic table', 'view'];
  return known.find((kind) => type.includes(kind)) ?? 'table';
}

function zoneIn(answer: Answer | undefined): string {
  const [first, second] = firstRowOf(answer) ?? [];
  return first === 'TIMEZONE' ? zoneOf(second) : zoneOf(first, second);
}

/** Reads any warehouse with what every dbt adapter offers. That gives no stamps, so writes from outside dbt go unseen. */
export function throughDbtReader(dbt: DbtConnection, context: ReaderContext, adapter: Adapter): Warehouse {
  const { throughDbt: known = {} } = adapter;
  const plainTables = new Set<string>();
  const computeUsed = known.needsCompute ? new Map<string, string>() : undefined;

  async function catalog(relations: Relation[]): Promise<Catalog> {
    const result: Catalog = { reader: 'dbt', entries: new Map(), unreadable: new Map(), timeZone: 'UTC' };
    const named = relations.filter((relation) => relation.parts && !relation.isFunction);
    for (const { key } of relations.filter((relation) => relation.isFunction)) {
      result.unreadable.set(key, { why: 'dbt does not list functions', fix: 'none; it is built every time' });
    }
    const tasks = named.map((relation): Task => ({ find: spelling(relation) }));
    // It comes last, where its failure costs no further start of dbt.
    if (tasks.length > 0)
      tasks.push({ query: known.timeZoneQuery ?? 'select current_timestamp as local_time' });
    const answers = await runTasks(dbt, context, tasks);
    result.timeZone = zoneIn(answers.at(-1));
    named.forEach(({ key }, index) => {
      const answer = answers[index];
      if (answer && 'error' in answer)
        result.unreadable.set(key, { why: answer.error, fix: 'let the role list its schema' });
      const type = firstRowOf(answer)?.[0]?.toLowerCase().replaceAll('_', ' ');
      if (type) result.entries.set(key, { kind: kindOf(type) });
      if (type === 'table') plainTables.add(key);
    });
    const listed = named.flatMap((relation): [Relation, RelationKind][] => {
      const entry = result.entries.get(relation.key);
      return entry ? [[relation, entry.kind]] : [];
    });
    const stamps = await known.stamps?.(dbt, context, listed);
    for (const [key, entry] of result.entries) entry.stamp = stamps?.get(key);
    return result;
  }

  function doubtOf({ relation, query }: Probe, listed: Catalog): ReaderDoubt | undefined {
    const missing = missingDoubt(relation, listed);
    if (missing || query) return missing;
    if (!known.checkModificationTimes)
      return {
        why: `${adapter.type}'s modification time is not known to follow the rows`,
        fix: NAME_A_SIGNAL,
      };
    if (plainTables.has(relation.key)) return undefined;
    return {
      why: 'it is not a plain table, so its modification time does not follow its rows',
      fix: NAME_A_SIGNAL,
    };
  }

  async function versions(probes: Probe[], listed: Catalog): Promise<Map<string, Reading>> {
    const readings = new Map<string, Reading>();
    const timed = probes.filter((probe) => !probe.query && !doubtOf(probe, listed));
    const verdicts = await known.checkModificationTimes?.(
      dbt,
      context,
      timed.map(({ relation }) => relation),
    );
    const asked = probes.filter((probe) => {
      const { key } = probe.relation;
      const verdict = verdicts?.get(key);
      const doubt = typeof verdict === 'object' ? verdict : doubtOf(probe, listed);
      if (doubt) readings.set(key, { doubt });
      else computeUsed?.set(key, probe.query ? 'its loaded_at query' : 'it is read through dbt');
      return !doubt;
    });
    const byMetadata = asked.filter(({ query }) => !query);
    const times = await dbt.modificationTimes(byMetadata.map(({ relation }) => spelling(relation)));
    const timeOf = new Map(byMetadata.map((probe, index) => [probe, times[index]]));
    const counts = (probe: Probe): boolean => Boolean(probe.query) && !decidesAlone(probe);
    const tasks = asked.flatMap((probe): Task[] => [
      ...(probe.query ? [{ query: probe.query }] : []),
      ...(counts(probe) ? [{ query: `select count(*) as row_count from ${probe.relation.sql}` }] : []),
      ...(probe.relation.parts ? [{ columns: spelling(probe.relation) }] : []),
    ]);
    const answers = (await runTasks(dbt, context, tasks)).values();
    for (const probe of asked) {
      const time = timeOf.get(probe);
      const verdict = verdicts?.get(probe.relation.key);
      const signals = [time ?? null, ...(typeof verdict === 'string' ? [verdict] : [])];
      const loadedAt = probe.query ? answers.next().value : undefined;
      const count = counts(probe) ? answers.next().value : undefined;
      const shape = probe.relation.parts ? answers.next().value : undefined;
      const signal = probe.query ? count : { rows: [signals] };
      const doubt = { why: `dbt-${adapter.type} gave no modification time for it`, fix: NAME_A_SIGNAL };
      readings.set(
        probe.relation.key,
        probe.query || time ? readingOf(probe, { loadedAt, signal, shape }) : { doubt },
      );
    }
    return readings;
  }

  /** dbt cannot list functions, so a name counts as the user's only if it has a schema. */
  function functions(names: string[][]): Promise<Map<string, UserFunction>> {
    const { builtInNamespaces = [] } = known;
    const own = names
      .filter((parts) => !isBareOrIn(builtInNamespaces, parts))
      .map((parts) => parts.join('.'));
    return Promise.resolve(
      new Map(
        own.map((name) => [
          name,
          { doubt: functionDoubt(`the function ${name} cannot be read through dbt`) },
        ]),
      ),
    );
  }

  const rowCounts: Warehouse['rowCounts'] = (tables) => countRows(dbtRunner(dbt, context), tables);
  const columns: RowHasher['columns'] = async (tables) =>
    (
      await runTasks(
        dbt,
        context,
        tables.map((table) => ({ columns: spelling(table) })),
      )
    ).map((answer) =>
      'rows' in answer ? answer.rows.map(([name, type]) => [name ?? '', type ?? '']) : undefined,
    );
  const columnNames: Warehouse['columnNames'] = (tables) => nameColumns({ columns }, tables);
  return {
    catalog,
    versions,
    functions,
    rowCounts,
    columnNames,
    loadTimes: loadTimesBy({ run: (queries) => dbtRunner(dbt, context).run(queries) }),
    computeUsed,
    close: () => Promise.resolve(),
  };
}
