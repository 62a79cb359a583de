/** The channel over which the plugin in python/dbt_statewise asks before dbt sends a statement. */

import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { createServer, type Socket } from 'node:net';
import { tmpdir } from 'node:os';
import { delimiter, dirname, join } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import { messageOf } from '../../common/errors.js';
import type { Setup } from '../config/setup.js';

/** A statement that dbt is about to send. */
export interface Statement {
  sql: string;
  /** The id of the node that sends it, or `master` for an on-run-start or on-run-end hook. */
  connection: string | null;
  /** The ids of the macros that it comes from, outermost first. */
  macros: string[];
}

/** `prefix` is sent before the statement. A refusal fails the node, and a skip does not. */
export type Ruling = { do: 'send'; prefix?: string } | { do: 'skip' } | { do: 'refuse'; message: string };

export type Guard = (statement: Statement) => Ruling | Promise<Ruling>;

/** A socket's path may have about 100 bytes. */
const LONGEST_FOLDER = 70;

const loaded = new WeakMap<Setup['command'], boolean>();

/** Whether this dbt loads the plugin. Undefined until `withGuard` has seen it start. */
export function loadsPlugin({ command }: Setup): boolean | undefined {
  return loaded.get(command);
}

/** Whether dbt itself wrote the SQL. `statement`, `run_query` and `run_hooks` only pass on what they are given. */
export function isDbtsOwn({ macros }: Statement, adapters: string[]): boolean {
  const [, owner = '', name] =
    macros.findLast((id) => !/^macro\.dbt\.(statement|run_query)$/.test(id))?.split('.') ?? [];
  return name !== 'run_hooks' && ['dbt', ...adapters.map((each) => `dbt_${each}`)].includes(owner);
}

/** Runs one dbt command, which `start` must give the variables in `env`. */
export async function withGuard<T>(
  setup: Setup,
  guard: Guard,
  start: (env: NodeJS.ProcessEnv) => Promise<T>,
): Promise<T> {
  let hasLoaded = false;
  const answer = async (socket: Socket): Promise<void> => {
    const [line] = (await once(createInterface({ input: socket }), 'line')) as [string];
    const question = JSON.parse(line) as Statement & { is: 'loaded' | 'statement' };
    hasLoaded = true;
    socket.end(`${JSON.stringify(question.is === 'loaded' ? {} : await guard(question))}\n`);
  };
  const server = createServer((socket) => {
    // dbt may be killed while it waits for an answer.
    socket.on('error', () => {});
    answer(socket).catch((error: unknown) =>
      socket.end(`${JSON.stringify({ do: 'refuse', message: messageOf(error) })}\n`),
    );
  });
  // Only this user can enter a folder that `mkdtemp` makes.
  const dir = mkdtempSync(
    join(Buffer.byteLength(tmpdir()) > LONGEST_FOLDER ? '/tmp' : tmpdir(), 'statewise-'),
  );
  try {
    // On Windows, Python has no Unix sockets.
    const env = process.platform === 'win32' ? {} : pluginEnv(join(dir, 'channel'));
    if (env.STATEWISE_CHANNEL) await once(server.listen(env.STATEWISE_CHANNEL), 'listening');
    const result = await start(env);
    // A dbt that fails before it reads the project loads no plugin either.
    loaded.set(setup.command, hasLoaded || loadsPlugin(setup) === true);
    return result;
  } finally {
    server.close();
    rmSync(dir, { recursive: true, force: true });
  }
}

function pluginEnv(address: string): NodeJS.ProcessEnv {
  // The bundle is in dist/lib, and the plugin in dist/python.
  const folder = join(dirname(dirname(fileURLToPath(import.meta.url))), 'python');
  return {
    STATEWISE_CHANNEL: address,
    PYTHONPATH: [folder, process.env.PYTHONPATH].filter(Boolean).join(delimiter),
  };
}
