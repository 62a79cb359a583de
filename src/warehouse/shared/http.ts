/** A warehouse's REST API: within its rate limit, retried with backoff, and bounded by `read-timeout`. */
import { setTimeout as sleep } from 'node:timers/promises';
import pLimit, { type LimitFunction } from 'p-limit';
import { trustCompanyCertificates } from '../../common/certificates.js';
import { messageOf, StatewiseError } from '../../common/errors.js';
import { withoutProxy } from '../../common/network.js';
import { asRecord, asText } from '../../common/records.js';
import type { ReaderContext } from '../warehouse.js';
import { TOO_SLOW, unreachable } from './sql-runner.js';

const RETRIES = 5;
const FIRST_DELAY_MS = 250;
const TRANSIENT_STATUSES = [408, 429, 500, 502, 503, 504];
/** After this many requests in a row without any answer, the queued ones fail at once instead of each timing out. */
const OUTAGE_AFTER = 16;

export interface Request {
  url: string;
  headers?: Record<string, string>;
  /** With a body the request is a POST. An object goes as JSON. */
  body?: object | URLSearchParams;
}

/** The service answered with an error. */
export class Refusal extends Error {
  constructor(
    readonly status: number,
    readonly body: Record<string, unknown>,
  ) {
    const { error, message, error_description: description } = body;
    super(
      `${asText(asRecord(error).message ?? message ?? description ?? error) ?? 'no message'} (HTTP ${status})`,
    );
  }
}

/** Gives undefined in place of a 404. */
export function unlessAbsent<T>(request: Promise<T>): Promise<T | undefined> {
  return request.catch((error: unknown) => {
    if (error instanceof Refusal && error.status === 404) return undefined;
    throw error;
  });
}

/** The message of trouble with one relation. A StatewiseError concerns every relation, so it is rethrown. */
export function troubleOf(error: unknown): string {
  if (error instanceof StatewiseError) throw error;
  return messageOf(error).replace(/\s+/g, ' ').trim();
}

export async function send(
  request: Request,
  timeoutMs: number,
  isThrottled?: Service['isThrottled'],
): Promise<unknown> {
  trustCompanyCertificates();
  // Unlike Node's fetch, this client goes through the proxy that HTTPS_PROXY names.
  const { request: call } = await import('gaxios');
  const signal = AbortSignal.timeout(Math.ceil(timeoutMs));
  const { url, headers, body } = request;
  for (let retries = 0; ; retries++) {
    let failure: Error;
    // The random factor keeps requests that failed together from trying again at the same moment.
    let delayMs = FIRST_DELAY_MS * 2 ** retries * (1 + Math.random());
    try {
      const response = await call({
        url,
        headers,
        signal,
        method: body ? 'POST' : 'GET',
        data: body,
        responseType: 'json',
        // A redirect would take a form, and the secret in it, to another host.
        redirect: body instanceof URLSearchParams ? 'manual' : 'follow',
        noProxy: withoutProxy(),
        validateStatus: () => true,
      });
      // A body that is not JSON is a page from a proxy, and not the service's answer.
      if (response.ok && typeof response.data === 'object') return response.data;
      failure = new Refusal(response.status, asRecord(response.data));
      delayMs = Math.max(delayMs, 1000 * (Number(response.headers.get('retry-after')) || 0));
    } catch (error) {
      // The client's own error is dropped, since it holds the request and its credentials.
      failure = new Error(signal.aborted ? TOO_SLOW : messageOf(error));
    }
    const isFinal =
      failure instanceof Refusal && !TRANSIENT_STATUSES.includes(failure.status) && !isThrottled?.(failure);
    if (isFinal || retries === RETRIES) throw failure;
    await sleep(delayMs, undefined, { signal }).catch(() => Promise.reject(failure));
  }
}

export interface Service {
  origin: string;
  /** The headers that carry the credentials. It throws a StatewiseError if it cannot sign in. */
  headers(): Promise<Record<string, string>>;
  perSecond: number;
  atOnce: number;
  /** For a service that gives a rate limit another status than 429. */
  isThrottled?: (refusal: Refusal) => boolean;
  /** For a refusal that concerns every request. */
  fatalOf?(refusal: Refusal): StatewiseError | undefined;
}

export class Api {
  private readonly limit: LimitFunction;
  private nextStart = 0;
  private hasAnswered = false;
  private unanswered = 0;
  private fatal?: StatewiseError;

  constructor(
    private readonly service: Service,
    private readonly context: ReaderContext,
  ) {
    this.limit = pLimit(service.atOnce);
  }

  get<T>(path: string, query: Record<string, string | undefined> = {}): Promise<T> {
    const given = Object.entries(query).filter((entry): entry is [string, string] => entry[1] !== undefined);
    return this.call(given.length > 0 ? `${path}?${new URLSearchParams(given).toString()}` : path);
  }

  post<T>(path: string, body: object): Promise<T> {
    return this.call(path, body);
  }

  private call<T>(path: string, body?: object): Promise<T> {
    const outagesBefore = Math.floor(this.unanswered / OUTAGE_AFTER);
    return this.limit(async () => {
      if (this.fatal) throw this.fatal;
      if (Math.floor(this.unanswered / OUTAGE_AFTER) > outagesBefore)
        throw new Error('the warehouse has stopped answering');
      const { service, context } = this;
      const headers = await service.headers();
      await this.waitForRateLimit();
      try {
        const answer = await send(
          { url: service.origin + path, headers, body },
          context.timeoutMs,
          service.isThrottled,
        );
        this.noteAnswer();
        return answer as T;
      } catch (error) {
        if (error instanceof Refusal) this.noteAnswer();
        else this.unanswered += 1;
        if (error instanceof Refusal && (this.fatal ??= service.fatalOf?.(error))) throw this.fatal;
        const isUnreachable = error instanceof Refusal ? error.status === 401 : !this.hasAnswered;
        throw isUnreachable ? (this.fatal = unreachable(context, troubleOf(error))) : error;
      }
    });
  }

  private noteAnswer(): void {
    this.hasAnswered = true;
    this.unanswered = 0;
  }

  /** Requests start at even intervals, so that no second has more than the limit. */
  private async waitForRateLimit(): Promise<void> {
    const now = performance.now();
    const start = Math.max(now, this.nextStart);
    this.nextStart = start + 1000 / this.service.perSecond;
    if (start > now) await sleep(start - now);
  }
}
