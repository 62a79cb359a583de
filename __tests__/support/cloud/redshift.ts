/** PostgreSQL as dbt-redshift and Statewise must find it to take it for Redshift. */
import { once } from 'node:events';
import { type AddressInfo, connect, createServer } from 'node:net';
import { type Database, startPostgres } from '../databases.js';

const REDSHIFT_ONLY = [
  `create view svv_columns as select table_catalog, table_schema, table_name, column_name, ordinal_position,
    replace(data_type, 'json', 'super') as data_type, character_maximum_length, numeric_precision, numeric_scale
    from information_schema.columns`,
  'set allow_system_table_mods = on',
  `create view pg_catalog.svv_external_columns as select '' as schemaname, '' as tablename, '' as columnname, '' as external_type, 0 as columnnum where false`,
  `create function pg_get_late_binding_view_cols() returns setof record language plpgsql as 'begin end'`,
  `create function strtol(digits text, base integer) returns bigint immutable language sql
    as $$ select ('x' || lpad(digits, 16, '0'))::bit(64)::bigint where base = 16 $$`,
];

/** PostgreSQL refuses the other parameters that Redshift's driver starts a connection with. */
function withKnownParameters(startup: Buffer) {
  const words = startup.subarray(8).toString().split('\0');
  const kept = words.flatMap((word, at) =>
    at % 2 === 0 && ['user', 'database'].includes(word) ? [word, words[at + 1]] : [],
  );
  const message = Buffer.concat([startup.subarray(0, 8), Buffer.from(`${kept.join('\0')}\0\0`)]);
  message.writeInt32BE(message.length);
  return message;
}

export async function startRedshift() {
  // Redshift's driver cannot do PostgreSQL's SCRAM.
  const postgres = await startPostgres('password');
  const database = await postgres.database();
  await database.query(...REDSHIFT_ONLY);
  const proxy = createServer((client) => {
    client
      .on('error', () => {})
      .once('data', (startup) => {
        const server = connect(Number(database.target.port), '127.0.0.1').on('error', () => client.destroy());
        server.write(withKnownParameters(startup));
        client.setNoDelay().pipe(server.setNoDelay()).pipe(client);
      });
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  const { port } = proxy.address() as AddressInfo;
  const target = { ...database.target, type: 'redshift', method: 'database', sslmode: 'disable', port };
  return {
    ...({ target, query: database.query } satisfies Database),
    async stop() {
      proxy.close();
      await postgres.stop();
    },
  };
}
