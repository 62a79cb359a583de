/** The stores in Cloud Storage and Azure, on fake-gcs-server and Azurite. */
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { BlobServiceClient } from '@azure/storage-blob';
import { afterAll, beforeAll, beforeEach, describe, expect, test } from '@jest/globals';
import { azureStore } from '../../src/state/stores/azure.js';
import { gcsStore } from '../../src/state/stores/gcs.js';
import { storeContract } from '../state/store-contract.js';
import { duckdb } from '../support/databases.js';
import { DbtProject, RAW_DATA, SHOP_MODELS } from '../support/dbt-project.js';
import { cleanEnv, freePort, program, ROOT, scratchDir, start, until } from '../support/programs.js';

const KEY = Buffer.from('marked-azure-account-key').toString('base64');
const [gcsPort, azurePort] = [await freePort(), await freePort()];
const connection = (key = KEY) =>
  `DefaultEndpointsProtocol=http;AccountName=acme;AccountKey=${key};BlobEndpoint=http://127.0.0.1:${azurePort}/acme`;
const servers: ReturnType<typeof start>[] = [];

beforeAll(async () => {
  const buckets = scratchDir('gcs');
  mkdirSync(join(buckets, 'state'));
  const gcs = `-scheme http -host 127.0.0.1 -port ${gcsPort} -backend memory -log-level error -data ${buckets}`;
  const azurite = `--blobHost 127.0.0.1 --blobPort ${azurePort} --inMemoryPersistence --disableTelemetry --silent --skipApiVersionCheck`;
  servers.push(
    start(join(ROOT, '.tools/fake-gcs/fake-gcs-server'), gcs.split(' ')),
    start(
      program('node'),
      [join(ROOT, '.tools/azurite/node_modules/.bin/azurite-blob'), ...azurite.split(' ')],
      {
        env: { ...cleanEnv(), AZURITE_ACCOUNTS: `acme:${KEY}` },
      },
    ),
  );
  await until(
    () => fetch(`http://127.0.0.1:${gcsPort}/storage/v1/b/state`).catch(() => false),
    'fake-gcs-server',
  );
  await until(() => servers[1].ran.output.includes('successfully listens'), 'Azurite');
  await BlobServiceClient.fromConnectionString(connection()).createContainer('state');
});
beforeEach(() => {
  process.env.STORAGE_EMULATOR_HOST = `127.0.0.1:${gcsPort}`;
  process.env.AZURE_STORAGE_CONNECTION_STRING = connection();
});
afterAll(() => Promise.all(servers.map(({ child, done }) => (child.kill('SIGKILL'), done))));

describe.each(['gcs', 'azure'])('the %s store', storeContract);

test.each(['gs://state/built', 'az://acme/state/built'])(
  'the built CLI builds and reuses with %s',
  async (state) => {
    const database = duckdb();
    await database.query(...RAW_DATA);
    const project = DbtProject.shop(database.target);
    const built = async () => (await project.build('--state', state)).built;
    expect([await built(), await built()]).toEqual([SHOP_MODELS, []]);
  },
);

test('a missing bucket or container is an error, and nothing is built on it', async () => {
  for (const store of [gcsStore('gs://absent'), azureStore('az://acme/absent')])
    await expect(store.replace('prod', Buffer.from('{}'), undefined)).rejects.toMatchObject({
      code: 'state-unavailable',
      fix: expect.stringMatching(/^Create the (bucket|container)/),
    });
});

test('a wrong key is an error that does not show it', async () => {
  const wrong = Buffer.from('marked-wrong-key').toString('base64');
  process.env.AZURE_STORAGE_CONNECTION_STRING = connection(wrong);
  await expect(azureStore('az://acme/state').read('prod')).rejects.toMatchObject({
    code: 'state-unavailable',
    message: expect.not.stringContaining(wrong),
  });
});
