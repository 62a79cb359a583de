/** Dependencies whose right result is not simply what a twin holds: it takes several runs, or is in the plan. */
import { chmodSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, test } from '@jest/globals';
import { stringify } from 'yaml';
import { DbtProject, type Result } from '../../support/dbt-project.js';
import { ROOT, scratchDir } from '../../support/programs.js';
import { variants } from '../../support/variants.js';
import { config, copyOf, EPHEMERAL, macro, ref, table, VIEW, type Warehouse } from './entry.js';
import { useDatabases, WAREHOUSES } from './warehouses.js';

const newDatabase = useDatabases();
const source = (name: string) => `{{ source('raw', '${name}') }}`;
const INCREMENTAL = config("materialized='incremental', incremental_strategy='append'");
const HIGHEST = '{% if is_incremental() %}(select max(id) from {{ this }}){% else %}0{% endif %}';
const EVENTS = `${INCREMENTAL}select id from ${source('events')}`;

/** Each takes ten of the 35 events in a run. */
const BATCHES = {
  by_limit: `${EVENTS} where id > ${HIGHEST} order by id limit 10`,
  by_upper_bound: `${EVENTS} where id > ${HIGHEST} and id <= ${HIGHEST} + 10`,
  by_row_number: `${INCREMENTAL}select id from (
    select id, row_number() over (order by id) as place from ${source('events')} where id > ${HIGHEST}
  ) as numbered where place <= 10`,
  // Its compiled SQL differs in every run, which "full-refresh: changed" may rightly take for new logic.
  by_query: `{{ config(full_refresh=false) }}
    {% set done = run_query('select max(id) from ' ~ this)[0][0] if is_incremental() else 0 %}
    ${EVENTS} where id between {{ done + 1 }} and {{ done + 10 }}`,
};

/** The logic of each is edited in another place. */
const EDITED = ['own_sql', 'its_macro', 'view_above', 'table_above'];
const logic = (rate: number) => {
  const newRows = (select: string) => `${INCREMENTAL}select ${select} where 1 > ${HIGHEST}`;
  return {
    'models/own_sql.sql': newRows(`1 as id, ${rate} as rate`),
    'models/its_macro.sql': newRows('1 as id, {{ rate() }} as rate'),
    'macros/rate.sql': macro('rate', rate),
    'models/view_above.sql': newRows(`id, rate from ${ref('rate_view')}`),
    'models/rate_view.sql': `${VIEW}select 1 as id, ${rate} as rate`,
    'models/table_above.sql': newRows(`id, rate from ${ref('rate_table')}`),
    'models/rate_table.sql': `select 1 as id, ${rate} as rate`,
  };
};

const NEVER_REUSED = config("materialized='ephemeral', meta={'statewise': {'reuse': false}}");
const INLINING = {
  inlines_directly: copyOf('volatile'),
  inlines_through_another: copyOf('around_volatile'),
  inlines_one_set_in_yaml: copyOf('volatile_in_yaml'),
};

const THREE = 'select * from (values (1), (5), (9)) as t(n)';
const overwritten = (folder: string, format: string) => [
  `${config(`materialized='external', location='${folder}/rows.${format}'`)}${THREE}`,
  `copy (${THREE.replace('5', '6')}) to '${folder}/rows.${format}'`,
];

/** By model: its SQL, and then the statements that alter it from outside, each in a connection of its own. */
const ALTERED: Record<Warehouse, (folder: string) => Record<string, string[]>> = {
  DuckDB: (folder) => ({
    replaced_twice: [
      THREE,
      ...['4', '6'].map(
        (n) => `create or replace table analytics.replaced_twice as ${THREE.replace('5', n)}`,
      ),
    ],
    updated: [THREE, 'update analytics.updated set n = 6 where n = 5'],
    refilled: [THREE, 'truncate analytics.refilled', 'insert into analytics.refilled values (1), (6), (9)'],
    parquet_file: overwritten(folder, 'parquet'),
    csv_file: overwritten(folder, 'csv'),
    json_file: overwritten(folder, 'json'),
  }),
  PostgreSQL: () => ({
    updated: [THREE, 'update analytics.updated set n = 6 where n = 5'],
    refilled: [THREE, 'truncate analytics.refilled; insert into analytics.refilled values (1), (6), (9)'],
  }),
};

/** By source: what a loader does just before dbt builds, and how it undoes that just after. */
const UNDONE = {
  truncated: ['truncate raw.truncated', 'insert into raw.truncated values (1, 10), (2, 20), (3, 30)'],
  deleted_from: ['delete from raw.deleted_from where id = 1', 'insert into raw.deleted_from values (1, 10)'],
  negated: ['update raw.negated set amount = -amount', 'update raw.negated set amount = -amount'],
  swapped: [
    'alter table raw.swapped rename to set_aside; create table raw.swapped (like raw.set_aside)',
    'drop table raw.swapped; alter table raw.set_aside rename to swapped',
  ],
};
const LOADED = ['1|10', '2|20', '3|30'];

