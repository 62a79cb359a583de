import { expect } from '@jest/globals';
import type { DbtProject } from '../support/dbt-project.js';
import { succeed } from '../support/programs.js';

/** A template that asks as Fivetran's do: whether a table exists, which columns it has, and what is in it. */
export async function askAsFivetran(project: DbtProject, query: (statement: string) => Promise<unknown>) {
  project.write({
    'models/asks.sql': `{% set found = adapter.get_relation(target.database, 'raw', 'refunds') %}
      select {{ adapter.get_columns_in_relation(found) | length if found else 0 }} as width,
        {{ run_query('select count(*) from raw.customers')[0][0] if execute else 0 }} as height`,
  });
  const hasWork = async () =>
    JSON.parse((await succeed(project.cli('check', '--json', '-s', 'asks'))).stdout).hasWork;
  const changes = [
    'select 1',
    'create table raw.refunds as select 1 as id',
    'drop table raw.refunds; create table raw.refunds as select 1 as id, 2 as more',
    "insert into raw.customers values (9, 'PE')",
  ];
  for (const change of changes) {
    for (const statement of change.split('; ')) await query(statement);
    expect([await hasWork(), (await project.build('-s', 'asks')).built, await hasWork()]).toEqual([
      true,
      ['asks'],
      false,
    ]);
  }
}
