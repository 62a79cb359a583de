import { createServer, type IncomingHttpHeaders, request } from 'node:http';
import type { AddressInfo } from 'node:net';
import { CreateBucketCommand, PutObjectLockConfigurationCommand } from '@aws-sdk/client-s3';
import { afterAll, afterEach, beforeAll, beforeEach, expect, test } from '@jest/globals';
import { s3Store } from '../../src/state/stores/s3.js';
import { startTlsProxy } from '../support/cloud/tls-proxy.js';
import { cleanEnv, freePort, run, succeed } from '../support/programs.js';
import { type S3, startS3 } from '../support/s3.js';

let s3: S3;
/** The next requests are refused this way; the rest reach the real server. */
let refusals: [status: number, code: string][] = [];
/** The headers that the server ignores. */
let ignored: string[] = [];
const proxy = createServer((incoming, response) => {
  // As S3 answers for a bucket with Object Lock. MinIO does not insist.
  if (incoming.method === 'PUT' && !incoming.headers['content-md5'])
    refusals.unshift([400, 'InvalidRequest']);
  if (ignored.some((name) => name in incoming.headers))
    return void incoming.resume().on('end', () => response.end());
  const refusal = incoming.method === 'HEAD' ? undefined : refusals.shift();
  if (refusal) {
    incoming
      .resume()
      .on('end', () =>
        response
          .writeHead(refusal[0])
          .end(`<Error><Code>${refusal[1]}</Code><Message>${refusal[1]}</Message></Error>`),
      );
    return;
  }
  const { method, url: path, headers } = incoming;
  incoming.pipe(
    request({ host: '127.0.0.1', port: s3.port, method, path, headers }, (answer) =>
      answer.pipe(response.writeHead(answer.statusCode!, answer.headers)),
    )
      // MinIO may close a kept connection after it has refused a write. The store must see that, and retry.
      .on('error', () => response.destroy()),
  );
});

beforeAll(async () => {
  s3 = await startS3();
  await new Promise<void>((resolve) => proxy.listen(0, '127.0.0.1', resolve));
});
beforeEach(() => {
  Object.assign(process.env, s3.env, {
    AWS_ENDPOINT_URL: `http://127.0.0.1:${(proxy.address() as AddressInfo).port}`,
  });
});
afterEach(() => {
  refusals = [];
  ignored = [];
});
afterAll(async () => {
  proxy.close().closeAllConnections();
  await s3.stop();
});

const [old, next] = [Buffer.from('old'), Buffer.from('next')];

test('retries transient failures', async () => {
  const store = s3Store('s3://state/retries');
  refusals = [
    [503, 'SlowDown'],
    [500, 'InternalError'],
    [400, 'RequestTimeout'],
  ];
  const version = await store.replace('prod', old, undefined);
  refusals = [[503, 'SlowDown']];
  expect(await store.read('prod')).toEqual({ content: old, version });
  expect(refusals).toEqual([]);
});

test.each([
  ['read-only', 403, 'AccessDenied', /s3:PutObject/],
  ['expired', 400, 'ExpiredToken', /role-duration-seconds/],
  ['full', 507, 'XMinioStorageFull', /quota/],
])('a %s store is an error that loses nothing', async (name, status, code, fix) => {
  const store = s3Store(`s3://state/${name}`);
  const version = await store.replace('prod', old, undefined);
  refusals = [[status, code]];
  const message = `Could not write the state at s3://state/${name}/prod.json: ${code}`;
  await expect(store.replace('prod', next, version)).rejects.toMatchObject({
    code: 'state-unavailable',
    message,
    fix: expect.stringMatching(fix),
  });
  expect((await store.read('prod'))?.content).toEqual(old);
});

test('a bucket with Object Lock works', async () => {
  const Bucket = 'locked';
  await s3.client.send(new CreateBucketCommand({ Bucket, ObjectLockEnabledForBucket: true }));
  const Rule = { DefaultRetention: { Mode: 'COMPLIANCE', Days: 1 } } as const;
  await s3.client.send(
    new PutObjectLockConfigurationCommand({
      Bucket,
      ObjectLockConfiguration: { ObjectLockEnabled: 'Enabled', Rule },
    }),
  );
  const store = s3Store('s3://locked');
  await store.replace('pr-7', next, await store.replace('pr-7', old, undefined));
  expect((await store.read('pr-7'))?.content).toEqual(next);
  for (const document of await store.list()) await document.remove();
  expect([await store.read('pr-7'), await store.list()]).toEqual([undefined, []]);
});

test.each(['if-match', 'if-none-match'])(
  'a server that ignores %s is refused before the state is written',
  async (header) => {
    const address = `s3://state/${header}`;
    const version = await s3Store(address).replace('prod', old, undefined);
    ignored = [header];
    await expect(s3Store(address).replace('prod', next, version)).rejects.toMatchObject({
      code: 'state-unavailable',
      message: expect.stringContaining('ignores conditional writes'),
    });
    expect((await s3Store(address).read('prod'))?.content).toEqual(old);
  },
);

test('a missing bucket, a wrong key and an unreachable server are errors, not an empty state', async () => {
  const unavailable = { code: 'state-unavailable' };
  await expect(s3Store('s3://absent').read('prod')).rejects.toMatchObject({
    ...unavailable,
    fix: expect.stringContaining('Create the bucket'),
  });
  process.env.AWS_SECRET_ACCESS_KEY = 'wrong';
  await expect(s3Store('s3://state').read('prod')).rejects.toMatchObject(unavailable);
  process.env.AWS_ENDPOINT_URL = `http://127.0.0.1:${await freePort()}`;
  await expect(s3Store('s3://state').read('prod')).rejects.toMatchObject({
    ...unavailable,
    message: expect.stringContaining('ECONNREFUSED'),
  });
});

test("a directory bucket is reached through a company's proxy, and is sent no MD5", async () => {
  const sent: IncomingHttpHeaders[] = [];
  const company = await startTlsProxy(['s3.test', 'state--euw1-az1--x-s3.s3.test'], (incoming, response) => {
    const expiry = new Date(Date.now() + 300_000).toISOString();
    const keys = `<AccessKeyId>a</AccessKeyId><SecretAccessKey>b</SecretAccessKey><SessionToken>c</SessionToken><Expiration>${expiry}</Expiration>`;
    if (incoming.method === 'PUT') sent.push(incoming.headers);
    const status = incoming.url!.includes('_conditional') ? 412 : 200;
    incoming
      .resume()
      .on('end', () =>
        response
          .writeHead(status, { etag: '"1"' })
          .end(
            incoming.method === 'GET'
              ? `<CreateSessionResult><Credentials>${keys}</Credentials></CreateSessionResult>`
              : '',
          ),
      );
  });
  const write = `import { s3Store } from './src/state/stores/s3.ts';
    const store = s3Store('s3://state--euw1-az1--x-s3');
    console.log(await store.replace('prod', Buffer.from('{}')));
    await store.close();`;
  const env = { ...cleanEnv(), ...company.env, AWS_ENDPOINT_URL: 'https://s3.test' };
  const { stdout } = await succeed(
    run(process.execPath, ['--import', 'tsx', '--input-type=module', '-e', write], { env }),
  ).finally(company.stop);
  expect([stdout, sent.at(-1)!['content-md5'], sent.at(-1)!['x-amz-checksum-crc32']]).toEqual([
    '"1"\n',
    undefined,
    expect.any(String),
  ]);
});
