import { Lineage } from '../planner/lineage.js';
import { hasWork } from '../planner/plan.js';
import type { Project } from '../planner/project.js';
import { type Claimant, tracesInDoubt } from '../state/claims.js';
import { tidied } from '../state/prune.js';
import type { Job } from './job.js';
import { loadProject } from './load.js';
import { planAgainst, type Planned } from './observe.js';
import { Turns } from './turns.js';

/** Decides, and writes nothing. What another job is building counts as not current. */
export async function previewPlan(job: Job): Promise<Planned> {
  job.requireCredentials();
  const { traces, claims } = await (await job.state()).shared.load();
  return planAgainst(job, await loadProject(job), tracesInDoubt(traces, claims));
}

export interface Turn extends Planned {
  claimant: Claimant;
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
  job.requireCredentials();
  const { shared, claimTtlMs } = await job.state();
  const turns = new Turns(job, shared, claimTtlMs, claims);
  let state = await shared.load();
  let project = await loadProject(job);
  try {
    for (;;) {
      const lineage = new Lineage(project, state.traces);
      if (turns.isUndisturbed(lineage, await shared.load())) {
        const planned = { ...(await planAgainst(job, project, state.traces)), claimant: turns.claimant };
        if (!hasWork(planned.plan)) {
          if (claims && tidied(state, project, Date.now()) !== state)
            await shared.update((latest) => tidied(latest, project, Date.now()));
          return planned;
        }
        if (await turns.claim(lineage, planned.plan)) return planned;
      }
      state = await turns.wait(lineage);
      if (compilesFromWarehouse(project)) project = await loadProject(job);
    }
  } finally {
    await turns.leaveQueue();
  }
}
