/**
 * The address of a file or a query may hold the value of a variable, and the next run needs it whole. So the
 * stored cache has a hash in the value's place, and a run that is given the same value puts it back.
 */

import { hashText } from '../../common/hash.js';
import { givenValues, withoutValues } from '../../common/public-text.js';
import { asRecord } from '../../common/records.js';

const STAND_IN = /\\u0001([\w-]{16})\\u0001/g;
const QUOTING = new Set(['sql', 'query', 'files', 'location', 'pattern']);

/** A replacer for `JSON.stringify`. */
export function hideValues(this: unknown, key: string, value: unknown): unknown {
  // The `sql` beside `parts` is the name of a relation, which its key shows too.
  if (!QUOTING.has(key) || asRecord(this).parts) return value;
  const hide = (text: unknown): unknown =>
    typeof text === 'string' ? withoutValues(text, (_, given) => `\u0001${hashText(given)}\u0001`) : text;
  return Array.isArray(value) ? value.map(hide) : hide(value);
}

/** Undefined if this run lacks one of the values. */
export function withValuesBack(json: string): string | undefined {
  const values = new Map(givenValues().map((value) => [hashText(value), JSON.stringify(value).slice(1, -1)]));
  if ([...json.matchAll(STAND_IN)].some(([, hash = '']) => !values.has(hash))) return undefined;
  return json.replace(STAND_IN, (_, hash: string) => values.get(hash) ?? '');
}
