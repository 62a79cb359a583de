import { join } from 'node:path';
import { readText, withTempDir, writeWhole } from '../common/files.js';
import { ResultsCollector } from '../dbt/artifacts/collect.js';
import { cancelled, projectArgs, runDbt } from '../dbt/cli/process.js';
import { markRun, mergeRunResults, outcomesOf, type RunResults } from '../dbt/artifacts/results.js';
import { exactSelection } from '../dbt/cli/selection.js';
import { blockedBy, passesOf } from '../planner/waves.js';
import { hasWork, type Plan } from '../model/plan.js';
import { Lease } from '../state/claims/lease.js';
import { deferIfAsked } from '../compare/defer.js';
import { startSession } from '../job/dbt-args.js';
import type { Job } from '../job/job.js';
import type { Planned } from '../run/observe.js';
import { followsPlan, record } from '../run/commit.js';
import type { Session } from '../job/saved-plan.js';

export interface Built {
  plan: Plan;
  /** As dbt's: 0 success, 1 a node failed, 2 could not run. */
  exitCode: number;
}

/** Plans, runs dbt on the plan, and records. */
export function build(job: Job, onPlan: (planned: Planned) => void): Promise<Built> {
  return withTempDir((dir) => buildIn(job, dir, onPlan));
}

async function buildIn(job: Job, dir: string, onPlan: (planned: Planned) => void): Promise<Built> {
  await deferIfAsked(job, dir);
  const { session, planned } = await startSession(job, true);
  onPlan(planned);
  if (!hasWork(session.plan)) return { plan: session.plan, exitCode: 0 };
  const lease = new Lease((await job.state()).shared, session.claimant);
  try {
    const { runs, exitCode, blocked, failure } = await runPasses(job, session, dir, lease.lost);
    const unblocked = session.plan.decisions.filter(({ id }) => !blocked.has(id));
    const { plan, failed } = await record(
      job,
      { ...session, plan: { ...session.plan, decisions: unblocked } },
      runs,
    );
    if (failure) throw failure;
    if (job.host.signal.aborted) throw cancelled();
    const skipped = session.plan.decisions
      .filter(({ id }) => blocked.has(id))
      .map((each) => ({ ...each, status: 'skipped' }));
    return {
      plan: { ...plan, decisions: [...plan.decisions, ...skipped] },
      exitCode: Math.max(exitCode, failed ? 1 : 0),
    };
  } finally {
    await lease.stop();
  }
}

interface Passed {
  runs: RunResults[];
  exitCode: number;
  /** The ids left out because of a failure in an earlier pass. */
  blocked: Set<string>;
  /** Kept until the claim has been released. */
  failure?: Error;
}

async function runPasses(job: Job, session: Session, dir: string, lost: AbortSignal): Promise<Passed> {
  const { setup, host, options } = job;
  const { project, claimant } = session;
  const collector = new ResultsCollector(session, dir);
  const signal = AbortSignal.any([host.signal, lost]);
  const env = {
    ...markRun(claimant.run),
    DBT_FULL_REFRESH: undefined,
    DBT_ENGINE_FULL_REFRESH: undefined,
    DBT_WRITE_JSON: undefined,
  };
  const passed: Passed = { runs: [], exitCode: 0, blocked: new Set() };
  const artifact = join(setup.targetPath, 'run_results.json');
  const passes = passesOf(project, session.plan.decisions);
  const written: string[] = [];
  const stopWatching = collector.watch();
  try {
    for (const pass of passes) {
      const failed = [...outcomesOf(passed.runs, project)]
        .filter(([, { status }]) => status === 'failed')
        .map(([id]) => id);
      const below = blockedBy(project, new Set(failed));
      const stops =
        passed.exitCode === 2 ||
        (passed.exitCode > 0 && setup.extraArgs.some((arg) => arg === '-x' || arg === '--fail-fast'));
      for (const id of pass.ids) if (stops || below.has(id)) passed.blocked.add(id);
      const ids = pass.ids.filter((id) => !passed.blocked.has(id));
      if (ids.length === 0) continue;
      const refresh = pass.fullRefresh || options.fullRefresh === true ? ['--full-refresh'] : [];
      const selection = exactSelection(setup, ids, join(dir, 'selection'), project.dbtVersion);
      const args = ['build', ...projectArgs(setup), ...setup.extraArgs, ...selection, ...refresh];
      await job.lendIdToken();
      const exit = await runDbt(setup, args, {
        onLine: (line) => host.log.dbt(line),
        signal,
        env,
        guarded: true,
      });
      collector.collect();
      passed.runs = collector.runs().filter((run) => followsPlan(run, session));
      passed.exitCode = Math.max(
        passed.exitCode,
        exit.exitCode === 0 || exit.exitCode === 1 ? exit.exitCode : 2,
      );
      if (passed.exitCode < 2 && passes.length > 1) written.push(readText(artifact) ?? '{}');
    }
    if (written.length > 1) writeWhole(artifact, mergeRunResults(written));
  } catch (error) {
    passed.failure = error as Error;
  } finally {
    stopWatching();
  }
  return passed;
}
