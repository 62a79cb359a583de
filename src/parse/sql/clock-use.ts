/**
 * How often the clock changes what a query gives. That is on every run, unless each reading of the clock is plainly cut
 * to a period, as in `now()::date`, or only fills a column, as in `now() as built_at`.
 */

import { wordSet } from '../../common/text.js';
import { type Grain, type Pace, quickest } from '../../model/project.js';
import { isClockAt } from './clock.js';
import { type Code, indexesFrom } from './code.js';
import { isName, type Span } from './select-list.js';
import { nameAt, startOfName } from './names.js';
import { isItemOfTable } from './stamps.js';

export interface ClockUse {
  pace: Pace;
  /** The first reading of the clock at that pace, as `now() in line 4`. */
  place: string;
  /** The names of the columns that hold the time of the build, in lower case. */
  stamps: string[];
  /** It has a literal such as PostgreSQL's `'now'`, which a view evaluates only when it is created. */
  hasLiteral: boolean;
}

export interface ClockOptions {
  /** Literals of a time of day are the clock too, since the template has printed it. */
  isPrinted?: boolean;
  /** The SQL is a hook's. A time that it only stores in a log, or that dbt stores in a snapshot, is then a stamp too. */
  isStatement?: boolean;
}

const GIVES_A_DAY = wordSet('current_date utc_date today yesterday curdate age');
const TIMESTAMP = /^(?:timestamp\w*|datetime\w*)$/;
const TYPE_SUFFIXES = wordSet('with without local time zone');
/** They give the same instant, at most in another type or zone. */
const CONVERSIONS =
  /^(?:max|min|convert_timezone|timezone|from_utc_timestamp|to_timestamp\w*|timestamp|datetime)$/;
const CUTS_TO_A_DAY = wordSet(
  'date to_date year quarter month week day dayofweek dayofmonth dayofyear last_day',
);
const CUTS_TO_A_UNIT = /^(?:(?:date|timestamp|datetime)_?trunc|date_?part|extract)$/;
const DAYS = /^(?:year|quarter|month|week|day|dow|doy|isodow|isoyear|dayofweek|date)s?$/;
/** A time that a template has printed. Midnight and the day's last second are more likely constants. */
const PRINTED = /^'\d{4}-\d\d-\d\d[ T](?!00:00(?::00(?:\.0+)?)?[+Z ']|23:59:59)\d\d:\d\d/;
/** As people write it, and as dbt's `dateadd` does. */
const INTERVAL =
  /^[-+] (?:\( )*interval (?:'-?\d+ ?(\w+)'|'?-?\d+'? (\w+))(?: \))*(?: \* (?:\( )?(?:- )?\d+(?: \))*)?$/;
const ENDS_A_VALUE = new Set([',', ')', 'as', 'from', 'where', 'union', ';', '']);

/** Undefined if the query does not read the clock. */
export function clockUseOf(code: Code, { isPrinted, isStatement }: ClockOptions = {}): ClockUse | undefined {
  const stamps = new Set<string>();
  const readings = indexesFrom(0, code.length)
    .filter((at) => isClockAt(code, at) || (isPrinted && PRINTED.test(code.text(at))))
    .map((at): { at: number; pace: Pace } => {
      const { span, grain } = followClock(code, at);
      const stamp = !grain && stampAt(code, span, stamps);
      if (stamp) stamps.add(stamp);
      const isStored = stamp || (isStatement && isWholeValue(code, span));
      return { at, pace: grain ?? (isStored ? 'stamp' : 'run') };
    });
  const pace = quickest(readings.map((each) => each.pace));
  const at = readings.find((each) => each.pace === pace)?.at;
  if (!pace || at === undefined) return undefined;
  const isLiteral = (each: number): boolean => code.kind(each) === 'string' && isClockAt(code, each);
  const text = isClockAt(code, at)
    ? code.text(at) + (code.key(at + 1) === '(' ? '()' : '')
    : 'the time that its Jinja prints';
  return {
    pace,
    place: `${text} in line ${code.lineOf(at)}`,
    stamps: [...stamps],
    hasLiteral: readings.some((each) => isLiteral(each.at)),
  };
}

function grainOf(unit: string): Grain | undefined {
  const name = unit.replaceAll("'", '').toLowerCase();
  return DAYS.test(name)
    ? 'day'
    : /^hours?$/.test(name)
      ? 'hour'
      : /^minutes?$/.test(name)
        ? 'minute'
        : undefined;
}

function followClock(code: Code, at: number): Followed {
  const isLiteral = code.kind(at) === 'string';
  const span = {
    start: isLiteral && TIMESTAMP.test(code.key(at - 1)) ? at - 1 : at,
    end: code.key(at + 1) === '(' && !isLiteral ? code.closer(at + 1) + 1 : at + 1,
  };
  const isDay = isLiteral
    ? isClockAt(code, at) && !/now/i.test(code.text(at))
    : GIVES_A_DAY.has(code.key(at));
  return isDay ? { span, grain: 'day' } : follow(code, span);
}

/** The period to which the query cuts the column whose name ends at this token, if that holds a time. */
export function grainOfColumn(code: Code, at: number): Grain | undefined {
  return follow(code, { start: startOfName(code, at), end: at + 1 }).grain;
}

interface Followed {
  /** All that still gives the same time. It is empty if the time has been shifted. */
  span: Span;
  grain?: Grain;
}

