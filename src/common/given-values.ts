/**
 * The address of a file or a query may hold the value of a variable, and the next run needs it whole. So what is
 * stored has a hash in the value's place, and a run that is given the same value puts it back.
 */

import { hashText } from './hash.js';
import { givenValues, withoutValues } from './public-text.js';
import { asRecord } from './records.js';

/** The invisible mark before and after a hash. JSON leaves it as it is. */
const MARK = '\u2064';
const STAND_IN = /\u2064([\w-]{16})\u2064/g;
const QUOTING = new Set(['sql', 'query', 'files', 'location', 'pattern']);

export function withValuesHidden(text: string): string {
  return withoutValues(text, (_, given) => MARK + hashText(given) + MARK);
}

/** A replacer for `JSON.stringify`. */
export function hideValues(this: unknown, key: string, value: unknown): unknown {
  // The `sql` beside `parts` is the name of a relation, which its key shows too.
  if (!QUOTING.has(key) || asRecord(this).parts) return value;
  const hide = (text: unknown): unknown => (typeof text === 'string' ? withValuesHidden(text) : text);
  return Array.isArray(value) ? value.map(hide) : hide(value);
}

/** For a value that JSON can hold, given as its JSON. Undefined if this run lacks one of the values. */
export function withValuesBack(json: string): string | undefined {
  if (!json.includes(MARK)) return json;
  const values = new Map(givenValues().map((value) => [hashText(value), JSON.stringify(value).slice(1, -1)]));
  if ([...json.matchAll(STAND_IN)].some(([, hash = '']) => !values.has(hash))) return undefined;
  return json.replace(STAND_IN, (_, hash: string) => values.get(hash) ?? '');
}

/** Undefined if this run lacks one of the values. */
export function withValuesBackIn<T>(stored: T): T | undefined {
  const json = withValuesBack(JSON.stringify(stored));
  return json === undefined ? undefined : (JSON.parse(json) as T);
}
