/** Compares the rows of a model's inputs, and of its own table, with the ledger. */

import { joined, placeIn, unitAround, within, without } from '../../common/spans.js';
import type { Findings, Ledger, Series, Span } from '../../model/batches.js';
import { type Cell, type Hashed, Layout } from './ledger.js';

export type SeriesVersion = Pick<Series, 'data' | 'definition'>;

/** One relation as it is now. `hashed` covers all that may have changed. */
export interface Seen extends SeriesVersion {
  hashed?: Hashed;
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

interface Compared {
  series: Series;
  cells: Cell[];
  before: Cell[];
  /** False if it has no earlier hashes, or those were of other columns. Only the numbers of its rows can differ then. */
  isComparable: boolean;
  differs: Span[];
}

export function compare(sight: Sight): Findings {
  const { size, span, earlier, builtUntil } = sight;
  const [layout, former] = [new Layout(sight), earlier && new Layout(earlier)];
  const compared = (series: Series | undefined, { hashed, ...version }: Seen): Compared => {
    const before = layout.read(series, former);
    const cells = layout.overlay(before, hashed);
    const shape = hashed?.shape ?? series?.shape ?? '';
    const isComparable = series?.shape === shape;
    const differs = layout.where(
      (at) =>
        series &&
        (cells[at]?.rows !== before[at]?.rows || (isComparable && cells[at]?.digest !== before[at]?.digest)),
    );
    const isSame = series && differs.length === 0 && series.data === version.data;
    const hashedAt = isSame ? series.hashedAt : sight.at;
    return {
      series: { ...series, ...version, shape, hashedAt, cells: '' },
      cells,
      before,
      isComparable,
      differs,
    };
  };

  const own = compared(earlier?.own, sight.own);
  const hasRows = layout.where((at) => Boolean(own.cells[at]?.rows));
  const inputs = Object.entries(sight.inputs).map(([key, seen]) => {
    const input = compared(earlier?.inputs[key], seen);
    return { key, ...input, ...withLosses(layout, input, seen.hashed, hasRows) };
  });
  const neverRan = earlier
    ? without([span], [earlier.span])
    : within([[builtUntil ?? span[0], span[1]], ...gapsIn(sight)], [span]);
  const wanted = [...inputs.flatMap(({ differs }) => differs), ...own.differs, ...(earlier?.owed ?? [])];
  const kept = inputs.flatMap(({ key, lost }) =>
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
  };
}

/** The batches in which an input has rows, and the model has none. */
function gapsIn({ size, inputs, own }: Sight): Span[] {
  const filled = ({ hashed }: Seen): Span[] =>
    hashed?.groups.map(({ oldest }) => unitAround(oldest, size)) ?? [];
  return without(Object.values(inputs).flatMap(filled), filled(own));
}

/**
 * Finds the cells whose build would erase history. A source expires its oldest rows, and may cut a batch in two as it does.
 * So when its oldest row has gone, each batch that has fewer rows, up to that of the oldest row now, has expired. Such a
 * batch stays kept while it has fewer rows than it was built from, or a single late row would replace all that it holds.
 */
function withLosses(
  layout: Layout,
  { series, cells, before }: Compared,
  hashed: Hashed | undefined,
  hasRows: Span[],
): Pick<Compared, 'series' | 'cells'> & { lost: Record<'expired' | 'emptied', Span[]> } {
  const had = before.map((cell) => cell.had ?? cell);
  const hasFewer = (at: number, count: 'rows' | 'filled'): boolean =>
    Number(cells[at]?.[count]) < Number(had[at]?.[count]);
  const oldestFrom = (time: number): number | undefined => {
    const span = layout.spans.find(([start], at) => start >= time && cells[at]?.rows);
    const times =
      hashed?.groups.flatMap(({ oldest }) => (span && placeIn([span], oldest) === 0 ? oldest : [])) ?? [];
    return times.length > 0 ? Math.min(...times) : span && Math.max(span[0], series.oldest ?? -Infinity);
  };
  let { expiredUntil } = series;
  const oldest = oldestFrom(expiredUntil ?? -Infinity) ?? -Infinity;
  if (oldest > (series.oldest ?? Infinity))
    expiredUntil =
      layout.spans.findLast(([start], at) => start <= oldest && hasFewer(at, 'rows'))?.[1] ?? expiredUntil;
  const isOld = (start: number): boolean => start < (expiredUntil ?? -Infinity);
  const expired = within(
    layout.where((at, [start]) => isOld(start) && hasFewer(at, 'rows')),
    hasRows,
  );
  const emptied = within(
    without(
      layout.where((at) => hasFewer(at, 'filled')),
      expired,
    ),
    hasRows,
  );
  const lost = joined([...expired, ...emptied]);
  return {
    series: { ...series, expiredUntil, oldest: oldestFrom(expiredUntil ?? -Infinity) ?? series.oldest },
    cells: cells.map((cell, at) => ({
      ...cell,
      had: placeIn(lost, layout.spans[at]?.[0] ?? 0) < 0 ? undefined : had[at],
    })),
    lost: { expired, emptied },
  };
}
