import { expect, test } from '@jest/globals';
import { askAsFivetran } from '../scenarios/questions.js';
import { changeReaders } from '../scenarios/readers.js';
import { playStory, sqlShop } from '../scenarios/story.js';
import { startRedshift } from '../support/cloud/redshift.js';
import { DbtProject, RAW_DATA } from '../support/dbt-project.js';
import { engine } from '../support/engines.js';
import { stopping } from '../warehouse/reading.js';

test("the story with real dbt-redshift on PostgreSQL, a change of reader, and a template's questions", async () => {
  const { target, query } = stopping(await startRedshift());
  await query(...RAW_DATA);
  const project = engine('dbt-cloud').use(DbtProject.shop(target));
  await playStory(project, sqlShop(query));
  expect(await changeReaders(project)).toEqual({ idleStarts: 0 });
  await askAsFivetran(engine('dbt-cloud').use(new DbtProject(target)), query);
});
