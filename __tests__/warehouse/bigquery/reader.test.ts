import { afterEach, beforeEach, expect, jest, test } from '@jest/globals';
import { redact } from '../../../src/common/secrets.js';
import { ALL_COLUMNS } from '../../../src/model/columns.js';
import { type BigqueryApi, failure, field, startBigqueryApi } from '../../support/cloud/bigquery-api.js';
import { doubt, moves, readerOf, stopping } from '../reading.js';

let api: BigqueryApi;
let account: BigqueryApi['account'];
let reader: ReturnType<typeof readerOf>;
beforeEach(async () => {
  api = stopping(await startBigqueryApi());
  ({ account } = api);
  account.create('raw.orders');
  reader = readerOf(api, 'shop');
});
afterEach(() => void jest.restoreAllMocks());

const queries = () => api.queries();
const MAX = 'select max(id) from raw.odd';

async function movesAfter(name: string, changes: (() => unknown)[]) {
  const seen = [await reader.data(name)];
  for (const change of changes) {
    change();
    seen.push(await reader.data(name));
  }
  return moves(seen);
}

test('a table with a loaded_at_field is read from metadata alone, and its token stays out of logs', async () => {
  expect(await reader.read('raw.orders', { query: MAX })).toHaveProperty('data');
  expect([queries(), reader.warehouse.computeUsed!.size]).toEqual([[], 0]);
  expect(redact(`with ${api.target.token}`)).toBe('with ***');
});

test.each([
  ['streamed rows', { streamingBuffer: { estimatedRows: '1' } }],
  ['max_staleness', { maxStaleness: '0-0 0 0:15:0' }],
  ['an external table', { type: 'EXTERNAL' }],
  ['an Iceberg', { biglakeConfiguration: { tableFormat: 'ICEBERG' } }],
  ['legacy SQL', { type: 'VIEW', view: { query: 'select 1' } }],
  [
    'max_staleness',
    { type: 'MATERIALIZED_VIEW', materializedView: { query: 'select 1', maxStaleness: 'MQ==' } },
  ],
  ['the type MODEL', { type: 'MODEL' }],
  ['no modification time', { lastModifiedTime: undefined }],
])('%s is unknown, also beneath a view, unless it has a loaded_at query', async (why, more) => {
  account.create('raw.odd', more);
  account.createView('raw.above', 'select * from raw.odd');
  expect([await reader.read('raw.odd'), await reader.read('raw.above')]).toEqual([doubt(why), doubt(why)]);
  const count = (rows: string) => () => (account.rowsOf = (sql) => [[sql.includes('count(*)') ? rows : '7']]);
  const seen = [];
  for (const rows of ['2', '2', '1']) {
    count(rows)();
    seen.push(await reader.data('raw.odd', { query: MAX }));
  }
  expect(moves(seen)).toEqual([false, true]);
  expect(reader.warehouse.computeUsed!.get('raw.odd')).toBe('its loaded_at query');
});

test('a streaming buffer that comes and goes is no change of columns', async () => {
  const before = await reader.read('raw.orders', { query: MAX });
  account.tables.get('raw.orders')!.streamingBuffer = {};
  expect(await reader.read('raw.orders', { query: MAX })).toEqual({ ...before, data: expect.any(String) });
});

test('beside a loaded_at query, an update of a streamed table counts, and one that needs a partition filter is not counted', async () => {
  account.create('raw.odd', { streamingBuffer: {}, requirePartitionFilter: true });
  const before = await reader.data('raw.odd', { query: MAX });
  account.modify('raw.odd');
  expect(await reader.data('raw.odd', { query: MAX })).not.toBe(before);
  expect(queries().map(({ query }) => query)).toEqual([MAX, MAX]);
});

test("the hash of an external table has its files' names, and a model says when it expires", async () => {
  account.create('raw.files', {
    type: 'EXTERNAL',
    externalDataConfiguration: { sourceUris: ['gs://landing/*'] },
    expirationTime: '1800000000000',
  });
  await reader.data('raw.files', { byRows: true });
  expect(queries()).toMatchObject([{ query: expect.stringContaining('`_FILE_NAME`'), useQueryCache: false }]);
  expect((await reader.entry('raw.files')).expiresAt).toBe(1_800_000_000_000);
});

