import { expect } from '@jest/globals';
import { DbtProject, hoursFromNow, RAW_DATA, SHOP_MODELS } from '../support/dbt-project.js';
import { type Engine, HAS_PLUGIN } from '../support/engines.js';

/** What the story does to a warehouse. */
export interface Shop {
  insertOrder(id: number | null): Promise<unknown>;
  insertCustomer(id: number): Promise<unknown>;
  fixOrderId(id: number): Promise<unknown>;
  dropStagedOrders(): Promise<unknown>;
  /** Orders per country in `mart_orders`, where the warehouse has rows. */
  mart?(): Promise<string[]>;
}

const JOIN = 'models/marts/int_order_customers.sql';
const ORDERS = 'models/staging/stg_orders.sql';
const ORDER_PATH = ['int_order_customers', 'mart_orders', 'stg_orders'];

/** The main job from first run to a failed test, checked against what dbt says it built. */
export async function playStory(project: DbtProject, shop: Shop) {
  const joinSql = project.read(JOIN);
  const setPolicy = (policy: string) =>
    project.write({ [JOIN]: `{{ config(freshness={'build_after': ${policy}}) }}\n${joinSql}` });
  async function expectBuilt(names: string[], rows?: string[]) {
    const result = await project.build();
    expect(result.built).toEqual(names);
    expect(project.builtByDbt()).toEqual(names);
    expect(result.ran.stderr.includes("without Statewise's plugin") && HAS_PLUGIN).toBe(false);
    if (rows && shop.mart) expect(await shop.mart()).toEqual(rows);
    return result;
  }

  const first = await expectBuilt(SHOP_MODELS, ['JP|1', 'NL|2']);
  expect(first.of('stg_orders')).toMatchObject({ reasons: [{ code: 'never-built' }], status: 'success' });
  await expectBuilt([]);

  project.edit(ORDERS, '    amount\n', '    amount,\n    amount * 100 as cents\n');
  expect((await expectBuilt(['stg_orders'])).codes('int_order_customers')).toEqual(['unused-columns']);
  project.edit(ORDERS, '    amount,\n', '    amount + 1 as amount,\n');
  const edited = await expectBuilt(ORDER_PATH);
  expect(edited.codes('stg_orders')).toEqual(['code-changed']);
  expect(edited.codes('mart_orders')).toContain('parent-changed');

  project.write({
    [ORDERS]: `-- One row per order.\n{# Cents are exact. #}\n${project.read(ORDERS).replace(/\s+/g, ' ').replace(' * ', '*')} /* end */`,
  });
  await expectBuilt([]);

  await shop.insertOrder(4);
  const loaded = await expectBuilt(ORDER_PATH, ['JP|1', 'NL|3']);
  expect(loaded.of('stg_orders').reasons).toMatchObject([
    { code: 'new-data', cause: 'source.shop.raw.orders', message: 'raw.orders has new data' },
  ]);

  setPolicy("{'count': 4, 'period': 'hour'}");
  await shop.insertOrder(5);
  const held = await expectBuilt(['stg_orders'], ['JP|1', 'NL|3']);
  expect(held.codes('int_order_customers')).toEqual(['not-due', 'new-data']);
  const due = held.of('int_order_customers').dueAt!.slice(0, 16).replace('T', ' ');
  expect((await project.cli('plan', '--format', 'markdown')).stdout).toContain(`due ${due} UTC`);
  expect((await project.plan('--at', hoursFromNow(5))).built).toEqual(['int_order_customers', 'mart_orders']);

  setPolicy("{'count': 0, 'period': 'minute', 'updates_on': 'all'}");
  await shop.insertOrder(6);
  expect((await expectBuilt(['stg_orders'])).codes('int_order_customers')).toContain('waiting-for-all');
  await shop.insertCustomer(3);
  await expectBuilt(['int_order_customers', 'mart_orders', 'stg_customers'], ['JP|1', 'NL|5']);

  await shop.dropStagedOrders();
  expect((await expectBuilt(['stg_orders'])).warned('missing')).toEqual(['stg_orders']);

  project.write({ [JOIN]: joinSql });
  await shop.insertOrder(null);
  expect((await project.json('build')).ran.code).toBe(1);
  const again = await project.json('build');
  expect(again.ran.code).toBe(1);
  expect(again.codes('stg_orders')).toEqual(['test-failed']);
  expect(project.builtByDbt()).toEqual(['stg_orders']);
  expect(again.of('not_null_stg_orders_order_id').status).toBe('fail');
  expect(again.of('mart_orders').status).toBe('skipped');
  await shop.fixOrderId(7);
  await expectBuilt(ORDER_PATH, ['JP|1', 'NL|6']);
  await expectBuilt([]);
}

/** On DuckDB. */
export async function playStoryOn(engine: Engine) {
  const database = engine.database();
  await database.query(...RAW_DATA);
  await playStory(engine.use(DbtProject.shop(database.target)), sqlShop(database.query));
}

export function sqlShop(
  query: (statement: string) => Promise<string[][]>,
  raw = 'raw',
  built = 'analytics',
): Shop {
  return {
    insertOrder: (id) => query(`insert into ${raw}.orders values (${id}, 1, 10)`),
    insertCustomer: (id) => query(`insert into ${raw}.customers values (${id}, 'BR')`),
    fixOrderId: (id) => query(`update ${raw}.orders set id = ${id} where id is null`),
    dropStagedOrders: () => query(`drop table ${built}.stg_orders`),
    mart: async () => (await query(`select country, orders from ${built}.mart_orders`))[0],
  };
}
