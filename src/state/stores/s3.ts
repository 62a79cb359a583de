import { createHash } from 'node:crypto';
import {
  DeleteObjectCommand,
  GetObjectCommand,
  HeadObjectCommand,
  paginateListObjectsV2,
  PutObjectCommand,
  S3Client,
  S3ServiceException,
} from '@aws-sdk/client-s3';
import { messageOf, StatewiseError, StoreAway } from '../../common/errors.js';
import { encodeName } from './document-name.js';
import { withRetries } from './retry.js';
import type { Listed, Store, Stored } from './store.js';

const REQUEST_LIMIT_MS = 60_000;

/** The document on which a server's conditional writes are tried out. */
const PROBE = '_conditional_writes';

const NEEDS_CONDITIONS = 'Use a store that supports conditional writes (If-Match and If-None-Match).';

const FIXES: Record<string, string> = {
  NoSuchBucket: 'Create the bucket, or correct its name.',
  CredentialsProviderError:
    'Give the job AWS credentials, such as with aws-actions/configure-aws-credentials.',
  // Without ListBucket, S3 answers "denied" for a state that does not exist yet.
  AccessDenied:
    'Allow s3:GetObject, s3:PutObject and s3:DeleteObject on that prefix, and s3:ListBucket on the bucket.',
  NotImplemented: NEEDS_CONDITIONS,
  ExpiredToken:
    'Give the job credentials that outlast its build: raise role-duration-seconds of aws-actions/configure-aws-credentials.',
};

function statusOf(error: unknown): number | undefined {
  return error instanceof S3ServiceException ? error.$metadata.httpStatusCode : undefined;
}

function isTransient(error: Error): boolean {
  const status = statusOf(error);
  if (status === undefined) return error.name !== 'CredentialsProviderError';
  return [408, 429, 500, 502, 503, 504].includes(status);
}

function isAbsent(error: Error): boolean {
  return error.name === 'NoSuchKey';
}

function isConflict(error: Error): boolean {
  // 409 means that another conditional write to the key was under way.
  return isAbsent(error) || error.name === 'NotFound' || statusOf(error) === 412 || statusOf(error) === 409;
}

function clientFromEnvironment(): S3Client {
  // The SDK otherwise prints a notice on Node 20 at every start.
  process.env.AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED ??= 'true';
  const { AWS_ENDPOINT_URL, AWS_ENDPOINT_URL_S3, AWS_REGION, AWS_DEFAULT_REGION, AWS_PROFILE } = process.env;
  return new S3Client({
    region: AWS_REGION || AWS_DEFAULT_REGION || (AWS_PROFILE ? undefined : 'us-east-1'),
    followRegionRedirects: true,
    // Other S3 servers seldom have a host name per bucket, or AWS's newest checksums.
    forcePathStyle: Boolean(AWS_ENDPOINT_URL || AWS_ENDPOINT_URL_S3),
    requestChecksumCalculation: 'WHEN_REQUIRED',
    maxAttempts: 1,
  });
}

