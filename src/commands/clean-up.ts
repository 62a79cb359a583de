import { cancelled, StatewiseError } from '../common/errors.js';
import { groupBy, parentsFirst } from '../common/graph.js';
import type { Job } from '../job/job.js';
import { runContextOf } from '../job/run-context.js';
import type { CleanUp } from '../model/clean-up.js';
import { isPullRequestEnvironment } from '../model/environment.js';
import type { Relation, RelationKind } from '../model/facts.js';
import { builtRelationOfKey, locationOf } from '../model/keys.js';
import { newClaimant, type RunClaim, withClaim } from '../run/claim.js';
import type { RunContext } from '../run/context.js';
import { createdDocument } from '../state/created.js';
import { documentsOf, statesOfOthers } from '../state/environments.js';
import type { State } from '../state/state.js';

type Existing = [Relation, RelationKind];

/** Without the host, of which one warehouse may have several names, and without case, which it may ignore. */
function nameOf({ parts }: Relation, depth = 3): string {
  return JSON.stringify([parts?.database, parts?.schema, parts?.name].slice(0, depth)).toLowerCase();
}

/** Drops what a pull request's environment built, and removes its documents from the store. */
export async function cleanUp(job: Job): Promise<CleanUp> {
  const { environment, options } = job;
  if (!isPullRequestEnvironment(environment))
    throw new StatewiseError(
      'bad-input',
      `"${environment}" is not a pull request's environment, so clean-up leaves it alone.`,
      'Set environment to one whose name ends in pr- and a number, such as pr-7.',
    );
  const context = await runContextOf(job);
  const { store } = await job.state();
  const result: CleanUp = {
    ...{ environment, dryRun: options.dryRun },
    ...{ dropped: [], kept: [], failed: [], schemas: [], documents: [] },
  };
  if ((await documentsOf(store, environment)).length === 0) return result;
  return withClaim(context, newClaimant(context), async (claim) => {
    const state = options.dryRun ? await context.state.load() : await claimAll(context, claim);
    Object.assign(result, await dropRelations(job, state, claim.signal));
    if (claim.signal.aborted) throw cancelled();
    if (result.failed.length > 0) return result;
    // The claim goes with the state.
    await claim.handOver();
    for (const document of await documentsOf(store, environment)) {
      if (!options.dryRun) await document.remove();
      result.documents.push(document.location);
    }
    return result;
  });
}

/** The build of the last push may still be running when the pull request is closed. */
async function claimAll({ state, options, databaseKey }: RunContext, claim: RunClaim): Promise<State> {
  const isAlone = ({ claims }: State): boolean =>
    claims.every(({ run, writes }) => run === claim.claimant.run || writes.length === 0);
  for (;;) {
    const { traces, claims } = await state.load();
    const writes = [
      ...traces.keys(),
      ...claims.flatMap((other) => other.writes),
      ...(databaseKey ? [databaseKey] : []),
    ];
    const footprint = { writes: [...new Set(writes)], reads: [] };
    if (await claim.take(footprint, isAlone)) return state.load();
    const nameOf = (key: string): string => builtRelationOfKey(key)?.parts?.name ?? 'the environment';
    await claim.wait({ footprint, timeoutMs: options.waitTimeoutMs, queues: false, nameOf });
  }
}

/** Those that read others come first, since some warehouses refuse to drop what a view reads. */
async function recordedRelations(job: Job, { traces }: State, signal: AbortSignal): Promise<Relation[]> {
  const writer = job.writer(signal);
  const traced = [...traces].flatMap(([key, { kind }]): Relation[] => {
    const parts = builtRelationOfKey(key)?.parts;
    const isFunction = kind === 'function' || undefined;
    return parts ? [{ key, parts, isFunction, sql: writer.sqlOf(parts) }] : [];
  });
  const created = await createdDocument((await job.state()).store, job.environment).load();
  const relations = [...new Map([...created, ...traced].map((each) => [each.key, each])).values()];
  if (relations.some(({ key }) => locationOf(key) !== job.profile.location))
    throw new StatewiseError(
      'bad-input',
      `"${job.environment}" was built in another warehouse than that of target "${job.profile.targetName}". Nothing was dropped.`,
      'Give clean-up the target, and the variables, with which the pull request was built.',
    );
  return parentsFirst(relations, ({ key }) => Object.keys(traces.get(key)?.consumed ?? {})).reverse();
}

async function dropRelations(job: Job, state: State, signal: AbortSignal): Promise<Partial<CleanUp>> {
  const recorded = await recordedRelations(job, state, signal);
  if (recorded.length === 0) return {};
  const ofOthers = (await statesOfOthers((await job.state()).store, job.environment))
    .flatMap(({ traces, claims }) => [...traces.keys(), ...claims.flatMap(({ writes }) => writes)])
    .flatMap((key) => builtRelationOfKey(key) ?? []);
  const shared = new Set(ofOthers.flatMap((relation) => [nameOf(relation), nameOf(relation, 2)]));
  const own = recorded.filter((relation) => !shared.has(nameOf(relation)));
  const { entries, unreadable } = await job.warehouse().catalog(own);
  const errors = new Map<Relation, string>();
  const existing = own.flatMap((relation): Existing[] => {
    const [kind, doubt] = [entries.get(relation.key)?.kind, unreadable.get(relation.key)];
    // dbt does not list functions.
    if (doubt && relation.isFunction) return [[relation, 'function']];
    if (doubt) errors.set(relation, doubt.why);
    return kind ? [[relation, kind]] : [];
  });
  let schemas = [...groupBy(own, (relation) => nameOf(relation, 2))].flatMap(([name, [first]]) =>
    first && !shared.has(name) && !/^(public|main|dbo)$/i.test(first.parts?.schema ?? '') ? [first] : [],
  );
  if (!job.options.dryRun) {
    const writer = job.writer(signal);
    for (const [relation, error] of await dropAll(existing, (some) => writer.drop(some)))
      errors.set(relation, error);
    const wasEmpty = await writer.dropSchemasIfEmpty(schemas);
    schemas = schemas.filter((_, index) => wasEmpty[index]);
  }
  return {
    dropped: existing.filter(([relation]) => !errors.has(relation)).map(([{ sql }]) => sql),
    kept: recorded.filter((relation) => shared.has(nameOf(relation))).map(({ sql }) => sql),
    failed: [...errors].map(([{ sql }, message]) => ({ relation: sql, message })),
    schemas: schemas.map(({ parts }) => [parts?.database, parts?.schema].filter(Boolean).join('.')),
  };
}

/** Nothing is dropped by cascade, which could reach another environment. So what is refused is tried again after the rest. */
async function dropAll(
  relations: Existing[],
  drop: (some: Existing[]) => Promise<(string | undefined)[]>,
): Promise<[Relation, string][]> {
  const errors = await drop(relations);
  const left = relations.filter((_, index) => errors[index]);
  return left.length > 0 && left.length < relations.length
    ? dropAll(left, drop)
    : left.map(([relation], index) => [relation, errors[index] ?? '']);
}
