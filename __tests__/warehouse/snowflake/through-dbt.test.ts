import { expect, test } from '@jest/globals';
import { adapterOf } from '../../../src/warehouse/index.js';
import { throughDbtReader } from '../../../src/warehouse/through-dbt/reader.js';
import type { Task } from '../../../src/warehouse/through-dbt/tasks.js';
import type { DbtConnection } from '../../../src/warehouse/warehouse.js';
import { runStatement } from '../../support/snowflake/statements/index.js';
import { relation, snowflake } from './setup.js';

/** Answers as the reader's Jinja does, without the seconds that dbt takes to start. */
const dbt: DbtConnection = {
  async runJinja(_jinja, tasks, onLine) {
    for (const task of tasks as Task[]) {
      const { columns, rows } =
        'query' in task
          ? runStatement(task.query, snowflake.account, {})
          : {
              columns: { type: 'text' },
              rows: [{ type: snowflake.account.catalogue.get(Object.values(task)[0].join('.')).kind }],
            };
      const cells = rows.map((row) => Object.keys(columns).map((name) => row[name as keyof typeof row]));
      onLine(
        `statewise-answer ${JSON.stringify('header' in task ? [Object.keys(columns), ...cells] : cells)}`,
      );
    }
    return undefined;
  },
  modificationTimes: async (tables) => tables.map(() => '2026-01-01'),
};
const reader = () =>
  throughDbtReader(
    dbt,
    { target: {}, profileFile: 'profiles.yml', workDir: '.', timeoutMs: 60_000 },
    adapterOf('snowflake'),
  );

test("a dynamic table's stamp moves when it is replaced, and not when it refreshes", async () => {
  const stamp = async () =>
    (await reader().catalog([relation('shop.analytics.live')])).entries.get('shop.analytics.live')!.stamp;
  snowflake.createTable('live', { kind: 'dynamic table' });
  const first = await stamp();
  snowflake.write('live', [{ id: 1 }]);
  expect(await stamp()).toBe(first);
  snowflake.createTable('live', { kind: 'dynamic table' });
  expect(await stamp()).not.toBe(first);
});

test('a table whose name differs from another only in case is a doubt', async () => {
  snowflake.createTable('raw.orders');
  snowflake.createTable('raw."orders"');
  const [warehouse, orders] = [reader(), relation('shop.raw.orders')];
  const readings = await warehouse.versions([{ relation: orders }], await warehouse.catalog([orders]));
  expect(readings.get(orders.key)).toMatchObject({ doubt: { why: expect.stringContaining('but for case') } });
});
