import type { Relation } from '../../model/facts.js';
import { quoteName } from '../../parse/sql/names.js';
import type { Adapter } from '../adapter.js';
import { type Answer, rowError, TOO_SLOW } from '../shared/sql-runner.js';
import type { Copy, DbtConnection, ReaderContext, Writer } from '../warehouse.js';
import { runTasks, spelling, type Task } from './tasks.js';

function errorOf(answer: Answer | undefined): string | undefined {
  if (!answer || !('error' in answer)) return undefined;
  return /statement timeout/.test(answer.error) ? TOO_SLOW : answer.error;
}

/** Writes over dbt's own connection, and so with the role that dbt builds with. */
export function throughDbtWriter(dbt: DbtConnection, context: ReaderContext, adapter: Adapter): Writer {
  const { cloneStatement, limitStatement, schemasLackDatabase, contentQueries } = adapter.writing ?? {};
  const run = async (tasks: Task[]): Promise<(string | undefined)[]> =>
    (await runTasks(dbt, context, tasks)).map(errorOf);
  const schemaOf = (relation: Relation): string[] => spelling(relation).slice(0, 2);

  function tasksOf({ from, to, replaces }: Copy, clones: boolean): Task[] {
    const copy = `create table ${to.sql} as select * from ${from.sql}`;
    const limit = limitStatement ? [limitStatement(context.timeoutMs)] : [];
    return [
      // Committed apart, so that no old table is left if the copy fails.
      replaces ? { execute: [`drop ${replaces} if exists ${to.sql}`] } : { createSchema: schemaOf(to) },
      { execute: [...limit, (clones && cloneStatement?.(to.sql, from.sql)) || copy] },
    ];
  }

  async function tryCopies(copies: Copy[], clones: boolean): Promise<(string | undefined)[]> {
    const errors = await run(copies.flatMap((copy) => tasksOf(copy, clones)));
    return copies.map((_, index) => errors[2 * index + 1] && (errors[2 * index] ?? errors[2 * index + 1]));
  }

  return {
    async copy(copies) {
      const errors = await tryCopies(copies, true);
      // Not every kind of table can be cloned.
      const refused = cloneStatement ? copies.filter((_, at) => errors[at] && errors[at] !== TOO_SLOW) : [];
      const again = await tryCopies(refused, false);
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
