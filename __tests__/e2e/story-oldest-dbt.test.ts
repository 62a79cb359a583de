import { join } from 'node:path';
import { test } from '@jest/globals';
import { playStory, sqlShop } from '../scenarios/story.js';
import { duckdb } from '../support/databases.js';
import { DbtProject, RAW_DATA } from '../support/dbt-project.js';
import { ROOT } from '../support/programs.js';

test('the story on dbt 1.7', async () => {
  const bin = join(ROOT, '.tools/dbt-oldest/bin');
  const database = duckdb(undefined, join(bin, 'python'));
  await database.query(...RAW_DATA);
  const project = DbtProject.shop(database.target);
  project.dbt = join(bin, 'dbt');
  await playStory(project, sqlShop(database.query));
});
