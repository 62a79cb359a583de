/** What the stores in Cloud Storage and Azure say before any request. engines/storage.engine.ts has their contract. */
import { expect, test } from '@jest/globals';
import { DbtProject } from '../support/dbt-project.js';
import { PLAIN_DBT, scratchDir } from '../support/programs.js';

const project = new DbtProject({ type: 'duckdb', path: 'shop.duckdb' });
project.dbt = PLAIN_DBT;
const connection = (AZURE_STORAGE_CONNECTION_STRING: string) => ({ AZURE_STORAGE_CONNECTION_STRING });

test.each([
  ['gs://', {}, 'names no bucket'],
  ['az://acme', {}, 'names no container'],
  ['gs://state', {}, 'Application Default Credentials'],
  ['gs://state', { REQUESTS_CA_BUNDLE: 'no-such.pem' }, 'The certificates in no-such.pem'],
  ['az://acme/state', {}, 'Give the job Azure credentials'],
  ['az://acme/state', connection('marked'), 'is not a connection string'],
  [
    'az://acme/state',
    connection(
      'DefaultEndpointsProtocol=http;AccountName=other;AccountKey=marked;BlobEndpoint=http://127.0.0.1/other',
    ),
    'is for the account "other"',
  ],
])('%s with %j says: %s', async (state, settings, message) => {
  // The libraries then look for credentials in these variables and this empty folder alone.
  const bare = { HOME: scratchDir('home'), AZURE_TOKEN_CREDENTIALS: 'EnvironmentCredential' };
  const unset = { GOOGLE_APPLICATION_CREDENTIALS: undefined, AZURE_CLIENT_ID: undefined };
  const env = { ...bare, ...unset, ...connection(''), ...settings };
  const { code, output } = await project.start(['state', 'show', '--state', state], env).done;
  expect([code, output]).toEqual([2, expect.stringContaining(message)]);
  expect(output).not.toContain('marked');
});
