import { hashOf } from '../../common/hash.js';
import type { Question } from '../../model/facts.js';
import type { Warehouse } from '../warehouse.js';
import type { SqlRunner } from './sql-runner.js';

/** The order of rows counts, since a template may print them as they come. In a listing it does not, since dbt looks relations up by name. */
export function hashAnswer({ isListing }: Question, rows: unknown[]): string {
  return hashOf(isListing ? rows.map((row) => JSON.stringify(row)).sort() : rows);
}

interface Asking {
  /** Is put before each question. */
  settings?: string;
  /** Matches the headers of those columns of a listing that dbt does not keep. */
  unlisted?: RegExp;
}

export function answersThrough(
  runner: SqlRunner,
  { settings = '', unlisted }: Asking = {},
): Warehouse['answers'] {
  if (!runner.runWithHeader) return undefined;
  return async (questions) => {
    const answers = await runner.runWithHeader?.(questions.map(({ sql }) => settings + sql));
    return questions.map((question, index) => {
      const answer = answers?.[index];
      if (!answer || !('rows' in answer)) return undefined;
      const isKept = (_: unknown, at: number): boolean =>
        !question.isListing || !unlisted?.test(answer.rows[0]?.[at] ?? '');
      return hashAnswer(
        question,
        answer.rows.map((row) => row.filter(isKept)),
      );
    });
  };
}
