/** What the manual says and no other test shows. */
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterEach, expect, jest, test } from '@jest/globals';
import { setOutputs } from '../../src/action/publish.js';
import { Terminal } from '../../src/cli/terminal.js';
import { manualLink } from '../../src/common/product.js';
import { manualNote } from '../../src/report/summary.js';
import { policyOf } from '../../src/dbt/project/policy.js';
import { parseOptions } from '../../src/job/options.js';
import type { WarehouseContext } from '../../src/run/context.js';
import { cutoffOf } from '../../src/run/hash-step.js';
import { model } from '../dbt/fixtures.js';
import { HOUR } from '../planner/example.js';
import { scratchDir } from '../support/programs.js';
import { sampleChange } from '../support/sample-change.js';
import { page, tableOf } from './pages.js';

afterEach(() => void jest.restoreAllMocks());

test('the defaults in the reference are what a job gets without those inputs', () => {
  jest.replaceProperty(process, 'env', {});
  // These are filled in later, from the event or the project.
  const elsewhere = ['command', 'dbt'];
  const defaults = tableOf(page('reference'), 'Input').filter(
    ([name, value]) => /^\S+$/.test(name) && /^\S+$/.test(value) && !elsewhere.includes(name),
  );
  expect(defaults.length).toBeGreaterThan(12);
  expect(parseOptions(Object.fromEntries(defaults))).toEqual(parseOptions({}));
});

test('an output of names is cut at its limit', () => {
  const most = 120_000;
  const dir = scratchDir();
  const file = join(dir, 'output');
  writeFileSync(file, '');
  jest.replaceProperty(process, 'env', { GITHUB_OUTPUT: file });
  jest.spyOn(process.stdout, 'write').mockReturnValue(true);
  setOutputs(sampleChange(300, 0, (index) => `${'n'.repeat(500)}${index}`).plan, dir, '');
  const { length } = /^\[".*/m.exec(readFileSync(file, 'utf8'))![0];
  expect(length).toBeLessThanOrEqual(most);
  expect(length).toBeGreaterThan(most - 510);
});

test('colour and width follow the terminal and NO_COLOR', () => {
  jest.spyOn(process, 'on').mockReturnThis();
  function layoutOn(stream: object, env = {}) {
    jest.replaceProperty(process, 'env', env);
    const stdout = jest.spyOn(process, 'stdout', 'get').mockReturnValue(stream as typeof process.stdout);
    const { paint, width } = new Terminal(false, false).layout;
    stdout.mockRestore();
    return { isColoured: paint('red', 'text') !== 'text', width };
  }
  expect(layoutOn({ isTTY: true, columns: 300 })).toEqual({
    isColoured: true,
    width: 120,
  });
  expect(layoutOn({ isTTY: true, columns: 70 }, { NO_COLOR: '1' })).toEqual({ isColoured: false, width: 70 });
  expect(layoutOn({})).toEqual({ isColoured: false, width: 100 });
});

test('messages link to STATEWISE_SOURCE_URL, or else to the installed manual', () => {
  jest.replaceProperty(process, 'env', { STATEWISE_SOURCE_URL: 'https://git.example/statewise/blob/v1' });
  expect(manualLink('errors', 'no-dbt')).toBe('https://git.example/statewise/blob/v1/docs/errors.md#no-dbt');
  jest.replaceProperty(process, 'env', {});
  jest.replaceProperty(process, 'argv', ['node', 'dist/cli/index.js']);
  expect(manualLink('errors', 'no-dbt')).toBe(`${pathToFileURL('docs/errors.md').href}#no-dbt`);
  expect(manualNote('Errors', 'errors', 'no-dbt')).toBe(
    `<a href="${manualLink('errors', 'no-dbt')}">Errors</a>`,
  );
  process.env.GITHUB_ACTIONS = 'true';
  expect(manualNote('Errors', 'errors', 'no-dbt')).toBe('Errors: see docs/errors.md in Statewise.');
});

test('there is no default lag, and the keys of dbt State that are said to be ignored set nothing', () => {
  const ignored = tableOf(page('migrating'), 'Setting')
    .filter(([, meaning]) => meaning.startsWith('Statewise ignores'))
    .flatMap(([keys]) => keys.replaceAll('state.', '').split(', '));
  expect(ignored).toHaveLength(5);
  for (const value of [true, false, 'always'])
    expect(
      policyOf(model({ config: { state: Object.fromEntries(ignored.map((key) => [key, value])) } })),
    ).toEqual({});
  expect(policyOf(model({ config: { state: { lag_tolerance: '45m' } } }))).toEqual({
    buildAfterMs: 0.75 * HOUR,
  });
});

test.each([
  ['auto', false, 'auto'],
  ['auto', true, 'off'],
  ['always', true, 'always'],
])('cutoff: %s, where it is %s that reading starts dbt, acts as %s', (cutoff, startsDbt, expected) => {
  const context = { options: { cutoff }, warehouse: () => ({ contents() {}, startsDbt }) };
  expect(cutoffOf(context as unknown as WarehouseContext)).toBe(expected);
});