test('a linked dataset is unknown, unless the rows are hashed', async () => {
  account.create('linked.prices');
  account.datasets.set('linked', { type: 'LINKED', linkedDatasetSource: {} });
  expect(await reader.read('linked.prices')).toEqual(doubt('linked'));
  const before = await reader.data('linked.prices', { byRows: true });
  account.rowsOf = () => [['2', '99']];
  expect(await reader.data('linked.prices', { byRows: true })).not.toBe(before);
});

test('a partition that expires is new data, and so for a built table too', async () => {
  account.create('raw.events', { timePartitioning: { type: 'DAY', expirationMs: String(6 * 3_600_000) } });
  const at = (time: string) => () => jest.spyOn(Date, 'now').mockReturnValue(Date.parse(time));
  at('2026-03-01T06:00Z')();
  const stamp = (await reader.entry('raw.events')).stamp;
  expect(await movesAfter('raw.events', [at('2026-03-02T05:59Z'), at('2026-03-02T06:01Z')])).toEqual([
    false,
    true,
  ]);
  expect((await reader.entry('raw.events')).stamp).not.toBe(stamp);
});

test('a wildcard follows each of its shards, also beneath a view', async () => {
  account.pageSize = 2;
  for (const day of [1, 2, 3]) account.create(`raw.events_${day}`);
  account.createView('raw.above', "select * from `shop.raw.events_*` where _table_suffix > '1'");
  const changes = [
    () => account.modify('raw.orders'),
    () => account.modify('raw.events_3'),
    () => account.create('raw.events_4'),
    () => account.tables.delete('raw.events_4'),
  ];
  for (const name of ['raw.events_*', 'raw.above'])
    expect(await movesAfter(name, changes)).toEqual([false, true, true, true]);
  account.create('raw.events_intraday', { streamingBuffer: {} });
  expect(await reader.read('raw.events_*')).toEqual(
    doubt('matches events_intraday, which has streamed rows'),
  );
  expect(await reader.read('raw.none_*')).toEqual(doubt('missing'));
});

test('views and materialized views are followed to their tables, at any depth', async () => {
  account.create('raw.summed', {
    type: 'MATERIALIZED_VIEW',
    materializedView: { query: 'select sum(id) from shop.raw.orders' },
  });
  account.createView(
    'raw.above',
    'with t as (select * from raw.summed) select safe.log(1), net.host("a") from t',
  );
  const edit = () =>
    account.modify('raw.above', { view: { query: 'select 2 from raw.summed', useLegacySql: false } });
  expect(
    await movesAfter('raw.above', [
      () => account.modify('raw.orders'),
      () => account.modify('raw.summed'),
      edit,
    ]),
  ).toEqual([true, false, true]);
});

test.each([
  ['select current_date()', 'the clock'],
  ['select session_user()', "the session's user"],
  ['select rand()', 'rand'],
  ['select raw.double(id) from raw.orders', 'the function raw.double'],
  ['select * from raw.gone', 'shop.raw.gone is missing'],
  ['select * from shop.raw.INFORMATION_SCHEMA.TABLES', 'whose schema is not known'],
  ['select * from raw.above', 'reads itself'],
])('a view of `%s` is unknown', async (sql, why) => {
  account.createView('raw.above', sql);
  expect(await reader.read('raw.above')).toEqual(doubt(why));
});

test('a description is no change of columns, and a nested field or a policy tag is', async () => {
  const shapes = [];
  for (const more of [
    {},
    { description: 'Why' },
    { fields: [field('a')] },
    { fields: [field('a')], policyTags: { names: ['pii'] } },
  ]) {
    account.modify('raw.orders', { schema: { fields: [{ ...field('id', 'RECORD'), ...more }] } });
    shapes.push(((await reader.read('raw.orders')) as { shape: string }).shape);
  }
  expect(moves(shapes)).toEqual([false, true, true]);
});

test('many relations take a free query for each dataset, and get the same stamps as when asked alone', async () => {
  const names = Array.from({ length: 400 }, (_, at) => `models.t${at}`);
  for (const name of names) account.create(name);
  Object.assign(account, { pageSize: 150 }).datasets.get('models')!.isCaseInsensitive = true;
  let hasDropped = false;
  api.interfere = ({ url }) =>
    url.searchParams.has('pageToken') && !hasDropped && (hasDropped = true)
      ? failure(404, 'notFound')
      : undefined;
  const [upper, absent, ...entries] = await reader.entries('models.T0', 'models.absent', ...names);
  expect(api.calls.length).toBeLessThan(10);
  expect(queries()).toMatchObject([{ maximumBytesBilled: '1', useQueryCache: false, location: 'EU' }]);
  expect([upper, absent, entries.at(-1)]).toEqual([entries[0], undefined, await reader.entry('models.t399')]);
});

