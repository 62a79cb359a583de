import { fileURLToPath } from 'node:url';
import { expect, test } from '@jest/globals';
import { runProcess } from '../../../src/common/process.js';
import { startSnowflake } from '../../support/snowflake/index.js';
import { catalogOf, open, readAll, relation, sent, snowflake } from './setup.js';

const program = fileURLToPath(new URL('read-once.ts', import.meta.url));

test.each([
  ['login', () => true],
  ['statement', (path: string) => !path.includes('login')],
])('an endless 503 at a %s is an error, after which the process ends by itself', async (_step, isDown) => {
  snowflake.account.outage = (path) => (isDown(path) ? 503 : undefined);
  const args = ['--import', 'tsx', program, JSON.stringify(snowflake.target)];
  const { exitCode, stdout } = await runProcess(process.execPath, args, {
    env: process.env,
    timeoutMs: 300_000,
  });
  expect(stdout.toString()).toMatch(
    /^warehouse-unreachable: .*no answer within 3 s \(HTTP 503\)\ntimers: 0\n$/,
  );
  expect(exitCode).toBe(0);
});

test('rides out a passing 503', async () => {
  snowflake.createTable('orders');
  let requests = 0;
  snowflake.account.outage = () => (requests++ % 2 === 0 ? 503 : undefined);
  expect((await catalogOf('orders')).entries.size).toBe(1);
});

test('a closed port is an error that points at the address', async () => {
  const gone = await startSnowflake();
  await gone.close();
  open(gone.target);
  await expect(catalogOf()).rejects.toMatchObject({
    code: 'warehouse-unreachable',
    message: expect.stringContaining('ECONNREFUSED'),
    fix: expect.stringContaining('`host`'),
  });
});

test('a query that never ends is cancelled, and is a doubt for its relation alone', async () => {
  const names = ['raw.quick', 'raw.slow'];
  for (const name of names) snowflake.createTable(name);
  snowflake.account.interfere = (sql) => (sql.includes('from raw.slow') ? 'hang' : undefined);
  const reader = open({}, { timeoutMs: 3_000 });
  const readings = await readAll(
    names.map((name) => ({
      relation: relation(name),
      query: `select max(id) from ${name}`,
      queryAlone: true,
    })),
  );
  await reader.close();
  expect(readings.get('raw.quick')).toHaveProperty('data');
  expect(readings.get('raw.slow')).toMatchObject({ doubt: { why: expect.stringContaining('no answer') } });
  expect(sent(/from raw.slow/).map((statement) => statement.cancelled)).toEqual([true, true]);
});

test('in an outage, waiting statements are not all sent to wait out a deadline each', async () => {
  const names = Array.from({ length: 60 }, (_, index) => `d${index}.s.t`);
  snowflake.account.interfere = (sql) => (sql.startsWith('show tables') ? 'hang' : undefined);
  open({}, { timeoutMs: 2_000 });
  expect((await catalogOf(...names)).unreadable.size).toBe(60);
  expect(sent(/^show tables/).length).toBeLessThan(30);
});
