/**
 * Finds the batches whose build would erase history. A source expires its rows from the old end, and may cut a batch in two
 * as it does. So a batch with fewer rows has expired if it is next at that end. It is then kept for as long as it has fewer
 * rows than it was built from, or a single late row would replace all that it holds.
 */

import { hashOf } from '../../common/hash.js';
import { placeIn, type Span, within, without } from '../../common/spans.js';
import type { Series } from '../../model/batches.js';
import type { Cell, Count, Hashed, Layout } from './ledger.js';

export interface Input {
  series: Series;
  before: Cell[];
  cells: Cell[];
  hashed?: Hashed;
  /** The table has rows from a time for which this input has never been hashed. */
  isUnseen: boolean;
}

export interface Losses extends Pick<Input, 'series' | 'cells'> {
  expired: Span[];
  emptied: Span[];
}

/** `held` has the cells in which the model has rows, and `unexplained` those of them in which no input has any. */
export function lossesOf(layout: Layout, input: Input, held: Span[], unexplained: Span[]): Losses {
  const { series, before, cells, hashed, isUnseen } = input;
  const isIn = (spans: Span[], at: number): boolean => placeIn(spans, layout.spans[at]?.[0] ?? 0) >= 0;
  const had = before.map(
    (cell, at): Count =>
      cell.had ?? (isUnseen && !cell.rows && isIn(unexplained, at) ? { rows: 1, filled: 1 } : cell),
  );
  const first = layout.spans[cells.findIndex(({ rows }) => rows > 0)];
  const times =
    hashed?.groups.flatMap((group) => (first && placeIn([first], group.oldest) === 0 ? group.oldest : [])) ??
    [];
  const oldest = times.length > 0 ? hashOf(Math.min(...times)) : series.oldest;
  const unknownUntil =
    isUnseen && first && Number(held[0]?.[0]) < first[0]
      ? Math.max(first[1], series.unknownUntil ?? -Infinity)
      : series.unknownUntil;
  const shares = layout.spans.flatMap((span, at) => {
    const [rows = 0, was = 0] = [cells[at]?.rows, had[at]?.rows || (isUnseen ? cells[at]?.rows : 0)];
    return was > 0 && span[0] >= (unknownUntil ?? -Infinity) ? { span, rows, was } : [];
  });
  // A source that has no rows at all is more likely to be in the middle of a load.
  const expiredUntil = first
    ? endOfExpiry(shares, series.expiredUntil, unknownUntil !== undefined || oldest !== series.oldest)
    : series.expiredUntil;

  const hasFewer = (at: number, count: keyof Count): boolean =>
    Number(cells[at]?.[count]) < Number(had[at]?.[count]);
  const isOld = layout.where(
    (at, [start]) =>
      start < (unknownUntil ?? -Infinity) || (start < (expiredUntil ?? -Infinity) && hasFewer(at, 'rows')),
  );
  const expired = within(isOld, held);
  const emptied = within(
    without(
      layout.where((at) => hasFewer(at, 'filled')),
      expired,
    ),
    held,
  );
  return {
    series: { ...series, expiredUntil, unknownUntil, oldest },
    cells: cells.map((cell, at) => ({
      ...cell,
      had: isIn(emptied, at) || (isIn(expired, at) && hasFewer(at, 'rows')) ? had[at] : undefined,
    })),
    expired,
    emptied,
  };
}

/** How many rows a cell has, and how many it had when it was built. */
interface Share {
  span: Span;
  rows: number;
  was: number;
}

const hasLostMost = (...shares: Share[]): boolean =>
  shares.reduce((sum, { rows, was }) => sum + 2 * rows - was, 0) < 0;

/** A batch is next at the old end if it has lost most of its rows, or some while the one before it has lost most. */
function endOfExpiry(shares: Share[], until: number | undefined, hasLostOldest: boolean): number | undefined {
  const old = shares.filter(({ span }) => span[0] < (until ?? -Infinity));
  const isReloaded = old[0] !== undefined && old[0].rows >= old[0].was && !hasLostMost(...old);
  let end = isReloaded ? undefined : until;
  for (const [at, share] of shares.entries()) {
    if (share.span[0] < (end ?? -Infinity)) continue;
    const previous = shares[at - 1];
    const isNext = hasLostMost(share) || (previous ? hasLostMost(previous) : hasLostOldest);
    if (!isNext || share.rows >= share.was) break;
    end = share.span[1];
  }
  return end;
}
