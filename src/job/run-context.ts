import { SYSTEM_CLOCK } from '../common/clock.js';
import { buildsPartly } from '../dbt/artifacts/results.js';
import { failsOnWarning, hasEventTimeWindow } from '../dbt/cli/flags.js';
import { recreateSources } from '../dbt/cli/operation.js';
import { databaseOf } from '../dbt/config/profile.js';
import { stagedDocument } from '../external-tables/remembered.js';
import { ExternalTablesStep } from '../external-tables/step.js';
import type { Relation } from '../model/facts.js';
import { databaseFileKey } from '../model/keys.js';
import { idsToBuild } from '../model/plan.js';
import type { Fallback, Planned, PreBuildStep, RunContext, WarehouseContext } from '../run/context.js';
import { type Created, createdByDeferredJobs, createdDocument } from '../state/created.js';
import { namesOfOthers } from '../state/environments.js';
import type { Store } from '../state/stores/store.js';
import { isOfBranch, Job } from './job.js';
import { projectSourceOf } from './project-source.js';

/** Gives the run loop the job's real parts. */
export async function runContextOf(
  job: Job,
  {
    source = projectSourceOf(job),
    beforeWork,
    ...parts
  }: Partial<Pick<RunContext, 'source' | 'startingTables' | 'order' | 'beforeWork' | 'sparing'>> = {},
): Promise<RunContext> {
  const { store, state, columnLists, claimTtlMs } = await job.state();
  return {
    ...warehouseContextOf(job, store),
    state,
    columnLists,
    source,
    ...parts,
    claimTtlMs: job.options.claimTtlMs ?? claimTtlMs,
    fallback: fallbackOf(job),
    otherEnvironments: isOfBranch(job)
      ? undefined
      : () => namesOfOthers(store, job.environment).catch(() => []),
    async beforeWork(planned) {
      await beforeWork?.(planned);
      if (isOfBranch(job)) await noteCreated(store, job, planned);
    },
  };
}

/** A job that compares with a base has none: it must see all that is production's, or else says what it could not check. */
function fallbackOf(job: Job): Fallback | undefined {
  if ((job.options.baseRef ?? job.options.baseManifest ?? job.options.deferTo) !== undefined)
    return undefined;
  const fallback: Fallback = {
    async begin({ message }) {
      const begins = await job.readThroughDbt();
      if (begins) fallback.cause = message;
      return begins;
    },
  };
  return fallback;
}

/** For `clean-up`. A relation that is there already is left out, unless another deferred job has created it in a shared schema. */
export async function noteCreated(
  store: Store,
  { environment, options, profile }: Job,
  { plan, graph, facts }: Planned,
): Promise<void> {
  const ids = idsToBuild(plan);
  const isAbsent = ({ key }: Relation): boolean => !facts.entries.has(key) && !facts.unreadable.has(key);
  const place = {
    isInOwnPlace: options.deferTo !== undefined || undefined,
    targetDatabase: databaseOf(profile),
  };
  const built = graph.order.filter(({ id }) => ids.has(id));
  const takesOver =
    place.isInOwnPlace &&
    built.some(({ key, relation }) => relation && !isAbsent(relation) && !graph.traces.has(key));
  const ofOthers = takesOver ? await createdByDeferredJobs(store) : undefined;
  const relations = built
    .flatMap(({ key, relation, alsoCreates }): Created[] => [
      ...(relation ? [{ ...relation, ...place, traceKey: key === relation.key ? undefined : key }] : []),
      ...(alsoCreates ? [{ ...alsoCreates, ...place }] : []),
    ])
    .filter((relation) => isAbsent(relation) || ofOthers?.has(relation.key));
  await createdDocument(store, environment).update((noted) => {
    const known = new Set(noted.map(({ key }) => key));
    const added = relations.filter(({ key }) => !known.has(key));
    return added.length > 0 ? [...noted, ...added] : noted;
  });
}

/** Without a store, external tables are not compared. */
export function warehouseContextOf(job: Job, store: Store | undefined): WarehouseContext {
  const { options, host, environment, adapter, profile, setup, gate } = job;
  return {
    environment,
    options: {
      ...options,
      warningsFail: failsOnWarning(setup, 'LogTestResult'),
      buildsPartly: buildsPartly(setup),
      hasWindow: hasEventTimeWindow(setup),
    },
    host,
    clock: SYSTEM_CLOCK,
    warehouse: () => job.warehouse(),
    databaseKey: job.hasSingleWriter ? databaseFileKey(adapter.type) : undefined,
    absentDatabase: () =>
      profile.rendered ? adapter.absentDatabase?.(profile.target, setup.workDir) : undefined,
    gate: gate && {
      run: gate.run,
      open: async () => void (await gate.open()),
      hasPlugin: () => gate.mayHold,
      // A reader that starts a dbt of its own would cost as much as a wave did, and might not get the database's lock.
      staysOpen: () => gate.mayHold && !job.warehouse().startsDbt,
    },
    preBuild: store && adapter.stagesExternalTables ? externalTablesStep(job, store) : undefined,
  };
}

function externalTablesStep(job: Job, store: Store): PreBuildStep {
  const { externalTables, deferTo, dryRun } = job.options;
  return new ExternalTablesStep({
    // A pull request that defers reads production's sources, and must not stage them from its own YAML.
    mode: externalTables === 'sync' && deferTo !== undefined ? 'check' : externalTables,
    dryRun,
    log: job.host.log,
    remembered: stagedDocument(store, job.environment),
    reader: () => job.warehouse().externalTables,
    async recreate(names, signal) {
      await job.refreshCredentials();
      return recreateSources(job.setup, names, signal);
    },
  });
}
