import { resolve } from 'node:path';
import * as z from 'zod';
import { runProcess } from '../../common/process.js';
import { asText } from '../../common/records.js';
import { type Answer, type SqlRunner, TOO_SLOW, unreachable } from '../shared/sql-runner.js';
import type { ReaderContext } from '../warehouse.js';

/** The file is opened read-only, and only for as long as the queries take: dbt needs its lock next. */
const SCRIPT = `
import sys
sys.path = [entry for entry in sys.path if entry]  # A file in the project must not pass for a module.
import json, os, threading, time
import duckdb

request = json.loads(sys.stdin.buffer.read())
path, limit = request["path"], request["seconds"]

def connect():
    deadline = time.monotonic() + limit
    while True:
        try:
            return duckdb.connect(path, read_only=True) if os.path.exists(path) else duckdb.connect()
        except duckdb.IOException as error:
            if "lock" not in str(error).lower() or time.monotonic() > deadline:
                raise
            time.sleep(0.2)

def answer(connection, query):
    timer = threading.Timer(limit, connection.interrupt)
    timer.start()
    try:
        rows = connection.execute(query).fetchall()
        if request["withHeader"]:
            rows.insert(0, [column[:2] for column in connection.description])
        return {"rows": [[None if value is None else str(value) for value in row] for row in rows]}
    except duckdb.InterruptException:
        return {"error": request["tooSlow"]}
    except duckdb.Error as error:
        return {"error": str(error)}
    finally:
        timer.cancel()

def timed(connection, query):
    started = time.monotonic()
    return {**answer(connection, query), "seconds": time.monotonic() - started}

try:
    connection = connect()
    connection.execute("set enable_progress_bar = false")
except duckdb.Error as error:
    print(json.dumps({"refused": str(error)}))
else:
    print(json.dumps({"answers": [timed(connection, query) for query in request["queries"]]}))
`;

const replySchema = z.union([
  z.object({ refused: z.string() }),
  z.object({
    answers: z.array(
      z.union([
        z.object({ rows: z.array(z.array(z.string().nullable())), seconds: z.number() }),
        z.object({ error: z.string(), seconds: z.number() }),
      ]),
    ),
  }),
]);

/** With any other key (attachments, extensions, secrets, plugins), only dbt opens the database rightly. */
const PLAIN_KEYS = new Set(['type', 'path', 'database', 'schema', 'threads', 'keep_open', 'retries']);

/**
 * Asks through the `duckdb` module of dbt's own Python: the very engine that writes the file, and
 * seconds quicker to start than dbt. Uses `fallback` where that cannot work.
 */
export function duckdbPythonRunner(
  context: ReaderContext,
  python: string | undefined,
  fallback: SqlRunner,
): SqlRunner {
  const path = asText(context.target.path);
  const isPlainFile =
    path && !/^(\w{2,})?:/.test(path) && Object.keys(context.target).every((key) => PLAIN_KEYS.has(key));
  if (!python || context.unrendered || !isPlainFile) return fallback;

  /** Undefined when that Python cannot run the script. */
  const run = async (queries: string[], withHeader: boolean): Promise<Answer[] | undefined> => {
    if (queries.length === 0) return [];
    const request = {
      path: resolve(context.workDir, path),
      seconds: context.timeoutMs / 1000,
      tooSlow: TOO_SLOW,
      queries,
      withHeader,
    };
    const finished = await runProcess(python, ['-c', SCRIPT], {
      cwd: context.workDir,
      input: JSON.stringify(request),
    }).catch(() => undefined);
    if (finished?.exitCode !== 0) return undefined;
    const reply = replySchema.parse(JSON.parse(finished.stdout.toString()));
    if ('refused' in reply) throw unreachable(context, reply.refused);
    return reply.answers;
  };
  return {
    failsCheaply: true,
    run: async (queries) => (await run(queries, false)) ?? fallback.run(queries),
    runWithHeader: async (queries) => (await run(queries, true)) ?? [],
    close: () => fallback.close(),
  };
}
