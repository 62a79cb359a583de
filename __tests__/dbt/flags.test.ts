import { execFileSync } from 'node:child_process';
import { expect, test } from '@jest/globals';
import {
  argsForEveryCommand,
  checkBuildArgs,
  failsOnWarning,
  hasEventTimeWindow,
  isSwitchedOn,
  typesToBuild,
  unknownFlags,
  warningsAsErrors,
} from '../../src/dbt/cli/flags.js';
import { resolveSetup } from '../../src/dbt/config/setup.js';
import { DbtProject } from '../support/dbt-project.js';
import { PYTHON } from '../support/programs.js';

const { dir } = new DbtProject({ type: 'duckdb' });
const plain = resolveSetup({ projectDir: dir, profilesDir: dir });
const given = (args: string, env = {}, flags = {}) => ({
  ...plain,
  extraArgs: args.split(' ').filter(Boolean),
  env,
  projectFile: { flags },
});

test("each flag of the installed dbt's build command, hidden ones included, is honoured or refused", () => {
  const script =
    'from dbt.cli.main import build; print(*[o for p in build.params for o in p.opts + p.secondary_opts])';
  const flags = execFileSync(PYTHON, ['-c', script], { encoding: 'utf8' }).trim().split(' ');
  expect(flags).toEqual(expect.arrayContaining(['--warn-error', '-x', '--no-partial-parse']));
  expect(unknownFlags([...flags, '--novel=secret'])).toEqual(['--novel']);
});

test.each([
  ['--select a', '--select changes the plan'],
  ['--threads 2 --model=a', '--model changes the plan'],
  ['-xsorders', '-s changes the plan'],
  ['--no-write-json', 'With --no-write-json, dbt leaves no results'],
])('%s is refused by name', (args, message) => {
  expect(() => checkBuildArgs(args.split(' '))).toThrow(message);
});

test.each([
  ['--exclude-resource-type unit_test test --threads 2', {}, 'model seed snapshot function'],
  ['--resource-types=seed --resource-type Model', {}, 'model seed'],
  ['', { DBT_RESOURCE_TYPES: 'test model', DBT_ENGINE_EXCLUDE_RESOURCE_TYPES: 'test' }, 'model'],
  ['--resource-type all', { DBT_RESOURCE_TYPES: 'seed' }, 'model seed snapshot function test unit_test'],
])('resource types: %s %j', (args, env, types) => {
  expect(typesToBuild(given(args, env)).join(' ')).toBe(types);
});

test('a resource type that dbt would refuse is refused, even when there is nothing to build', () => {
  expect(() => typesToBuild(given('', { DBT_EXCLUDE_RESOURCE_TYPES: 'test,seed' }))).toThrow(
    '"test,seed" is not a valid value for DBT_EXCLUDE_RESOURCE_TYPES',
  );
});

test.each([
  [given(''), undefined, false],
  [given('--warn-error'), 'WARN_ERROR', true],
  [given('', { DBT_WARN_ERROR: 'false' }, { warn_error: true }), undefined, false],
  [given('', {}, { warn_error_options: { error: 'all' } }), 'WARN_ERROR_OPTIONS', true],
  [
    given('', {}, { warn_error_options: { include: '*', exclude: ['LogTestResult'] } }),
    'WARN_ERROR_OPTIONS',
    false,
  ],
  [given('--warn-error-options {"error":["LogTestResult"]}'), 'WARN_ERROR_OPTIONS', true],
  [given('', { DBT_WARN_ERROR_OPTIONS: '{error: [NothingToDo]}' }), 'WARN_ERROR_OPTIONS', false],
  [given('', {}, { warn_error_options: { silence: ['Deprecations'] } }), undefined, false],
])('warnings as errors, case %#', (setup, variable, failsTests) => {
  expect([warningsAsErrors(setup)?.name, failsOnWarning(setup, 'LogTestResult')]).toEqual([
    variable,
    failsTests,
  ]);
});

test('the command line overrules the environment, and that the project file', () => {
  const setups = [
    given('-x'),
    given('', {}, { fail_fast: true }),
    given('', { DBT_FAIL_FAST: '1' }),
    given('--no-fail-fast', { DBT_FAIL_FAST: '1' }),
  ];
  expect(setups.map((setup) => isSwitchedOn(setup, 'fail-fast'))).toEqual([true, true, true, false]);
  expect([given('--event-time-start 2030-01-01'), given('')].map(hasEventTimeWindow)).toEqual([true, false]);
});

test('what changes parsing goes to every dbt command, and the rest only to the build', () => {
  expect(
    argsForEveryCommand(given('--threads 2 --no-partial-parse --maximum-seed-size-mib 5 --empty')),
  ).toEqual(['--no-partial-parse', '--maximum-seed-size-mib', '5']);
});
