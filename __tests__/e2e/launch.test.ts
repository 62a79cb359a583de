import { existsSync, readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { launchCommand } from '../../src/dbt/cli/launch.js';
import { withRenderer } from '../../src/dbt/cli/renderer.js';
import { readProfile } from '../../src/dbt/config/profile.js';
import { resolveSetup } from '../../src/dbt/config/setup.js';
import { duckdb } from '../support/databases.js';
import { DbtProject } from '../support/dbt-project.js';
import { PLAIN_DBT, succeed } from '../support/programs.js';

test("dbt's own script sees the same Python as when it is started plainly, and closes its database", async () => {
  const database = duckdb();
  const project = new DbtProject(database.target, {
    // No file of the project may pass for a module.
    'runpy.py': 'raise SystemExit("the working folder is on the path")',
    'models/seen.py': `
def model(dbt, session):
    import gc, sys
    started = " ".join([sys.executable, sys.argv[0], sys.argv[1], *[each for each in sys.path if not each.endswith("dist/python")], str(gc.isenabled())])
    return session.sql("select ? as started, ? as frozen", params=[started, gc.get_freeze_count() > 10_000])`,
  });
  project.dbt = PLAIN_DBT;
  const seen = () =>
    database.query('select started from analytics.seen', 'select frozen from analytics.seen');

  await succeed(project.plainDbt('build'));
  const [started, frozen] = await seen();
  expect(frozen).toEqual(['False']);
  await succeed(project.cli('build'));
  expect(existsSync(`${database.target.path}.wal`)).toBe(false);
  expect(await seen()).toEqual([started, ['True']]);
});

test.each([
  ['options for Python', (script: string) => script.replace('\n', ' -s\n')],
  ['code of its own', (script: string) => script.replace('import sys', 'import sys, patches')],
  ['a shell', () => '#!/bin/sh\nexec dbt "$@"\n'],
])('a script with %s is started as it is', (_name, change) => {
  const project = new DbtProject({}, { dbt: change(readFileSync(PLAIN_DBT, 'utf8')) });
  expect(launchCommand({ command: [project.path('dbt')] })).toEqual([project.path('dbt')]);
});

test("a compile's start counts as one of plain dbt, unless it did without a partial parse that plain dbt had", async () => {
  const { dir } = new DbtProject(duckdb().target, { 'models/one.sql': 'select 1 as id' });
  const setup = resolveSetup({ projectDir: dir, profilesDir: dir, dbt: process.env.WARM_DBT });
  const isTimed = async (parsesAfresh: boolean) => {
    let seconds = 0;
    const onParsed = (taken: number) => (seconds = taken);
    const context = { setup, profile: readProfile(setup), keepParse: true, parsesAfresh, onParsed };
    await withRenderer(context, { select: [], exclude: [] }, (dbt) => dbt.select());
    return seconds > 0;
  };
  expect([await isTimed(true), await isTimed(true), await isTimed(false)]).toEqual([true, false, true]);
});
