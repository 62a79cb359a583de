import { type ChildProcessByStdio, spawn } from 'node:child_process';
import type { Socket } from 'node:net';
import { createInterface } from 'node:readline';
import type { Readable, Writable } from 'node:stream';
import * as z from 'zod';
import { shipped } from '../../common/shipped.js';

export interface Request {
  path: string;
  attach: { path: string; alias?: string }[];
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

export const replySchema = z.union([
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

  constructor([program = '', ...args]: string[], cwd: string) {
    this.child = spawn(program, [...args, shipped('python', 'dbt_statewise', 'duckdb_reader.py')], {
      cwd,
      stdio: ['pipe', 'pipe', 'ignore'],
    });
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
