import { expect, test } from '@jest/globals';
import { StatewiseError } from '../../src/common/errors.js';
import type { Event, Job } from '../run/oracle/histories.js';
import { Playthrough } from '../run/oracle/play.js';
import { node, trap } from '../run/oracle/traps.js';

const LISTS = 'prod_column_versions';
const ADDS_COLUMN: Event = { is: 'add column', at: 0, pick: 1 };

/** A table and its child, both built. `run` gives the names that a job builds after these events. */
async function built() {
  const story = trap('wild', [node('table', [0], { columns: [1] }), node('table', [0])], [{ cutoff: 'off' }]);
  const playthrough = new Playthrough(story);
  const run = async (...events: Event[]) => {
    const job: Job = { ...story.jobs[0], events };
    playthrough.prepare(job);
    const { decisions } = (await playthrough.run(job))!;
    return decisions.flatMap(({ name, action }) => (action === 'build' ? name : []));
  };
  await run();
  return { run, store: playthrough.store };
}

test('the state has no list of columns, and only an edit writes the lists again', async () => {
  const { run, store } = await built();
  const first = await store.read(LISTS);
  expect(await run({ is: 'load', at: 0, pick: 0 })).toEqual(['n0', 'n1']);
  expect(await store.read(LISTS)).toBe(first);
  expect(await run(ADDS_COLUMN)).toEqual(['n0']);
  expect(await store.read(LISTS)).not.toBe(first);
  expect(`${(await store.read('prod'))?.content}`).not.toContain('"list"');
});

test('lists that are damaged cost no build, and the next build makes them again', async () => {
  const { run, store } = await built();
  const { content, version } = (await store.read(LISTS))!;
  await store.replace(LISTS, content.subarray(0, 20), version);
  expect(await run()).toEqual([]);
  await run({ is: 'load', at: 0, pick: 0 });
  expect(`${(await store.read(LISTS))?.content}`).toBe(`${content}`);
});

test('a store that refuses the lists still gets the traces', async () => {
  const { run, store } = await built();
  const { replace } = store;
  store.replace = (name, ...rest) =>
    name === LISTS
      ? Promise.reject(new StatewiseError('state-unavailable', 'Too large.', ''))
      : replace(name, ...rest);
  await run(ADDS_COLUMN);
  expect(await run()).toEqual([]);
});
