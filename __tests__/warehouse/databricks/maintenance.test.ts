import { expect, test } from '@jest/globals';
import { recordedLakehouse, startDatabricksApi } from '../../support/cloud/databricks-api.js';
import { doubt, moves, readerOf, stopping } from '../reading.js';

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
