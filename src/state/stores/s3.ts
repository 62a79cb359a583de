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
import { HttpsProxyAgent } from 'https-proxy-agent';
import { proxyFor } from '../../common/network.js';
import { type Bucket, type Failure, NEEDS_CONDITIONS, objectStore } from './objects.js';
import type { Store } from './store.js';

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

function failureOf(error: Error): Failure {
  const status = error instanceof S3ServiceException ? error.$metadata.httpStatusCode : undefined;
  return {
    // S3 gives this passing failure the status 400.
    status: error.name === 'RequestTimeout' ? 408 : status,
    isAbsent: error.name === 'NoSuchKey',
    // 409 means that another conditional write to the key was under way.
    isConflict: error.name === 'NotFound' || status === 412 || status === 409,
    lacksCredentials: error.name === 'CredentialsProviderError',
    fix: FIXES[error.name],
  };
}

function clientFromEnvironment(bucket: string): S3Client {
  // The SDK otherwise prints a notice on Node 20 at every start.
  process.env.AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED ??= 'true';
  const { AWS_ENDPOINT_URL, AWS_ENDPOINT_URL_S3, AWS_REGION, AWS_DEFAULT_REGION, AWS_PROFILE } = process.env;
  const region = AWS_REGION || AWS_DEFAULT_REGION || (AWS_PROFILE ? undefined : 'us-east-1');
  const endpoint = AWS_ENDPOINT_URL_S3 || AWS_ENDPOINT_URL;
  // The SDK reads no variable for a proxy.
  const proxy = proxyFor(endpoint || `https://${bucket}.s3.${region ?? 'us-east-1'}.amazonaws.com`);
  return new S3Client({
    region,
    requestHandler: proxy ? { httpsAgent: new HttpsProxyAgent(proxy, { keepAlive: true }) } : undefined,
    followRegionRedirects: true,
    // Other S3 servers seldom have a host name per bucket, or AWS's newest checksums.
    forcePathStyle: Boolean(endpoint),
    requestChecksumCalculation: 'WHEN_REQUIRED',
    maxAttempts: 1,
  });
}

function openBucket(Bucket = ''): Bucket {
  const client = clientFromEnvironment(Bucket);
  return {
    async get(Key, abortSignal) {
      const { Body, ETag = '' } = await client.send(new GetObjectCommand({ Bucket, Key }), { abortSignal });
      return { content: Buffer.from((await Body?.transformToByteArray()) ?? []), version: ETag };
    },
    async put(Key, Body, version, abortSignal) {
      // Some S3 servers let If-Match pass when there is no object at all.
      if (version !== undefined && client.config.forcePathStyle)
        await client.send(new HeadObjectCommand({ Bucket, Key }), { abortSignal });
      const condition = version === undefined ? { IfNoneMatch: '*' } : { IfMatch: version };
      // A bucket with Object Lock refuses a write without a checksum, and a directory bucket one with MD5.
      const checksum = Bucket.endsWith('--x-s3')
        ? { ChecksumAlgorithm: 'CRC32' as const }
        : { ContentMD5: createHash('md5').update(Body).digest('base64') };
      const input = { Bucket, Key, Body, ContentType: 'application/json', ...checksum, ...condition };
      return (await client.send(new PutObjectCommand(input), { abortSignal })).ETag ?? '';
    },
    delete: (Key, abortSignal) => client.send(new DeleteObjectCommand({ Bucket, Key }), { abortSignal }),
    async list(Prefix, abortSignal) {
      const keys: string[] = [];
      for await (const page of paginateListObjectsV2(
        { client },
        { Bucket, Prefix, Delimiter: '/' },
        { abortSignal },
      ))
        keys.push(...(page.Contents ?? []).flatMap(({ Key }) => Key ?? []));
      return keys;
    },
    failureOf,
    wrongVersion: `"${'0'.repeat(32)}"`,
    close: () => client.destroy(),
  };
}

/** A document's version is its object's ETag. */
export function s3Store(address: string): Store {
  return objectStore(address, 's3://bucket/prefix', openBucket);
}
