import { expect, test } from '@jest/globals';
import type { Probe } from '../../src/model/facts.js';
import { adapterOf, openWarehouse } from '../../src/warehouse/index.js';
import { dbtRunner, type Task } from '../../src/warehouse/through-dbt/tasks.js';
import type { DbtConnection } from '../../src/warehouse/warehouse.js';
import { doubt, tokenOfValue } from './reading.js';

const relation = { key: 'orders', sql: 'd.s.orders', parts: { database: 'd', schema: 's', name: 'orders' } };

/** A warehouse with one table, behind a dbt that answers as the reader's Jinja does. */
function open(type: string, { zone = ['UTC'], rows = '3' } = {}) {
  let starts = 0;
  const answer = (task: Task) => {
    if (!('query' in task)) return ['table'];
    if (/zone|current_timestamp/i.test(task.query)) return zone;
    return [task.query.includes('count(*)') ? rows : '7'];
  };
  const dbt: DbtConnection = {
    async runJinja(_jinja, tasks, onLine) {
      starts += 1;
      for (const task of tasks as Task[]) onLine(`statewise-answer ${JSON.stringify([answer(task)])}`);
      return undefined;
    },
    modificationTimes: async (tables) => tables.map(() => '2026-01-01'),
  };
  const context = { target: {}, profileFile: 'profiles.yml', workDir: '.', timeoutMs: 60_000 };
  const warehouse = openWarehouse(adapterOf(type), context, dbt, true);
  const read = async (probe: Partial<Probe> = {}) =>
    (await warehouse.versions([{ relation, ...probe }], await warehouse.catalog([relation]))).get('orders');
  return { warehouse, read, starts: () => starts };
}

test.each(['databricks', 'bigquery', 'redshift', 'trino'])(
  "%s's modification time is not trusted",
  async (type) => {
    expect(await open(type).read()).toEqual(doubt('not known to follow the rows'));
  },
);

test('the row count goes with a query, unless that decides alone', async () => {
  const query = 'select max(id) from d.s.orders';
  const [full, emptied] = [open('bigquery'), open('bigquery', { rows: '2' })];
  expect(await full.read({ query })).toEqual(await full.read({ query }));
  expect(await emptied.read({ query })).not.toEqual(await full.read({ query }));
  expect(await emptied.read({ query, queryAlone: true })).toMatchObject({ data: tokenOfValue('7') });
});

const hoursAhead = (hours: number) => new Date(Date.now() + hours * 3_600_000).toISOString().slice(0, 19);

test.each([
  ['snowflake', ['TIMEZONE', 'America/Los_Angeles'], 'America/Los_Angeles'],
  ['databricks', ['-08:00'], 'Etc/GMT+8'],
  ['databricks', ['GMT+05:45'], expect.stringMatching(/^Asia\/Kath?mandu$/)],
  ['postgres', ['UTC+8', '-28800'], 'Etc/GMT+8'],
  ['redshift', [hoursAhead(9)], 'Etc/GMT-9'],
  ['trino', ['2026-01-01 10:00:00.123000-08:00'], 'Etc/GMT+8'],
])('%s gives its time zone as %j, in the start that lists', async (type, zone, expected) => {
  const { warehouse, starts } = open(type, { zone });
  expect((await warehouse.catalog([relation])).timeZone).toEqual(expected);
  expect(starts()).toBe(1);
});

test('a call with a schema is a doubt, and dbt is not started for it', async () => {
  const { warehouse, starts } = open('bigquery');
  const found = await warehouse.functions([['lower'], ['SAFE', 'NET', 'host'], ['utils', 'rate']]);
  expect(Object.fromEntries(found)).toEqual({ 'utils.rate': doubt('utils.rate') });
  expect(starts()).toBe(0);
});

test('half an answer from dbt is a failure of that query', async () => {
  const dbt: DbtConnection = {
    async runJinja(_jinja, _tasks, onLine) {
      for (const answer of ['[["1"]]', '[["7', '[["8"]]']) onLine(`statewise-answer ${answer}`);
      return undefined;
    },
    modificationTimes: async () => [],
  };
  const context = { target: {}, profileFile: 'profiles.yml', workDir: '.', timeoutMs: 60_000 };
  expect(await dbtRunner(dbt, context).run(['select 7', 'select 8'])).toEqual([
    { error: 'dbt gave an incomplete answer' },
    { rows: [['8']] },
  ]);
});
