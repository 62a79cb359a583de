// Python's rules for the values of a template. Where JavaScript might answer differently, these functions throw.
import { PythonValue } from '../yaml/values.js';

/** A number is always an integer, and `null` is Python's `None`. */
export type Scalar = string | number | boolean | null;
export type Value = Scalar | Value[] | Mapping | Special;
export type Operation = (subject: Value, args: Value[]) => Value;

export class Mapping {
  constructor(readonly entries: Record<string, unknown>) {}
}

export type Conversion = 'as_text' | 'as_number' | 'as_bool' | 'as_native';

/**
 * A value that prints as `value` does, but that dbt treats differently in other uses:
 * - a conversion takes effect only if it is the whole result of the template;
 * - an `object`, such as the relation `this`, is known to us only by how it prints;
 * - a `secret` is a placeholder to dbt's Jinja, and gets its text after rendering;
 * - `undefined` is the result of an inline `if` that has no `else`.
 */
export class Special {
  constructor(
    readonly kind: Conversion | 'object' | 'secret' | 'undefined',
    readonly value: Scalar,
  ) {}
}

export const JINJA_START = /\{[{%#]/;
/** Python and JavaScript disagree on whether these characters are spaces. */
// eslint-disable-next-line no-control-regex
export const DISPUTED_SPACE = /[\x1c-\x1f\x85\ufeff]/;

export function unsupported(what: string): never {
  throw new Error(`only dbt can render ${what}`);
}

/** Takes in a variable or a setting that was read from YAML. */
export function fromData(data: unknown): Value {
  if (data === null || typeof data === 'boolean' || data instanceof Special) return data;
  if (typeof data === 'number' && Number.isSafeInteger(data)) return data;
  if (data instanceof PythonValue) return new Special('object', data.text);
  // In some places dbt renders such a string again, and in others it does not.
  if (typeof data === 'string')
    return JINJA_START.test(data) ? unsupported('a value that holds Jinja') : data;
  if (Array.isArray(data) && !data.some(Array.isArray)) return data.map(fromData);
  const isMapping = Object.prototype.toString.call(data) === '[object Object]';
  return isMapping ? new Mapping(data as Record<string, unknown>) : unsupported('a value of this type');
}

export function isKind(value: Value | undefined, kind: Special['kind']): value is Special {
  return value instanceof Special && value.kind === kind;
}

/** The value as an operand. A string stays a string when it goes through a conversion filter. */
export function plain(value: Value): Scalar | Value[] {
  if (value instanceof Mapping) return unsupported('this use of a mapping');
  if (!(value instanceof Special)) return value;
  const isString = value.kind.startsWith('as_') && typeof value.value === 'string';
  return isString ? value.value : unsupported(`this use of a value of the kind ${value.kind}`);
}

export function stringOf(value: Value | undefined): string {
  const operand = plain(value ?? null);
  return typeof operand === 'string' ? operand : unsupported('another value in place of a string');
}

/** Python's `str`. */
export function printed(value: Value): string {
  if (value instanceof Special) return printed(value.value);
  if (value === null) return 'None';
  if (typeof value === 'boolean') return value ? 'True' : 'False';
  return typeof value === 'object' ? unsupported('a list or a mapping as text') : String(value);
}

/** Case and order outside ASCII depend on the version of Unicode and on the encoding. */
export function ascii(text: string): string {
  return /[\u0080-\uffff]/.test(text) ? unsupported('the case or the order of text outside ASCII') : text;
}

export function isTruthy(value: Value): boolean {
  if (isKind(value, 'undefined')) return false;
  const operand = plain(value);
  return Array.isArray(operand) ? operand.length > 0 : Boolean(operand);
}

/** In Python, `True` is the number 1 and `False` is 0. */
function numeric(value: Value): string | number | null | Value[] {
  const operand = plain(value);
  return typeof operand === 'boolean' ? Number(operand) : operand;
}

export function equals(left: Value, right: Value): boolean {
  const [a, b] = [numeric(left), numeric(right)];
  if (!Array.isArray(a) || !Array.isArray(b)) return a === b;
  return a.length === b.length && a.every((item, at) => equals(item, b[at] ?? null));
}

export function isLess(left: Value, right: Value): boolean {
  const [a, b] = [numeric(left), numeric(right)];
  return typeof a === 'number' && typeof b === 'number' ? a < b : ascii(stringOf(a)) < ascii(stringOf(b));
}

export function contains(container: Value, item: Value): boolean {
  if (Array.isArray(container)) return container.some((other) => equals(item, other));
  return stringOf(container).includes(stringOf(item));
}

export function concatenate(left: Value, right: Value): Value {
  const text = printed(left) + printed(right);
  return isKind(left, 'secret') || isKind(right, 'secret') ? new Special('secret', text) : text;
}

export function add(left: Value, right: Value): Value {
  const [a, b] = [left, right].map((value) => (isKind(value, 'secret') ? '' : numeric(value)));
  if (typeof a === 'string' && typeof b === 'string') return concatenate(left, right);
  if (Array.isArray(a) && Array.isArray(b)) return [...a, ...b];
  if (typeof a === 'number' && typeof b === 'number' && Number.isSafeInteger(a + b)) return a + b;
  return unsupported('this sum');
}
