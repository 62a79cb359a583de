import { generateKeyPairSync } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from '@jest/globals';
import { startBigqueryApi } from '../support/cloud/bigquery-api.js';
import { recordedLakehouse, startDatabricksApi } from '../support/cloud/databricks-api.js';
import { startTlsProxy } from '../support/cloud/tls-proxy.js';
import { cleanEnv, run, scratchDir, succeed } from '../support/programs.js';
import { OAUTH_CLIENT, startSnowflake } from '../support/snowflake/index.js';
import { stopping } from './reading.js';

async function readWith(targets: object[], env: NodeJS.ProcessEnv) {
  const args = ['--import', 'tsx', '__tests__/warehouse/read-in-process.ts', JSON.stringify(targets)];
  return (await succeed(run(process.execPath, args, { env: { ...cleanEnv(), ...env } }))).stdout
    .trim()
    .split('\n');
}

const pem = generateKeyPairSync('rsa', { modulusLength: 2048 }).privateKey.export({
  format: 'pem',
  type: 'pkcs8',
}) as string;
const key = (email: string) => ({ type: 'service_account', client_email: email, private_key: pem });
const claimsOf = (jwt: string) => JSON.parse(Buffer.from(jwt.split('.')[1], 'base64url').toString());

test("each of dbt-bigquery's sign-ins works through a company's proxy", async () => {
  const api = stopping(await startBigqueryApi());
  const hosts = ['bigquery', 'oauth2', 'sts', 'iamcredentials'].map((name) => `${name}.googleapis.com`);
  const proxy = stopping(await startTlsProxy([...hosts, 'github.test', 'entra.test'], api.listener));
  api.interfere = ({ url, body, headers }) => {
    const granted = (token: string) =>
      [200, { access_token: token, token_type: 'Bearer', expires_in: 3600 }] as [number, object];
    if (url.host === 'github.test') return [200, { value: 'github' }];
    if (url.host === 'entra.test') return granted(`entra(${body.client_secret})`);
    if (url.host.startsWith('sts')) return granted(`exchanged(${body.subject_token})`);
    if (url.host.startsWith('oauth2')) return granted(body.refresh_token ?? claimsOf(body.assertion).iss);
    const accessToken = `acting(${headers.authorization?.slice('Bearer '.length)})`;
    return url.host.startsWith('iam')
      ? [200, { accessToken, expireTime: '2999-01-01T00:00:00Z' }]
      : undefined;
  };
  const dir = scratchDir('google');
  const audience = '//iam.googleapis.com/projects/1/locations/global/workloadIdentityPools/ci/providers/ci';
  writeFileSync(join(dir, 'key.json'), JSON.stringify(key('file')));
  // As google-github-actions/auth writes it.
  writeFileSync(
    join(dir, 'default.json'),
    JSON.stringify({
      type: 'external_account',
      audience,
      subject_token_type: 'urn:ietf:params:oauth:token-type:jwt',
      token_url: 'https://sts.googleapis.com/v1/token',
      credential_source: {
        url: 'https://github.test/token',
        format: { type: 'json', subject_token_field_name: 'value' },
      },
    }),
  );
  const entra = {
    type: 'entra',
    request_url: 'https://entra.test/token',
    request_data: 'client_id=a&client_secret=sesame\n',
  };
  const ways: [token: string, target: object][] = [
    ['exchanged(github)', { method: 'oauth' }],
    ['file', { method: 'service-account', keyfile: join(dir, 'key.json') }],
    [
      'inline',
      {
        method: 'service-account-json',
        keyfile_json: { ...key('inline'), private_key: pem.replaceAll('\n', '\\n') },
      },
    ],
    ['encoded', { method: 'service-account-json', keyfile_json: btoa(JSON.stringify(key('encoded'))) }],
    ['plain', { method: 'service-account-json', keyfile_json: JSON.stringify(key('plain')) }],
    ['file', { method: 'service-account', keyfile: '~/key.json' }],
    ['given', { method: 'oauth-secrets', token: 'given' }],
    [
      'renewed',
      {
        method: 'oauth-secrets',
        token: 'expired',
        refresh_token: 'renewed',
        client_id: 'a',
        client_secret: 'b',
      },
    ],
    [
      'exchanged(entra(sesame))',
      { method: 'external-oauth-wif', workload_pool_provider_path: audience, token_endpoint: entra },
    ],
    [
      'acting(given)',
      {
        method: 'oauth-secrets',
        token: 'given',
        impersonate_service_account: 'dbt@shop.test',
        quota_project: 'billed',
      },
    ],
  ];
  const targets = ways.map(([, target]) => ({ type: 'bigquery', project: 'shop', ...target }));
  const env = { ...proxy.env, HOME: dir, GOOGLE_APPLICATION_CREDENTIALS: join(dir, 'default.json') };
  expect(await readWith(targets, env)).toEqual(ways.map(() => 'bigquery'));
  const calls = api.callsTo(/orders$/);
  expect(calls.map(({ headers }) => headers.authorization)).toEqual(ways.map(([token]) => `Bearer ${token}`));
  expect(calls.at(-1)!.headers['x-goog-user-project']).toBe('billed');
});

