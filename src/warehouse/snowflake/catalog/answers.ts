import type { Question } from '../../../model/facts.js';
import { hashAnswer } from '../../shared/answers.js';
import { attempt, Failure } from '../connection/failures.js';
import type { Row, Session } from '../connection/session.js';

/** What dbt keeps of a listing. Its other columns move with every write. */
const LISTED = ['name', 'kind', 'is_dynamic', 'is_iceberg'];

/** A JavaScript number holds this many digits for sure. */
const EXACT_DIGITS = 15;

/** The driver's times have their nanoseconds apart. */
function exactly(value: unknown): unknown {
  const time = value as { getNanoSeconds?: () => number };
  return value instanceof Date ? [value.getTime(), time.getNanoSeconds?.()] : value;
}

function isRounded(value: unknown): boolean {
  return typeof value === 'number' && String(value).replace(/\D/g, '').length > EXACT_DIGITS;
}

function hashRows(question: Question, rows: Row[]): string | undefined {
  if (question.isListing)
    return hashAnswer(
      question,
      rows.map((row) => LISTED.map((column) => row[column])),
    );
  // Without a row, the names of the columns do not show.
  if (rows.length === 0 || rows.some((row) => Object.values(row).some(isRounded))) return undefined;
  return hashAnswer(
    question,
    rows.map((row) => Object.entries(row).map(([name, value]) => [name, exactly(value)])),
  );
}

export function readAnswers(session: Session, questions: Question[]): Promise<(string | undefined)[]> {
  return Promise.all(
    questions.map(async (question) => {
      const rows = await attempt(session.run(question.sql));
      if (!(rows instanceof Failure)) return hashRows(question, rows);
      // dbt takes a schema that does not exist for an empty one.
      return question.isListing && rows.isAbsence ? hashRows(question, []) : undefined;
    }),
  );
}
