import { expect, test } from '@jest/globals';
import { failEveryStep } from './oracle/failures.js';
import * as product from './oracle/product.js';

test('whichever part fails at whichever step, no claim is left behind and the next run is right', async () => {
  const struck = await failEveryStep(product, 24);
  expect([...struck.keys()].sort()).toEqual([
    ...['clock.elapsed', 'clock.now', 'dbt.build', 'dbt.finish', 'host.builder', 'host.show'],
    ...[
      'source.load',
      'source.prefetch',
      'source.save',
      'staging.inspect',
      'staging.remember',
      'staging.run',
    ],
    ...['store.read', 'store.replace', 'warehouse.catalog', 'warehouse.checksums', 'warehouse.versions'],
  ]);
});
