/** The HTTP protocol of Snowflake's drivers, with results as JSON. */
import { randomUUID } from 'node:crypto';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { gunzipSync } from 'node:zlib';
import type { Account, LoggedStatement, Session } from './account.js';
import { DATABASE, SCHEMA } from './catalogue.js';
import { CREDENTIALS, exchangeRefreshToken, refusalOf } from './login.js';
import { type Result, SqlError, type Value } from './results.js';
import { runStatement } from './statements/index.js';

const ROWS_PER_CHUNK = 2_000;
const SELECT_STATEMENT = 0x1000;

interface Body {
  data: Record<string, string> & { SESSION_PARAMETERS?: { QUERY_TAG?: string } };
  sqlText: string;
  requestId?: string;
}

export class Protocol {
  /** By token. */
  readonly sessions = new Map<string, Session>();
  private readonly chunks = new Map<string, string>();
  /** By request id, which serves as query id too. */
  private readonly running = new Map<string, LoggedStatement>();
  /** By the path at which it is polled. */
  private readonly slow = new Map<string, { polls: number; waiting: object; answer: object }>();

  constructor(private readonly account: Account) {}

  async serve(request: IncomingMessage, response: ServerResponse) {
    const url = new URL(request.url!, `http://${request.headers.host}`);
    const raw = await buffer(request);
    this.account.requests.push(url.pathname);
    const outage = this.account.outage(url.pathname);
    if (outage) return response.writeHead(outage).end();
    if (this.chunks.has(url.pathname)) return response.end(this.chunks.get(url.pathname));
    const slow = this.slow.get(url.pathname);
    if (slow) return send(response, --slow.polls > 0 ? slow.waiting : slow.answer);
    if (url.pathname === '/oauth/token-request') {
      const answer = exchangeRefreshToken(request.headers.authorization, new URLSearchParams(raw.toString()));
      return send(response, answer, 'error' in answer ? 400 : 200);
    }
    // The poll of a statement that hangs is never answered.
    if (url.pathname.endsWith('/result')) return;

    const text = (request.headers['content-encoding'] === 'gzip' ? gunzipSync(raw) : raw).toString();
    const token = /Token="(.*)"/.exec(request.headers.authorization ?? '')?.[1] ?? '';
    const answer = this.route(url, JSON.parse(text || '{}'), token);
    if (!answer) return response.writeHead(404).end();
    if (this.account.latencyMs && url.pathname.endsWith('/query-request'))
      await sleep(this.account.latencyMs);
    send(response, answer);
  }

  private route(url: URL, body: Body, token: string) {
    const path = url.pathname;
    if (path === '/session/v1/login-request') return this.logIn(url, body);
    const session = this.sessions.get(token);
    if (!session) return { success: false, code: '390111', message: 'Session no longer exists.', data: null };
    if (path === '/queries/v1/query-request') return this.delayed(this.query(url, body.sqlText, session));
    if (path.endsWith('/abort-request')) {
      const statement = this.running.get(body.requestId ?? path.split('/')[2]);
      if (statement) statement.cancelled = true;
    } else if (path === '/session') {
      this.sessions.delete(token);
    } else if (path !== '/session/heartbeat' && path !== '/telemetry/send') {
      return undefined;
    }
    return { success: true, data: null };
  }

  private logIn(url: URL, { data }: Body) {
    const role = url.searchParams.get('roleName') ?? undefined;
    // Naming a warehouse that does not exist leaves the session without one.
    const named = url.searchParams.get('warehouse');
    const warehouse = named?.toLowerCase() === CREDENTIALS.warehouse ? named : undefined;
    const refusal = this.account.hasExpired(data.TOKEN)
      ? { code: '394729', message: 'The token has expired.' }
      : refusalOf(data, role);
    this.account.logins.push({
      user: data.LOGIN_NAME,
      authenticator: data.AUTHENTICATOR ?? 'SNOWFLAKE',
      accepted: !refusal,
    });
    if (refusal) return { success: false, ...refusal, data: {} };
    const token = randomUUID();
    this.sessions.set(token, { role, warehouse, tag: data.SESSION_PARAMETERS?.QUERY_TAG });
    return {
      success: true,
      data: {
        token,
        masterToken: randomUUID(),
        validityInSeconds: 3_600,
        masterValidityInSeconds: 14_400,
        sessionId: this.account.logins.length,
        parameters: this.parameters(),
        sessionInfo: { databaseName: DATABASE, schemaName: SCHEMA, warehouseName: warehouse, roleName: role },
      },
    };
  }

