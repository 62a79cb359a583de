/** `STATEWISE=on dbt build`: the user's own dbt starts Statewise. */
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from '@jest/globals';
import { type Database, duckdb, type Postgres, startPostgres } from '../support/databases.js';
import { DbtProject } from '../support/dbt-project.js';
import { DIST, PYTHON, run, succeed, until } from '../support/programs.js';

const FILES = {
  'models/properties.yml': `sources: [{name: raw, tables: [{name: orders}]}]
models:
  - {name: orders, columns: [{name: id, data_tests: [unique]}, {name: note, data_tests: [{not_null: {config: {severity: warn}}}]}]}
unit_tests:
  - {name: adds_up, model: both, given: [{input: ref('orders'), rows: [{id: 1}]}, {input: ref('total'), rows: [{total: 1}]}], expect: {rows: [{total: 3}]}}
exposures: [{name: board, type: dashboard, owner: {name: Finance}, depends_on: ["ref('total')"]}]`,
  'models/inlined.sql': "{{ config(materialized='ephemeral') }} select id from {{ source('raw', 'orders') }}",
  'models/orders.sql':
    "select id, null::text as note, {{ var('rate', 1) }} as rate from {{ ref('inlined') }}",
  'models/total.sql': "select sum(id) as total from {{ ref('orders') }}",
  'models/both.sql': "select total + 2 as total, rate from {{ ref('total') }}, {{ ref('orders') }}",
  'seeds/countries.csv': 'code\nNL\n',
  'snapshots/history.sql':
    "{% snapshot history %}{{ config(unique_key='code', strategy='check', check_cols='all') }} select * from {{ ref('countries') }}{% endsnapshot %}",
};
const RAW = [
  'create schema raw',
  'create table raw.orders as select 1 as id',
  'create table raw.runs (n integer)',
];
const nameOf = (id: string) => id.split('.')[id.startsWith('unit_test') ? 3 : 2];
const statusesIn = (project: DbtProject) =>
  Object.fromEntries(
    project
      .results()
      .flatMap(({ unique_id: id, status }) => (id.startsWith('operation.') ? [] : [[nameOf(id), status]])),
  );

function projectOn({ target }: Database) {
  const project = new DbtProject(target, FILES);
  project.write({
    'dbt_project.yml': `${project.read('dbt_project.yml')}on-run-end: ['insert into raw.runs values ({{ results | length }})']\n`,
  });
  return project;
}

let postgres: Postgres;
beforeAll(async () => void (postgres = await startPostgres()));
afterAll(() => postgres.stop());

