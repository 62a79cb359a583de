import { type ColumnDiff, type Drift, hasDifference, type RowDiff } from '../../model/row-diff.js';

const DRIFT: Record<Drift, string> = {
  data: 'Newer data may be the cause: production was built from other rows. "diff: exact" rules that out.',
  unknown:
    'Newer data may be the cause: no state says what production has read. "diff: exact" rules that out.',
  values:
    'The target may be the cause: it gives other values, sources or settings than production has. "diff: exact" rules that out.',
  chance: 'The clock or chance may be the cause: the SQL depends on them.',
};

/** Whether the diff can be trusted. */
export function wordTrust(diff: RowDiff): string {
  if (!diff.keepsOldRows) return wordInputs(diff);
  const verdict = hasDifference(diff) ? wordInputs(diff) : 'No row differs after one incremental build.';
  return `${verdict} Old rows keep the old logic; "full-refresh: changed" shows what the edit does to them.`;
}

function wordInputs(diff: RowDiff): string {
  if (!hasDifference(diff))
    return diff.drift
      ? 'No row differs, but the two sides may have read other inputs.'
      : 'Proven to alter no row: both sides read the same inputs.';
  if (diff.drift)
    return diff.isExact && diff.drift === 'data'
      ? 'Newer data may be the cause: an input changed between the two builds.'
      : DRIFT[diff.drift];
  return `Only the edit can be the cause: ${diff.isExact ? 'the base was built from' : 'production read'} the same inputs.`;
}

/** With a comma for each three digits. */
export function countOf(count: number): string {
  return String(count).replace(/\B(?=(?:\d{3})+$)/g, ',');
}

function percent(value: number): string {
  const size = Math.abs(value);
  if (size < 0.01) return 'under 0.01%';
  // Rounding must not make "nearly all" look like "all".
  return `${size >= 1000 ? countOf(Math.round(size)) : size > 99.9 && size < 100 ? 99.9 : Number(size.toPrecision(3))}%`;
}

export function wordShare({ share }: ColumnDiff): string {
  return share === undefined ? '' : percent(share * 100);
}

export function wordSum({ sumPercent }: ColumnDiff): string {
  if (sumPercent === undefined) return '';
  const size = percent(sumPercent);
  return size.startsWith('under') ? size : `${sumPercent > 0 ? '+' : '-'}${size}`;
}

/** As in "in 100% of rows, sum +900%". */
export function wordColumn(column: ColumnDiff): string {
  const [share, sum] = [wordShare(column), wordSum(column)];
  const change = column.change === 'retyped' ? 'another type' : column.change;
  return [change, share && `${change ? 'another value ' : ''}in ${share} of rows`, sum && `sum ${sum}`]
    .filter(Boolean)
    .join(', ');
}

export function wordCounts({ added, removed, changed, rowsAfter }: RowDiff): string {
  const counts = Object.entries({ changed, added, removed }).filter(([, count]) => count > 0);
  return (
    counts.map(([what, count]) => `${countOf(count)} ${what}`).join(', ') ||
    `the same ${countOf(rowsAfter)} rows`
  );
}

/** The most telling first: a column that is gone or new, and then the largest change. */
export function tellingFirst({ columns }: RowDiff): ColumnDiff[] {
  const weight = ({ change, share = 0, sumPercent = 0 }: ColumnDiff): number =>
    (change ? 2 : 0) + share + Math.min(Math.abs(sumPercent), 1e6) / 1e7;
  return columns.toSorted((a, b) => weight(b) - weight(a));
}
