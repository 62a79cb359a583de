import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test } from '@jest/globals';
import { redact } from '../../../src/common/secrets.js';
import { movedStamp } from '../../../src/model/trace.js';
import { databricks } from '../../../src/warehouse/databricks/index.js';
import {
  column,
  failure,
  recordedLakehouse,
  startDatabricksApi,
} from '../../support/cloud/databricks-api.js';
import { scratchDir } from '../../support/programs.js';
import { doubt, moves, readerOf, stopping } from '../reading.js';

let lakehouse: ReturnType<typeof recordedLakehouse>;
let api: Awaited<ReturnType<typeof startDatabricksApi>>;
let reader: ReturnType<typeof readerOf>;
beforeEach(async () => {
  lakehouse = recordedLakehouse();
  lakehouse.create('raw.orders');
  api = stopping(await startDatabricksApi(lakehouse));
  reader = readerOf(api, 'shop');
});
afterEach(() => {
  delete process.env.DATABRICKS_OIDC_TOKEN;
  delete process.env.STATEWISE_GAVE_DATABRICKS_TOKEN;
});

const histories = () => api.calls.filter(({ body }) => body.statement?.startsWith('describe history'));

test('maintenance is no new data, however much of it there is, and hides none', async () => {
  const history = lakehouse.histories.get('raw.orders')!;
  const maintain = () =>
    lakehouse.commit('raw.orders', ...Array(4).fill(['OPTIMIZE', 'VACUUM START', 'VACUUM END']).flat());
  const changes: [boolean, () => unknown][] = [
    [false, maintain],
    [true, () => (lakehouse.commit('raw.orders', 'MERGE'), maintain())],
    [true, () => lakehouse.commit('raw.orders', 'AN OPERATION OF TOMORROW')],
    // A write that has left a gap in the history, and then one that the log was cleaned of.
    [true, () => (lakehouse.commit('raw.orders', 'WRITE', 'OPTIMIZE'), history.splice(1, 1))],
    [true, () => (lakehouse.commit('raw.orders', 'WRITE', 'OPTIMIZE'), history.splice(1))],
    [false, maintain],
  ];
  const read = async () => [await reader.data('raw.orders'), (await reader.entry('raw.orders')).commit];
  const seen = [await read()];
  for (const [, change] of changes) {
    change();
    seen.push(await read());
  }
  for (const part of [0, 1])
    expect(moves(seen.map((each) => each[part]))).toEqual(changes.map(([isNew]) => isNew));
});

test.each([
  ['stored as PARQUET', { table_type: 'EXTERNAL', data_source_format: 'PARQUET' }],
  ['is shared', { data_source_format: 'DELTASHARING' }],
  ['a foreign table', { table_type: 'FOREIGN', data_source_format: 'POSTGRESQL_FORMAT' }],
  ['a materialized view', { table_type: 'MATERIALIZED_VIEW' }],
  ['a streaming table', { table_type: 'STREAMING_TABLE' }],
  ['a row filter', { row_filter: { function_name: 'shop.raw.mine' } }],
  ['a column mask', { columns: [{ ...column('id', 0), mask: { function_name: 'shop.raw.hide' } }] }],
])(
  'a source that is or has "%s" is unknown, also beneath a view, unless it has a signal of its own',
  async (why, more) => {
    lakehouse.create('raw.odd', more);
    lakehouse.createView('raw.above', 'select * from shop.raw.odd');
    expect([await reader.read('raw.odd'), await reader.read('raw.above')]).toEqual([doubt(why), doubt(why)]);
    for (const probe of [{ query: 'select max(id) from raw.odd' }, { byRows: true }]) {
      lakehouse.rowsOf = () => [['1']];
      const before = await reader.data('raw.odd', probe);
      lakehouse.rowsOf = () => [['2']];
      expect(await reader.data('raw.odd', probe)).not.toBe(before);
    }
  },
);

