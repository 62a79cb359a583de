import { expect, test } from '@jest/globals';
import { hashVars, mismatch, outcomesOf, type RunResults } from '../../src/dbt/results.js';
import type { Project } from '../../src/planner/project.js';

const project = {
  adapter: 'duckdb',
  nodes: [
    { id: 'orders', type: 'model', traits: {}, relation: { sql: 'analytics.orders' } },
    { id: 'unique', type: 'test', traits: {} },
  ],
} as Project;

function run(result: object, args = {}): RunResults {
  return {
    metadata: { invocation_id: 'run', generated_at: '2024-01-01T00:00:00Z' },
    args: { which: 'build', ...args },
    results: [{ unique_id: 'orders', status: 'success', ...result }],
  };
}

const statusAfter = (...runs: RunResults[]) => [...outcomesOf(runs, project).values()][0].status;

test.each<[object, object, string]>([
  [{}, {}, 'success'],
  [{ unique_id: 'unique', status: 'pass' }, {}, 'success'],
  [{ unique_id: 'unique', status: 'warn' }, {}, 'warn'],
  [{ unique_id: 'unique', status: 'fail' }, {}, 'failed'],
  [{ status: 'error' }, {}, 'failed'],
  [{ status: 'partial success' }, {}, 'failed'],
  [{ status: 'something new' }, {}, 'failed'],
  [{ batch_results: { failed: [['start', 'end']] } }, {}, 'failed'],
  [{ status: 'skipped' }, {}, 'skipped'],
  [{ status: 'skipped', message: 'Skipping due to fail_fast' }, {}, 'unreported'],
  [{ status: 'reused' }, {}, 'unreported'],
  [{}, { empty: true }, 'partial'],
  [{}, { sample: { start: 'then' } }, 'partial'],
  [{ batch_results: { failed: [] } }, { event_time_start: '2024-01-01' }, 'partial'],
  [{}, { event_time_start: '2024-01-01' }, 'success'],
])('the result %j with the arguments %j is %s', (result, args, status) => {
  expect(statusAfter(run(result, args))).toBe(status);
});

test('the last command that ran a node counts', () => {
  expect(statusAfter(run({ status: 'error' }), run({}))).toBe('success');
  expect(statusAfter(run({ status: 'error' }), run({ status: 'skipped' }))).toBe('failed');
});

test('a time without a zone is in UTC', () => {
  const outcomes = outcomesOf([run({ timing: [{ started_at: '2024-01-01T00:00:00' }] })], project);
  expect(outcomes.get('orders')?.startedAt).toBe(Date.UTC(2024, 0, 1));
});

test('results of another target, other vars or another relation do not belong to the plan', () => {
  const expected = { startedAfter: 0, target: 'prod', defaultTarget: 'prod', varsHash: hashVars({}) };
  const why = (result: object, args = {}) => mismatch(run(result, args), project, expected);
  expect(why({ relation_name: 'analytics.orders' })).toBeUndefined();
  expect(why({}, { target: 'dev' })).toMatch('another target');
  expect(why({}, { vars: { floor: 1 } })).toMatch('other vars');
  expect(why({ relation_name: 'dev.orders' })).toBe('it built dev.orders, not analytics.orders');
});
