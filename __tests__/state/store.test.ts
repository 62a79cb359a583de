import { PutObjectCommand } from '@aws-sdk/client-s3';
import { afterAll, beforeAll, describe, expect, test } from '@jest/globals';
import { isolateGit } from '../support/git-remote.js';
import { type S3, startS3 } from '../support/s3.js';
import { storeContract } from './store-contract.js';

isolateGit();
const [a, b, c] = ['a', 'b', 'c'].map((text) => Buffer.from(text));

let s3: S3;
beforeAll(async () => {
  s3 = await startS3();
  Object.assign(process.env, s3.env);
});
afterAll(() => s3.stop());

test('the S3 server enforces the conditions that the contract relies on', async () => {
  const put = (Body: Buffer, condition: object) =>
    s3.client.send(new PutObjectCommand({ Bucket: 'state', Key: 'conditions', Body, ...condition }));
  const refused = { $metadata: { httpStatusCode: 412 } };
  const { ETag } = await put(a, { IfNoneMatch: '*' });
  await expect(put(b, { IfNoneMatch: '*' })).rejects.toMatchObject(refused);
  await put(b, { IfMatch: ETag });
  await expect(put(c, { IfMatch: ETag })).rejects.toMatchObject(refused);
});

describe.each(['folder', 'git', 'git-branch', 's3'])('the %s store', storeContract);
