/** Waits for a store that is away, since a run can neither claim nor record without it. */

import { formatSeconds } from '../common/duration.js';
import { StoreAway } from '../common/errors.js';
import type { RunContext } from './context.js';

const LEAST_PATIENCE_MS = 180_000;
const PAUSE_MS = 2000;

/** Tries `work` again and again for some minutes, or for `worthMs` if that is longer. `wait-timeout` is the limit. */
export async function patiently<T>(
  { clock, host, options }: RunContext,
  work: () => Promise<T>,
  worthMs = 0,
): Promise<T> {
  const limitMs = Math.min(options.waitTimeoutMs, Math.max(LEAST_PATIENCE_MS, worthMs));
  const deadline = clock.elapsed() + limitMs;
  for (let isFirst = true; ; isFirst = false) {
    try {
      return await work();
    } catch (error) {
      if (!(error instanceof StoreAway) || host.signal.aborted || clock.elapsed() >= deadline) throw error;
      if (isFirst)
        host.log.info(`Waiting up to ${formatSeconds(limitMs / 1000)} for the state. ${error.message}`);
      await clock.sleep(PAUSE_MS, host.signal);
    }
  }
}
