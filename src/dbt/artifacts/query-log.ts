import { join } from 'node:path';
import * as z from 'zod';
import { readEnd } from '../../common/files.js';
import { groupBy } from '../../common/graph.js';

/** The name of the connection on which dbt runs on-run-start and on-run-end hooks. A node's has the node's id. */
export const RUN_HOOKS_CONNECTION = 'master';

/** dbt keeps this many older log files beside the current one. */
const ROTATED_FILES = 5;
/** A command that has logged more than the larger of these counts as having no log. */
const [FIRST_READ_BYTES, MOST_BYTES] = [2 ** 22, 2 ** 28];
const TEXT_EVENT = /^(?:\S*\[0m)?\d\d:\d\d:\d\d\.\d+ \[\w+ *\](?: \[.*?\])?: /m;
/** dbt words these events as it words a query. */
const NOT_A_QUERY = /^(Close|No close available|cache miss)/;

const eventSchema = z.object({
  data: z.object({
    sql: z.string().optional(),
    conn_name: z.string().optional(),
    node_info: z.object({ unique_id: z.string().optional() }).optional(),
  }),
  info: z.object({ invocation_id: z.string() }),
});

/** A statement, and the connection that dbt sent it on. */
export interface Sent {
  connection: string;
  sql: string;
}

/**
 * By connection: the queries in dbt's log, which may be JSON or text. With `invocationId`, only those of
 * that command, and none if the log does not reach back to its start.
 */
export function loggedQueries(logDir: string, invocationId?: string): Map<string, string[]> {
  const log = logOf(logDir, invocationId);
  return byConnection([...jsonEvents(log, invocationId), ...textEvents(log)]);
}

export function byConnection(sent: Sent[]): Map<string, string[]> {
  const queries = groupBy(sent, ({ connection }) => connection);
  return new Map([...queries].map(([connection, all]) => [connection, all.map(({ sql }) => sql)]));
}

/** Reads ever more of the log's end, since one that is never rotated can have any size. */
function logOf(logDir: string, invocationId = ''): string {
  const start = /^[\w-]+$/.test(invocationId)
    ? new RegExp(
        `\\| ${invocationId} =====|"invocation_id": ?"${invocationId}".*"name": ?"MainReportVersion"`,
      )
    : /^/;
  for (let length = FIRST_READ_BYTES; length <= MOST_BYTES; length *= 4) {
    let [log, left] = ['', length];
    for (let age = 0; age <= ROTATED_FILES && left > 0; age += 1) {
      const part = readEnd(join(logDir, age === 0 ? 'dbt.log' : `dbt.log.${age}`), left);
      [log, left] = [(part?.toString() ?? '') + log, left - (part?.length ?? 0)];
      const at = log.search(start);
      if (at >= 0) return log.slice(at);
    }
    if (left > 0) break;
  }
  return '';
}

/** dbt 2 names the node where dbt 1 names the connection. */
function connectionOf(id: string): string {
  return id.startsWith('operation.') ? RUN_HOOKS_CONNECTION : id;
}

function jsonEvents(log: string, invocationId: string | undefined): Sent[] {
  return log.split('\n').flatMap((line): Sent[] => {
    const event =
      line.startsWith('{') && /"name": ?"SQLQuery".*\}\s*$/.test(line)
        ? eventSchema.safeParse(JSON.parse(line)).data
        : undefined;
    if (!event || event.info.invocation_id !== (invocationId ?? event.info.invocation_id)) return [];
    const { sql = '', conn_name: connection, node_info: node } = event.data;
    return [{ connection: connection ?? connectionOf(node?.unique_id ?? ''), sql }];
  });
}

/** Text does not say which command an event is from, so the queries of later ones come too. */
function textEvents(log: string): Sent[] {
  return log
    .replace(/^(={20,} .* ={20,}|\{"data": .*)\r?$/gm, '')
    .split(TEXT_EVENT)
    .flatMap((event): Sent[] => {
      const [, node, executed] = /^Query executed on node (.+):\r?\n([^]*)/.exec(event) ?? [];
      if (node) return [{ connection: connectionOf(node), sql: executed ?? '' }];
      const [, connection, sql = ''] = /^On (master|(?:\w+\.|list_)[^\n:]+): (.*)/s.exec(event) ?? [];
      return connection && !NOT_A_QUERY.test(sql) ? [{ connection, sql }] : [];
    });
}
