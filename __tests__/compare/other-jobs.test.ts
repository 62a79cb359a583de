import { expect, test } from '@jest/globals';
import { productionsInStore } from '../../src/compare/other-jobs.js';
import type { Job } from '../../src/job/job.js';
import { stateDocument } from '../../src/state/format.js';
import { folderStore } from '../../src/state/stores/folder.js';
import { scratchDir } from '../support/programs.js';

test('whichever target a job defers to, each environment that CI builds or that is named so counts as production', async () => {
  const store = folderStore(scratchDir());
  const commits = { live: 'a1', prod: undefined, staging: undefined, laptop: undefined, 'pr-8': 'b2' };
  for (const [name, commit] of Object.entries(commits))
    await stateDocument(store, name).update((state) => ({ ...state, commit }));
  const job = { environment: 'pr-7', options: { deferTo: 'staging' }, state: async () => ({ store }) };
  const found = await productionsInStore(job as Job);
  expect(found.map(([name]) => name).sort()).toEqual(['live', 'prod', 'staging']);
});
