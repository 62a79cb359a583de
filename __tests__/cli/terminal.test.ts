import { pathToFileURL } from 'node:url';
import { afterEach, expect, jest, test } from '@jest/globals';
import { Terminal } from '../../src/cli/terminal.js';
import { manualLink } from '../../src/common/product.js';
import { manualNote } from '../../src/report/summary.js';

afterEach(() => void jest.restoreAllMocks());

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
