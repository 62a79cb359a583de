import { StatewiseError } from '../common/errors.js';
import type { Log } from '../common/log.js';
import type { Checksum } from '../model/facts.js';
import { type Decision, idsToBuild } from '../model/plan.js';
import { isTest } from '../model/project.js';
import { type BuildStep, record } from '../planner/after-build/record.js';
import type { BuildGraph } from '../planner/build-graph.js';
import { idsThatRan, noProgress, type Progress } from '../planner/progress.js';
import { isRewrittenByRunHooks } from '../planner/schedule/hook-targets.js';
import { blockedBy, wavesOf } from '../planner/schedule/waves.js';
import type { Checked } from '../planner/walk.js';
import { listOf } from '../report/words/phrases.js';
import { withBuiltCode } from './built-code.js';
import type { RunClaim } from './claim.js';
import type { Builder, ExitCode, Planned, Run, RunContext } from './context.js';
import { patiently } from './patience.js';
import { readResults } from './read-results.js';
import { hashTrials } from './trials.js';
import { footprintOf } from './turn.js';

type Running = Run & { planned: Planned; progress: Progress };

/**
 * The build steps since the last final record. There are several only while the plugin keeps dbt's command open. Each is
 * then recorded at once, but only so that the next can be decided: the on-run-end hooks have yet to run. When the
 * command ends, all its steps are recorded again as one, and that record counts.
 */
interface Command {
  /** The run before the first of those steps. */
  start: Running;
  /** By id: each node's build, or else the reuse that has most to say. */
  decisions: Map<string, Decision>;
  blocked: Set<string>;
  /** By key: the hash of each trial's table before its build. */
  checksums: Map<string, Checksum>;
}

/** Carries out the build steps of one run. */
export class Building {
  /** The worst of dbt's so far. */
  exitCode: ExitCode = 0;
  /** To be thrown only once what did finish has been recorded. */
  failure?: Error;
  private readonly failed = new Set<string>();
  /** dbt was told to skip a node, since the claim was in doubt. It then skips all others too. */
  private isHalted = false;
  private command?: Command;

  constructor(
    private readonly context: RunContext,
    private readonly claim: RunClaim,
    private readonly builder: Builder,
  ) {}

  /** Builds all that does not wait, and records it. */
  async step(before: Run & { planned: Planned }, checked: Checked, waits: Set<string>): Promise<Run> {
    const { context, builder } = this;
    const run = { ...before, progress: before.progress ?? noProgress(before.planned.plan) };
    const { graph, planned, progress } = run;
    const claimed = before.progress
      ? await this.claimMore(graph, checked, progress.waiting)
      : planned.plan.decisions;
    const decisions = claimed.filter(({ id, action }) => action === 'reuse' || !waits.has(id));
    const waiting = claimed.filter(({ id }) => waits.has(id));
    // A command runs each node at most once.
    if (this.command && [...idsToBuild({ decisions })].some((id) => progress.inOpenCommand?.has(id)))
      return this.endCommand(this.command, run, [...progress.waiting.values()]);

    const command: Command = (this.command ??= {
      start: run,
      decisions: new Map(),
      blocked: new Set(),
      checksums: new Map(),
    });
    const checksums = await hashTrials(context, graph, decisions);
    builder.noteReused?.(decisions.filter(({ action }) => action === 'reuse'));
    this.claim.expectWrites();
    const blocked = await this.runWaves(graph, decisions, waiting.length);
    addTo(command, decisions, blocked, checksums);
    if (waiting.length === 0 || !builder.isOpen || !context.gate?.staysOpen() || this.stops())
      return this.endCommand(command, run, waiting);
    const next = await this.record(run, { decisions, waiting, blocked }, checksums);
    next.progress.inOpenCommand = idsToBuild({ decisions: [...command.decisions.values()] });
    return next.isOver ? this.endCommand(command, next, []) : next;
  }

  private async endCommand(
    { start, blocked, checksums, ...command }: Command,
    latest: Running,
    waiting: Decision[],
  ): Promise<Run> {
    this.command = undefined;
    const decisions = [...command.decisions.values()];
    // An earlier command's results have the nodes that it ran.
    const hasRun = idsThatRan(start.progress);
    // A later command will have those that wait. To this one they would be skipped, and dbt exits with 1 for that.
    const later = this.stops() ? new Set() : idsToBuild({ decisions: waiting });
    const others = new Map(
      [...latest.progress.decisions, ...command.decisions].filter(
        ([id]) => !hasRun.has(id) && !later.has(id),
      ),
    );
    await this.builder.finish?.([...others.values()]);
    const { readings, contents, surveys } = latest.facts;
    return this.record(
      { ...start, facts: { ...start.facts, readings, contents, surveys } },
      { decisions, waiting, blocked },
      checksums,
    );
  }

