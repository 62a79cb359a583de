import { existsSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from '@jest/globals';
import { isDbt1 } from '../../src/dbt/cli/engine.js';
import { modificationTimes } from '../../src/dbt/cli/operation.js';
import { resolveSetup } from '../../src/dbt/config/setup.js';
import { playStoryOn } from '../scenarios/story.js';
import { DbtProject, RAW_DATA, SHOP_MODELS } from '../support/dbt-project.js';
import { DBT_2 } from '../support/engines.js';
import { startGitHub } from '../support/github.js';
import { PLAIN_DBT, scratchDir, succeed } from '../support/programs.js';
import { Repository } from '../support/repository.js';
import { RunnerJob } from '../support/runner.js';

async function newShop(files: Record<string, string> = {}) {
  const database = DBT_2.database();
  await database.query(...RAW_DATA);
  const project = DBT_2.use(DbtProject.shop(database.target));
  project.write(files);
  const jobIn = (dir: string, env = {}, payload?: unknown) =>
    new RunnerJob(dir, { ...project.env, PATH: project.environment().PATH, ...env }, payload);
  return { database, project, jobIn };
}

test('the story', () => playStoryOn(DBT_2));

test("a pull request's comment has the change, its diff and what is downstream", async () => {
  const { project, jobIn } = await newShop();
  const repository = await Repository.around(project.dir);
  await repository.commit();
  await project.build('--state', 'git');
  await repository.git('checkout', '--quiet', '-b', 'feature');
  project.edit('models/marts/int_order_customers.sql', 'orders.amount,', 'orders.amount * 2 as amount,');
  await repository.commit();
  const { ref, event } = await repository.openPullRequest('feature');
  const github = await startGitHub();
  const env = { GITHUB_EVENT_NAME: 'pull_request', GITHUB_API_URL: github.url };
  const step = await jobIn(await repository.checkOut(ref), env, event)
    .step()
    .finally(github.close);
  expect(step).toMatchObject({ code: 0, outputs: { build: '["int_order_customers","mart_orders"]' } });
  expect(step.plan).toMatchObject({ warnings: [], dueAnyway: [] });
  expect(github.comments[0].body).toMatch(
    /1 changed, 1 rebuilt downstream, 2 reused[^]*\+ +orders.amount \* 2/,
  );
});

test('a model that does not parse is an error, though dbt writes a manifest without it', async () => {
  const { project } = await newShop();
  await project.build();
  project.edit('models/marts/mart_orders.sql', 'select', 'select {{ no_such_macro() }},');
  for (const args of [['plan'], ['build'], ['build', '--no-memo'], ['build', '--environment', 'new']]) {
    const { code, output } = await project.cli(...args);
    expect([code, output]).toEqual([2, expect.stringMatching(/no_such_macro[^]*mart_orders.sql/)]);
    expect(output).not.toMatch(/left behind|<unknown>/);
  }
});

test('a template that needs a table which is not built yet does not stop the first run', async () => {
  const asks = `run_query('select max(amount) from ' ~ ref('stg_orders'))[0][0] if execute else 0`;
  const { project, database } = await newShop({
    'models/largest.sql': `-- depends_on: {{ ref('stg_orders') }}\nselect {{ ${asks} }} as amount`,
  });
  expect((await project.build()).built).toContain('largest');
  expect((await project.build()).built).toEqual([]);
  await database.query('insert into raw.orders values (4, 1, 99)');
  await project.build();
  expect(await database.query('from analytics.largest')).toEqual([['99']]);
});

test("dbt's warnings about Statewise's own flags are not the user's errors", async () => {
  const { project } = await newShop();
  expect((await project.build('--', '--warn-error')).built).toEqual(SHOP_MODELS);
});

test('what a hook reads is found in the log', async () => {
  const read = "{{ return('insert into ' ~ this ~ ' select id from ra' ~ 'w.customers') }}";
  const { project, database } = await newShop({
    'macros/fill.sql': `{% macro fill() %}${read}{% endmacro %}`,
    'models/filled.sql': `{{ config(post_hook='{{ fill() }}') }} select 0 as id`,
  });
  for (let run = 0; run < 2; run += 1) await project.build();
  expect((await project.build()).built).toEqual([]);
  await database.query("insert into raw.customers values (3, 'BR')");
  await project.build();
  expect(await database.query('from analytics.filled')).toEqual([['0', '1', '2', '3']]);
});

test("--empty or other vars in the user's own step are not taken for the planned build", async () => {
  const { project, database, jobIn } = await newShop({
    'models/rate.sql': "select {{ var('rate', 1) }} as rate",
    'models/asking.sql':
      "select {{ run_query('select 1')[0][0] if execute else 0 }} as one from {{ ref('stg_orders') }}",
  });
  async function runWith(flags: string) {
    const job = jobIn(project.dir);
    const { outputs } = await job.step({ state: project.path('.statewise') });
    await succeed(job.shell(`dbt build $ARGS ${flags}`, { ARGS: outputs['dbt-args'] }));
    await succeed(job.finish());
    return (await project.plan()).built;
  }
  expect(await runWith('--empty')).toEqual(['asking', ...SHOP_MODELS, 'rate'].sort());
  expect(await runWith("--vars '{rate: 2}'")).toEqual(['rate']);
  expect(await runWith('')).toEqual([]);
  expect(await database.query('select orders from analytics.mart_orders', 'from analytics.rate')).toEqual([
    ['1', '2'],
    ['1'],
  ]);
});

test('a relative path in the profile names the same database for Statewise as for dbt', async () => {
  const project = DBT_2.use(DbtProject.shop({ type: 'duckdb', path: 'shop.duckdb', schema: 'analytics' }));
  project.write({ 'dbt_project.yml': `${project.read('dbt_project.yml')}\non-run-end: select 1\n` });
  await DBT_2.database(project.path('shop.duckdb')).query(...RAW_DATA);
  expect((await project.build()).built).toEqual(SHOP_MODELS);
  expect((await project.build()).built).toEqual([]);
});

test('dbt 2 accepts the sources that Statewise writes to ask for modification times', async () => {
  const { project } = await newShop();
  const [wrapper, parsed] = ['dbt', 'manifest.json'].map((name) => join(project.dir, 'wrapper', name));
  // Its DuckDB adapter has no such times, so the project is only parsed.
  const script = `#!/bin/sh
[ "$1" = source ] || exec ${project.dbt} "$@"
shift 2
${project.dbt} parse "$@" || exit
while [ "$1" != --target-path ]; do shift; done
cp "$2/manifest.json" ${parsed}`;
  project.write({ 'wrapper/dbt': '' });
  writeFileSync(`${wrapper}.sh`, script, { mode: 0o755 });
  await modificationTimes(resolveSetup({ projectDir: project.dir, dbt: `${wrapper}.sh` }), [
    ['shop', 'raw', 'orders'],
  ]);
  expect(existsSync(parsed)).toBe(true);
  const { sources } = JSON.parse(project.read('wrapper/manifest.json'));
  expect(sources['source.statewise.s0.t'].freshness.warn_after).toEqual({ count: 36500, period: 'day' });
});

test('the engine is told from the installation, and behind a wrapper from its help', async () => {
  const { project } = await newShop();
  const wrapped = (dbt: string) => {
    const path = join(scratchDir('wrapper'), 'dbt');
    writeFileSync(path, `#!/bin/sh\nexec ${dbt} "$@"\n`, { mode: 0o755 });
    return path;
  };
  const commands = [PLAIN_DBT, wrapped(PLAIN_DBT), project.dbt, wrapped(project.dbt), `env ${project.dbt}`];
  const answers = commands.map((dbt) => isDbt1(resolveSetup({ projectDir: project.dir, dbt })));
  expect(await Promise.all(answers)).toEqual([true, true, false, false, false]);
});

test('init installs dbt 2, and no adapter', async () => {
  const { project } = await newShop();
  await Repository.around(project.dir);
  await succeed(project.cli('init'));
  const workflow = () => project.read('.github/workflows/dbt-build.yml');
  expect(workflow()).toMatch(/pip install .*-check dbt(-core)?==2\.\S+\n/);

  // The makers' installer leaves only the binary.
  const alone = join(scratchDir('bin'), 'dbt');
  writeFileSync(alone, `#!/bin/sh\nexec ${project.dbt} "$@"\n`, { mode: 0o755 });
  project.write({ '.github/workflows/dbt-build.yml': null });
  await succeed(project.start(['init'], { PATH: `${dirname(alone)}:${process.env.PATH}` }).done);
  expect(workflow()).toContain("-check 'dbt>=2,<3'\n");
});
