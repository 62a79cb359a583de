import { readFileSync, symlinkSync } from 'node:fs';
import { join, relative } from 'node:path';
import { build } from 'esbuild';
import { ROOT, scratchDir } from './programs.js';

const REQUIRE =
  "import { createRequire as requireFrom } from 'node:module'; const require = requireFrom(import.meta.url);";

/** Bundles an entry point into one scratch file. `edit` may change the text of each file of the project. */
export async function bundle(
  entry: string,
  edit: (file: string, text: string) => string = (_, text) => text,
) {
  const outfile = join(scratchDir('bundle'), 'index.mjs');
  // The drivers and the programs that Statewise starts stay outside the bundle, and are found through these links.
  for (const folder of ['node_modules', 'python', 'programs'])
    symlinkSync(join(ROOT, folder), join(outfile, '..', folder));
  await build({
    entryPoints: [entry],
    outfile,
    bundle: true,
    format: 'esm',
    platform: 'node',
    nodePaths: [join(ROOT, 'node_modules')],
    external: ['snowflake-sdk', '@aws-sdk/*', '@actions/*', 'pg'],
    banner: { js: REQUIRE },
    plugins: [
      {
        name: 'edit',
        setup: (plugin) =>
          plugin.onLoad({ filter: /\.ts$/ }, ({ path }) => ({
            contents: edit(relative(ROOT, path), readFileSync(path, 'utf8')),
            loader: 'ts',
          })),
      },
    ],
  });
  return outfile;
}
