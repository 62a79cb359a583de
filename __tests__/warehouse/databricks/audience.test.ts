import { afterEach, expect, jest, test } from '@jest/globals';
import { adapterOf } from '../../../src/warehouse/index.js';

afterEach(() => void jest.restoreAllMocks());

test("DATABRICKS_TOKEN_AUDIENCE is the audience of the job's token", async () => {
  jest.replaceProperty(process, 'env', { DATABRICKS_TOKEN_AUDIENCE: 'acme' });
  const target = { host: 'shop.cloud.databricks.test', auth_type: 'env-oidc', client_id: 'ci' };
  const given = await adapterOf('databricks').credentialsForDbt!(target, async (name) => `for ${name}`);
  expect(given).toMatchObject({ DATABRICKS_OIDC_TOKEN: 'for acme' });
});
