import { afterEach, expect, jest, test } from '@jest/globals';
import { redact } from '../../../src/common/secrets.js';
import { resolveSetup } from '../../../src/dbt/config/setup.js';
import { DbtProject } from '../../support/dbt-project.js';

afterEach(() => void jest.restoreAllMocks());

test('variables are masked by their name and length, as SECURITY.md says', () => {
  const masked = {
    A_SECRET: 'aaaaaaaa',
    A_PASSWORD: 'bbbbbbbb',
    A_TOKEN: 'cccccccc',
    AN_API_KEY: 'dddddddd',
    DBT_ENV_SECRET_A: 'eeee',
  };
  const plain = { B_TOKEN: 'fffffff', DBT_ENV_SECRET_B: 'ggg', REGION: 'hhhhhhhh' };
  const { dir } = new DbtProject({ type: 'duckdb' });
  jest.replaceProperty(process, 'env', { ...masked, ...plain });
  resolveSetup({ projectDir: dir, profilesDir: dir });
  expect(Object.values(masked).map(redact)).toEqual(Array(5).fill('***'));
  expect(Object.values(plain).map(redact)).toEqual(Object.values(plain));
});
