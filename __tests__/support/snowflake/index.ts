/** A stand-in for what fakesnow cannot show: sign-ins, outages, limits, stages and the rarer kinds of object. It runs no SQL. */
import { once } from 'node:events';
import { createServer, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import { Account } from './account.js';
import { type CreateOptions, DATABASE, type DataRow, SCHEMA } from './catalogue.js';
import { CREDENTIALS } from './login.js';
import { Protocol } from './protocol.js';

export { keyPair, OAUTH_CLIENT, TOKENS } from './login.js';
export { errors, SqlError } from './results.js';

export type Snowflake = Awaited<ReturnType<typeof startSnowflake>>;

/** Names are written as in SQL: `raw.orders` is SHOP.RAW.ORDERS, and `orders` is in ANALYTICS. */
export async function startSnowflake() {
  const account = new Account();
  const { catalogue } = account;
  const protocol = new Protocol(account);
  const listener: RequestListener = (request, response) => {
    // Not 500, which the drivers would retry: a bug in the stand-in should show at once.
    protocol.serve(request, response).catch((error) => response.writeHead(418).end(String(error)));
  };
  const server = createServer(listener);
  await once(server.listen(0, '127.0.0.1'), 'listening');

  return {
    /** An output for profiles.yml. */
    target: {
      type: 'snowflake',
      ...CREDENTIALS,
      database: DATABASE.toLowerCase(),
      schema: SCHEMA.toLowerCase(),
      protocol: 'http',
      host: '127.0.0.1',
      port: (server.address() as AddressInfo).port,
      threads: 2,
    },
    /** For what the methods below do not cover: parameters, outages, logins, the catalogue. */
    account,
    listener,
    statements: account.statements,
    get resumes() {
      return account.resumes;
    },
    createTable: (name: string, options?: CreateOptions) => catalogue.create(name, options),
    createView: (name: string, sql: string, options?: CreateOptions) =>
      catalogue.create(name, { kind: 'view', sql, ...options }),
    stages: account.stages,
    /** With the files that the location has now. */
    createExternalTable: (name: string, location: string, options?: CreateOptions & { pattern?: string }) =>
      catalogue.create(name, {
        kind: 'external table',
        registration: account.stages.register(location, options?.pattern),
        ...options,
      }),
    write: (name: string, rows?: DataRow[]) => catalogue.write(name, rows),
    addColumn: (name: string, column: string) => catalogue.addColumn(name, column),
    drop: (name: string) => catalogue.drop(name),
    has: (name: string) => catalogue.find(name) !== undefined,
    suspend() {
      account.suspended = true;
    },
    expireSessions: () => protocol.sessions.clear(),
    async close() {
      const closed = once(server.close(), 'close');
      server.closeAllConnections();
      await closed;
    },
  };
}
