import type { Log } from '../common/log.js';
import { type Decision, idsToBuild } from '../model/plan.js';
import { isTest } from '../model/project.js';
import { record } from '../planner/after-build/record.js';
import type { BuildGraph } from '../planner/build-graph.js';
import { noProgress } from '../planner/progress.js';
import { isRewrittenByRunHooks } from '../planner/schedule/built-together.js';
import { blockedBy, wavesOf } from '../planner/schedule/waves.js';
import type { Checked } from '../planner/walk.js';
import { listOf } from '../report/words/phrases.js';
import type { RunClaim } from './claim.js';
import type { Builder, ExitCode, Planned, Run, RunContext } from './context.js';
import { readResults } from './read-results.js';
import { hashTrials } from './trials.js';
import { footprintOf } from './turn.js';

/** Carries out the build steps of one run. */
export class Building {
  /** The worst of dbt's so far. */
  exitCode: ExitCode = 0;
  /** To be thrown only once what did finish has been recorded. */
  failure?: Error;
  private readonly failed = new Set<string>();

  constructor(
    private readonly context: RunContext,
    private readonly claim: RunClaim,
    private readonly builder: Builder,
  ) {}

  /** Builds all that does not wait, and records it. */
  async step(run: Run & { planned: Planned }, checked: Checked, waits: Set<string>): Promise<Run> {
    const { context, builder, failed } = this;
    const { graph, planned, progress = noProgress(planned.plan) } = run;
    const claimed = run.progress
      ? await this.claimMore(graph, checked, progress.waiting)
      : planned.plan.decisions;
    const decisions = claimed.filter(({ id, action }) => action === 'reuse' || !waits.has(id));
    const waiting = claimed.filter(({ id }) => waits.has(id));
    const checksums = await hashTrials(context, graph, decisions);
    this.claim.expectWrites();
    const blocked = await this.runWaves(graph, decisions);
    const step = { decisions, waiting, blocked, shadow: context.options.shadow };
    const results = await readResults(context, { ...run, checksums }, step, builder.takeResults());
    const next = record({ ...run, progress }, step, { ...results, failed });
    const isOpen = next.progress.waiting.size + next.progress.missed.size > 0;
    const stops = this.failure !== undefined || this.hasStopped() || this.claim.signal.aborted;
    return {
      ...next,
      planned,
      renewed: run.renewed,
      tried: new Set(),
      isOver: stops || !isOpen,
    };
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
      (await this.claim.extend(footprintOf(this.context, graph, idsToBuild({ decisions }))));
    logChanges(this.context.host.log, spared, added, isClaimed);
    return isClaimed ? decisions : decisions.filter((each) => each.action === 'reuse' || wasToBuild(each));
  }

  /** One dbt command for each wave. Gives the ids left out because of an earlier failure. */
  private async runWaves(graph: BuildGraph, decisions: Decision[]): Promise<Set<string>> {
    const blocked = new Set<string>();
    const planned = idsToBuild({ decisions });
    const inEveryWave = graph.order
      .filter((node) => planned.has(node.id) && isRewrittenByRunHooks(graph, node))
      .map(({ id }) => id);
    const built = new Set<string>();
    try {
      for (const wave of wavesOf(graph.project, decisions)) {
        const below = blockedBy(graph.project, this.failed);
        for (const id of wave.ids) if (this.hasStopped() || below.has(id)) blocked.add(id);
        const ids = wave.ids.filter((id) => !blocked.has(id));
        if (ids.length === 0) continue;
        const again = inEveryWave.filter((id) => built.has(id) && !below.has(id));
        const { exitCode, failed } = await this.builder.build(
          { ...wave, ids: [...ids, ...again] },
          this.claim.signal,
        );
        if (exitCode > this.exitCode) this.exitCode = exitCode;
        for (const id of ids) built.add(id);
        for (const id of failed) this.failed.add(id);
      }
    } catch (error) {
      this.failure = error as Error;
    }
    return blocked;
  }

  private hasStopped(): boolean {
    return this.exitCode === 2 || (this.exitCode === 1 && this.builder.failsFast);
  }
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
