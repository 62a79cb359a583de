import { join } from 'node:path';
import { ResultsCollector } from '../dbt/artifacts/collect.js';
import type { ResultsDocument } from '../dbt/artifacts/own-results.js';
import {
  commandForSpan,
  type Expected,
  hashVars,
  isDbt2,
  isFailure,
  lacksEndHooks,
  markOf,
  mismatch,
  outcomesOf,
  type RunResults,
  startOf,
  unlistedFailures,
} from '../dbt/artifacts/results.js';
import { argsWithoutState, isSwitchedOn } from '../dbt/cli/flags.js';
import type { DbtExit } from '../dbt/cli/process.js';
import { exactSelection, withModelsOfUnitTests } from '../dbt/cli/selection.js';
import { type Guard, withGuard } from '../dbt/plugin/guard.js';
import type { HeldDbt } from '../dbt/plugin/held-dbt.js';
import { observeRuns } from '../dbt/project/hooks/observed.js';
import type { Decision } from '../model/plan.js';
import type { Project } from '../model/project.js';
import type { Wave } from '../planner/schedule/waves.js';
import type { Builder, ExitCode, Planned, Results, Stops } from '../run/context.js';
import type { Gate } from './gate.js';
import type { Job } from './job.js';
import { readResultsDocument, resultsPathOf } from './results-file.js';
import { linesOnReused, notRunOf } from './reused-nodes.js';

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
  const mark = markOf(results);
  // The machine's clock may have been set back, so it decides only where the results do not name their run.
  return mark === undefined ? startOf(results) >= startedAfter : mark === run;
}

export function resultsOf(
  job: Job,
  runs: RunResults[],
  project: Project,
  expected: Expected,
  held?: HeldDbt,
): Results {
  const mismatches = runs.map((run) => mismatch(run, project, expected));
  const matching = runs.filter((_, index) => !mismatches[index]);
  const outcomes = outcomesOf(matching, project);
  return {
    outcomes,
    observe: (built) => observeRuns(matching, outcomes, built, job, held),
    haveHooksFailed: matching.slice(-1).some((run) => lacksEndHooks(run, project)),
    mismatches: mismatches.filter((each) => each !== undefined),
    folder: job.setup.targetPath,
  };
}

/** How long the `dbt build` commands of a run took in all. */
export interface DbtTime {
  commands: number;
  seconds: number;
  /** Their waits for us between waves, which `seconds` leaves out. */
  secondsBetweenWaves: number;
  /** The first of them had edits to parse, and so took longer to start than most. */
  hasParsedEdits: boolean;
}

/** Checks each statement before dbt sends it. */
export interface BuildGuard {
  rule: Guard;
  /** Set once `rule` has refused one. */
  refusal?: Error;
}

function exitCodeOf(exit: DbtExit | undefined): ExitCode {
  return exit?.exitCode === 0 || exit?.exitCode === 1 ? exit.exitCode : 2;
}

/** Has dbt build the waves of one plan: all in the command that the gate holds, or else each in one of its own. `dir` is scratch space. */
export class DbtBuilder implements Builder {
  readonly failsFast: boolean;
  readonly time: DbtTime = { commands: 0, seconds: 0, secondsBetweenWaves: 0, hasParsedEdits: false };
  /** The dbt that has been given a wave, and has not been finished. */
  private open?: HeldDbt;
  private finished?: HeldDbt;
  private readonly project: Project;
  private readonly expected: Expected;
  private readonly collector: ResultsCollector;
  /** The `run_results.json` of each command that we started. */
  readonly documents: ResultsDocument[] = [];
  private reused: Decision[] = [];
  /** The ids of the dbt commands whose results have been taken. */
  private readonly taken = new Set<string>();

  constructor(
    private readonly job: Job,
    { graph, plannedAt }: Planned,
    private readonly gate: Gate,
    private readonly dir: string,
    private readonly guard?: BuildGuard,
  ) {
    const { targetPath } = job.setup;
    this.failsFast = isSwitchedOn(job.setup, 'fail-fast');
    this.project = graph.project;
    this.expected = expectedOf(job, plannedAt);
    this.collector = new ResultsCollector({ targetPath, project: this.project }, dir);
  }

  get isOpen(): boolean {
    return this.open !== undefined;
  }

  noteReused(decisions: Decision[]): void {
    this.reused = decisions;
  }

