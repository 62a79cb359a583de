import { describe } from '@jest/globals';
import { duckdb } from '../../support/databases.js';
import { config, copyOfSource, playChains, yaml } from './chains.js';
import { throughDbtChains } from './through-dbt.js';

describe('`--reader dbt` on DuckDB', () => {
  playChains({ database: duckdb, args: ['--reader', 'dbt'] }, throughDbtChains);
});

describe('DuckDB with an attached database', () => {
  const main = duckdb();
  const { path } = duckdb().target;
  const database = {
    target: { ...main.target, attach: [{ path, alias: 'lake' }] },
    query: async (...statements: string[]) =>
      (await main.query(`attach '${path}' as lake`, ...statements)).slice(1),
  };
  const inLake = (name: string) => `select * from {{ source('lake', '${name}') }}`;
  const tables = ['inserted', 'updated', 'still'];

  playChains(
    { database: () => database },
    {
      'its sources are scanned': {
        sources: { near: {} },
        setup: tables.map((name) => `create table lake.main.${name} as select 1 as id`),
        files: {
          'models/lake.yml': yaml({
            sources: [
              { name: 'lake', database: 'lake', schema: 'main', tables: tables.map((name) => ({ name })) },
            ],
          }),
        },
        models: {
          ...Object.fromEntries(tables.map((name) => [name, inLake(name)])),
          near: copyOfSource('near'),
        },
        statements: ['insert into lake.main.inserted values (2)', 'update lake.main.updated set id = 2'],
        builds: { inserted: 'new-data', updated: 'new-data' },
      },
      'its tables are followed by their literal names, with or without a schema': {
        models: {
          full_name: 'select * from lake.main.updated',
          short_name: 'select * from lake.updated',
          short_name_still: 'select * from lake.still',
        },
        builds: { full_name: 'new-data', short_name: 'new-data' },
      },
      'models are built into it': {
        models: {
          far: `${config("database='lake'")}select 1 as id`,
          far_dropped: `${config("database='lake'")}select 1 as id`,
        },
        statements: ['drop table lake.analytics.far_dropped'],
        builds: { far_dropped: 'missing' },
      },
    },
  );
});
