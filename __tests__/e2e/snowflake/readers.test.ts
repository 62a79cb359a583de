import { afterEach, beforeEach, expect, test } from '@jest/globals';
import { stringify } from 'yaml';
import { DbtProject } from '../../support/dbt-project.js';
import { type Snowflake, SqlError, startSnowflake } from '../../support/snowflake/index.js';

let snowflake: Snowflake;
beforeEach(async () => void (snowflake = await startSnowflake()));
afterEach(() => snowflake.close());

const copies = (source: string, names: string[]) =>
  Object.fromEntries(
    names.map((name) => [`models/${name}.sql`, `select * from {{ source('${source}', '${name}') }}`]),
  );

test('a lower-case quoted schema is found, and only a loaded_at query that decides alone resumes the warehouse', async () => {
  snowflake.createTable('"raw".orders');
  snowflake.createTable('"raw".events');
  const tables = [
    { name: 'orders', config: { loaded_at_field: 'id' } },
    { name: 'events', config: { loaded_at_field: 'id', meta: { statewise: { changes: 'loaded-at' } } } },
  ];
  const project = new DbtProject(snowflake.target, {
    'models/sources.yml': stringify({ sources: [{ name: 'raw', quoting: { schema: true }, tables }] }),
    ...copies('raw', ['orders', 'events']),
  });
  await project.build();
  snowflake.write('"raw".orders');
  const { plan, built, ran } = await project.plan();
  expect(built).toEqual(['orders']);
  expect(plan.neededWarehouse).toEqual([
    { id: 'source.shop.raw.events', name: 'raw.events', why: 'its loaded_at query' },
  ]);
  expect(ran.stderr).toContain('A running warehouse was needed for raw.events');
});

test('it builds and warns when SHOW PARAMETERS is refused, and when the reads after the build fail', async () => {
  snowflake.createTable('raw.orders');
  const sources = stringify({ sources: [{ name: 'raw', tables: [{ name: 'orders' }] }] });
  const project = new DbtProject(snowflake.target, {
    'models/sources.yml': sources,
    ...copies('raw', ['orders']),
  });
  const isRefused = (sql: string) =>
    /^show parameters in/.test(sql) || (/^show tables/.test(sql) && snowflake.has('orders'));
  snowflake.account.interfere = (sql) =>
    isRefused(sql) ? new SqlError('003001', '42501', 'Insufficient privileges') : undefined;
  const { built, plan } = await project.build();
  expect([built, plan.warnings.map(({ code }) => code)]).toEqual([
    ['orders'],
    ['session-unread', 'not-recorded'],
  ]);
  expect(plan.warnings[1].message).toMatch(/^orders could not be read after the build.*Insufficient/);
});

test('through dbt, LAST_ALTERED counts for ordinary tables alone', async () => {
  const odd = ['dynamic', 'external', 'hybrid', 'iceberg'] as const;
  const plain = ['loaded', 'slowly_loaded', 'still'];
  for (const name of odd) snowflake.createTable(`raw.${name}`, { kind: `${name} table` });
  for (const name of plain) snowflake.createTable(`raw.${name}`);
  snowflake.createTable('vendor.public.shared');
  snowflake.account.catalogue.origins.set('VENDOR', 'VENDOR_ORG.ACCOUNT.PRICES');
  const sources = [
    { name: 'raw', tables: [...odd, ...plain].map((name) => ({ name })) },
    { name: 'public', database: 'vendor', tables: [{ name: 'shared' }] },
  ];
  const project = new DbtProject(snowflake.target, {
    'models/sources.yml': stringify({ sources }),
    ...copies('raw', [...odd, ...plain]),
    ...copies('public', ['shared']),
  });
  await project.build('--reader', 'dbt');
  snowflake.write('raw.loaded');
  snowflake.account.catalogue.get('raw.slowly_loaded').rows.push({ id: 1 });
  const result = await project.plan('--reader', 'dbt');
  expect(
    Object.fromEntries(result.plan.decisions.map(({ name }) => [name, result.codes(name).join()])),
  ).toEqual({
    ...Object.fromEntries([...odd, 'shared'].map((name) => [name, 'unknown'])),
    loaded: 'new-data',
    slowly_loaded: 'new-data',
    still: 'up-to-date',
  });
  expect(result.of('hybrid').reasons[0].message).toContain('it is a hybrid table');
  expect(result.plan.neededWarehouse!.map(({ name }) => name).sort()).toEqual(
    plain.map((name) => `raw.${name}`),
  );
});
