import type { Relation } from '../../model/facts.js';
import { quoteName } from '../../parse/sql/names.js';
import type { Adapter } from '../adapter.js';
import { plainCopy } from '../shared/copy.js';
import { type Answer, rowError, TOO_SLOW } from '../shared/sql-runner.js';
import type { Copy, DbtConnection, ReaderContext, Writer } from '../warehouse.js';
import { runTasks, spelling, type Task } from './tasks.js';

function errorOf(answer: Answer | undefined): string | undefined {
  if (!answer || !('error' in answer)) return undefined;
  return /statement timeout/.test(answer.error) ? TOO_SLOW : answer.error;
}

/** Writes over dbt's own connection, and so with the role that dbt builds with. */
export function throughDbtWriter(dbt: DbtConnection, context: ReaderContext, adapter: Adapter): Writer {
  const {
    cloneStatement,
    copyStatement = plainCopy,
    copying,
    limitStatement,
    schemasLackDatabase,
    contentQueries,
  } = adapter.writing ?? {};
  const run = async (tasks: Task[]): Promise<(string | undefined)[]> =>
    (await runTasks(dbt, context, tasks)).map(errorOf);
  const schemaOf = (relation: Relation): string[] => spelling(relation).slice(0, 2);

  function statementsOf(copy: Copy, isPlain: boolean, described: string[]): string[] {
    if (!isPlain && copying) return copying.statements(copy, described);
    const isCloned = !isPlain && !copy.isEmpty;
    return [
      (isCloned && cloneStatement?.(copy)) || (copyStatement(copy) ?? cloneStatement?.(copy) ?? []),
    ].flat();
  }

  async function describe(copies: Copy[]): Promise<string[][]> {
    const queries = copies.flatMap(({ from }) => (from.parts && copying?.query?.(from.parts)) ?? []);
    const answers = await runTasks(
      dbt,
      context,
      queries.map((query) => ({ query })),
    );
    return answers.map((answer) => ('rows' in answer ? answer.rows.map(([text]) => text ?? '') : []));
  }

  async function tryCopies(copies: Copy[], isPlain: boolean): Promise<(string | undefined)[]> {
    const limit = limitStatement ? [limitStatement(context.timeoutMs)] : [];
    const described = isPlain ? [] : await describe(copies);
    const tasks = copies.flatMap((copy, at): Task[] => [
      // Committed apart, so that no old table is left if the copy fails.
      copy.replaces
        ? { execute: [`drop ${copy.replaces} if exists ${copy.to.sql}`] }
        : { createSchema: schemaOf(copy.to) },
      { execute: [...limit, ...statementsOf(copy, isPlain, described[at] ?? [])] },
    ]);
    const errors = await run(tasks);
    return copies.map((_, index) => errors[2 * index + 1] && (errors[2 * index] ?? errors[2 * index + 1]));
  }

  return {
    async copy(copies) {
      const errors = await tryCopies(copies, false);
      // Not every kind of table can be cloned, or made again from its definition.
      const refused =
        (cloneStatement ?? copying)
          ? copies.filter((copy, at) => errors[at] && errors[at] !== TOO_SLOW && copyStatement(copy))
          : [];
      const again = await tryCopies(refused, true);
      return copies
        .map((copy, at) => (refused.includes(copy) ? again[refused.indexOf(copy)] : errors[at]))
        .map((error) => error && rowError(error));
    },
    drop: (relations) =>
      run(relations.map(([{ sql }, kind]) => ({ execute: [`drop ${kind} if exists ${sql}`] }))),
    async dropSchemasIfEmpty(members) {
      const tasks = members.map((member) => {
        const { database = '', schema = '' } = member.parts ?? {};
        const contents = contentQueries?.(quoteName(adapter.type, database, schema)) ?? [];
        return { dropIfEmpty: schemaOf(member), bare: schemasLackDatabase, contents };
      });
      return (await runTasks(dbt, context, tasks)).map(
        (answer) => 'rows' in answer && answer.rows.length > 0,
      );
    },
    sqlOf: ({ database, schema, name }) => quoteName(adapter.type, database, schema, name),
  };
}
