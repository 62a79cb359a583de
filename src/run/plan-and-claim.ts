import { reachable } from '../common/graph.js';
import { isUnknownKey } from '../model/keys.js';
import { hasWork, idsToBuild } from '../model/plan.js';
import type { Project } from '../model/project.js';
import { BuildGraph } from '../planner/build-graph.js';
import { buildsAllBelow } from '../planner/schedule/uncompiled.js';
import { roundOf } from '../planner/schedule/rounds.js';
import { listOf } from '../report/words/phrases.js';
import { revisionOf } from '../state/claims/claims.js';
import { tidied } from '../state/prune.js';
import type { Footprint, State } from '../state/state.js';
import type { RunClaim, Waiting } from './claim.js';
import { withUpgraded } from './commit.js';
import type { ClaimedWork, Inspection, LoadedProject, Planned, RunContext } from './context.js';
import { planAgainst } from './decide.js';
import { loadProject, loadState, type Prefetched } from './observe.js';
import { isStillInOrder, planIfBehind, withCommit } from './order.js';

/** This process builds the plan, or claims it for the user's own dbt step, or claims nothing. */
type Use = 'build' | 'hand-over' | 'no-claim';

/** One attempt to plan and claim. `state` is as it was loaded before the warehouse was read. */
interface Attempt {
  context: RunContext;
  claim: RunClaim;
  use: Use;
  state: State;
}

/**
 * Decides once no other job is in the way, and claims the work unless `use` says not to. The traces are
 * loaded before all else is read, and checked again with the claim, so that no build slips in between.
 */
export async function planAndClaim(context: RunContext, claim: RunClaim, use: Use): Promise<Planned> {
  let state = await loadState(context);
  const behind = await planIfBehind(context, state);
  if (behind) return behind;
  // Whether a model needs a full refresh follows from its code.
  const mayPutOff = use === 'build' && context.options.fullRefresh !== 'changed';
  let loaded = await loadProject(context, state.traces, { mayPutOff, builds: use === 'build' });
  for (;;) {
    const { project, prefetched, uncompiled } = loaded;
    const attempt: Attempt = { context, claim, use, state };
    const graph = new BuildGraph(project, state.traces);
    const planned = await planUnlessBlocked(attempt, graph, loaded);
    if (planned && uncompiled && !buildsAllBelow(planned.graph, planned.plan.decisions, uncompiled)) {
      loaded = await loadProject(context, state.traces, { prefetched });
      continue;
    }
    const work = planned && (await prepareBuild(context, planned));
    if (planned && !work) {
      const isAccepted = await (hasWork(planned.plan) ? claimPlan : recordIdlePlan)(attempt, planned);
      if (isAccepted) return planned;
    }
    if (work) await doPreBuildWork(attempt, planned.graph, work);
    else await waitForSelection(attempt, planned?.graph ?? graph);

    state = await context.state.load();
    const overtaken = await planIfBehind(context, state);
    if (overtaken) return overtaken;
    loaded =
      uncompiled || compilesFromWarehouse(project)
        ? await loadProject(context, state.traces, { mayPutOff })
        : { project, compiled: false };
  }
}

/** Undefined if another job is already in the way, since the plan would then be out of date. */
async function planUnlessBlocked(
  attempt: Attempt,
  graph: BuildGraph,
  { project, compiled, prefetched, uncompiled }: LoadedProject & { prefetched?: Prefetched },
): Promise<(Planned & { inspection?: Inspection }) | undefined> {
  const { context, use, state } = attempt;
  if (!planStillHolds(attempt, graph, compiled ? await context.state.load() : state)) return undefined;
  const options = { prefetched, plansAgain: use === 'build', isBuilt: use !== 'no-claim' };
  return { ...(await planAgainst(context, project, state.traces, options)), uncompiled };
}

/** Gives the work that must be done before the plan can be built, such as staging external tables. */
async function prepareBuild(
  context: RunContext,
  planned: Planned & { inspection?: Inspection },
): Promise<ClaimedWork | undefined> {
  await planned.inspection?.remember();
  if (hasWork(planned.plan)) await context.beforeWork?.(planned);
  return planned.inspection?.work ?? context.startingTables?.workFor(planned);
}

/** False if an older commit's job has begun meanwhile, since that job may build what this commit undoes. */
async function recordIdlePlan(
  { context, use, state }: Attempt,
  { graph, upgraded }: Planned,
): Promise<boolean> {
  const claims = use !== 'no-claim';
  const change = (latest: State): State =>
    withCommit(
      context,
      state,
      claims ? tidied(withUpgraded(latest, upgraded), graph.project, context.clock.now()) : latest,
    );
  const [latest] = await Promise.all([
    change(state) === state ? state : context.state.update(change),
    claims && context.source.save(),
  ]);
  return isStillInOrder(context, state, latest);
}

/** False if another job is in the way. With `no-claim`, it only checks that none is, and notes the commit. */
async function claimPlan(attempt: Attempt, { graph, plan }: Planned): Promise<boolean> {
  const { context, claim, use, state } = attempt;
  const unsure = use === 'build' ? roundOf(graph, plan.decisions).unsure : [];
  const footprint = footprintOf(context, graph, new Set([...idsToBuild(plan), ...unsure]));
  const holds = (latest: State): boolean => planStillHolds(attempt, graph, latest);
  const noteCommit = (latest: State): State => withCommit(context, state, latest);
  if (use !== 'no-claim') return claim.take(footprint, holds, noteCommit);
  const isClear = (latest: State): boolean => holds(latest) && claim.isFree(latest, footprint);
  return isClear(await context.state.update((latest) => (isClear(latest) ? noteCommit(latest) : latest)));
}

async function waitForSelection({ context, claim, use }: Attempt, graph: BuildGraph): Promise<void> {
  const footprint = footprintOf(context, graph, new Set(graph.project.scope));
  await claim.wait({ ...waitingIn(context, graph), footprint, queues: use !== 'no-claim' });
}

function waitingIn({ options }: RunContext, graph: BuildGraph): Pick<Waiting, 'timeoutMs' | 'nameOf'> {
  return { timeoutMs: options.waitTimeoutMs, nameOf: (key) => graph.label(key).name };
}

/** Such nodes compile differently once another job has built them or their parents. */
function compilesFromWarehouse({ nodes }: Project): boolean {
  return nodes.some(({ traits }) => traits.dependsOnOwnExistence || traits.introspects);
}

/** Whether no other job has recorded, or is building, anything that a plan of this graph rests on. */
function planStillHolds({ context, claim, state }: Attempt, graph: BuildGraph, latest: State): boolean {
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

/** The claim keeps other jobs from doing the same work, or building from those inputs, meanwhile. */
async function doPreBuildWork(
  { context, claim }: Attempt,
  graph: BuildGraph,
  work: ClaimedWork,
): Promise<void> {
  const footprint = { writes: withDatabase(context, work.keys), reads: [] };
  const forget = (state: State): State => ({
    ...state,
    traces: new Map([...state.traces].filter(([key]) => !work.keys.includes(key))),
  });
  while (!(await claim.take(footprint, undefined, work.replacesTables ? forget : undefined))) {
    context.host.log.info(`Waiting for other jobs that use ${listOf(work.names)}…`);
    await claim.wait({ ...waitingIn(context, graph), footprint, queues: true });
  }
  await work.run(claim.signal);
  await claim.release();
}
