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
import type { ClaimedWork, Planned, RunContext } from './context.js';
import { planAgainst } from './decide.js';
import { loadProject, loadState } from './observe.js';
import { isStillInOrder, planIfBehind, withCommit } from './order.js';

/**
 * Decides once no other job is in the way, and claims the work unless `use` says not to. The traces are
 * loaded before all else is read, and checked again with the claim, so that no build slips in between.
 */
export async function planAndClaim(
  context: RunContext,
  claim: RunClaim,
  use: 'build' | 'hand-over' | 'no-claim',
): Promise<Planned> {
  const claims = use !== 'no-claim';
  let state = await loadState(context);
  const behind = await planIfBehind(context, state);
  if (behind) return behind;
  // Whether a model needs a full refresh follows from its code.
  const mayPutOff = use === 'build' && context.options.fullRefresh !== 'changed';
  let loaded = await loadProject(context, state.traces, { mayPutOff, builds: use === 'build' });
  for (;;) {
    const { project, compiled, prefetched, uncompiled } = loaded;
    let graph = new BuildGraph(project, state.traces);
    const holds = (latest: State): boolean =>
      isStillInOrder(context, state, latest) && planStillHolds(context, claim, graph, latest);
    let work: ClaimedWork | undefined;
    if (holds(compiled ? await context.state.load() : state)) {
      const plansAgain = use === 'build';
      const planned = {
        ...(await planAgainst(context, project, state.traces, { prefetched, plansAgain, isBuilt: claims })),
        uncompiled,
      };
      if (uncompiled && !buildsAllBelow(planned.graph, planned.plan.decisions, uncompiled)) {
        loaded = await loadProject(context, state.traces, { prefetched });
        continue;
      }
      graph = planned.graph;
      await planned.inspection?.remember();
      if (hasWork(planned.plan)) await context.beforeWork?.(planned);
      work = planned.inspection?.work ?? context.startingTables?.workFor(planned);
      const noteCommit = (latest: State): State => withCommit(context, state, latest);
      if (!work && !hasWork(planned.plan)) {
        const change = claims
          ? (latest: State): State => noteCommit(tidy(context, latest, planned))
          : noteCommit;
        const [latest] = await Promise.all([
          change(state) === state ? state : context.state.update(change),
          claims && context.source.save(),
        ]);
        // Otherwise an older commit's job has begun meanwhile, and may build what this commit undoes.
        if (isStillInOrder(context, state, latest)) return planned;
      } else if (!work) {
        const unsure = use === 'build' ? roundOf(graph, planned.plan.decisions).unsure : [];
        const footprint = footprintOf(context, graph, new Set([...idsToBuild(planned.plan), ...unsure]));
        const isClear = (latest: State): boolean => holds(latest) && claim.isFree(latest, footprint);
        const mayGo = claims
          ? await claim.take(footprint, holds, noteCommit)
          : isClear(await context.state.update((latest) => (isClear(latest) ? noteCommit(latest) : latest)));
        if (mayGo) return planned;
      }
    }
    const waiting = {
      timeoutMs: context.options.waitTimeoutMs,
      nameOf: (key: string) => graph.label(key).name,
    };
    if (work) await doPreBuildWork(context, claim, work, waiting);
    else
      await claim.wait({
        ...waiting,
        footprint: footprintOf(context, graph, new Set(project.scope)),
        queues: claims,
      });
    state = await context.state.load();
    const overtaken = await planIfBehind(context, state);
    if (overtaken) return overtaken;
    loaded =
      uncompiled || compilesFromWarehouse(project)
        ? await loadProject(context, state.traces, { mayPutOff })
        : { project, compiled: false };
  }
}

/** Such nodes compile differently once another job has built them or their parents. */
function compilesFromWarehouse({ nodes }: Project): boolean {
  return nodes.some(({ traits }) => traits.dependsOnOwnExistence || traits.introspects);
}

/** Whether no other job has recorded, or is building, anything that a plan of this graph rests on. */
function planStillHolds(
  { databaseKey }: RunContext,
  claim: RunClaim,
  graph: BuildGraph,
  state: State,
): boolean {
  const keys = graph.order.map((node) => node.key);
  const isSame = (key: string): boolean => {
    const [seen, stored] = [graph.traces.get(key), state.traces.get(key)];
    return seen === stored || revisionOf(seen) === revisionOf(stored);
  };
  const atWork = { ...state, claims: state.claims.filter(({ waiting }) => !waiting) };
  return (
    keys.every(isSame) && claim.isFree(atWork, { writes: databaseKey ? [databaseKey] : [], reads: keys })
  );
}

export function footprintOf({ databaseKey }: RunContext, graph: BuildGraph, ids: Set<string>): Footprint {
  const writes = graph.order.filter((node) => ids.has(node.id)).map((node) => node.key);
  const seenThrough = (key: string): string[] =>
    graph.nodes.get(key)?.traits.holdsData ? [] : graph.inputsOf(key);
  const read = reachable(
    writes.flatMap((key) => graph.inputsOf(key)),
    seenThrough,
  );
  for (const key of writes) read.delete(key);
  return {
    writes: databaseKey ? [...writes, databaseKey] : writes,
    reads: [...read].filter((key) => !isUnknownKey(key)),
  };
}

/** The claim keeps other jobs from doing the same work, or building from those inputs, meanwhile. */
async function doPreBuildWork(
  { host, databaseKey }: RunContext,
  claim: RunClaim,
  work: ClaimedWork,
  waiting: Pick<Waiting, 'timeoutMs' | 'nameOf'>,
): Promise<void> {
  const footprint = { writes: databaseKey ? [...work.keys, databaseKey] : work.keys, reads: [] };
  const forget = (state: State): State => ({
    ...state,
    traces: new Map([...state.traces].filter(([key]) => !work.keys.includes(key))),
  });
  while (!(await claim.take(footprint, undefined, work.replacesTables ? forget : undefined))) {
    host.log.info(`Waiting for other jobs that use ${listOf(work.names)}…`);
    await claim.wait({ ...waiting, footprint, queues: true });
  }
  await work.run(claim.signal);
  await claim.release();
}

function tidy({ clock }: RunContext, state: State, { graph, upgraded }: Planned): State {
  return tidied(withUpgraded(state, upgraded), graph.project, clock.now());
}
