/** Answers in the shapes of Databricks' REST reference. Its tables and its SQL come from a lakehouse: the one below, or Spark. */
import { pageOf, type Reply, serveRest } from './rest.js';

type Resource = Record<string, unknown>;
export type Result =
  { columns: [name: string, type: string][]; rows: (string | null)[][] } | { error: string };

export interface Lakehouse {
  /** Undefined if there is no such schema. */
  list(kind: string, schema: string): Promise<Resource[] | undefined> | Resource[] | undefined;
  run(sql: string): Promise<Result> | Result;
}

export const failure = (status: number, code: string): Reply => [status, { error_code: code, message: code }];
export const column = (name: string, position: number) => ({
  name,
  position,
  type_text: 'int',
  type_name: 'INT',
});

export async function startDatabricksApi(lakehouse: Lakehouse, catalog = 'shop') {
  const results = new Map<string, Result>();
  /** `isSlow`: a statement is pending at first, and its rows come one to a chunk. */
  const settings = { isSlow: false, isStuck: false, startsAt: 0, policies: [] as Resource[] };

  function chunk(id: string, at: number) {
    const { rows } = results.get(id) as Exclude<Result, { error: string }>;
    const [page, next] = pageOf(rows, String(at), settings.isSlow ? 1 : Infinity);
    const link = next && `/api/2.0/sql/statements/${id}/result/chunks/${next}`;
    return rows.length === 0 ? {} : { chunk_index: at, data_array: page, next_chunk_internal_link: link };
  }

  function statement(id: string, isReady: boolean): Reply {
    const result = results.get(id)!;
    if (!isReady || settings.isStuck || Date.now() < settings.startsAt)
      return [200, { statement_id: id, status: { state: 'PENDING' } }];
    if ('error' in result)
      return [
        200,
        {
          statement_id: id,
          status: { state: 'FAILED', error: { error_code: 'BAD_REQUEST', message: result.error } },
        },
      ];
    const columns = result.columns.map(([name, type], position) => ({ name, type_text: type, position }));
    return [
      200,
      {
        statement_id: id,
        status: { state: 'SUCCEEDED' },
        manifest: { schema: { columns }, truncated: false },
        result: chunk(id, 0),
      },
    ];
  }

  const rest = await serveRest(async ({ url: { pathname, searchParams: query }, body }) => {
    if (pathname === '/oidc/v1/token')
      return [200, { access_token: 'marked-access-token', token_type: 'Bearer', expires_in: 3600 }];
    const [api, kind, id, action, , index] = pathname.split('/').slice(3);
    if (pathname.startsWith('/.well-known/')) return failure(404, 'ENDPOINT_NOT_FOUND');
    if (kind === 'warehouses')
      return [200, { state: Date.now() < settings.startsAt ? 'STARTING' : 'RUNNING', auto_stop_mins: 45 }];
    if (kind === 'policies')
      return [
        200,
        query.has('page_token')
          ? { policies: settings.policies }
          : settings.policies.length > 0
            ? { next_page_token: '0' }
            : {},
      ];
    if (api === 'sql' && !id) {
      const result = await lakehouse.run(body.statement);
      results.set(`s${results.size}`, result);
      return statement(`s${results.size - 1}`, !settings.isSlow);
    }
    if (api === 'sql')
      return action ? [200, action === 'cancel' ? {} : chunk(id, Number(index))] : statement(id, true);
    if (id) {
      const [, schema, name] = decodeURIComponent(id).split('.');
      const table = (await lakehouse.list(kind, schema))?.find((each) => each.name === name);
      return table ? [200, table] : failure(404, 'TABLE_DOES_NOT_EXIST');
    }
    const all =
      query.get('catalog_name') === catalog && (await lakehouse.list(kind, query.get('schema_name')!));
    if (!all) return failure(404, 'SCHEMA_DOES_NOT_EXIST');
    // The reference says that a page may be empty and still have another after it.
    if (!query.has('page_token')) return [200, { next_page_token: '0' }];
    const [page, next] = pageOf(all, query.get('page_token'), 50);
    return [
      200,
      { [kind]: page.map((each) => ({ ...each, view_dependencies: undefined })), next_page_token: next },
    ];
  });
  const target = {
    type: 'databricks',
    host: rest.origin,
    http_path: '/sql/1.0/warehouses/abc123',
    catalog,
    schema: 'analytics',
  };
  return Object.assign(rest, { settings, target: { ...target, token: 'marked-databricks-token' } });
}

