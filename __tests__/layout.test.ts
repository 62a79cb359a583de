import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { groupBy } from '../src/common/graph.js';

test('no folder of src/ has more than 15 files', () => {
  const files = readdirSync('src', { recursive: true, withFileTypes: true }).filter((each) => each.isFile());
  const folders = [...groupBy(files, (file) => file.parentPath)];
  expect(folders.length).toBeGreaterThan(10);
  expect(folders.filter(([, inside]) => inside.length > 15).map(([folder]) => folder)).toEqual([]);
});

test('the architecture follows one build in at most ten steps, and names only files that exist', () => {
  const page = readFileSync('docs/architecture.md', 'utf8');
  const steps = page.match(/^\d+\. .*/gm) ?? [];
  expect(steps.length).toBeLessThanOrEqual(10);
  expect(steps.filter((line) => /`[\w/-]+\.ts`/.test(line))).toEqual(
    expect.arrayContaining([expect.any(String), ...steps]),
  );
  const named = [...page.matchAll(/`([\w/-]+\.ts)`/g)].map(([, file]) => file);
  expect(named.filter((file) => !existsSync(`src/${file}`) && !existsSync(file))).toEqual([]);
});
