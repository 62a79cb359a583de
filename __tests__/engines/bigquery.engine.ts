import { afterAll, beforeAll, describe, expect, test } from '@jest/globals';
import { checkBatchHashes } from '../scenarios/batch-hashes.js';
import { checkContract, checkHashes, sqlSubject } from '../scenarios/contract.js';
import { askAsFivetran } from '../scenarios/questions.js';
import { changeReaders } from '../scenarios/readers.js';
import { testDiffs } from '../scenarios/row-diffs.js';
import { playStory, sqlShop } from '../scenarios/story.js';
import { startBqemulator } from '../support/cloud/bqemulator.js';
import { DbtProject, RAW_DATA } from '../support/dbt-project.js';
import { engine } from '../support/engines.js';
import { readerOf } from '../warehouse/reading.js';

let bigquery: Awaited<ReturnType<typeof startBqemulator>>;
beforeAll(async () => {
  bigquery = await startBqemulator();
  await bigquery.query(...RAW_DATA.map((sql) => sql.replace('varchar', 'string')));
});
afterAll(() => bigquery.stop());

test('the contract and the hashes on bqemulator', async () => {
  const subject = sqlSubject(bigquery, readerOf(bigquery, 'shop'), {
    // The emulator's ALTER TABLE leaves its metadata as it was.
    swap: (table, other) => [`drop table ${table}`, `create table ${table} as select * from ${other}`],
    column: (table) => [`create or replace table ${table} as select *, 1 as more from ${table}`],
  });
  await checkContract(subject);
  await checkHashes(bigquery, subject, 'float64');
});

test('the hashes of batches', () =>
  checkBatchHashes(bigquery, readerOf(bigquery, 'shop'), ['date', 'datetime', 'timestamp']));

test('the story with real dbt-bigquery, and a change of reader', async () => {
  const project = engine('dbt-cloud').use(DbtProject.shop(bigquery.target));
  await playStory(project, sqlShop(bigquery.query));
  expect(await changeReaders(project)).toEqual({ idleStarts: 0 });
});

test("a template's questions are asked again without dbt", () =>
  askAsFivetran(engine('dbt-cloud').use(new DbtProject(bigquery.target)), bigquery.query));

describe('a row diff', () =>
  testDiffs(
    {
      text: 'string',
      float: 'float64',
      integer: 'int64',
      nested: { type: 'array<int64>', of: (items) => `[${items}]` },
    },
    async () => ({
      query: bigquery.query,
      ...readerOf(bigquery, 'shop'),
    }),
  ));
