/** The plugin shows a guard each statement before dbt sends it. */

import type { Setup } from '../config/setup.js';
import { openChannel } from './channel.js';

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

/** The plugin begins with `loaded`, or with `aside` if it will do nothing. */
export type Message = { is: 'loaded' } | { is: 'aside'; why: string } | ({ is: 'statement' } & Statement);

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
  const channel = await openChannel((message: Message) => {
    hasLoaded ||= message.is === 'loaded';
    return message.is === 'statement' ? guard(message) : {};
  });
  try {
    const result = await start(channel.env);
    // A dbt that fails before it reads the project loads no plugin either.
    loaded.set(setup.command, hasLoaded || loadsPlugin(setup) === true);
    return result;
  } finally {
    channel.close();
  }
}
