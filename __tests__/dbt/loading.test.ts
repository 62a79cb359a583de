import { expect, test } from '@jest/globals';
import { sketch } from './project-of.js';

const FROM_LAST_DAY = 'select * from raw.events where day >= (select max(day) from shop.analytics.orders)';

test.each([
  [FROM_LAST_DAY, ['day'], ['day'], undefined],
  [FROM_LAST_DAY, { field: 'day', data_type: 'DATE' }, ['day'], undefined],
  [FROM_LAST_DAY, { field: 'day', granularity: 'month' }, undefined, true],
  [FROM_LAST_DAY, undefined, undefined, true],
  ['select * from raw.events', ['day'], undefined, undefined],
])('after %s has overwritten partitions of %j, a query goes by %j', (sql, partitions, key, isRepeated) => {
  const config = {
    materialized: 'incremental',
    incremental_strategy: 'insert_overwrite',
    partition_by: partitions,
  };
  const { node } = sketch({ sql, node: { config } });
  expect([node.loading?.key, node.traits.loadsUnseen]).toEqual([key, isRepeated]);
});
