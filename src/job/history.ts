import { basename } from 'node:path';
import { messageOf, StatewiseError } from '../common/errors.js';
import { hexOf } from '../common/hash.js';
import { isPullRequestEnvironment } from '../model/environment.js';
import { type History, NO_HISTORY, withRun } from '../model/history/history.js';
import { rounded } from '../model/history/totals.js';
import { hasWork, type Plan } from '../model/plan.js';
import type { Document } from '../state/document.js';
import { historyDocument } from '../state/history.js';
import { writesByPush } from '../state/stores/index.js';
import { IdleNotes } from './idle-notes.js';
import type { Job } from './job.js';
import {
  type Ending,
  finishedRun,
  type FinishedRun,
  inferredRuns,
  recordOf,
  savingOf,
} from './run-record.js';

/** A larger gap in the run numbers has another cause, such as a workflow that was renamed. */
const MOST_INFERRED = 30_000;

/** Gives a run's plan with its `saving`, and adds the run to the history. */
export type NoteRun = (ending: Ending) => Promise<Plan>;

/** For a command that may end a run. No trouble with the history fails it. */
export async function withHistory<T>(job: Job, work: (note: NoteRun) => Promise<T>): Promise<T> {
  const opened = isPullRequestEnvironment(job.environment) ? undefined : documentOf(job);
  // It is read while the command works.
  const past = opened?.then((document) => document.load()).catch(() => NO_HISTORY) ?? NO_HISTORY;
  try {
    return await work(async (ending) => {
      if (ending.plan.decisions.length === 0) return ending.plan;
      const run = finishedRun(job, ending, await past);
      await opened
        ?.then((document) => store(document, job, run))
        .catch((error: unknown) =>
          job.host.log.info(`This run is not in the history for "statewise report": ${messageOf(error)}`),
        );
      return { ...ending.plan, saving: savingOf(run) };
    });
  } catch (error) {
    // A cancelled job has only seconds left, and a store that failed would only be waited for again.
    const isStoreDown = error instanceof StatewiseError && error.code === 'state-unavailable';
    if (!job.host.signal.aborted && !isStoreDown)
      await opened?.then((document) => markFailedRun(document, job)).catch(() => {});
    throw error;
  } finally {
    // The store is closed next.
    await past;
  }
}

/** The history, with the idle runs that wait on this machine. */
export async function loadHistory(job: Job): Promise<History> {
  const document = await documentOf(job);
  const history = await document.load();
  return { ...history, runs: [...history.runs, ...new IdleNotes(document.location).read()] };
}

async function documentOf(job: Job): Promise<Document<History>> {
  return historyDocument((await job.state()).store, job.environment);
}

/** Where idle runs are inferred from the gaps in a workflow's run numbers: this job's key and number. */
function numberedRun({ stateLocation, host, setup }: Job): { key: string; runNumber: number } | undefined {
  if (!host.workflow || !writesByPush(stateLocation)) return undefined;
  return { key: hexOf(host.workflow.job, basename(setup.projectDir)), runNumber: host.workflow.runNumber };
}

function withRunNumber(history: History, job: Job, at: number): History {
  const run = numberedRun(job);
  // A re-run has the number of an old run.
  if (!run || run.runNumber <= (history.jobs[run.key]?.runNumber ?? 0)) return history;
  return { ...history, jobs: { ...history.jobs, [run.key]: { runNumber: run.runNumber, at } } };
}

/** Otherwise the next run would take this one for idle, and credit it with a saving. */
async function markFailedRun(document: Document<History>, job: Job): Promise<void> {
  if (numberedRun(job)) await document.update((history) => withRunNumber(history, job, Date.now()));
}

async function store(document: Document<History>, job: Job, run: FinishedRun): Promise<void> {
  const [now, numbered] = [Date.now(), numberedRun(job)];
  const [record, notes] = [recordOf(run, now), new IdleNotes(document.location)];
  if (writesByPush(job.stateLocation) && !hasWork(run.plan)) return numbered ? undefined : notes.add(record);
  const noted = notes.read();
  let addsNotes = false;
  await document.update((history) => {
    addsNotes ||= noted.length > 0 && !history.runs.some(({ id }) => id === run.id);
    const last = numbered && history.jobs[numbered.key];
    const gap = last ? numbered.runNumber - last.runNumber - 1 : 0;
    const inferred = last && gap > 0 && gap <= MOST_INFERRED ? inferredRuns(run, gap, last.at, now) : [];
    const startSeconds = rounded(run.usualStartSeconds) || undefined;
    return withRun({ ...withRunNumber(history, job, now), startSeconds }, record, [...noted, ...inferred]);
  });
  if (addsNotes) notes.remove(noted);
}
