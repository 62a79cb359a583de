import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, jest, test } from '@jest/globals';
import { setOutputs } from '../../src/action/publish.js';
import { scratchDir } from '../support/programs.js';
import { sampleChange } from '../support/sample-change.js';

test('with 5,000 long names, each output fits one environment variable, and says what it left out', () => {
  const dir = scratchDir();
  const file = (process.env.GITHUB_OUTPUT = join(dir, 'output'));
  writeFileSync(file, '');
  const printed = jest.spyOn(process.stdout, 'write').mockReturnValue(true);
  setOutputs(sampleChange(5000, 0, (index) => `${'größe_'.repeat(10)}${index}`).plan, dir, '');
  const notices = printed.mock.calls.join();
  printed.mockRestore();
  const lines = readFileSync(file, 'utf8').split('\n');
  expect(Math.max(...lines.map((line) => Buffer.byteLength(line)))).toBeLessThan(127 * 1024);
  const names = JSON.parse(lines.find((line) => line.startsWith('["'))!);
  expect(notices).toContain(`has ${names.length} of 5000 names`);
  expect(lines).toContain('5000');
  expect(JSON.parse(readFileSync(join(dir, 'plan.json'), 'utf8')).decisions).toHaveLength(5000);
});
