/** The sentences that the report and a run's summary share. */
import { formatSeconds } from '../../common/duration.js';
import type { Work } from '../../model/history/history.js';
import type { Savings } from '../../model/history/savings.js';
import type { Totals } from '../../model/history/totals.js';
import type { Saving } from '../../model/plan.js';
import { plural } from '../words/phrases.js';

export const MOST_ROWS = 10;

export const NO_RUNS =
  'No run is recorded yet. Each "statewise build" adds one. For the runs of a workflow, give the same state and target as it does.';

export function wordSaving({ avoidedSeconds, overheadSeconds, netSeconds }: Saving): string {
  const [net, avoided, own] = [Math.abs(netSeconds), avoidedSeconds, overheadSeconds].map(formatSeconds);
  if (avoidedSeconds === 0 && netSeconds < 0)
    return `Estimated time lost: ${net}, for Statewise itself. Only reuse saves time.`;
  return netSeconds >= 0
    ? `Estimated time saved: ${net} (${avoided} avoided, less ${own} for Statewise itself).`
    : `Estimated time lost: ${net} (${own} for Statewise itself, less ${avoided} avoided).`;
}

export const count = (value: number): string => value.toLocaleString('en-US');

function formatBytes(bytes: number): string {
  const power = Math.min(4, Math.max(2, Math.floor(Math.log2(Math.abs(bytes) || 1) / 10)));
  return `${(bytes / 2 ** (10 * power)).toFixed(1)} ${'MGT'[power - 2]}iB`;
}

export function headlineOf({ totals, since }: Savings): string {
  const failed = totals.failed > 0 ? `, ${count(totals.failed)} failed` : '';
  return `${count(totals.built)} built${failed}, ${count(totals.reused)} reused in ${count(totals.runs)} ${totals.runs === 1 ? 'run' : 'runs'} since ${since}`;
}

function moneySentence(
  { amount, currency, price, per }: NonNullable<Savings['money']>,
  totals: Totals,
): string {
  // The amount is rounded, and may be zero.
  const isLoss = (per === 'hour' ? totals.netSeconds : totals.netBytes) < 0;
  const money = (value: number): string => {
    const digits = value.toLocaleString('en-US', { minimumFractionDigits: 2, maximumFractionDigits: 2 });
    return /\p{L}$/u.test(currency) ? `${digits} ${currency}` : currency + digits;
  };
  return `Estimated money ${isLoss ? 'lost' : 'saved'}: ${money(Math.abs(amount))}, at ${money(price)} ${per === 'hour' ? 'an hour' : 'a TiB'}.`;
}

export function sentencesOf({ totals, money }: Savings): string[] {
  const { idleRuns, inferredRuns, bytes, netBytes, slotSeconds, checked, wrong } = totals;
  const inferred =
    inferredRuns > 0 ? ` (${count(inferredRuns)} of them inferred from the workflow's run numbers)` : '';
  return [
    wordSaving(totals),
    totals.netSeconds < 0 &&
      'A loss is usual in the first few runs, and where models build in under a second.',
    money &&
      (money.per === 'TiB' && bytes === 0
        ? 'dbt reported no bytes, so a price for a TiB gives no estimate. Give a price for an hour.'
        : moneySentence(money, totals)),
    bytes > 0 &&
      `BigQuery billed the builds for ${formatBytes(bytes)} and ran them on ${formatSeconds(slotSeconds)} of slot time. Estimated bytes saved: ${formatBytes(netBytes)}.`,
    `Runs with nothing to do: ${count(idleRuns)}${inferred}.`,
    `Tests: ${count(totals.testsRun)} run, ${count(totals.testsReused)} reused.`,
    checked > 0
      ? `The audit has checked ${plural(checked, 'reuse')}, and found ${wrong} wrong.`
      : 'No reuse has been audited. To check a share of them, build with --audit 5%, or audit: 5% in the Action.',
  ].filter((sentence) => typeof sentence === 'string');
}

export function workTables(savings: Savings): [title: string, noun: string, work: Work[]][] {
  const { since, workSince } = savings;
  const noticeable = (work: Work[]): Work[] => work.filter(({ seconds }) => seconds >= 0.05);
  const period = workSince === since ? '' : `, since ${workSince}`;
  return [
    [`What causes the most work${period}`, 'Root cause', noticeable(savings.causes)],
    [`The models that take the most time${period}`, 'Model', noticeable(savings.models)],
  ];
}
