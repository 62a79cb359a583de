/** The reader's limits and costs, and the live check of `__TABLES__`, on the stand-in. */
import { expect, jest, test } from '@jest/globals';
import { worthTheBytes } from '../../../src/planner/columns/contents.js';
import { Client } from '../../../src/warehouse/bigquery/client.js';
import { checkListing } from '../../live/bigquery-listing.js';
import { Example, table } from '../../planner/example.js';
import { failure, startBigqueryApi } from '../../support/cloud/bigquery-api.js';
import { doubt, moves, readerOf, stopping } from '../reading.js';

async function start() {
  const api = stopping(await startBigqueryApi());
  api.account.create('raw.orders');
  return { api, reader: readerOf(api, 'shop') };
}

test('the live check passes where `__TABLES__` is answered, and fails where it is refused', async () => {
  const { api, reader } = await start();
  await checkListing(reader, 'raw.orders');
  api.interfere = ({ body }) => (body.query ? failure(403, 'accessDenied') : undefined);
  // Asking for 302 tables would take three seconds. The check restores this.
  jest.spyOn(Client.prototype, 'table').mockResolvedValue(undefined);
  await expect(checkListing(reader, 'raw.orders')).rejects.toThrow('accessDenied');
});

test('a wildcard with too many shards is unknown', async () => {
  const { api, reader } = await start();
  const most = 1500;
  for (let at = 0; at <= most; at += 1) api.account.create(`raw.events_${at}`);
  expect(await reader.read('raw.events_*')).toEqual(doubt(`more than ${most} shards`));
});

test('the audit hashes a table only up to a size', async () => {
  const { api, reader } = await start();
  const most = 10 * 2 ** 30;
  const hashed = [];
  for (api.account.bytes of [most, most + 1])
    hashed.push((await reader.warehouse.checksums!([reader.relation('raw.orders')])).size);
  expect(hashed).toEqual([1, 0]);
});

test("a query has Statewise's label, and keeps to the target's project, reservation and limit", async () => {
  const { api } = await start();
  const settings = { execution_project: 'pays', reservation: 'nightly', maximum_bytes_billed: 2 ** 31 };
  await readerOf(api, 'shop', settings).data('raw.orders', { query: 'select 1', queryAlone: true });
  expect(api.queries('pays')).toMatchObject([
    { labels: { tool: 'statewise' }, reservation: 'nightly', maximumBytesBilled: String(2 ** 31) },
  ]);
});

test('a target without a project is read through dbt', async () => {
  const { api } = await start();
  await expect(readerOf(api, 'shop', { project: undefined }).entry('raw.orders')).rejects.toThrow(
    'dbt must not start',
  );
});

test("each part of a table's signal moves it alone", async () => {
  const { api, reader } = await start();
  const seen = [await reader.data('raw.orders')];
  for (const part of ['creationTime', 'lastModifiedTime', 'numRows', 'numBytes', 'etag']) {
    api.account.tables.get('raw.orders')![part] = '7';
    seen.push(await reader.data('raw.orders'));
  }
  expect(moves(seen)).toEqual([true, true, true, true, false]);
});

test("cutoff: auto tries a hash up to 5% of a run's bytes", () => {
  const example = new Example([table('mart', ['orders'])]).load('orders');
  example.traces.get('mart')!.bytes = 10_000;
  const budget = 500;
  const { edges } = example.plan({ cutoff: 'auto' });
  const tried = [budget, budget + 1].map(
    (bytes) =>
      worthTheBytes(example.graph(), edges, new Set(['mart']), new Map([['orders', bytes]]), true).length,
  );
  expect(tried).toEqual([1, 0]);
});
