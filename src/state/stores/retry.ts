import pRetry from 'p-retry';

/** Four more tries over 4 to 8 seconds. Jitter keeps jobs that failed together from returning together. */
const POLICY = { retries: 4, minTimeout: 250, factor: 2, randomize: true, maxRetryTime: 150_000 };

/** The stores' shared policy. Rejects with the last error, or the first that is not transient. */
export async function withRetries<T>(
  attempt: () => Promise<T>,
  isTransient: (error: Error) => boolean,
): Promise<T> {
  // p-retry gives up on a TypeError, and on a system error that comes from another realm.
  const boxed = (): Promise<T> =>
    attempt().catch((cause: unknown) => Promise.reject(new Error('The attempt failed', { cause })));
  try {
    return await pRetry(boxed, { ...POLICY, shouldRetry: ({ error }) => isTransient(error.cause as Error) });
  } catch (error) {
    throw (error as Error).cause;
  }
}
