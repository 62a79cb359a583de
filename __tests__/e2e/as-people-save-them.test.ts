import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, test } from '@jest/globals';
import { duckdb } from '../support/databases.js';
import { DbtProject, RAW_DATA } from '../support/dbt-project.js';
import { CLI, git, run, scratchDir, succeed } from '../support/programs.js';
import { RunnerJob } from '../support/runner.js';

const database = duckdb();
const root = scratchDir('repository');
const project = DbtProject.shop(database.target, join(root, 'données et modèles'));

beforeAll(async () => {
  await database.query(...RAW_DATA);
  project.write({ 'seeds/rates.csv': 'country,rate\nNL,1\nJP,2\n' });
  await project.build();
});

test('a BOM, CRLF, anchors, merge keys, Jinja and .env change nothing', async () => {
  const asOnWindows = (text: string) => `\uFEFF${text.replaceAll('\n', '\r\n')}`;
  const profile = `
defaults: &defaults
  type: duckdb
  threads: "{{ env_var('THREADS', '2') | as_number }}"
shop:
  target: "{{ 'dev' if env_var('STAGE', 'live') == 'test' else 'prod' }}"
  outputs:
    prod:
      <<: *defaults
      path: "{{ env_var('SHOP_FILE') }}"
      schema: "{% if env_var('STAGE', '') %}other{% else %}{{ 'ANALYTICS' | lower }}{% endif %}"
`;
  project.write({
    'profiles.yml': asOnWindows(profile),
    '.env': `export SHOP_FILE="${database.target.path}"\r\n`,
  });
  for (const file of ['dbt_project.yml', 'seeds/rates.csv', 'models/sources.yml'])
    project.write({ [file]: asOnWindows(project.read(file)) });
  project.write({
    'models/marts/mart_orders.sql': project.read('models/marts/mart_orders.sql').replaceAll('\n', '\r\n'),
  });
  expect((await project.build()).built).toEqual([]);
});

test('a layout that only dbt accepts changes nothing, and a var is followed as dbt reads it', async () => {
  project.write({
    'dbt_project.yml': `${project.read('dbt_project.yml')}\nclean-targets: [\n"target"# ours\n]\n`,
    'models/label.sql': "select '{{ var('code', 0) }}/{{ var('rate', 0) }}' as label",
  });
  const build = (code: string, rate: string) =>
    project.build('--vars', `{code: ${code}, rate: ${rate}, since: 2024-01-01 10:00:00}`);
  expect((await build('12e3', '1')).built).toEqual(['label']);
  expect((await build('12e3', '1.0')).built).toEqual(['label']);
  expect((await build('12e3', '1.00')).built).toEqual([]);
});

test('a custom target path, a dbt that is a command, and a project named from elsewhere', async () => {
  await database.query('insert into raw.customers values (3, null)');
  const args = [CLI, 'build', '--dbt', `env "A=b c" dbt`, '-s', 'stg_customers', '-t', 'prod'];
  const env = project.environment({ DBT_PROJECT_DIR: project.dir, DBT_TARGET_PATH: 'sortie dbt' });
  const { stdout } = await succeed(run(process.execPath, args, { cwd: root, env }));
  expect(stdout).toContain('1 built, 0 reused');
  expect(stdout).not.toContain('\x1b');
  expect(existsSync(project.path('sortie dbt/run_results.json'))).toBe(true);
});

test('inputs may have several lines, and any usual spelling of a boolean', async () => {
  const inputs = {
    'project-dir': project.dir,
    state: project.path('.statewise'),
    select: 'stg_orders\r\n\r\n  rates\n',
    reuse: 'No',
    'dry-run': 'TRUE',
  };
  const { outputs } = await new RunnerJob(root).step(inputs);
  expect(JSON.parse(outputs.build).sort()).toEqual(['rates', 'stg_orders']);
});

test('a mistyped flag, command or model gets a suggestion', async () => {
  expect(await project.cli('build', '--selcet', 'a')).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('--select'),
  });
  expect((await project.cli('biuld')).stderr).toContain('Did you mean build?');
  expect((await project.cli('plan', '-s', 'stg_ordrs+', 'rates')).stdout).toContain(
    'Did you mean "stg_orders"?',
  );
});

test('a mistyped base, and a model that is not UTF-8, are named', async () => {
  await git(root, 'init', '--quiet');
  expect((await project.cli('plan', '--base-ref', 'mian')).stderr).toContain(
    '"mian": there is no such branch or commit here',
  );
  writeFileSync(project.path('models/cafe.sql'), Buffer.from("select 'café' as place", 'latin1'));
  expect((await project.cli('plan')).stderr).toMatch(/cafe\.sql: not UTF-8/);
});
