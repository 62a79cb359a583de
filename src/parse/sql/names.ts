import type { Code } from './code.js';
import { type Dialect, rulesOf } from './dialects.js';
import { scanCode } from './statements.js';

/** A BigQuery project may have a domain, as in `example.com:shop`. */
const DOTTED_PART = /^[\w.-]+:[\w-]+|[^.]+/g;

export interface Name {
  parts: string[];
  /** The index of the token after the name. */
  end: number;
}

/** The parts of a dotted name as the warehouse stores them; undefined if the text is anything more. */
export function splitName(text: string, dialect: Dialect): string[] | undefined {
  const code = scanCode(text, dialect);
  if (!code) return undefined;
  const name = readName(code, 0);
  return name?.end === code.length ? name.parts : undefined;
}

/** How SQL names what the warehouse stores under these parts. */
export function quoteName(dialect: Dialect, ...parts: string[]): string {
  const { nameQuotes, escapesInNames } = rulesOf(dialect);
  const mark = nameQuotes.includes('"') ? '"' : '`';
  const escaped = (part: string): string =>
    escapesInNames ? part.replace(/[\\`]/g, '\\$&') : part.replaceAll(mark, mark + mark);
  return parts
    .filter(Boolean)
    .map((part) => mark + escaped(part) + mark)
    .join('.');
}

export function readName(code: Code, start: number): Name | undefined {
  const { dotsInQuotedNames, hyphenatedNames, omittedSchema, fold } = code.rules;
  const parts: string[] = [];
  for (let at = start; ; at++) {
    const text = code.text(at);
    if (code.kind(at) === 'quoted') {
      const name = unquote(text);
      if (!name) return undefined;
      for (const part of dotsInQuotedNames ? (name.match(DOTTED_PART) ?? []) : [name])
        parts.push(fold(part, true));
      at++;
    } else if (code.kind(at) === 'word' || (code.kind(at) === 'number' && /^\d+[A-Za-z_]\w*$/.test(text))) {
      const end = hyphenatedNames ? hyphenatedEnd(code, at) : at + 1;
      parts.push(fold(code.slice(at, end - 1), false));
      at = end;
    } else if (text === '.' && parts.length === 1 && omittedSchema) {
      // `db..table`
      parts.push(omittedSchema);
    } else {
      return undefined;
    }
    if (code.key(at) !== '.') return { parts, end: at };
  }
}

/** Undefined for a name with escapes, such as `U&"d\0061t"`. */
function unquote(text: string): string | undefined {
  const quote = text.charAt(0);
  if (!'"`['.includes(quote)) return undefined;
  const name = text.slice(1, -1);
  return name.includes(quote) ? name.replaceAll(quote + quote, quote) : name;
}

function hyphenatedEnd(code: Code, start: number): number {
  let at = start + 1;
  while (
    code.key(at) === '-' &&
    code.touchesPrevious(at) &&
    code.touchesPrevious(at + 1) &&
    /^\w+$/.test(code.text(at + 1))
  ) {
    at += 2;
  }
  return at;
}

/** One token as a name without its quotes and its case, for a comparison that may find too many. */
export function nameAt(code: Code, at: number): string {
  return code.text(at).replace(/["`]/g, '').toLowerCase();
}

/** Where the dotted name begins whose last part is at this place. */
export function startOfName(code: Code, at: number): number {
  let start = at;
  while (code.key(start - 1) === '.') start -= 2;
  return start;
}
