/** The calls of BigQuery's REST API that the reader makes. */
import { randomUUID } from 'node:crypto';
import { asRecord } from '../../common/records.js';
import type { RelationName } from '../../model/facts.js';
import { Api, Refusal, troubleOf, unlessAbsent } from '../shared/http.js';
import type { SchemaName } from '../shared/names.js';
import { type Answer, type Row, settingOf, TOO_SLOW } from '../shared/sql-runner.js';
import type { ReaderContext } from '../warehouse.js';
import type {
  Dataset,
  JobStatistics,
  ListedTable,
  QueryPage,
  Routine,
  RowPolicy,
  Table,
} from './resources.js';
import { signIn } from './sign-in.js';

export interface QueryOptions {
  /** The query fails, and bills nothing, if it would be billed for more. */
  mostBytes?: number;
  location?: string;
  triesLeft?: number;
}

/** Google allows a user 100 requests a second for each method, and 300 at once in all. */
const LIMITS = { perSecond: 90, atOnce: 40 };
const LISTING_TRIES = 3;
const JOB_TRIES = 2;

function hasReason({ body }: Refusal, reason: RegExp): boolean {
  const { errors } = asRecord(body.error);
  return Array.isArray(errors) && errors.some((each) => reason.test(String(asRecord(each).reason)));
}

const isThrottled = (refusal: Refusal): boolean => hasReason(refusal, /^rateLimitExceeded$/);

function pathOf({ database, schema }: SchemaName, ...rest: string[]): string {
  return ['/projects', ...[database, 'datasets', schema, ...rest].map(encodeURIComponent)].join('/');
}

export class Client {
  /** The project in which queries run. */
  readonly project: string;
  private readonly tables: Api;
  private readonly policies: Api;
  private readonly jobs: Api;
  private readonly others: Api;

  constructor(
    private readonly context: ReaderContext,
    private readonly billed = { bytes: 0 },
  ) {
    this.project = settingOf(context, 'execution_project', 'project', 'database') ?? '';
    const endpoint = settingOf(context, 'api_endpoint') ?? 'https://bigquery.googleapis.com';
    const origin = `${endpoint.replace(/\/+$/, '')}/bigquery/v2`;
    const service = { ...LIMITS, origin, headers: signIn(context), isThrottled };
    this.tables = new Api(service, context);
    this.policies = new Api(service, context);
    this.jobs = new Api(service, context);
    this.others = new Api(service, context);
  }

  table(name: RelationName): Promise<Table | undefined> {
    return unlessAbsent(this.tables.get(pathOf(name, 'tables', name.name)));
  }

  /** The default view also has the access list, which may take another permission. */
  dataset(name: SchemaName): Promise<Dataset | undefined> {
    return unlessAbsent(this.others.get(pathOf(name), { datasetView: 'METADATA' }));
  }

  routine(name: RelationName): Promise<Routine | undefined> {
    return unlessAbsent(this.others.get(pathOf(name, 'routines', name.name)));
  }

  /** Its row access policies. Undefined without the permission, which BigQuery's viewer roles lack. */
  async rowPolicies(name: RelationName): Promise<RowPolicy[] | undefined> {
    const filters: RowPolicy[] = [];
    try {
      let pageToken: string | undefined;
      do {
        const page = await unlessAbsent(
          this.policies.get<{ rowAccessPolicies?: RowPolicy[]; nextPageToken?: string }>(
            pathOf(name, 'tables', name.name, 'rowAccessPolicies'),
            { pageToken },
          ),
        );
        filters.push(...(page?.rowAccessPolicies ?? []));
        pageToken = page?.nextPageToken;
      } while (pageToken);
      return filters;
    } catch (error) {
      if (error instanceof Refusal && error.status === 403 && !isThrottled(error)) return undefined;
      throw error;
    }
  }

  /** Is billed for nothing. Unlike `dryRun`, it says whether a policy applies. */
  async dryRunJob(query: string): Promise<JobStatistics> {
    const configuration = { dryRun: true, query: { query, useLegacySql: false, useQueryCache: false } };
    const path = `/projects/${encodeURIComponent(this.project)}/jobs`;
    return (await this.jobs.post<{ statistics?: JobStatistics }>(path, { configuration })).statistics ?? {};
  }

