// Templates that query the warehouse: with the plugin, dbt starts only when an answer has changed.
import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { afterAll, beforeAll, describe, expect, test } from '@jest/globals';
import { type Database, duckdb, type Postgres, startPostgres } from '../support/databases.js';
import { DbtProject, RAW_DATA } from '../support/dbt-project.js';
import { WITH_PLUGIN } from '../support/engines.js';
import { PYTHON, scratchDir, succeed } from '../support/programs.js';
import { variants } from '../support/variants.js';

const relation = (name: string) => `adapter.get_relation(target.database, 'raw', '${name}')`;
const countries = (from: string) => `select '{{
  run_query('select distinct country from ' ~ ${from} ~ ' order by 1').columns[0].values() | join(' ') if execute
}}' as value`;

const FILES = {
  'models/sources.yml': 'sources: [{name: raw, tables: [{name: customers}, {name: orders}]}]',
  'models/has_refunds.sql': `select '{{ 'yes' if execute and ${relation('refunds')} else 'no' }}' as value`,
  'models/rate_columns.sql': `select '{{
    adapter.get_columns_in_relation(${relation('rates')}) | map(attribute='name') | join(' ') if execute
  }}' as value`,
  'models/order_columns.sql': `select '{{
    adapter.get_columns_in_relation(source('raw', 'orders')) | map(attribute='name') | join(' ')
  }}' as value`,
  'models/declared_pivot.sql': `-- depends_on: {{ source('raw', 'customers') }}\n${countries("source('raw', 'customers')")}`,
  'models/undeclared_pivot.sql': countries("'raw.rates'"),
  // As in a date spine, the number of days is asked for and printed.
  'models/spine.sql': `select {{ run_query("select current_date - date '2020-01-01'")[0][0] if execute }} as value`,
  'models/plain.sql': 'select 1 as value',
};

/** The date differs between these two at every moment. */
const [WEST, EAST] = ['Etc/GMT+12', 'Etc/GMT-14'];

let postgres: Postgres;
beforeAll(async () => {
  postgres = await startPostgres();
});
afterAll(() => postgres.stop());

describe.each(variants(['postgres', 'duckdb']))('on %s', (type) => {
  let database: Database;
  let project: DbtProject;
  const valuesOf = async (...models: string[]) =>
    (await database.query(...models.map((model) => `select value from analytics.${model}`))).flat();
  const check = async () => JSON.parse((await succeed(project.cli('check', '--json'))).stdout);
  async function setZone(zone: string) {
    project.env = { ...WITH_PLUGIN, TZ: zone };
    if (type === 'postgres')
      await database.query(`alter database ${database.target.dbname} set timezone = '${zone}'`);
  }

  beforeAll(async () => {
    database = type === 'postgres' ? await postgres.database() : duckdb();
    await database.query(...RAW_DATA, "create table raw.rates as select 'marked-country' as country");
    project = new DbtProject(database.target, FILES);
    await setZone(WEST);
  });

  test('a first run confirms the answers, so that neither build nor check starts dbt after it', async () => {
    expect((await project.build()).dbtCommands).toEqual(['build']);
    expect(await project.build()).toMatchObject({ built: [], dbtCommands: [] });
    expect(await check()).toMatchObject({ hasWork: false });
  });

  test("a question about a model's own input costs no compile", async () => {
    await database.query(
      "insert into raw.customers values (3, 'BR')",
      'alter table raw.orders add note text',
    );
    expect(await project.build()).toMatchObject({
      built: ['declared_pivot', 'order_columns'],
      dbtCommands: ['build'],
    });
    expect(await valuesOf('declared_pivot', 'order_columns')).toEqual([
      'BR JP NL',
      'id customer_id amount note',
    ]);
  });

  test.each([
    ["insert into raw.rates values ('SE')", 'undeclared_pivot', 'SE marked-country'],
    ['alter table raw.rates add rate int', 'rate_columns', 'country rate'],
    ['create table raw.refunds (id int)', 'has_refunds', 'yes'],
  ])('%s', async (change, model, value) => {
    await database.query(change);
    expect((await check()).needsDbt).toContain(model);
    expect((await project.build()).built).toEqual([model]);
    expect(await valuesOf(model)).toEqual([value]);
    expect(await project.build()).toMatchObject({ built: [], dbtCommands: [] });
  });

  test('the day turns under a spine', async () => {
    const [before] = await valuesOf('spine');
    await setZone(EAST);
    expect((await check()).needsDbt).toContain('spine');
    await project.build();
    expect(Number(await valuesOf('spine'))).toBeGreaterThan(Number(before));
  });

  test('the questions are stored, and no answer is', () => {
    const file = readdirSync(project.path('.statewise')).find((name) => name.includes('compiled'));
    const stored = JSON.parse(project.read(`.statewise/${file}`));
    const text = gunzipSync(Buffer.from(stored.gzip, 'base64')).toString();
    expect(text).toContain('select distinct country from raw.rates');
    expect(text).not.toContain('marked-country');
  });

  if (type !== 'postgres') return;

  test('an answer that changes and changes back while dbt runs is noticed', async () => {
    const { host, port, user, password, dbname } = database.target;
    const dbt = join(scratchDir('dbt'), 'dbt');
    const script = `#!${PYTHON}
import psycopg2, subprocess, sys
connection = psycopg2.connect(**${JSON.stringify({ host, port, user, password, dbname })})
connection.autocommit = True
if sys.argv[1] == "build":
    connection.cursor().execute("insert into raw.rates values ('XX')")
code = subprocess.call([${JSON.stringify(project.dbt)}, *sys.argv[1:]])
connection.cursor().execute("delete from raw.rates where country = 'XX'")
sys.exit(code)`;
    writeFileSync(dbt, script, { mode: 0o755 });
    project.edit('models/undeclared_pivot.sql', 'as value', 'as value, 1 as more');
    await project.build('--dbt', dbt);
    expect(await valuesOf('undeclared_pivot')).toEqual(['SE XX marked-country']);
    expect((await project.plan()).built).toEqual(['undeclared_pivot']);
  });
});
