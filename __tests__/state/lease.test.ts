import { afterEach, expect, jest, test } from '@jest/globals';
import type { Clock } from '../../src/common/clock.js';
import { Lease } from '../../src/state/claims/lease.js';
import { stateDocument } from '../../src/state/format.js';
import { folderStore } from '../../src/state/stores/folder.js';
import { scratchDir } from '../support/programs.js';

afterEach(() => void jest.useRealTimers());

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

test('a job whose store refuses it, as when credentials expire, is in doubt after claim-ttl, until a renewal succeeds', async () => {
  const { update, lease } = leased(60_000);
  update.mockRejectedValue(new Error('ExpiredToken'));
  await jest.advanceTimersByTimeAsync(59_000);
  const status = () => [lease.isInDoubt, lease.mayBeLost.aborted, lease.lost.aborted];
  expect(status()).toEqual([false, false, false]);
  await jest.advanceTimersByTimeAsync(1000);
  expect(status()).toEqual([true, true, false]);
  update.mockResolvedValue({ traces: new Map(), claims: [] });
  await jest.advanceTimersByTimeAsync(4000);
  expect(status()).toEqual([false, true, false]);
  await lease.stop();
});

test('in git, a run of under ten minutes renews its claim once', async () => {
  const { update, lease } = leased(11 * 60_000);
  await jest.advanceTimersByTimeAsync(599_000);
  expect([update.mock.calls.length, lease.lost.aborted]).toEqual([1, false]);
  await lease.stop();
});
