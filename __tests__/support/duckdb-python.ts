/** Runs SQL on DuckDB files through a Python that stays, since its start takes longer than most queries. */
import { spawn } from 'node:child_process';
import type { Socket } from 'node:net';
import { createInterface } from 'node:readline';
import pLimit from 'p-limit';
import { cleanEnv } from './programs.js';

const IDLE_MS = 30_000;

/** The file is closed before each answer, so that dbt can write to it. */
const SERVER = `
import duckdb, json, sys
def text(row): return "|".join("" if value is None else str(value) for value in row)
for line in sys.stdin:
    path, statements = json.loads(line)
    try:
        with duckdb.connect(path) as connection:
            connection.execute("set enable_progress_bar = false")
            answer = {"rows": [sorted(map(text, connection.execute(sql).fetchall())) for sql in statements]}
    except duckdb.Error as error:
        answer = {"error": str(error)}
    print(json.dumps(answer), flush=True)`;

const servers = new Map<string, ReturnType<typeof startServer>>();
const oneAtATime = pLimit(1);

function startServer(python: string) {
  const child = spawn(python, ['-c', SERVER], { env: cleanEnv(), stdio: ['pipe', 'pipe', 'inherit'] });
  const output = child.stdout as Socket;
  const answers = createInterface(output)[Symbol.asyncIterator]();
  let idle: NodeJS.Timeout | undefined;
  child.unref();
  return async (question: unknown): Promise<{ rows: string[][]; error?: string }> => {
    clearTimeout(idle);
    output.ref();
    child.stdin.write(`${JSON.stringify(question)}\n`);
    const { value = '{"error": "Python ended"}' } = await answers.next();
    output.unref();
    idle = setTimeout(() => servers.delete(python) && child.stdin.end(), IDLE_MS).unref();
    return JSON.parse(value);
  };
}

export function queryDuckdb(python: string, path: string, statements: string[]) {
  return oneAtATime(async () => {
    if (!servers.has(python)) servers.set(python, startServer(python));
    const { rows, error } = await servers.get(python)!([path, statements]);
    if (error) throw new Error(error);
    return rows;
  });
}
