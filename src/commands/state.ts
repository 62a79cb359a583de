import { StatewiseError } from '../common/errors.js';
import { findNamed } from '../common/nearest.js';
import type { Job } from '../job/job.js';
import { nameOfId } from '../model/project.js';
import type { StateListing } from '../report/state.js';
import { withExpired } from '../state/claims/claims.js';
import type { Claim } from '../state/state.js';

export async function showState(job: Job): Promise<StateListing> {
  const { state } = await job.state();
  const { traces, claims } = await state.load();
  return {
    environment: job.environment,
    location: state.location,
    nodes: [...traces].map(([key, { id, status, builtAt, seconds }]) => ({
      id,
      name: nameOfId(id),
      key,
      status,
      builtAt: new Date(builtAt).toISOString(),
      seconds,
    })),
    claims: claims.map(({ run, owner, url, waiting, writes, renewedAt }) => ({
      run,
      owner,
      url,
      waiting,
      nodes: writes.length,
      renewedAt: new Date(renewedAt).toISOString(),
    })),
  };
}

/** Removes traces, so that the next run builds those nodes. Returns how many. */
export async function forget(job: Job, names: string[] | 'all'): Promise<number> {
  const { nodes } = await showState(job);
  const chosen =
    names === 'all'
      ? nodes
      : names.flatMap((name) => findNamed(nodes, name, `in the state of "${job.environment}"`));
  const keys = new Set(chosen.map(({ key }) => key));
  if (keys.size > 0) {
    const { state: document } = await job.state();
    await document.update((state) => ({
      ...state,
      traces: new Map([...state.traces].filter(([key]) => !keys.has(key))),
    }));
  }
  return keys.size;
}

/**
 * Expires the claims whose run id starts with `run`, or else those that have not been renewed within their
 * lifetime. Gives the claims that went, and those that stay.
 */
export async function unlock(job: Job, run?: string): Promise<{ released: Claim[]; kept: Claim[] }> {
  const isChosen = (claim: Claim): boolean =>
    run ? claim.run.startsWith(run) : Date.now() - claim.renewedAt > claim.ttlMs;
  let released: Claim[] = [];
  const { state: document } = await job.state();
  const { claims } = await document.update((state) => {
    const chosen = state.claims.filter(isChosen);
    // This may be called again on the state that it wrote.
    if (chosen.length > 0) released = chosen;
    return chosen.length > 0 ? withExpired(state, isChosen) : state;
  });
  if (released.length === 0 && run) {
    throw new StatewiseError(
      'bad-input',
      `No claim has the run id "${run}".`,
      'See "statewise state show" for the claims there are.',
    );
  }
  return {
    released: released.filter((gone) => !claims.some((claim) => claim.run === gone.run)),
    kept: run ? [] : claims,
  };
}
