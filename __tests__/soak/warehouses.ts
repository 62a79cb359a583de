import { duckdb, startPostgres } from '../support/databases.js';
import { DBT_2 } from '../support/engines.js';
import { type History, playHistory } from './oracle.js';

type Options = Omit<History, 'databases'>;

async function onPostgres(options: Options) {
  const server = await startPostgres();
  try {
    return await playHistory({ ...options, databases: [await server.database(), await server.database()] });
  } finally {
    await server.stop();
  }
}

const onDuckdb = (options: Options) => playHistory({ ...options, databases: [duckdb(), duckdb()] });

const onDbt2 = (options: Options) =>
  playHistory({ ...options, engine: DBT_2, databases: [DBT_2.database(), DBT_2.database()] });

export const WAREHOUSES = [
  { name: 'DuckDB', play: onDuckdb },
  { name: 'PostgreSQL', play: onPostgres },
  { name: 'DuckDB with dbt 2', play: onDbt2 },
];
