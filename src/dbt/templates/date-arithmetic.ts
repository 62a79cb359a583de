import { wordSet } from '../../common/text.js';
import type { SqlAnalysis } from '../../parse/sql/analyze.js';

/** Built-in functions and types whose result follows from their arguments and the clock, on every warehouse that has them. */
const NAMES = wordSet(`date timestamp datetime int integer bigint text datediff date_diff dateadd date_add
  date_sub date_part date_trunc extract isodow dayofweek last_day to_date to_timestamp floor ceil ceiling trunc
  round abs coalesce greatest least max min now current_date current_timestamp getdate sysdate convert_timezone`);

/** Whether the query computes with dates and numbers, and calls nothing else. */
export function isDateArithmetic({ calls, files, opaque, readsSession }: SqlAnalysis): boolean {
  return (
    !readsSession &&
    files.length + opaque.length === 0 &&
    calls.every((parts) => NAMES.has(parts.join('.').toLowerCase()))
  );
}
