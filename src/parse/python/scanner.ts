import { matchEnd } from '../../common/text.js';

/** A logical line: brackets and backslashes join physical ones. */
export interface PythonLine {
  depth: number;
  tokens: string[];
}

const INDENT = /[ \t\f]*/y;
const COMMENT = /#[^\n\r]*/y;
const STRING_START = /(?:[bftu]?r?|r[bft])(?=['"])/iy;
const TOKEN =
  /(?:\d[\d_]*\.?|\.\d)[\d_]*(?:[eE][+-]?\d+)?\w*|[\w\u0080-\uffff]+|\.\.\.|->|(?:\*\*|\/\/|<<|>>)=?|[-+*/%&|^@<>=!:]=|[^]/y;

/** Undefined when a string or bracket is left open, or the indentation is inconsistent. */
export function scanPython(text: string): PythonLine[] | undefined {
  const lines: PythonLine[] = [];
  const indents = [''];
  let tokens: string[] = [];
  let lineStart = 0;
  let brackets = 0;
  for (let at = 0; at < text.length;) {
    const char = text.charAt(at);
    if (char === '#') at = matchEnd(COMMENT, text, at);
    else if (text.startsWith('\\\n', at)) at += 2;
    else if (' \t\f\n\r'.includes(char)) {
      at++;
      if (brackets > 0 || (char !== '\n' && char !== '\r')) continue;
      if (tokens.length > 0) tokens = [];
      lineStart = at;
    } else {
      if (tokens.length === 0) {
        if (!indentTo(text.slice(lineStart, matchEnd(INDENT, text, lineStart)), indents)) return undefined;
        lines.push({ depth: indents.length - 1, tokens });
      }
      const end = tokenEnd(text, at);
      if ('([{'.includes(char)) brackets++;
      else if (')]}'.includes(char)) brackets--;
      if (end > text.length || brackets < 0) return undefined;
      tokens.push(text.slice(at, end));
      at = end;
    }
  }
  return brackets === 0 ? lines : undefined;
}

export function isFormatString(token: string): boolean {
  return /^(?:r?[ft]|[ft]r)['"]/i.test(token);
}

function indentTo(indent: string, indents: string[]): boolean {
  const current = indents.at(-1) ?? '';
  if (indent.length > current.length && indent.startsWith(current)) indents.push(indent);
  while ((indents.at(-1) ?? '').length > indent.length) indents.pop();
  return indents.at(-1) === indent;
}

/** Past the end of the text for a string that is not closed. */
function tokenEnd(text: string, start: number): number {
  const open = matchEnd(STRING_START, text, start);
  const char = text.charAt(open);
  if (char !== "'" && char !== '"') return matchEnd(TOKEN, text, start);
  const quote = text.startsWith(char.repeat(3), open) ? char.repeat(3) : char;
  const hasFields = isFormatString(text.slice(start, open + 1));
  // Since Python 3.12, a field may hold strings in the same quotes.
  let fields = 0;
  let innerQuote = '';
  for (let at = open + quote.length; at < text.length; at++) {
    const next = text.charAt(at);
    if (next === '\\') at += text[at + 1] === '{' ? 0 : 1;
    else if (innerQuote) innerQuote = next === innerQuote ? '' : innerQuote;
    else if (fields === 0 && text.startsWith(quote, at)) return at + quote.length;
    else if (!hasFields) continue;
    else if (fields === 0 && text.startsWith('{{', at)) at++;
    else if (next === '{') fields++;
    else if (fields > 0 && next === '}') fields--;
    else if (fields > 0 && (next === "'" || next === '"')) innerQuote = next;
  }
  return text.length + 1;
}
