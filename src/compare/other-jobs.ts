/** What the store says that other environments have built. A job reads each of their states at most once. */

import { memoized, memoizedWeakly } from '../common/memoize.js';
import type { Job } from '../job/job.js';
import { isProductionName, isPullRequestEnvironment } from '../model/environment.js';
import { createdDocument } from '../state/created.js';
import { statesOfOthers } from '../state/environments.js';
import type { State } from '../state/state.js';
import { encodeName } from '../state/stores/document-name.js';
import { type Layout, nameKey } from './own-place.js';
import { layoutOfState, namesInState } from './production.js';

const statesBeside = memoizedWeakly((job: Job) =>
  memoized(async (arePullRequests: boolean) =>
    statesOfOthers(
      (await job.state()).store,
      job.environment,
      (name) => isPullRequestEnvironment(name) === arePullRequests,
    ),
  ),
);

export async function otherPullRequests(job: Job): Promise<State[]> {
  return [...(await statesBeside(job)(true)).values()];
}

/** By environment: what each production has built, whichever target the job defers to. */
export async function productionsInStore(job: Job): Promise<[string, Layout][]> {
  const deferTo = encodeName(job.options.deferTo ?? '');
  // Only a job that builds a branch in CI notes its commit.
  return [...(await statesBeside(job)(false))]
    .filter(([name, { commit }]) => name === deferTo || commit !== undefined || isProductionName(name))
    .map(([name, state]) => [name, layoutOfState(state)]);
}

/** The `nameKey` of each relation that some job of this store is known to have built. */
export async function namesOfJobs(job: Job): Promise<Set<string>> {
  const { store, state } = await job.state();
  const states = [
    await state.load(),
    ...(await otherPullRequests(job)),
    ...(await statesBeside(job)(false)).values(),
  ];
  return new Set(
    [
      ...states.flatMap(namesInState),
      ...(await createdDocument(store, job.environment).load()).flatMap(({ parts }) => parts ?? []),
    ].map(nameKey),
  );
}