  async build(wave: Wave, later: number, stops: Stops): Promise<{ exitCode: ExitCode; failed: string[] }> {
    const ids = withModelsOfUnitTests(this.project, wave.ids);
    const dbt = (this.open ??= this.gate.held ?? (await this.gate.open()));
    if (!dbt) return this.buildAlone({ ...wave, ids }, stops.signal);
    const order = { ...wave, ids, later, reused: dbt.isHost ? notRunOf(this.reused) : undefined };
    const statuses = await this.collecting(
      dbt.build(order, stops.ended, () => stops.mayStart(), this.guard?.rule),
      later > 0 ? dbt : undefined,
    );
    if (this.guard?.refusal) throw this.guard.refusal;
    // dbt was interrupted, or an on-run-start hook failed.
    if (!statuses) return { exitCode: dbt.exit?.exitCode === 1 ? 1 : 2, failed: ids };
    const failed = Object.keys(statuses).filter((id) => isFailure(statuses[id] ?? ''));
    return { exitCode: failed.length > 0 ? 1 : 0, failed };
  }

  async finish(decisions: Decision[]): Promise<void> {
    const dbt = this.open;
    if (!dbt) return;
    [this.open, this.finished] = [undefined, dbt];
    await this.collecting(
      dbt.finish(notRunOf(decisions), linesOnReused(decisions)),
      dbt.isHost ? dbt : undefined,
    );
    if (!dbt.isHost) this.keepArtifact(dbt.exit ? exitCodeOf(dbt.exit) : 0);
  }

  async close(): Promise<ExitCode | undefined> {
    const dbt = this.finished;
    if (!dbt) return undefined;
    this.finished = undefined;
    await dbt.close();
    this.time.hasParsedEdits = this.gate.hasParsedEdits;
    this.time.secondsBetweenWaves += dbt.secondsBetweenWaves;
    return this.noteEnd(dbt.exit, dbt.seconds);
  }

  private async buildAlone(
    wave: Wave,
    signal: AbortSignal,
  ): Promise<{ exitCode: ExitCode; failed: string[] }> {
    const { setup, host } = this.job;
    const selection = exactSelection(setup, wave.ids, join(this.dir, 'wave'), this.project.dbtVersion);
    const ofSpan = wave.span && commandForSpan(wave.ids[0] ?? '', wave.span);
    // The plan has run the checks, for the job's whole selection.
    const skips = this.project.hasChecks ? ['--skip-checks'] : [];
    const args = [
      ...argsWithoutState(setup).filter((arg) => !skips.includes(arg)),
      ...skips,
      ...(ofSpan?.args ?? []),
      ...selection,
    ];
    await this.job.credentialsForWholeBuild();
    const started = performance.now();
    const call = { onLine: (line: string) => host.log.dbt(line), signal, isBuilding: () => true };
    const run = (env = {}): Promise<DbtExit> =>
      this.gate.build(args, { ...call, env: { ...env, ...ofSpan?.env } }, wave.fullRefresh);
    const exit = await this.collecting(this.guard ? withGuard(this.guard.rule, run) : run());
    const outcomes = outcomesOf(this.newRuns(), this.project);
    // dbt 2 also exits with 2 after a whole build, if a warning of it counts as an error.
    const isWhole =
      !signal.aborted &&
      exit.exitCode === 2 &&
      isDbt2(this.project.dbtVersion) &&
      wave.ids.every((id) => outcomes.has(id));
    const exitCode = this.noteEnd(
      isWhole ? { ...exit, exitCode: 1 } : exit,
      (performance.now() - started) / 1000,
    );
    this.keepArtifact(exitCode);
    if (this.guard?.refusal) throw this.guard.refusal;
    return {
      exitCode,
      failed: [...outcomes].flatMap(([id, { status }]) => (status === 'failed' ? [id] : [])),
    };
  }

  /** Another job in the same folder may overwrite the results soon after dbt has written them. `writer` has written a copy for us. */
  private async collecting<T>(work: Promise<T>, writer?: HeldDbt): Promise<T> {
    const result = await work.finally(this.collector.watch());
    this.collector.collect();
    if (writer && !writer.exit) this.collector.add(writer.resultsPath);
    return result;
  }

  private noteEnd(exit: DbtExit | undefined, seconds: number): ExitCode {
    this.time.commands += 1;
    this.time.seconds += seconds;
    return exitCodeOf(exit);
  }

  private keepArtifact(exitCode: ExitCode): void {
    const document = exitCode < 2 && readResultsDocument(resultsPathOf(this.job.setup));
    if (document && document.metadata.env?.STATEWISE_RUN === this.gate.run)
      this.documents.push({ ...document, results: [...document.results, ...unlistedFailures(document)] });
  }

  takeResults(): Results {
    const runs = this.newRuns();
    if (!this.open) for (const { metadata } of runs) this.taken.add(metadata.invocation_id);
    // A dbt that was interrupted has not reported its last statements.
    const held = this.open ?? (this.finished?.isFinished ? this.finished : undefined);
    return resultsOf(this.job, runs, this.project, this.expected, held);
  }

  private newRuns(): RunResults[] {
    return this.collector
      .runs()
      .filter(
        (each) =>
          followsPlan(each, this.gate.run, this.expected) && !this.taken.has(each.metadata.invocation_id),
      );
  }
}