  private async record(
    run: Running,
    part: Omit<BuildStep, 'shadow'>,
    checksums: Map<string, Checksum> | undefined,
  ): Promise<Running> {
    const { context, builder, failed } = this;
    const step = { ...part, shadow: context.options.shadow };
    const taken = builder.takeResults();
    const graph = builder.isOpen
      ? run.graph
      : await withBuiltCode(context, run, step.decisions, taken.outcomes, !this.stops());
    // dbt has let go of the warehouse, and Python takes a while to end.
    const [exitCode, results] = await Promise.all([
      builder.close?.(),
      readResults(context, { ...run, graph, checksums }, step, taken, builder.isOpen),
    ]);
    if (exitCode && exitCode > this.exitCode) this.exitCode = exitCode;
    // Before dbt 1.9, only the exit code tells.
    const isUnexplained =
      Boolean(exitCode ?? this.exitCode) && failed.size === 0 && Boolean(graph.project.endHooks);
    const haveHooksFailed = results.haveHooksFailed === true || isUnexplained;
    const next = record(run, step, { ...results, haveHooksFailed, failed });
    const isCutShort = this.isHalted || this.exitCode === 2 || next.progress.waiting.size > 0;
    if (isCutShort && this.isStoppedFromOutside() && !context.host.signal.aborted)
      this.failure ??= claimLapsed();
    const isOver = this.stops() || next.progress.waiting.size + next.progress.missed.size === 0;
    return { ...next, planned: run.planned, renewed: run.renewed, tried: new Set(), isOver };
  }

  /** The first claim covers all that waits, but not what turns up during the run. What another job holds is left out. */
  private async claimMore(
    graph: BuildGraph,
    { decisions }: Checked,
    waiting: Map<string, Decision>,
  ): Promise<Decision[]> {
    const wasToBuild = ({ id }: Decision): boolean => waiting.get(id)?.action === 'build';
    const spared = decisions.filter((each) => each.action === 'reuse' && wasToBuild(each) && !isTest(each));
    const added = decisions.filter((each) => each.action === 'build' && !wasToBuild(each));
    const isClaimed =
      added.length === 0 ||
      (await patiently(this.context, () =>
        this.claim.extend(footprintOf(this.context, graph, idsToBuild({ decisions }))),
      ));
    logChanges(this.context.host.log, spared, added, isClaimed);
    return isClaimed ? decisions : decisions.filter((each) => each.action === 'reuse' || wasToBuild(each));
  }

  /** Gives the ids left out because of an earlier failure. `waiting` counts the nodes that a later step may build. */
  private async runWaves(graph: BuildGraph, decisions: Decision[], waiting: number): Promise<Set<string>> {
    const { claim } = this;
    const blocked = new Set<string>();
    const planned = idsToBuild({ decisions });
    const inEveryCommand = graph.order
      .filter((node) => planned.has(node.id) && isRewrittenByRunHooks(graph, node))
      .map(({ id }) => id);
    const built = new Set<string>();
    let later = planned.size + waiting;
    try {
      for (const wave of wavesOf(graph.project, decisions, this.context.gate?.hasPlugin())) {
        later -= wave.ids.length;
        const below = blockedBy(graph.project, this.failed);
        for (const id of wave.ids) if (this.hasDbtStopped() || below.has(id)) blocked.add(id);
        const ids = wave.ids.filter((id) => !blocked.has(id));
        if (ids.length === 0) continue;
        const again = this.builder.isOpen
          ? []
          : inEveryCommand.filter((id) => built.has(id) && !below.has(id));
        const { exitCode, failed } = await this.builder.build({ ...wave, ids: [...ids, ...again] }, later, {
          signal: claim.signal,
          ended: claim.ended,
          mayStart: () => !(this.isHalted ||= claim.isInDoubt),
        });
        if (exitCode > this.exitCode) this.exitCode = exitCode;
        for (const id of ids) built.add(id);
        for (const id of failed) this.failed.add(id);
      }
    } catch (error) {
      this.failure = error as Error;
    }
    return blocked;
  }

  private hasDbtStopped(): boolean {
    return this.exitCode === 2 || (this.exitCode === 1 && this.builder.failsFast);
  }

  private stops(): boolean {
    return this.failure !== undefined || this.hasDbtStopped() || this.isStoppedFromOutside();
  }

  private isStoppedFromOutside(): boolean {
    const { claim, context } = this;
    return this.isHalted || (context.gate?.staysOpen() ? claim.ended : claim.signal).aborted;
  }
}

function claimLapsed(): StatewiseError {
  return new StatewiseError(
    'claim-lost',
    "dbt was stopped, since this job's claim could not be renewed in time, and another job might have built the same nodes.",
    'Run it again: what had finished is kept. If the store is often away for that long, raise claim-ttl.',
  );
}

function addTo(
  command: Command,
  decisions: Decision[],
  blocked: Set<string>,
  checksums: Map<string, Checksum> = new Map(),
): void {
  for (const decision of decisions) {
    const earlier = command.decisions.get(decision.id);
    if (!earlier || decision.action === 'build' || (earlier.action === 'reuse' && decision.grounds))
      command.decisions.set(decision.id, decision);
  }
  for (const id of blocked) command.blocked.add(id);
  for (const [key, hash] of checksums) command.checksums.set(key, hash);
}

function logChanges(log: Log, spared: Decision[], added: Decision[], isClaimed: boolean): void {
  const namesOf = (some: Decision[]): string => listOf(some.map(({ name }) => name));
  if (spared.length > 0) log.info(`Reusing ${namesOf(spared)} after all: the rows above are the same.`);
  if (added.length > 0)
    log.info(
      isClaimed
        ? `Building ${namesOf(added)} as well.`
        : `Another job uses ${namesOf(added)}, which the next run will build.`,
    );
}
