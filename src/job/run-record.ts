/** Turns one finished run into its estimate of the saving, and its record for the history. */
import { randomUUID } from 'node:crypto';
import { totalSeconds } from '../common/duration.js';
import { groupBy } from '../common/graph.js';
import { forPublic } from '../common/public-text.js';
import { withoutFalsy } from '../common/records.js';
import { plainStartSeconds } from '../dbt/cli/launch.js';
import { flagValue } from '../dbt/config/setup.js';
import { type History, largestFirst, type RunRecord, type Work } from '../model/history/history.js';
import { rounded, sumOf, type Totals } from '../model/history/totals.js';
import { counted, type Decision, hasWork, type Plan, type Saving, type Spent } from '../model/plan.js';
import { isCounted, isTest } from '../model/project.js';
import type { Reason } from '../model/reason.js';
import { hasFailed } from '../report/digest.js';
import { nodesOf, rootCausesOf } from '../report/root-causes.js';
import { wordCause } from '../report/words/causes.js';
import { shorten } from '../report/words/phrases.js';
import { settingFor } from '../report/words/settings.js';
import type { Planned } from '../run/context.js';
import type { DbtTime } from './dbt-builder.js';
import type { Job } from './job.js';

const MOST_CAUSES = 10;
const MOST_MODELS = 25;
/** Assumed for an idle run that nobody timed: a check, with its fetches from git. */
const IDLE_SECONDS = 2;

/** What the command that finished a run knows of it. */
export interface Ending extends Pick<Planned, 'plan' | 'graph' | 'beneath'> {
  /** The same for each `record` of one plan. */
  id?: string;
  spent?: Spent;
  /** Where this process ran dbt. */
  dbt?: DbtTime;
  /** What the process that planned took, where that was another. */
  planning?: { seconds: number; bytes: number };
}

export interface FinishedRun {
  id: string;
  plan: Plan;
  /** By id of a view: what changed beneath it. */
  beneath?: Map<string, Reason[]>;
  spent?: Spent;
  /** By id: the bytes that each node was last billed for. */
  lastBytes: Map<string, number>;
  /** All that the run took beyond one `dbt build` of what was built. */
  overheadSeconds: number;
  /** What Statewise's own queries were billed for. */
  ownBytes: number;
  /** How long plain dbt would have taken to start on this run. */
  startSeconds: number;
  /** The same for a run without edits to parse. Later runs go by it when they start no dbt. */
  usualStartSeconds: number;
  threads: number;
}

type Starts = Pick<FinishedRun, 'startSeconds' | 'usualStartSeconds'> & {
  /** How much of this process's time plain dbt would have taken too. */
  plainSeconds: number;
};

function startsOfOwnDbt(job: Job, { dbt, spent }: Ending, past: History): Starts {
  const nodeSeconds = Math.max(0, (spent?.wallSeconds ?? 0) - (dbt?.secondsBetweenWaves ?? 0));
  const measured =
    dbt && nodeSeconds > 0
      ? plainStartSeconds(job.setup, Math.max(0, dbt.seconds - nodeSeconds) / dbt.commands)
      : undefined;
  // A start with edits to parse is slower than the usual one, so it can only lower that figure.
  const limit = (dbt?.hasParsedEdits ? past.startSeconds : undefined) ?? Infinity;
  const usualStartSeconds = Math.min(limit, measured ?? past.startSeconds ?? 0);
  // Plain dbt would have had to parse the same edits, or on a first run the whole project.
  const startSeconds = Math.max(usualStartSeconds, plainStartSeconds(job.setup, job.parseSeconds ?? 0));
  return { startSeconds, usualStartSeconds, plainSeconds: dbt ? startSeconds + nodeSeconds : 0 };
}

/** A dbt that has started us takes the time of its own start in any case, and we have waited for a part of that. */
function startsOfHost({ parseSeconds = 0 }: Job, { dbt }: Ending, past: History): Starts {
  return {
    startSeconds: 0,
    usualStartSeconds: past.startSeconds ?? parseSeconds,
    plainSeconds: dbt?.seconds ?? parseSeconds,
  };
}

export function finishedRun(job: Job, ending: Ending, past: History): FinishedRun {
  const { id = randomUUID(), plan, graph, beneath, spent, planning = { seconds: 0, bytes: 0 } } = ending;
  const { plainSeconds, ...starts } = (job.host.dbt ? startsOfHost : startsOfOwnDbt)(job, ending, past);
  return {
    id,
    plan,
    beneath,
    spent,
    lastBytes: new Map([...graph.traces.values()].map((trace) => [trace.id, trace.bytes ?? 0])),
    overheadSeconds: planning.seconds + process.uptime() - plainSeconds,
    ownBytes: planning.bytes + job.bytesBilled,
    ...starts,
    threads: Math.max(
      1,
      Number(flagValue(job.setup.extraArgs, '--threads') ?? job.profile.target.threads) || 1,
    ),
  };
}

