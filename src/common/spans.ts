/** Sets of times, as lists of spans, and the calendar of dbt's batches, which is in UTC. */

import { DAY_MS } from './duration.js';

/** From its start up to, and without, its end. A list of them is in order, and no two touch. */
export type Span = [start: number, end: number];

export const UNITS = ['hour', 'day', 'month', 'year'] as const;
export type Unit = (typeof UNITS)[number];

const LENGTHS: Partial<Record<Unit, number>> = { hour: DAY_MS / 24, day: DAY_MS };

/** Numbers the hours, days, months or years in turn. */
function numberOf(time: number, unit: Unit): number {
  const length = LENGTHS[unit];
  if (length) return Math.floor(time / length);
  const date = new Date(time);
  return unit === 'year' ? date.getUTCFullYear() : date.getUTCFullYear() * 12 + date.getUTCMonth();
}

/** The start of the unit in which the time falls, or of the one that many later. */
export function startOf(time: number, unit: Unit, later = 0): number {
  const [number, length] = [numberOf(time, unit) + later, LENGTHS[unit]];
  return length ? number * length : new Date(0).setUTCFullYear(0, unit === 'year' ? number * 12 : number);
}

export function unitAround(time: number, unit: Unit): Span {
  return [startOf(time, unit), startOf(time, unit, 1)];
}

export function countIn(spans: Span[], unit: Unit): number {
  return spans.reduce((sum, [start, end]) => sum + numberOf(end, unit) - numberOf(start, unit), 0);
}

/** In order, and with those that touch made one. */
export function joined(spans: Span[]): Span[] {
  const result: Span[] = [];
  for (const [start, end] of spans.filter(([from, to]) => from < to).sort(([a], [b]) => a - b)) {
    const last = result.at(-1);
    if (last && start <= last[1]) last[1] = Math.max(last[1], end);
    else result.push([start, end]);
  }
  return result;
}

export function without(spans: Span[], others: Span[]): Span[] {
  const holes = joined(others);
  let next = 0;
  return joined(spans).flatMap(([from, end]) => {
    const left: Span[] = [];
    let start = from;
    for (let hole = holes[next]; hole && hole[0] < end; hole = holes[next]) {
      left.push([start, hole[0]]);
      start = Math.max(start, hole[1]);
      if (hole[1] > end) break;
      next += 1;
    }
    return joined([...left, [start, end]]);
  });
}

export function within(spans: Span[], others: Span[]): Span[] {
  return without(spans, without(spans, others));
}

/** The place of the span that has the time, among spans in order, or -1. */
export function placeIn(spans: Span[], time: number): number {
  for (let [low, high] = [0, spans.length]; low < high;) {
    const middle = (low + high) >> 1;
    const [start, end] = spans[middle] as Span;
    if (time < start) high = middle;
    else if (time >= end) low = middle + 1;
    else return middle;
  }
  return -1;
}
