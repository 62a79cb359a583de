/** What the manual says and no other test shows. Figures are read from the pages. */
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterEach, expect, jest, test } from '@jest/globals';
import { setOutputs } from '../../src/action/publish.js';
import { Terminal } from '../../src/cli/terminal.js';
import type { Clock } from '../../src/common/clock.js';
import { parseDuration } from '../../src/common/duration.js';
import { manualLink } from '../../src/common/product.js';
import { manualNote } from '../../src/report/summary.js';
import { policyOf } from '../../src/dbt/project/policy.js';
import { parseOptions } from '../../src/job/options.js';
import { secondsToStartDbt, worthHashing } from '../../src/planner/columns/contents.js';
import type { WarehouseContext } from '../../src/run/context.js';
import { cutoffOf } from '../../src/run/hash-step.js';
import { Lease } from '../../src/state/claims/lease.js';
import { stateDocument } from '../../src/state/format.js';
import { folderStore } from '../../src/state/stores/folder.js';
import { model } from '../dbt/fixtures.js';
import { Example, HOUR, table, view } from '../planner/example.js';
import { scratchDir } from '../support/programs.js';
import { sampleChange } from '../support/sample-change.js';
import { figureIn, page, tableOf } from './pages.js';

afterEach(() => {
  jest.restoreAllMocks();
  jest.useRealTimers();
});

test('the defaults in the reference are what a job gets without those inputs', () => {
  jest.replaceProperty(process, 'env', {});
  // These are filled in later, from the event or the project.
  const elsewhere = ['command', 'dbt'];
  const defaults = tableOf(page('reference'), 'Input').filter(
    ([name, value]) => /^\S+$/.test(name) && /^\S+$/.test(value) && !elsewhere.includes(name),
  );
  expect(defaults.length).toBeGreaterThan(12);
  expect(parseOptions(Object.fromEntries(defaults))).toEqual(parseOptions({}));
});

