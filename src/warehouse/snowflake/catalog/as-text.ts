import { messageOf } from '../../../common/errors.js';
import { asText } from '../../../common/records.js';
import type { Answer } from '../../shared/sql-runner.js';
import { attempt, Failure } from '../connection/failures.js';
import type { Session } from '../connection/session.js';

/** The driver gives a Date for a DATE too. That has no fraction of a second, and no hour in its format. */
function isDay(value: Date & { getScale?(): number; getFormat?(): string | undefined }): boolean {
  return value.getScale?.() === 0 && !/HH/i.test(value.getFormat?.() ?? '');
}

function textOf(value: unknown): string | null {
  if (value instanceof Date) return value.toISOString().slice(0, isDay(value) ? 10 : undefined);
  return value === null ? null : (asText(value) ?? JSON.stringify(value));
}

/** Answers as the other readers do, for the code that they share. */
export function runAsText(session: Session, queries: string[]): Promise<Answer[]> {
  const run = async (query: string): Promise<Answer> => {
    const rows = await attempt(session.run(query));
    return rows instanceof Failure
      ? { error: messageOf(rows.error) }
      : { rows: rows.map((row) => Object.values(row).map(textOf)) };
  };
  return Promise.all(queries.map(run));
}
