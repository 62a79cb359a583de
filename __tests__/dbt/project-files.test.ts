import { expect, test } from '@jest/globals';
import { hashProjectInputs, projectDifference } from '../../src/dbt/compile-cache/compile-inputs.js';
import { hasEditOfSpacesOnly, scanProject } from '../../src/dbt/compile-cache/project-files.js';
import { readProfile } from '../../src/dbt/config/profile.js';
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
  ['models: [{ name: a, data_tests: [{ fresh: { config: { severity: "{{ run_started_at }}" } } }] }]', true],
  ['models: [{ name: a, data_tests: [{ fresh: { since: "{{ run_started_at }}" } }] }]', false],
])('whether parsing %s reads the clock', (text, expected) => {
  expect(scan({ 'models/schema.yml': text }).parsesClock).toBe(expected);
});

test.each([
  ['is_due', true],
  ['is_wanted', false],
])('whether parsing a model that %s() enables reads the clock', (name, expected) => {
  const macros = `{% macro is_wanted() %}{{ return(true) }}{% endmacro %}
    {% macro is_due() %}{{ return(today() > 5) }}{% endmacro %}
    {% macro today() %}{{ return(run_started_at.day) }}{% endmacro %}`;
  const files = { 'models/a.sql': `{{ config(enabled=${name}()) }} select 1`, 'macros/a.sql': macros };
  expect(scan(files).parsesClock).toBe(expected);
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

async function differenceAfterEdit(files: Record<string, string>, edited: string) {
  const project = new DbtProject({ type: 'duckdb' }, { ...files, [edited]: 'before' });
  const setup = resolveSetup({ projectDir: project.dir, profilesDir: project.dir });
  const hashed = async () =>
    (await hashProjectInputs(setup, readProfile(setup), { select: [], exclude: [] })).inputs;
  const before = await hashed();
  project.write({ [edited]: 'after' });
  return projectDifference(before, await hashed(), setup.env);
}

test.each([
  ['data-paths: [data]', 'data/countries.csv'],
  ['source-paths: [sql]', 'sql/orders.sql'],
])('dbt still reads the old setting %s, so an edit there is noticed', async (setting, edited) => {
  const files = { 'dbt_project.yml': `name: shop\nprofile: shop\n${setting}` };
  expect(await differenceAfterEdit(files, edited)).toBe('project files changed');
});

test.each([
  [
    'its path has Jinja',
    { 'packages.yml': `packages: [{ local: "{{ env_var('NO_SUCH', 'vendor') }}/money" }]` },
  ],
  [
    "another package names it, from the root project's folder",
    {
      'packages.yml': 'packages: [{ local: vendor/shared }]',
      'vendor/shared/dbt_project.yml': 'name: shared',
      'vendor/shared/packages.yml': 'packages: [{ local: vendor/money }]',
    },
  ],
])('an edit of a local package is noticed before it is installed, when %s', async (_, lists) => {
  const files = { ...lists, 'vendor/money/dbt_project.yml': 'name: money' };
  expect(await differenceAfterEdit(files, 'vendor/money/macros/cents.sql')).toBe('packages changed');
});
