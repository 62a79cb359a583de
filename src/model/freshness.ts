/** A source's `freshness`, with the meaning that `dbt source freshness` gives it. */

import { DAY_MS } from '../common/duration.js';

export interface Threshold {
  count: number;
  period: 'minute' | 'hour' | 'day';
}

export interface FreshnessRule {
  id: string;
  name: string;
  /** That of the input whose relation, query and signal it has. */
  key: string;
  warnAfter?: Threshold;
  errorAfter?: Threshold;
  /** What else its query reads, so that its answer may change while the source's signal stands still. */
  alsoReads?: 'clock' | 'other tables';
  /** Why only dbt can tell. */
  needsDbt?: string;
}

/** The latest time that was read for a source. Times are epoch milliseconds. */
export interface SourceTime {
  /** A hash of the source's version when it was asked. Absent if that was not known. */
  signal?: string;
  askedAt: number;
  /** Null for a source without rows. */
  loadedAt: number | null;
}

export interface Freshness extends FreshnessRule {
  status: 'pass' | 'warn' | 'error' | 'runtime error' | 'unknown';
  time?: SourceTime;
  /** For the last two statuses. */
  why?: string;
}

const PERIOD_MS = { minute: 60_000, hour: 3_600_000, day: DAY_MS };

export function statusAt(
  { warnAfter, errorAfter }: FreshnessRule,
  { loadedAt }: SourceTime,
  now: number,
): Freshness['status'] {
  const isPast = (limit?: Threshold): boolean =>
    limit !== undefined && now - (loadedAt ?? -Infinity) > limit.count * PERIOD_MS[limit.period];
  return isPast(errorAfter) ? 'error' : isPast(warnAfter) ? 'warn' : 'pass';
}

export function isStale({ status }: Freshness): boolean {
  return status === 'warn' || status === 'error';
}

/**
 * Whether the time that was kept still answers for the source. A later load only makes a source fresher, so a time that
 * passes is good enough even where the query reads more than the source.
 */
export function stillHolds(
  rule: FreshnessRule,
  kept: SourceTime,
  signal: string | undefined,
  now: number,
): boolean {
  if (signal === undefined || kept.signal !== signal) return false;
  if (!rule.alsoReads || statusAt(rule, kept, now) === 'pass') return true;
  return rule.alsoReads === 'clock' && now - kept.askedAt < DAY_MS;
}
