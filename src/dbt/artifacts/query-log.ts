import { join } from 'node:path';
import { z } from 'zod';
import { readBytes } from '../../common/files.js';

/** Has dbt write every query to its log file, as JSON and without rotating the file. */
export const QUERY_LOGGING = {
  DBT_LOG_LEVEL_FILE: 'debug',
  DBT_LOG_FORMAT_FILE: 'json',
  DBT_LOG_FILE_MAX_BYTES: '0',
};

const querySchema = z.object({
  data: z.object({ sql: z.string(), node_info: z.object({ unique_id: z.string() }) }),
});

/** By id: the queries that dbt ran for each node. */
export function loggedQueries(logDir: string): Map<string, string[]> {
  const queries = new Map<string, string[]>();
  for (const line of readBytes(join(logDir, 'dbt.log'))?.toString().split('\n') ?? []) {
    const query = /^\{.*"name": ?"SQLQuery".*\}\s*$/.test(line)
      ? querySchema.safeParse(JSON.parse(line)).data?.data
      : undefined;
    if (query)
      queries.set(query.node_info.unique_id, [...(queries.get(query.node_info.unique_id) ?? []), query.sql]);
  }
  return queries;
}
