import type { Job } from '../../job/job.js';
import type { CleanUp, NotDropped } from '../../model/clean-up.js';
import type { Catalog, Relation, RelationKind } from '../../model/facts.js';
import { wasWrittenSince } from '../../model/trace.js';
import type { Created } from '../../state/created.js';
import type { State } from '../../state/state.js';
import type { Writer } from '../../warehouse/warehouse.js';
import { recordedRelations } from './recorded.js';

type Existing = [Relation, RelationKind];

/** Drops the environment's own relations, and then their schemas. A dry run only lists them. */
export async function dropRelations(
  job: Job,
  state: State,
  signal: AbortSignal,
  dryRun: boolean,
): Promise<Partial<CleanUp>> {
  const writer = job.writer(signal);
  const { own: recorded, kept, schemas } = await recordedRelations(job, state, writer);
  if (recorded.length === 0) return { kept };
  const catalog = await job.warehouse().catalog(recorded);
  const { entries, unreadable } = catalog;
  const changed = await changedSince(job, recorded, catalog);
  kept.push(
    ...changed.map(({ sql }) => ({
      relation: sql,
      message: 'it has changed since this environment built it',
    })),
  );
  const own = recorded.filter((relation) => !changed.includes(relation));
  const errors = new Map<Relation, string>();
  const existing = own.flatMap((relation): Existing[] => {
    const [kind, doubt] = [entries.get(relation.key)?.kind, unreadable.get(relation.key)];
    // dbt does not list functions.
    if (doubt && relation.isFunction) return [[relation, 'function']];
    if (doubt) errors.set(relation, doubt.why);
    return kind ? [[relation, kind]] : [];
  });
  for (const [relation, error] of dryRun ? [] : await dropAll(writer, existing)) errors.set(relation, error);
  const wasEmpty = dryRun ? undefined : await writer.dropSchemasIfEmpty(schemas);
  const left = (isFunction: boolean): NotDropped[] =>
    [...errors]
      .filter(([relation]) => Boolean(relation.isFunction) === isFunction)
      .map(([{ sql }, message]) => ({ relation: sql, message }));
  return {
    dropped: existing.filter(([relation]) => !errors.has(relation)).map(([{ sql }]) => sql),
    // Some warehouses drop a function only by its arguments' types, which no later try would know either.
    kept: [...kept, ...left(true)],
    failed: left(false),
    schemas: schemas
      .filter((_, index) => wasEmpty?.[index] ?? true)
      .map(({ parts }) => [parts?.database, parts?.schema].filter(Boolean).join('.')),
  };
}

/** Those that something else has replaced or written to since the pull request left them. */
async function changedSince(
  job: Job,
  relations: Created[],
  { entries, reader }: Catalog,
): Promise<Created[]> {
  const hasChanged = ({ key, stamp }: Created, scanned?: string): boolean => {
    const entry = entries.get(key);
    return (
      entry !== undefined && stamp?.reader === reader && wasWrittenSince(stamp, { ...entry, scanned }, reader)
    );
  };
  const unsure = relations.filter((each) => each.stamp?.scanned && hasChanged(each));
  const scanned = unsure.length > 0 ? await job.warehouse().scannedStamps?.(unsure) : undefined;
  return relations.filter((each) => hasChanged(each, scanned?.get(each.key)));
}

/** Nothing is dropped by cascade, which could reach another environment. So what is refused is tried again after the rest. */
async function dropAll(writer: Writer, relations: Existing[]): Promise<[Relation, string][]> {
  const errors = await writer.drop(relations);
  const left = relations.filter((_, index) => errors[index]);
  return left.length > 0 && left.length < relations.length
    ? dropAll(writer, left)
    : left.map(([relation], index) => [relation, errors[index] ?? '']);
}
