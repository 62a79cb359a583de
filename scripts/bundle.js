// Builds dist/, or the folder given: one bundle, a small file for each way into it, dbt's plugin, and the small programs that Statewise starts.
import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { buildSync } from 'esbuild';

const out = process.argv[2] ?? 'dist';
const ENTRIES = {
  'cli/index.js': 'cli',
  'cli/hosted.js': 'hosted',
  'action/index.js': 'action',
  'action/post.js': 'post',
  'action/renew-claim.js': 'renewClaim',
};

// Libraries that are written as CommonJS load Node's own modules with `require`.
const BANNER = `import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);`;

function noticeOf(folder) {
  const { name, license } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const files = readdirSync(folder).filter((file) => /^(licen[sc]e|notice)/i.test(file));
  return [name, license, ...files.sort().map((file) => readFileSync(join(folder, file), 'utf8'))].join('\n');
}

rmSync(out, { recursive: true, force: true });
const { metafile } = buildSync({
  entryPoints: ['src/index.ts'],
  outdir: join(out, 'lib'),
  bundle: true,
  splitting: true,
  format: 'esm',
  platform: 'node',
  target: 'node20',
  // Reading the bundle is a large part of an idle run. Names stay, so that a stack trace can be read.
  minifyWhitespace: true,
  minifySyntax: true,
  lineLimit: 200,
  banner: { js: BANNER },
  metafile: true,
  logLevel: 'error',
});
const libraries = Object.keys(metafile.inputs).flatMap(
  (path) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(path.replace(/^\(disabled\):/, '')) ?? [],
);
const notices = new Set([...new Set(libraries)].map(noticeOf));
writeFileSync(join(out, 'lib', 'licenses.txt'), [...notices].sort().join('\n\n'));
for (const folder of ['python', 'programs'])
  cpSync(folder, join(out, folder), { recursive: true, filter: (path) => !path.endsWith('__pycache__') });
writeFileSync(join(out, 'package.json'), '{ "type": "module" }\n');
for (const [file, name] of Object.entries(ENTRIES)) {
  mkdirSync(dirname(join(out, file)), { recursive: true });
  const code = `#!/usr/bin/env node\nimport { ${name} } from '../lib/index.js';\n\nawait ${name}();\n`;
  writeFileSync(join(out, file), code, { mode: 0o755 });
}
