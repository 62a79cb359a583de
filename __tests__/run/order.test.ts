import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { runBuild } from '../../src/run/run.js';
import { history } from './oracle/histories.js';
import { Playthrough } from './oracle/play.js';

test("an idle job plans again if an older commit's job has begun while it was deciding", async () => {
  const [story] = fc.sample(history, { seed: 1, numRuns: 1 });
  const play = new Playthrough(story);
  let readings = 0;
  const context = play.contextOf({ events: [] }, [], {});
  const warehouse = context.warehouse();
  const catalog: typeof warehouse.catalog = async (relations) => {
    if (readings++ === 0) await play.state.update((state) => ({ ...state, commit: 'older' }));
    return warehouse.catalog(relations);
  };
  await runBuild(
    {
      ...context,
      warehouse: () => ({ ...warehouse, catalog }),
      order: { commit: 'newer', isBehind: async () => false },
    },
    () => {},
    () => {
      throw new Error('Nothing is selected');
    },
  );
  expect([readings, (await play.state.load()).commit]).toEqual([2, 'newer']);
});
