import { SYSTEM_CLOCK } from '../common/clock.js';
import { failsOnWarning, hasEventTimeWindow } from '../dbt/cli/flags.js';
import { recreateSources } from '../dbt/cli/operation.js';
import { stagedDocument } from '../external-tables/remembered.js';
import { ExternalTablesStep } from '../external-tables/step.js';
import { databaseFileKey } from '../model/keys.js';
import type { PreBuildStep, ProjectSource, RunContext, WarehouseContext } from '../run/context.js';
import type { Store } from '../state/stores/store.js';
import type { Job } from './job.js';
import { projectSourceOf } from './project-source.js';

/** Gives the run loop the job's real parts. */
export async function runContextOf(
  job: Job,
  source: ProjectSource = projectSourceOf(job),
): Promise<RunContext> {
  const { store, state, claimTtlMs } = await job.state();
  return {
    ...warehouseContextOf(job, store),
    state,
    source,
    claimTtlMs: job.options.claimTtlMs ?? claimTtlMs,
  };
}

/** Without a store, external tables are not compared. */
export function warehouseContextOf(job: Job, store: Store | undefined): WarehouseContext {
  const { options, host, environment, adapter, profile, setup } = job;
  return {
    environment,
    options: {
      ...options,
      warningsFail: failsOnWarning(setup, 'LogTestResult'),
      hasWindow: hasEventTimeWindow(setup),
    },
    host,
    clock: SYSTEM_CLOCK,
    warehouse: () => job.warehouse(),
    databaseKey: job.hasSingleWriter ? databaseFileKey(adapter.type) : undefined,
    absentDatabase: () =>
      profile.rendered ? adapter.absentDatabase?.(profile.target, setup.workDir) : undefined,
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
