import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { ROOT, scratchDir } from '../support/programs.js';
import { check, type Planner } from './oracle/play.js';

/** A copy of the planner with one piece of its source replaced. */
async function mutant(file: string, from: string, to: string): Promise<Planner> {
  const dir = scratchDir('mutant');
  for (const part of ['planner', 'common'])
    cpSync(join(ROOT, 'src', part), join(dir, part), { recursive: true });
  const path = join(dir, 'planner', file);
  const pieces = readFileSync(path, 'utf8').split(from);
  expect(pieces).toHaveLength(2);
  writeFileSync(path, pieces.join(to));
  const exports = ['lineage', 'planner', 'record'].map((name) => `export * from './planner/${name}.js';`);
  writeFileSync(join(dir, 'index.ts'), exports.join('\n'));
  return import(join(dir, 'index.ts'));
}

test.each([
  ['overlooks new data', 'stale', 'rules.ts', 'before !== input.version[2]', 'false'],
  ['overlooks outside writes', 'stale', 'rules.ts', 'entry.stamp === trace.stamp', 'true'],
  ['hides new data behind views', 'stale', 'versions.ts', 'merged(1), merged(2)]', "merged(1), 'same']"],
  [
    'hides the clock behind views',
    'stale',
    'rules.ts',
    '([, input]) => input.clock) : []',
    '() => false) : []',
  ],
  ['never retries a failure', 'stale', 'rules.ts', 'if (unfinished)', 'if (false)'],
  ['forgets cascades', 'stale', 'planner.ts', '...this.surroundings.dropReasons(node),', ''],
  ['holds a model when it is due', 'stale', 'policy.ts', 'now < trace.builtAt + buildAfterMs', 'true'],
  ['trusts a scan that the run outdates', 'stale', 'versions.ts', 'this.outrun(node) ?? ', ''],
  ['rebuilds views for new data', 'needless', 'rules.ts', '!caresForData(node, input)', 'false'],
  ['ignores updates_on', 'needless', 'policy.ts', "updatesOn === 'all'", 'false'],
])('the oracle catches a planner that %s', async (_, verdict, file, from, to) => {
  const { details } = check(await mutant(file, from, to), { numRuns: 10_000, endOnFailure: true });
  expect(details.failed).toBe(true);
  expect((details.errorInstance as Error).message).toMatch(new RegExp(`^(${verdict}|unexplained): `));
});