test('an output of names is cut at the size that the reference gives', () => {
  const most = 1000 * figureIn('reference', /cut off at (\d+) kB/);
  const dir = scratchDir();
  const file = join(dir, 'output');
  writeFileSync(file, '');
  jest.replaceProperty(process, 'env', { GITHUB_OUTPUT: file });
  jest.spyOn(process.stdout, 'write').mockReturnValue(true);
  setOutputs(sampleChange(300, 0, (index) => `${'n'.repeat(500)}${index}`).plan, dir, '');
  const { length } = /^\[".*/m.exec(readFileSync(file, 'utf8'))![0];
  expect(length).toBeLessThanOrEqual(most);
  expect(length).toBeGreaterThan(most - 510);
});

test('colour and width follow the terminal and NO_COLOR', () => {
  jest.spyOn(process, 'on').mockReturnThis();
  function layoutOn(stream: object, env = {}) {
    jest.replaceProperty(process, 'env', env);
    const stdout = jest.spyOn(process, 'stdout', 'get').mockReturnValue(stream as typeof process.stdout);
    const { paint, width } = new Terminal(false, false).layout;
    stdout.mockRestore();
    return { isColoured: paint('red', 'text') !== 'text', width };
  }
  expect(layoutOn({ isTTY: true, columns: 300 })).toEqual({
    isColoured: true,
    width: figureIn('reference', /up to (\d+) columns/),
  });
  expect(layoutOn({ isTTY: true, columns: 70 }, { NO_COLOR: '1' })).toEqual({ isColoured: false, width: 70 });
  expect(layoutOn({})).toEqual({ isColoured: false, width: figureIn('reference', /is (\d+) columns wide/) });
});

test('messages link to STATEWISE_SOURCE_URL, or else to the installed manual', () => {
  jest.replaceProperty(process, 'env', { STATEWISE_SOURCE_URL: 'https://git.example/statewise/blob/v1' });
  expect(manualLink('errors', 'no-dbt')).toBe('https://git.example/statewise/blob/v1/docs/errors.md#no-dbt');
  jest.replaceProperty(process, 'env', {});
  jest.replaceProperty(process, 'argv', ['node', 'dist/cli/index.js']);
  expect(manualLink('errors', 'no-dbt')).toBe(`${pathToFileURL('docs/errors.md').href}#no-dbt`);
  expect(manualNote('Errors', 'errors', 'no-dbt')).toBe(
    `<a href="${manualLink('errors', 'no-dbt')}">Errors</a>`,
  );
  process.env.GITHUB_ACTIONS = 'true';
  expect(manualNote('Errors', 'errors', 'no-dbt')).toBe('Errors: see docs/errors.md in Statewise.');
});

test('there is no default lag, and the keys of dbt State that are said to be ignored set nothing', () => {
  const ignored = tableOf(page('migrating'), 'Setting')
    .filter(([, meaning]) => meaning.startsWith('Statewise ignores'))
    .flatMap(([keys]) => keys.replaceAll('state.', '').split(', '));
  expect(ignored).toHaveLength(5);
  for (const value of [true, false, 'always'])
    expect(
      policyOf(model({ config: { state: Object.fromEntries(ignored.map((key) => [key, value])) } })),
    ).toEqual({});
  expect(policyOf(model({ config: { state: { lag_tolerance: '45m' } } }))).toEqual({
    buildAfterMs: 0.75 * HOUR,
  });
});

test.each([
  ['auto', false, 'auto'],
  ['auto', true, 'off'],
  ['always', true, 'always'],
])('cutoff: %s, where it is %s that reading starts dbt, acts as %s', (cutoff, startsDbt, expected) => {
  const context = { options: { cutoff }, warehouse: () => ({ contents() {}, startsDbt }) };
  expect(cutoffOf(context as unknown as WarehouseContext)).toBe(expected);
});

test('cutoff: auto tries a timed hash up to the share of the run that columns.md gives', () => {
  const example = new Example([table('mart', ['orders'])]).load('orders');
  const trace = example.traces.get('mart')!;
  trace.seconds = 100;
  const share = figureIn('columns', /may spend ([\d.]+)% of its time/) / 100;
  const budget = share * (trace.seconds + secondsToStartDbt(example.graph()));
  const tried = [0.99, 1.01].map((part) => {
    trace.consumed.orders.content = { hash: 'old', seconds: part * budget, hits: 0 };
    const { edges } = example.plan({ cutoff: 'auto' });
    return worthHashing(example.graph(), example.facts(), edges, new Set(['mart']), true).length;
  });
  expect(tried).toEqual([1, 0]);
});

test('cutoff: auto tries a hash that was never timed up to the share that columns.md gives', () => {
  const example = new Example([table('quick', []), table('mart', ['orders']), table('slow', [])]);
  const share = figureIn('columns', /never timed, the budget is ([\d.]+)%/) / 100;
  const [quick, mart, slow] = ['quick', 'mart', 'slow'].map((name) => example.traces.get(name)!);
  const { edges } = example.load('orders').plan({ cutoff: 'auto' });
  const total = 100;
  const tried = [0.99, 1.01].map((part) => {
    // The estimate is the reader's build time, less that of the quickest build.
    mart.seconds = quick.seconds! + part * share * (total + secondsToStartDbt(example.graph()));
    slow.seconds = total - mart.seconds;
    return worthHashing(example.graph(), example.facts(), edges, new Set(['mart', 'slow']), true).length;
  });
  expect(tried).toEqual([1, 0]);
});

test('the audit skips a held node, and one whose build would drop a view outside the selection', () => {
  const traits = { cascades: 'always' } as const;
  const example = new Example([
    table('plain', ['users']),
    table('held', ['orders'], { policy: { buildAfterMs: HOUR } }),
    table('viewed', ['users'], { traits: { ...traits, holdsData: true } }),
    view('shown', ['viewed'], { traits }),
  ]).load('orders');
  const audited = () =>
    example
      .plan({ audit: 1, hashesRows: true })
      .decisions.flatMap(({ id, wouldReuse }) => (wouldReuse ? id : []));
  expect(audited()).toEqual(['plain', 'viewed']);
  example.scope = ['plain', 'held', 'viewed'];
  expect(audited()).toEqual(['plain']);
});

/** A lease whose writes the test answers, on a clock that the test moves. */
function leased(ttlMs: number) {
  jest.useFakeTimers();
  const clock: Clock = {
    now: () => Date.now(),
    elapsed: () => Date.now(),
    sleep: (ms, signal) =>
      new Promise((resolve) => {
        setTimeout(resolve, ms);
        signal.addEventListener('abort', () => resolve());
      }),
  };
  const state = stateDocument(folderStore(scratchDir()), 'prod');
  const update = jest.spyOn(state, 'update').mockResolvedValue({ traces: new Map(), claims: [] });
  return { update, lease: new Lease(state, { run: 'run', owner: 'a job', ttlMs }, clock) };
}

test('a job whose store refuses it, as when credentials expire, gives its claim up after claim-ttl', async () => {
  const { update, lease } = leased(60_000);
  update.mockRejectedValue(new Error('ExpiredToken'));
  await jest.advanceTimersByTimeAsync(59_000);
  expect(lease.lost.aborted).toBe(false);
  await jest.advanceTimersByTimeAsync(1000);
  expect(lease.lost.aborted).toBe(true);
  await lease.stop();
});

test('in git, a run of under ten minutes renews its claim once', async () => {
  const { update, lease } = leased(parseDuration(/`(\w+)` in git/.exec(page('reference'))![1])!);
  await jest.advanceTimersByTimeAsync(599_000);
  expect([update.mock.calls.length, lease.lost.aborted]).toEqual([1, false]);
  await lease.stop();
});