/** Keeps each document in `s3://bucket/prefix/<name>.json`. Its version is the object's ETag. */
export function s3Store(address: string): Store {
  const [Bucket = '', ...prefix] = address.slice('s3://'.length).split('/');
  if (!Bucket)
    throw new StatewiseError(
      'bad-input',
      `"${address}" names no bucket.`,
      'Write state as s3://bucket/prefix.',
    );
  const client = clientFromEnvironment();
  const folder = prefix
    .filter(Boolean)
    .map((part) => `${part}/`)
    .join('');
  const keyOf = (name: string): string => `${folder}${encodeName(name)}.json`;
  const placeOf = (Key: string): string => `s3://${Bucket}/${Key}`;

  /** Undefined when the failure is one of those `expected`. */
  async function attempt<T>(
    verb: string,
    Key: string,
    expected: (error: Error) => boolean,
    request: (options: { abortSignal: AbortSignal }) => Promise<T>,
  ): Promise<T | undefined> {
    try {
      return await withRetries(
        () => request({ abortSignal: AbortSignal.timeout(REQUEST_LIMIT_MS) }),
        isTransient,
      );
    } catch (failure) {
      const error = failure as Error;
      if (expected(error)) return undefined;
      const fix = FIXES[error.name] ?? "Check the bucket's address, region, credentials and quota.";
      const message = `Could not ${verb} the state at ${placeOf(Key)}: ${messageOf(error)}`;
      throw isTransient(error)
        ? new StoreAway(message, fix)
        : new StatewiseError('state-unavailable', message, fix);
    }
  }

  const read = (Key: string): Promise<Stored | undefined> =>
    attempt('read', Key, isAbsent, async (options) => {
      const { Body, ETag = '' } = await client.send(new GetObjectCommand({ Bucket, Key }), options);
      return { content: Buffer.from((await Body?.transformToByteArray()) ?? []), version: ETag };
    });

  const put = (
    Key: string,
    Body: Buffer,
    version?: string,
    expected = isConflict,
  ): Promise<string | undefined> =>
    attempt('write', Key, expected, async (options) => {
      // Some S3 servers let If-Match pass when there is no object at all.
      if (version !== undefined && client.config.forcePathStyle)
        await client.send(new HeadObjectCommand({ Bucket, Key }), options);
      const condition = version === undefined ? { IfNoneMatch: '*' } : { IfMatch: version };
      // A bucket with Object Lock refuses a write without a checksum.
      const ContentMD5 = createHash('md5').update(Body).digest('base64');
      const input = { Bucket, Key, Body, ContentType: 'application/json', ContentMD5, ...condition };
      return (await client.send(new PutObjectCommand(input), options)).ETag ?? '';
    });

  /** Some servers accept the conditions and ignore them. Two jobs would then both think that they hold a claim. */
  async function checkConditions(): Promise<void> {
    // A policy may allow only the state's own keys.
    const isRefusal = (error: Error): boolean => isConflict(error) || statusOf(error) === 403;
    const isAccepted = async (version?: string): Promise<boolean> =>
      (await put(keyOf(PROBE), Buffer.from('{}'), version, isRefusal)) !== undefined;
    // The first write is right to succeed if the object is not there yet.
    if (((await isAccepted()) && (await isAccepted())) || (await isAccepted(`"${'0'.repeat(32)}"`)))
      throw new StatewiseError(
        'state-unavailable',
        `The server of ${placeOf(folder)} ignores conditional writes, so jobs could overwrite each other's state. Nothing of it was written.`,
        NEEDS_CONDITIONS,
      );
  }

  const listed = (Key: string): Listed => ({
    encodedName: Key.slice(folder.length, -'.json'.length),
    location: placeOf(Key),
    read: async () => (await read(Key))?.content,
    async remove() {
      await attempt('remove', Key, isAbsent, (options) =>
        client.send(new DeleteObjectCommand({ Bucket, Key }), options),
      );
    },
  });

  let hasChecked = false;
  return {
    locate: (name) => placeOf(keyOf(name)),
    read: (name) => read(keyOf(name)),
    async replace(name, content, version) {
      if (!hasChecked) await checkConditions();
      hasChecked = true;
      return put(keyOf(name), content, version);
    },
    async list() {
      const keys = await attempt(
        'list',
        folder,
        () => false,
        async (options) => {
          const found: string[] = [];
          for await (const page of paginateListObjectsV2(
            { client },
            { Bucket, Prefix: folder, Delimiter: '/' },
            options,
          ))
            found.push(...(page.Contents ?? []).flatMap(({ Key }) => Key ?? []));
          return found;
        },
      );
      return (keys ?? []).filter((key) => key.endsWith('.json') && key !== keyOf(PROBE)).map(listed);
    },
    close: () => Promise.resolve(client.destroy()),
  };
}
