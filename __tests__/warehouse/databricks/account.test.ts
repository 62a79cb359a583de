/** What a real workspace has: a cold warehouse, scopes, policies, short-lived tokens and many tables. */
import { readFileSync } from 'node:fs';
import { afterEach, beforeEach, expect, jest, test } from '@jest/globals';
import { Statements } from '../../../src/warehouse/databricks/statements.js';
import { workspaceOf } from '../../../src/warehouse/databricks/target.js';
import { adapterOf } from '../../../src/warehouse/index.js';
import { Api } from '../../../src/warehouse/shared/http.js';
import { failure, recordedLakehouse, startDatabricksApi } from '../../support/cloud/databricks-api.js';
import { scratchDir } from '../../support/programs.js';
import { doubt, moves, readerOf, stopping } from '../reading.js';

let lakehouse: ReturnType<typeof recordedLakehouse>;
let api: Awaited<ReturnType<typeof startDatabricksApi>>, reader: ReturnType<typeof readerOf>;
beforeEach(async () => {
  lakehouse = recordedLakehouse();
  api = stopping(await startDatabricksApi(lakehouse));
  for (const name of ['raw.orders', 'raw.regions']) lakehouse.create(name);
  reader = readerOf(api, 'shop');
});
afterEach(() => void jest.restoreAllMocks());

test('a start that takes longer than read-timeout is waited for', async () => {
  api.settings.startsAt = Date.now() + 3500;
  expect(await readerOf(api, 'shop', {}, 1500).read('raw.orders')).toHaveProperty('data');
});

test('a warehouse that never starts is named, and its statement is cancelled', async () => {
  api.settings.startsAt = Infinity;
  const context = { target: api.target, profileFile: 'profiles.yml', workDir: '.', timeoutMs: 60_000 };
  const service = { origin: api.origin, headers: async () => ({}), perSecond: 100, atOnce: 1 };
  const statements = new Statements(new Api(service, context), workspaceOf(context)!, 60_000, 1);
  await expect(statements.run('select 1')).rejects.toThrow('has not started within');
  expect(api.callsTo(/cancel$/)).toHaveLength(1);
});

test('a token without the scope of Unity Catalog stops the run with that advice', async () => {
  const message = 'Provided access token does not have required scopes: unity-catalog';
  api.interfere = ({ url }) =>
    url.pathname.includes('unity') ? [403, { error_code: 403, message }] : undefined;
  await expect(reader.read('raw.orders')).rejects.toMatchObject({
    code: 'bad-profile',
    fix: 'Use a token with the scopes sql and unity-catalog.',
  });
});

test('a row filter is followed to its function and its tables', async () => {
  const filter = {
    name: 'mine',
    routine_body: 'SQL',
    routine_definition: "is_member('a') or exists (select 1 from shop.raw.regions)",
  };
  lakehouse.functions.set('raw.mine', filter);
  const seen = [await reader.data('raw.orders')];
  for (const change of [
    () => (lakehouse.tables.get('raw.orders')!.row_filter = { function_name: 'shop.raw.mine' }),
    () => {},
    () => lakehouse.commit('raw.regions', 'WRITE'),
    () => (filter.routine_definition = 'true'),
    () => (lakehouse.user = 'other'),
  ]) {
    change();
    seen.push(await reader.data('raw.orders'));
  }
  expect(moves(seen)).toEqual([true, false, true, true, true]);
});

test('a policy by attributes, or a role that cannot list those, makes the source unknown', async () => {
  api.settings.policies = [{ policy_type: 'POLICY_TYPE_GRANT' }];
  expect(await reader.read('raw.orders')).toHaveProperty('data');
  api.settings.policies = [{ policy_type: 'POLICY_TYPE_COLUMN_MASK' }];
  expect(await reader.read('raw.orders')).toEqual(doubt('goes by its tags'));
  api.interfere = ({ url }) =>
    url.pathname.includes('/policies/') ? failure(403, 'PERMISSION_DENIED') : undefined;
  expect(await reader.read('raw.orders')).toMatchObject({
    doubt: { fix: 'grant READ METADATA on its catalog' },
  });
});

test.each([true, false])(
  'of 501 tables, the histories are read in batches if Databricks takes those: %s',
  async (takes) => {
    const names = Array.from({ length: 501 }, (_, at) => `many.t${at}`);
    for (const name of names) lakehouse.create(name);
    lakehouse.takesBatches = takes;
    const alone = (await reader.entry('many.t500')).commit;
    api.calls.length = 0;
    expect((await reader.entries(...names)).at(-1)!.commit).toBe(takes ? alone : undefined);
    expect(api.callsTo(/statements$/)).toHaveLength(takes ? 21 : 10);
  },
);

test("an external table's columns are those that a query sees, and its files' names are part of a hash of its rows", async () => {
  lakehouse.create('raw.lake', { table_type: 'EXTERNAL', data_source_format: 'PARQUET' });
  const first = await reader.read('raw.lake', { byRows: true });
  expect(api.calls.at(-1)!.body.statement).toContain('_metadata.file_path');
  const { run } = lakehouse;
  lakehouse.run = (sql) => (sql.endsWith('limit 0') ? { columns: [['more', 'int']], rows: [] } : run(sql));
  expect(await reader.read('raw.lake', { byRows: true })).not.toMatchObject({ shape: Object(first).shape });
});

test("a template's query is asked again, unless it names a table without its schema", async () => {
  const ask = () =>
    reader.warehouse.answers!([{ sql: 'select id from raw.orders' }, { sql: 'select id from orders' }]);
  const first = await ask();
  expect([first, await ask()]).toEqual([[expect.any(String), undefined], first]);
  lakehouse.rowsOf = () => [['2']];
  expect(await ask()).not.toEqual(first);
});

test("doctor's trials hold, and it reads when the warehouse stops", async () => {
  const tried = async () =>
    (await reader.warehouse.assumptions!([reader.relation('raw.orders')])).map(({ holds }) => holds);
  expect([await tried(), await reader.warehouse.idleMinutes!()]).toEqual([[true, true], 45]);
  lakehouse.takesBatches = false;
  expect(await tried()).toEqual([false, true]);
});

const give = (type: string) =>
  adapterOf('databricks').credentialsForDbt!(
    { host: api.origin, auth_type: type },
    async (name) => `${Math.random()} for ${name}`,
  );

test.each([
  [{}, undefined, '/oidc/v1/token'],
  [{}, ['account-7'], 'for account-7'],
  [{ DATABRICKS_TOKEN_AUDIENCE: 'acme' }, ['account-7'], 'for acme'],
])("with %j and the host's audiences %j, the job's token is %s", async (env, audiences, ending) => {
  jest.replaceProperty(process, 'env', { ...env, NO_PROXY: '*' });
  api.interfere = () => audiences && [200, { token_federation_default_oidc_audiences: audiences }];
  expect((await give('env-oidc'))!.env.DATABRICKS_OIDC_TOKEN).toMatch(new RegExp(`${ending}$`));
});

test("with file-oidc, each renewal rewrites one file, and a file of the user's own is left alone", async () => {
  jest.replaceProperty(process, 'env', { RUNNER_TEMP: scratchDir(), NO_PROXY: '*' });
  const { path } = (await give('file-oidc'))!.file!;
  const first = readFileSync(path, 'utf8');
  expect((await give('file-oidc'))!.env.DATABRICKS_OIDC_TOKEN_FILEPATH).toBe(path);
  expect(readFileSync(path, 'utf8')).not.toBe(first);
  process.env.DATABRICKS_OIDC_TOKEN_FILEPATH = 'mine';
  expect(await give('file-oidc')).toBeUndefined();
});
