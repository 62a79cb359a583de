import { expect, test } from '@jest/globals';
import { tracesAfter } from '../../src/planner/after-build/traces-after.js';
import { wordWarning } from '../../src/report/words/warnings.js';
import { edited, Example, outline, table, warned } from './example.js';

function shop() {
  const traits = { selfRefreshing: true, keepsDefinition: true, refreshable: true };
  return new Example([table('live', ['raw'], { kind: 'dynamic table', traits }), table('report', ['live'])]);
}

/** dbt reports success for `live`, and leaves it with this stamp. */
function recordLive(example: Example, stamp = example.entries.get('live')!.stamp) {
  const graph = example.graph();
  const facts = example.facts(graph);
  example.entries.set('live', { kind: 'dynamic table', stamp });
  const outcomes = new Map([
    ['live', { status: 'success' as const, dbtStatus: 'success', buildId: 'again', seconds: 1 }],
  ]);
  const after = { ...facts, entries: example.entries };
  const { written } = tracesAfter({
    graph,
    facts,
    after,
    outcomes,
    planned: new Set(['live']),
    plannedAt: example.now,
  });
  example.traces = new Map([...example.traces, ...written]);
}

test('an edited dynamic table is not current until dbt has replaced it', () => {
  const example = shop().change('live', edited);
  recordLive(example);
  expect(outline(example.plan())).toEqual({ live: 'build: code-changed' });
  expect(warned(example.plan())).toEqual(['old-definition: live']);
  expect(wordWarning(example.plan().warnings[0])).toContain('full refresh');
  recordLive(example, 'replaced');
  expect(outline(example.plan())).toEqual({ report: 'build: parent-changed' });
});

test.each(['target_lag', 'snowflake_warehouse'])(
  "altering a dynamic table's %s is not new data for its readers",
  (key) => {
    const example = shop().change('live', (node) => ({
      ...node,
      dependencies: { ...node.dependencies, [`config:${key}`]: 'other' },
    }));
    expect(outline(example.plan())).toEqual({ live: 'build: config-changed' });
    recordLive(example);
    expect(outline(example.plan())).toEqual({});
    expect(outline(example.load('live').plan())).toEqual({ report: 'build: new-data' });
  },
);