/** Goes outwards from a time, through casts, zones and shifts, until it is cut or used. */
function follow(code: Code, span: Span): Followed {
  const at = span.start;
  /** A day that is shifted by some hours turns on the hour. */
  const shifts: Grain[] = [];
  const cut = (grain: Grain): Followed => ({
    span,
    grain: quickest([grain, ...shifts]) as Grain,
  });
  for (;;) {
    const { start, end } = span;
    if (code.key(end) === '::' && code.key(end + 1) === 'date') return cut('day');
    const next = afterConversion(code, end);
    if (next > end) {
      span.end = next;
      continue;
    }
    const open = code.around[start] ?? -1;
    const argument = argumentAround(code, span);
    const shift =
      argument && argument.end > end ? shiftIn(code, { start: end, end: argument.end }) : undefined;
    if (!argument || (argument.end > end && !shift))
      return { span: shifts.length > 0 ? { start: at, end: at } : span };
    if (shift) shifts.push(shift);
    const call = callAt(code, open, argument);
    if (call.cut) return cut(call.cut);
    if (call.start === undefined) return { span: shifts.length > 0 ? { start: at, end: at } : span };
    if (call.shift) shifts.push(call.shift);
    [span.start, span.end] = [call.start, code.closer(open) + 1];
  }
}

/** The index after `::timestamp` or `at time zone 'UTC'`, if one stands at `at`. */
function afterConversion(code: Code, at: number): number {
  if (code.skip(at, 'at', 'time', 'zone') > at) return at + (code.key(at + 4) === '.' ? 6 : 4);
  if (code.key(at) !== '::' || !TIMESTAMP.test(code.key(at + 1))) return at;
  let end = code.key(at + 2) === '(' ? code.closer(at + 2) + 1 : at + 2;
  while (TYPE_SUFFIXES.has(code.key(end))) end += 1;
  return end;
}

/** The argument that starts with the span, if the span stands in brackets that hold no query. */
function argumentAround(code: Code, { start, end }: Span): Span | undefined {
  const open = code.around[start] ?? -1;
  const startsArgument = start === open + 1 || [',', 'from'].includes(code.key(start - 1));
  if (open < 0 || !startsArgument || ['select', 'with'].includes(code.key(open + 1))) return undefined;
  const close = code.closer(open);
  let after = end;
  while (after < close && !(code.around[after] === open && [',', 'as'].includes(code.key(after)))) after++;
  return { start, end: after };
}

function shiftIn(code: Code, { start, end }: Span): Grain | undefined {
  if (!['+', '-'].includes(code.key(start))) return undefined;
  const words = indexesFrom(start, end).map((at) => code.text(at).toLowerCase());
  const [, inside, outside] = INTERVAL.exec(words.join(' ')) ?? [];
  return grainOf(inside ?? outside ?? '');
}

/** What the bracket at `open` does with the time in `argument`. With `start`, where the call begins, it passes the time on. */
function callAt(code: Code, open: number, argument: Span): { cut?: Grain; start?: number; shift?: Grain } {
  const name = code.key(open - 1);
  const close = code.closer(open);
  const first = argument.start === open + 1 ? argument.end + 1 : open + 1;
  const unit = (): Grain | undefined => grainOf(code.text(first));
  if (CUTS_TO_A_DAY.has(name)) return { cut: 'day' };
  if (CUTS_TO_A_UNIT.test(name)) return { cut: unit() };
  if (name === 'cast' || name === 'try_cast') {
    const type = code.key(argument.end + 1);
    return type === 'date' ? { cut: 'day' } : TIMESTAMP.test(type) ? { start: open - 1 } : {};
  }
  if (/^(?:date|timestamp)add$/.test(name))
    return unit() && argument.end === close ? { start: open - 1, shift: unit() } : {};
  if (CONVERSIONS.test(name)) return { start: open - 1 };
  const isCall =
    isName(code, open - 1) &&
    !['select', 'and', 'or', 'where', 'from', 'then', 'else', 'when'].includes(name);
  return !isCall && argument.start === open + 1 && argument.end === close ? { start: open } : {};
}

/** The name of the column, if the span is all of a select item of a table. `known` are the stamps before it. */
function stampAt(code: Code, { start, end }: Span, known: Set<string>): string | undefined {
  const alias = code.skip(end, 'as');
  if (end === start || !isName(code, alias) || !ENDS_A_VALUE.has(code.key(alias + 1))) return undefined;
  const place = isItemOfTable(code, start);
  const name = nameAt(code, alias);
  // The first branch of a union names the columns, so a later one may put the time into any of them.
  return place === 'first' || (place === 'later' && known.has(name)) ? name : undefined;
}

/** As in `values (1, now())`, `select now()` and `set ended_at = now()`. */
function isWholeValue(code: Code, { start, end }: Span): boolean {
  if (end === start || !ENDS_A_VALUE.has(code.key(end))) return false;
  const [before, open] = [code.key(start - 1), code.around[start] ?? -1];
  if (before === '=')
    return (
      ['set', ','].includes(code.key(start - 3)) ||
      (code.key(start - 3) === '.' && ['set', ','].includes(code.key(start - 5)))
    );
  const isRow = code.key(open - 1) === 'values' || (code.key(open - 1) === ',' && code.key(open - 2) === ')');
  return (isRow && ['(', ','].includes(before)) || isItemOfTable(code, start) !== undefined;
}