const reusedIn = ({ decisions }: Plan): Decision[] => decisions.filter(({ action }) => action === 'reuse');

export function savingOf({ plan, threads, startSeconds, overheadSeconds }: FinishedRun): Saving {
  const reused = totalSeconds(reusedIn(plan)) / threads + (hasWork(plan) ? 0 : startSeconds);
  // A faster start of dbt can outweigh Statewise's own time.
  const [avoided, own] = [reused + Math.max(0, -overheadSeconds), Math.max(0, overheadSeconds)];
  return {
    avoidedSeconds: rounded(avoided),
    overheadSeconds: rounded(own),
    netSeconds: rounded(avoided - own),
  };
}

export function recordOf(run: FinishedRun, at: number): RunRecord {
  const { id, plan, spent } = run;
  const totals = withoutFalsy(totalsOf(run));
  if (!hasWork(plan)) return { id, at, totals };
  const hasRun = ({ id: node, status }: Decision): boolean =>
    status !== 'skipped' && spent?.nodes[node] !== undefined;
  const workOf = (name: string, nodes: Decision[], reason: Reason | undefined): Work => ({
    name: shorten(forPublic(name), 200),
    builds: nodes.filter(isCounted).length,
    seconds: totalSeconds(nodes.map((node) => spent?.nodes[node.id])),
    setting: reason && settingFor(reason),
  });
  const planned = plan.decisions.filter(({ action }) => action === 'build');
  const roots = rootCausesOf(planned, run.beneath ?? new Map<string, Reason[]>(), Infinity);
  const causes = [...groupBy(roots, ({ reason, inputs }) => wordCause(reason, inputs).title)].map(
    ([title, alike]) => workOf(title, [...new Set(alike.flatMap(nodesOf))].filter(hasRun), alike[0]?.reason),
  );
  const withSameRows = new Set(
    reusedIn(plan).flatMap(({ reasons }) =>
      reasons.flatMap((reason) => (reason.code === 'same-rows' ? reason.input.id : [])),
    ),
  );
  // A build of the audit is meant to leave the same rows.
  const isInVain = (node: Decision): boolean =>
    withSameRows.has(node.id) || (node.grounds?.hasSameRows === true && !node.wouldReuse);
  const models = planned
    .filter((node) => hasRun(node) && isCounted(node))
    .map((node) => ({ ...workOf(node.name, [node], node.reasons[0]), sameRows: Number(isInVain(node)) }));
  return {
    id,
    at,
    totals,
    causes: largestFirst(causes.filter(({ builds, seconds }) => builds + seconds > 0)).slice(0, MOST_CAUSES),
    models: largestFirst(models).slice(0, MOST_MODELS),
  };
}

function totalsOf(run: FinishedRun): Totals {
  const { plan, spent, lastBytes, ownBytes } = run;
  const [built, reused] = [counted(plan, 'build'), reusedIn(plan)];
  return sumOf([
    ...Object.values(spent?.nodes ?? {}).map(({ seconds, bytes, slotSeconds }) => ({
      buildSeconds: seconds,
      bytes,
      slotSeconds,
    })),
    savingOf(run),
    {
      runs: 1,
      idleRuns: Number(!hasWork(plan)),
      built: built.filter(({ status }) => status === 'success').length,
      reused: reused.filter(isCounted).length,
      failed: built.filter(hasFailed).length,
      testsRun: plan.decisions.filter((each) => isTest(each) && each.status && each.status !== 'skipped')
        .length,
      testsReused: reused.filter(isTest).length,
      netBytes: reused.reduce((sum, { id }) => sum + (lastBytes.get(id) ?? 0), -ownBytes),
      checked: plan.audit?.checked,
      wrong: plan.audit?.wrong,
    },
  ]);
}

/** The idle runs that a gap of `count` run numbers since `from` stands for. Each is taken to have reused all that this run selected. */
export function inferredRuns(run: FinishedRun, count: number, from: number, to: number): RunRecord[] {
  const decisions = run.plan.decisions.map((each): Decision => ({
    ...each,
    action: 'reuse',
    status: undefined,
  }));
  const idle = {
    ...run,
    plan: { environment: run.plan.environment, decisions, warnings: [] },
    spent: undefined,
    overheadSeconds: IDLE_SECONDS,
    ownBytes: 0,
  };
  const totals = { ...recordOf(idle, to).totals, inferredRuns: 1 };
  return Array.from({ length: count }, (_, index) => ({
    id: `${run.id}-${index}`,
    at: Math.round(from + ((to - from) * (index + 1)) / (count + 1)),
    totals,
  }));
}
