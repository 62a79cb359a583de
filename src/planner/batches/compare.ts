/** Compares the rows of a model's inputs, and of its own table, with the ledger. */

import { type Span, unitAround, within, without } from '../../common/spans.js';
import type { Findings, Ledger, Series } from '../../model/batches.js';
import { type Hashed, Layout } from './ledger.js';
import { type Input, lossesOf } from './losses.js';

export type SeriesVersion = Pick<Series, 'data' | 'definition'>;

/** One relation as it is now. `hashed` covers all that may have changed. */
export interface Seen extends SeriesVersion {
  hashed?: Hashed;
  /** The same rows, in the columns that were hashed last time. */
  asBefore?: Hashed;
  table?: string;
}

export interface Sight extends Pick<Ledger, 'size' | 'span'> {
  at: number;
  earlier?: Ledger;
  /** For a table without a ledger: the end of the batches that its last build ran. Absent if there is no table. */
  builtUntil?: number;
  inputs: Record<string, Seen>;
  own: Seen;
}

interface Compared extends Omit<Input, 'isUnseen'> {
  /** False if it has no earlier hashes, or those were of other columns. */
  isComparable: boolean;
  differs: Span[];
}

function compared(
  layout: Layout,
  { earlier, at: now }: Sight,
  series: Series | undefined,
  seen: Seen,
): Compared {
  const { hashed, asBefore, data, definition, table } = seen;
  const before = layout.read(series, earlier && new Layout(earlier));
  const cells = layout.overlay(before, hashed);
  const { shape = '', columns = '' } = hashed ?? series ?? {};
  const isComparable = series?.shape === shape;
  // If a column is gone or has another type, only the numbers of rows can be compared.
  const alike = isComparable
    ? cells
    : asBefore?.shape === series?.shape
      ? layout.overlay(before, asBefore)
      : before;
  const differs = layout.where(
    (at) => series && (cells[at]?.rows !== before[at]?.rows || alike[at]?.digest !== before[at]?.digest),
  );
  const hashedAt = series?.data === data && differs.length === 0 ? series.hashedAt : now;
  return {
    series: { ...series, data, definition, table, shape, columns, hashedAt, cells: '' },
    ...{ cells, before, hashed, isComparable, differs },
  };
}

export function compare(sight: Sight): Findings {
  const { size, span, earlier, builtUntil } = sight;
  const layout = new Layout(sight);
  const own = compared(layout, sight, earlier?.own, sight.own);
  const all = Object.entries(sight.inputs).map(([key, seen]) => ({
    key,
    ...compared(layout, sight, earlier?.inputs[key], seen),
  }));
  const held = layout.where((at) => Boolean(own.cells[at]?.rows));
  const unexplained = within(
    held,
    layout.where((at) => all.every(({ cells }) => !cells[at]?.rows)),
  );
  const inputs = all.map((input) => {
    const isUnseen = !earlier?.inputs[input.key] || span[0] < earlier.span[0];
    return { ...input, ...lossesOf(layout, { ...input, isUnseen }, held, unexplained) };
  });
  const neverRan = earlier
    ? without([span], [earlier.span])
    : within([[builtUntil ?? span[0], span[1]], ...gapsIn(sight)], [span]);
  const wanted = [...inputs.flatMap(({ differs }) => differs), ...own.differs, ...(earlier?.owed ?? [])];
  const kept = inputs.flatMap(({ key, ...lost }) =>
    (['expired', 'emptied'] as const).flatMap((why) => {
      const news = within(lost[why], wanted);
      return [
        { key, why, spans: news, isNews: true },
        { key, why, spans: without(lost[why], news), isNews: false },
      ].filter(({ spans }) => spans.length > 0);
    }),
  );
  const toBuild = (spans: Span[], ...others: Span[][]): Span[] =>
    without(within(spans, [span]), [...kept.flatMap((each) => each.spans), ...others.flat()]);
  const changed = inputs.flatMap(({ differs }) => differs);
  const owed = toBuild([...wanted, ...neverRan]);
  return {
    ledger: {
      ...{ size, span, owed },
      inputs: Object.fromEntries(
        inputs.map(({ key, series, cells }) => [key, { ...series, cells: layout.write(cells) }]),
      ),
      own: { ...own.series, cells: layout.write(own.cells) },
    },
    changed: Object.fromEntries(
      inputs.flatMap(({ key, isComparable, differs }) => (isComparable ? [[key, toBuild(differs)]] : [])),
    ),
    due: {
      new: toBuild(neverRan, changed),
      owed: toBuild(earlier?.owed ?? [], changed),
      rewritten: toBuild(own.differs, changed, neverRan, earlier?.owed ?? []),
    },
    kept,
    shrunk: toBuild(
      layout.where((at) =>
        inputs.some(({ cells, before }) => Number(cells[at]?.rows) < Number(before[at]?.rows)),
      ),
    ),
    isFirst: (!earlier && builtUntil !== undefined) || undefined,
    beginToExpire: inputs.flatMap(({ key, series }) =>
      series.expiredUntil && !earlier?.inputs[key]?.expiredUntil ? key : [],
    ),
  };
}

/** The batches in which an input has rows, and the model has none. */
function gapsIn({ size, inputs, own }: Sight): Span[] {
  const filled = ({ hashed }: Seen): Span[] =>
    hashed?.groups.map(({ oldest }) => unitAround(oldest, size)) ?? [];
  return without(Object.values(inputs).flatMap(filled), filled(own));
}
