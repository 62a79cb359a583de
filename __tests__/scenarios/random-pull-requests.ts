/** Random pull requests, each through its whole life: a report, two pushes, perhaps a merge, and the clean-up. */
import { expect } from '@jest/globals';
import fc from 'fast-check';
import type { Database } from '../support/databases.js';
import { DBT_1, type Engine } from '../support/engines.js';
import { BASE, type Files, NAMINGS, projectFile, Shop } from './pull-requests.js';

const target = fc.constantFrom(
  ...[
    '{{ this }}',
    "{{ ref('people') }}",
    "{{ ref('loads') }}",
    "{{ ref('orders') }}",
    "{{ source('raw', 'events') }}",
  ],
  ...['analytics.people', 'finance.budget', '{{ target.schema }}.people', "{{ ref('peo' ~ 'ple') }}"],
);
const statement = fc
  .tuple(
    fc.constantFrom('delete from @', 'truncate @', 'insert into @ select * from @', 'drop table if exists @'),
    target,
  )
  .map(([sql, name]) => sql.replaceAll('@', name));
const inBlock = (sql: string) => `{% call statement('write') %}${sql}{% endcall %}`;

/** Each gives the files of one push. */
const hook = fc.tuple(fc.nat(5), statement).map(([where, sql]): Files => {
  const visits = (head: string) =>
    `${head} -- {{ ref('people') }} {{ ref('loads') }} {{ ref('orders') }}\nselect 5 as id`;
  const onRun = (when: string, text: string) => ({
    'dbt_project.yml': projectFile({ [when]: [text.replaceAll('{{ this }}', '{{ target.schema }}.visits')] }),
    'models/visits.sql': visits(''),
  });
  return [
    { 'models/visits.sql': visits(`{{ config(post_hook=${JSON.stringify(sql)}) }}`) },
    { 'models/visits.sql': visits(`{{ config(pre_hook=${JSON.stringify(inBlock(sql))}) }}`) },
    { 'models/visits.sql': visits(inBlock(sql)) },
    {
      'models/visits.sql': visits('{{ config(post_hook="{{ act() }}") }}'),
      'macros/act.sql': `{% macro act() %}${sql}{% endmacro %}`,
    },
    onRun('on-run-start', sql),
    onRun('on-run-end', inBlock(sql)),
  ][where];
});
const added = fc
  .record({
    name: fc.constantFrom('notes', 'budget', 'events', 'ledger'),
    schema: fc.constantFrom('marts', 'finance', 'raw'),
    materialized: fc.constantFrom('table', 'view', 'incremental'),
  })
  .map(({ name, schema, materialized }): Files => ({
    [`models/${name}.sql`]: `{{ config(schema='${schema}', materialized='${materialized}') }} select 9 as id`,
  }));
const edit = fc
  .constantFrom('models/people.sql', 'models/orders.sql' as const)
  .map((path): Files => ({ [path]: `${BASE[path]} where false` }));

const pullRequest = fc.record({
  base: fc.constantFrom<Files | undefined>(
    undefined,
    undefined,
    { 'models/people.sql': "select * from {{ ref('gone') }}" },
    { 'models/people.sql': "select {{ env_var('GONE') }} as id" },
    { 'dbt_project.yml': 'name: [' },
  ),
  pushes: fc.array(fc.oneof(hook, hook, added, edit), { minLength: 2, maxLength: 2 }),
  args: fc.constantFrom([], [], ['--exclude', 'people'], ['--full-refresh']),
  isMerged: fc.boolean(),
});

/** Gives how many builds passed, and how many were refused. */
export async function playPullRequests(
  open: () => Promise<Database>,
  seed: number,
  count: number,
  engine: Engine = DBT_1,
) {
  const namings = Object.keys(NAMINGS) as (keyof typeof NAMINGS)[];
  const ended = { passed: 0, refused: 0 };
  for (const [at, drawn] of fc.sample(pullRequest, { seed, numRuns: count }).entries()) {
    // The namings take turns, so that a short run also has some under which a build can pass.
    const each = { ...drawn, naming: namings[at % namings.length] };
    const shop = await Shop.open(await open(), each.naming, {}, engine);
    let before = await shop.others();
    const expectUntouched = async () => expect([each, await shop.others()]).toEqual([each, before]);
    await shop.propose(BASE, each.base);
    for (const files of each.pushes) {
      shop.project.write(files);
      const { code, stderr } = await shop.build(...each.args);
      ended.passed += Number(code === 0);
      ended.refused += Number(stderr.includes('unsafe-write'));
      await expectUntouched();
    }
    await shop.project.cli('plan', '--base-ref', 'main');
    await expectUntouched();
    if (each.isMerged) {
      await shop.project.plainDbt('build');
      before = await shop.others();
    }
    await shop.cleanUp();
    await expectUntouched();
  }
  return ended;
}
