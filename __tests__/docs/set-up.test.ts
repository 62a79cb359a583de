/** What the manual says of profiles, secrets and events, and no other test shows. */
import { writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { afterEach, expect, jest, test } from '@jest/globals';
import { init } from '../../src/commands/init/index.js';
import { redact } from '../../src/common/secrets.js';
import { resolveSetup } from '../../src/dbt/config/setup.js';
import { readProposal } from '../../src/github/event.js';
import { parseOptions } from '../../src/job/options.js';
import { adapterOf } from '../../src/warehouse/index.js';
import { recordedLakehouse, startDatabricksApi } from '../support/cloud/databricks-api.js';
import { duckdb } from '../support/databases.js';
import { DbtProject } from '../support/dbt-project.js';
import { git, scratchDir } from '../support/programs.js';
import { doubt, moves, readerOf, stopping } from '../warehouse/reading.js';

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

test.each(['production', 'prd'])('init takes the target %s to be production', async (name) => {
  const outputs = { dev: { type: 'duckdb' }, [name]: { type: 'duckdb' } };
  const profiles = JSON.stringify({ shop: { target: 'dev', outputs } });
  const { dir } = new DbtProject({}, { 'profiles.yml': profiles, 'requirements.txt': 'dbt-duckdb' });
  await git(dir, 'init', '--quiet');
  const { target, files } = await init(
    parseOptions({ 'project-dir': dir, 'profiles-dir': dir }),
    'acme/statewise@v1',
  );
  expect(target).toBe(name);
  // Without a target named ci, no pull request is built, and none needs a clean-up.
  expect([...files.keys()].map((path) => basename(path))).toEqual(['dbt-build.yml', 'dbt-plan.yml']);
});

test("Dependabot's pull request is treated as a fork's", () => {
  const path = join(scratchDir(), 'event.json');
  const side = { sha: 'abc', repo: { full_name: 'acme/shop' } };
  writeFileSync(path, JSON.stringify({ pull_request: { number: 7, base: side, head: side } }));
  const untrusted = ['octocat', 'dependabot[bot]'].map((actor) => {
    const env = { GITHUB_EVENT_NAME: 'pull_request', GITHUB_EVENT_PATH: path, GITHUB_ACTOR: actor };
    jest.replaceProperty(process, 'env', env);
    return readProposal()!.untrusted;
  });
  expect(untrusted).toEqual([false, true]);
});

test.each([
  { attach: [{ path: 'lake.duckdb' }] },
  { extensions: ['json'] },
  { settings: { TimeZone: 'UTC' } },
  { secrets: [] },
  { plugins: [] },
])("a DuckDB target with %j is read over dbt's connection", async (settings) => {
  await expect(readerOf(duckdb(), 'shop', settings).entry('raw.orders')).rejects.toThrow(
    'dbt must not start',
  );
});

test('on Databricks, each kind of maintenance that the page lists is no new data, and a metric view is unknown', async () => {
  const lakehouse = recordedLakehouse();
  lakehouse.create('raw.orders');
  lakehouse.create('raw.metrics', { table_type: 'METRIC_VIEW' });
  const reader = readerOf(stopping(await startDatabricksApi(lakehouse)), 'shop');
  const maintenance = ['OPTIMIZE', 'VACUUM END', 'REORG', 'CLUSTER BY', 'COMPUTE STATS', 'SET TBLPROPERTIES'];
  const seen = [await reader.data('raw.orders')];
  for (const operation of [...maintenance, 'WRITE']) {
    lakehouse.commit('raw.orders', operation);
    seen.push(await reader.data('raw.orders'));
  }
  expect(moves(seen)).toEqual([...maintenance.map(() => false), true]);
  expect(await reader.read('raw.metrics')).toEqual(doubt('metric view'));
});

test("DATABRICKS_TOKEN_AUDIENCE is the audience of the job's token", async () => {
  jest.replaceProperty(process, 'env', { DATABRICKS_TOKEN_AUDIENCE: 'acme' });
  const target = { host: 'shop.cloud.databricks.test', auth_type: 'env-oidc', client_id: 'ci' };
  const given = await adapterOf('databricks').credentialsForDbt!(target, async (name) => `for ${name}`);
  expect(given).toMatchObject({ DATABRICKS_OIDC_TOKEN: 'for acme' });
});
