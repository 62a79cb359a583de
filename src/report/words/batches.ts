import { countIn, type Span, startOf, type Unit } from '../../common/spans.js';
import type { Batches, WhyPlain } from '../../model/batches.js';
import type { Reason } from '../../model/reason.js';

const MOST_SPANS = 4;
const MONTHS = 'January February March April May June July August September October November December'.split(
  ' ',
);

function andOf(items: string[]): string {
  return items.length > 1 ? `${items.slice(0, -1).join(', ')} and ${items.at(-1)}` : items.join('');
}

/** From the finest to the year, as in ['14:00', '3', 'November', '2026']. */
function partsOf(time: number, size: Unit): string[] {
  const date = new Date(time);
  const all = [
    `${date.toISOString().slice(11, 16)} on`,
    String(date.getUTCDate()),
    MONTHS[date.getUTCMonth()] ?? '',
    String(date.getUTCFullYear()),
  ];
  return all.slice({ hour: 0, day: 1, month: 2, year: 3 }[size]);
}

/** As in "3, 5 to 7 and 17 November 2026". What a time shares with the next is said once. */
export function wordTimes({ size, spans }: Batches): string {
  const ends = ([start, end]: Span): number[] => [...new Set([start, startOf(end, size, -1)])];
  const shown = spans.slice(-MOST_SPANS).map(ends);
  const times = shown.flat().map((time) => partsOf(time, size));
  const lastOwnPart = (at: number): number =>
    times[at]?.findLastIndex((part, place) => part !== times[at + 1]?.[place]) ?? 0;
  let next = 0;
  const listed = shown.map((span) => {
    let last = 0;
    const words = span.map(() => {
      // The end of a range has all the parts that its start has.
      last = Math.max(last, lastOwnPart(next));
      return (times[next++] ?? [])
        .slice(0, last + 1)
        .join(' ')
        .replace(/ on$/, '');
    });
    return words.join(' to ');
  });
  const earlier = countIn(spans.slice(0, -MOST_SPANS), size);
  const others = earlier > 0 ? `, and ${earlier} earlier` : '';
  return `${andOf(listed)}${size === 'hour' ? ' UTC' : ''}${others}`;
}

/** The same after a verb, as in "changed on 3 November 2026". */
export function wordWhen(batches: Batches): string {
  return `${{ hour: 'at', day: 'on', month: 'in', year: 'in' }[batches.size]} ${wordTimes(batches)}`;
}

export function wordShare({ size, spans, total }: Batches): string {
  return `${countIn(spans, size)} of ${total} ${total === 1 ? 'batch' : 'batches'}`;
}

/** As in "the batch of 3 November 2026". */
export function wordBatches(batches: Batches): string {
  return `the ${countIn(batches.spans, batches.size) === 1 ? 'batch' : 'batches'} of ${wordTimes(batches)}`;
}

export function wordWhyPlain(why: WhyPlain): string {
  if (why.is === 'unfiltered')
    return `it may read ${why.input} without dbt's filter, which only a plain ref() or source() has`;
  if (why.is === 'not-hashed') return why.why;
  return {
    clock: 'it reads the clock',
    'own-table': 'it reads its own table, or asks whether that exists',
    queries: 'its Jinja queries the warehouse',
    hooks: 'a hook may change its rows or its session',
    python: 'it is a Python model',
    strategy: 'it has a strategy of its own',
    'always-refreshed': 'its config has full_refresh: true',
    'no-event-time': 'no table or view that it reads has an event_time',
    'other-cause': 'an edit, a setting or an input without event_time may bear on any batch',
    'first-hashes': 'its batches have not been hashed before',
    'one-command': "this project's hooks leave no way to wait for its inputs",
  }[why.is];
}

export function wordBatchReason(
  reason: Extract<Reason, { code: 'batches' }>,
  it: string,
  its: string,
): string {
  if (reason.detail === 'unhashed') return `${its} batches have not been hashed since ${it} was last built`;
  if (reason.detail === 'later') return `${its} batches are chosen once ${reason.input.name} is built`;
  if (reason.detail === 'plain')
    return `${it} gets the latest batches, as with plain dbt, since ${wordWhyPlain(reason.why)}`;
  const [batches, when, share] = [
    wordBatches(reason.batches),
    wordWhen(reason.batches),
    wordShare(reason.batches),
  ];
  switch (reason.detail) {
    case 'new':
      return `${it} has never built ${batches}: ${share}`;
    case 'owed':
      return `${its} last build left ${batches} unfinished: ${share}`;
    case 'rewritten':
      return `${its} own rows ${when} are not as its last build left them: ${share}`;
    case 'displaced':
      return `the merge of an older batch has replaced rows of ${batches}: ${share}`;
    case 'expired':
      return `${it} keeps ${batches}, where ${reason.input.name} has expired its rows`;
    case 'emptied':
      return `${it} keeps ${batches}, where ${reason.input.name} has become empty`;
  }
}
