/** The plugin shows a guard each statement before dbt sends it. */

import { openChannel } from './channel.js';

/** A statement that dbt is about to send. */
export interface Statement {
  sql: string;
  /** The id of the node that sends it, or `master` for an on-run-start or on-run-end hook. */
  sender: string | null;
  /** The ids of the macros that it comes from, outermost first. */
  macros: string[];
}

/** `prefix` is sent before the statement. A refusal fails the node, and a skip does not. */
export type Ruling = { do: 'send'; prefix?: string } | { do: 'skip' } | { do: 'refuse'; message: string };

export type Guard = (statement: Statement) => Ruling | Promise<Ruling>;

/** The plugin begins with `loaded`, or with `aside` if it will do nothing. */
export type Message = { is: 'loaded' } | { is: 'aside'; why: string } | ({ is: 'statement' } & Statement);

/** Whether dbt itself wrote the SQL. `statement`, `run_query` and `run_hooks` only pass on what they are given. */
export function isDbtsOwn({ macros }: Statement, adapters: string[]): boolean {
  const [, owner = '', name] =
    macros.findLast((id) => !/^macro\.dbt\.(statement|run_query)$/.test(id))?.split('.') ?? [];
  return name !== 'run_hooks' && ['dbt', ...adapters.map((each) => `dbt_${each}`)].includes(owner);
}

/** Runs one dbt command, which `start` must give the variables in `env`. */
export async function withGuard<T>(guard: Guard, start: (env: NodeJS.ProcessEnv) => Promise<T>): Promise<T> {
  const channel = await openChannel((message: Message) => (message.is === 'statement' ? guard(message) : {}));
  return start(channel.env).finally(() => channel.close());
}
