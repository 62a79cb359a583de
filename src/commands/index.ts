/** The one dispatch of the commands that the CLI and the Action share. */

import { withTempDir } from '../common/files.js';
import { withHistory } from '../job/history.js';
import { type Job, withJob } from '../job/job.js';
import { onlyCompares, type Options } from '../job/options.js';
import type { Change, DeferredChange } from '../model/change.js';
import type { CleanUp } from '../model/clean-up.js';
import type { Savings } from '../model/history/savings.js';
import type { Host } from '../model/host.js';
import { failsJob, hasWork, type Plan } from '../model/plan.js';
import { StatusReport } from '../report/status/show.js';
import type { ExitCode, Planned } from '../run/context.js';
import { build, type BuiltByDbt } from './build.js';
import { check, type Checked } from './check.js';
import { cleanUp } from './clean-up/index.js';
import { compare } from './compare.js';
import { plan, type PlanListener } from './plan.js';
import { type RecordOutcome, recordSaved, recordUnplanned } from './record.js';
import { report } from './report.js';
import { status } from './status.js';

export const SHARED_COMMANDS = ['plan', 'build', 'record', 'check', 'clean-up', 'report', 'status'] as const;

export interface Invocation {
  command: (typeof SHARED_COMMANDS)[number];
  options: Options;
  /** Where `plan` and `build` save their plan. Without it, `plan` is a dry run. */
  planDir?: string;
  /** The folders of the plans that `record` records. Without any, it records a run that had no plan. */
  savedPlans?: string[];
  runResults?: string[];
  /** For `status`. */
  name?: string;
}

/** How the CLI or the Action shows what a command found. */
export interface Frontend extends PlanListener {
  host: Host;
  beforeClaiming?(job: Job): Promise<void>;
  checked(job: Job, result: Checked): void;
  compared(job: Job, change: Change): void | Promise<void>;
  /** `build` has planned, and is about to start dbt if there is work. */
  building(job: Job, planned: Planned, change?: () => DeferredChange): void;
  built(result: BuiltByDbt): void | Promise<void>;
  /** `dir` is that of the plan, if there was one. */
  recorded(outcome: RecordOutcome | 'dry-run', dir?: string): void | Promise<void>;
  /** `clean-up` is about to drop these from a personal schema. Resolves to false if it must not. */
  mayDrop?(list: () => Promise<CleanUp>): Promise<boolean>;
  cleanedUp(result: CleanUp): void;
  reported(savings: Savings): void;
  status(report: StatusReport): void;
}

/** Resolves to the exit code. */
export async function dispatch(invocation: Invocation, frontend: Frontend): Promise<ExitCode> {
  const { command, options, planDir } = invocation;
  if (command === 'record') return record(invocation, frontend);
  const dryRun =
    options.dryRun ||
    command === 'check' ||
    command === 'report' ||
    command === 'status' ||
    (command === 'plan' && planDir === undefined);
  return withJob({ ...options, dryRun }, frontend.host, async (job) => {
    if (!dryRun) await frontend.beforeClaiming?.(job);
    if (command === 'clean-up') {
      const result = await cleanUp(job, frontend.mayDrop?.bind(frontend));
      frontend.cleanedUp(result);
      return result.failed.length > 0 ? 1 : 0;
    }
    if (command === 'report') {
      frontend.reported(await report(job));
      return 0;
    }
    if (command === 'status') {
      frontend.status(await status(job, invocation.name));
      return 0;
    }
    if (command === 'check') {
      // Outside CI, a check is not counted as a run.
      const isRun = !options.dryRun && job.host.isCi;
      const checked = isRun
        ? withHistory(job, (note) => check(job, true, note))
        : check(job, !options.dryRun);
      const result = await checked;
      frontend.checked(job, result);
      return 'plan' in result && !hasWork(result.plan) ? exitCodeOf(result.plan) : 0;
    }
    if (onlyCompares(options)) {
      const change = await compare(job);
      await frontend.compared(job, change);
      return exitCodeOf(change.plan);
    }
    if (command === 'build' && !dryRun) return buildAndShow(job, frontend, planDir);
    return exitCodeOf(await withTempDir((scratch) => plan(job, planDir ?? scratch, frontend)));
  });
}

function exitCodeOf(plan: Plan, hasEnded = !hasWork(plan)): ExitCode {
  return failsJob(plan, hasEnded) ? 1 : 0;
}

async function buildAndShow(job: Job, frontend: Frontend, planDir: string | undefined): Promise<ExitCode> {
  const result = await withHistory(job, (note) =>
    build(job, note, { planned: (planned, change) => frontend.building(job, planned, change), planDir }),
  );
  await frontend.built(result);
  return result.exitCode || exitCodeOf(result.plan, true);
}

async function record(
  { options, savedPlans = [], runResults }: Invocation,
  frontend: Frontend,
): Promise<ExitCode> {
  const { host } = frontend;
  let exitCode: ExitCode = 0;
  for (const dir of savedPlans) {
    const outcome = await recordSaved(dir, host, { vars: options.vars, runResults });
    await frontend.recorded(outcome, dir);
    exitCode ||= exitCodeOf(outcome.plan, true);
  }
  if (savedPlans.length === 0)
    await frontend.recorded(
      options.dryRun ? 'dry-run' : await withJob(options, host, (job) => recordUnplanned(job, runResults)),
    );
  return exitCode;
}
