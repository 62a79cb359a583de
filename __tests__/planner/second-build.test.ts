import { expect, test } from '@jest/globals';
import type { Comparison } from '../../src/planner/second-build.js';
import { digestOf } from '../../src/report/digest.js';
import { edited, Example, incremental, outline, table, view } from './example.js';

function history() {
  const node = incremental('history', ['raw']);
  node.traits.mayAddRows = true;
  return new Example([node, table('below', ['history'])]);
}

const tried = (example: Example, rows: Comparison) =>
  example.build({}, { plansAgain: true }, { history: rows });
const planned = (example: Example) =>
  Object.fromEntries(
    example
      .plan({ plansAgain: true })
      .decisions.flatMap(({ id, action, reasons: [reason] }) =>
        action === 'build' ? [[id, 'detail' in reason ? reason.detail : reason.code]] : [],
      ),
  );

test('a model that keeps its rows is built a second time for each edit and each full refresh, and not for each load', () => {
  const example = history();
  expect(planned(example)).toEqual({ history: 'second-build' });
  expect(planned(tried(example, 'same'))).toEqual({});
  expect(planned(example.load('raw').build())).toEqual({});
  expect(planned(example.change('history', edited).build())).toEqual({ history: 'second-build' });
  expect(planned(tried(example, 'same').build({}, { fullRefresh: true }))).toEqual({
    history: 'second-build',
  });
});

test('an empty table shows nothing about the next load', () => {
  const example = tried(history(), 'empty');
  expect(planned(example)).toEqual({});
  expect(planned(example.load('raw').build())).toEqual({ history: 'second-build' });
});

test('one that changes its rows each time is named, with its cost and the line that ends that', () => {
  const example = tried(tried(history(), 'changed'), 'changed');
  expect(planned(example).history).toBe('not-idempotent');
  expect(digestOf({ ...example.plan(), environment: 'prod' }, false).notes).toEqual([
    "Every run spends 2.0 s because history changes its rows with each build, even from the same inputs. To accept the lag, add to history: {{ config(meta={'statewise': {'reuse': true}}) }}",
  ]);
  example.change('history', (node) => ({ ...node, policy: { reuse: true } })).build();
  expect(planned(example)).toEqual({});
});

test('after a full refresh of an incremental model alone, the views on it are built, and those that take over its columns from them', () => {
  const star = { traits: { selectsStar: true } };
  const example = new Example([
    incremental('history', ['raw']),
    view('all', ['history'], star),
    view('again', ['all'], star),
    view('named', ['history']),
    view('below', ['named']),
  ]);
  example.scope = ['history'];
  example.build({}, { fullRefresh: true }).load('raw').build();
  example.scope = undefined;
  expect(outline(example.plan())).toEqual({
    all: 'build: parent-changed',
    again: 'build: parent-changed',
    named: 'build: parent-changed',
  });
  expect(outline(example.build().plan())).toEqual({});
});

test('a build that seems to lie in the future holds nothing', () => {
  const policy = { buildAfterMs: 3_600_000 };
  const example = new Example([
    table('held', ['raw'], { policy }),
    table('aged', [], { policy: { maxAgeMs: 3_600_000 } }),
  ]);
  expect(
    outline(
      example
        .wait(-24 * 365)
        .load('raw')
        .plan(),
    ),
  ).toEqual({ held: 'build: new-data', aged: 'build: max-age' });
});

test("a table is built for its stamp whenever another job's incremental model goes by that", () => {
  const stamped = table('stamped', ['raw']);
  const example = new Example([
    stamped,
    { ...incremental('history', ['stamped']), stampedBy: [stamped.key] },
  ]);
  example.build().build();
  example.scope = ['stamped'];
  expect(outline(example.plan())).toEqual({ stamped: 'build: forced' });
});