/** Gives a dbt command around whose builds the loader acts, which is after Statewise has read the sources. */
function dbtBesideLoader(
  project: DbtProject,
  { host, port, user, password, dbname }: Record<string, unknown>,
) {
  const psql = (when: number) =>
    `PGPASSWORD=${password} '${join(ROOT, '.tools/postgres/bin/psql')}' -Xq -h ${host} -p ${port} -U ${user} ` +
    `-d ${dbname} -c '${Object.values(UNDONE)
      .map((both) => both[when])
      .join('; ')}' >&2 || exit 2`;
  const dbt = `'${project.dbt}' "$@"`;
  const script = [
    '#!/bin/sh',
    `[ "$1" = build ] || exec ${dbt}`,
    psql(0),
    dbt,
    'code=$?',
    psql(1),
    'exit $code',
  ];
  project.write({ 'dbt-beside-loader': `${script.join('\n')}\n` });
  chmodSync(project.path('dbt-beside-loader'), 0o755);
  return project.path('dbt-beside-loader');
}

describe.each(variants(WAREHOUSES))('on %s', (warehouse) => {
  const altered = ALTERED[warehouse](scratchDir('files'));
  const undone = warehouse === 'PostgreSQL' ? Object.keys(UNDONE) : [];
  const runs = {} as Record<'first' | 'second' | 'changed' | 'later' | 'refreshed' | 'last', Result>;
  const rows = {} as Record<keyof typeof runs, Record<string, string[]>>;

  beforeAll(async () => {
    const database = await newDatabase(warehouse);
    await database.query(
      'create schema raw',
      'create table raw.events as select id from generate_series(1, 35) as ids(id)',
      ...undone.map((name) => table(`raw.${name}`)),
    );
    const models: Record<string, string> = {
      ...BATCHES,
      ...INLINING,
      ...Object.fromEntries(Object.keys(BATCHES).map((name) => [`below_${name}`, copyOf(name)])),
      ...Object.fromEntries(Object.entries(altered).map(([name, [sql]]) => [name, sql])),
      ...Object.fromEntries(undone.map((name) => [name, `select * from ${source(name)}`])),
    };
    const project = new DbtProject(database.target, {
      ...logic(1),
      ...Object.fromEntries(Object.entries(models).map(([name, sql]) => [`models/${name}.sql`, sql])),
      'models/volatile.sql': `${NEVER_REUSED}select 1 as n`,
      'models/around_volatile.sql': EPHEMERAL + copyOf('volatile'),
      'models/volatile_in_yaml.sql': `${EPHEMERAL}select 1 as n`,
      'models/properties.yml': stringify({
        sources: [{ name: 'raw', tables: ['events', ...undone].map((name) => ({ name })) }],
        models: [{ name: 'volatile_in_yaml', config: { meta: { statewise: { reuse: false } } } }],
      }),
    });
    const names = [...Object.keys(models), ...EDITED];
    async function build(run: keyof typeof runs, ...args: string[]) {
      runs[run] = await project.build(...args);
      const answers = await database.query(...names.map((name) => `select * from analytics.${name}`));
      rows[run] = Object.fromEntries(names.map((name, index) => [name, answers[index]]));
    }

    await build('first');
    await build('second');
    project.write(logic(2));
    for (const [, ...statements] of Object.values(altered))
      for (const statement of statements) await database.query(statement);
    for (const name of undone) await database.query(`insert into raw.${name} values (3, 30)`);
    await build(
      'changed',
      ...(undone.length > 0 ? ['--dbt', dbtBesideLoader(project, database.target)] : []),
    );
    await build('later');
    await build('refreshed', '--full-refresh', 'changed');
    runs.last = await project.plan();
  });

  test.each(Object.keys(BATCHES))(
    'an incremental model that takes batches %s catches up, then rests',
    (name) => {
      const counts = (model: string) => Object.values(rows).map((each) => each[model].length);
      expect(counts(name)).toEqual([10, 20, 30, 35, 35]);
      expect(counts(`below_${name}`)).toEqual([10, 20, 30, 35, 35]);
      // The fifth run found nothing more, which is no new data for the model below.
      expect([runs.last.codes(name), runs.last.codes(`below_${name}`)]).toEqual([
        ['up-to-date'],
        ['up-to-date'],
      ]);
    },
  );

  test.each(EDITED)(
    'an edit of %s warns of old rows until "full-refresh: changed" refreshes them',
    (name) => {
      const warned = Object.values(runs).map((run) => run.warned('old-rows').includes(name));
      expect({ later: rows.later[name], refreshed: rows.refreshed[name], warned }).toEqual({
        later: ['1|1'],
        refreshed: ['1|2'],
        warned: [false, false, true, true, false, false],
      });
      expect(runs.last.secondBuilds).toContain(name);
    },
  );

  test.each(Object.keys(INLINING))(
    '"reuse: false" on an ephemeral model always builds one that %s',
    (name) => {
      expect(Object.values(runs).map((run) => run.of(name).action)).toEqual(Array(6).fill('build'));
    },
  );

  test.each(Object.keys(altered))('a model altered from outside is reported and repaired: %s', (name) => {
    expect(runs.second.codes(name)).toEqual(['up-to-date']);
    expect(runs.changed.codes(name)).toContain('modified-outside');
    expect(runs.changed.warned('modified-outside')).toContain(name);
    expect(rows.changed[name]).toEqual(['1', '5', '9']);
    expect(runs.later.codes(name)).toEqual(['up-to-date']);
  });

  for (const name of undone)
    test(`a source is ${name} while dbt reads it and then restored, so the next run builds its reader`, () => {
      expect(rows.changed[name]).not.toEqual(LOADED);
      expect(rows.later[name]).toEqual(LOADED);
      expect(runs.last.codes(name)).toEqual(['up-to-date']);
    });
});
