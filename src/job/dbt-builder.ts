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
import { exactSelection } from '../dbt/cli/selection.js';
import type { Project } from '../model/project.js';
import type { Outcome } from '../model/trace.js';
import type { Wave } from '../planner/waves.js';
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

export function resultsOf(runs: RunResults[], project: Project, expected: Expected, folder: string): Results {
  const mismatches = runs.map((run) => mismatch(run, project, expected));
  return {
    outcomes: outcomesOf(
      runs.filter((_, index) => !mismatches[index]),
      project,
    ),
    mismatches: mismatches.filter((each) => each !== undefined),
    folder,
  };
}

/** Runs `dbt build` for each wave of one plan. `dir` is scratch space. */
export class DbtBuilder implements Builder {
  readonly failsFast: boolean;
  private readonly project: Project;
  private readonly expected: Expected;
  private readonly collector: ResultsCollector;
  private readonly artifactPath: string;
  /** The `run_results.json` of each wave. */
  private readonly artifacts: string[] = [];

  constructor(
    private readonly job: Job,
    { graph, plannedAt }: Planned,
    private readonly run: string,
    private readonly dir: string,
  ) {
    const { extraArgs, targetPath } = job.setup;
    this.failsFast = extraArgs.includes('-x') || extraArgs.includes('--fail-fast');
    this.project = graph.project;
    this.expected = expectedOf(job, plannedAt);
    this.collector = new ResultsCollector({ targetPath, project: this.project }, dir);
    this.artifactPath = join(targetPath, 'run_results.json');
  }

  async build(
    wave: Wave,
    signal: AbortSignal,
  ): Promise<{ exitCode: ExitCode; outcomes: Map<string, Outcome> }> {
    const { setup, host, options } = this.job;
    const refresh = wave.fullRefresh || options.fullRefresh === true ? ['--full-refresh'] : [];
    const selection = exactSelection(setup, wave.ids, join(this.dir, 'selection'), this.project.dbtVersion);
    const args = ['build', ...projectArgs(setup), ...setup.extraArgs, ...selection, ...refresh];
    const env = {
      ...markRun(this.run),
      DBT_FULL_REFRESH: undefined,
      DBT_ENGINE_FULL_REFRESH: undefined,
      DBT_WRITE_JSON: undefined,
    };
    await this.job.refreshCredentials();
    const stopWatching = this.collector.watch();
    const { exitCode } = await runDbt(setup, args, {
      onLine: (line) => host.log.dbt(line),
      signal,
      env,
      guarded: true,
    }).finally(stopWatching);
    this.collector.collect();
    const hasRun = exitCode === 0 || exitCode === 1;
    if (hasRun) this.artifacts.push(readText(this.artifactPath) ?? '{}');
    return { exitCode: hasRun ? exitCode : 2, outcomes: this.results().outcomes };
  }

  finish(): Results {
    const results = this.results();
    if (this.artifacts.length > 1) writeWhole(this.artifactPath, mergeRunResults(this.artifacts));
    return results;
  }

  private results(): Results {
    const runs = this.collector.runs().filter((results) => followsPlan(results, this.run, this.expected));
    return resultsOf(runs, this.project, this.expected, this.job.setup.targetPath);
  }
}