test('a short name in a view means what it did when the view was made', async () => {
  const properties = { 'view.catalogAndNamespace.part.0': 'shop', 'view.catalogAndNamespace.part.1': 'Raw' };
  const calling = (...dependencies: object[]) => ({ properties, view_dependencies: { dependencies } });
  lakehouse.createView('marts.known', 'select upper(id) from Orders', calling({ table: {} }));
  lakehouse.createView(
    'marts.calling',
    'select twice(id) from orders',
    calling({ function: { function_full_name: 'shop.raw.twice' } }),
  );
  lakehouse.createView('marts.unrecorded', 'select twice(id) from orders', { properties });
  lakehouse.createView('marts.personal', "select is_account_group_member('eu')");
  lakehouse.createView('marts.unsaid', 'select * from orders');
  const before = await reader.data('marts.known');
  lakehouse.commit('raw.orders', 'WRITE');
  expect(await reader.data('marts.known')).not.toBe(before);
  expect(await reader.read('marts.calling')).toEqual(doubt('the function shop.raw.twice'));
  expect(await reader.read('marts.unrecorded')).toEqual(doubt('the function twice'));
  expect(await reader.read('marts.personal')).toEqual(doubt("the session's user"));
  expect(await reader.read('marts.unsaid')).toEqual(doubt('whose schema is not known'));
});

test('a function counts with its definition and with the tables that it reads', async () => {
  const define = (name: string, text: string, more = {}) =>
    lakehouse.functions.set(name, {
      name: name.split('.')[1],
      routine_body: 'SQL',
      routine_definition: text,
      ...more,
    });
  api.interfere = ({ url }) =>
    url.searchParams.get('schema_name') === 'default' ? failure(403, 'PERMISSION_DENIED') : undefined;
  define('analytics.most', '(select max(id) from shop.raw.orders)');
  define('raw.calls_out', 'return requests.get(x).text', {
    routine_body: 'EXTERNAL',
    is_deterministic: false,
  });
  expect(await Promise.all(['most', 'raw.calls_out', 'raw.gone', 'upper'].map(reader.called))).toMatchObject([
    { reads: [{ parts: { database: 'shop', schema: 'raw', name: 'orders' } }] },
    doubt('DETERMINISTIC'),
    doubt('missing'),
    undefined,
  ]);
});

test('past 500 tables only the histories of sources are read, and that is no outside write', async () => {
  const names = Array.from({ length: 501 }, (_, at) => `models.t${at}`);
  for (const name of names) lakehouse.create(name);
  const entries = await reader.entries(...names);
  expect([entries.filter(Boolean).length, histories()]).toEqual([501, []]);
  const { stamp, commit } = await reader.entry(names[0]);
  expect([commit, movedStamp({ hash: stamp, commit }, entries[0], 'databricks')]).toEqual([
    expect.any(String),
    undefined,
  ]);
});

test('a schema that may not be listed is unreadable, and not missing', async () => {
  api.interfere = ({ url }) =>
    url.searchParams.get('schema_name') === 'secret' ? failure(403, 'PERMISSION_DENIED') : undefined;
  const { entries, unreadable } = await reader.warehouse.catalog(
    ['secret.a', 'none.a', 'raw.orders'].map(reader.relation),
  );
  expect([[...entries.keys()], [...unreadable.keys()]]).toEqual([['raw.orders'], ['secret.a']]);
});

test('a slow statement is polled for and read in chunks, and one that never ends is cancelled', async () => {
  lakehouse.commit('raw.orders', 'WRITE', 'OPTIMIZE');
  const impatient = readerOf(api, 'shop', {}, 3000);
  const quick = await impatient.data('raw.orders');
  api.settings.isSlow = true;
  expect(await reader.data('raw.orders')).toBe(quick);
  api.settings.isStuck = true;
  expect(await impatient.read('raw.orders')).toEqual(doubt('longer than read-timeout'));
  expect(api.callsTo(/cancel$/)).toHaveLength(1);
});

