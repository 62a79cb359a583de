/** Whole builds with real dbt-snowflake, on an emulator that runs the SQL. */
import { afterAll, beforeAll, test } from '@jest/globals';
import { playStory, sqlShop } from '../../scenarios/story.js';
import { type Fakesnow, startFakesnow } from '../../support/cloud/fakesnow.js';
import { DbtProject, RAW_DATA } from '../../support/dbt-project.js';

let fakesnow: Fakesnow;
beforeAll(async () => void (fakesnow = await startFakesnow()));
afterAll(() => fakesnow.stop());

test('the story', async () => {
  const { target, query } = fakesnow.database();
  await query(...RAW_DATA);
  await playStory(DbtProject.shop(target), sqlShop(query));
});
