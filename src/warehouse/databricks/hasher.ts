import type { Relation } from '../../model/facts.js';
import { quoteName } from '../../parse/sql/names.js';
import { SQL_TIMES, type TimeDialect } from '../shared/batches.js';
import type { RowHasher, TypedColumn } from '../shared/contents.js';
import type { DiffDialect } from '../shared/diff-sql.js';
import type { Statements } from './statements.js';

/** By default, JSON text leaves out NULLs and microseconds. `xxhash64` alone skips NULLs, and refuses maps. */
const EXACT_JSON = `map('ignoreNullFields', 'false', 'timestampFormat', 'yyyy-MM-dd HH:mm:ss.SSSSSSXXX',
  'timestampNTZFormat', 'yyyy-MM-dd HH:mm:ss.SSSSSS')`;

const FILE_PATH = 'the path of its file';

function sumOf(columns: TypedColumn[]): string {
  const values = columns.flatMap(([name, type]) => {
    const column = quoteName('databricks', name);
    if (type === FILE_PATH) return '_metadata.file_path';
    // A VARIANT's null and SQL's are printed alike, and so are its date and the text of that date.
    return /^variant$/i.test(type) ? [column, `schema_of_variant(${column})`] : column;
  });
  return `sum(cast(xxhash64(to_json(struct(${values.join(', ') || '1'}), ${EXACT_JSON})) as decimal(38, 0)))`;
}

/** Where a relation `isFiles`, a model may read which file each row is in. */
export function hasherOf(
  statements: Statements,
  isFiles?: (relation: Relation) => Promise<boolean>,
): RowHasher {
  return {
    // The catalogue's columns lag behind those of a table that another engine writes.
    columns: (relations) =>
      Promise.all(
        relations.map(async (relation): Promise<TypedColumn[] | undefined> => {
          const { columns } = await statements.run(`select * from ${relation.sql} limit 0`);
          return columns && (await isFiles?.(relation)) ? [...columns, ['_metadata', FILE_PATH]] : columns;
        }),
      ),
    query: ({ sql }, lists, grouping) =>
      `select count(*), ${lists
        .map(sumOf)
        .concat(grouping?.value ?? [])
        .join(', ')} from ${sql}${grouping?.clauses ?? ''}`,
    run: (queries) => Promise.all(queries.map((query) => statements.run(query))),
  };
}

/** A cast to a timestamp would put a date, or a time without a zone, in the session's zone, which dbt's filter does not. */
export const DATABRICKS_TIMES: TimeDialect = {
  ...SQL_TIMES,
  quote: (name) => quoteName('databricks', name),
  seconds(column, type) {
    if (/^timestamp$/i.test(type)) return `unix_seconds(${column})`;
    const ofDay = `cast(unix_date(cast(${column} as date)) as bigint) * 86400`;
    return /^date/i.test(type)
      ? `(${ofDay})`
      : `(${ofDay} + hour(${column}) * 3600 + minute(${column}) * 60 + second(${column}))`;
  },
};

const jsonOf = (column: string): string => `to_json(named_struct('v', ${column}), ${EXACT_JSON})`;

export const DATABRICKS_DIFF: DiffDialect = {
  name: 'databricks',
  isNumber: (type) => /^(?:(?:tiny|small|big)?int|long|short|byte|float|double|decimal\(.*\))$/i.test(type),
  double: 'double',
  // The text would tell -0 from 0.
  hash: (column, type) => `xxhash64(${jsonOf(/^(?:float|double)$/i.test(type) ? `${column} + 0` : column)})`,
  text: (column) => `cast(${column} as string)`,
  textType: 'string',
};
