// The types of scalars without quotes. PyYAML follows YAML 1.1, but takes fewer spellings for numbers and booleans.
import { wordSet } from '../../common/text.js';
import { PythonValue } from './values.js';

const TRUE = wordSet('yes Yes YES true True TRUE on On ON');
const FALSE = wordSet('no No NO false False FALSE off Off OFF');
const NULL = /^(?:~|null|Null|NULL|)$/;

const INTEGER = /^[-+]?(?:0b_*[01][01_]*|0x_*[\da-fA-F][\da-fA-F_]*|0[0-7_]*|[1-9][\d_]*(?::[0-5]?\d){0,9})$/;
/** A float needs a dot, and its exponent a sign. So `12e3` is text. */
const FLOAT = /^(?:[-+]?\d[\d_]*\.[\d_]*|\.\d[\d_]*)(?:[eE][-+]\d+)?$/;
const INFINITY = /^[-+]?\.(?:inf|Inf|INF)$/;
const NOT_A_NUMBER = /^\.(?:nan|NaN|NAN)$/;
const DATE = /^\d{4}-\d\d-\d\d$/;
const DATE_AND_TIME =
  /^(\d{4}-\d\d-\d\d)[T ]((?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d)(?:\.(\d+))? ?(Z|[-+](?:[01]\d|2[0-3]):[0-5]\d)?$/;

/** These may be more than text to PyYAML, or an error: base 60, a prefix without digits, other times, `=` and `<<`. */
const RARE =
  /^(?:[-+]?\d[\d_]*(?::[0-5]?\d)+\.[\d_]*|[-+]?[1-9][\d_]*(?::[0-5]?\d)+|[-+]?0[bx]_+|\d{4}-\d\d?-\d\d?[Tt\s]+\d\d?:\d\d:\d\d.*|=|<<)$/;

function integer(text: string): number | PythonValue {
  const digits = text.replace(/^[-+]|_/g, '').replace(/^0(?=\d)/, '0o');
  const size = digits.split(':').reduce((sum, part) => sum * 60n + BigInt(part), 0n);
  const value = text.startsWith('-') ? -size : size;
  return Number.isSafeInteger(Number(value)) ? Number(value) : new PythonValue('int', String(value));
}

function float(value: number): number | PythonValue {
  if (Number.isFinite(value) && !Number.isInteger(value)) return value;
  if (Number.isNaN(value)) return new PythonValue('float', 'nan');
  const size = Math.abs(value);
  const text = size === Infinity ? 'inf' : size < 1e16 ? size.toFixed(1) : size.toExponential();
  return new PythonValue('float', value < 0 || Object.is(value, -0) ? `-${text}` : text);
}

function isRealDate(date: string): boolean {
  return !date.startsWith('0000') && new Date(date).toJSON()?.startsWith(date) === true;
}

function dateAndTime([, date = '', time, fraction = '', zone = '']: RegExpExecArray):
  PythonValue | undefined {
  const micros = fraction.slice(0, 6).padEnd(6, '0');
  const offset = zone === 'Z' || zone === '-00:00' ? '+00:00' : zone;
  const text = `${date} ${time}${Number(micros) ? `.${micros}` : ''}${offset}`;
  return isRealDate(date) ? new PythonValue('datetime', text) : undefined;
}

/** Undefined when only dbt can tell. */
export function plainScalar(text: string): unknown {
  if (NULL.test(text)) return null;
  if (TRUE.has(text) || FALSE.has(text)) return TRUE.has(text);
  if (INTEGER.test(text)) return integer(text);
  if (FLOAT.test(text)) return float(Number(text.replaceAll('_', '')));
  if (INFINITY.test(text)) return float(text.startsWith('-') ? -Infinity : Infinity);
  if (NOT_A_NUMBER.test(text)) return float(NaN);
  if (DATE.test(text)) return isRealDate(text) ? new PythonValue('date', text) : undefined;
  const time = DATE_AND_TIME.exec(text);
  if (time) return dateAndTime(time);
  return RARE.test(text) ? undefined : text;
}
