import type { ReaderDoubt } from '../../model/doubt.js';
import type { Catalog, Probe, Reading, Relation, RelationKind } from '../../model/facts.js';
import type { Adapter } from '../adapter.js';
import { type Answer, missingDoubt, NAME_A_SIGNAL, readingOf } from '../shared/sql-runner.js';
import type { DbtConnection, ReaderContext, Warehouse } from '../warehouse.js';
import { runTasks, type Task } from './tasks.js';

/** dbt matches names as they were written, not as the warehouse folds them. */
function spelling({ sql, parts }: Relation): string[] {
  const written = sql.split('.').map((part) => part.replace(/^["`[]|["`\]]$/g, ''));
  const folded = [parts?.database ?? '', parts?.schema ?? '', parts?.name ?? ''];
  return folded.map((part, index) => {
    const candidate = written[written.length - 3 + index];
    return candidate?.toLowerCase() === part.toLowerCase() ? candidate : part;
  });
}

function kindOf(type: string): RelationKind {
  const known: RelationKind[] = ['materialized view', 'dynamic table', 'view'];
  return known.find((kind) => type.includes(kind)) ?? 'table';
}

/** Reads any warehouse with what every dbt adapter offers. That has no stamp: outside writes go unseen. */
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
    const answers = await runTasks(
      dbt,
      context,
      named.map((relation) => ({ find: spelling(relation) })),
    );
    named.forEach(({ key }, index) => {
      const answer = answers[index];
      if (answer && 'error' in answer)
        result.unreadable.set(key, { why: answer.error, fix: 'let the role list its schema' });
      const type =
        answer && 'rows' in answer ? answer.rows[0]?.[0]?.toLowerCase().replaceAll('_', ' ') : undefined;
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
    if (known.timeMissesChanges)
      return { why: `${adapter.type}'s modification time misses some changes`, fix: NAME_A_SIGNAL };
    if (plainTables.has(relation.key)) return undefined;
    return {
      why: 'it is not a plain table, so its modification time does not follow its rows',
      fix: NAME_A_SIGNAL,
    };
  }

  async function versions(probes: Probe[], listed: Catalog): Promise<Map<string, Reading>> {
    const readings = new Map<string, Reading>();
    const timed = probes.filter((probe) => !probe.query && !doubtOf(probe, listed));
    const vetted = await known.vetTimes?.(
      dbt,
      context,
      timed.map(({ relation }) => relation),
    );
    const asked = probes.filter((probe) => {
      const { key } = probe.relation;
      const verdict = vetted?.get(key);
      const doubt = typeof verdict === 'object' ? verdict : doubtOf(probe, listed);
      if (doubt) readings.set(key, { doubt });
      else computeUsed?.set(key, probe.query ? 'its loaded_at query' : 'it is read through dbt');
      return !doubt;
    });
    const byMetadata = asked.filter(({ query }) => !query);
    const times = await dbt.modificationTimes(byMetadata.map(({ relation }) => spelling(relation)));
    const timeOf = new Map(byMetadata.map((probe, index) => [probe, times[index]]));
    const tasks = asked.flatMap(({ relation, query }): Task[] => [
      ...(query ? [{ query }] : []),
      ...(relation.parts ? [{ columns: spelling(relation) }] : []),
    ]);
    const answers = (await runTasks(dbt, context, tasks)).values();
    for (const probe of asked) {
      const time = timeOf.get(probe);
      const verdict = vetted?.get(probe.relation.key);
      const signals = [time ?? null, ...(typeof verdict === 'string' ? [verdict] : [])];
      const data: Answer | undefined = probe.query ? answers.next().value : { rows: [signals] };
      const shape: Answer | undefined = probe.relation.parts ? answers.next().value : { rows: [] };
      const doubt = { why: `dbt-${adapter.type} gave no modification time for it`, fix: NAME_A_SIGNAL };
      readings.set(probe.relation.key, probe.query || time ? readingOf(probe, data, shape) : { doubt });
    }
    return readings;
  }

  return {
    catalog,
    versions,
    computeUsed,
    checksums: () => Promise.resolve(new Map()),
    close: () => Promise.resolve(),
  };
}
