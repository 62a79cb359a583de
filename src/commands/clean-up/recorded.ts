/** Which of the relations that a pull request's environment recorded are its own to drop. */

import { StatewiseError } from '../../common/errors.js';
import { groupBy, parentsFirst } from '../../common/graph.js';
import type { Job } from '../../job/job.js';
import type { NotDropped } from '../../model/clean-up.js';
import { isNamedAfter } from '../../model/environment.js';
import type { Relation } from '../../model/facts.js';
import { builtRelationOfKey, locationOf } from '../../model/keys.js';
import { createdDocument } from '../../state/created.js';
import { statesOfOthers } from '../../state/environments.js';
import type { State } from '../../state/state.js';
import type { Writer } from '../../warehouse/warehouse.js';

export interface Recorded {
  /** Those that read others come first, since some warehouses refuse to drop what a view reads. */
  own: Relation[];
  kept: NotDropped[];
  /** One relation for each schema that may go once it is empty. */
  schemas: Relation[];
}

/** A name to compare across environments. It leaves out the host, which may have aliases, and is in lower case. */
function nameOf({ parts }: Relation, depth = 3): string {
  return JSON.stringify([parts?.database, parts?.schema, parts?.name].slice(0, depth)).toLowerCase();
}

export async function recordedRelations(job: Job, { traces }: State, writer: Writer): Promise<Recorded> {
  const { environment, profile } = job;
  const { store } = await job.state();
  const traced = [...traces].flatMap(([key, { kind }]): Relation[] => {
    const parts = builtRelationOfKey(key)?.parts;
    return parts
      ? [{ key, parts, isFunction: kind === 'function' || undefined, sql: writer.sqlOf(parts) }]
      : [];
  });
  const created = new Map((await createdDocument(store, environment).load()).map((each) => [each.key, each]));
  const all = [...created.values(), ...traced.filter(({ key }) => !created.has(key))];
  if (all.some(({ key }) => locationOf(key) !== profile.location))
    throw new StatewiseError(
      'bad-input',
      `"${environment}" was built in another warehouse than that of target "${profile.targetName}". Nothing was dropped.`,
      'Give clean-up the target, and the variables, with which the pull request was built.',
    );

  const shared = new Set(
    (await statesOfOthers(store, environment))
      .flatMap((other) => [...other.traces.keys(), ...other.claims.flatMap(({ writes }) => writes)])
      .flatMap((key) => builtRelationOfKey(key) ?? [])
      .flatMap((relation) => [nameOf(relation), nameOf(relation, 2)]),
  );
  const whyKept = (relation: Relation): string | undefined => {
    if (shared.has(nameOf(relation))) return 'another environment has built it too';
    // Production may keep its state elsewhere, or none. Release 1 did not note what it created.
    const isOwn = created.has(relation.key) || isNamedAfter(environment, nameOf(relation, 2));
    return isOwn ? undefined : 'it was there before this pull request built it';
  };
  const inputsOf = ({ key }: Relation): string[] => Object.keys(traces.get(key)?.consumed ?? {});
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
    schemas: [...groupBy(own, (relation) => nameOf(relation, 2))].flatMap(([name, [first]]) =>
      first && !shared.has(name) && !/^(public|main|dbo)$/i.test(first.parts?.schema ?? '') ? [first] : [],
    ),
  };
}
