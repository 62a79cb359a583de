import { afterAll, beforeAll, describe, expect, test } from '@jest/globals';
import { checkBatchHashes } from '../scenarios/batch-hashes.js';
import { checkContract, checkHashes, sqlSubject } from '../scenarios/contract.js';
import { testDiffs } from '../scenarios/row-diffs.js';
import { startSpark } from '../support/cloud/spark.js';
import { across, doubt, moves, readerOf } from '../warehouse/reading.js';

let spark: Awaited<ReturnType<typeof startSpark>>;
let reader: ReturnType<typeof readerOf>;
beforeAll(async () => {
  spark = await startSpark();
  reader = readerOf(spark, 'spark_catalog', {}, 600_000);
  await spark.query('create schema raw', 'create schema kept');
});
afterAll(() => spark.stop());

test('the contract and the hashes on Spark with Delta', async () => {
  const subject = sqlSubject(spark, reader, {
    // Delta without Databricks has no TRUNCATE, and its REPLACE takes no query.
    truncate: (table) => [`insert overwrite ${table} select * from ${table} where false`],
    replace: (table) => [`create or replace table ${table} (id int, amount int)`],
    swap: (table, other) => [
      `alter table ${table} rename to ${table}_old`,
      `alter table ${other} rename to ${table}`,
    ],
  });
  await checkContract(subject);
  await checkHashes(spark, subject, 'double', {
    maps: ["select map('k', 1) as a", "select map('k', 2) as a"],
    local: [
      "select timestamp_ntz '2026-01-01 00:00:00.000001' as a",
      "select timestamp_ntz '2026-01-01 00:00:00.000002' as a",
    ],
    variants: ["select parse_json('null') as a", 'select parse_json(null) as a'],
  });
}, 3_600_000);

test('the hashes of batches', () => checkBatchHashes(spark, reader, ['date', 'timestamp_ntz', 'timestamp']));

test("Delta's own maintenance commits are no new data, and files without a log are unknown", async () => {
  const insert = 'insert into kept.orders values (2)';
  await spark.query(
    'create table kept.orders (id int)',
    insert,
    insert,
    'create table kept.files (id int) using parquet',
  );
  const changes = [
    'optimize kept.orders',
    'vacuum kept.orders',
    "alter table kept.orders set tblproperties ('a' = 'b')",
    'restore kept.orders version as of 1',
  ];
  expect(moves(await across(spark, changes, () => reader.data('kept.orders')))).toEqual([
    false,
    false,
    false,
    true,
  ]);
  expect((await spark.query('describe history kept.orders'))[0].join()).toMatch(
    /OPTIMIZE.*VACUUM START.*VACUUM END/,
  );
  expect(await reader.read('kept.files')).toEqual(doubt('stored as PARQUET'));
});

describe('a row diff', () =>
  testDiffs(
    { text: 'string', float: 'double', nested: { type: 'array<int>', of: (items) => `array(${items})` } },
    async () => ({
      query: spark.query,
      ...reader,
    }),
  ));
