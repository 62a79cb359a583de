import { StatewiseError } from '../common/errors.js';
import { checkCompileCache, loadCompileCache } from '../job/compile-cache.js';
import type { Job } from '../job/job.js';
import { runContextOf } from '../job/run-context.js';
import type { Planned } from '../run/context.js';
import { planAgainst } from '../run/decide.js';
import { tracesInDoubt } from '../state/claims/claims.js';

export type Checked = Planned | { needsDbt: string };

/** Decides without dbt, if that is possible. Otherwise it says why dbt is needed. */
export async function check(job: Job): Promise<Checked> {
  job.requireCredentials();
  const context = await runContextOf(job);
  const [{ traces, claims }, stored] = await Promise.all([context.state.load(), loadCompileCache(job)]);
  const { cache, why } = await checkCompileCache(job, stored, traces);
  if (!cache || why) return { needsDbt: why ?? '' };
  try {
    return await planAgainst(context, cache.project, tracesInDoubt(traces, claims), { plansAgain: true });
  } catch (error) {
    if (error instanceof StatewiseError && error.code === 'no-dbt')
      return { needsDbt: 'this warehouse is read through dbt' };
    throw error;
  }
}
