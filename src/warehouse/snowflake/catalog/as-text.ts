import { messageOf } from '../../../common/errors.js';
import { asText } from '../../../common/records.js';
import type { Answer } from '../../shared/sql-runner.js';
import type { Session } from '../connection/session.js';

function textOf(value: unknown): string | null {
  if (value instanceof Date) return value.toISOString();
  return value === null ? null : (asText(value) ?? JSON.stringify(value));
}

/** Answers as the other readers do, for the code that they share. */
export function runAsText(session: Session, queries: string[]): Promise<Answer[]> {
  const run = (query: string): Promise<Answer> =>
    session.run(query).then(
      (rows) => ({ rows: rows.map((row) => Object.values(row).map(textOf)) }),
      (error: unknown) => ({ error: messageOf(error) }),
    );
  return Promise.all(queries.map(run));
}
