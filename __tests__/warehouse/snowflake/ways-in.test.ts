/** The sign-ins that only dbt 2 or a cloud has. */
import { afterEach, expect, jest, test } from '@jest/globals';
import { keyPair, OAUTH_CLIENT, TOKENS } from '../../support/snowflake/index.js';
import { open, snowflake } from './setup.js';

afterEach(() => void jest.restoreAllMocks());

const pem = keyPair().privateKey.export({ format: 'pem', type: 'pkcs8' }) as string;

test.each([
  [{ method: 'keypair', private_key: btoa(pem) }, 'SNOWFLAKE_JWT'],
  [{ method: 'snowflake_oauth', ...OAUTH_CLIENT }, 'OAUTH'],
  [{ method: 'snowflake_oauth_jwt', jwt_token: TOKENS.OAUTH }, 'OAUTH'],
  [
    { method: 'programmatic_access_token', token: TOKENS.PROGRAMMATIC_ACCESS_TOKEN },
    'PROGRAMMATIC_ACCESS_TOKEN',
  ],
  [{ method: 'workload_identity', workload_identity_provider: 'aws' }, 'WORKLOAD_IDENTITY'],
])('way %# signs in natively', async (target, authenticator) => {
  // With these, the driver signs its proof for AWS itself, and asks no service.
  const aws = { AWS_REGION: 'eu-west-1', AWS_ACCESS_KEY_ID: 'a', AWS_SECRET_ACCESS_KEY: 'b' };
  jest.replaceProperty(process, 'env', {
    ...process.env,
    ...aws,
    SNOWFLAKE_WIF_ALLOWED_HOST_SUFFIXES: '127.0.0.1',
  });
  await open({ password: undefined, ...target }).catalog([]);
  expect(snowflake.account.logins).toMatchObject([{ authenticator, accepted: true }]);
});

test.each(['warehouse_mfa', 'sso'])(
  'the method %s is left to dbt, and its password is not tried',
  (method) => {
    expect(open({ method })).toBeUndefined();
  },
);
