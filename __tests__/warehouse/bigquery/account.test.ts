/** What a real account has: policies, a time zone, narrow roles, and templates that ask. */
import { beforeEach, expect, test } from '@jest/globals';
import { type BigqueryApi, failure, field, startBigqueryApi } from '../../support/cloud/bigquery-api.js';
import { doubt, moves, readerOf, stopping } from '../reading.js';

let api: BigqueryApi, account: BigqueryApi['account'], reader: ReturnType<typeof readerOf>;
beforeEach(async () => {
  api = stopping(await startBigqueryApi());
  ({ account } = api);
  for (const name of ['raw.orders', 'raw.regions']) account.create(name);
  reader = readerOf(api, 'shop');
});

async function movesOf(read: () => Promise<unknown>, ...changes: (() => unknown)[]) {
  const seen = [await read()];
  for (const change of changes) {
    change();
    seen.push(await read());
  }
  return moves(seen);
}

test('a row access policy is followed to its filter and its tables', async () => {
  const filter = 'id in (select id from raw.regions where owner = session_user())';
  expect(
    await movesOf(
      () => reader.data('raw.orders'),
      () => account.rowPolicies.set('raw.orders', filter),
      () => {},
      () => account.modify('raw.regions'),
      () => account.rowPolicies.set('raw.orders', `not ${filter}`),
      () => (account.user = 'other@shop.example'),
    ),
  ).toEqual([true, false, true, true, true]);
});

test.each([
  ['its statistics', undefined],
  ['its hidden bytes', { statistics: { totalBytesProcessed: '0' } }],
])('a role that cannot list policies learns of one from a dry run, by %s', async (_name, job) => {
  api.interfere = ({ url }) => {
    if (url.pathname.endsWith('rowAccessPolicies')) return failure(403, 'accessDenied');
    return job && account.rowPolicies.size > 0 && url.pathname.endsWith('jobs') ? [200, job] : undefined;
  };
  expect(await reader.read('raw.orders')).toHaveProperty('data');
  account.rowPolicies.set('raw.orders', 'id = 1');
  expect(await reader.read('raw.orders')).toMatchObject({
    doubt: { fix: expect.stringContaining('rowAccessPolicies.list') },
  });
});

test('a column with a policy tag makes the source unknown only where it is masked', async () => {
  account.modify('raw.orders', { schema: { fields: [{ ...field('id'), policyTags: { names: ['pii'] } }] } });
  expect(await reader.read('raw.orders')).toHaveProperty('data');
  account.masked.add('raw.orders');
  expect(await reader.read('raw.orders')).toEqual(doubt('masked'));
  expect(await reader.read('raw.orders', { vouched: true })).toHaveProperty('data');
  api.interfere = ({ url }) => (url.pathname.endsWith('jobs') ? failure(403, 'accessDenied') : undefined);
  expect(await reader.read('raw.orders')).toHaveProperty('data');
});

test("a dataset is read without its access list, and AI's functions are built in", async () => {
  api.interfere = ({ url }) =>
    url.pathname.endsWith('/raw') && url.searchParams.get('datasetView') !== 'METADATA'
      ? failure(403, 'accessDenied')
      : undefined;
  expect(await reader.read('raw.orders')).toHaveProperty('data');
  expect(await reader.called('ai.generate_bool')).toBeUndefined();
});

test('rows that are streamed into a model move its stamp', async () => {
  const stream = () =>
    Object.assign(account.tables.get('raw.orders')!, { streamingBuffer: { estimatedRows: '1' } });
  expect(await movesOf(async () => (await reader.entry('raw.orders')).stamp, stream)).toEqual([true]);
});

test("the project's time zone is read, once", async () => {
  account.timeZone = 'Asia/Tokyo';
  await reader.warehouse.catalog([]);
  expect([(await reader.warehouse.catalog([])).timeZone, api.callsTo(/queries$/).length]).toEqual([
    'Asia/Tokyo',
    1,
  ]);
});

test.each([
  [{ sql: 'describe `shop`.`raw`.`refunds`', isListing: true }, [false, false, true]],
  [{ sql: 'describe `shop`.`raw`', isListing: true }, [false, false, true]],
  [{ sql: 'describe `shop`.`raw`.`orders`' }, [false, true, false]],
  [{ sql: 'select max(id) from raw.orders' }, [true, false, false]],
])('the answer to %j follows rows, columns and tables: %j', async (question, expected) => {
  expect(
    await movesOf(
      async () => (await reader.warehouse.answers!([question]))[0],
      () => (account.modify('raw.orders'), (account.rowsOf = () => [['2']])),
      () => account.modify('raw.orders', { schema: { fields: [field('id')] } }),
      () => account.create('raw.refunds'),
    ),
  ).toEqual(expected);
});

test("doctor's trials hold, and show one that fails", async () => {
  const tried = async () =>
    (await reader.warehouse.assumptions!([reader.relation('raw.orders')])).map(({ holds }) => holds);
  expect(await tried()).toEqual([true, true, true]);
  api.interfere = ({ body }) =>
    body.query?.includes('__TABLES__') ? failure(400, 'bytesBilledLimitExceeded') : undefined;
  expect(await tried()).toEqual([false, true, true]);
});
