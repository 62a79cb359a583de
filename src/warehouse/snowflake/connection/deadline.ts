/**
 * The driver has no limit for a whole statement, and its retries run on timers that keep Node
 * alive. So its HTTP client is wrapped: retries happen here, and end with the deadline.
 */
import { AsyncLocalStorage } from 'node:async_hooks';
import { codeOf, messageOf } from '../../../common/errors.js';

interface Request {
  useSnowflakeRetryMiddleware?: boolean;
  callback?: (error: unknown, response: { statusCode: number } | null, body: unknown) => unknown;
}

export interface HttpClient {
  request: (this: HttpClient, request: Request) => { abort(): void };
}

/** Snowflake gave no answer, as opposed to an answer that is an error. */
export class NoAnswer extends Error {}

interface Deadline {
  ended: boolean;
  cleanUps: (() => void)[];
  lastFailure?: string;
  giveUp(error: NoAnswer): void;
}

const current = new AsyncLocalStorage<Deadline>();

const FIRST_PAUSE_MS = 250;
const LONGEST_PAUSE_MS = 8_000;
/** A wrong address fails the same way for ever, so it is not worth the whole deadline. */
const NETWORK_ATTEMPTS = 4;

/** Runs a call into the driver. Once this settles, none of the call's requests or timers is left. */
export async function withDeadline<T>(limitMs: number, call: () => Promise<T>): Promise<T> {
  const deadline: Deadline = { ended: false, cleanUps: [], giveUp: () => {} };
  const givenUp = new Promise<never>((_resolve, reject) => (deadline.giveUp = reject));
  const timer = setTimeout(() => {
    const detail = deadline.lastFailure ? ` (${deadline.lastFailure})` : '';
    deadline.giveUp(new NoAnswer(`no answer within ${limitMs / 1000} s${detail}`));
  }, limitMs);
  try {
    return await Promise.race([current.run(deadline, call), givenUp]);
  } finally {
    clearTimeout(timer);
    deadline.ended = true;
    for (const cleanUp of deadline.cleanUps) cleanUp();
  }
}

export function obeyDeadlines(client: HttpClient): void {
  const send = client.request;
  client.request = function (request) {
    const deadline = current.getStore();
    if (!deadline) return send.call(this, request);
    let stop = (): void => {};
    const attempt = (count: number): void => {
      if (deadline.ended) return;
      const sent = send.call(this, {
        ...request,
        useSnowflakeRetryMiddleware: false,
        callback(error, response, body) {
          stop = () => {};
          // Told of a failure, the driver would start retries of its own.
          if (deadline.ended) return;
          if (!error && !isTransient(response?.statusCode)) return request.callback?.(error, response, body);
          deadline.lastFailure = error ? messageOf(error) || codeOf(error) : `HTTP ${response?.statusCode}`;
          if (error && count >= NETWORK_ATTEMPTS) return deadline.giveUp(new NoAnswer(deadline.lastFailure));
          const pauseMs = Math.min(FIRST_PAUSE_MS * 2 ** (count - 1), LONGEST_PAUSE_MS);
          const pause = setTimeout(attempt, pauseMs, count + 1);
          stop = () => clearTimeout(pause);
        },
      });
      stop = () => sent.abort();
    };
    attempt(1);
    deadline.cleanUps.push(() => stop());
    return { abort: () => stop() };
  };
}

function isTransient(status = 0): boolean {
  return status >= 500 || status === 408 || status === 429;
}
