import { readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { buildSync } from 'esbuild';
import { duckdb } from '../__tests__/support/databases.js';
import { DbtProject } from '../__tests__/support/dbt-project.js';
import { PLAIN_DBT, scratchDir, succeed } from '../__tests__/support/programs.js';
import { stateDocument } from '../src/state/format.js';
import { folderStore } from '../src/state/stores/folder.js';
import { generate } from './plain-project.js';
import { measure, median, medianSeconds, printTable, repeat } from './measure.js';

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

/** Statewise's own share of a plan: everything but dbt and the warehouse. */
export async function benchPlanning() {
  const project = new DbtProject(duckdb().target, generate(100).files);
  project.dbt = PLAIN_DBT;
  await succeed(project.plainDbt('compile', '--quiet'));
  const script = join(scratchDir('bench'), 'plan-once.mjs');
  const banner = {
    js: "import { createRequire } from 'node:module'; const require = createRequire(import.meta.url);",
  };
  buildSync({
    entryPoints: ['bench/plan-once.ts'],
    outfile: script,
    bundle: true,
    platform: 'node',
    format: 'esm',
    banner,
    external: ['chokidar'],
  });

  const rows = [];
  let stateDir = '';
  for (const models of [100, 1000, 5000, 10_000]) {
    const manifest = project.path('manifest.json');
    writeFileSync(
      manifest,
      multiplied(readFileSync(project.path('target/manifest.json'), 'utf8'), models / 100),
    );
    const dir = scratchDir('state');
    if (models === 5000) stateDir = dir;
    const once = (mode: string) => measure([process.execPath, script, mode, project.dir, manifest, dir]);
    await succeed(once('prepare'));
    const runs = await repeat(3, () => once('plan'));
    if (JSON.parse(runs[0].stdout).reused !== 2 * models)
      throw new Error(`Not everything was reused: ${runs[0].output}`);
    const size = Math.round(statSync(manifest).size / 2 ** 20);
    rows.push([
      models,
      size,
      median(runs.map((each) => each.seconds)),
      Math.round(median(runs.map((each) => each.megabytes))),
    ]);
  }
  printTable(
    'Planning from a ready manifest, whole process',
    ['Models (and as many tests)', 'Manifest, MB', 'Seconds', 'Peak MB'],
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
