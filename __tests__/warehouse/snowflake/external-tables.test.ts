import { expect, test } from '@jest/globals';
import { stagingOf } from '../../../src/dbt/project/staged-sources.js';
import {
  decideStaging,
  readingOfFiles,
  stagedAfter,
  stagingWarnings,
  tableIn,
} from '../../../src/external-tables/decide.js';
import type { Staged } from '../../../src/model/external-table.js';
import { publicPlan } from '../../../src/report/json.js';
import { errors } from '../../support/snowflake/index.js';
import { open, relation, sent, snowflake } from './setup.js';

const FOLDER = '@raw.landing/orders/';

function load(files: Record<string, string>) {
  for (const [name, content] of Object.entries(files)) snowflake.stages.put(FOLDER + name, content);
}

async function look(external = {}, staged?: Staged) {
  const staging = stagingOf({ external: { location: FOLDER, ...external } }, 'refreshes-all', false)!;
  const source = { id: 'orders', name: 'raw.orders', staging };
  const found = await open().externalTables!.inspect([
    { relation: relation('raw.orders'), staging, compares: true, staged },
  ]);
  const facts = found.get('raw.orders')!;
  const table = tableIn(facts);
  const decision = decideStaging(source, facts, staged);
  return {
    ...publicPlan({ environment: '', decisions: [], warnings: [], externalTables: [decision] })
      .externalTables![0],
    reading: readingOfFiles(facts),
    warned: stagingWarnings(source, facts, staged, false).map(({ code }) => code),
    staged: table && stagedAfter(staging, table, staged),
  };
}

const refresh = () => open().externalTables!.refresh(relation('raw.orders'));

test('names added, changed and removed files, and the version follows only the registered ones', async () => {
  load({ 'kept.csv': '1', 'changed.csv': '2', 'removed.csv': '3' });
  snowflake.createExternalTable('raw.orders', FOLDER);
  const first = await look();
  expect(first).toMatchObject({ action: 'skip', warned: [] });
  load({ 'changed.csv': '9', 'added.csv': '4', _SUCCESS: '' });
  snowflake.stages.remove(`${FOLDER}removed.csv`);
  expect(await look({}, first.staged)).toMatchObject({
    action: 'refresh',
    files: ['changed', 'added', 'removed'].map((change) => ({
      name: `landing/orders/${change}.csv`,
      change,
    })),
    warned: ['external-stale'],
    reading: first.reading,
  });
  await refresh();
  const refreshed = await look({}, first.staged);
  expect(refreshed.action).toBe('skip');
  expect(refreshed.reading).not.toEqual(first.reading);
  await refresh();
  expect((await look({}, refreshed.staged)).reading).toEqual(refreshed.reading);
});

test.each([
  ['size', { size: 2 }],
  ['checksum', { md5: 'other' }],
  ['time, without a checksum', { md5: null, modified: new Date(0) }],
])('notices a file that differs only in %s', async (_what, difference) => {
  const file = snowflake.stages.put(`${FOLDER}a.csv`, '1');
  snowflake.createExternalTable('raw.orders', FOLDER);
  Object.assign(file, difference);
  expect((await look()).files).toMatchObject([{ change: 'changed' }]);
});

test('leaves the warehouse suspended while neither the stage nor the table has moved', async () => {
  load({ 'a.csv': '1' });
  snowflake.createExternalTable('raw.orders', FOLDER);
  const first = await look();
  snowflake.suspend();
  expect(await look({}, first.staged)).toEqual(first);
  expect(snowflake.resumes).toBe(1);
  // A file that was registered, and has left the stage again.
  load({ 'b.csv': '2' });
  await refresh();
  snowflake.stages.remove(`${FOLDER}b.csv`);
  expect((await look({}, first.staged)).files).toMatchObject([{ change: 'removed' }]);
});

test('keeps to the pattern, and to the folder', async () => {
  load({ 'a.csv': '1', 'notes.txt': '2', a_csv: '3' });
  snowflake.stages.put('@raw.landing/orders_old/a.csv', '4');
  snowflake.createExternalTable('raw.orders', FOLDER, { pattern: '.*\\.csv' });
  expect((await look({ location: '@raw.landing/orders', pattern: '.*\\\\.csv' })).action).toBe('skip');
  expect((await look({ pattern: "x' or '" })).warned).toEqual(['external-unchecked']);
  expect(sent(/ or /)).toEqual([]);
});

test('an edited definition calls for recreation until the table is replaced', async () => {
  load({ 'a.csv': '1' });
  expect((await look()).action).toBe('recreate');
  snowflake.createExternalTable('raw.orders', FOLDER);
  const edit = { file_format: '(type = json)' };
  const edited = await look(edit, (await look()).staged);
  expect([edited.action, (await look(edit, edited.staged)).action]).toEqual(['recreate', 'recreate']);
  snowflake.createExternalTable('raw.orders', FOLDER);
  expect((await look(edit, edited.staged)).action).toBe('skip');
});

test.each([
  ['RUNNING', []],
  ['STALLED_EXECUTION_ERROR', ['external-stalled']],
  [undefined, ['external-skipped']],
])('a pipe in state %s gives %j, for auto_refresh and for auto_ingest', async (pipeState, warned) => {
  load({ 'a.csv': '1' });
  snowflake.createExternalTable('raw.orders', FOLDER, { pipeState });
  expect((await look({ auto_refresh: true })).warned).toEqual(warned);
  snowflake.createTable('raw.orders', { pipeState });
  expect((await look({ snowpipe: { auto_ingest: true } })).warned).toEqual(warned);
});

test('what cannot be compared is said, and is never recreated', async () => {
  const unchecked = { action: 'skip', warned: ['external-unchecked'] };
  load({ 'a.csv': '1' });
  snowflake.createTable('raw.orders');
  expect(await look()).toMatchObject({ ...unchecked, reading: undefined });
  snowflake.createExternalTable('raw.orders', FOLDER);
  expect(await look({ location: '@raw.ungranted' })).toMatchObject(unchecked);
  expect(await look({ table_format: 'DELTA' })).toMatchObject(unchecked);
  snowflake.account.interfere = (sql) =>
    sql.includes('external_table_files') ? errors.noWarehouse() : undefined;
  expect(await look()).toMatchObject({
    ...unchecked,
    reading: { doubt: { fix: expect.stringContaining('`warehouse`') } },
  });
});

test('finds the one replaced file among 100,000', async () => {
  for (let index = 0; index < 100_000; index += 1) load({ [`${index}.csv`]: '1' });
  snowflake.createExternalTable('raw.orders', FOLDER);
  load({ '99998.csv': '2' });
  expect(await look()).toMatchObject({ fileCount: 1, files: [{ name: 'landing/orders/99998.csv' }] });
});
