// Usage: npm run bench [-- PART...]. Prints Markdown tables; bench/README.md gives the method.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import '../__tests__/support/offline.js';
import { benchBatches } from './batches.js';
import { benchDiff, benchLaptop } from './branches.js';
import { benchCutoff } from './cutoff.js';
import { benchDay, benchSavings } from './day.js';
import { benchJobs } from './jobs.js';
import { benchOnCall } from './on-call.js';
import { benchOwnWork } from './own-work/index.js';
import { benchPeers } from './peers.js';
import { benchReports } from './reports.js';
import { benchRestReaders } from './rest-readers.js';
import { benchSnowflake } from './snowflake.js';
import { benchStart } from './start.js';

const PARTS: Record<string, () => Promise<void>> = {
  own: benchOwnWork,
  reports: benchReports,
  snowflake: benchSnowflake,
  rest: benchRestReaders,
  start: benchStart,
  day: benchDay,
  savings: benchSavings,
  cutoff: benchCutoff,
  peers: benchPeers,
  jobs: benchJobs,
  'on-call': benchOnCall,
  batches: benchBatches,
  laptop: benchLaptop,
  diff: benchDiff,
};

const scratch = (process.env.TEST_SCRATCH = mkdtempSync(join(tmpdir(), 'statewise-bench-')));
process.on('exit', () => process.env.KEEP_SCRATCH || rmSync(scratch, { recursive: true, force: true }));
const chosen = process.argv.slice(2);
for (const name of chosen.length > 0 ? chosen : Object.keys(PARTS)) {
  if (!PARTS[name])
    throw new Error(`No benchmark is named ${name}. There are: ${Object.keys(PARTS).join(', ')}`);
  await PARTS[name]();
}
