import { buffer } from 'node:stream/consumers';
import { DefaultAzureCredential } from '@azure/identity';
import { BlobServiceClient, RestError } from '@azure/storage-blob';
import { StatewiseError } from '../../common/errors.js';
import { addSecret } from '../../common/secrets.js';
import { type Bucket, type Failure, objectStore } from './objects.js';
import type { Store } from './store.js';

const NO_CREDENTIALS =
  'Give the job Azure credentials, such as with azure/login, or set AZURE_STORAGE_CONNECTION_STRING.';
const FIXES: Record<string, string> = {
  ContainerNotFound: 'Create the container, or correct its name.',
  AuthorizationPermissionMismatch: 'Grant the role Storage Blob Data Contributor on that container.',
  AuthenticationFailed: NO_CREDENTIALS,
};

function failureOf(error: Error): Failure {
  if (!(error instanceof RestError)) {
    const lacksCredentials = /Credential|Authentication/.test(error.name);
    return { lacksCredentials, fix: lacksCredentials ? NO_CREDENTIALS : undefined };
  }
  const code = error.response?.headers.get('x-ms-error-code') ?? error.code ?? '';
  return {
    status: error.statusCode,
    isAbsent: code === 'BlobNotFound',
    isConflict: error.statusCode === 412 || code === 'BlobAlreadyExists',
    fix: FIXES[code],
  };
}

function serviceOf(account: string): BlobServiceClient {
  const options = { retryOptions: { maxTries: 1 } };
  const connection = process.env.AZURE_STORAGE_CONNECTION_STRING;
  if (!connection)
    return new BlobServiceClient(
      `https://${encodeURIComponent(account)}.blob.core.windows.net`,
      new DefaultAzureCredential(),
      options,
    );
  for (const [, secret] of connection.matchAll(/(?:AccountKey=|sig=)([^;&]+)/gi)) addSecret(secret);
  const refuse = (cause: string): StatewiseError =>
    new StatewiseError(
      'state-unavailable',
      `AZURE_STORAGE_CONNECTION_STRING ${cause}.`,
      `Set it to a connection string of the account "${account}", or unset it.`,
    );
  let service: BlobServiceClient;
  try {
    service = BlobServiceClient.fromConnectionString(connection.trim(), options);
  } catch {
    throw refuse('is not a connection string');
  }
  // The state would otherwise go to another place than its address says.
  if (service.accountName !== account) throw refuse(`is for the account "${service.accountName}"`);
  return service;
}

function openContainer(account = '', name = ''): Bucket {
  const container = serviceOf(account).getContainerClient(name);
  return {
    async get(key, abortSignal) {
      const { readableStreamBody: body, etag = '' } = await container
        .getBlobClient(key)
        .download(0, undefined, { abortSignal });
      return { content: body ? await buffer(body) : Buffer.alloc(0), version: etag };
    },
    async put(key, content, version, abortSignal) {
      const conditions = version === undefined ? { ifNoneMatch: '*' } : { ifMatch: version };
      const options = { conditions, abortSignal, blobHTTPHeaders: { blobContentType: 'application/json' } };
      return (await container.getBlockBlobClient(key).upload(content, content.length, options)).etag ?? '';
    },
    delete: (key, abortSignal) => container.deleteBlob(key, { abortSignal }),
    async list(prefix, abortSignal) {
      const keys: string[] = [];
      for await (const item of container.listBlobsByHierarchy('/', {
        prefix: prefix || undefined,
        abortSignal,
      }))
        if (item.kind === 'blob') keys.push(item.name);
      return keys;
    },
    failureOf,
  };
}

/** A document's version is its blob's ETag. */
export function azureStore(address: string): Store {
  return objectStore(address, 'az://account/container/prefix', openContainer);
}
