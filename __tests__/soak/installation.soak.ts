import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, test } from '@jest/globals';
import { duckdb } from '../support/databases.js';
import { DbtProject, RAW_DATA } from '../support/dbt-project.js';
import { DIST, git, ROOT, run, scratchDir, succeed } from '../support/programs.js';

const source = scratchDir('source');
const npm = (cwd: string, ...args: string[]) =>
  succeed(
    run('npm', [...args, '--offline', '--no-audit', '--no-update-notifier', '--cache', scratchDir('npm')], {
      cwd,
    }),
  );

beforeAll(async () => {
  for (const name of ['package.json', 'package-lock.json', 'README.md', 'LICENSE', 'action.yml', 'src'])
    cpSync(join(ROOT, name), join(source, name), { recursive: true });
  cpSync(DIST, join(source, 'dist'), { recursive: true });
  await git(source, 'init', '--quiet');
  await git(source, 'add', '.');
  await git(source, 'commit', '--quiet', '--message', 'Release');
});

test.each([
  ['npm pack', async () => join(source, (await npm(source, 'pack')).stdout.trim())],
  ['a git URL', async () => `git+file://${source}`],
])('installed from %s, it builds the example and then reuses it', async (_name, spec) => {
  const prefix = scratchDir('prefix');
  await npm(prefix, 'install', '--global', '--prefix', prefix, await spec());
  const database = duckdb();
  await database.query(...RAW_DATA);
  const project = DbtProject.shop(database.target);
  const statewise = async (...args: string[]) =>
    (
      await succeed(
        run(join(prefix, 'bin/statewise'), args, { cwd: project.dir, env: project.environment() }),
      )
    ).stdout;
  expect(await statewise('build')).toContain('4 built, 0 reused');
  expect(await statewise('build')).toContain('0 to build, 4 reused');
  expect((await statewise('--version')).trim()).toBe(
    JSON.parse(readFileSync('package.json', 'utf8')).version,
  );
});

test('the package holds only what runs, with its licences', async () => {
  const [{ files }] = JSON.parse((await npm(source, 'pack', '--dry-run', '--json')).stdout) as [
    { files: { path: string }[] },
  ];
  const paths = files.map(({ path }) => path);
  expect(paths.filter((path) => !path.startsWith('dist/')).sort()).toEqual([
    'LICENSE',
    'README.md',
    'package.json',
  ]);
  expect(paths).toContain('dist/lib/licenses.txt');
});
