import { expect, test } from '@jest/globals';
import { recordedRelations } from '../../src/commands/clean-up/recorded.js';
import type { Job } from '../../src/job/job.js';
import { relationKey } from '../../src/model/keys.js';
import { createdDocument } from '../../src/state/created.js';
import { folderStore } from '../../src/state/stores/folder.js';
import type { Writer } from '../../src/warehouse/warehouse.js';
import { scratchDir } from '../support/programs.js';

test("clean-up drops a pull request's relations from public, main and dbo, and never those schemas", async () => {
  const kept = ['public', 'main', 'dbo', 'PUBLIC'];
  const dropped = ['pr_7', 'public_7', 'domain'];
  const relations = [...kept, ...dropped].map((schema, at) => {
    const parts = { database: `db_${at}`, schema, name: 'orders' };
    return { key: relationKey('here', parts), sql: `${schema}.orders`, parts, isInOwnPlace: true };
  });
  const store = folderStore(scratchDir());
  await createdDocument(store, 'pr-7').update(() => relations);
  const job = { environment: 'pr-7', profile: { location: 'here' }, state: async () => ({ store }) };

  const { own, schemas } = await recordedRelations(
    job as Job,
    { traces: new Map(), claims: [] },
    {} as Writer,
  );
  expect(own.toReversed()).toEqual(relations);
  expect(schemas.map(({ parts }) => parts?.schema).sort()).toEqual(dropped.sort());
});
