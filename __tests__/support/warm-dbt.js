import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import './offline.js';
import makeScratch from './scratch.js';

/** Starts the server of warm-dbt.py for as long as this process lives. `WARM_DBT` then names its dbt command. */
export default async function startWarmDbt() {
  const python = resolve('.tools/dbt/bin/python');
  const script = resolve('__tests__/support/warm-dbt.py');
  const dir = makeScratch();
  Object.assign(process.env, {
    WARM_DBT: join(dir, 'dbt'),
    WARM_DBT_SOCKET: join(dir, 'socket'),
  });
  writeFileSync(process.env.WARM_DBT, `#!${python} -S\n${readFileSync(script, 'utf8')}`, { mode: 0o755 });
  // A dbt that a test kills leaves a semaphore, which Python removes with a warning.
  const server = spawn(python, ['-Wignore:resource_tracker', script, 'serve', process.env.WARM_DBT_SOCKET], {
    stdio: ['pipe', 'pipe', 'inherit'],
  });
  await Promise.race([
    once(server.stdout, 'data'),
    once(server, 'exit').then(() => Promise.reject(new Error('dbt did not start'))),
  ]);
  for (const handle of [server, server.stdin, server.stdout]) handle.unref();
}
