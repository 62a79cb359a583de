import { join } from 'node:path';
import { StatewiseError } from '../common/errors.js';
import { withTempDir } from '../common/files.js';
import { type Deferred, deferredIfAsked } from '../compare/defer.js';
import { baseSideOf, type Build } from '../compare/diffs/base-side.js';
import { samplesOf, withRowDiffs } from '../compare/diffs/index.js';
import type { ResultsDocument } from '../dbt/artifacts/own-results.js';
import { unknownFlags } from '../dbt/cli/flags.js';
import { commitOrderOf } from '../job/commit-order.js';
import { DbtBuilder, type DbtTime } from '../job/dbt-builder.js';
import { withFreshness, writeSources } from '../job/freshness.js';
import { Gate } from '../job/gate.js';
import type { NoteRun } from '../job/history.js';
import type { Job } from '../job/job.js';
import { removeOldResults, writeResults } from '../job/results-file.js';
import { runContextOf } from '../job/run-context.js';
import { closeSavedPlan, savedPlanOf, writeSavedPlan } from '../job/saved-plan.js';
import type { Warning } from '../model/warning.js';
import type { Planned, RunContext } from '../run/context.js';
import { type Built, runBuild } from '../run/run.js';

/** With `reuse: false`, a store that is out of reach stops no build. A deferred job needs it to know what others have made. */
async function doWithoutStore(job: Job, dir: string): Promise<Warning | undefined> {
  if (job.options.reuse || job.options.deferTo !== undefined) return undefined;
  try {
    await (await job.state()).state.load();
    return undefined;
  } catch (error) {
    if (!(error instanceof StatewiseError) || error.code !== 'state-unavailable') throw error;
    await job.keepStateIn(dir);
    return { code: 'not-recorded', detail: 'no-store', error: error.message };
  }
}

export interface BuildListener {
  /** `change` is given with `defer-to`. */
  planned(planned: Planned, change: Deferred['change']): void;
  /** Where the plan is kept meanwhile, for a later step to record if this one is killed. */
  planDir?: string;
}

export interface BuiltByDbt extends Built {
  dbt?: DbtTime;
  /** The `run_results.json` of each dbt command that Statewise started. */
  documents: ResultsDocument[];
}

/** Plans, runs dbt on the plan, and records. */
export async function build(job: Job, note: NoteRun, listener: BuildListener): Promise<BuiltByDbt> {
  const { setup, host } = job;
  try {
    const built = await buildAndDiff(job, note, listener);
    // A dbt that has started us writes its own.
    if (!host.dbt) writeResults(setup, built.plan, built.planned.graph.project, built.documents);
    return built;
  } catch (error) {
    if (!host.dbt?.isRetry) removeOldResults(setup);
    throw error;
  }
}

function buildAndDiff(job: Job, note: NoteRun, listener: BuildListener): Promise<BuiltByDbt> {
  return withTempDir(async (dir) => {
    // A reader can start up while the project's files are read.
    job.warehouse();
    for (const flag of unknownFlags(job.setup.extraArgs))
      job.host.log.info(
        `Statewise does not know ${flag}. It goes to dbt build as it is, and the plan does not take it into account.`,
      );
    const unrecorded = await doWithoutStore(job, join(dir, 'state'));
    const deferred = await deferredIfAsked(job, { dir, runsDbt: true });
    const planDir = unrecorded ? undefined : listener.planDir;
    const built = await buildIn(job, deferred, dir, { ...listener, planDir });
    const { planned, spent, dbt } = built;
    const { plan } = await withFreshness(job, { ...planned, plan: built.plan });
    writeSources(job, { ...planned, plan });
    if (unrecorded) return { ...built, plan: { ...plan, warnings: [...plan.warnings, unrecorded] } };
    const noted = await note({ ...planned, plan, spent, dbt });
    const { branch, parse } = deferred;
    if (!branch || !parse) return { ...built, plan: noted };
    const diffing = {
      project: planned.graph.project,
      production: () => Promise.resolve(branch.production),
      withBase: job.options.diff === 'exact' ? baseSideOf(job, { branch, parse }, buildBase) : undefined,
    };
    const withDiffs = await withRowDiffs(job, noted, diffing);
    return { ...built, plan: withDiffs, samples: await samplesOf(job, withDiffs) };
  });
}

async function buildIn(
  job: Job,
  { parts, branch, ...deferred }: Deferred,
  dir: string,
  listener: BuildListener,
): Promise<BuiltByDbt> {
  const { planDir } = listener;
  const gate = (job.gate = new Gate(job));
  const context = await runContextOf(job, { ...parts, order: await commitOrderOf(job) });
  let builder: DbtBuilder | undefined;
  const built = await runBuild(
    context,
    (planned) => listener.planned(planned, deferred.change),
    (planned, claimant) => {
      if (planDir)
        writeSavedPlan(
          planDir,
          { ...savedPlanOf(job, planned, claimant), isOwnBuild: true },
          deferred.unsaved(),
        );
      return (builder = new DbtBuilder(job, planned, gate, planDir ?? dir, branch?.guard));
    },
  ).finally(() => gate.close());
  if (planDir) closeSavedPlan(planDir);
  // That of an on-run-end hook comes after the last wave.
  if (branch?.guard?.refusal) throw branch.guard.refusal;
  return { ...built, dbt: builder?.time, documents: builder?.documents ?? [] };
}

const buildBase: Build = (job, defer, onPlan) =>
  withTempDir((dir) => {
    const deferred = defer({ dir, runsDbt: true });
    const beforeWork: RunContext['beforeWork'] = async (planned) => {
      await deferred.parts.beforeWork?.(planned);
      await onPlan(planned);
    };
    return buildIn(job, { ...deferred, parts: { ...deferred.parts, beforeWork } }, dir, {
      planned: () => {},
    });
  });
