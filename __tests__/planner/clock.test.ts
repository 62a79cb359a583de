import { expect, test } from '@jest/globals';
import type { Pace } from '../../src/model/project.js';
import { zoneOf } from '../../src/warehouse/shared/time-zone.js';
import { periodOf } from '../../src/planner/clock.js';
import { ownVersion } from '../../src/planner/dependencies.js';
import { digestOf } from '../../src/report/digest.js';
import { wordReason } from '../../src/report/words/reasons.js';
import { dataTest, Example, outline, table, view } from './example.js';

const recent = view('recent', ['orders'], { traits: { clockInSql: true } });
const today = view('recent', ['orders'], { traits: { clockInSql: true, pace: 'day' } });

test.each([{ clockInSql: true }, { printsClock: true, clockAtBuild: true }])(
  'a test with %j runs every time, unless it has a clock of its own',
  (traits) => {
    const example = new Example([
      table('mart', ['orders']),
      { ...dataTest('fresh', 'mart'), traits: { holdsData: true, ...traits } },
    ]);
    expect(outline(example.plan())).toEqual({ fresh: 'build: clock-moved' });
    example.change('fresh', (node) => ({ ...node, policy: { clock: 'hour' } }));
    expect([outline(example.plan()), outline(example.wait(1).plan())]).toEqual([
      {},
      { fresh: 'build: clock-moved' },
    ]);
  },
);

test('so does a test that reads the clock through views, unless the view has such a setting', () => {
  const example = new Example([recent, view('above', ['recent']), dataTest('some', 'above')]);
  expect(outline(example.plan())).toEqual({ some: 'build: clock-moved' });
  expect(outline(example.change('recent', (node) => ({ ...node, policy: { clock: 'day' } })).plan())).toEqual(
    {},
  );
});

test('a test on a table that read the clock waits for that table', () => {
  const example = new Example([today, table('mart', ['recent']), dataTest('some', 'mart')]);
  expect(outline(example.plan())).toEqual({});
});

test("a template's day turns in the zone that it names, and each hour in one that cannot be told", () => {
  const traits = { holdsData: true, clockAtBuild: true, pace: 'day' } as const;
  const example = new Example([
    table('utc', [], { traits }),
    table('honolulu', [], { traits, zones: ['Pacific/Honolulu'] }),
    table('new_york', [], { traits, zones: ['America/New_York'] }),
    table('anywhere', [], { traits: { ...traits, pace: 'hour' } }),
  ]);
  expect(Object.keys(outline(example.wait(1).plan()))).toEqual(['honolulu', 'anywhere']);
  expect(Object.keys(outline(example.wait(14).build().wait(5).plan()))).toEqual(['new_york', 'anywhere']);
});

test('a reused table that reads the clock says how often it is built for that', () => {
  const example = new Example([today, table('daily', ['recent']), table('plain', ['orders'])]);
  expect(example.plan().decisions.map(({ name, reasons }) => [name, wordReason(reasons[0])])).toEqual([
    ['recent', 'nothing changed'],
    ['daily', 'nothing changed but the time, for which it is built once each day'],
    ['plain', 'nothing changed'],
  ]);
});

test('a clock setting lets a table be reused again after an audit found its rows changed', () => {
  const example = new Example([table('stamped', ['orders'], { traits: { holdsData: true } })]);
  const trace = example.traces.get('stamped')!;
  trace.failedAudit = ownVersion(
    { node: example.nodes[0], project: example.graph().project },
    trace.dependencies,
  ).shape;
  expect(outline(example.plan())).toEqual({ stamped: 'build: unknown' });
  example.change('stamped', (node) => ({ ...node, policy: { clock: 'day' } }));
  expect(outline(example.plan())).toEqual({});
});

test("a setting of the whole project slows down only what reads the clock, and a node's own says that it does", () => {
  const reading = (name: string, pace: Pace | undefined, isClockShared = true) =>
    table(name, [], {
      traits: { holdsData: true, clockInSql: Boolean(pace), pace },
      policy: { clock: 'hour', isClockShared },
    });
  const example = new Example([
    reading('run', 'run'),
    reading('day', 'day'),
    reading('stamp', 'stamp'),
    reading('none', undefined),
    reading('own', undefined, false),
  ]);
  const built = (hours: number) => Object.keys(outline(example.wait(hours).plan()));
  expect([built(0), built(1), built(24)]).toEqual([[], ['run', 'own'], ['run', 'day', 'own']]);
});

test('the summary says where the clock keeps a run from resting, what that costs, and how to accept the lag', () => {
  const window = {
    ...recent,
    traits: { ...recent.traits, clockPlace: 'now() in line 3 of its compiled SQL' },
  };
  const example = new Example([window, table('mart', ['recent']), table('below', ['mart'])]);
  expect(digestOf({ ...example.plan(), environment: 'prod' }, false).notes).toEqual([
    "Every run spends 2.0 s because recent reads the clock (now() in line 3 of its compiled SQL), so the result may differ at any time. To accept the lag, add to recent: {{ config(meta={'statewise': {'clock': 'day'}}) }}",
  ]);
});

test("a day turns at the session's midnight, even at an offset that no zone has", () => {
  const zone = zoneOf('UTC+0:14', '-840');
  const days = ['00:13', '00:14'].map((time) => periodOf(Date.parse(`2020-01-02T${time}Z`), 'day', zone));
  expect(days).toEqual(['2020-01-01', '2020-01-02']);
});

test('a model is built once its deprecation_date has become an error', () => {
  const example = new Example([table('old', [])]);
  example.change('old', (node) => ({ ...node, failsFrom: example.now + 1 }));
  expect([outline(example.plan()), outline(example.wait(1).plan())]).toEqual([{}, { old: 'build: forced' }]);
});