  private delayed(answer: { data: { queryId: string } }) {
    const { polls } = this.account;
    if (polls === 0) return answer;
    const { queryId } = answer.data;
    const waiting = {
      success: true,
      code: '333333',
      data: { queryId, getResultUrl: `/queries/${queryId}/result` },
    };
    this.slow.set(waiting.data.getResultUrl, { polls, waiting, answer });
    return waiting;
  }

  private query(url: URL, sql: string, session: Session) {
    const queryId = url.searchParams.get('requestId') ?? randomUUID();
    const logged: LoggedStatement = { sql, ...session };
    this.account.statements.push(logged);
    try {
      const interference = this.account.interfere(sql);
      if (interference instanceof SqlError) throw interference;
      if (interference === 'hang') {
        this.running.set(queryId, logged);
        return {
          success: true,
          code: '333333',
          data: { queryId, getResultUrl: `/queries/${queryId}/result` },
        };
      }
      return { success: true, data: this.encode(runStatement(sql, this.account, session), queryId, url) };
    } catch (error) {
      if (!(error instanceof SqlError)) throw error;
      logged.error = error.code;
      return {
        success: false,
        code: error.code,
        message: error.message,
        data: { queryId, sqlState: error.sqlState },
      };
    }
  }

  private encode({ columns, rows }: Result, queryId: string, url: URL) {
    const rowset = rows.map((row) => Object.keys(columns).map((name) => encodeValue(row[name])));
    // Only the first rows come inline. The rest are downloaded, as lists without outer brackets.
    const chunks = [];
    for (let start = ROWS_PER_CHUNK; start < rowset.length; start += ROWS_PER_CHUNK) {
      const part = rowset.slice(start, start + ROWS_PER_CHUNK);
      const path = `/chunks/${queryId}/${start}`;
      const body = JSON.stringify(part).slice(1, -1);
      this.chunks.set(path, body);
      chunks.push({
        url: url.origin + path,
        rowCount: part.length,
        uncompressedSize: body.length,
        compressedSize: body.length,
      });
    }
    return {
      queryId,
      queryResultFormat: 'json',
      statementTypeId: SELECT_STATEMENT,
      version: 1,
      parameters: this.parameters(),
      rowtype: Object.entries(columns).map(([name, type]) => ({
        name,
        type,
        nullable: true,
        length: null,
        byteLength: null,
        precision: type === 'fixed' ? 38 : null,
        scale: type === 'timestamp_ltz' ? 3 : 0,
      })),
      rowset: rowset.slice(0, ROWS_PER_CHUNK),
      total: rowset.length,
      returned: rowset.length,
      ...(chunks.length > 0 && { chunks }),
    };
  }

  private parameters() {
    return [
      { name: 'TIMEZONE', value: this.account.parameters.TIMEZONE },
      { name: 'TIMESTAMP_OUTPUT_FORMAT', value: 'YYYY-MM-DD HH24:MI:SS.FF3 TZHTZM' },
      { name: 'AUTOCOMMIT', value: true },
      { name: 'CLIENT_TELEMETRY_ENABLED', value: false },
    ];
  }
}

function send(response: ServerResponse, answer: object, status = 200) {
  response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(answer));
}

function encodeValue(value: Value | undefined) {
  if (value instanceof Date) return (value.getTime() / 1000).toFixed(3);
  return value == null ? null : String(value);
}
