/** How long a cancelled dbt is given. A process that ignores SIGINT stands in for dbt. */
import { once } from 'node:events';
import { join } from 'node:path';
import { afterEach, expect, jest, test } from '@jest/globals';
import { stopDbtOf } from '../../src/action/user-dbt.js';
import { runDbt } from '../../src/dbt/cli/process.js';
import { resolveSetup } from '../../src/dbt/config/setup.js';
import { DbtProject } from '../support/dbt-project.js';
import { scratchDir, start } from '../support/programs.js';

const STUBBORN = "process.on('SIGINT', () => {}); console.log('ready'); setTimeout(() => {}, 60_000)";

afterEach(() => {
  jest.restoreAllMocks();
  jest.useRealTimers();
});

test('command: build kills dbt 5 seconds after it has interrupted it', async () => {
  const graceMs = 5_000;
  jest.replaceProperty(process, 'env', { ...process.env, GITHUB_ACTIONS: 'true' });
  const { dir } = new DbtProject({ type: 'duckdb' });
  const setup = resolveSetup({ projectDir: dir, profilesDir: dir, dbt: process.execPath });
  const [cancel, ready] = [new AbortController(), new AbortController()];
  const call = { isBuilding: () => true, signal: cancel.signal, onLine: () => ready.abort() };
  const ended = runDbt(setup, ['-e', STUBBORN], call);
  await once(ready.signal, 'abort');

  const kill = jest.spyOn(process, 'kill');
  const sent = () => kill.mock.calls.map(([, signal]) => signal);
  jest.useFakeTimers();
  cancel.abort();
  jest.advanceTimersByTime(graceMs - 1);
  expect(sent()).toEqual(['SIGINT']);
  jest.advanceTimersByTime(1);
  expect(sent()).toEqual(['SIGINT', 'SIGKILL']);
  jest.useRealTimers();
  await ended;
});

test("the post step kills the user's own dbt 30 seconds after it has interrupted it", async () => {
  const graceMs = 30_000;
  const dir = scratchDir('plan');
  const { child, done } = start(process.execPath, ['-e', STUBBORN, join(dir, 'selection')]);
  await once(child.stdout!, 'data');

  const stepMs = 2000;
  let now = 0;
  jest.spyOn(performance, 'now').mockImplementation(() => (now += stepMs));
  const kill = process.kill.bind(process);
  const sentAt: Record<string, number> = {};
  jest
    .spyOn(process, 'kill')
    .mockImplementation((pid, signal) => ((sentAt[`${signal}`] = now), kill(pid, signal)));
  await stopDbtOf(dir, { info() {}, dbt() {} });
  expect(Math.abs(sentAt.SIGKILL - sentAt.SIGINT - graceMs)).toBeLessThanOrEqual(2 * stepMs);
  await done;
});