/** Keeps definitions and histories by `schema.table`, and runs no SQL. */
export function recordedLakehouse() {
  let clock = Date.UTC(2026, 0, 1);
  const objects = { tables: new Map<string, Resource>(), functions: new Map<string, Resource>() };
  const histories = new Map<string, string[][]>();
  const lakehouse = {
    ...objects,
    /** Version, time and operation. The newest comes first. */
    histories,
    takesBatches: true,
    user: 'dbt',
    rowsOf: (() => [['1']]) as (sql: string) => string[][],
    create(name: string, more: Resource = {}) {
      const columns = [column('id', 0), column('amount', 1)];
      const identity = { name: name.split('.')[1], table_id: `id-${(clock += 1000)}` };
      objects.tables.set(name, {
        ...identity,
        table_type: 'MANAGED',
        data_source_format: 'DELTA',
        columns,
        ...more,
      });
      histories.set(name, []);
      lakehouse.commit(name, 'CREATE TABLE AS SELECT');
    },
    createView: (name: string, sql: string, more: Resource = {}) =>
      lakehouse.create(name, {
        table_type: 'VIEW',
        data_source_format: undefined,
        view_definition: sql,
        ...more,
      }),
    commit(name: string, ...operations: string[]) {
      const history = histories.get(name)!;
      for (const operation of operations)
        history.unshift([
          String(Number(history[0]?.[0] ?? -1) + 1),
          new Date((clock += 1000)).toISOString(),
          operation,
        ]);
    },
    list(kind: string, schema: string) {
      const found = [...objects[kind as keyof typeof objects]].filter(([name]) =>
        name.startsWith(`${schema}.`),
      );
      return found.length > 0 ? found.map(([, resource]) => resource) : undefined;
    },
    run(sql: string): Result {
      if (sql === 'select session_user()') return { columns: [['user', 'string']], rows: [[lakehouse.user]] };
      if (sql === 'select current_timezone()') return { columns: [['zone', 'string']], rows: [['Etc/UTC']] };
      const batch = [
        ...sql.matchAll(/^(?:union all )?select (\d+) as at, .* from \((describe history .*)\)$/gm),
      ];
      if (batch.length > 0) {
        const parts = batch.map(([, , history]) => lakehouse.run(history));
        if (!lakehouse.takesBatches || !parts.every((part) => 'rows' in part))
          return { error: '[PARSE_SYNTAX_ERROR]' };
        const rows = parts.flatMap((part, at) => part.rows.map((row) => [batch[at][1], ...row]));
        return { columns: [['at', 'int'], ...parts[0].columns], rows };
      }
      const [, schema, name, limit] =
        /^describe history `\w+`\.`(\w+)`\.`(\w+)`(?: limit (\d+))?$/.exec(sql) ?? [];
      if (!name) return { columns: [['id', 'int']], rows: lakehouse.rowsOf(sql) };
      const history = histories.get(`${schema}.${name}`);
      if (!history) return { error: '[INSUFFICIENT_PERMISSIONS] User does not have SELECT on the table' };
      const columns = ['version', 'timestamp', 'userId', 'operation'].map((each): [string, string] => [
        each,
        'string',
      ]);
      return {
        columns,
        rows: history
          .slice(0, Number(limit ?? Infinity))
          .map(([version, time, operation]) => [version, time, '1', operation]),
      };
    },
  };
  return lakehouse;
}
