import { readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { buildSync } from 'esbuild';
import { duckdb } from '../__tests__/support/databases.js';
import { DbtProject } from '../__tests__/support/dbt-project.js';
import { PLAIN_DBT, ROOT, run, scratchDir, succeed } from '../__tests__/support/programs.js';
import { filesOfRelease } from '../__tests__/support/releases.js';
import { stateDocument } from '../src/state/format.js';
import { folderStore } from '../src/state/stores/folder.js';
import { measure, median, medianSeconds, printTable, repeat } from './measure.js';
import { generateRealistic } from './realistic-project.js';

/** Renamed copies of the 100 models that dbt compiled, so that no size waits minutes for dbt. */
function multiplied(manifestText: string, copies: number) {
  const manifest = JSON.parse(manifestText);
  for (const part of ['nodes', 'sources', 'parent_map', 'child_map']) {
    const text = JSON.stringify(manifest[part]);
    const copy = (index: number) =>
      JSON.parse(text.replace(/(?<![\da-z])d(00\d)(?![\da-z])/g, `d${index}x$1`));
    manifest[part] = Object.assign({}, ...Array.from({ length: copies }, (_, index) => copy(index)));
  }
  return JSON.stringify(manifest);
}

/** Bundles the `bench/plan-once.ts` of a checkout. */
function planOnceOf(checkout: string) {
  const outdir = scratchDir('bench');
  buildSync({
    entryPoints: [join(checkout, 'bench/plan-once.ts')],
    outdir,
    outExtension: { '.js': '.mjs' },
    // As in dist/, a driver is loaded only when it is used.
    splitting: true,
    bundle: true,
    platform: 'node',
    format: 'esm',
    banner: {
      js: "import { createRequire } from 'node:module'; const require = createRequire(import.meta.url);",
    },
    external: ['chokidar'],
  });
  return join(outdir, 'plan-once.mjs');
}

/** The source of the last release, with its own libraries. */
async function lastRelease() {
  const dir = await filesOfRelease('1.1', 'src', 'bench', 'package.json', 'package-lock.json');
  await succeed(run('npm', ['ci', '--ignore-scripts', '--loglevel=error'], { cwd: dir }));
  return dir;
}

/** Statewise's own share of a plan, beside the last release's: everything but dbt and the warehouse. */
export async function benchPlanning() {
  const database = duckdb();
  const { files, rawData } = generateRealistic(100);
  await database.query(...rawData);
  const project = new DbtProject(database.target, files);
  project.dbt = PLAIN_DBT;
  await succeed(project.plainDbt('build', '--quiet', '--exclude', 'resource_type:test'));
  await succeed(project.plainDbt('compile', '--quiet'));
  const scripts = [planOnceOf(ROOT), planOnceOf(await lastRelease())];

  const rows = [];
  let stateDir = '';
  for (const models of [100, 1000, 5000, 10_000]) {
    const manifest = project.path(`manifest-${models}.json`);
    writeFileSync(
      manifest,
      multiplied(readFileSync(project.path('target/manifest.json'), 'utf8'), models / 100),
    );
    const dirs = scripts.map(() => scratchDir('state'));
    if (models === 5000) stateDir = dirs[0];
    const once = (at: number, mode: string) =>
      measure([process.execPath, scripts[at], mode, project.dir, manifest, dirs[at]]);
    for (const at of scripts.keys()) await succeed(once(at, 'prepare'));
    const rounds = await repeat(5, async () => [await once(0, 'plan'), await once(1, 'plan')]);
    if (JSON.parse(rounds[0][0].stdout).reused < 2 * models)
      throw new Error(`Not everything was reused: ${rounds[0][0].output}`);
    const [seconds, formerSeconds] = [0, 1].map((at) => median(rounds.map((each) => each[at].seconds)));
    rows.push([
      models,
      Math.round(statSync(manifest).size / 2 ** 20),
      seconds,
      Math.round(median(rounds.map(([each]) => each.megabytes))),
      formerSeconds,
      seconds / formerSeconds,
    ]);
  }
  printTable(
    'Planning from a ready manifest, whole process',
    ['Models (and as many tests)', 'Manifest, MB', 'Seconds', 'Peak MB', 'Version 1.1, seconds', 'Ratio'],
    rows,
  );

  const loadAndSave = () => stateDocument(folderStore(stateDir), 'prod').update((state) => ({ ...state }));
  const megabytes = statSync(join(stateDir, 'prod.json')).size / 2 ** 20;
  printTable(
    'State in a folder',
    ['Nodes', 'MB', 'Load and save, seconds'],
    [[10_000, megabytes, await medianSeconds(loadAndSave)]],
  );
}
