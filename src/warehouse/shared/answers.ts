import { hashOf } from '../../common/hash.js';
import type { Question } from '../../model/facts.js';
import type { Warehouse } from '../warehouse.js';
import type { SqlRunner } from './sql-runner.js';

/** A template may print rows in the order in which they come, but it finds a relation in a listing by its name. */
export function hashAnswer({ isListing }: Question, rows: unknown[]): string {
  return hashOf(isListing ? rows.map((row) => JSON.stringify(row)).sort() : rows);
}

/** `settings` are put before each question. */
export function answersThrough(runner: SqlRunner, settings = ''): Warehouse['answers'] {
  if (!runner.runWithHeader) return undefined;
  return async (questions) => {
    const answers = await runner.runWithHeader?.(questions.map(({ sql }) => settings + sql));
    return questions.map((question, index) => {
      const answer = answers?.[index];
      return answer && 'rows' in answer ? hashAnswer(question, answer.rows) : undefined;
    });
  };
}