test('tries again after a rate limit or a failed job, polls a slow query, and reads all its pages', async () => {
  const failures = [failure(403, 'rateLimitExceeded'), failure(400, 'jobBackendError')];
  api.interfere = ({ body }) => (body.query ? failures.shift() : undefined);
  account.rowsOf = () => [['1'], ['2']];
  const probe = { query: MAX, queryAlone: true };
  const quick = await reader.data('raw.orders', probe);
  account.isSlow = true;
  expect(await reader.data('raw.orders', probe)).toBe(quick);
});

test('a query that never ends is unknown, and BigQuery is told to stop it', async () => {
  api.interfere = ({ url }) =>
    url.pathname.includes('/queries')
      ? [200, { jobReference: { projectId: 'pays', jobId: 'j' } }]
      : undefined;
  api.latencyMs = 50;
  const slow = readerOf(api, 'shop', { execution_project: 'pays' }, 2000);
  expect(await slow.read('raw.orders', { query: MAX, queryAlone: true })).toEqual(
    doubt('longer than read-timeout'),
  );
  expect(api.queries('pays').map((body) => body.jobTimeoutMs)).toEqual(['2000']);
});

test('a function counts with its definition and with the tables that it reads', async () => {
  const routine = (definitionBody: string, more = {}) => ({
    routineType: 'SCALAR_FUNCTION',
    language: 'SQL',
    definitionBody,
    ...more,
  });
  account.routines.set('raw.outer', routine('raw.most() + 1'));
  account.routines.set('raw.most', routine('(select max(id) from raw.orders)'));
  account.routines.set('raw.remote', routine('', { remoteFunctionOptions: {} }));
  account.routines.set('raw.script', routine('return new Date();', { language: 'JAVASCRIPT' }));
  const before = await reader.called('raw.outer');
  expect(before).toMatchObject({ reads: [{ sql: '`shop`.`raw`.`orders`' }], readsClock: false });
  account.routines.set('raw.most', routine('(select min(id) from raw.orders)'));
  expect(await reader.called('raw.outer')).not.toEqual(before);
  expect(
    await Promise.all(['raw.script', 'raw.remote', 'raw.gone', 'SAFE.log', 'upper'].map(reader.called)),
  ).toMatchObject([{ readsClock: true }, doubt('outside BigQuery'), doubt('missing'), undefined, undefined]);
});

test("the bytes of a hash are asked for without running it, and no hash passes a trial's limit or the target's", async () => {
  const relation = reader.relation('raw.orders');
  const requests = [{ relation, uses: [ALL_COLUMNS] }];
  const estimates = [];
  for (account.bytes of [0, 1, 2 ** 40])
    estimates.push((await reader.warehouse.bytesToHash!(requests)).get('raw.orders'));
  expect(estimates).toEqual([undefined, 10 * 2 ** 20, 2 ** 40]);
  expect(queries().map(({ dryRun }) => dryRun)).toEqual([true, true, true]);
  const limited = readerOf(api, 'shop', { maximum_bytes_billed: 1000 }).warehouse;
  const hashed = await Promise.all([
    reader.warehouse.contents!(requests),
    reader.warehouse.checksums!([relation]),
    limited.contents!(requests),
  ]);
  expect(hashed.map(({ size }) => size)).toEqual([1, 0, 0]);
});

test.each([
  [{ method: 'magic' }, 'has no valid method'],
  [{ token: '' }, 'has no token'],
  [
    { method: 'service-account-json', keyfile_json: '{"private_key": "marked' },
    'has no private_key in keyfile_json.',
  ],
  [{ method: 'service-account', keyfile: 'no-such-key.json' }, 'no-such-key.json'],
])('the target %j gets an error that names the cause', async (settings, message) => {
  await expect(readerOf(api, 'shop', settings).entry('raw.orders')).rejects.toThrow(message);
});
