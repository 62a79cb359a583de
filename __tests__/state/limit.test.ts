import { readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { runBuild } from '../../src/run/run.js';
import { decodeState, encodeState } from '../../src/state/format.js';
import { bytesAfter } from '../../src/state/limit.js';
import { projectOf, table } from '../planner/example.js';
import { Playthrough } from '../run/oracle/play.js';
import { TRAPS } from '../run/oracle/traps.js';

test('the estimate of a state is above its size, and less than twice that', () => {
  const state = decodeState(readFileSync('__tests__/fixtures/state-format-3.json'), 'the sample');
  const ratio = bytesAfter(state.traces, []) / encodeState(state).length;
  expect(ratio).toBeGreaterThan(1);
  expect(ratio).toBeLessThan(2);
});

test('a project whose state would be too large is refused before anything is claimed or built', async () => {
  const [story] = TRAPS;
  const playthrough = new Playthrough(story);
  const context = playthrough.contextOf(story.jobs[0], [], {});
  const sources = Array.from({ length: 300 }, (_, at) => `${'long_name_'.repeat(100)}${at}`);
  const project = projectOf(Array.from({ length: 250 }, (_, at) => table(`n${at}`, sources)));
  context.source.load = async () => ({ project, compiled: false });
  const builder = () => {
    throw new Error('dbt must not start');
  };
  await expect(runBuild(context, () => {}, builder)).rejects.toMatchObject({
    code: 'state-too-large',
    message: expect.stringMatching(/about 9\d MB, and its limit is 90 MB/),
  });
  expect(await playthrough.store.read('prod')).toBeUndefined();
});
