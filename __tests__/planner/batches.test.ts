import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { groupBy } from '../../src/common/graph.js';
import { countIn, joined, type Span, startOf, type Unit, within, without } from '../../src/common/spans.js';
import type { Findings } from '../../src/model/batches.js';
import { compare } from '../../src/planner/batches/compare.js';
import { unitOfGroups } from '../../src/planner/batches/ledger.js';
import { wordTimes } from '../../src/report/words/batches.js';

const [HOUR, DAY] = [3_600_000, 86_400_000];
const BEGIN = Date.UTC(2020, 0, 1);
const day = (number: number, hour = 0) => BEGIN + number * DAY + hour * HOUR;
const days = (...numbers: number[]) => joined(numbers.map((number): Span => [day(number), day(number + 1)]));

/** A row is its time and its value. */
type Rows = [time: number, value?: number][];

function hashed(rows: Rows, size: Unit, span: Span, shape = 'shape') {
  const groups = [...groupBy(rows, ([time]) => String(startOf(time, unitOfGroups(size)))).values()].map(
    (group) => ({
      oldest: Math.min(...group.map(([time]) => time)),
      rows: group.length,
      hash: String(group.toSorted()),
    }),
  );
  return { data: '', definition: '', hashed: { spans: [span], shape, columns: '', groups } };
}

/** A model whose every build succeeds, and that has had these rows from the start. */
function modelOf(first: Rows, size: Unit = 'day', end = day(10), held = first) {
  let found: Findings | undefined;
  const look = (rows: Rows, until = end, shape?: string) => {
    const span: Span = [BEGIN, (end = until)];
    const earlier = found && { ...found.ledger, owed: [] };
    const own = found ? { data: '', definition: '' } : hashed(held, size, span);
    return (found = compare({
      size,
      span,
      at: 0,
      earlier,
      inputs: { raw: hashed(rows, size, span, shape) },
      own,
    }));
  };
  return Object.assign(look, { first: look(first) });
}

const keptIn = ({ kept }: Findings, why: string) =>
  joined(kept.flatMap((each) => (each.why === why ? each.spans : [])));
const TEN_DAYS: Rows = [...Array(10).keys()].flatMap((number): Rows => [
  [day(number, 1)],
  [day(number, 2)],
  [day(number, 3)],
]);

test('sets of spans agree with sets of numbers', () => {
  const spans = fc.array(fc.tuple(fc.nat(20), fc.nat(20)));
  const numbers = (some: Span[]) =>
    [...Array(20).keys()].filter((n) => some.some(([start, end]) => start <= n && n < end));
  fc.assert(
    fc.property(spans, spans, (a, b) => {
      expect(numbers(without(a, b))).toEqual(numbers(a).filter((n) => !numbers(b).includes(n)));
      expect(numbers(within(a, b))).toEqual(numbers(a).filter((n) => numbers(b).includes(n)));
      expect(without(a, b)).toEqual(joined(without(a, b)));
    }),
    { seed: 1, numRuns: 500 },
  );
});

