import { join } from 'node:path';
import { readText, writeWhole } from '../common/files.js';
import { ResultsCollector } from '../dbt/artifacts/collect.js';
import {
  type Expected,
  hashVars,
  markOf,
  markRun,
  mergeRunResults,
  mismatch,
  outcomesOf,
  type RunResults,
  startOf,
} from '../dbt/artifacts/results.js';
import { projectArgs, runDbt } from '../dbt/cli/process.js';
import { argsWithoutState, dbtSettings, isSwitchedOn } from '../dbt/cli/flags.js';
import { exactSelection, withModelsOfUnitTests } from '../dbt/cli/selection.js';
import { type Guard, withGuard } from '../dbt/plugin/channel.js';
import { observeRuns } from '../dbt/project/hooks/observed.js';
import type { Project } from '../model/project.js';
import type { Wave } from '../planner/schedule/waves.js';
import type { Builder, ExitCode, Planned, Results } from '../run/context.js';
import type { Job } from './job.js';

/** What a dbt command must have been given for its results to belong to the plan. */
export function expectedOf({ profile, setup }: Job, plannedAt: number): Expected {
  return {
    startedAfter: plannedAt,
    target: profile.targetName,
    defaultTarget: profile.defaultTarget,
    varsHash: hashVars(setup.vars),
  };
}

/** False for results that were there before the plan, and for those of another job in the same folder. */
export function followsPlan(results: RunResults, run: string, { startedAfter }: Expected): boolean {
  return (markOf(results) ?? run) === run && startOf(results) >= startedAfter;
}

export function resultsOf(
  { setup, profile }: Job,
  runs: RunResults[],
  project: Project,
  expected: Expected,
): Results {
  const mismatches = runs.map((run) => mismatch(run, project, expected));
  const matching = runs.filter((_, index) => !mismatches[index]);
  const outcomes = outcomesOf(matching, project);
  return {
    outcomes,
    observe: (built) => observeRuns(matching, outcomes, built, setup, profile),
    mismatches: mismatches.filter((each) => each !== undefined),
    folder: setup.targetPath,
  };
}

/** How long the `dbt build` commands of a run took in all. */
export interface DbtTime {
  commands: number;
  seconds: number;
  /** The first of them had been imported ahead. */
  wasImported: boolean;
}

/** Checks each statement before dbt sends it. */
export interface BuildGuard {
  rule: Guard;
  /** Set once `rule` has refused one. */
  refusal?: Error;
}

/** Runs `dbt build` for each wave of one plan. `dir` is scratch space. */
export class DbtBuilder implements Builder {
  readonly failsFast: boolean;
  readonly time: DbtTime = { commands: 0, seconds: 0, wasImported: false };
  private readonly project: Project;
  private readonly expected: Expected;
  private readonly collector: ResultsCollector;
  private readonly artifactPath: string;
  /** The `run_results.json` of each wave. */
  private readonly artifacts: string[] = [];
  /** The ids of the dbt commands whose results have been taken. */
  private readonly taken = new Set<string>();

  constructor(
    private readonly job: Job,
    { graph, plannedAt }: Planned,
    private readonly run: string,
    private readonly dir: string,
    private readonly guard?: BuildGuard,
  ) {
    const { targetPath } = job.setup;
    this.failsFast = isSwitchedOn(job.setup, 'fail-fast');
    this.project = graph.project;
    this.expected = expectedOf(job, plannedAt);
    this.collector = new ResultsCollector({ targetPath, project: this.project }, dir);
    this.artifactPath = join(targetPath, 'run_results.json');
  }

  async build(wave: Wave, signal: AbortSignal): Promise<{ exitCode: ExitCode; failed: string[] }> {
    const { setup, host, options } = this.job;
    const refresh = wave.fullRefresh || options.fullRefresh === true ? ['--full-refresh'] : [];
    const selection = exactSelection(
      setup,
      withModelsOfUnitTests(this.project, wave.ids),
      join(this.dir, 'wave'),
      this.project.dbtVersion,
    );
    const args = ['build', ...projectArgs(setup), ...argsWithoutState(setup), ...selection, ...refresh];
    const env = {
      ...markRun(this.run),
      ...dbtSettings(setup, { FULL_REFRESH: undefined, WRITE_JSON: 'true' }),
    };
    await this.job.refreshCredentials();
    const started = performance.now();
    const stopWatching = this.collector.watch();
    const call = { onLine: (line: string) => host.log.dbt(line), signal, guarded: true };
    // A dbt that was started ahead has no plugin on its path.
    const { exitCode } = await (
      this.guard
        ? withGuard(setup, this.guard.rule, (own) =>
            runDbt(setup, args, { ...call, env: { ...env, ...own } }),
          )
        : runDbt(setup, args, { ...call, env, standby: this.job.standby })
    ).finally(stopWatching);
    this.time.commands += 1;
    this.time.seconds += (performance.now() - started) / 1000;
    this.time.wasImported = this.job.standby.wasTaken;
    this.collector.collect();
    const hasRun = exitCode === 0 || exitCode === 1;
    if (hasRun) this.artifacts.push(readText(this.artifactPath) ?? '{}');
    if (this.guard?.refusal) throw this.guard.refusal;
    const outcomes = [...outcomesOf(this.newRuns(), this.project)];
    return {
      exitCode: hasRun ? exitCode : 2,
      failed: outcomes.flatMap(([id, { status }]) => (status === 'failed' ? [id] : [])),
    };
  }

  takeResults(): Results {
    const runs = this.newRuns();
    for (const { metadata } of runs) this.taken.add(metadata.invocation_id);
    if (this.artifacts.length > 1) writeWhole(this.artifactPath, mergeRunResults(this.artifacts));
    return resultsOf(this.job, runs, this.project, this.expected);
  }

  private newRuns(): RunResults[] {
    return this.collector
      .runs()
      .filter(
        (each) => followsPlan(each, this.run, this.expected) && !this.taken.has(each.metadata.invocation_id),
      );
  }
}