test("BigQuery's token is asked for with the target's scopes, and not at the key file's token_uri", async () => {
  const api = stopping(await startBigqueryApi());
  const hosts = ['bigquery.googleapis.com', 'oauth2.googleapis.com', 'tokens.test'];
  const proxy = stopping(await startTlsProxy(hosts, api.listener));
  api.interfere = ({ body }) =>
    body.assertion ? [200, { access_token: 'granted', expires_in: 3600 }] : undefined;
  const keyfile = join(scratchDir('google'), 'key.json');
  writeFileSync(keyfile, JSON.stringify({ ...key('file'), token_uri: 'https://tokens.test/token' }));
  const target = { type: 'bigquery', project: 'shop', method: 'service-account', keyfile };
  const scopes = ['bigquery.readonly', 'drive.readonly'].map(
    (name) => `https://www.googleapis.com/auth/${name}`,
  );

  expect(await readWith([{ ...target, scopes }, target], proxy.env)).toEqual(['bigquery', 'bigquery']);
  expect(api.callsTo(/token$/).map(({ url, body }) => [url.host, claimsOf(body.assertion).scope])).toEqual([
    ['oauth2.googleapis.com', scopes.join(' ')],
    ['oauth2.googleapis.com', expect.stringContaining('/auth/cloud-platform')],
  ]);
});

test('Databricks and Snowflake trust the certificates of REQUESTS_CA_BUNDLE, and no others', async () => {
  const [databricks, snowflake] = [
    stopping(await startDatabricksApi(recordedLakehouse())),
    await startSnowflake(),
  ];
  stopping({ stop: snowflake.close });
  const proxy = stopping(
    await startTlsProxy(['databricks.test', 'snowflake.test'], (request, response) =>
      (request.headers.host!.startsWith('databricks') ? databricks : snowflake).listener(request, response),
    ),
  );
  const targets = [
    { ...databricks.target, host: 'databricks.test' },
    {
      ...snowflake.target,
      protocol: 'https',
      host: 'snowflake.test',
      port: 443,
      authenticator: 'oauth',
      ...OAUTH_CLIENT,
    },
  ];
  expect(await readWith(targets, proxy.env)).toEqual(['databricks', 'snowflake']);
  const folder = dirname(proxy.env.REQUESTS_CA_BUNDLE);
  expect(await readWith(targets.slice(0, 1), { ...proxy.env, REQUESTS_CA_BUNDLE: folder })).toEqual([
    'databricks',
  ]);
  expect(await readWith(targets, { ...proxy.env, REQUESTS_CA_BUNDLE: '' })).toEqual([
    expect.stringContaining('self-signed certificate'),
    expect.stringContaining('Cannot sign in'),
  ]);
});
