import { generateKeyPairSync } from 'node:crypto';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { redact } from '../../../src/common/secrets.js';
import { keyPair, OAUTH_CLIENT, startSnowflake, TOKENS } from '../../support/snowflake/index.js';
import { catalogOf, open, snowflake } from './setup.js';

const encrypted = { cipher: 'aes-256-cbc', passphrase: 'open sesame' };
const pem = (options = {}) =>
  keyPair()
    .privateKey.export({ format: 'pem', type: 'pkcs8', ...options })
    .toString();
const der = (options = {}) =>
  keyPair()
    .privateKey.export({ format: 'der', type: 'pkcs8', ...options })
    .toString('base64');

test('connects at first use, with the role, the warehouse and a tag, and sends no telemetry', async () => {
  await open().close();
  expect(snowflake.account.requests).toEqual([]);

  const reader = open({
    port: String(snowflake.target.port),
    account: 'acme_shop',
    private_key: '',
    token: null,
  });
  await catalogOf('orders');
  await reader.close();
  for (const statement of snowflake.statements) {
    expect(statement).toMatchObject({ role: 'transformer', warehouse: 'transforming', tag: 'statewise' });
  }
  expect([...new Set(snowflake.account.requests)]).toEqual([
    '/session/v1/login-request',
    '/queries/v1/query-request',
    '/session',
  ]);
});

test.each([
  ['PEM', () => ({ private_key: pem() })],
  ['encrypted PEM', () => ({ private_key: pem(encrypted), private_key_passphrase: encrypted.passphrase })],
  ['DER', () => ({ private_key: der() })],
  ['encrypted DER', () => ({ private_key: der(encrypted), private_key_passphrase: encrypted.passphrase })],
])('signs in with a key as %s, and keeps it secret', async (_form, makeTarget) => {
  const target = makeTarget();
  open({ ...target, password: undefined });
  await catalogOf();
  expect(snowflake.account.logins).toMatchObject([{ authenticator: 'SNOWFLAKE_JWT', accepted: true }]);
  expect(redact(target.private_key)).not.toMatch(/\w{4}/);
});

test('finds a key file from where dbt runs', async () => {
  const workDir = mkdtempSync(join(tmpdir(), 'statewise-key-'));
  try {
    writeFileSync(join(workDir, 'key.p8'), pem(encrypted));
    open({ private_key_path: 'key.p8', private_key_passphrase: encrypted.passphrase }, { workDir });
    await catalogOf();
    expect(snowflake.account.logins).toMatchObject([{ authenticator: 'SNOWFLAKE_JWT', accepted: true }]);
  } finally {
    rmSync(workDir, { recursive: true });
  }
});

test.each(['127.0.0.1', 'http://127.0.0.1'])('goes through the proxy %s', async (host) => {
  const direct = await startSnowflake();
  try {
    open({ port: direct.target.port, proxy_host: host, proxy_port: String(snowflake.target.port) });
    await catalogOf();
    expect(snowflake.account.logins).toHaveLength(1);
    expect(direct.account.requests).toEqual([]);
  } finally {
    await direct.close();
  }
});

test.each(['externalbrowser', 'username_password_mfa', 'workload_identity'])(
  'leaves %s to dbt, but hides its token',
  (authenticator) => {
    expect(open({ authenticator, token: `${authenticator}-token` })).toBeUndefined();
    expect(redact(`${authenticator}-token`)).toBe('***');
  },
);

const OIDC = { authenticator: 'workload_identity', workload_identity_provider: 'oidc', user: undefined };
// The driver sends identity tokens to Snowflake's own hosts only, unless it is told of another.
process.env.SNOWFLAKE_WIF_ALLOWED_HOST_SUFFIXES = '127.0.0.1';

test.each([
  ['OAUTH', { authenticator: 'oauth', token: TOKENS.OAUTH }],
  ['OAUTH', { authenticator: 'jwt', token: TOKENS.OAUTH, user: undefined }],
  ['OAUTH', { authenticator: 'oauth', ...OAUTH_CLIENT }],
  [
    'PROGRAMMATIC_ACCESS_TOKEN',
    { authenticator: 'programmatic_access_token', token: TOKENS.PROGRAMMATIC_ACCESS_TOKEN, user: undefined },
  ],
  ['WORKLOAD_IDENTITY', { ...OIDC, token: TOKENS.WORKLOAD_IDENTITY }],
])('signs in by %s with %j', async (authenticator, target) => {
  open({ ...target, password: undefined });
  await catalogOf();
  expect(snowflake.account.logins).toMatchObject([{ authenticator, accepted: true }]);
  expect(redact(`${target.token} ${TOKENS[authenticator]}`)).toBe('*** ***');
});

test("asks for the job's identity token anew at each login", async () => {
  const audiences: string[] = [];
  open(OIDC, { idToken: async (audience) => (audiences.push(audience), TOKENS.WORKLOAD_IDENTITY) });
  await catalogOf('a.x');
  snowflake.expireSessions();
  await catalogOf('a.x');
  expect(audiences).toEqual(['snowflakecomputing.com', 'snowflakecomputing.com']);
  expect(snowflake.account.logins).toMatchObject([{ accepted: true }, { accepted: true }]);
});

test.each([
  [OIDC, 'has no token', 'id-token: write'],
  [{ authenticator: 'oauth', token: 'some-other-token' }, 'Invalid access token', '`token`'],
  [{ authenticator: 'oauth', ...OAUTH_CLIENT, token: 'expired-token' }, 'invalid_grant', 'refresh token'],
])('says why %j cannot sign in', async (target, cause, fix) => {
  open(target);
  await expect(catalogOf()).rejects.toMatchObject({
    message: expect.stringContaining(cause),
    fix: expect.stringContaining(fix),
  });
});

const strangersKey = () =>
  generateKeyPairSync('rsa', { modulusLength: 2048 }).privateKey.export({ format: 'pem', type: 'pkcs8' });

test.each([
  ['password', () => ({ password: 'not-the-password' }), 'Incorrect username or password', '`password`'],
  ['key', () => ({ private_key: strangersKey() }), 'JWT token is invalid', 'RSA_PUBLIC_KEY'],
  ['role', () => ({ role: 'admin' }), "Role 'ADMIN'", '`role`'],
])('a wrong %s is one clear error, and is tried once', async (_what, makeTarget, cause, fix) => {
  open(makeTarget());
  const refusal = {
    code: 'warehouse-unreachable',
    message: expect.stringContaining(`ci/profiles.yml: ${cause}`),
    fix: expect.stringContaining(fix),
  };
  await expect(catalogOf('a.x', 'b.x')).rejects.toMatchObject(refusal);
  await expect(catalogOf('a.x')).rejects.toMatchObject(refusal);
  expect(snowflake.account.logins).toHaveLength(1);
});

test('names what is wrong with a target', async () => {
  expect(() => open({ account: undefined, port: 'high' })).toThrow(/ci\/profiles.yml .*account.*port/);
  expect(() => open({ private_key: 'a', private_key_path: 'b' })).toThrow(/together with private_key_path/);
  open({ private_key: pem(encrypted) });
  await expect(catalogOf()).rejects.toMatchObject({
    code: 'bad-profile',
    fix: expect.stringContaining('passphrase'),
  });
});

test('signs in again, once, when the session has expired during a build', async () => {
  snowflake.createTable('a.x');
  await catalogOf('a.x');
  snowflake.expireSessions();
  expect((await catalogOf('a.x', 'b.x')).entries.has('a.x')).toBe(true);
  expect(snowflake.account.logins).toHaveLength(2);
});
