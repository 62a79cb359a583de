import { chmodSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { playStoryOn } from '../scenarios/story.js';
import { DbtProject, RAW_DATA, SHOP_MODELS } from '../support/dbt-project.js';
import { engine } from '../support/engines.js';
import { ROOT, succeed } from '../support/programs.js';

test.each(['dbt-oldest', 'dbt-1.9', 'dbt-1.10', 'dbt-1.11', 'dbt-1.13'])('the story on %s', (tool) =>
  playStoryOn(engine(tool)),
);

test.each(['dbt-oldest', 'dbt-1.9', 'dbt-1.13'])('plain %s reuses with STATEWISE=on', async (tool) => {
  const { target, query } = engine(tool).database();
  await query(...RAW_DATA);
  const project = engine(tool).use(DbtProject.shop(target));
  const build = () => succeed(project.hosted('build')).then(() => project.builtByDbt());
  expect([await build(), await build()]).toEqual([SHOP_MODELS, []]);
  await query('insert into raw.orders values (4, 1, 10)');
  expect(await build()).toEqual(['int_order_customers', 'mart_orders']);
});

test('the story through `uv run dbt`', () => {
  const dbt = engine('dbt', { VIRTUAL_ENV: join(ROOT, '.tools/dbt'), UV_OFFLINE: '1', UV_NO_CACHE: '1' });
  return playStoryOn({
    ...dbt,
    use(project) {
      const uv = join(ROOT, '.tools/uv/bin/uv');
      dbt.use(project).write({ 'bin/dbt': `#!/bin/sh\nexec '${uv}' run --no-project dbt "$@"\n` });
      project.dbt = project.path('bin/dbt');
      chmodSync(project.dbt, 0o755);
      return project;
    },
  });
});
