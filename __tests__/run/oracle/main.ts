// Runs the oracle and prints its verdict. It is several times faster in a process of its own than inside Jest.
import fc from 'fast-check';
import { failEveryStep } from './failures.js';
import { check } from './play.js';

export interface Verdict {
  error?: string;
  /** The smallest history that shows the error. */
  history?: string;
  /** How often each reason was given, or each call was made to fail. */
  counts?: Record<string, number>;
}

async function verdictOf(mode: string, count: number): Promise<Verdict> {
  if (mode === 'failures') return { counts: Object.fromEntries(await failEveryStep(count)) };
  const { details, seen } = await check(count, mode === 'first-error');
  if (!details.failed) return { counts: { histories: details.numRuns, ...Object.fromEntries(seen) } };
  return { error: (details.errorInstance as Error).message, history: fc.stringify(details.counterexample) };
}

const verdict = await verdictOf(process.argv[2], Number(process.argv[3])).catch((error) => ({
  error: error.stack.replace('Error: ', ''),
}));
console.log(JSON.stringify(verdict));
