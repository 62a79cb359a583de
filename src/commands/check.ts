import { StatewiseError } from '../common/errors.js';
import type { CompileCache } from '../dbt/compile-cache/compile-cache.js';
import { commitOrderOf } from '../job/commit-order.js';
import { checkCompileCache, loadCompileCache } from '../job/compile-cache.js';
import { withFreshness, writeSources } from '../job/freshness.js';
import type { NoteRun } from '../job/history.js';
import type { Job } from '../job/job.js';
import { writeResults } from '../job/results-file.js';
import { runContextOf } from '../job/run-context.js';
import { hasWork } from '../model/plan.js';
import { storeColumnLists, withRenewed } from '../run/commit.js';
import type { Planned, RunContext } from '../run/context.js';
import { planAgainst } from '../run/loop.js';
import { isStillInOrder, planIfBehind, withCommit } from '../run/order.js';
import { tracesInDoubt } from '../state/claims/claims.js';
import { loadWithColumns } from '../state/column-lists.js';
import type { State } from '../state/state.js';

export type Checked = Planned | { needsDbt: string };

/**
 * Decides without dbt, if that is possible. Otherwise it says why dbt is needed. When there is no work, no
 * build follows that would note the job's commit, so with `notesCommit` this does.
 */
export async function check(job: Job, notesCommit: boolean, note?: NoteRun): Promise<Checked> {
  const decided = await checkAndNoteCommit(job, notesCommit);
  if (!('plan' in decided)) return decided;
  // In CI, the step that builds reads it, and keeps the times.
  if (note && hasWork(decided.plan)) return decided;
  const checked = await withFreshness(job, decided);
  writeSources(job, checked);
  if (!note) return checked;
  writeResults(job.setup, checked.plan, checked.graph.project);
  return { ...checked, plan: await note(checked) };
}

function isIdle(checked: Checked): checked is Planned {
  return 'plan' in checked && !hasWork(checked.plan);
}

async function checkAndNoteCommit(job: Job, notesCommit: boolean): Promise<Checked> {
  // A reader can start up while the project's files are read.
  job.warehouse();
  const context = await runContextOf(job, { order: await commitOrderOf(job) });
  const [state, stored] = await Promise.all([loadWithColumns(context), loadCompileCache(job)]);
  const behind = await planIfBehind(context, state);
  if (behind) return behind;
  const checked = await decideWithoutDbt(job, context, state, stored);
  if (!notesCommit || !isIdle(checked)) return checked;
  // What was hashed to find no work need not be hashed by the next check.
  const renewed = checked.facts.contents ? checked.renewed : undefined;
  const note = (latest: State): State => withRenewed(withCommit(context, state, latest), renewed);
  if (note(state) === state) return checked;
  if (renewed) await storeColumnLists(context, renewed);
  // A job that only checks may have no right to write.
  const latest = await context.state.update(note).catch(() => state);
  return isStillInOrder(context, state, latest)
    ? checked
    : { needsDbt: "another commit's job has begun meanwhile" };
}

async function decideWithoutDbt(
  job: Job,
  context: RunContext,
  { traces, claims }: State,
  stored: CompileCache | undefined,
): Promise<Checked> {
  const { cache, why } = await checkCompileCache(job, stored, traces);
  if (!cache || why) return { needsDbt: why ?? '' };
  try {
    // The build that follows hashes the batches, so this would only double that cost.
    return await planAgainst(context, cache.project, tracesInDoubt(traces, claims), {
      plansAgain: true,
      batches: 'unhashed',
    });
  } catch (error) {
    if (error instanceof StatewiseError && error.code === 'no-dbt')
      return { needsDbt: 'this warehouse is read through dbt' };
    throw error;
  }
}
