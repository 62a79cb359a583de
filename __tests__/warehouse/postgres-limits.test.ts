/** The limits that the manual gives. */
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
