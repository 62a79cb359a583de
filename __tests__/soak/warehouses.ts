import { duckdb, startPostgres } from '../support/databases.js';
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

export const WAREHOUSES = [
  { name: 'DuckDB', play: onDuckdb },
  { name: 'PostgreSQL', play: onPostgres },
];
