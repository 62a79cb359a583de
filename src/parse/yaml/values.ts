// What dbt's YAML loader gives, in JavaScript's types.
import { isRecord } from '../../common/records.js';

/** Both are far above real files. They keep a file of nested aliases from filling the memory. */
export const DEEPEST_NESTING = 100;
export const MOST_ALIASED_VALUES = 100_000;

export type Excess = 'cycle' | 'nesting' | 'aliases';

/** A cause never quotes the document, since it may hold a password. */
export type Reading =
  | { is: 'read'; value: unknown }
  | { is: 'too-large'; excess: Excess }
  | { is: 'unsure'; line: number; cause: string };

/** Ends a reading early, from any depth. */
export class ReadingStopped extends Error {
  constructor(readonly why: { excess: Excess } | { offset: number; cause: string }) {
    super('the reading of a YAML document was stopped');
  }
}

export function unsure(offset: number, cause: string): never {
  throw new ReadingStopped({ offset, cause });
}

/** A value that JavaScript would confuse with another: `1.0`, an integer of many digits, a date. */
export class PythonValue {
  constructor(
    readonly type: string,
    /** As Python's `str` prints it. */
    readonly text: string,
  ) {}

  /** JSON takes `1.0` for `1`, so a hash that must tell them apart uses `exactText`. */
  toJSON(): string | number {
    return this.type === 'int' || this.type === 'float' ? Number(this.text) : this.isoText;
  }

  /** As dbt writes it in a profile's settings and in its artifacts. */
  get isoText(): string {
    return this.type === 'datetime' ? this.text.replace(' ', 'T') : this.text;
  }

  toString(): string {
    return this.text;
  }
}

type Entry = [key: unknown, value: unknown];

/** An object has only text as keys, and sorts those that look like integers. Python's `dict` does neither. */
const exactEntries = new WeakMap<object, Entry[]>();

/** As in Python, a repeated key keeps its first place and takes its last value. */
export function mappingOf(entries: Entry[]): Record<string, unknown> {
  const mapping = Object.fromEntries(entries.map(([key, value]) => [String(key), value]));
  if (entries.some(([key]) => typeof key !== 'string' || /^\d+$/.test(key)))
    exactEntries.set(mapping, [...new Map(entries)]);
  return mapping;
}

export function entriesOf(mapping: Record<string, unknown>): Entry[] {
  return exactEntries.get(mapping) ?? Object.entries(mapping);
}

export function isMapping(value: unknown): value is Record<string, unknown> {
  return isRecord(value) && !(value instanceof PythonValue);
}

/** Differs for any two values that a template can tell apart. It is the value's JSON wherever that does. */
export function exactText(value: unknown): string {
  if (value instanceof PythonValue) return `${value.type}(${JSON.stringify(value.text)})`;
  if (Array.isArray(value)) return `[${value.map(exactText).join()}]`;
  if (!isRecord(value)) return JSON.stringify(value) ?? '';
  return `{${entriesOf(value)
    .map((entry) => entry.map(exactText).join(':'))
    .join()}}`;
}
