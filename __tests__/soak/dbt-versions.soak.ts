import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { playStoryOn } from '../scenarios/story.js';
import { DbtProject, RAW_DATA, SHOP_MODELS } from '../support/dbt-project.js';
import { engine } from '../support/engines.js';
import { ROOT, scratchDir, succeed } from '../support/programs.js';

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
  expect(await build()).toEqual(['int_order_customers', 'mart_orders', 'stg_orders']);
});

/** A `uv` that notes each of its calls. */
function notedUv() {
  const uv = join(scratchDir(), 'uv');
  const script = `#!/bin/sh\necho "$*" >> "$0.calls"\nexec '${join(ROOT, '.tools/uv/bin/uv')}' "$@"\n`;
  writeFileSync(uv, script, { mode: 0o755 });
  return {
    command: `'${uv}' run --no-project dbt`,
    env: { VIRTUAL_ENV: join(ROOT, '.tools/dbt'), UV_OFFLINE: '1', UV_NO_CACHE: '1' },
    hasReadThroughDbt: () => readFileSync(`${uv}.calls`, 'utf8').includes('run-operation'),
  };
}

test("the story through `uv run dbt` reads DuckDB with that dbt's Python", async () => {
  const { command, env, hasReadThroughDbt } = notedUv();
  await playStoryOn(engine('dbt', { ...env, STATEWISE_DBT: command }));
  expect(hasReadThroughDbt()).toBe(false);
});

test('the story behind a wrapper script reads DuckDB through dbt', async () => {
  const { command, env, hasReadThroughDbt } = notedUv();
  const wrapper = join(scratchDir(), 'dbt');
  writeFileSync(wrapper, `#!/bin/sh\nexec ${command} "$@"\n`, { mode: 0o755 });
  await playStoryOn(engine('dbt', { ...env, STATEWISE_DBT: wrapper }));
  expect(hasReadThroughDbt()).toBe(true);
}, 3_600_000);
