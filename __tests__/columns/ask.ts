import { bundle } from '../support/bundle.js';
import type { Postgres } from '../support/databases.js';
import { run, succeed } from '../support/programs.js';
import type { Verdict } from './main.js';

/** Tries random queries until `cases` were valid. Without `postgres`, on DuckDB. `edit` makes a mutant of the product. */
export async function tryQueries(
  postgres: Postgres | undefined,
  seed: number,
  cases: number,
  edit?: Parameters<typeof bundle>[1],
): Promise<Verdict> {
  const program = await bundle('__tests__/columns/main.ts', edit);
  const target = JSON.stringify((await postgres?.database())?.target ?? {});
  const args = [program, postgres ? 'postgres' : 'duckdb', `${seed}`, `${cases}`, target];
  return JSON.parse((await succeed(run(process.execPath, args))).stdout);
}
