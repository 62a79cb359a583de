import { cpSync, appendFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { manifestOf, model } from '../dbt/fixtures.js';
import { bundle } from '../support/bundle.js';
import { DbtProject, Result } from '../support/dbt-project.js';
import { ROOT, run, scratchDir, succeed } from '../support/programs.js';

/** A warehouse in which each table is a file in a folder. */
const TOY = `
import { existsSync, readFileSync } from 'node:fs';
import type { Adapter } from './adapter.js';

export const toy: Adapter = {
  type: 'toy',
  defaultSchema: () => 'raw',
  open({ target }) {
    const path = ({ parts }) => target.folder + '/' + parts.schema + '.' + parts.name;
    const rows = (relation) => readFileSync(path(relation), 'utf8');
    return {
      catalog: async (relations) => ({
        reader: 'toy',
        entries: new Map(relations.filter((each) => existsSync(path(each))).map((each) => [each.key, { kind: 'table', stamp: rows(each) }])),
        unreadable: new Map(),
        timeZone: 'UTC',
      }),
      versions: async (probes) => new Map(probes.map(({ relation }) => [relation.key, { data: rows(relation), shape: '-' }])),
      functions: async () => new Map(),
      close: async () => {},
    };
  },
};`;

async function cliWithToy() {
  const src = scratchDir('src');
  cpSync(join(ROOT, 'src'), src, { recursive: true });
  writeFileSync(join(src, 'warehouse/toy.ts'), TOY);
  appendFileSync(join(src, 'warehouse/adapters.ts'), "export { toy } from './toy.js';\n");
  return bundle(join(src, 'index.ts'));
}

test('a new warehouse takes one file and one line', async () => {
  const program = `await (await import(${JSON.stringify(await cliWithToy())})).cli()`;
  const sql = 'select id from orders';
  const manifest = manifestOf([
    model({
      relation_name: 'db.marts.orders',
      raw_code: sql,
      compiled_code: sql,
      config: { materialized: 'table' },
    }),
  ]);
  manifest.metadata.adapter_type = 'toy';
  const project = new DbtProject(
    { type: 'toy', folder: 'tables' },
    { 'manifest.json': JSON.stringify(manifest), 'tables/raw.orders': '1', 'cli.mjs': program },
  );
  const statewise = async (...args: string[]) =>
    new Result(
      await succeed(run(process.execPath, ['cli.mjs', ...args, '--json'], { cwd: project.dir })),
      [],
    );
  const plan = (...args: string[]) => statewise('plan', '--manifest', 'manifest.json', ...args);

  expect((await plan('--out', 'plan')).codes('orders')).toEqual(['never-built']);
  const results = {
    metadata: { invocation_id: 'first', generated_at: new Date().toISOString() },
    args: { which: 'build' },
    results: [{ unique_id: 'model.shop.orders', status: 'success' }],
  };
  project.write({ 'tables/marts.orders': '1', 'target/run_results.json': JSON.stringify(results) });
  await statewise('record', '--plan', 'plan');
  expect((await plan()).codes('orders')).toEqual(['up-to-date']);
  project.write({ 'tables/raw.orders': '1 2', 'tables/marts.orders': 'edited' });
  expect((await plan()).codes('orders')).toEqual(['modified-outside', 'new-data']);
});
