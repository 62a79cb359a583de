import {
  ascii,
  type Conversion,
  DISPUTED_SPACE,
  isKind,
  isTruthy,
  type Operation,
  plain,
  printed,
  Special,
  stringOf,
  unsupported,
  type Value,
} from './values.js';

export const FILTERS: ReadonlyMap<string, Operation> = new Map([
  ['int', taking([0], toInteger)],
  ['string', taking([0], toText)],
  ['lower', taking([0], (value) => ascii(readable(value)).toLowerCase())],
  ['upper', taking([0], (value) => ascii(readable(value)).toUpperCase())],
  ['trim', taking([0], (value) => trim(readable(value)))],
  ['replace', taking([2], (value, args) => replace(readable(value), args.map(readable)))],
  ['default', taking([0, 1, 2], withDefault)],
  ['length', taking([0], (value) => (Array.isArray(value) ? value : [...stringOf(value)]).length)],
  ['as_text', conversion('as_text')],
  ['as_number', conversion('as_number')],
  ['as_bool', conversion('as_bool')],
  ['as_native', conversion('as_native')],
]);

export const METHODS: ReadonlyMap<string, Operation> = new Map([
  ['lower', taking([0], (value) => ascii(stringOf(value)).toLowerCase())],
  ['upper', taking([0], (value) => ascii(stringOf(value)).toUpperCase())],
  ['replace', taking([2], (value, args) => replace(stringOf(value), args.map(stringOf)))],
  ['startswith', taking([1], (value, [prefix]) => stringOf(value).startsWith(stringOf(prefix)))],
  ['endswith', taking([1], (value, [suffix]) => stringOf(value).endsWith(stringOf(suffix)))],
]);

function taking(counts: number[], apply: Operation): Operation {
  return (subject, args) =>
    counts.includes(args.length) ? apply(subject, args) : unsupported('this number of arguments');
}

/** Filters on text print any other value first, whereas methods need a string. */
function readable(value: Value): string {
  return isKind(value, 'secret') ? unsupported('a filter on a secret') : printed(value);
}

function toInteger(value: Value): number {
  const operand = plain(value);
  if (typeof operand === 'number' || typeof operand === 'boolean') return Number(operand);
  const text = stringOf(operand);
  return /^[ \t\n]*[+-]?\d{1,15}[ \t\n]*$/.test(text) ? Number(text) : unsupported('this text as an integer');
}

/** Jinja returns a string unchanged, so a conversion that came before still applies. */
function toText(value: Value): Value {
  if (!(value instanceof Special) || value.kind === 'object' || value.kind === 'undefined')
    return printed(value);
  return new Special(value.kind, printed(value));
}

function trim(text: string): string {
  return DISPUTED_SPACE.test(text) ? unsupported('an unusual space character') : text.trim();
}

function replace(text: string, [old, replacement]: string[]): string {
  return old ? text.split(old).join(replacement) : unsupported('the replacement of an empty string');
}

function withDefault(value: Value, [fallback = '', alsoIfFalsy = false]: Value[]): Value {
  return isKind(value, 'undefined') || (isTruthy(alsoIfFalsy) && !isTruthy(value)) ? fallback : value;
}

function conversion(kind: Conversion): Operation {
  return taking([0], (value) => {
    if (kind === 'as_text' && isKind(value, 'secret')) return value;
    const operand = plain(value);
    return Array.isArray(operand) ? unsupported('a list as text') : new Special(kind, operand);
  });
}
