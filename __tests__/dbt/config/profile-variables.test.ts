import { expect, test } from '@jest/globals';
import { variablesOf, withoutSecrets } from '../../../src/commands/init/profile-variables.js';

const read = (name: string) => `{{ env_var('${name}') }}`;

test.each([
  [{ path: 'md:shop?motherduck_token=hunter2' }, ['DBT_ENV_SECRET_PATH']],
  [
    { settings: { azure_storage_connection_string: 'hunter2' } },
    ['DBT_ENV_SECRET_AZURE_STORAGE_CONNECTION_STRING'],
  ],
  [{ api_key: 'hunter2' }, ['DBT_ENV_SECRET_API_KEY']],
  [
    {
      path: 'shop.duckdb',
      attach: [{ path: 'postgresql://me:hunter2@db/a' }, { path: 'user=me password=hunter2' }],
    },
    ['DBT_ENV_SECRET_ATTACH_1_PATH', 'DBT_ENV_SECRET_ATTACH_2_PATH'],
  ],
])('the profile that init writes for %j has secrets in place of its credentials', (target, names) => {
  const written = withoutSecrets(target);
  expect(JSON.stringify(written)).not.toContain('hunter2');
  expect(variablesOf(written)).toEqual(names.map((name) => ({ name, secret: true })));
});

test('values without a credential are copied as they are', () => {
  const target = {
    path: `md:shop?motherduck_token=${read('MD')}`,
    attach: [{ path: `postgresql://me:${read('PG')}@db/a` }, { path: 'https://db:8080/a@b' }],
    token_uri: 'https://example.com/token',
    extensions: ['httpfs'],
    password: read('PW'),
  };
  expect(withoutSecrets(target)).toEqual(target);
});

test.each([
  [{ settings: { s3_secret_access_key: read('S3') } }, true],
  [{ secrets: [{ type: 's3', key_id: read('S3') }] }, true],
  [{ path: `md:shop?motherduck_token=${read('MD')}` }, true],
  [{ attach: [{ path: `postgresql://me:${read('PG')}@db/a` }] }, true],
  [{ path: read('MOTHERDUCK_TOKEN') }, true],
  [{ settings: { s3_region: read('REGION') } }, false],
])('whether the variable that %j reads is a secret of the repository', (target, secret) => {
  expect(variablesOf(target)).toEqual([{ name: expect.any(String), secret }]);
});
