/** What the stores in S3, Cloud Storage and Azure share. Each document is the object `<prefix>/<name>.json`. */

import { trustCompanyCertificates } from '../../common/certificates.js';
import { messageOf, StatewiseError, StoreAway } from '../../common/errors.js';
import { encodeName } from './document-name.js';
import { withRetries } from './retry.js';
import type { Listed, Store, Stored } from './store.js';

const REQUEST_LIMIT_MS = 60_000;
const TRANSIENT_STATUSES = [408, 429, 500, 502, 503, 504];

/** The document on which a server's conditional writes are tried out. */
const PROBE = '_conditional_writes';

export const NEEDS_CONDITIONS = 'Use a store that supports conditional writes (If-Match and If-None-Match).';

/** Why a request failed. */
export interface Failure {
  /** Absent if the server gave no answer. */
  status?: number;
  /** There is no such object. That there is no such bucket is another failure. */
  isAbsent?: boolean;
  /** The object is not at the version that a write expected. */
  isConflict?: boolean;
  lacksCredentials?: boolean;
  fix?: string;
}

/** One service's requests. None is retried. */
export interface Bucket {
  get(key: string, signal: AbortSignal): Promise<Stored>;
  /** Writes only if the object is at that version, or without one, if there is none. Gives the new version. */
  put(key: string, content: Buffer, version: string | undefined, signal: AbortSignal): Promise<string>;
  delete(key: string, signal: AbortSignal): Promise<unknown>;
  /** The keys in that folder, without those in folders below it. */
  list(folder: string, signal: AbortSignal): Promise<string[]>;
  failureOf(error: Error): Failure;
  /** For a service that others imitate: a version that no object has, with which its conditions are tried out. */
  wrongVersion?: string;
  close?(): void;
}

/** `form` is that of an address, such as `s3://bucket/prefix`. `open` gets the parts before the prefix. */
export function objectStore(address: string, form: string, open: (...names: string[]) => Bucket): Store {
  const [parts, wanted] = [address.split('/'), form.split('/')];
  const names = parts.slice(2, wanted.length - 1);
  const lacking = wanted.slice(2, -1).find((_, at) => !names[at]);
  if (lacking)
    throw new StatewiseError('bad-input', `"${address}" names no ${lacking}.`, `Write state as ${form}.`);
  trustCompanyCertificates();
  const bucket = open(...names);
  const folder = parts
    .slice(wanted.length - 1)
    .flatMap((part) => (part ? `${part}/` : []))
    .join('');
  const keyOf = (name: string): string => `${folder}${encodeName(name)}.json`;
  const placeOf = (key: string): string => [...parts.slice(0, wanted.length - 1), key].join('/');

  function isTransient(error: Error): boolean {
    const { status, lacksCredentials } = bucket.failureOf(error);
    return status === undefined ? !lacksCredentials : TRANSIENT_STATUSES.includes(status);
  }

  /** Undefined when the failure is one of those `expected`. */
  async function attempt<T>(
    verb: string,
    key: string,
    expected: (failure: Failure) => boolean | undefined,
    request: (signal: AbortSignal) => Promise<T>,
  ): Promise<T | undefined> {
    try {
      return await withRetries(() => request(AbortSignal.timeout(REQUEST_LIMIT_MS)), isTransient);
    } catch (error) {
      const failure = bucket.failureOf(error as Error);
      if (expected(failure)) return undefined;
      const fix = failure.fix ?? "Check the bucket's address, region, credentials and quota.";
      const message = `Could not ${verb} the state at ${placeOf(key)}: ${messageOf(error)}`;
      throw isTransient(error as Error)
        ? new StoreAway(message, fix)
        : new StatewiseError('state-unavailable', message, fix);
    }
  }

  const isAbsent = (failure: Failure): boolean | undefined => failure.isAbsent;
  const isConflict = (failure: Failure): boolean | undefined => failure.isAbsent || failure.isConflict;
  const read = (key: string): Promise<Stored | undefined> =>
    attempt('read', key, isAbsent, (signal) => bucket.get(key, signal));
  const put = (
    key: string,
    content: Buffer,
    version?: string,
    expected = isConflict,
  ): Promise<string | undefined> =>
    attempt('write', key, expected, (signal) => bucket.put(key, content, version, signal));

  /** Some servers accept the conditions and ignore them. Two jobs would then both think that they hold a claim. */
  async function checkConditions(wrongVersion: string): Promise<void> {
    // A policy may allow only the state's own keys.
    const isRefusal = (failure: Failure): boolean => isConflict(failure) || failure.status === 403;
    const isAccepted = async (version?: string): Promise<boolean> =>
      (await put(keyOf(PROBE), Buffer.from('{}'), version, isRefusal)) !== undefined;
    // The first write is right to succeed if the object is not there yet.
    if (((await isAccepted()) && (await isAccepted())) || (await isAccepted(wrongVersion)))
      throw new StatewiseError(
        'state-unavailable',
        `The server of ${placeOf(folder)} ignores conditional writes, so jobs could overwrite each other's state. Nothing of it was written.`,
        NEEDS_CONDITIONS,
      );
  }

  const listed = (key: string): Listed => ({
    encodedName: key.slice(folder.length, -'.json'.length),
    location: placeOf(key),
    read: async () => (await read(key))?.content,
    remove: async () => void (await attempt('remove', key, isAbsent, (signal) => bucket.delete(key, signal))),
  });

  let hasChecked = false;
  return {
    locate: (name) => placeOf(keyOf(name)),
    read: (name) => read(keyOf(name)),
    async replace(name, content, version) {
      if (!hasChecked && bucket.wrongVersion) await checkConditions(bucket.wrongVersion);
      hasChecked = true;
      return put(keyOf(name), content, version);
    },
    async list() {
      const keys = await attempt(
        'list',
        folder,
        () => false,
        (signal) => bucket.list(folder, signal),
      );
      return (keys ?? []).filter((key) => key.endsWith('.json') && key !== keyOf(PROBE)).map(listed);
    },
    close: () => Promise.resolve(bucket.close?.()),
  };
}
