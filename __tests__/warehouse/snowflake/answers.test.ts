import { expect, test } from '@jest/globals';
import { moves } from '../reading.js';
import { open, snowflake } from './setup.js';

test('the answer to a listing follows which relations exist, and not their rows', async () => {
  const warehouse = open();
  const ask = async () =>
    (await warehouse.answers!([{ sql: 'show objects in SHOP.RAW limit 10000', isListing: true }]))[0];
  const answers = [await ask()];
  snowflake.createTable('raw.orders');
  answers.push(await ask());
  snowflake.write('raw.orders');
  answers.push(await ask());
  expect(answers).not.toContain(undefined);
  expect(moves(answers)).toEqual([true, false]);
  expect(snowflake.resumes).toBe(0);
});

test('a question that fails has no answer, and spoils no other', async () => {
  snowflake.createTable('raw.orders');
  const questions = ['raw.gone', 'raw.orders'].map((name) => ({ sql: `describe table SHOP.${name}` }));
  expect(await open().answers!(questions)).toEqual([undefined, expect.any(String)]);
});
