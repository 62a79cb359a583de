import { execFileSync } from 'node:child_process';
import { chmodSync, chownSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import pg from 'pg';
import type { Answer } from '../../src/warehouse/shared/sql-runner.js';
import { queryDuckdb } from './duckdb-python.js';
import { freePort, PYTHON, ROOT, run, scratchDir, start, succeed, until } from './programs.js';

export interface Database {
  /** An output of profiles.yml. */
  target: Record<string, unknown>;
  /** Runs the statements, and gives each one's rows as sorted text. */
  query(...statements: string[]): Promise<string[][]>;
}

/** Makes `query` from one of Statewise's own connections. */
export function queryThrough(runOne: (sql: string) => Promise<Answer>): Database['query'] {
  return async (...statements) => {
    const answers = [];
    for (const sql of statements) {
      const answer = await runOne(sql);
      if ('error' in answer) throw new Error(`${sql}: ${answer.error}`);
      answers.push(answer.rows.map((row) => row.join('|')).sort());
    }
    return answers;
  };
}

export function duckdb(path = join(scratchDir('duckdb'), 'shop.duckdb'), python = PYTHON): Database {
  return {
    target: { type: 'duckdb', path, schema: 'analytics', threads: 2 },
    query: (...statements) => queryDuckdb(python, path, statements),
  };
}

/** PostgreSQL refuses to run as root. */
function unprivileged(dir: string) {
  if (process.getuid?.() !== 0) return {};
  const [uid, gid] = ['-u', '-g'].map((flag) => Number(execFileSync('id', [flag, 'nobody'])));
  chownSync(dir, uid, gid);
  return { uid, gid };
}

export async function startPostgres(auth = 'scram-sha-256') {
  const dir = mkdtempSync(join(tmpdir(), 'postgres-'));
  chmodSync(dir, 0o755);
  const bin = realpathSync(join(ROOT, '.tools/postgres/bin'));
  const options = { cwd: dir, ...unprivileged(dir) };
  const login = {
    host: '127.0.0.1',
    port: await freePort(),
    user: 'statewise',
    password: 'marked-postgres-password',
  };
  writeFileSync(join(dir, 'password'), login.password, { mode: 0o644 });
  const init = [
    '-D',
    'data',
    '-U',
    login.user,
    '--pwfile=password',
    `--auth=${auth}`,
    '--no-sync',
    '--locale=C',
    '-E',
    'UTF8',
  ];
  await succeed(run(join(bin, 'initdb'), init, options));
  const settings = [
    'listen_addresses=127.0.0.1',
    `port=${login.port}`,
    'unix_socket_directories=',
    'fsync=off',
    'timezone=UTC',
    'max_locks_per_transaction=1024',
  ];
  const server = start(
    join(bin, 'postgres'),
    ['-D', 'data', ...settings.flatMap((each) => ['-c', each])],
    options,
  );
  await until(() => server.ran.output.includes('ready to accept') || server.ran.code, 'PostgreSQL');

  async function query(database: string, statements: string[]) {
    const client = new pg.Client({
      ...login,
      database,
      types: { getTypeParser: () => (text: string) => text },
    });
    await client.connect();
    try {
      const answers: string[][] = [];
      for (const text of statements) {
        const { rows } = [await client.query({ text, rowMode: 'array' })].flat().at(-1)!;
        answers.push(rows.map((row) => row.join('|')).sort());
      }
      return answers;
    } finally {
      await client.end();
    }
  }

  let databases = 0;
  return {
    async database(): Promise<Database> {
      const dbname = `shop_${(databases += 1)}`;
      await query('postgres', [`create database ${dbname}`]);
      return {
        target: { type: 'postgres', ...login, dbname, schema: 'analytics', threads: 2 },
        query: (...statements) => query(dbname, statements),
      };
    },
    async stop() {
      server.child.kill('SIGQUIT');
      await server.done;
      rmSync(dir, { recursive: true, force: true });
    },
  };
}

export type Postgres = Awaited<ReturnType<typeof startPostgres>>;
