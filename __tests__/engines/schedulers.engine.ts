/** The examples of docs/schedulers.md, under the real schedulers, on PostgreSQL. */
import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { blockOf, page } from '../docs/pages.js';
import { type Database, type Postgres, startPostgres } from '../support/databases.js';
import { DbtProject, RAW_DATA, SHOP_MODELS } from '../support/dbt-project.js';
import { cleanEnv, DIST, git, program, ROOT, run, scratchDir, succeed } from '../support/programs.js';
import { packageAndEnvironment } from '../support/python-package.js';
import { type S3, startS3 } from '../support/s3.js';

const ORDER_PATH = ['int_order_customers', 'mart_orders', 'stg_orders'];

let postgres: Postgres, s3: S3;
beforeAll(async () => void ([postgres, s3] = await Promise.all([startPostgres(), startS3()])));
afterAll(() => Promise.all([postgres.stop(), s3.stop()]));

let stores = 0;
function example(heading: string, language: string) {
  const block = blockOf(page('schedulers').split(`## ${heading}\n`)[1], language);
  return block.replace('acme-dbt/statewise', `state/${(stores += 1)}`);
}

async function shop() {
  const [database, dir] = [await postgres.database(), scratchDir('scheduler')];
  await database.query(...RAW_DATA);
  return { database, dir, project: DbtProject.shop(database.target, join(dir, 'shop')) };
}

/** dbt makes a table anew when it builds it, so PostgreSQL itself says what was built. */
async function builtDuring<T>({ query }: Database, work: () => Promise<T>) {
  const tables = async () =>
    (
      await query(
        "select relname, c.oid from pg_class c join pg_namespace n on n.oid = relnamespace where nspname = 'analytics'",
      )
    )[0];
  const before = await tables();
  const result = await work();
  const built = (await tables()).filter((row) => !before.includes(row)).map((row) => row.split('|')[0]);
  return { built, result };
}

/** `play` runs the scheduler once, and gives how each of its tasks or assets ended. */
async function playStory(
  { database, project }: Awaited<ReturnType<typeof shop>>,
  play: (isOn: boolean) => Promise<unknown>,
) {
  const passing = await play(false);
  const expectBuilt = async (built: string[], result = passing) =>
    expect(await builtDuring(database, () => play(true))).toEqual({ built, result });
  await expectBuilt(SHOP_MODELS);
  await expectBuilt([]);
  project.edit('models/staging/stg_orders.sql', '    amount\n', '    amount,\n    amount * 100 as cents\n');
  await expectBuilt(['stg_orders']);
  await database.query('insert into raw.orders values (4, 1, 10)');
  await expectBuilt(ORDER_PATH);
  await database.query('insert into raw.orders values (null, 1, 10)');
  const failing = await builtDuring(database, () => play(true));
  expect(failing).toEqual({ built: ['stg_orders'], result: await play(false) });
  expect(failing.result).not.toEqual(passing);
  await database.query('update raw.orders set id = 5 where id is null');
  // Plain dbt has just built that one behind Statewise's back.
  await expectBuilt([...ORDER_PATH, 'stg_customers'].sort());
  expect(await database.query('select country, orders from analytics.mart_orders')).toEqual([
    ['JP|1', 'NL|4'],
  ]);
}

async function printedBy(tool: string, code: string, cwd: string, settings: NodeJS.ProcessEnv) {
  const bin = join(ROOT, '.tools', tool, 'bin');
  const paths = { PATH: `${bin}:${process.env.PATH}`, PYTHONPATH: join(DIST, 'python') };
  const env = { ...cleanEnv(), ...s3.env, ...paths, ...settings };
  const { stdout } = await succeed(run(join(bin, 'python'), ['-c', code], { cwd, env }));
  return JSON.parse(/^ended (.*)/m.exec(stdout)![1]);
}

const DAGSTER = `
import json
from definitions import defs
result = defs.resolve_implicit_global_asset_job_def().execute_in_process(raise_on_error=False)
print("ended", json.dumps({
    "success": result.success,
    "assets": sorted(each.asset_key.to_user_string() for each in result.get_asset_materialization_events()),
    "checks": {each.check_name: each.passed for each in result.get_asset_check_evaluations()},
}))`;

