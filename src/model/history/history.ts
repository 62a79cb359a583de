/** The past runs of one environment, within a bound on their age and size. */
import { DAY_MS } from '../../common/duration.js';
import { groupBy } from '../../common/graph.js';
import { withoutFalsy } from '../../common/records.js';
import { SourceTime } from '../freshness.js';
import { rounded, sumOf, type Totals } from './totals.js';

const KEPT_DAYS = 90;
/** For the runs, the builds and the sources together. It leaves room for the sums of the days, within 1 MB. */
const MOST_BYTES = 900_000;
const MOST_BYTES_OF_BUILDS = 500_000;

/** A root cause or a model, with the builds that it accounts for. */
export interface Work {
  name: string;
  builds: number;
  seconds: number;
  /** For a model: how many of those builds were seen to leave the same rows. */
  sameRows?: number;
  /** What would cut that work. */
  setting?: string;
}

export interface RunRecord {
  id: string;
  /** Epoch milliseconds. */
  at: number;
  totals: Partial<Totals>;
  causes?: Work[];
  models?: Work[];
}

export interface History {
  /** The runs with work, and the latest idle one. The oldest comes first. */
  runs: RunRecord[];
  /** By day: the sums of the other runs. */
  days: Record<string, Partial<Totals>>;
  /** The sums of all runs before those days. */
  earlier: Partial<Totals>;
  /** The day of the first run. */
  since?: string;
  /** How long dbt last took to start, parse and run its `on-run-*` hooks. */
  startSeconds?: number;
  /** Each node's builds, packed by `state/past-builds.ts`. The oldest part comes first. */
  builds?: { day: string; packed: string }[];
  /** By id. */
  sources?: Record<string, SourceTime>;
  /** By a hash of a selection: a hash of what was wrong after its last run, if anything was. */
  troubles?: Record<string, string>;
  /** By job of a workflow: the run that last recorded. */
  jobs: Record<string, { runNumber: number; at: number }>;
}

export const NO_HISTORY: History = { runs: [], days: {}, earlier: {}, jobs: {} };

export function dayOf(time: number): string {
  return new Date(time).toISOString().slice(0, 10);
}

/** Adds `before` and `run`. If the run is stored already it is replaced, and `before` was stored with it. */
export function withRun(history: History, run: RunRecord, before: RunRecord[] = []): History {
  const isKnown = history.runs.some(({ id }) => id === run.id);
  const all = isKnown
    ? history.runs.map((each) => (each.id === run.id ? run : each))
    : [...history.runs, ...before, run];
  const firstDay = dayOf(run.at - (KEPT_DAYS - 1) * DAY_MS);
  const [runs, summed]: [RunRecord[], RunRecord[]] = [[], []];
  let bytes = 0;
  const builds = history.builds
    ?.toReversed()
    .filter(({ day, packed }) => day >= firstDay && (bytes += packed.length + 40) <= MOST_BYTES_OF_BUILDS)
    .reverse();
  bytes = builds || history.sources ? JSON.stringify([builds, history.sources]).length : 0;
  for (const each of all.toReversed()) {
    const mayStay = (each === run || !each.totals.idleRuns) && dayOf(each.at) >= firstDay;
    if (mayStay) bytes += Buffer.byteLength(JSON.stringify(each)) + 1;
    (mayStay && bytes <= MOST_BYTES ? runs : summed).push(each);
  }
  const days = [...totalsByDay({ days: history.days, runs: summed })];
  const old = days.flatMap(([day, totals]) => (day < firstDay ? totals : []));
  return {
    ...history,
    since: history.since ?? dayOf((all[0] ?? run).at),
    runs: runs.reverse(),
    builds,
    days: Object.fromEntries(
      days.flatMap(([day, totals]) => (day < firstDay ? [] : [[day, withoutFalsy(totals)]])),
    ),
    earlier: withoutFalsy(sumOf([history.earlier, ...old])),
    jobs: Object.fromEntries(Object.entries(history.jobs).filter(([, { at }]) => dayOf(at) >= firstDay)),
  };
}

/** The oldest day comes first. */
export function totalsByDay({ days, runs }: Pick<History, 'days' | 'runs'>): Map<string, Totals> {
  const parts = [...Object.entries(days), ...runs.map(({ at, totals }) => [dayOf(at), totals] as const)];
  const byDay = [...groupBy(parts, ([day]) => day)].sort(([a], [b]) => (a < b ? -1 : 1));
  return new Map(byDay.map(([day, alike]) => [day, sumOf(alike.map(([, totals]) => totals))]));
}

/** Adds up those of one name. Each gets the setting that most of its builds called for. */
export function largestFirst(work: Work[]): Work[] {
  const added = (alike: Work[], part: 'builds' | 'seconds' | 'sameRows'): number =>
    alike.reduce((sum, each) => sum + (each[part] ?? 0), 0);
  return [...groupBy(work, ({ name }) => name)]
    .map(([name, alike]): Work => {
      const [commonest] = [...groupBy(alike, ({ setting = '' }) => setting).values()].sort(
        (a, b) => added(b, 'builds') - added(a, 'builds'),
      );
      return {
        name,
        builds: added(alike, 'builds'),
        seconds: rounded(added(alike, 'seconds')),
        sameRows: added(alike, 'sameRows') || undefined,
        setting: commonest?.[0]?.setting,
      };
    })
    .sort((a, b) => b.seconds - a.seconds || b.builds - a.builds);
}
