import { cancelled, StatewiseError } from '../../common/errors.js';
import type { Job } from '../../job/job.js';
import { runContextOf } from '../../job/run-context.js';
import type { CleanUp } from '../../model/clean-up.js';
import { isPullRequestEnvironment } from '../../model/environment.js';
import { builtRelationOfKey } from '../../model/keys.js';
import { newClaimant, type RunClaim, withClaim } from '../../run/claim.js';
import type { RunContext } from '../../run/context.js';
import { documentsOf } from '../../state/environments.js';
import type { State } from '../../state/state.js';
import { dropRelations } from './drop.js';

/** Drops what a pull request's environment built, and removes its documents from the store. */
export async function cleanUp(job: Job): Promise<CleanUp> {
  const { environment, options } = job;
  if (!isPullRequestEnvironment(environment))
    throw new StatewiseError(
      'bad-input',
      `"${environment}" is not a pull request's environment, so clean-up leaves it alone.`,
      'Set environment to one whose name ends in pr- and a number, such as pr-7.',
    );
  const context = await runContextOf(job);
  const { store } = await job.state();
  const result: CleanUp = {
    ...{ environment, dryRun: options.dryRun },
    ...{ dropped: [], kept: [], failed: [], schemas: [], documents: [] },
  };
  if ((await documentsOf(store, environment)).length === 0) return result;
  return withClaim(context, newClaimant(context), async (claim) => {
    const state = options.dryRun ? await context.state.load() : await claimAll(context, claim);
    Object.assign(result, await dropRelations(job, state, claim.signal));
    if (claim.signal.aborted) throw cancelled();
    if (result.failed.length > 0) return result;
    // Removing the state removes the claim too, and a release would write the state again.
    await claim.handOver();
    for (const document of await documentsOf(store, environment)) {
      if (!options.dryRun) await document.remove();
      result.documents.push(document.location);
    }
    return result;
  });
}

/** Claims the whole environment, since the build of the last push may still be running when the pull request is closed. */
async function claimAll({ state, options, databaseKey }: RunContext, claim: RunClaim): Promise<State> {
  const isAlone = ({ claims }: State): boolean =>
    claims.every(({ run, writes }) => run === claim.claimant.run || writes.length === 0);
  for (;;) {
    const { traces, claims } = await state.load();
    const writes = [
      ...traces.keys(),
      ...claims.flatMap((other) => other.writes),
      ...(databaseKey ? [databaseKey] : []),
    ];
    const footprint = { writes: [...new Set(writes)], reads: [] };
    if (await claim.take(footprint, isAlone)) return state.load();
    const nameOf = (key: string): string => builtRelationOfKey(key)?.parts?.name ?? 'the environment';
    await claim.wait({ footprint, timeoutMs: options.waitTimeoutMs, queues: false, nameOf });
  }
}
