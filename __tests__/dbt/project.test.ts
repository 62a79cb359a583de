import { expect, test } from '@jest/globals';
import type { Manifest } from '../../src/dbt/artifacts/manifest.js';
import { readProfile } from '../../src/dbt/config/profile.js';
import { resolveSetup } from '../../src/dbt/config/setup.js';
import { ProjectReader } from '../../src/dbt/project/project-reader.js';
import { DbtProject } from '../support/dbt-project.js';
import { manifestOf, model } from './fixtures.js';

function read(manifest: Manifest) {
  const { dir } = new DbtProject({ type: 'duckdb', path: 'shop.duckdb' });
  const setup = resolveSetup({ projectDir: dir, profilesDir: dir });
  return new ProjectReader(manifest, setup, readProfile(setup)).read();
}

test('the tests of a disabled model are no part of the project', () => {
  const manifest = manifestOf(
    [true, false].map((enabled) =>
      model({ unique_id: `test.shop.${enabled ? 'on' : 'off'}`, resource_type: 'test', config: { enabled } }),
    ),
  );
  const unitTest = { unique_id: 'unit_test.shop.off', name: 'off', package_name: 'shop' };
  manifest.unit_tests[unitTest.unique_id] = { ...unitTest, config: { enabled: false } };
  const { nodes, scope } = read(manifest);
  expect([nodes.map(({ id }) => id), scope]).toEqual([['test.shop.on'], ['test.shop.on']]);
});

test.each([
  ['select current_date as day', { clockInSql: true, clockAtBuild: true }],
  ['select 1 as day', {}],
])('a unit test of "%s" reads the clock as its model does', (sql, expected) => {
  const manifest = manifestOf([
    model({
      relation_name: 'shop.main.orders',
      raw_code: sql,
      compiled_code: sql,
      config: { meta: { statewise: { clock: 'hour' } } },
    }),
  ]);
  const id = 'unit_test.shop.works';
  manifest.unit_tests[id] = {
    unique_id: id,
    name: 'works',
    package_name: 'shop',
    depends_on: { nodes: ['model.shop.orders'] },
  };
  const { traits, policy } = read(manifest).nodes.find((node) => node.id === id)!;
  expect([traits, policy.clock]).toEqual([{ runsDifferently: true, ...expected }, 'hour']);
});
