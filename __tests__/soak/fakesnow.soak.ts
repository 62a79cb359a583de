/** Whole builds with real dbt-snowflake, on an emulator that runs the SQL. */
import { afterAll, beforeAll, describe, expect, test } from '@jest/globals';
import { stringify } from 'yaml';
import { testDiffs } from '../scenarios/row-diffs.js';
import { type Fakesnow, startFakesnow } from '../support/cloud/fakesnow.js';
import { RAW_DATA } from '../support/dbt-project.js';
import { shopRepository } from '../support/repository.js';
import { readerOf } from '../warehouse/reading.js';
import { playHistory } from './oracle.js';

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

test("a pull request adds to a clone of production's incremental model, and clean-up drops it, but no schema with a stage", async () => {
  const { target, query } = fakesnow.database();
  await query(...RAW_DATA);
  const ledger = (note: string) => ({
    'models/ledger.sql': `{{ config(materialized='incremental') }} select id, '${note}' as note from {{ source('raw', 'orders') }}
      {% if is_incremental() %} where id > (select max(id) from {{ this }}) {% endif %}`,
  });
  const outputs = { prod: target, ci: { ...target, schema: 'pr_7' } };
  const profiles = { 'profiles.yml': stringify({ shop: { target: 'prod', outputs } }) };
  const { project, repository } = await shopRepository(target, { ...ledger('old'), ...profiles });
  await project.build('--select', 'ledger');
  await query('insert into raw.orders values (4, 1, 10)');
  await repository.git('checkout', '--quiet', '-b', 'feature');
  project.write(ledger('new'));
  const ci = ['--target', 'ci', '--environment', 'pr-7'];
  expect(
    (await project.build(...ci, '--defer-to', 'prod', '--base-ref', 'main', '--select', 'ledger')).built,
  ).toEqual(['ledger']);
  expect(await query('select * from pr_7.ledger', 'select * from analytics.ledger')).toEqual([
    ['1|old', '2|old', '3|old', '4|new'],
    ['1|old', '2|old', '3|old'],
  ]);
  expect(fakesnow.output()).toMatch(/^cloned PR_7\.LEDGER$/m);
  await query('create stage pr_7.landing');
  const cleanUp = async () => JSON.parse((await project.cli('clean-up', '--json', ...ci)).stdout);
  expect(await cleanUp()).toMatchObject({ dropped: [expect.stringMatching(/ledger/i)], schemas: [] });
  await expect(query('select * from pr_7.ledger')).rejects.toThrow('does not exist');

  project.write({ 'profiles.yml': profiles['profiles.yml'].replace('pr_7', 'ci_7') });
  await project.build(...ci, '--defer-to', 'prod', '--base-ref', 'main', '--select', 'ledger');
  expect(await cleanUp()).toMatchObject({ schemas: [expect.stringMatching(/CI_7$/)] });
});

describe('a row diff', () =>
  testDiffs(
    { float: 'float', nested: { type: 'variant', of: (items) => `parse_json('[${items}]')` } },
    async () => {
      const database = fakesnow.database();
      await database.query('create schema raw');
      return { query: database.query, ...readerOf(database, String(database.target.database)) };
    },
  ));
