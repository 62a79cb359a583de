import { expect, test } from '@jest/globals';
import { readProfile } from '../../src/dbt/config/profile.js';
import { resolveSetup } from '../../src/dbt/config/setup.js';
import { ProjectReader } from '../../src/dbt/project/project-reader.js';
import { DbtProject } from '../support/dbt-project.js';
import { manifestOf, model } from './fixtures.js';

test('the tests of a disabled model are no part of the project', () => {
  const { dir } = new DbtProject({ type: 'duckdb', path: 'shop.duckdb' });
  const setup = resolveSetup({ projectDir: dir, profilesDir: dir });
  const manifest = manifestOf(
    [true, false].map((enabled) =>
      model({ unique_id: `test.shop.${enabled ? 'on' : 'off'}`, resource_type: 'test', config: { enabled } }),
    ),
  );
  const unitTest = { unique_id: 'unit_test.shop.off', name: 'off', package_name: 'shop' };
  manifest.unit_tests[unitTest.unique_id] = { ...unitTest, config: { enabled: false } };
  const { nodes, scope } = new ProjectReader(manifest, setup, readProfile(setup)).read();
  expect([nodes.map(({ id }) => id), scope]).toEqual([['test.shop.on'], ['test.shop.on']]);
});
