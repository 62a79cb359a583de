import type { Job } from '../../job/job.js';
import type { CleanUp, NotDropped } from '../../model/clean-up.js';
import type { Relation, RelationKind } from '../../model/facts.js';
import type { State } from '../../state/state.js';
import type { Writer } from '../../warehouse/warehouse.js';
import { recordedRelations } from './recorded.js';

type Existing = [Relation, RelationKind];

/** Drops the environment's own relations, and then their schemas. A dry run only lists them. */
export async function dropRelations(job: Job, state: State, signal: AbortSignal): Promise<Partial<CleanUp>> {
  const writer = job.writer(signal);
  const { own, kept, schemas } = await recordedRelations(job, state, writer);
  if (own.length === 0) return { kept };
  const { entries, unreadable } = await job.warehouse().catalog(own);
  const errors = new Map<Relation, string>();
  const existing = own.flatMap((relation): Existing[] => {
    const [kind, doubt] = [entries.get(relation.key)?.kind, unreadable.get(relation.key)];
    // dbt does not list functions.
    if (doubt && relation.isFunction) return [[relation, 'function']];
    if (doubt) errors.set(relation, doubt.why);
    return kind ? [[relation, kind]] : [];
  });
  const { dryRun } = job.options;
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

/** Nothing is dropped by cascade, which could reach another environment. So what is refused is tried again after the rest. */
async function dropAll(writer: Writer, relations: Existing[]): Promise<[Relation, string][]> {
  const errors = await writer.drop(relations);
  const left = relations.filter((_, index) => errors[index]);
  return left.length > 0 && left.length < relations.length
    ? dropAll(writer, left)
    : left.map(([relation], index) => [relation, errors[index] ?? '']);
}