test("the time zone is the warehouse's, or that of session_properties, with which no view is hashed", async () => {
  const { warehouse } = readerOf(api, 'shop', { session_properties: { timezone: 'Asia/Tokyo' } });
  const catalogs = [await reader.warehouse.catalog([]), await warehouse.catalog([])];
  expect(catalogs.map(({ timeZone }) => timeZone)).toEqual(['Etc/UTC', 'Asia/Tokyo']);
  expect([moves(catalogs.map(({ session }) => session)), warehouse.contents]).toEqual([[true], undefined]);
});

test.each([
  { http_path: 'sql/protocolv1/o/123/0101-abc' },
  { catalog: '' },
  { token: '', auth_type: 'env-oidc', http_path: '/sql/1.0/warehouses/abc123?o=42' },
  { token: '', auth_type: 'oauth' },
  { token: '', auth_type: 'oauth', azure_client_id: 'a', azure_client_secret: 'b' },
])('the target %j is read through dbt', async (settings) => {
  await expect(readerOf(api, 'shop', settings).entry('raw.orders')).rejects.toThrow('dbt must not start');
});

test('so is a table in hive_metastore', async () => {
  await expect(readerOf(api, 'hive_metastore').entry('raw.orders')).rejects.toThrow('dbt must not start');
});

test('signs in once with a client secret, or with an identity token of a file or a variable', async () => {
  const file = join(scratchDir('oidc'), 'token');
  writeFileSync(file, 'from-file\n');
  process.env.DATABRICKS_OIDC_TOKEN = 'from-variable';
  const ways = [
    { auth_type: 'oauth', client_secret: 'dose1' },
    { auth_type: 'file-oidc', oidc_token_filepath: file },
    { auth_type: 'env-oidc' },
  ];
  const common = { token: '', client_id: 'ci' };
  for (const way of ways) await readerOf(api, 'shop', { ...common, ...way }).data('raw.orders');
  const exchange = {
    grant_type: 'urn:ietf:params:oauth:grant-type:token-exchange',
    client_id: 'ci',
    scope: 'all-apis',
  };
  expect(api.callsTo(/oidc/)).toMatchObject([
    {
      headers: { authorization: `Basic ${btoa('ci:dose1')}` },
      body: { grant_type: 'client_credentials', scope: 'all-apis' },
    },
    { body: { ...exchange, subject_token: 'from-file' } },
    { body: { ...exchange, subject_token: 'from-variable' } },
  ]);
  expect(api.calls.at(-1)!.headers).toMatchObject({
    authorization: 'Bearer marked-access-token',
  });
  expect(redact('marked-access-token from-file')).toBe('*** ***');
});

test('a refused sign-in is one error, and is not tried again', async () => {
  api.interfere = () => [401, { error: 'invalid_client', error_description: 'Client authentication failed' }];
  const refused = readerOf(api, 'shop', {
    token: '',
    auth_type: 'oauth',
    client_id: 'ci',
    client_secret: 'dose1',
  });
  await expect(refused.entries('a.a', 'b.b')).rejects.toThrow(
    'signing in failed: Client authentication failed (HTTP 401)',
  );
  expect(api.calls).toHaveLength(1);
});

test('with env-oidc, dbt gets a fresh token of the job each time, unless the user has set their own', async () => {
  const target = { host: api.origin, auth_type: 'env-oidc', client_id: 'ci' };
  let tokens = 0;
  const lend = () =>
    databricks.credentialsForDbt!(target, async (audience) => `${audience} ${(tokens += 1)}`);
  process.env.DATABRICKS_OIDC_TOKEN = 'own';
  expect(await lend()).toBeUndefined();
  delete process.env.DATABRICKS_OIDC_TOKEN;
  await lend();
  expect((await lend())!.env).toMatchObject({
    DATABRICKS_OIDC_TOKEN: `${api.origin}/oidc/v1/token 2`,
  });
});

test('a host that serves several workspaces is told which is meant', async () => {
  await readerOf(api, 'shop', { http_path: '/sql/1.0/warehouses/abc123?o=42' }).entry('raw.orders');
  expect(new Set(api.calls.map(({ headers }) => headers['x-databricks-workspace-id']))).toEqual(
    new Set(['42']),
  );
});
