// Builds dist/, or the folder given: one ncc bundle, a small file for each way into it, dbt's plugin, and the small programs that Statewise starts.
import { execFileSync } from 'node:child_process';
import { cpSync, mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';

const out = process.argv[2] ?? 'dist';
const ncc = createRequire(import.meta.url).resolve('@vercel/ncc/dist/ncc/cli.js');
const ENTRIES = {
  'cli/index.js': 'cli',
  'action/index.js': 'action',
  'action/post.js': 'post',
  'action/renew-claim.js': 'renewClaim',
};

// ncc leaves stale chunks behind.
rmSync(out, { recursive: true, force: true });
const flags = ['--license', 'licenses.txt', '--no-cache', '--quiet'];
execFileSync(process.execPath, [ncc, 'build', 'src/index.ts', '--out', join(out, 'lib'), ...flags], {
  stdio: 'inherit',
});
// ncc takes some calls of path.resolve for assets, copies matching files, and silently rewrites the path.
const relocated = readdirSync(join(out, 'lib'), { withFileTypes: true }).find((entry) => entry.isDirectory());
if (relocated)
  throw new Error(`ncc took a path in src/ for an asset: see ${join(out, 'lib', relocated.name)}`);
for (const folder of ['python', 'programs'])
  cpSync(folder, join(out, folder), { recursive: true, filter: (path) => !path.endsWith('__pycache__') });
writeFileSync(join(out, 'package.json'), '{ "type": "module" }\n');
for (const [file, name] of Object.entries(ENTRIES)) {
  mkdirSync(dirname(join(out, file)), { recursive: true });
  const code = `#!/usr/bin/env node\nimport { ${name} } from '../lib/index.js';\n\nawait ${name}();\n`;
  writeFileSync(join(out, file), code, { mode: 0o755 });
}
