// Each function finds where one kind of lexeme ends.
import { matchEnd } from '../../../common/text.js';
import type { Rules } from '../dialects.js';

/** The lexeme never ends, or warehouses disagree on where it does. */
export const UNREADABLE = -1;

const REST_OF_LINE = /[^\n\r]*/y;
const DOLLAR_TAG = /\$(?:[A-Za-z_\u0080-\uffff][\w\u0080-\uffff]*)?\$/y;
const NUMBER =
  /[\d_]*(?:\.(?![A-Za-z_`"])[\d_]*|\.(?=[eE][+-]?\d))?(?:[eE][+-]?\d+)?[\w\u00c0-\u167f\ue000]*/y;
const UNICODE_SPACE = /[\u00a0\u2000-\u200a\u202f\u205f\u3000]/;
const BRACKETED = /\[[^[\]]*\]/y;

export function isSpace(text: string, at: number, rules: Rules): boolean {
  const code = text.charCodeAt(at);
  if (code < 128) return code === 32 || (code >= 9 && code <= 13);
  return rules.unicodeSpaces === true && UNICODE_SPACE.test(text.charAt(at));
}

export function isDigit(code: number): boolean {
  return code >= 48 && code <= 57;
}

export function isWordPart(code: number): boolean {
  return (
    (code >= 97 && code <= 122) ||
    (code >= 65 && code <= 90) ||
    code === 95 ||
    code === 36 ||
    code > 127 ||
    isDigit(code)
  );
}

export function wordEnd(text: string, start: number, rules: Rules): number {
  let at = start + 1;
  for (let code = text.charCodeAt(at); isWordPart(code); code = text.charCodeAt(++at)) {
    if (code > 127 && isSpace(text, at, rules)) break;
  }
  return at;
}

/** Takes a suffix along, as in `1L`, `0xFF` or the name `2020_sales`. */
export function numberEnd(text: string, start: number): number {
  return matchEnd(NUMBER, text, start);
}

export function lineCommentEnd(text: string, start: number, rules: Rules): number {
  let end = matchEnd(REST_OF_LINE, text, start);
  while (rules.continuedComments && text.startsWith('\\\n', end - 1))
    end = matchEnd(REST_OF_LINE, text, end + 1);
  return end;
}

export function blockCommentEnd(text: string, start: number, rules: Rules): number {
  let depth = 1;
  for (let at = start + 2; at < text.length; at++) {
    if (text[at] === '*' && text[at + 1] === '/') {
      if (--depth === 0) return at + 2;
      at++;
    } else if (text[at] === '/' && text[at + 1] === '*') {
      if (rules.unknownSyntax) return UNREADABLE;
      if (rules.nestedComments) {
        depth++;
        at++;
      }
    }
  }
  return UNREADABLE;
}

/** `start` is at the opening quote. */
export function quotedEnd(text: string, start: number, backslashEscapes: boolean, rules: Rules): number {
  const quote = text.charAt(start);
  const triple = quote.repeat(3);
  const isTriple = rules.tripleQuotes && quote !== '`' && text.startsWith(triple, start);
  for (let at = start + (isTriple ? 3 : 1); at < text.length; at++) {
    if (text[at] === '\\' && backslashEscapes) at++;
    else if (text[at] !== quote) continue;
    else if (isTriple) {
      if (text.startsWith(triple, at)) return at + 3;
    } else if (text[at + 1] === quote) at++;
    else return at + 1;
  }
  return UNREADABLE;
}

/** For an unknown dialect: the end, if it is the same with and without backslash escapes. */
export function undisputedQuotedEnd(text: string, start: number, rules: Rules): number {
  const end = quotedEnd(text, start, false, rules);
  return end === quotedEnd(text, start, true, rules) ? end : UNREADABLE;
}

/** `start` when no dollar quote opens there. */
export function dollarQuotedEnd(text: string, start: number, rules: Rules): number {
  const tag = text.slice(start, matchEnd(DOLLAR_TAG, text, start));
  if (!tag || !rules.dollarQuotes || (rules.dollarQuotes === 'plain' && tag !== '$$')) return start;
  const close = text.indexOf(tag, start + tag.length);
  return close < 0 ? UNREADABLE : close + tag.length;
}

/** Snowflake's `@stage/path` and `file:///path`, in which `//`, `--` and `/*` start no comment. */
export function locationEnd(text: string, start: number, rules: Rules): number {
  let at = start;
  while (
    at !== UNREADABLE &&
    at < text.length &&
    !isSpace(text, at, rules) &&
    !",;()'".includes(text.charAt(at))
  ) {
    at = text[at] === '"' ? quotedEnd(text, at, false, rules) : at + 1;
  }
  return at;
}

/** In an unknown dialect `[a  b]` may be a name. `start` when it holds a query or more brackets. */
export function bracketedNameEnd(text: string, start: number): number {
  const name = text.slice(start, matchEnd(BRACKETED, text, start));
  if (!name || /\(\s*(?:select|with)\b/i.test(name)) return start;
  return leavesSomethingOpen(name) || name.includes('--') ? UNREADABLE : start + name.length;
}

export function leavesSomethingOpen(text: string): boolean {
  return text.includes('/*') || [...'\'"`'].some((quote) => text.split(quote).length % 2 === 0);
}

/** The end of a run of operator characters, short of any comment. */
export function operatorRunEnd(text: string, start: number, rules: Rules): number {
  let at = start;
  while (at < text.length && '+-*/<>=~!@#%^&|?'.includes(text.charAt(at))) {
    if (at > start && (startsLineComment(text, at, rules) || text.startsWith('/*', at))) break;
    at++;
  }
  return at;
}

export function startsLineComment(text: string, at: number, rules: Rules): boolean {
  return (
    text.startsWith('--', at) || (rules.lineComment !== undefined && text.startsWith(rules.lineComment, at))
  );
}
