/** Which of the relations that a pull request's environment recorded are its own to drop. */

import { StatewiseError } from '../../common/errors.js';
import { groupBy, parentsFirst } from '../../common/graph.js';
import { isDefaultSchema, nameKey, schemaKey } from '../../compare/own-place.js';
import { namesInState } from '../../compare/production.js';
import { databaseOf } from '../../dbt/config/profile.js';
import type { Job } from '../../job/job.js';
import type { NotDropped } from '../../model/clean-up.js';
import { isNamedAfter, isPullRequestEnvironment } from '../../model/environment.js';
import type { RelationName } from '../../model/facts.js';
import { builtRelationOfKey, locationOf } from '../../model/keys.js';
import { succeeded, type Trace } from '../../model/trace.js';
import { type Created, createdDocument } from '../../state/created.js';
import { statesOfOthers } from '../../state/environments.js';
import type { State } from '../../state/state.js';
import type { Writer } from '../../warehouse/warehouse.js';

export interface Recorded {
  /** Those that read others come first, since some warehouses refuse to drop what a view reads. */
  own: Created[];
  kept: NotDropped[];
  /** One relation for each schema that may go once it is empty. */
  schemas: Created[];
}

const NO_NAME: RelationName = { database: '', schema: '', name: '' };

export async function recordedRelations(job: Job, { traces }: State, writer: Writer): Promise<Recorded> {
  const { environment, profile } = job;
  const { store } = await job.state();
  const traced = [...traces].flatMap(([key, { kind }]): Created[] => {
    const parts = builtRelationOfKey(key)?.parts;
    return parts
      ? [{ key, parts, isFunction: kind === 'function' || undefined, sql: writer.sqlOf(parts) }]
      : [];
  });
  const created = new Map((await createdDocument(store, environment).load()).map((each) => [each.key, each]));
  const all = [...created.values(), ...traced.filter(({ key }) => !created.has(key))].map((relation) => {
    const trace = traces.get(relation.traceKey ?? relation.key);
    // A build that failed may have written to the relation, so nothing says how it was left.
    return trace ? { ...relation, stamp: succeeded(trace) ? trace.stamp : undefined } : relation;
  });
  // From another database they would all seem to be gone, and their record would be deleted.
  const isElsewhere = ({ key, targetDatabase }: Created): boolean =>
    locationOf(key) !== profile.location ||
    (targetDatabase !== undefined && targetDatabase.toLowerCase() !== databaseOf(profile)?.toLowerCase());
  if (all.some(isElsewhere))
    throw new StatewiseError(
      'bad-input',
      `"${environment}" was built in another warehouse or database than that of target "${profile.targetName}". Nothing was dropped.`,
      'Give clean-up the target, and the variables, with which the pull request was built.',
    );

  const others = await statesOfOthers(store, environment);
  // In a shared schema, a relation belongs to the pull request that built it last.
  const isOvertaken = ([key, { builtAt }]: [string, Trace]): boolean =>
    builtAt < (traces.get(key)?.builtAt ?? 0);
  const shared = new Set(
    [...others].flatMap(([name, other]) => {
      const held = isPullRequestEnvironment(name)
        ? { ...other, traces: new Map([...other.traces].filter((entry) => !isOvertaken(entry))) }
        : other;
      return namesInState(held).flatMap((parts) => [nameKey(parts), schemaKey(parts)]);
    }),
  );
  const whyKept = ({ key, parts = NO_NAME, isInOwnPlace }: Created): string | undefined => {
    if (shared.has(nameKey(parts))) return 'another environment has built it too';
    if (isInOwnPlace || isNamedAfter(environment, schemaKey(parts))) return undefined;
    if (!created.has(key)) return 'it was there before this environment built it';
    return isNamedAfter(environment, parts.name)
      ? undefined
      : 'production may use it too: it was built without defer-to, and is not named after the pull request';
  };
  const inputsOf = ({ key }: Created): string[] => Object.keys(traces.get(key)?.consumed ?? {});
  const own = parentsFirst(
    all.filter((relation) => !whyKept(relation)),
    inputsOf,
  ).reverse();
  return {
    own,
    kept: all.flatMap((relation) => {
      const message = whyKept(relation);
      return message ? [{ relation: relation.sql, message }] : [];
    }),
    schemas: [...groupBy(own, ({ parts = NO_NAME }) => schemaKey(parts))].flatMap(([name, [first]]) =>
      first && !shared.has(name) && !isDefaultSchema(first.parts?.schema ?? '') ? [first] : [],
    ),
  };
}
