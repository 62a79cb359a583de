import type { Assumption } from '../../model/facts.js';

/** By claim: its trial, which gives undefined where there is nothing to try it on. One that throws does not hold. */
export function tryEach(trials: Record<string, () => Promise<boolean | undefined>>): Promise<Assumption[]> {
  return Promise.all(
    Object.entries(trials).map(async ([claim, trial]) => ({
      claim,
      holds: await trial().catch(() => false),
    })),
  );
}
