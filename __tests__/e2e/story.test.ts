import { test } from '@jest/globals';
import { playStory, sqlShop } from '../scenarios/story.js';
import { duckdb } from '../support/databases.js';
import { DbtProject, RAW_DATA } from '../support/dbt-project.js';
import { startSnowflake } from '../support/snowflake/index.js';

test('the story on DuckDB', async () => {
  const database = duckdb();
  await database.query(...RAW_DATA);
  await playStory(DbtProject.shop(database.target), sqlShop(database.query));
});

test('the story on the Snowflake stand-in', async () => {
  const snowflake = await startSnowflake();
  snowflake.createTable('raw.orders');
  snowflake.createTable('raw.customers');
  const write = async (table: string, failingRows?: number) => {
    snowflake.write(table);
    if (failingRows !== undefined) snowflake.setFailingRows(failingRows);
  };
  try {
    await playStory(DbtProject.shop(snowflake.target), {
      insertOrder: (id) => write('raw.orders', id === null ? 1 : 0),
      insertCustomer: () => write('raw.customers'),
      fixOrderId: () => write('raw.orders', 0),
      dropStagedOrders: async () => snowflake.drop('stg_orders'),
    });
  } finally {
    await snowflake.close();
  }
});
