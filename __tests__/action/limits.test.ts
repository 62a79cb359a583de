import { afterEach, expect, jest, test } from '@jest/globals';
import { join } from 'node:path';
import { readFileSync, writeFileSync } from 'node:fs';
import { setOutputs } from '../../src/action/publish.js';
import { scratchDir } from '../support/programs.js';
import { sampleChange } from '../support/sample-change.js';

afterEach(() => void jest.restoreAllMocks());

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
