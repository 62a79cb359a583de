/** Whole builds with real dbt-snowflake, on an emulator that runs the SQL. */
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { playHistory } from './oracle.js';
import { type Fakesnow, startFakesnow } from '../support/cloud/fakesnow.js';

let fakesnow: Fakesnow;
beforeAll(async () => void (fakesnow = await startFakesnow()));
afterAll(() => fakesnow.stop());

test('a random history on fakesnow, with an incremental model and a snapshot, leaves the same rows as plain dbt', async () => {
  const { reuses, spared } = await playHistory({
    databases: [fakesnow.database(), fakesnow.database()],
    seed: 4,
    steps: 4,
  });
  expect(Math.min(reuses, spared)).toBeGreaterThan(0);
});
