import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** Makes the folder that holds all scratch files of this run of the tests, and removes it at the end. */
export default function makeScratch() {
  const dir = mkdtempSync(join(tmpdir(), 'statewise-tests-'));
  process.env.TEST_SCRATCH = dir;
  process.on('exit', () => process.env.KEEP_SCRATCH || rmSync(dir, { recursive: true, force: true }));
  return dir;
}