describe('history', () => {
  test('a delete of one row on every day builds every day', () => {
    const found = modelOf(TEN_DAYS)(TEN_DAYS.filter((_, at) => at % 3 !== 1));
    expect([found.ledger.owed, found.kept]).toEqual([[[day(0), day(10)]], []]);
  });

  test('a source that expires its rows hour by hour builds nothing, even for a late row among them', () => {
    const look = modelOf(TEN_DAYS);
    for (let gone = 1; gone < 20; gone += 1) {
      const found = look([...(gone > 7 ? ([[day(0, 1), 5]] as Rows) : []), ...TEN_DAYS.slice(gone)]);
      expect([found.ledger.owed, keptIn(found, 'expired')]).toEqual([
        [],
        [[day(0), day(Math.ceil(gone / 3))]],
      ]);
    }
    expect(look([...TEN_DAYS.slice(19, -1), [day(9, 3), 5]]).ledger.owed).toEqual(days(9));
  });

  test('so does one that expires by the time of its loads, and leaves the late rows of each day for longer', () => {
    const look = modelOf(TEN_DAYS);
    for (let gone = 1; gone < 6; gone += 1) {
      const found = look(TEN_DAYS.filter(([time], at) => time >= day(gone) || at % 3 === 0));
      expect([found.ledger.owed, keptIn(found, 'expired')]).toEqual([[], [[day(0), day(gone)]]]);
    }
  });

  test('what had expired or was empty before the first hash is kept too', () => {
    const left = TEN_DAYS.slice(10).filter(([time]) => time < day(6) || time > day(7));
    const look = modelOf(left, 'day', day(10), TEN_DAYS);
    expect([keptIn(look.first, 'expired'), keptIn(look.first, 'emptied')]).toEqual([
      days(0, 1, 2, 3),
      days(6),
    ]);
    expect(look([[day(1, 5)], [day(3, 5)], [day(6, 5)], ...left]).ledger.owed).toEqual(days(6));
  });

  test('a source that was seen in the middle of a reload has not expired, once its rows are back', () => {
    const look = modelOf(TEN_DAYS);
    expect(look(TEN_DAYS.slice(24)).ledger.owed).toEqual([]);
    expect(look(TEN_DAYS.filter(([time]) => time !== day(4, 2))).kept).toEqual([]);
  });

  test('a source that is emptied and loaded again loses no batch, and its deletes still count', () => {
    const look = modelOf(TEN_DAYS);
    const empty = look([]);
    expect([empty.ledger.owed, keptIn(empty, 'emptied')]).toEqual([[], [[day(0), day(10)]]]);
    expect(look([]).kept.map(({ isNews }) => isNews)).toEqual([false]);
    expect(look(TEN_DAYS).kept).toEqual([]);
    expect(look(TEN_DAYS.slice(0, -1)).ledger.owed).toEqual(days(9));
  });
});

test('where a column has another type, only the number of rows shows a change', () => {
  const found = modelOf(TEN_DAYS)(
    [...TEN_DAYS.map(([time]): Rows[number] => [time, 7]), [day(4, 9)]],
    day(10),
    'other',
  );
  expect([found.ledger.owed, found.changed]).toEqual([days(4), {}]);
});

describe('five years of hours', () => {
  const rows = Array.from({ length: 1826 * 24 }, (_, hour): Rows[number] => [day(0, hour)]);

  test('take under 1 MB for 20 models, with a million rows a day', () => {
    const span: Span = [BEGIN, day(1826)];
    const all = hashed(rows, 'hour', span);
    for (const group of all.hashed.groups) group.rows = 40_000;
    const { ledger } = compare({ size: 'hour', span, at: 0, inputs: { raw: all }, own: all });
    expect(20 * JSON.stringify(ledger).length).toBeLessThan(1e6);
  });

  test('are merged into days and months as they age, without a build, and a change in any is still found', () => {
    const look = modelOf(rows, 'hour', day(1826));
    expect(look(rows, day(1900)).ledger.owed).toEqual([[day(1826), day(1900)]]);
    expect(look([...rows, [day(40, 5), 1], [day(1820, 5), 1], [day(1899, 5), 1]]).ledger.owed).toEqual([
      [day(31), day(60)],
      [day(1820), day(1821)],
      [day(1899, 5), day(1899, 6)],
    ]);
    expect(keptIn(look(rows.filter(([time]) => time !== day(1000, 7))), 'emptied')).toEqual(days(1000));
  });
});

test.each<[Unit, string[], string]>([
  ['day', ['2026-11-03', '2026-11-17'], '3 and 17 November 2026'],
  [
    'day',
    ['2026-10-31', '2026-11-01', '2026-11-03', '2027-01-03'],
    '31 October to 1 November, 3 November 2026 and 3 January 2027',
  ],
  [
    'day',
    ['2026-03-01', '2026-03-03', '2026-03-05', '2026-03-07', '2026-03-09'],
    '3, 5, 7 and 9 March 2026, and 1 earlier',
  ],
  [
    'hour',
    ['2026-11-03T09:00Z', '2026-11-03T10:00Z', '2026-11-04T10:00Z'],
    '09:00 to 10:00 on 3 and 10:00 on 4 November 2026 UTC',
  ],
  ['month', ['2026-02', '2026-11'], 'February and November 2026'],
  ['year', ['2025', '2026'], '2025 to 2026'],
])('batches by the %s of %j are worded as "%s"', (size, starts, words) => {
  const spans = joined(starts.map((start): Span => [Date.parse(start), startOf(Date.parse(start), size, 1)]));
  expect([wordTimes({ size, spans, total: 0 }), countIn(spans, size)]).toEqual([words, starts.length]);
});
