/** Answers in the shapes of BigQuery's REST reference. It runs no SQL: for that there is bqemulator.ts. */
import { type Call, pageOf, type Reply, serveRest } from './rest.js';

type Resource = Record<string, unknown>;

export const failure = (code: number, reason: string, message = reason): Reply => [
  code,
  { error: { code, message, errors: [{ message, domain: 'global', reason }] } },
];
const NOT_FOUND = failure(404, 'notFound', 'Not found');
const LISTED = ['kind', 'id', 'tableReference', 'type', 'creationTime', 'expirationTime', 'timePartitioning'];

export const field = (name: string, type = 'INTEGER') => ({ name, type, mode: 'NULLABLE' });

/** Tables are named `dataset.table`, in the project `shop`. */
export async function startBigqueryApi() {
  let clock = Date.UTC(2026, 0, 1);
  const jobs = new Map<string, string[][]>();
  const account = {
    tables: new Map<string, Resource>(),
    datasets: new Map<string, Resource>(),
    routines: new Map<string, Resource>(),
    /** By table: the filter of its row access policy. */
    rowPolicies: new Map<string, string>(),
    masked: new Set<string>(),
    timeZone: 'UTC',
    user: 'dbt@shop.example',
    pageSize: 1000,
    /** The rows of any query but that of `__TABLES__`. */
    rowsOf: (() => [['1']]) as (sql: string) => string[][],
    bytes: 2 ** 30,
    /** Whether a query's rows come only when they are asked for again, one to a page. */
    isSlow: false,
    create(name: string, more: Resource = {}) {
      const [datasetId, tableId] = name.split('.');
      if (!account.datasets.has(datasetId))
        account.datasets.set(datasetId, { type: 'DEFAULT', location: 'EU' });
      const now = String((clock += 1000));
      account.tables.set(name, {
        kind: 'bigquery#table',
        id: `shop:${name}`,
        tableReference: { projectId: 'shop', datasetId, tableId },
        type: 'TABLE',
        schema: { fields: [field('id'), field('amount')] },
        numRows: '2',
        numBytes: '32',
        creationTime: now,
        lastModifiedTime: now,
        ...more,
      });
    },
    createView: (name: string, query: string) =>
      account.create(name, {
        type: 'VIEW',
        numRows: '0',
        numBytes: '0',
        view: { query, useLegacySql: false },
      }),
    modify: (name: string, more: Resource = {}) =>
      void Object.assign(account.tables.get(name)!, { lastModifiedTime: String((clock += 1000)) }, more),
  };
  const tablesIn = (dataset: string) =>
    [...account.tables].filter(([name]) => name.startsWith(`${dataset}.`));
  const found = (resource?: Resource): Reply => (resource ? [200, resource] : NOT_FOUND);

  function results(jobId: string, token: string | null): Reply {
    const [rows, pageToken] = pageOf(jobs.get(jobId)!, token, account.isSlow ? 1 : Infinity);
    const jobReference = { projectId: 'shop', jobId, location: 'EU' };
    return [
      200,
      {
        jobReference,
        jobComplete: true,
        pageToken,
        rows: rows.map((row) => ({ f: row.map((v) => ({ v })) })),
      },
    ];
  }

  function query({ query: sql, dryRun, maximumBytesBilled }: Call['body']): Reply {
    const dataset = /`(\w+)`\.`__TABLES__`/.exec(sql)?.[1];
    if (dryRun)
      return [
        200,
        { jobComplete: true, schema: { fields: [field('id')] }, totalBytesProcessed: String(account.bytes) },
      ];
    const setting = { 'select @@time_zone as name': account.timeZone, 'select session_user()': account.user }[
      sql as string
    ];
    if (!dataset && !setting && account.bytes > Number(maximumBytesBilled))
      return failure(400, 'bytesBilledLimitExceeded');
    const jobId = `job_${jobs.size}`;
    const rowOf = ([name, table]: [string, Resource]) =>
      [name.split('.')[1], table.creationTime, table.lastModifiedTime, table.numRows, table.numBytes].map(
        String,
      );
    jobs.set(jobId, dataset ? tablesIn(dataset).map(rowOf) : setting ? [[setting]] : account.rowsOf(sql));
    return account.isSlow
      ? [200, { jobComplete: false, jobReference: { projectId: 'shop', jobId, location: 'EU' } }]
      : results(jobId, null);
  }

  const rest = await serveRest(({ url, body }) => {
    const [project, kind, id, part, name, policies] = url.pathname
      .split('/')
      .slice(4)
      .map(decodeURIComponent);
    const token = url.searchParams.get('pageToken');
    if (kind === 'queries') return id ? results(id, token) : query(body);
    if (kind === 'jobs') {
      const table = /`(\w+)`\.`(\w+)`(?: where|$)/
        .exec(Object(body.configuration).query.query)!
        .slice(1)
        .join('.');
      const isFiltered = account.rowPolicies.has(table);
      const statistics = {
        totalBytesProcessed: isFiltered ? '0' : '32',
        ...(isFiltered && { rowLevelSecurityStatistics: { rowLevelSecurityApplied: true } }),
        ...(account.masked.has(table) && { dataMaskingStatistics: { dataMaskingApplied: true } }),
      };
      return [200, { statistics }];
    }
    if (project !== 'shop' || !account.datasets.has(id)) return NOT_FOUND;
    if (!part) return found(account.datasets.get(id));
    if (part === 'routines') return found(account.routines.get(`${id}.${name}`));
    if (policies)
      return [
        200,
        account.rowPolicies.has(`${id}.${name}`)
          ? { rowAccessPolicies: [{ filterPredicate: account.rowPolicies.get(`${id}.${name}`) }] }
          : {},
      ];
    if (name) return found(account.tables.get(`${id}.${name}`));
    const [page, nextPageToken] = pageOf(tablesIn(id), token, account.pageSize);
    const tables = page.map(([, table]) => Object.fromEntries(LISTED.map((key) => [key, table[key]])));
    return [200, { kind: 'bigquery#tableList', nextPageToken, ...(tables.length > 0 && { tables }) }];
  });
  const target = {
    type: 'bigquery',
    method: 'oauth-secrets',
    token: 'marked-google-token',
    project: 'shop',
    dataset: 'analytics',
  };
  /** Besides that of the time zone, which every reader sends. */
  const queries = (project = 'shop') =>
    rest
      .callsTo(new RegExp(`${project}/queries$`))
      .flatMap(({ body }) => (body.query.includes('@@') ? [] : body));
  return Object.assign(rest, { queries, account, target: { ...target, api_endpoint: rest.origin } });
}

export type BigqueryApi = Awaited<ReturnType<typeof startBigqueryApi>>;
