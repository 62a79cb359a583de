import pLimit from 'p-limit';
import type { Connection, RowStatement } from 'snowflake-sdk';
import { hashOf } from '../../../common/hash.js';
import { asText } from '../../../common/records.js';
import { zoneOf } from '../../shared/time-zone.js';
import type { ReaderContext } from '../../warehouse.js';
import { NoAnswer, withDeadline } from './deadline.js';
import { attempt, causeText, Failure } from './failures.js';
import { logIn, unreachable } from './login.js';
import type { SnowflakeTarget } from './target.js';

export type Row = Record<string, unknown>;

export interface Settings {
  timeZone: string;
  /** A hash of the parameters that can change what SQL gives. */
  hash?: string;
  /** Why the parameters could not be read. The others are then Snowflake's defaults. */
  error?: string;
  /** QUOTED_IDENTIFIERS_IGNORE_CASE: even quoted names are stored in upper case. */
  ignoresCase: boolean;
  /** The most rows that a SHOW returns. A result of this length may have been cut short. */
  rowLimit: number;
  /** Where a function that is called without its schema is looked for. */
  searchPath?: string;
}

const PARALLEL_STATEMENTS = 8;
const SHOW_ROW_LIMIT = 10_000;
/** The limit for cancelling a statement and for signing out, neither of which may hold up the run. */
const BEST_EFFORT_MS = 2_000;
/** After this many unanswered statements in a row, the queued ones fail at once instead of each timing out. */
const OUTAGE_AFTER = 2 * PARALLEL_STATEMENTS;
const CHANGES_RESULTS =
  /^(TIMEZONE|WEEK_\w+|(DATE|TIME|TIMESTAMP|BINARY)_\w+|TWO_DIGIT_CENTURY_START|DEFAULT_NULL_ORDERING)$/;

/** One connection, opened at first use, that runs a few statements at a time. */
export class Session {
  /** By key of a relation: why a statement about it needed a running warehouse. */
  readonly computeUsed = new Map<string, string>();
  private readonly limit = pLimit(PARALLEL_STATEMENTS);
  private readonly cancellations: Promise<void>[] = [];
  private connection?: Promise<Connection>;
  private knownSettings?: Settings;
  private unanswered = 0;
  private outages = 0;

  constructor(
    private readonly target: SnowflakeTarget,
    private readonly context: ReaderContext,
  ) {}

  /** Who reads, as far as the target says. */
  get reader(): string {
    return hashOf(this.target.user?.toUpperCase(), this.target.role?.toUpperCase());
  }

  run(sql: string): Promise<Row[]> {
    const outagesBefore = this.outages;
    return this.limit(async () => {
      if (this.outages > outagesBefore) throw new NoAnswer('Snowflake has stopped answering');
      const opening = this.connect();
      const connection = await opening;
      try {
        return await this.execute(connection, sql);
      } catch (error) {
        if (connection.isUp()) throw error;
        // A session expires during a build of some hours.
        if (this.connection === opening) this.connection = undefined;
        return this.execute(await this.connect(), sql);
      }
    });
  }

  async settings(): Promise<Settings> {
    if (this.knownSettings) return this.knownSettings;
    const rows = await attempt(this.run('show parameters in session'));
    if (rows instanceof Failure) return (this.knownSettings = await this.withoutParameters(rows));
    const values = new Map(rows.map((row) => [row.key, String(row.value)]));
    return (this.knownSettings = {
      timeZone: values.get('TIMEZONE') ?? 'America/Los_Angeles',
      hash: hashOf([...values].filter(([key]) => CHANGES_RESULTS.test(String(key))).sort()),
      searchPath: values.get('SEARCH_PATH'),
      ignoresCase: values.get('QUOTED_IDENTIFIERS_IGNORE_CASE')?.toLowerCase() === 'true',
      rowLimit: Math.min(Number(values.get('ROWS_PER_RESULTSET')) || SHOW_ROW_LIMIT, SHOW_ROW_LIMIT),
    });
  }

  /** Models that read the date are built when the session's day changes, so a run cannot go on without the time zone. */
  private async withoutParameters(failure: Failure): Promise<Settings> {
    const query = "select to_varchar(current_timestamp(), 'TZH:TZM') as OFFSET_NOW";
    const rows = failure.isRefusal ? await attempt(this.run(query)) : failure;
    if (rows instanceof Failure) throw unreachable('read from Snowflake', failure.error, this.context);
    const timeZone = zoneOf(asText(rows[0]?.OFFSET_NOW));
    return { timeZone, error: causeText(failure.error), ignoresCase: false, rowLimit: SHOW_ROW_LIMIT };
  }

  async close(): Promise<void> {
    const connection = await this.connection?.catch(() => undefined);
    this.connection = undefined;
    await Promise.all(this.cancellations);
    if (connection) await this.bestEffort((done) => connection.destroy(done));
  }

  /** A refused login is remembered too: trying again could lock the user out. */
  private connect(): Promise<Connection> {
    return (this.connection ??= logIn(this.target, this.context));
  }

  private async execute(connection: Connection, sqlText: string): Promise<Row[]> {
    let statement: RowStatement | undefined;
    const send = (): Promise<Row[]> =>
      new Promise((resolve, reject) => {
        statement = connection.execute({
          sqlText,
          complete: (error, _statement, rows) => (error ? reject(error) : resolve((rows ?? []) as Row[])),
        });
      });
    try {
      const rows = await withDeadline(this.context.timeoutMs, send);
      this.unanswered = 0;
      return rows;
    } catch (error) {
      if (error instanceof NoAnswer) {
        if (++this.unanswered % OUTAGE_AFTER === 0) this.outages++;
        // An abandoned scan would keep the warehouse running.
        this.cancellations.push(this.bestEffort((done) => statement?.cancel(done)));
      }
      throw error;
    }
  }

  private bestEffort(call: (done: () => void) => void): Promise<void> {
    const limitMs = Math.min(BEST_EFFORT_MS, this.context.timeoutMs);
    return withDeadline(limitMs, () => new Promise<void>((resolve) => call(() => resolve()))).catch(() => {});
  }
}
