import { basename } from 'node:path';
import { messageOf, StatewiseError } from '../common/errors.js';
import { hashOf, hexOf } from '../common/hash.js';
import { withoutFalsy } from '../common/records.js';
import { readHead } from '../git/order.js';
import { isPullRequestEnvironment } from '../model/environment.js';
import { type History, NO_HISTORY, withRun } from '../model/history/history.js';
import { rounded } from '../model/history/totals.js';
import { hasWork, type Plan } from '../model/plan.js';
import type { Troubles } from '../model/status.js';
import { troublesOf } from '../report/troubles.js';
import type { Document } from '../state/document.js';
import { withBuilds } from '../state/past-builds.js';
import { writesByPush } from '../state/stores/index.js';
import { IdleNotes } from './idle-notes.js';
import type { Job } from './job.js';
import { buildsIn } from './past-builds.js';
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

/** Gives a run's plan with its `saving` and its `troubles`, and adds the run to the history. */
export type NoteRun = (ending: Ending) => Promise<Plan>;

/** For a command that may end a run. No trouble with the history fails it. */
export async function withHistory<T>(job: Job, work: (note: NoteRun) => Promise<T>): Promise<T> {
  const opened = isPullRequestEnvironment(job.environment) ? undefined : job.history();
  // It is read while the command works.
  const past = opened ? job.pastRuns() : NO_HISTORY;
  try {
    return await work(async (ending) => {
      if (ending.plan.decisions.length === 0) return ending.plan;
      const run = finishedRun(job, ending, await past);
      const troubles = troublesOf(ending.plan, ending.graph.project);
      const news = newsOf(job, ending.plan, troubles, await past);
      await opened
        ?.then((document) => store(document, job, run, news))
        .catch((error: unknown) =>
          job.host.log.info(`This run is not in the history for "statewise report": ${messageOf(error)}`),
        );
      const haveTroublesChanged = opened && news.troubles !== undefined;
      return { ...ending.plan, troubles, haveTroublesChanged, saving: savingOf(run) };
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
  const document = await job.history();
  const history = await document.load();
  return { ...history, runs: [...history.runs, ...new IdleNotes(document.location).read()] };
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

/** What later runs go by, as far as it differs from what the history has. An empty hash stands for no trouble. */
type News = Pick<History, 'sources' | 'troubles'>;

function newsOf(
  { options, setup }: Job,
  { freshness = [] }: Plan,
  troubles: Troubles | undefined,
  past: History,
): News {
  const selection = hashOf(basename(setup.projectDir), setup.task, options.selection);
  const now = troubles ? hashOf(troubles.failed, troubles.stale, troubles.exposures) : '';
  // Without a signal, no later run could use the time.
  const asked = freshness.flatMap(({ id, time }) =>
    time?.signal && time.askedAt !== past.sources?.[id]?.askedAt ? [[id, time] as const] : [],
  );
  return {
    sources: asked.length > 0 ? Object.fromEntries(asked) : undefined,
    troubles: now === (past.troubles?.[selection] ?? '') ? undefined : { [selection]: now },
  };
}

function withNews(history: History, { sources, troubles }: News): History {
  return {
    ...history,
    ...(sources && { sources: { ...history.sources, ...sources } }),
    ...(troubles && { troubles: withoutFalsy({ ...history.troubles, ...troubles }) as History['troubles'] }),
  };
}

async function store(document: Document<History>, job: Job, run: FinishedRun, news: News): Promise<void> {
  const [now, numbered] = [Date.now(), numberedRun(job)];
  const [record, notes] = [recordOf(run, now), new IdleNotes(document.location)];
  if (writesByPush(job.stateLocation) && !hasWork(run.plan) && !news.sources && !news.troubles)
    return numbered ? undefined : notes.add(record);
  const builds = buildsIn(run);
  const commit = builds.length > 0 ? (await readHead(job.setup.projectDir))?.commit : undefined;
  const noted = notes.read();
  let addsNotes = false;
  await document.update((history) => {
    addsNotes ||= noted.length > 0 && !history.runs.some(({ id }) => id === run.id);
    const last = numbered && history.jobs[numbered.key];
    const gap = last ? numbered.runNumber - last.runNumber - 1 : 0;
    const inferred = last && gap > 0 && gap <= MOST_INFERRED ? inferredRuns(run, gap, last.at, now) : [];
    const startSeconds = rounded(run.usualStartSeconds) || undefined;
    const built =
      builds.length > 0
        ? withBuilds(history, { id: run.id, at: now, commit, url: job.host.url, builds })
        : history;
    return withRun({ ...withRunNumber(withNews(built, news), job, now), startSeconds }, record, [
      ...noted,
      ...inferred,
    ]);
  });
  if (addsNotes) notes.remove(noted);
}
