import { join } from 'node:path';
import { z } from 'zod';
import { readBytes } from '../../common/files.js';
import { groupBy } from '../../common/graph.js';

/** Has dbt write every query to its log file, as JSON and without rotating the file. */
export const QUERY_LOGGING = {
  LOG_LEVEL_FILE: 'debug',
  LOG_FORMAT_FILE: 'json',
  LOG_FILE_MAX_BYTES: '0',
};

/** The name of the connection on which dbt runs on-run-start and on-run-end hooks. A node's has the node's id. */
export const RUN_HOOKS_CONNECTION = 'master';

/** dbt keeps this many older log files beside the current one. */
const ROTATED_FILES = 5;
const TEXT_EVENT = /^(?:\S*\[0m)?\d\d:\d\d:\d\d\.\d+ \[\w+ *\] \[.*?\]: /m;
/** dbt words these events as it words a query. */
const NOT_A_QUERY = /^(Close|No close available|cache miss)/;

const querySchema = z.object({
  data: z.object({ sql: z.string(), conn_name: z.string() }),
  info: z.object({ invocation_id: z.string() }),
});

/**
 * By connection: the queries in dbt's log, which may be JSON or text. With `invocationId`, only those of
 * that command, and none if the log does not reach back to its start.
 */
export function loggedQueries(logDir: string, invocationId?: string): Map<string, string[]> {
  const log = logOf(logDir, invocationId);
  const queries = [...jsonQueries(log, invocationId), ...textQueries(log)];
  return new Map(
    [...groupBy(queries, ([connection]) => connection)].map(([connection, all]) => [
      connection,
      all.map(([, sql]) => sql),
    ]),
  );
}

function logOf(logDir: string, invocationId = ''): string {
  let log = '';
  for (let age = 0; age <= ROTATED_FILES; age += 1) {
    log = (readBytes(join(logDir, age === 0 ? 'dbt.log' : `dbt.log.${age}`))?.toString() ?? '') + log;
    if (!/^[\w-]+$/.test(invocationId)) return log;
    const start = log.search(
      new RegExp(
        `\\| ${invocationId} =====|"invocation_id": ?"${invocationId}".*"name": ?"MainReportVersion"`,
      ),
    );
    if (start >= 0) return log.slice(start);
  }
  return '';
}

function jsonQueries(log: string, invocationId: string | undefined): [string, string][] {
  return log.split('\n').flatMap((line): [string, string][] => {
    const event =
      line.startsWith('{') && /"name": ?"SQLQuery".*\}\s*$/.test(line)
        ? querySchema.safeParse(JSON.parse(line)).data
        : undefined;
    return event && event.info.invocation_id === (invocationId ?? event.info.invocation_id)
      ? [[event.data.conn_name, event.data.sql]]
      : [];
  });
}

/** Text does not say which command an event is from, so the queries of later ones come too. */
function textQueries(log: string): [string, string][] {
  return log
    .replace(/^(={30} .* ={30}|\{"data": .*)\r?$/gm, '')
    .split(TEXT_EVENT)
    .flatMap((event): [string, string][] => {
      const [, connection, sql = ''] = /^On (master|\w+\.[^\n:]+): (.*)/s.exec(event) ?? [];
      return connection && !NOT_A_QUERY.test(sql) ? [[connection, sql]] : [];
    });
}