  /** A page is not found if the table that ended the one before has been dropped. The listing then starts again. */
  async list(dataset: SchemaName, triesLeft = LISTING_TRIES): Promise<ListedTable[]> {
    const tables: ListedTable[] = [];
    let pageToken: string | undefined;
    do {
      const page = await unlessAbsent(
        this.others.get<{ tables?: ListedTable[]; nextPageToken?: string }>(pathOf(dataset, 'tables'), {
          maxResults: '1000',
          pageToken,
        }),
      );
      if (!page && pageToken) {
        if (triesLeft > 1) return this.list(dataset, triesLeft - 1);
        throw new Error('its dataset kept changing while it was listed');
      }
      tables.push(...(page?.tables ?? []));
      pageToken = page?.nextPageToken;
    } while (pageToken);
    return tables;
  }

  /** Is billed for nothing, and gives the columns and the bytes that the query would read. */
  dryRun(query: string): Promise<QueryPage> {
    return this.start(query, { dryRun: true });
  }

  async run(query: string, options: QueryOptions = {}): Promise<Answer & Pick<QueryPage, 'schema'>> {
    const { mostBytes = Infinity, triesLeft = JOB_TRIES } = options;
    const { timeoutMs } = this.context;
    const started = performance.now();
    const most = Math.min(mostBytes, Number(settingOf(this.context, 'maximum_bytes_billed')) || Infinity);
    // Each request returns in time for the deadline to be seen.
    const waitMs = Math.ceil(Math.min(10_000, timeoutMs / 2));
    try {
      let page = await this.start(query, {
        ...(options.location && { location: options.location }),
        timeoutMs: waitMs,
        jobTimeoutMs: String(Math.ceil(timeoutMs)),
        maximumBytesBilled: most < Infinity ? String(most) : undefined,
      });
      const { projectId = '', jobId = '', location } = page.jobReference ?? {};
      const rows = rowsIn(page);
      while (!page.jobComplete || page.pageToken) {
        if (performance.now() - started > timeoutMs) return { error: TOO_SLOW };
        page = await this.others.get(
          `/projects/${encodeURIComponent(projectId)}/queries/${encodeURIComponent(jobId)}`,
          {
            location,
            pageToken: page.pageToken,
            timeoutMs: String(waitMs),
            'formatOptions.useInt64Timestamp': 'true',
          },
        );
        rows.push(...rowsIn(page));
      }
      // Later pages lack `totalBytesBilled`.
      this.billed.bytes += Number(page.totalBytesBilled ?? page.totalBytesProcessed ?? 0);
      return { rows, schema: page.schema, seconds: (performance.now() - started) / 1000 };
    } catch (error) {
      // Sending the same request again does not cure these errors, so a new job is started.
      const isTransient =
        error instanceof Refusal && hasReason(error, /^job(BackendError|InternalError|RateLimitExceeded)$/);
      return isTransient && triesLeft > 1
        ? this.run(query, { ...options, triesLeft: triesLeft - 1 })
        : { error: troubleOf(error) };
    }
  }

  private start(query: string, options: object): Promise<QueryPage> {
    return this.others.post(`/projects/${encodeURIComponent(this.project)}/queries`, {
      query,
      useLegacySql: false,
      location: settingOf(this.context, 'location'),
      reservation: settingOf(this.context, 'reservation'),
      labels: { tool: 'statewise' },
      // A cached result of an external table is not known to follow its files.
      useQueryCache: false,
      // With it, BigQuery may answer a request that is sent again without a second job.
      requestId: randomUUID(),
      // As a float, a time would lose its microseconds.
      formatOptions: { useInt64Timestamp: true },
      ...options,
    });
  }
}

function rowsIn({ rows = [] }: QueryPage): Row[] {
  return rows.map(({ f }) =>
    f.map(({ v = null }) => (typeof v === 'string' || v === null ? v : JSON.stringify(v))),
  );
}
