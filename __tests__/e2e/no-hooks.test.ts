import { existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { DbtProject, RAW_DATA } from '../support/dbt-project.js';
import { DBT_2, ENGINES } from '../support/engines.js';
import { scratchDir, succeed } from '../support/programs.js';
import { Repository } from '../support/repository.js';
import { RunnerJob } from '../support/runner.js';

const note = (name: string) => `insert into main.ran values ('${name}')`;
/** One hook is SQL for dbt to execute, and the other runs its query while it is rendered. */
const hooks = (name: string) =>
  [note(name), `{{ note('${name} rendered') }}`].map((each) => JSON.stringify(each));

const FILES = {
  'dbt_project.yml': `
name: shop
profile: shop
on-run-start: # first
  - ${hooks('start').join('\n  - ')}
on-run-end: [${hooks('end')}]
models:
  shop:
    +materialized: table
    +pre-hook: [${hooks('pre')}]
    +post-hook: [${hooks('post')}]
`,
  'macros/note.sql': `{% macro note(name) %}{% if execute %}{% do run_query("insert into main.ran values ('" ~ name ~ "')") %}{% endif %}select 1{% endmacro %}
{% macro answer() %}42{% endmacro %}`,
  '../logger/dbt_project.yml': `name: logger\n"on-run-start": >\n  ${note('package start')}\non-run-end: [${hooks('package end')[0]}]\n`,
  'packages.yml': 'packages:\n  - local: ../logger\n',
  'selectors.yml': 'selectors: [{name: all, definition: {method: fqn, value: "*"}}]',
  'seeds/regions.csv': 'region\nwest\n',
  'models/asking.sql': "select {{ run_query('select 1')[0][0] if execute else 0 }} + {{ answer() }} as one",
};

test.each(ENGINES)('on $name, only a build runs hooks', async (engine) => {
  const database = engine.database();
  await database.query(...RAW_DATA, 'create table main.ran (name text)');
  const root = scratchDir('repository');
  const project = engine.use(DbtProject.shop(database.target, join(root, 'transform')));
  project.write(FILES);
  await succeed(project.plainDbt('deps'));
  const repository = await Repository.around(root);
  await repository.commit();
  const ran = async () => (await database.query('select name from main.ran', 'delete from main.ran'))[0];
  async function look() {
    for (const args of [['plan'], ['plan', '--selector', 'all'], ['check'], ['explain', 'asking']]) {
      await succeed(project.cli(...args));
      expect([args, await ran()]).toEqual([args, []]);
    }
  }

  await look();
  expect(await database.query("from duckdb_schemas() where schema_name = 'analytics'")).toEqual([[]]);
  await project.build();
  const once = ['start', 'start rendered', 'package start', 'end', 'end rendered', 'package end'];
  const byBuild = await ran();
  expect(byBuild.filter((name) => !/^(pre|post)/.test(name)).sort()).toEqual(once.sort());
  expect(byBuild).toEqual(expect.arrayContaining(['pre', 'pre rendered', 'post', 'post rendered']));

  await repository.git('checkout', '--quiet', '-b', 'feature');
  project.edit('macros/note.sql', '42', '43');
  project.edit('dbt_project.yml', "('end')", "('finish')");
  await repository.commit();
  await look();
  const { event } = await repository.openPullRequest('feature');
  const env = { ...project.env, PATH: project.environment().PATH, GITHUB_EVENT_NAME: 'pull_request' };
  const inputs = { 'project-dir': 'transform', state: project.path('.statewise'), comment: 'false' };
  const report = await new RunnerJob(root, env, event).step(inputs);
  expect(report).toMatchObject({ code: 0, summary: expect.stringContaining('+ 43 as one') });
  expect(await ran()).toEqual([]);
});

test('nor does a package that dbt 2 installs by itself, and a copy that lacks a model is refused', async () => {
  const database = DBT_2.database();
  await database.query(...RAW_DATA, 'create table main.ran (name text)');
  const project = DBT_2.use(DbtProject.shop(database.target, join(scratchDir('repository'), 'transform')));
  const { 'packages.yml': packages, '../logger/dbt_project.yml': logger } = FILES;
  project.write({ 'packages.yml': packages, '../logger/dbt_project.yml': logger.replaceAll('\n', '\r') });
  await succeed(project.plainDbt('deps'));
  rmSync(project.path('dbt_packages/logger'));
  await succeed(project.cli('plan'));
  expect([existsSync(project.path('dbt_packages/logger')), await database.query('from main.ran')]).toEqual([
    true,
    [[]],
  ]);

  project.write({
    '../logger/dbt_project.yml': `${logger}model-paths: [.]\n`,
    '../logger/inside/logged.sql': 'select 1 as one',
  });
  const { code, output } = await project.cli('plan');
  expect([code, output]).toEqual([2, expect.stringContaining('lacks model.logger.logged')]);
});
