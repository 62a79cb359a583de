import { setTimeout as sleep } from 'node:timers/promises';

/** Four more tries over 4 to 8 seconds. */
const RETRIES = 4;
const FIRST_DELAY_MS = 250;
/** An attempt that fails after this much time in all is not repeated. */
const TIME_LIMIT_MS = 150_000;

/** The stores' shared policy. Rejects with the last error, or the first that is not transient. */
export async function withRetries<T>(
  attempt: () => Promise<T>,
  isTransient: (error: Error) => boolean,
): Promise<T> {
  const deadline = performance.now() + TIME_LIMIT_MS;
  for (let retries = 0; ; retries++) {
    try {
      return await attempt();
    } catch (error) {
      const timeLeft = deadline - performance.now();
      if (retries === RETRIES || timeLeft <= 0 || !isTransient(error as Error)) throw error;
      // The random factor keeps jobs that failed together from trying again at the same moment.
      await sleep(Math.min(FIRST_DELAY_MS * 2 ** retries * (1 + Math.random()), timeLeft));
    }
  }
}
