import type { Duplex } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import type { ConnectionOptions } from 'node:tls';
import type { Client, QueryArrayResult } from 'pg';
import { codeOf, messageOf, PasswordRefused } from '../../common/errors.js';
import { asRecord } from '../../common/records.js';
import type { ReaderContext } from '../warehouse.js';
import { type Answer, type Row, settingOf, type SqlRunner, TOO_SLOW, unreachable } from './sql-runner.js';

/** The class of SQLSTATE for a sign-in that fails. PostgreSQL gives 28P01 for a wrong password, and Redshift 28000. */
const NOT_AUTHORIZED = '28';
const QUERY_CANCELED = '57014';
/** The server ends a slow query itself, so one that is silent for this much longer has stopped answering. */
const GRACE_MS = 2000;

/** A server gives each connection one core. More than a few would crowd out its other work. */
const MOST_CONNECTIONS = 4;
/** Another connection is opened only while the queries take long enough to pay for it. */
const SLOW_MS = 100;
/** Long enough for the next step of one reading. A connection kept longer would sit idle while dbt builds. */
const KEPT_MS = 250;

export interface Connecting {
  defaultPort: number;
  /** In order: each attempt's TLS options, or false for one without TLS. */
  attempts: (ConnectionOptions | false)[];
  /** Statements for each new connection. */
  onConnect?: string[];
  /** SQL to put before each query. */
  beforeEach?: string;
  /** For a server that wakes up during the handshake: for how long it may let attempts time out or drop them. */
  patienceMs?: number;
}

/** The driver throws from its socket's listener at a message that it does not know, which would end the process. */
function reportUnparsed(client: Client): void {
  const connection = client.connection as unknown as { attachListeners(stream: Duplex): void };
  const attach = connection.attachListeners.bind(connection);
  connection.attachListeners = (stream) => {
    attach(stream);
    const parse = stream.listeners('data').at(-1) as (chunk: Buffer) => void;
    stream.off('data', parse).on('data', (chunk: Buffer) => {
      try {
        parse(chunk);
      } catch (error) {
        stream.destroy(error as Error);
      }
    });
  };
}

/** Queries over PostgreSQL's protocol, which Redshift speaks too. */
export function pgRunner(
  context: ReaderContext,
  { defaultPort, attempts, onConnect = [], beforeEach = '', patienceMs = 0 }: Connecting,
): SqlRunner {
  const setting = (...keys: string[]): string | undefined => settingOf(context, ...keys);

  async function connect(until = 0, pauseMs = 250): Promise<Client> {
    const { default: pg } = await import('pg');
    let failure: unknown;
    for (const ssl of attempts) {
      const client = new pg.Client({
        host: setting('host'),
        port: Number(setting('port') ?? defaultPort),
        user: setting('user'),
        password: setting('password', 'pass'),
        database: setting('dbname', 'database'),
        application_name: 'statewise',
        connectionTimeoutMillis:
          Number(setting('connect_timeout') ?? 0) * 1000 || Math.min(10_000, context.timeoutMs + GRACE_MS),
        query_timeout: context.timeoutMs + GRACE_MS,
        ssl,
      });
      // A lost connection also fails the next query, which reports it.
      client.on('error', () => {});
      reportUnparsed(client);
      try {
        await client.connect();
        for (const statement of onConnect) await client.query(statement);
        return client;
      } catch (error) {
        await client.end();
        if (failure === undefined || /not support SSL/.test(messageOf(failure))) failure = error;
        if (/timeout/.test(messageOf(error))) break;
      }
    }
    if (
      performance.now() < until &&
      /timeout|ETIMEDOUT|ECONNRESET|terminated|disconnected/i.test(messageOf(failure))
    ) {
      await sleep(pauseMs);
      return connect(until, Math.min(2 * pauseMs, 8000));
    }
    const error = unreachable(context, messageOf(failure));
    throw codeOf(failure)?.startsWith(NOT_AUTHORIZED) ? new PasswordRefused(error) : error;
  }

  async function answer(client: Client, query: string, withHeader: boolean): Promise<Answer> {
    try {
      const results: QueryArrayResult<Row> | QueryArrayResult<Row>[] = await client.query<Row>({
        text: beforeEach + query,
        rowMode: 'array',
        // As JavaScript values, times would lose their microseconds.
        ...(withHeader && { types: { getTypeParser: () => (text: string) => text } }),
      });
      const { rows = [], fields = [] } = [results].flat().at(-1) ?? {};
      return {
        rows: withHeader ? [fields.map(({ name, dataTypeID }) => `${name} ${dataTypeID}`), ...rows] : rows,
      };
    } catch (error) {
      // Only an error that the server sent has a severity, and after a fatal one the connection is gone.
      if (asRecord(error).severity === undefined || /^(08|57P)/.test(codeOf(error) ?? ''))
        throw unreachable(context, `it stopped answering (${messageOf(error)})`);
      return { error: codeOf(error) === QUERY_CANCELED ? TOO_SLOW : messageOf(error) };
    }
  }

  let kept: { client: Client; timer: NodeJS.Timeout } | undefined;

  function takeKept(): Client | undefined {
    const client = kept?.client;
    clearTimeout(kept?.timer);
    kept = undefined;
    return client;
  }

  async function close(): Promise<void> {
    await takeKept()?.end();
  }

  async function run(queries: string[], withHeader: boolean): Promise<Answer[]> {
    const answers: Answer[] = [];
    const waiting = [...queries.entries()];
    const work = async (client: Client): Promise<void> => {
      try {
        for (let next = waiting.shift(); next; next = waiting.shift()) {
          const [index, query] = next;
          const started = performance.now();
          const answered = await answer(client, query, withHeader);
          answers[index] = { ...answered, seconds: (performance.now() - started) / 1000 };
        }
        // A connection that ran a template's query is not kept, since that query may have changed a setting.
        if (!withHeader) kept ??= { client, timer: setTimeout(() => void close(), KEPT_MS) };
      } finally {
        // After a failure, the other connections start nothing more.
        waiting.length = 0;
        if (kept?.client !== client) await client.end();
      }
    };
    if (queries.length === 0) return answers;
    const workers = [work(takeKept() ?? (await connect(performance.now() + patienceMs)))];
    const timer = setInterval(() => {
      if (waiting.length === 0 || workers.length >= MOST_CONNECTIONS) return;
      // If the server refuses another connection, the open ones run the remaining queries.
      workers.push(connect().then(work, () => {}));
      // A worker's failure is thrown below, and must not count as unhandled until then.
      workers.at(-1)?.catch(() => {});
    }, SLOW_MS);
    await Promise.allSettled(workers);
    clearInterval(timer);
    await Promise.all(workers);
    return answers;
  }

  return {
    run: (queries) => run(queries, false),
    runWithHeader: (queries) => run(queries, true),
    close,
  };
}
