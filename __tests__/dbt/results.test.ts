import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import {
  hashVars,
  markPartial,
  mismatch,
  outcomesOf,
  readRunResults,
  type RunResults,
  startOf,
} from '../../src/dbt/artifacts/results.js';
import { followsPlan } from '../../src/job/dbt-builder.js';
import type { Project } from '../../src/model/project.js';
import { scratchDir } from '../support/programs.js';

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
  expect(why({}, { target: 'dev' })).toEqual({ is: 'target', expected: 'prod' });
  expect(why({}, { vars: { floor: 1 } })).toEqual({ is: 'vars' });
  expect(why({ relation_name: 'dev.orders' })).toEqual({
    is: 'relation',
    built: 'dev.orders',
    expected: 'analytics.orders',
  });
});

test('results of a dbt that is too old are refused', () => {
  const path = join(scratchDir(), 'run_results.json');
  const { metadata, ...rest } = run({});
  writeFileSync(path, JSON.stringify({ ...rest, metadata: { ...metadata, dbt_version: '1.6.9' } }));
  expect(() => readRunResults(path)).toThrow(`${path} is dbt 1.6.9; Statewise supports dbt 1.7 to 2.x.`);
});

describe('dbt 2, whose results leave out its arguments', () => {
  function run2(result: object, args: string[] = [], env = {}): RunResults {
    const marks = Object.entries(markPartial(args, env)).map(([name, value]) => [
      name.replace('DBT_ENV_CUSTOM_ENV_', ''),
      value,
    ]);
    const { metadata, ...rest } = run(result);
    return { ...rest, metadata: { ...metadata, dbt_version: '2.0.0', env: Object.fromEntries(marks) } };
  }

  test('belongs to a plan with a target and vars, unless it built another relation', () => {
    const expected = {
      startedAfter: 0,
      target: 'prod',
      defaultTarget: 'dev',
      varsHash: hashVars({ floor: 1 }),
    };
    expect(mismatch(run2({ relation_name: 'analytics.orders' }), project, expected)).toBeUndefined();
    expect(mismatch(run2({ relation_name: 'dev.orders' }), project, expected)).toMatchObject({
      built: 'dev.orders',
    });
  });

  test('started with its first node, whatever its threads add up to', () => {
    const results = { ...run2({ timing: [{ started_at: '2023-12-31T23:59:00Z' }] }), elapsed_time: 480 };
    expect(startOf(results)).toBe(Date.UTC(2023, 11, 31, 23, 59));
  });

  const batches = { batch_results: { failed: [] } };
  test.each<[object, string[], object, string]>([
    [batches, ['--threads', '4'], {}, 'success'],
    [{}, ['--empty'], {}, 'partial'],
    [{}, ['--empty', '--no-empty'], {}, 'success'],
    [{}, ['--sample=3 days'], {}, 'partial'],
    [{}, [], { DBT_ENGINE_SAMPLE: '3 days' }, 'partial'],
    [batches, ['--event-time-start', '2024-01-01'], {}, 'partial'],
    [batches, [], { DBT_EVENT_TIME_END: '2024-01-01' }, 'partial'],
    [{}, ['--event-time-start', '2024-01-01'], {}, 'success'],
  ])('the result %j after %j and %j is %s', (result, args, env, status) => {
    expect(statusAfter(run2(result, args, env))).toBe(status);
  });
});

test.each([
  ['this run', 'ours', true],
  ['another run', 'theirs', false],
  ['no run', undefined, false],
])(
  'whether results that name %s follow the plan, although the clock was set back since',
  (_, mark, follows) => {
    const results = run({});
    results.metadata.env = mark ? { STATEWISE_RUN: mark } : {};
    const expected = { startedAfter: startOf(results) + 60_000, target: 'prod', varsHash: '' };
    expect(followsPlan(results, 'ours', expected)).toBe(follows);
  },
);