test('Dagster', async () => {
  const setting = await shop();
  writeFileSync(join(setting.dir, 'definitions.py'), example('Dagster', 'python'));
  await playStory(setting, async (isOn) => {
    await succeed(setting.project.plainDbt('parse'));
    return printedBy('dagster', DAGSTER, setting.dir, {
      STATEWISE: isOn ? 'on' : 'off',
      STATEWISE_STATE: 's3://state/dagster',
      DAGSTER_DISABLE_TELEMETRY: '1',
    });
  });
});

const AIRFLOW = `
import json, sys
from airflow.utils.db import initdb
initdb()

# A test run takes one task at a time, in any order. A scheduler goes by priority, so the watcher's dbt comes before its sensors.
from airflow.models import DagRun
update_state = DagRun.update_state
def by_priority(run, *args, **kwargs):
    ready, callback = update_state(run, *args, **kwargs)
    return sorted(ready, key=lambda task: -task.priority_weight)[:1], callback
DagRun.update_state = by_priority

sys.path.insert(0, ".")
from shop_dag import dag
print("ended", json.dumps({task.task_id: task.state for task in dag.test().get_task_instances()}))`;

test.each(['LOCAL', 'WATCHER'])(
  'Cosmos, in its mode %s',
  async (mode) => {
    const setting = await shop();
    const dag = example('Airflow with Cosmos', 'python').replace('LOCAL', mode);
    await playStory(setting, (isOn) => {
      writeFileSync(join(setting.dir, 'shop_dag.py'), isOn ? dag : dag.replace('"on"', '"off"'));
      return printedBy('cosmos', AIRFLOW, setting.dir, {
        AIRFLOW_HOME: scratchDir('airflow'),
        AIRFLOW__CORE__DAGS_FOLDER: setting.dir,
        AIRFLOW__CORE__LOAD_EXAMPLES: 'False',
        AIRFLOW__COSMOS__CACHE_DIR: join(setting.dir, 'cache'),
        AIRFLOW__COSMOS__ENABLE_TELEMETRY: 'False',
        OPENLINEAGE_DISABLED: 'true',
        PYTHONDONTWRITEBYTECODE: '1',
      });
    });
  },
  1_800_000,
);

async function buildsWhatChanged(database: Database, play: () => Promise<unknown>) {
  const built = async () => (await builtDuring(database, play)).built;
  expect([await built(), await built()]).toEqual([SHOP_MODELS, []]);
  await database.query('insert into raw.orders values (4, 1, 10)');
  expect(await built()).toEqual(ORDER_PATH);
}

test('GitLab CI', async () => {
  const [{ database, project }, { source, venv }] = await Promise.all([shop(), packageAndEnvironment()]);
  project.write({
    '.gitlab-ci.yml': example('GitLab CI', 'yaml'),
    'requirements.txt': `git+file://${source}\n`,
  });
  await git(project.dir, 'init', '--quiet');
  await git(project.dir, 'add', '.');
  await git(project.dir, 'commit', '--quiet', '--message', 'Shop');
  const emulator = join(ROOT, '.tools/gitlab/node_modules/.bin/gitlab-ci-local');
  const env = { ...cleanEnv(), ...s3.env, PATH: `${venv}/bin:${ROOT}/.tools/rsync/bin:${process.env.PATH}` };
  await buildsWhatChanged(database, async () => {
    await git(project.dir, 'clean', '-dfxq');
    rmSync(env.STATEWISE_CACHE_DIR!, { recursive: true, force: true });
    const args = [emulator, '--force-shell-executor', '--home', scratchDir('home')];
    await succeed(run(program('node'), args, { cwd: project.dir, env }));
  });
});

test('cron', async () => {
  const [{ database, project }, { source, venv, pip }] = await Promise.all([shop(), packageAndEnvironment()]);
  await pip('install', source);
  const line = example('cron', 'crontab').replace('/srv/shop', project.dir).replace('/srv/venv', venv);
  const env = { PATH: '/usr/bin:/bin', HOME: scratchDir('home'), DO_NOT_TRACK: '1' };
  await buildsWhatChanged(database, () =>
    succeed(run('/bin/sh', ['-c', line.split(' ').slice(5).join(' ')], { env })),
  );
});
