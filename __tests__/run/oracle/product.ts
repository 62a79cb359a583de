// All of the product that the oracle drives. A mutant is a bundle of this file.
export { commit } from '../../../src/run/commit.js';
export { runBuild, runPlan, runRecord } from '../../../src/run/run.js';
export { stateDocument } from '../../../src/state/format.js';
