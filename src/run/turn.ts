/**
 * Takes a run's turn among the jobs of an environment. The traces are loaded before all else is read, and checked
 * again with the claim, so that no other job's build slips in between.
 */

import { reachable } from '../common/graph.js';
import { isUnknownKey } from '../model/keys.js';
import { hasWork, idsToBuild } from '../model/plan.js';
import type { Project } from '../model/project.js';
import { BuildGraph } from '../planner/build-graph.js';
import { waitingIn } from '../planner/schedule/waiting.js';
import { listOf } from '../report/words/phrases.js';
import { revisionOf } from '../state/claims/claims.js';
import { refuseOversizedState } from '../state/limit.js';
import { tidied } from '../state/prune.js';
import type { Footprint, State } from '../state/state.js';
import type { RunClaim, Waiting } from './claim.js';
import { storeColumnLists, withRenewed } from './commit.js';
import type { ClaimedWork, Planned, Run, RunContext } from './context.js';
import { startRun } from './loop.js';
import { isStillInOrder, planIfBehind, withCommit } from './order.js';
import { patiently } from './patience.js';
import { loadProject, loadState } from './read-warehouse.js';

/** This process builds the plan, or claims it for the user's own dbt step, or claims nothing. */
type Use = 'build' | 'hand-over' | 'no-claim';

export class Turn {
  /** As it was loaded before the warehouse was read. */
  private state: State = { traces: new Map(), claims: [] };
  private project?: Project;

  constructor(
    private readonly context: RunContext,
    private readonly claim: RunClaim,
    private readonly use: Use,
  ) {}

  /** Starts the run, once no other job is in the way. After a wait, it starts the run anew. */
  async start(): Promise<Run> {
    const { context } = this;
    this.state = await patiently(context, () => loadState(context));
    const planned = await planIfBehind(context, this.state);
    if (planned) return { ...planned, planned, renewed: new Map(), tried: new Set() };
    const { project, compiled, prefetched } =
      this.project && !compilesFromWarehouse(this.project)
        ? { project: this.project, compiled: false }
        : await loadProject(context, this.state.traces);
    this.project = project;
    const graph = new BuildGraph(project, this.state.traces);
    if (
      this.planStillHolds(graph, compiled ? await patiently(context, () => context.state.load()) : this.state)
    )
      return startRun(context, project, this.state.traces, prefetched);
    await this.waitForSelection(graph);
    return this.start();
  }

  /** Claims the plan's work. If something must be prepared first, or another job is in the way, the run starts anew. */
  async take(run: Run, planned: Planned): Promise<Run> {
    const { context } = this;
    await run.inspection?.remember();
    if (hasWork(planned.plan)) {
      refuseOversizedState(context.environment, planned.graph.traces, planned.graph.selected());
      await context.beforeWork?.(planned);
    }
    const work = run.inspection?.work ?? context.startingTables?.workFor(planned);
    if (work) await this.prepare(planned.graph, work);
    else if (await (hasWork(planned.plan) ? this.claimPlan(planned) : this.recordIdlePlan(planned)))
      return { ...run, planned };
    else await this.waitForSelection(planned.graph);
    return this.start();
  }

  /** False if an older commit's job has begun meanwhile, since that job may build what this commit undoes. */
  private async recordIdlePlan({ graph, renewed }: Planned): Promise<boolean> {
    const { context, state } = this;
    const claims = this.use !== 'no-claim';
    const change = (latest: State): State =>
      withCommit(
        context,
        state,
        claims ? tidied(withRenewed(latest, renewed), graph.project, context.clock.now()) : latest,
      );
    if (claims && renewed) await storeColumnLists(context, renewed);
    const [latest] = await Promise.all([
      change(state) === state ? state : context.state.update(change),
      claims && context.source.save(),
    ]);
    return isStillInOrder(context, state, latest);
  }

  /** False if another job is in the way. With `no-claim`, it only checks that none is, and notes the commit. */
  private async claimPlan({ graph, plan }: Planned): Promise<boolean> {
    const { context, claim, use, state } = this;
    // The claim covers all that waits, or two jobs could each hold half of what both turn out to need.
    const waiting = use === 'build' ? waitingIn(graph, plan.decisions) : [];
    const footprint = footprintOf(context, graph, new Set([...idsToBuild(plan), ...waiting]));
    const holds = (latest: State): boolean => this.planStillHolds(graph, latest);
    const noteCommit = (latest: State): State => withCommit(context, state, latest);
    if (use !== 'no-claim') return patiently(context, () => claim.take(footprint, holds, noteCommit));
    const isClear = (latest: State): boolean => holds(latest) && claim.isFree(latest, footprint);
    return isClear(await context.state.update((latest) => (isClear(latest) ? noteCommit(latest) : latest)));
  }

  /** The claim keeps other jobs from doing the same work, or building from those inputs, meanwhile. */
  private async prepare(graph: BuildGraph, work: ClaimedWork): Promise<void> {
    const { context, claim } = this;
    const footprint = { writes: withDatabase(context, work.keys), reads: [] };
    const forget = (state: State): State => ({
      ...state,
      traces: new Map([...state.traces].filter(([key]) => !work.keys.includes(key))),
    });
    while (!(await claim.take(footprint, undefined, work.replacesTables ? forget : undefined))) {
      context.host.log.info(`Waiting for other jobs that use ${listOf(work.names)}…`);
      await this.wait(graph, { footprint, queues: true });
    }
    await work.run(claim.signal);
    await claim.release();
  }

  private waitForSelection(graph: BuildGraph): Promise<unknown> {
    const footprint = footprintOf(this.context, graph, new Set(graph.project.scope));
    return this.wait(graph, { footprint, queues: this.use !== 'no-claim' });
  }

  private wait(graph: BuildGraph, waiting: Pick<Waiting, 'footprint' | 'queues'>): Promise<unknown> {
    const timeoutMs = this.context.options.waitTimeoutMs;
    return this.claim.wait({ ...waiting, timeoutMs, nameOf: (key) => graph.label(key).name });
  }

  /** Whether no other job has recorded, or is building, anything that a plan of this graph rests on. */
  private planStillHolds(graph: BuildGraph, latest: State): boolean {
    const { context, claim, state } = this;
    const keys = graph.order.map((node) => node.key);
    const isSame = (key: string): boolean => {
      const [seen, stored] = [graph.traces.get(key), latest.traces.get(key)];
      return seen === stored || revisionOf(seen) === revisionOf(stored);
    };
    return (
      isStillInOrder(context, state, latest) &&
      keys.every(isSame) &&
      claim.isFreeOfRunningJobs(latest, { writes: withDatabase(context, []), reads: keys })
    );
  }
}

/** Such nodes compile differently once another job has built them or their parents. */
function compilesFromWarehouse({ nodes }: Project): boolean {
  return nodes.some(({ traits }) => traits.dependsOnOwnExistence || traits.introspects);
}

export function footprintOf(context: RunContext, graph: BuildGraph, ids: Set<string>): Footprint {
  const writes = graph.order.filter((node) => ids.has(node.id)).map((node) => node.key);
  const seenThrough = (key: string): string[] =>
    graph.nodes.get(key)?.traits.holdsData ? [] : graph.inputsOf(key);
  const read = reachable(
    writes.flatMap((key) => graph.inputsOf(key)),
    seenThrough,
  );
  for (const key of writes) read.delete(key);
  return {
    writes: withDatabase(context, writes),
    reads: [...read].filter((key) => !isUnknownKey(key)),
  };
}

function withDatabase({ databaseKey }: RunContext, keys: string[]): string[] {
  return databaseKey ? [...keys, databaseKey] : keys;
}
