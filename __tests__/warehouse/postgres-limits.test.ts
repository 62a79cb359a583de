/** The limits that the manual gives. If one of the missed changes comes to be noticed, take it off its list. */
import { afterAll, beforeAll, describe, expect, test } from '@jest/globals';
import { type Postgres, startPostgres } from '../support/databases.js';
import { across, moves, readerOf, stopping } from './reading.js';

describe('on PostgreSQL', () => {
  let postgres: Postgres;
  beforeAll(async () => void (postgres = await startPostgres()));
  afterAll(() => postgres.stop());

  async function start() {
    const db = await postgres.database();
    await db.query('create schema raw', 'create table raw.orders (id int, amount int)');
    const open = () => stopping(readerOf(db, String(db.target.dbname)));
    return { db, open };
  }

  test('triggers, column defaults, casts and default privileges change nothing that is read of a table', async () => {
    const { db, open } = await start();
    const reader = open();
    const missed = [
      `create function raw.tax() returns trigger language plpgsql as 'begin new.amount = 1; return new; end';
        create trigger tax before insert on raw.orders for each row execute function raw.tax()`,
      'alter table raw.orders alter amount set default 5',
      'create cast (raw.orders as int) with inout',
      'alter default privileges in schema raw grant select on tables to public',
    ];
    const seen = await across(db, [...missed, 'insert into raw.orders values (1)'], async () => {
      const { stamp, applied } = await reader.entry('raw.orders');
      return [stamp, applied, await reader.read('raw.orders')];
    });
    expect(moves(seen)).toEqual([...missed.map(() => false), true]);
  });

  test.each([{ sslmode: 'verify-ca' }, { sslmode: 'verify-full' }, { sslcert: 'client.pem' }])(
    "a target with %j is read over dbt's connection",
    async (settings) => {
      const reader = readerOf(await postgres.database(), 'shop', settings);
      await expect(reader.entry('raw.orders')).rejects.toThrow('dbt must not start');
    },
  );

  test('the settings of the session that warehouses.md lists count, and others do not', async () => {
    const { db, open } = await start();
    const listed = [
      ...["timezone = 'Asia/Tokyo'", 'datestyle = German', 'intervalstyle = iso_8601'],
      ...['extra_float_digits = 0', 'bytea_output = escape', 'default_text_search_config = simple'],
      ...["lc_monetary = 'POSIX'", "lc_numeric = 'POSIX'", "lc_time = 'POSIX'"],
      ...['transform_null_equals = on', 'array_nulls = off', 'standard_conforming_strings = off'],
    ];
    const others = ["lc_messages = 'POSIX'", 'xmlbinary = hex'];
    const changes = [...others, ...listed].map((each) => `alter database ${db.target.dbname} set ${each}`);
    const seen = await across(db, changes, async () => (await open().warehouse.catalog([])).session);
    expect(moves(seen)).toEqual([...others.map(() => false), ...listed.map(() => true)]);
  });
});
