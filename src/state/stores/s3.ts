import {
  GetObjectCommand,
  HeadObjectCommand,
  PutObjectCommand,
  S3Client,
  S3ServiceException,
} from '@aws-sdk/client-s3';
import { messageOf, StatewiseError } from '../../common/errors.js';
import { encodeName } from './document-name.js';
import { withRetries } from './retry.js';
import type { Store } from './store.js';

const REQUEST_LIMIT_MS = 60_000;

const FIXES: Record<string, string> = {
  NoSuchBucket: 'Create the bucket, or correct its name.',
  CredentialsProviderError:
    'Give the job AWS credentials, such as with aws-actions/configure-aws-credentials.',
  // Without ListBucket, S3 answers "denied" for a state that does not exist yet.
  AccessDenied: 'Allow s3:GetObject and s3:PutObject on that prefix, and s3:ListBucket on the bucket.',
  NotImplemented: 'Use a store that supports conditional writes (If-Match and If-None-Match).',
};

function statusOf(error: unknown): number | undefined {
  return error instanceof S3ServiceException ? error.$metadata.httpStatusCode : undefined;
}

function isTransient(error: Error): boolean {
  const status = statusOf(error);
  if (status === undefined) return error.name !== 'CredentialsProviderError';
  return [408, 429, 500, 502, 503, 504].includes(status);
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
  const keyOf = (name: string): string => [...prefix.filter(Boolean), `${encodeName(name)}.json`].join('/');
  const locate = (name: string): string => `s3://${Bucket}/${keyOf(name)}`;

  /** Undefined when the failure is one of those `expected`. */
  async function attempt<T>(
    verb: string,
    name: string,
    expected: (error: Error) => boolean,
    request: (abortSignal: AbortSignal) => Promise<T>,
  ): Promise<T | undefined> {
    try {
      return await withRetries(() => request(AbortSignal.timeout(REQUEST_LIMIT_MS)), isTransient);
    } catch (failure) {
      const error = failure as Error;
      if (expected(error)) return undefined;
      const fix = FIXES[error.name] ?? "Check the bucket's address, region, credentials and quota.";
      throw new StatewiseError(
        'state-unavailable',
        `Could not ${verb} the state at ${locate(name)}: ${messageOf(error)}`,
        fix,
      );
    }
  }

  const isAbsent = (error: Error): boolean => error.name === 'NoSuchKey';
  // 409 means that another conditional write to the key was under way.
  const isConflict = (error: Error): boolean =>
    isAbsent(error) || error.name === 'NotFound' || statusOf(error) === 412 || statusOf(error) === 409;
  return {
    locate,
    read: (name) =>
      attempt('read', name, isAbsent, async (abortSignal) => {
        const { Body, ETag = '' } = await client.send(new GetObjectCommand({ Bucket, Key: keyOf(name) }), {
          abortSignal,
        });
        return { content: Buffer.from((await Body?.transformToByteArray()) ?? []), version: ETag };
      }),
    replace: (name, content, version) =>
      attempt('write', name, isConflict, async (abortSignal) => {
        // Some S3 servers let If-Match pass when there is no object at all.
        if (version !== undefined && client.config.forcePathStyle)
          await client.send(new HeadObjectCommand({ Bucket, Key: keyOf(name) }), { abortSignal });
        const condition = version === undefined ? { IfNoneMatch: '*' } : { IfMatch: version };
        const put = new PutObjectCommand({
          Bucket,
          Key: keyOf(name),
          Body: content,
          ContentType: 'application/json',
          ...condition,
        });
        return (await client.send(put, { abortSignal })).ETag ?? '';
      }),
    close: () => Promise.resolve(client.destroy()),
  };
}
