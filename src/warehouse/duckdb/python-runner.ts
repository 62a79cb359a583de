import { availableParallelism } from 'node:os';
import { resolve } from 'node:path';
import * as z from 'zod';
import { asText } from '../../common/records.js';
import { type Answer, type SqlRunner, TOO_SLOW, unreachable } from '../shared/sql-runner.js';
import type { DbtConnection, ReaderContext, Target } from '../warehouse.js';
import { PythonProcess, replySchema, type Request } from './python-process.js';
import { runUnlessRemembered } from './remembered.js';

export interface DuckdbRunner extends SqlRunner {
  /** As `run`, but quicker, for short queries whose answers hold no rows and depend on the files alone. */
  runOnStored?: (queries: string[]) => Promise<Answer[]>;
}

/** With any other key (extensions, secrets, plugins), only dbt opens the database rightly. */
const PLAIN_KEYS = new Set([
  'type',
  'path',
  'database',
  'schema',
  'threads',
  'keep_open',
  'retries',
  'external_root',
  'attach',
]);

const isFile = (path: string): boolean => !/^(\w{2,})?:/.test(path);

/** Other DuckDB files on this machine. Any other attachment needs an extension, or dbt's reading of its options. */
const plainAttachments = z.array(
  z.strictObject({
    path: z.string().refine((path) => isFile(path) && !path.startsWith('~')),
    alias: z.string().regex(/^\w+$/).optional(),
    type: z.literal('duckdb').optional(),
    read_only: z.boolean().optional(),
  }),
);

const MOST_AT_ONCE = 4;
const IN_MEMORY = ':memory:';

/** With an attachment, models may be kept in that. */
export function isInMemory({ path = IN_MEMORY, attach, remote }: Target): boolean {
  return path === IN_MEMORY && !attach && !remote;
}

/**
 * Asks through the `duckdb` module of dbt's own Python: the very engine that writes the file, and
 * seconds quicker to start than dbt. Uses `fallback` where that cannot work.
 */
export function duckdbPythonRunner(
  context: ReaderContext,
  dbt: Pick<DbtConnection, 'python' | 'askBuild'>,
  fallback: SqlRunner,
): DuckdbRunner {
  const named = asText(context.target.path) ?? IN_MEMORY;
  const isLocal = named === IN_MEMORY || isFile(named);
  const isPlain = isLocal && Object.keys(context.target).every((key) => PLAIN_KEYS.has(key));
  const attachments = plainAttachments.safeParse(context.target.attach ?? []).data;
  if (context.unrendered || !isPlain || !attachments) return fallback;
  const python = dbt.python?.() ?? [];
  if (python.length === 0) return fallback;
  // Where there is no such file, the script opens an empty database.
  const path = resolve(context.workDir, named);
  const attach = attachments.map((each) => ({
    path: resolve(context.workDir, each.path),
    alias: each.alias,
  }));
  const files = [path, ...attach.map((each) => each.path)];

  let latest = new PythonProcess(python, context.workDir);
  // Ctrl-C in a terminal ends this Python too, so it is started again to record what dbt finished.
  const running = (): PythonProcess =>
    latest.hasEnded ? (latest = new PythonProcess(python, context.workDir)) : latest;

  /** Undefined when that Python cannot run the script. */
  async function ask(queries: string[], how?: Partial<Request>): Promise<Answer[] | undefined> {
    if (queries.length === 0) return [];
    const seconds = context.timeoutMs / 1000;
    const request = { path, attach, queries, seconds, tooSlow: TOO_SLOW, ...how };
    const ofBuild = await dbt.askBuild?.(request);
    const reply = ofBuild ? replySchema.parse(ofBuild) : await running().ask(request);
    if (reply && 'refused' in reply) throw unreachable(context, reply.refused);
    return reply?.answers;
  }

  const run = async (queries: string[], how?: Partial<Request>): Promise<Answer[]> =>
    (await ask(queries, how)) ?? fallback.run(queries);

  return {
    run,
    runWithHeader: async (queries) => (await ask(queries, { withHeader: true })) ?? [],
    async runOnStored(queries) {
      const engine = await running().version();
      const atOnce = Math.min(availableParallelism(), MOST_AT_ONCE);
      return engine
        ? runUnlessRemembered(files, engine, queries, (asked) => run(asked, { atOnce }))
        : fallback.run(queries);
    },
    close() {
      latest.close();
      return fallback.close();
    },
  };
}
