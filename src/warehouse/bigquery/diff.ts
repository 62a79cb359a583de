import { differOf } from '../shared/diff.js';
import type { DiffDialect } from '../shared/diff-sql.js';
import type { Answer } from '../shared/sql-runner.js';
import { MOST_BYTES_TO_COMPARE, type Warehouse } from '../warehouse.js';
import type { Client } from './client.js';
import { schemaOf } from './hasher.js';
import type { Field } from './resources.js';

const DIALECT: DiffDialect = {
  name: 'bigquery',
  isNumber: (type) => /^(?:INTEGER|INT64|FLOAT|FLOAT64|NUMERIC|BIGNUMERIC)$/.test(type),
  double: 'FLOAT64',
  // The text would tell -0 from 0, and would not tell JSON's null from SQL's.
  hash: (column, type) =>
    `farm_fingerprint(to_json_string(struct(${/^FLOAT(?:64)?$/.test(type) ? `${column} + 0` : column} as v, ${column} is null as n)))`,
  text: (column, type) =>
    /^(?:ARRAY|RECORD|STRUCT|JSON|GEOGRAPHY|BYTES)/.test(type)
      ? `to_json_string(${column})`
      : `cast(${column} as string)`,
  textType: 'STRING',
};

function typeOf({ type = '', mode, fields }: Field): string {
  const own = fields
    ? `${type}<${fields.map((field) => `${field.name} ${typeOf(field)}`).join(', ')}>`
    : type;
  return mode === 'REPEATED' ? `ARRAY<${own}>` : own;
}

/** All its queries together stay within the budget. */
export function bigqueryDiffer(client: Client): Pick<Warehouse, 'diff' | 'sample'> {
  let bytesLeft = MOST_BYTES_TO_COMPARE;
  async function run(query: string): Promise<Answer> {
    const bytes = Number((await client.dryRun(query)).totalBytesProcessed ?? 0);
    if (bytes > bytesLeft)
      throw new Error(`the diffs would read more than ${MOST_BYTES_TO_COMPARE / 2 ** 30} GiB`);
    // A dry run says 0 for an external table, so BigQuery is given the limit too.
    const mostBytes = bytesLeft;
    bytesLeft -= bytes;
    return client.run(query, { mostBytes });
  }
  return differOf(
    {
      columns: (relations) =>
        Promise.all(
          relations.map(async (relation) =>
            (await schemaOf(client, relation)).fields?.map((field) => [field.name, typeOf(field)]),
          ),
        ),
      run: (queries) => Promise.all(queries.map(run)),
    },
    DIALECT,
  );
}
