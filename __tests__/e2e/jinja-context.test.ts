import { expect, test } from '@jest/globals';
import { isContextMember } from '../../src/dbt/templates/context.js';
import { duckdb } from '../support/databases.js';
import { DbtProject } from '../support/dbt-project.js';
import { succeed } from '../support/programs.js';

const SHOW = "{{ log('MEMBERS ' ~ (context.keys() | join(' ')), true) }}";

test("each member of the installed dbt's Jinja context is modelled, or sent to the safe answer", async () => {
  const project = new DbtProject(duckdb().target, {
    'dbt_project.yml': JSON.stringify({
      name: 'shop',
      profile: 'shop',
      'on-run-end': [SHOW],
      models: { '+post-hook': SHOW },
      seeds: { '+post-hook': SHOW },
    }),
    'models/one.sql': `${SHOW} select 1 as id`,
    'seeds/rates.csv': 'id\n1\n',
    'tests/none.sql': `${SHOW} select 1 where false`,
    'snapshots/history.sql': `{% snapshot history %}{{ config(unique_key='id', strategy='check', check_cols='all') }}${SHOW} select 1 as id {% endsnapshot %}`,
  });
  const { stdout } = await succeed(project.plainDbt('build', '--no-use-colors'));
  const macros = Object.values<{ name: string; package_name: string }>(
    JSON.parse(project.read('target/manifest.json')).macros,
  );
  const defined = new Set(macros.flatMap(({ name, package_name: owner }) => [name, owner]));
  const members = new Set(
    [...stdout.matchAll(/MEMBERS (.*)/g)].flatMap(([, names]) => names.trim().split(' ')),
  );
  expect([...members]).toEqual(expect.arrayContaining(['ref', 'var', 'results']));
  expect([...members].filter((name) => !defined.has(name) && !isContextMember(name))).toEqual([]);
});
