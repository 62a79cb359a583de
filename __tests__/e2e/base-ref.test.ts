import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { duckdb } from '../support/databases.js';
import { scratchDir, succeed } from '../support/programs.js';
import { shopRepository } from '../support/repository.js';

test('plan --base-ref lists exactly the changed models and their descendants, and so do two saved manifests', async () => {
  const { project, repository } = await shopRepository(duckdb().target, {
    'macros/region.sql': '{% macro region(country) %}upper({{ country }}){% endmacro %}',
    'models/regions.sql': "select {{ region('country') }} as region from {{ ref('stg_customers') }}",
    'models/region_count.sql': "select count(region) as regions from {{ ref('regions') }}",
  });
  async function compiledManifest() {
    const dir = scratchDir('compiled');
    await succeed(project.plainDbt('compile', '--target-path', dir, '--log-path', dir));
    return join(dir, 'manifest.json');
  }
  const baseManifest = await compiledManifest();
  const base = await repository.git('rev-parse', 'HEAD');
  project.edit('macros/region.sql', 'upper', 'lower');
  project.edit('models/marts/int_order_customers.sql', 'left join', 'join');
  project.edit('models/staging/stg_orders.sql', 'select', '-- A comment.\nselect');
  await repository.commit();

  const result = await project.plan('--base-ref', 'HEAD~1');
  expect(result.plan.base).toBe(base);
  expect(result.built).toEqual(['int_order_customers', 'mart_orders', 'region_count', 'regions']);
  expect(result.built.map((name) => result.codes(name))).toEqual([
    ['code-changed'],
    ['parent-changed'],
    ['parent-changed'],
    ['code-changed'],
  ]);
  expect(result.tested).toEqual([]);
  expect(await repository.git('status', '--porcelain', '--ignored')).toBe('');

  const saved = await project.plan('--base-manifest', baseManifest, '--manifest', await compiledManifest());
  expect([saved.plan.base, saved.dbtCommands]).toEqual([baseManifest, []]);
  expect(saved.plan.decisions).toEqual(result.plan.decisions);
});
