import { bundle } from '../../support/bundle.js';
import { run, succeed } from '../../support/programs.js';
import type { Verdict } from './main.js';

/** `edit` makes a mutant of the product. */
export async function askOracle(
  mode: 'histories' | 'first-error' | 'failures',
  count: number,
  edit?: Parameters<typeof bundle>[1],
): Promise<Verdict> {
  const program = await bundle('__tests__/run/oracle/main.ts', edit);
  return JSON.parse((await succeed(run(process.execPath, [program, mode, `${count}`]))).stdout);
}
