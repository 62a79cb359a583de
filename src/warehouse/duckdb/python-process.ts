import { type ChildProcessByStdio, spawn } from 'node:child_process';
import type { Socket } from 'node:net';
import { createInterface } from 'node:readline';
import type { Readable, Writable } from 'node:stream';
import * as z from 'zod';

/**
 * Prints DuckDB's version, and then answers a request on each line. The file is opened read-only, and only
 * for as long as one request takes: dbt needs its lock in between.
 */
const SCRIPT = `
import sys
sys.path = [entry for entry in sys.path if entry]  # A file in the project must not pass for a module.
import json, os, threading, time
import duckdb

def connect(path, seconds):
    deadline = time.monotonic() + seconds
    while True:
        try:
            return duckdb.connect(path, read_only=True) if os.path.exists(path) else duckdb.connect()
        except duckdb.IOException as error:
            if "lock" not in str(error).lower() or time.monotonic() > deadline:
                raise
            time.sleep(0.2)

def answer(cursor, query, request):
    timer = threading.Timer(request["seconds"], cursor.interrupt)
    timer.start()
    try:
        rows = cursor.execute(query).fetchall()
        if request.get("withHeader"):
            rows.insert(0, [column[:2] for column in cursor.description])
        return {"rows": [[None if value is None else str(value) for value in row] for row in rows]}
    except duckdb.InterruptException:
        return {"error": request["tooSlow"]}
    except duckdb.Error as error:
        return {"error": str(error)}
    finally:
        timer.cancel()

def answer_all(connection, request):
    waiting, answers = enumerate(request["queries"]), [None] * len(request["queries"])
    def work():
        with connection.cursor() as cursor:
            cursor.execute("set enable_progress_bar = false")
            for index, query in waiting:
                started = time.monotonic()
                answers[index] = {**answer(cursor, query, request), "seconds": time.monotonic() - started}
    others = [threading.Thread(target=work) for _ in range(request.get("atOnce", 1) - 1)]
    for thread in others:
        thread.start()
    work()
    for thread in others:
        thread.join()
    if None in answers:
        os._exit(1)
    return answers

print(duckdb.__version__, flush=True)
for line in sys.stdin.buffer:
    request = json.loads(line)
    try:
        with connect(request["path"], request["seconds"]) as connection:
            reply = {"answers": answer_all(connection, request)}
    except duckdb.Error as error:
        reply = {"refused": str(error)}
    print(json.dumps(reply), flush=True)
os._exit(0)
`;

export interface Request {
  path: string;
  queries: string[];
  /** The limit for getting the lock, and for each query. */
  seconds: number;
  /** The error of a query that ran into that limit. */
  tooSlow: string;
  withHeader?: boolean;
  /** How many queries run side by side. */
  atOnce?: number;
}

export const answerSchema = z.union([
  z.object({ rows: z.array(z.array(z.string().nullable())), seconds: z.number() }),
  z.object({ error: z.string(), seconds: z.number() }),
]);

const replySchema = z.union([
  z.object({ refused: z.string() }),
  z.object({ answers: z.array(answerSchema) }),
]);

/** One Python for all the readings of a run, since starting it takes longer than most of them. */
export class PythonProcess {
  hasEnded = false;
  private readonly child: ChildProcessByStdio<Writable, Readable, null>;
  private readonly lines: AsyncIterator<string, undefined>;
  private readonly firstLine: Promise<string | undefined>;
  private awaited = 0;

  constructor(python: string, cwd: string) {
    this.child = spawn(python, ['-c', SCRIPT], { cwd, stdio: ['pipe', 'pipe', 'ignore'] });
    // Both events also close the child's output, so a caller that is waiting gets no line.
    for (const event of ['error', 'exit']) this.child.on(event, () => (this.hasEnded = true));
    this.child.stdin.on('error', () => {});
    this.child.unref();
    this.lines = createInterface({ input: this.child.stdout })[Symbol.asyncIterator]();
    this.firstLine = this.nextLine();
  }

  /** DuckDB's version. Undefined when this Python cannot run the script. */
  version(): Promise<string | undefined> {
    return this.firstLine;
  }

  /** Undefined when the process ended without an answer. */
  async ask(request: Request): Promise<z.infer<typeof replySchema> | undefined> {
    this.child.stdin.write(`${JSON.stringify(request)}\n`);
    const line = await this.nextLine();
    return line === undefined ? undefined : replySchema.parse(JSON.parse(line));
  }

  /** It also ends by itself if this process is killed, since its input then closes. */
  close(): void {
    this.hasEnded = true;
    this.child.stdin.end();
  }

  /** Node waits for this Python only while an answer is due. */
  private async nextLine(): Promise<string | undefined> {
    const output = this.child.stdout as Socket;
    if (this.awaited++ === 0) output.ref();
    const { value } = await this.lines.next();
    if (--this.awaited === 0) output.unref();
    return value;
  }
}
