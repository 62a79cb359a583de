import { cancelled, StatewiseError } from '../../common/errors.js';
import type { Job } from '../../job/job.js';
import { runContextOf } from '../../job/run-context.js';
import type { CleanUp } from '../../model/clean-up.js';
import { isProductionName, isPullRequestEnvironment } from '../../model/environment.js';
import { builtRelationOfKey } from '../../model/keys.js';
import { newClaimant, type RunClaim, withClaim } from '../../run/claim.js';
import type { RunContext } from '../../run/context.js';
import { createdDocument } from '../../state/created.js';
import { documentsOf } from '../../state/environments.js';
import type { State } from '../../state/state.js';
import { dropRelations } from './drop.js';

/** A personal environment is one in which a deferred job has built, and no job in CI has built a branch. */
async function isPersonal(job: Job): Promise<boolean> {
  const { store, state } = await job.state();
  if (isProductionName(job.environment) || (await state.load()).commit !== undefined) return false;
  return (await createdDocument(store, job.environment).load()).some(({ isInOwnPlace }) => isInOwnPlace);
}

/** Drops what a pull request's or a developer's environment built, and removes its documents from the store. */
export async function cleanUp(
  job: Job,
  mayDrop?: (list: () => Promise<CleanUp>) => Promise<boolean>,
): Promise<CleanUp> {
  const { environment, options } = job;
  if (isPullRequestEnvironment(environment)) return cleanUpEnvironment(job, options.dryRun);
  if (!(await isPersonal(job)))
    throw new StatewiseError(
      'bad-input',
      `"${environment}" is not a pull request's environment, nor one that you have built with defer-to, so clean-up leaves it alone.`,
      'Set environment to one whose name ends in pr- and a number, such as pr-7, or target to your own.',
    );
  if (!options.dryRun && (await mayDrop?.(() => cleanUpEnvironment(job, true))) === false) throw cancelled();
  return cleanUpEnvironment(job, options.dryRun);
}

async function cleanUpEnvironment(job: Job, dryRun: boolean): Promise<CleanUp> {
  const { environment } = job;
  const context = await runContextOf(job);
  const { store } = await job.state();
  const result: CleanUp = {
    ...{ environment, dryRun },
    ...{ dropped: [], kept: [], failed: [], schemas: [], documents: [] },
  };
  if ((await documentsOf(store, environment)).length === 0) return result;
  return withClaim(context, newClaimant(context), async (claim) => {
    const state = dryRun ? await context.state.load() : await claimAll(context, claim);
    Object.assign(result, await dropRelations(job, state, claim.signal, dryRun));
    if (claim.signal.aborted) throw cancelled();
    if (result.failed.length > 0) return result;
    // Removing the state removes the claim too, and a release would write the state again.
    await claim.handOver();
    for (const document of await documentsOf(store, environment)) {
      if (!dryRun) await document.remove();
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
