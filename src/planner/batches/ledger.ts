/**
 * A ledger has one cell for each recent batch. Older batches share a cell, so that the state stays small: they are
 * compared, built and kept together. A cell's digest is a sum, so cells can be merged without reading their rows again.
 */

import { hexOf } from '../../common/hash.js';
import { countIn, joined, placeIn, type Span, startOf, type Unit, within } from '../../common/spans.js';
import type { Ledger, RowGroup, Series } from '../../model/batches.js';

/** At least this many of the latest hours have a cell each, and then this many days. What is older goes by months. */
const FINE = { hour: { count: 750, next: 'day' }, day: { count: 1100, next: 'month' } } as const;
const DIGITS = 6;
const DIGESTS = 36 ** DIGITS;

export interface Count {
  rows: number;
  /** How many of its batches have rows. */
  filled: number;
}

export interface Cell extends Count {
  digest: number;
  /** Set while the cell is kept: what the input had when the cell was built. */
  had?: Count;
}

const EMPTY: Cell = { digest: 0, rows: 0, filled: 0 };

/** The rows that one query has hashed. Each of its spans is made of whole cells. */
export interface Hashed {
  spans: Span[];
  shape: string;
  columns: string;
  groups: RowGroup[];
}

export class Layout {
  readonly spans: Span[] = [];
  private readonly size: Unit;

  constructor({ size, span: [begin, end] }: Pick<Ledger, 'size' | 'span'>) {
    this.size = size;
    const unitAt = (time: number, unit: Unit): Unit => {
      if (unit !== 'hour' && unit !== 'day') return unit;
      const { count, next } = FINE[unit];
      return time >= startOf(startOf(end, unit, -count), next) ? unit : unitAt(time, next);
    };
    for (let start = begin; start < end;) {
      const next = startOf(start, unitAt(start, size), 1);
      this.spans.push([start, next]);
      start = next;
    }
  }

  where(matches: (at: number, span: Span) => boolean | undefined): Span[] {
    return joined(this.spans.filter((span, at) => matches(at, span)));
  }

  /** The whole cells that these spans touch. */
  around(spans: Span[]): Span[] {
    const [start, end] = [this.spans[0]?.[0] ?? 0, this.spans.at(-1)?.[1] ?? 0];
    const cellAt = (time: number): Span => this.spans[placeIn(this.spans, time)] as Span;
    return joined(within(spans, [[start, end]]).map(([from, to]) => [cellAt(from)[0], cellAt(to - 1)[1]]));
  }

  /** The cells of a series that was written in the layout `earlier`. */
  read(series: Series | undefined, earlier: Layout = this): Cell[] {
    const cells = this.spans.map(() => EMPTY);
    const begin = this.spans[0]?.[0] ?? 0;
    series?.cells.split(',').forEach((text, index) => {
      const span = earlier.spans[index];
      const at = text && span ? placeIn(this.spans, Math.min(Math.max(span[0], begin), span[1] - 1)) : -1;
      if (!span || at < 0) return;
      const [rows = 0, filled = countIn([span], this.size), hadRows, hadFilled = 0] = text
        .slice(DIGITS)
        .split('.')
        .map((digits) => parseInt(digits, 36));
      const had = hadRows === undefined ? undefined : { rows: hadRows, filled: hadFilled };
      cells[at] = sumOf(cells[at] ?? EMPTY, {
        digest: parseInt(text.slice(0, DIGITS), 36),
        rows,
        filled,
        had,
      });
    });
    return cells;
  }

  /** For each cell, its digest and then its counts, without those that go without saying. */
  write(cells: Cell[]): string {
    const texts = cells.map(({ digest, rows, filled, had }, at) => {
      if (rows === 0 && !had) return '';
      const isFull = filled === countIn(this.spans.slice(at, at + 1), this.size);
      const counts = had ? [rows, filled, had.rows, had.filled] : isFull ? [rows] : [rows, filled];
      return digest.toString(36).padStart(DIGITS, '0') + counts.map((count) => count.toString(36)).join('.');
    });
    return texts.join(',');
  }

  /** The cells as they are now, if nothing has changed but what was hashed. */
  overlay(cells: Cell[], hashed: Hashed | undefined): Cell[] {
    if (!hashed) return cells;
    const now = cells.map((cell, at) => (placeIn(hashed.spans, this.spans[at]?.[0] ?? 0) < 0 ? cell : EMPTY));
    const unit = unitOfGroups(this.size);
    const seen = new Set<number>();
    for (const { oldest, rows, hash } of hashed.groups) {
      const [at, batch] = [placeIn(this.spans, oldest), startOf(oldest, this.size)];
      const digest = parseInt(hexOf(startOf(oldest, unit), rows, hash).slice(0, 12), 16) % DIGESTS;
      if (at >= 0) now[at] = sumOf(now[at] ?? EMPTY, { digest, rows, filled: Number(!seen.has(batch)) });
      seen.add(batch);
    }
    return now;
  }
}

/** The warehouse groups rows by hours or days, which need no calendar. */
export function unitOfGroups(size: Unit): 'hour' | 'day' {
  return size === 'hour' ? size : 'day';
}

function sumOf(a: Cell, b: Cell): Cell {
  const add = (one: Count, other: Count): Count => ({
    rows: one.rows + other.rows,
    filled: one.filled + other.filled,
  });
  return {
    ...add(a, b),
    digest: (a.digest + b.digest) % DIGESTS,
    had: (a.had ?? b.had) && add(a.had ?? a, b.had ?? b),
  };
}
