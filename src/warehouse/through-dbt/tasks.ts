import { readFileSync } from 'node:fs';
import { shipped } from '../../common/shipped.js';
import type { Relation } from '../../model/facts.js';
import { type Answer, type Row, type SqlRunner, TOO_SLOW, unreachable } from '../shared/sql-runner.js';
import type { DbtConnection, ReaderContext } from '../warehouse.js';

export type Task =
  /** With `header`, the first row holds the names of the columns. */
  | { query: string; header?: boolean }
  | { find: string[] }
  | { columns: string[] }
  /** In one transaction, which is committed. */
  | { execute: string[] }
  | { createSchema: string[] }
  /**
   * Answers with a row if it dropped the schema, which it does only if dbt lists no relation there and no query
   * in `contents` gives a row. With `bare`, the statement does not name the database.
   */
  | { dropIfEmpty: string[]; bare?: boolean; contents: string[] };

/** dbt matches names as they were written, not as the warehouse folds them. */
export function spelling({ sql, parts }: Relation): string[] {
  const written = sql.split('.').map((part) => part.replace(/^["`[]|["`\]]$/g, ''));
  const folded = [parts?.database ?? '', parts?.schema ?? '', parts?.name ?? ''];
  return folded.map((part, index) => {
    const candidate = written[written.length - 3 + index];
    return candidate?.toLowerCase() === part.toLowerCase() ? candidate : part;
  });
}

/** programs/tasks.sql prints this before each answer. */
const MARK = 'statewise-answer ';

/** Jinja cannot catch an error, so each failing task costs a start of dbt. */
const MOST_STARTS = 10;
const START_UP_MS = 120_000;

function answerIn(line: string): Answer {
  try {
    return { rows: JSON.parse(line.slice(line.indexOf(MARK) + MARK.length)) as Row[] };
  } catch {
    // A dbt that is stopped may leave half a line.
    return { error: 'dbt gave an incomplete answer' };
  }
}

/** Answers the tasks in order, up to and including the first that fails. */
async function runUntilFailure(dbt: DbtConnection, context: ReaderContext, tasks: Task[]): Promise<Answer[]> {
  const answers: Answer[] = [];
  const overdue = new AbortController();
  let timer = setTimeout(() => overdue.abort(), START_UP_MS + context.timeoutMs);
  const onLine = (line: string): void => {
    if (!line.includes(MARK)) return;
    answers.push(answerIn(line));
    clearTimeout(timer);
    if (answers.length <= tasks.length) timer = setTimeout(() => overdue.abort(), context.timeoutMs);
  };
  const error = await dbt
    .runJinja(
      readFileSync(shipped('programs', 'tasks.sql'), 'utf8'),
      [{ query: 'select 1 as connected' }, ...tasks],
      onLine,
      overdue.signal,
    )
    .finally(() => clearTimeout(timer));
  const lines = error
    ?.split('\n')
    .filter((line) => !line.includes(MARK))
    .map((line) => line.trim());
  const cause = overdue.signal.aborted ? TOO_SLOW : (lines?.slice(0, 3).join(': ') ?? 'dbt gave no answer');
  if (!answers.shift()) throw unreachable(context, cause);
  return answers.length < tasks.length ? [...answers, { error: cause }] : answers;
}

export async function runTasks(dbt: DbtConnection, context: ReaderContext, tasks: Task[]): Promise<Answer[]> {
  let answers: Answer[] = [];
  for (let starts = 0; answers.length < tasks.length && starts < MOST_STARTS; starts += 1) {
    answers = answers.concat(await runUntilFailure(dbt, context, tasks.slice(answers.length)));
  }
  return tasks.map(
    (_, index) => answers[index] ?? { error: `${MOST_STARTS} statements before it had failed` },
  );
}

/** Runs SQL over dbt's own connection. */
export function dbtRunner(dbt: DbtConnection, context: ReaderContext): SqlRunner {
  return {
    run: (queries) =>
      runTasks(
        dbt,
        context,
        queries.map((query) => ({ query })),
      ),
    close: () => Promise.resolve(),
  };
}

/** The same connection, with `prefix` before each query. A user's `loaded_at_query` may call a function that writes. */
export function readOnly(dbt: DbtConnection, prefix: string): DbtConnection {
  const guarded = (task: Task): Task => ('query' in task ? { ...task, query: prefix + task.query } : task);
  return {
    ...dbt,
    runJinja: (jinja, tasks, ...rest) => dbt.runJinja(jinja, (tasks as Task[]).map(guarded), ...rest),
  };
}