describe('on PostgreSQL', () => {
  let database: Database, project: DbtProject;
  const AS_PLAIN_DBT = {
    ...{ orders: 'success', total: 'success', both: 'success', countries: 'success', history: 'success' },
    ...{ unique_orders_id: 'pass', not_null_orders_note: 'warn', adds_up: 'pass', board: 'no-op' },
  };
  const built = async (...args: string[]) => (await succeed(project.hosted(...args)), project.builtByDbt());

  beforeAll(async () => {
    database = await postgres.database();
    await database.query(...RAW);
    project = projectOn(database);
  });

  test("it builds, and the CLI reuses that. The CLI's results of an idle run are its own, and dbt reads them", async () => {
    expect(await built('build')).toEqual(['both', 'countries', 'history', 'orders', 'total']);
    expect(statusesIn(project)).toEqual(AS_PLAIN_DBT);
    expect(await built('build')).toEqual(['history']);
    const { dbtCommands, ran } = await project.build();
    expect([dbtCommands, project.builtByDbt()]).toEqual([[], []]);
    expect({ ...statusesIn(project), board: 'no-op' }).toEqual(AS_PLAIN_DBT);
    expect(ran.stderr).toContain('1 warned when it last ran');
    const read =
      'import sys; from dbt.artifacts.schemas.run import RunResultsArtifact as R; R.read_and_check_versions(sys.argv[1])';
    await succeed(run(PYTHON, ['-c', read, project.path('target/run_results.json')]));
    await succeed(project.plainDbt('retry'));
  });

  test('an idle run runs no hook, and ends with the results of plain dbt', async () => {
    const before = await database.query('select n from raw.runs');
    expect([await built('build'), statusesIn(project)]).toEqual([[], AS_PLAIN_DBT]);
    expect(await database.query('select n from raw.runs')).toEqual(before);
  });

  test('each node has its events once, after those of its parents, and every line is JSON', async () => {
    const { stdout } = await succeed(
      project.hosted('build', '--vars', 'rate: 2.0', '--log-format', 'json', '--debug'),
    );
    const events = stdout
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line));
    const idsOf = (name: RegExp) =>
      events.filter(({ info }) => name.test(info.name)).map(({ data }) => nameOf(data.node_info.unique_id));
    expect(project.builtByDbt()).toEqual(['both', 'orders']);
    expect(idsOf(/^NodeFinished$/).sort()).toEqual([...Object.keys(AS_PLAIN_DBT), 'inlined'].sort());
    expect(stdout).toContain('PASS unique_orders_id (reused)');
    expect(idsOf(/^LogModelResult$/)).toEqual(['orders', 'total', 'both']);
    expect(idsOf(/^Log(Seed|Snapshot)Result$/)).toEqual(['countries', 'history']);
  });

  test('run, test, seed and snapshot each keep to their own nodes', async () => {
    project.write({ 'seeds/countries.csv': 'code\nJP\n' });
    expect([await built('run', '-s', 'orders+'), await built('seed'), await built('snapshot')]).toEqual([
      ['both', 'orders'],
      ['countries'],
      ['history'],
    ]);
    project.edit('models/properties.yml', 'total: 3', 'total: 4');
    expect((await project.hosted('test')).code).toBe(1);
    expect(statusesIn(project)).toEqual({
      unique_orders_id: 'pass',
      not_null_orders_note: 'warn',
      adds_up: 'fail',
    });
    project.edit('models/properties.yml', 'total: 4', 'total: 3');
  });

  test("an edit of spaces alone is built, though dbt's partial parse would miss it", async () => {
    for (const text of ['a b', 'a  b']) {
      project.write({ 'models/spaced.sql': `select '${text}' as note` });
      await built('run', '-s', 'spaced');
      expect(await database.query('select note from analytics.spaced')).toEqual([[text]]);
    }
    project.write({ 'models/spaced.sql': null });
  });

  test('a failure has the exit code and the skips of plain dbt, and a retry is recorded', async () => {
    await database.query('insert into raw.orders values (1)');
    expect((await project.hosted('build')).code).toBe(1);
    expect(statusesIn(project)).toMatchObject({
      unique_orders_id: 'fail',
      total: 'skipped',
      countries: 'success',
    });
    await database.query(
      'update analytics.orders set id = 2 where ctid = (select max(ctid) from analytics.orders)',
    );
    expect([await built('retry'), statusesIn(project).unique_orders_id]).toEqual([['both', 'total'], 'pass']);
    expect(
      Object.values<{ status: string }>(project.state().traces).map(({ status }) => status),
    ).not.toContain('failed');
    await database.query('truncate raw.orders', 'insert into raw.orders values (5)');
  });

  test('a Ctrl-C keeps what had finished, and leaves no claim', async () => {
    project.write({ 'models/slow.sql': "select pg_sleep(60)::text as slept from {{ ref('both') }}" });
    const { child, done } = project.startHosted(['build', '-s', '+slow']);
    const sleeping =
      "select 1 from pg_stat_activity where query like '%pg_sleep(60)%' and pid <> pg_backend_pid()";
    await until(async () => (await database.query(sleeping))[0].length > 0, 'the slow model');
    child.kill('SIGINT');
    expect([(await done).code, project.state().claims]).toEqual([2, []]);
    project.write({ 'models/slow.sql': null });
    expect(await built('build', '-s', '+both')).toEqual([]);
  });

  test.each([
    [{ STATEWISE: 'maybe' }, 'not a valid value for STATEWISE'],
    [{ STATEWISE_CUTOFF: 'often' }, '"often" is not a valid value for cutoff'],
    [{ STATEWISE_DRY_RUN: 'true' }, 'use "statewise plan"'],
  ])('%j is refused before anything is built', async (env, message) => {
    const { code, output } = await project.startHosted(['build'], env).done;
    expect([code, output]).toEqual([2, expect.stringContaining(message)]);
  });

  test('a project that does not parse fails as in plain dbt, and leaves no old results and no claim', async () => {
    project.write({ 'models/broken.sql': "{{ ref('absent') }}" });
    const { code, output } = await project.hosted('build');
    expect([code, output]).toEqual([2, expect.stringContaining("depends on a node named 'absent'")]);
    expect([existsSync(project.path('target/run_results.json')), project.state().claims]).toEqual([
      false,
      [],
    ]);
  });
});

const RUNNER = `
import json, os, sys, threading
from dbt.cli.main import dbtRunner

finished, seen = [], []
callbacks = [lambda event: event.info.name == "NodeFinished" and finished.append(event.data.node_info.node_name)]

def invoke(switch):
    os.environ["STATEWISE"] = switch
    finished.clear()
    outcome = dbtRunner(callbacks=callbacks).invoke(["build", "-s", "+total", "--quiet"])
    if outcome.exception:
        raise outcome.exception
    built = [each.node.name for each in outcome.result if each.node.resource_type == "model" and "Reused" not in each.message]
    seen.append([built, "total" in finished, "dbt_statewise.switch" in sys.modules])

for switch in ["off", "on", "on", "off", "on"]:
    thread = threading.Thread(target=invoke, args=(switch,))
    thread.start()
    thread.join()
print(json.dumps([seen, len(callbacks)]))`;

test('under dbtRunner it can be switched on and off between invocations, off the main thread, on DuckDB', async () => {
  const database = duckdb();
  await database.query(...RAW);
  const project = projectOn(database);
  const env = project.environment({ PYTHONPATH: join(DIST, 'python') });
  const { stdout } = await succeed(run(PYTHON, ['-c', RUNNER], { cwd: project.dir, env }));
  const all = ['orders', 'total'];
  const seen = [
    [all, true, false],
    [all, true, true],
    [[], true, true],
    [all, true, true],
    // Plain dbt has left the same rows, and on DuckDB the rows are what tells of a write.
    [[], true, true],
  ];
  expect(JSON.parse(stdout.trim().split('\n').at(-1)!)).toEqual([seen, 1]);
});
