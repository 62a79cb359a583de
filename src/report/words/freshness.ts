import { Freshness } from '../../model/freshness.js';
import { Troubles } from '../../model/status.js';
import { listOf, plural } from './phrases.js';

/** As in "3 days" or "5 minutes". */
export function wordAge(ms: number): string {
  const minutes = Math.max(0, Math.floor(ms / 60_000));
  if (minutes < 120) return plural(minutes, 'minute');
  return minutes < 48 * 60
    ? plural(Math.floor(minutes / 60), 'hour')
    : plural(Math.floor(minutes / 1440), 'day');
}

export function wordStaleness({ status, time, warnAfter, errorAfter }: Freshness, now: number): string {
  if (time?.loadedAt == null) return 'it has no row with a load time';
  const limit = status === 'error' ? errorAfter : warnAfter;
  const allowed = limit ? `, and its ${status}_after is ${plural(limit.count, limit.period)}` : '';
  return `it was last loaded ${wordAge(now - time.loadedAt)} ago${allowed}`;
}

/** One line for an alert. It has no time in it, so it stays the same while the troubles do. */
export function wordTroubles({ failed, stale, exposures }: Troubles): string {
  const parts = { Failed: failed, 'Stale sources': stale, 'Exposures behind': exposures };
  return Object.entries(parts)
    .flatMap(([title, items]) =>
      items.length > 0
        ? `${title}: ${listOf(
            items.map(({ name }) => name),
            10,
          )}.`
        : [],
    )
    .join(' ');
}
