/** Google Cloud Storage, through its JSON API. Google's sign-in library is in the bundle already, and its storage library is not. */

import { type GaxiosOptions, type GaxiosResponse, request } from 'gaxios';
import { GoogleAuth } from 'google-auth-library';
import { messageOf } from '../../common/errors.js';
import { withoutProxy } from '../../common/network.js';
import { asRecord, asText } from '../../common/records.js';
import { addSecret, redact } from '../../common/secrets.js';
import { type Bucket, type Failure, objectStore } from './objects.js';
import type { Store } from './store.js';

const NO_CREDENTIALS =
  'Give the job Application Default Credentials, such as with google-github-actions/auth.';
const FIXES: Record<number, string> = {
  401: NO_CREDENTIALS,
  403: 'Grant the role Storage Object User on that bucket.',
  404: 'Create the bucket, or correct its name.',
};

/** The client's own errors hold the request and its credentials, so only this one is passed on. */
class Failed extends Error {
  constructor(
    message: string,
    readonly failure: Failure,
  ) {
    super(redact(message));
  }
}

function refusalOf({ status, data }: GaxiosResponse<ArrayBuffer>, isOfObject: boolean): Failed {
  const text = Buffer.from(data).toString();
  const message =
    (text.startsWith('{') && asText(asRecord(asRecord(JSON.parse(text)).error).message)) || text;
  const isAbsent = status === 404 && isOfObject && !/bucket does not exist/i.test(message);
  return new Failed(`${message.slice(0, 300).trim()} (HTTP ${status})`, {
    status,
    isAbsent,
    isConflict: status === 412,
    fix: FIXES[status],
  });
}

function openBucket(bucket = ''): Bucket {
  // As in Google's own libraries, an emulator is given no credentials.
  const emulator = process.env.STORAGE_EMULATOR_HOST;
  const origin =
    emulator?.replace(/^(?!https?:)/, 'http://').replace(/\/$/, '') || 'https://storage.googleapis.com';
  const objects = `storage/v1/b/${encodeURIComponent(bucket)}/o`;
  const auth = new GoogleAuth({
    scopes: 'https://www.googleapis.com/auth/devstorage.read_write',
    // With a project, the library does not look for one. An object's address needs none.
    projectId: 'none',
    clientOptions: { transporterOptions: { noProxy: withoutProxy() } },
  });

  async function signIn(): Promise<Record<string, string>> {
    const headers = await auth.getRequestHeaders().catch((error: unknown) => {
      const isAway = error instanceof Error && 'config' in error && !asRecord(error).status;
      throw new Failed(`signing in failed: ${messageOf(error)}`, {
        lacksCredentials: !isAway,
        fix: NO_CREDENTIALS,
      });
    });
    addSecret(headers.get('authorization')?.replace('Bearer ', ''));
    return Object.fromEntries(headers);
  }

  async function call(path: string, options: GaxiosOptions): Promise<GaxiosResponse<ArrayBuffer>> {
    const response = await request<ArrayBuffer>({
      ...options,
      url: `${origin}/${path}`,
      headers: { ...(emulator ? {} : await signIn()), 'content-type': 'application/json' },
      responseType: 'arraybuffer',
      noProxy: withoutProxy(),
      validateStatus: () => true,
    }).catch((error: unknown) => Promise.reject(new Failed(messageOf(error), {})));
    if (response.ok) return response;
    throw refusalOf(response, path.startsWith(`${objects}/`));
  }

  const jsonOf = <T>({ data }: GaxiosResponse<ArrayBuffer>): T =>
    JSON.parse(Buffer.from(data).toString()) as T;
  const pathOf = (key: string): string => `${objects}/${encodeURIComponent(key)}`;
  return {
    async get(key, signal) {
      const { data, headers } = await call(pathOf(key), { params: { alt: 'media' }, signal });
      return { content: Buffer.from(data), version: headers.get('x-goog-generation') ?? '' };
    },
    async put(name, body, version, signal) {
      // Generation 0 stands for no object.
      const params = { uploadType: 'media', name, ifGenerationMatch: version ?? '0' };
      return jsonOf<{ generation: string }>(
        await call(`upload/${objects}`, { method: 'POST', params, body, signal }),
      ).generation;
    },
    delete: (key, signal) => call(pathOf(key), { method: 'DELETE', signal }),
    async list(prefix, signal) {
      const keys: string[] = [];
      for (let next: object | undefined = {}; next;) {
        const page: { items?: { name: string }[]; nextPageToken?: string } = jsonOf(
          await call(objects, { params: { prefix, delimiter: '/', ...next }, signal }),
        );
        keys.push(...(page.items ?? []).map(({ name }) => name));
        next = page.nextPageToken ? { pageToken: page.nextPageToken } : undefined;
      }
      return keys;
    },
    failureOf: (error) => (error instanceof Failed ? error.failure : {}),
    wrongVersion: emulator ? '1' : undefined,
  };
}

/** A document's version is its object's generation. */
export function gcsStore(address: string): Store {
  return objectStore(address, 'gs://bucket/prefix', openBucket);
}
