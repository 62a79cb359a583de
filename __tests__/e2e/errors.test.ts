import { readdirSync } from 'node:fs';
import { afterEach, beforeAll, expect, test } from '@jest/globals';
import { stringify } from 'yaml';
import { duckdb, startPostgres } from '../support/databases.js';
import { DbtProject } from '../support/dbt-project.js';
import { scratchDir } from '../support/programs.js';
import { startSnowflake } from '../support/snowflake/index.js';

const STATE = '.statewise/prod.json';
const MODEL = 'models/one.sql';
const WRONG_PASSWORD = 'not-the-password';

const database = duckdb();
const project = new DbtProject(database.target, { [MODEL]: 'select 1 as id' });
let intact: Record<string, string>;

beforeAll(async () => {
  await project.build();
  // With work waiting, a run that went on would write the state.
  project.write({ [MODEL]: 'select 2 as id' });
  intact = Object.fromEntries([STATE, MODEL, 'profiles.yml'].map((file) => [file, project.read(file)]));
});

afterEach(() => project.write(intact));

function useTarget(target: Record<string, unknown>) {
  project.write({ 'profiles.yml': stringify({ shop: { target: 'prod', outputs: { prod: target } } }) });
}

function stateFiles() {
  return readdirSync(project.path('.statewise')).map((name) => [name, project.read(`.statewise/${name}`)]);
}

/** Insists on one error with a fix, exit code 2 and an untouched state, and gives the error. */
async function failedBuild(args: string[] = [], env: NodeJS.ProcessEnv = {}) {
  const before = stateFiles();
  const { code, stdout, stderr } = await project.start(['build', '--json', ...args], env).done;
  expect({ code, stdout, stderr }).toMatchObject({ code: 2, stdout: '' });
  expect(stderr.match(/^Fix: /gm)).toHaveLength(1);
  expect(stderr).not.toMatch(/Traceback|^\s+at |fault in Statewise/m);
  expect(stderr).not.toContain(WRONG_PASSWORD);
  expect(stateFiles()).toEqual(before);
  return stderr;
}

test('no dbt on the path', async () => {
  const error = await failedBuild([], { PATH: scratchDir('empty') });
  expect(error).toMatch(/Could not start dbt \("dbt"\): it was not found.*\nFix: Install dbt/);
});

test('no project', async () => {
  const dir = scratchDir('empty');
  expect(await failedBuild(['--project-dir', dir])).toContain(`${dir}/dbt_project.yml does not exist`);
  expect(readdirSync(dir)).toEqual([]);
});

test.each([
  [
    'that is not YAML',
    `shop:\n  password: "${WRONG_PASSWORD}\n`,
    /profiles\.yml, line \d, is not valid YAML/,
  ],
  ['without the profile', 'other: {}', /profiles\.yml has no profile named "shop" \(it has: other\)/],
  [
    'without the target',
    'shop: {target: prod, outputs: {dev: {}}}',
    /no target named "prod" \(it has: dev\)/,
  ],
  ['that only dbt rejects', 'shop: {target: prod, outputs: {prod: {type: postgres}}}', /required property/],
  ['that is missing', null, /profiles\.yml does not exist/],
])('a profiles.yml %s', async (_, text, message) => {
  project.write({ 'profiles.yml': text });
  expect(await failedBuild(['--profiles-dir', project.dir])).toMatch(message);
});

test('an unset env_var in profiles.yml', async () => {
  useTarget({ ...database.target, path: "{{ env_var('SHOP_FILE') }}" });
  expect(await failedBuild()).toContain(
    'profiles.yml reads environment variables that are not set: SHOP_FILE',
  );
});

test('an unset env_var in a model', async () => {
  project.write({ [MODEL]: "select {{ env_var('SHOP_FLOOR') }} as id" });
  expect(await failedBuild()).toMatch(/Env var required but not provided: 'SHOP_FLOOR'/);
});

test.each([
  ['broken Jinja', 'select {% if %}'],
  ['a ref to nothing', "select * from {{ ref('nothing') }}"],
])('a project that does not parse: %s', async (_, sql) => {
  project.write({ [MODEL]: sql });
  expect(await failedBuild()).toMatch(/dbt could not compile the project[^]*models\/one\.sql/);
});

test('a bad meta.statewise', async () => {
  project.write({ [MODEL]: "{{ config(meta={'statewise': {'max_age': 'soon'}}) }} select 2 as id" });
  expect(await failedBuild()).toContain('one (models/one.sql) has a bad meta.statewise.max_age');
});

test('a refused login on Snowflake', async () => {
  const snowflake = await startSnowflake();
  try {
    useTarget({ ...snowflake.target, password: WRONG_PASSWORD });
    expect(await failedBuild()).toMatch(/profiles\.yml.*Incorrect username or password/);
    // Snowflake locks a user out after five.
    expect(snowflake.account.logins).toMatchObject([{ accepted: false }]);
  } finally {
    await snowflake.close();
  }
});

test('a refused login on PostgreSQL', async () => {
  const postgres = await startPostgres();
  try {
    useTarget({ ...(await postgres.database()).target, password: WRONG_PASSWORD });
    expect(await failedBuild()).toMatch(/profiles\.yml.*password authentication failed/);
  } finally {
    await postgres.stop();
  }
});

test.each([
  ['cut short', (state: string) => state.slice(0, state.length / 2)],
  ['empty', () => ''],
  ['of another shape', () => '["a list"]'],
])('The state store cannot be read: a file that is %s', async (_, spoil) => {
  project.write({ [STATE]: spoil(intact[STATE]) });
  expect(await failedBuild()).toContain(STATE);
});

test.each([
  ['1.6.18', 'Upgrade dbt.'],
  ['3.0.0', 'Upgrade Statewise.'],
])('a manifest of dbt %s', async (version, fix) => {
  const manifest = JSON.parse(project.read('target/manifest.json'));
  manifest.metadata.dbt_version = version;
  project.write({ 'other.json': JSON.stringify(manifest) });
  expect(await failedBuild(['--manifest', 'other.json'])).toContain(
    `other.json is dbt ${version}; Statewise supports dbt 1.7 to 2.x.\nFix: ${fix}`,
  );
});
