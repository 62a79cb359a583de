import { expect, test } from '@jest/globals';
import type { Manifest } from '../../src/dbt/artifacts/manifest.js';
import { readProfile } from '../../src/dbt/config/profile.js';
import { resolveSetup } from '../../src/dbt/config/setup.js';
import { ProjectReader } from '../../src/dbt/project/project-reader.js';
import { DbtProject } from '../support/dbt-project.js';
import { manifestOf, model } from './fixtures.js';

function read(manifest: Manifest, env = {}) {
  const { dir } = new DbtProject({ type: 'duckdb', path: 'shop.duckdb' });
  const setup = resolveSetup({ projectDir: dir, profilesDir: dir });
  return new ProjectReader(manifest, { ...setup, env }, readProfile(setup)).read();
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
  [
    'select current_date as day',
    {
      clockInSql: true,
      clockAtBuild: true,
      pace: 'day',
      clockPlace: 'current_date in line 1 of its compiled SQL',
    },
  ],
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

test.each([
  ['select 1 as id', undefined],
  ['select * from raw.samples', { is: 'fixture-reads' }],
])('a unit test with the fixture "%s" has the doubt %j', (rows, doubt) => {
  const manifest = manifestOf([]);
  const id = 'unit_test.shop.works';
  manifest.unit_tests[id] = {
    unique_id: id,
    name: 'works',
    package_name: 'shop',
    given: [{ format: 'sql', rows }],
  };
  expect(read(manifest).nodes[0].doubt).toEqual(doubt);
});

test.each([
  ["grant select on a to {{ env_var('READER') }}", true],
  ['{% for node in graph.nodes.values() %}{{ node.meta }}{% endfor %}', true],
  ["insert into runs values ('{{ env_var('GITHUB_RUN_ID') }}')", false],
])('whether the on-run-end hook "%s" must run again when what it reads changes', (sql, expected) => {
  const hook = model({
    unique_id: 'operation.shop.end',
    name: 'on-run-end-0',
    resource_type: 'operation',
    raw_code: sql,
  });
  const [first, second] = ['1', '2'].map(
    (value) =>
      read(manifestOf([hook, model({ meta: { value } })]), { READER: value, GITHUB_RUN_ID: value }).runHooks
        ?.code,
  );
  expect(first !== second).toBe(expected);
});

test('a unit test depends on the rows of a table that its model names, and on the functions that it calls', () => {
  const sql = 'select raw.rate() from raw.samples';
  const manifest = manifestOf([
    model({ relation_name: 'shop.main.orders', raw_code: sql, compiled_code: sql }),
  ]);
  const id = 'unit_test.shop.works';
  manifest.unit_tests[id] = {
    unique_id: id,
    name: 'works',
    package_name: 'shop',
    depends_on: { nodes: ['model.shop.orders'] },
  };
  expect(read(manifest).nodes.find((node) => node.id === id)).toMatchObject({
    inputs: [{ key: expect.stringMatching(/raw\.samples$/), isUnmocked: true }],
    calls: [['raw', 'rate']],
  });
});

test.each([
  ['call raw.purge()', true],
  ['select raw.purge()', true],
  ['select purge()', true],
  ['{% for name in names %}truncate raw.{{ name }};{% endfor %}', true],
  ["delete from {{ ref('orders') }}", true],
  ["insert into {{ ref('orders') }} values (1)", undefined],
  ['insert into audit.runs values (now())', undefined],
  ["select set_config('timezone', 'UTC', false)", undefined],
  ['grant usage on schema {{ target.schema }} to reporter', undefined],
])('whether the on-run-end hook "%s" keeps a run to one dbt command: %s', (sql, expected) => {
  const hook = model({
    unique_id: 'operation.shop.end',
    name: 'on-run-end-0',
    resource_type: 'operation',
    raw_code: sql,
  });
  const queue = model({ config: { materialized: 'incremental' }, relation_name: 'shop.main.orders' });
  expect(read(manifestOf([hook, queue])).isOneCommand).toBe(expected);
});
