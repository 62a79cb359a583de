import { StatewiseError } from '../common/errors.js';
import type { Memo } from '../dbt/compile-cache/compile-cache.js';
import { Lineage } from '../planner/build-graph.js';
import { hasWork } from '../model/plan.js';
import type { Project } from '../model/project.js';
import type { Traces } from '../model/trace.js';
import { type Claimant, tracesInDoubt } from '../state/claims/claims.js';
import type { State } from '../state/format.js';
import { tidied } from '../state/prune.js';
import { type Inspected, isStale, remember, syncs } from '../external-tables/inspect.js';
import type { Job } from '../job/job.js';
import { fetchMemo, type Loaded, loadProject, recall, saveMemo } from '../job/project-source.js';
import { type Glance, glance, planAgainst, type Planned } from './observe.js';
import { sync, type Synced, withSynced } from '../external-tables/sync.js';
import { Turns } from './claim.js';

async function fetchStored(job: Job): Promise<[State, Memo | undefined]> {
  job.requireCredentials();
  const { shared } = await job.state();
  return Promise.all([shared.load(), fetchMemo(job)]);
}

/** Reads the warehouse while dbt compiles, for the project as it last was. */
async function loadAndGlance(
  job: Job,
  memo: Memo | undefined,
  traces: Traces,
): Promise<Loaded & { early?: Glance }> {
  if (job.deferral) return job.deferral.load();
  let early: Promise<Glance | undefined> | undefined;
  try {
    const loaded = await loadProject(job, memo, traces, (likely) => {
      early = glance(job, new Lineage(likely, traces));
    });
    return { ...loaded, early: await early };
  } finally {
    await early;
  }
}

/** Decides, and writes nothing. What another job is building counts as not current. */
export async function previewPlan(job: Job): Promise<Planned> {
  const [state, memo] = await fetchStored(job);
  const traces = tracesInDoubt(state.traces, state.claims);
  const { project, early } = await loadAndGlance(job, memo, traces);
  return planAgainst(job, project, traces, early);
}

/** Decides without dbt, if that is possible. Otherwise it says why dbt is needed. */
export async function check(job: Job): Promise<Planned | { needsDbt: string }> {
  const [state, stored] = await fetchStored(job);
  const { memo, why } = await recall(job, stored, state.traces);
  if (!memo || why) return { needsDbt: why ?? '' };
  try {
    return await planAgainst(job, memo.project, tracesInDoubt(state.traces, state.claims));
  } catch (error) {
    if (error instanceof StatewiseError && error.code === 'no-dbt')
      return { needsDbt: 'this warehouse is read through dbt' };
    throw error;
  }
}

export interface Turn extends Planned {
  claimant: Claimant;
  /** Not saved yet: recording may still improve it, and one write then does for both. */
  memo?: Memo;
}

/** Such nodes compile differently once another job has built them or their parents. */
function compilesFromWarehouse({ nodes }: Project): boolean {
  return nodes.some(({ traits }) => traits.flips || traits.introspects);
}

/**
 * Decides once no other job is in the way, and claims the work if `claims` is set. The traces are
 * loaded before all else is read, and checked again with the claim, so that no build slips in between.
 */
export async function takeTurn(job: Job, claims: boolean): Promise<Turn> {
  const [first, stored] = await fetchStored(job);
  const { shared, claimTtlMs } = await job.state();
  const turns = new Turns(job, shared, claimTtlMs, claims);
  let state = first;
  let synced: Synced | undefined;
  let { early, ...loaded } = await loadAndGlance(job, stored, state.traces);
  try {
    for (;;) {
      const { project, memo } = loaded;
      const lineage = new Lineage(project, state.traces);
      let stale: Inspected[] = [];
      // Compiling takes long enough for another job to have begun.
      if (turns.isUndisturbed(lineage, memo ? await shared.load() : state)) {
        const decided = await planAgainst(job, project, state.traces, early);
        const planned = { ...decided, plan: withSynced(decided.plan, synced), claimant: turns.claimant };
        await remember(job, decided.externalTables ?? []);
        // Once only: files may keep arriving.
        if (syncs(job) && !synced) stale = decided.externalTables?.filter(isStale) ?? [];
        if (stale.length === 0 && !hasWork(planned.plan)) {
          if (claims) await Promise.all([saveMemo(job, memo), tidy(job, state, project)]);
          return planned;
        }
        if (stale.length === 0 && (await turns.claim(lineage, planned.plan))) return { ...planned, memo };
      }
      early = undefined;
      if (stale.length > 0) {
        // Its own place in the queue would stand in the way of the claim for staging.
        await turns.leaveQueue();
        synced = await sync(job, stale);
      }
      state = await (stale.length > 0 ? shared.load() : turns.wait(lineage));
      if (compilesFromWarehouse(project)) {
        const again = await loadAndGlance(job, memo ?? stored, state.traces);
        early = again.early;
        loaded = { project: again.project, memo: again.memo ?? memo };
      }
    }
  } finally {
    await turns.leaveQueue();
  }
}

async function tidy(job: Job, state: State, project: Project): Promise<void> {
  const now = Date.now();
  if (tidied(state, project, now) !== state)
    await (await job.state()).shared.update((latest) => tidied(latest, project, now));
}
