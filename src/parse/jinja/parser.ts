import { memoized } from '../../common/memoize.js';
import { cleanText, matchEnd } from '../../common/text.js';

export interface Segment {
  kind: 'text' | 'expression' | 'statement';
  /** For a tag, what is between its delimiters. For text, what is left after whitespace control. */
  text: string;
  /** Counted from 1. */
  line: number;
}

const TAG_START = /\{[{%#]/g;
const RAW_END = /\{%([-+]?)\s*endraw\s*([-+]?)%\}/g;
const SPACE = /\s*/y;
const TOKEN = /\d[\d_]*(?:\.\d[\d_]*)?(?:[eE][+-]?\d+)?\w*|[\w\u00c0-\uffff]+|\*\*|\/\/|[=!<>]=|[^]/y;
const ESCAPE = /\\(?:x[\da-fA-F]{2}|u[\da-fA-F]{4}|U00(?:0[\da-fA-F]|10)[\da-fA-F]{4}|[0-7]{1,3}|[^])/g;
const ESCAPED: Record<string, string> = {
  '\n': '',
  '\\': '\\',
  "'": "'",
  '"': '"',
  a: '\x07',
  b: '\b',
  f: '\f',
  n: '\n',
  r: '\r',
  t: '\t',
  v: '\v',
};

/** Comments are dropped and raw blocks become text, as does everything from a tag that never ends. */
export const parseTemplate = memoized((text: string): readonly Segment[] => {
  const source = cleanText(text);
  const segments: Segment[] = [];
  let line = 1;
  let lineEnd = source.indexOf('\n');
  const add = (kind: Segment['kind'], start: number, content: string): void => {
    for (; lineEnd >= 0 && lineEnd < start; line++) lineEnd = source.indexOf('\n', lineEnd + 1);
    if (content || kind !== 'text') segments.push({ kind, text: content, line });
  };
  const addText = (start: number, end: number, mark: string | undefined): void =>
    add('text', start, mark === '-' ? source.slice(start, end).trimEnd() : source.slice(start, end));
  const resume = (end: number, mark: string | undefined): number =>
    mark === '-' ? matchEnd(SPACE, source, end) : end;

  let at = 0;
  for (let tag = find(TAG_START, source, at); tag; tag = find(TAG_START, source, at)) {
    const type = source.charAt(tag.index + 1);
    const opening = markAt(source, tag.index + 2);
    const first = tag.index + 2 + opening.length;
    const close =
      type === '#' ? source.indexOf('#}', first) : tagClose(source, first, type === '{' ? '}}' : '%}');
    if (close < 0) break;
    const closing = close > first ? markAt(source, close - 1) : '';
    const content = source.slice(first, close - closing.length).trim();
    const rawEnd = type === '%' && content === 'raw' ? find(RAW_END, source, close) : undefined;
    if (rawEnd === null) break;
    addText(at, tag.index, opening);
    at = resume(close + 2, closing);
    if (rawEnd) {
      addText(at, rawEnd.index, rawEnd[1]);
      at = resume(rawEnd.index + rawEnd[0].length, rawEnd[2]);
    } else if (type !== '#') {
      add(type === '{' ? 'expression' : 'statement', tag.index, content);
    }
  }
  addText(at, source.length, undefined);
  return segments;
});

/** Names, numbers and operators as written; strings in JSON's quoting, so that `'a'` equals `"a"`. */
export const jinjaTokens = memoized((tagText: string): readonly string[] => {
  const text = cleanText(tagText);
  const tokens: string[] = [];
  for (let at = matchEnd(SPACE, text, 0); at < text.length;) {
    const isString = text[at] === "'" || text[at] === '"';
    const end = isString ? stringEnd(text, at) : matchEnd(TOKEN, text, at);
    const token = text.slice(at, end);
    tokens.push(
      isString && end <= text.length ? JSON.stringify(token.slice(1, -1).replace(ESCAPE, unescape)) : token,
    );
    at = matchEnd(SPACE, text, end);
  }
  return tokens;
});

/** The sign of whitespace control, if one stands there. */
function markAt(text: string, at: number): string {
  const char = text.charAt(at);
  return char === '-' || char === '+' ? char : '';
}

function find(pattern: RegExp, text: string, from: number): RegExpExecArray | null {
  pattern.lastIndex = from;
  return pattern.exec(text);
}

/** A delimiter within a string or a dictionary does not close the tag. */
function tagClose(text: string, start: number, delimiter: string): number {
  let depth = 0;
  for (let at = start; at < text.length; at++) {
    const char = text[at];
    if (depth === 0 && text.startsWith(delimiter, at)) return at;
    if (char === "'" || char === '"') at = stringEnd(text, at) - 1;
    else if (char === '{') depth++;
    else if (char === '}' && depth > 0) depth--;
  }
  return -1;
}

/** Past the end of the text if the string is not closed. */
function stringEnd(text: string, start: number): number {
  let at = start + 1;
  while (at < text.length && text[at] !== text[start]) at += text[at] === '\\' ? 2 : 1;
  return at + 1;
}

function unescape(escape: string): string {
  const char = escape.charAt(1);
  if (/[0-7]/.test(char)) return String.fromCodePoint(parseInt(escape.slice(1), 8));
  return escape.length > 2 ? String.fromCodePoint(parseInt(escape.slice(2), 16)) : (ESCAPED[char] ?? escape);
}
