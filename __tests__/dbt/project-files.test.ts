import { expect, test } from '@jest/globals';
import { hasEditOfSpacesOnly, scanProject } from '../../src/dbt/compile-cache/project-files.js';
import { resolveSetup } from '../../src/dbt/config/setup.js';
import { DbtProject } from '../support/dbt-project.js';

function scan(files: Record<string, string>) {
  const { dir } = new DbtProject({ type: 'duckdb' }, files);
  return scanProject(dir, resolveSetup({ projectDir: dir, profilesDir: dir }));
}

test.each([
  ['models: [{ name: runs, columns: [{ name: run_started_at }] }]', false],
  ['models: [{ name: runs, description: "As of {{ run_started_at }}" }]', false],
  ['sources: [{ name: raw, tables: [{ name: a, identifier: "a_{{ run_started_at.year }}" }] }]', true],
])('whether parsing %s reads the clock', (text, expected) => {
  expect(scan({ 'models/schema.yml': text }).parsesClock).toBe(expected);
});

test.each([
  ["select 'a  b' -- note\n, 1", true],
  ["select 'a b' -- note , 1", true],
  ["select 'a c' -- note\n, 1", false],
  ["select 'a b' -- note\r\n, 1", false],
])("whether dbt's partial parse would miss the edit to %j", (edited, expected) => {
  const [before, after] = ["select 'a b' -- note\n, 1", edited].map(
    (sql) => scan({ 'models/a.sql': sql }).hashes,
  );
  expect(hasEditOfSpacesOnly(before, after)).toBe(expected);
});
