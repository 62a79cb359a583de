import { expect } from '@jest/globals';

/** `npm test` plays the first variant of a slow test. Imported by `soak/other-variants.soak.ts`, its file plays the others. */
export function variants<T>(all: T[]) {
  return expect.getState().testPath!.endsWith('.soak.ts') ? all.slice(1) : all.slice(0, 1);
}
