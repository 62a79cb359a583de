import { StatewiseError } from '../../common/errors.js';
import { logOnly } from '../../common/public-text.js';
import { asText } from '../../common/records.js';
import type { ReaderContext } from '../warehouse.js';

export type Row = (string | null)[];
/** `seconds` is how long the query took, where the runner can tell. */
export type Answer = ({ rows: Row[] } | { error: string }) & { seconds?: number };

/** A connection, native or dbt's. One failing query does not stop the others. */
export interface SqlRunner {
  run(queries: string[]): Promise<Answer[]>;
  /** As `run`, with a first row that has the names and types of the columns. Absent on dbt's connection. */
  runWithHeader?(queries: string[]): Promise<Answer[]>;
  close(): Promise<void>;
}

export const TOO_SLOW = 'it took longer than read-timeout';

/** The error of a statement that read rows. It may quote one, as in `invalid input syntax for type integer: "…"`. */
export function rowError(error: string): string {
  return error === TOO_SLOW ? error : logOnly(error);
}

/** For Snowflake and Redshift, where a backslash in a string starts an escape. */
export function escapedLiteral(text: string): string {
  return literal(text.replaceAll('\\', '\\\\'));
}

export function literal(text: string): string {
  return `'${text.replaceAll("'", "''")}'`;
}

export function quote(...parts: string[]): string {
  return parts.map((part) => `"${part.replaceAll('"', '""')}"`).join('.');
}

/** An empty list becomes the constant 1, so that a hash over it still follows the number of rows. */
export function columnList(names: string[]): string {
  return names.map((name) => quote(name)).join(', ') || '1';
}

export function unreachable(context: ReaderContext, cause: string): StatewiseError {
  return new StatewiseError(
    'warehouse-unreachable',
    `Could not read the warehouse that ${context.profileFile} names: ${cause}`,
    'Check that target\'s settings and credentials; "dbt debug" tests the same connection.',
  );
}

/** The first of these keys that the target sets. dbt has several names for some. */
export function settingOf({ target }: Pick<ReaderContext, 'target'>, ...keys: string[]): string | undefined {
  return keys.map((key) => asText(target[key])).find(Boolean);
}

export function rowsOf(answer: Answer | undefined, context: ReaderContext): Row[] {
  if (answer && 'rows' in answer) return answer.rows;
  throw unreachable(context, answer?.error ?? 'no answer');
}

export function firstRowOf(answer: Answer | undefined): Row | undefined {
  return answer && 'rows' in answer ? answer.rows[0] : undefined;
}
