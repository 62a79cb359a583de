/** SQL on a warehouse, through the Statement Execution API. */
import { setTimeout as sleep } from 'node:timers/promises';
import pLimit from 'p-limit';
import { StatewiseError } from '../../common/errors.js';
import type { TypedColumn } from '../shared/contents.js';
import { type Api, troubleOf } from '../shared/http.js';
import { type Answer, type Row, TOO_SLOW } from '../shared/sql-runner.js';
import type { Workspace } from './target.js';

const PATH = '/api/2.0/sql/statements';
/** A warehouse's cluster runs ten queries at a time, and more would make it start another. */
const AT_ONCE = 10;
/** The API waits for an answer either not at all, or for 5 to 50 seconds. */
const WAIT_SECONDS = 10;
const POLL_MS = 500;
/** A pro or classic warehouse takes about four minutes to start. */
const LONGEST_START_MS = 600_000;

interface Chunk {
  data_array?: Row[];
  next_chunk_internal_link?: string;
}

interface Statement {
  statement_id: string;
  status: { state: string; error?: { message?: string } };
  manifest?: { schema?: { columns?: { name: string; type_text?: string }[] }; truncated?: boolean };
  result?: Chunk;
}

interface WarehouseInfo {
  state?: string;
  auto_stop_mins?: number;
}

export type Described = Answer & { columns?: TypedColumn[] };

export class Statements {
  private readonly limit = pLimit(AT_ONCE);
  private overdue = 0;
  private asking?: Promise<WarehouseInfo>;

  constructor(
    private readonly api: Api,
    private readonly workspace: Workspace,
    private readonly timeoutMs: number,
    private readonly longestStartMs = LONGEST_START_MS,
  ) {}

  run(sql: string): Promise<Described> {
    const overdueBefore = this.overdue;
    return this.limit(async () => {
      // The warehouse is stuck, so the queued statements fail at once instead of each timing out.
      if (this.overdue >= overdueBefore + 2 * AT_ONCE) return { error: TOO_SLOW };
      return this.execute(sql).catch((error: unknown) => ({ error: troubleOf(error) }));
    });
  }

  /** Statements that wait together share one request. Empty if it is refused. */
  warehouse(): Promise<WarehouseInfo> {
    return (this.asking ??= this.api
      .get<WarehouseInfo>(`/api/2.0/sql/warehouses/${this.workspace.warehouseId}`)
      .catch(() => ({}))
      .finally(() => (this.asking = undefined)));
  }

  private async execute(sql: string): Promise<Described> {
    const sent = performance.now();
    let started = sent;
    let statement = await this.api.post<Statement>(PATH, {
      statement: sql,
      warehouse_id: this.workspace.warehouseId,
      catalog: this.workspace.catalog,
      wait_timeout: this.timeoutMs > 2000 * WAIT_SECONDS ? `${WAIT_SECONDS}s` : '0s',
      on_wait_timeout: 'CONTINUE',
      disposition: 'INLINE',
      format: 'JSON_ARRAY',
    });
    const path = `${PATH}/${encodeURIComponent(statement.statement_id)}`;
    while (['PENDING', 'RUNNING'].includes(statement.status.state)) {
      // The time that the warehouse takes to start does not count against `read-timeout`.
      const isStarting =
        statement.status.state === 'PENDING' &&
        /^(STARTING|STOPPED|STOPPING)$/.test((await this.warehouse()).state ?? '');
      if (isStarting) started = performance.now();
      if (isStarting ? started - sent > this.longestStartMs : performance.now() - started > this.timeoutMs) {
        this.overdue += 1;
        // An abandoned scan would keep the warehouse running.
        await this.api.post(`${path}/cancel`, {}).catch(() => {});
        if (!isStarting) return { error: TOO_SLOW };
        throw new StatewiseError(
          'warehouse-unreachable',
          `The SQL warehouse has not started within ${Math.ceil(this.longestStartMs / 60_000)} minutes.`,
          "Look at its events in Databricks for the cause, such as the cloud's quota, and run again.",
        );
      }
      await sleep(POLL_MS);
      statement = await this.api.get<Statement>(path);
    }
    const { status, manifest, result } = statement;
    if (status.state !== 'SUCCEEDED')
      return { error: status.error?.message ?? `it ended as ${status.state}` };
    if (manifest?.truncated) return { error: 'its result was cut short' };
    let rows = result?.data_array ?? [];
    for (let link = result?.next_chunk_internal_link; link;) {
      const chunk = await this.api.get<Chunk>(link);
      rows = rows.concat(chunk.data_array ?? []);
      link = chunk.next_chunk_internal_link;
    }
    const columns = manifest?.schema?.columns?.map(({ name, type_text: type = '' }): TypedColumn => [
      name,
      type,
    ]);
    return { rows, columns, seconds: (performance.now() - started) / 1000 };
  }
}
