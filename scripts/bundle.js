// Builds dist/, or the folder given: one ncc bundle, and a small file for each way into it.
import { execFileSync } from 'node:child_process';
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';

const out = process.argv[2] ?? 'dist';
const ncc = createRequire(import.meta.url).resolve('@vercel/ncc/dist/ncc/cli.js');
const ENTRIES = {
  'cli/index.js': 'cli',
  'action/index.js': 'action',
  'action/post.js': 'post',
  'keeper/index.js': 'keeper',
};

// ncc leaves stale chunks behind.
rmSync(out, { recursive: true, force: true });
const flags = ['--license', 'licenses.txt', '--no-cache', '--quiet'];
execFileSync(process.execPath, [ncc, 'build', 'src/index.ts', '--out', join(out, 'lib'), ...flags], {
  stdio: 'inherit',
});
writeFileSync(join(out, 'package.json'), '{ "type": "module" }\n');
for (const [file, name] of Object.entries(ENTRIES)) {
  mkdirSync(dirname(join(out, file)), { recursive: true });
  const code = `#!/usr/bin/env node\nimport { ${name} } from '../lib/index.js';\n\nawait ${name}();\n`;
  writeFileSync(join(out, file), code, { mode: 0o755 });
}
