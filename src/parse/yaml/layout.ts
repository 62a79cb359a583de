// Where the syntax that dbt accepts differs from that of the `yaml` library, which follows YAML 1.2 strictly.
import { CST, Lexer } from 'yaml';
import { DEEPEST_NESTING, ReadingStopped, unsure } from './values.js';

interface Token {
  type: CST.TokenType | null;
  text: string;
  offset: number;
  /** How many brackets are open after it. */
  depth: number;
}

/** Each mend reads the document again, so past this many it is quicker to ask dbt. */
const MOST_MENDS = 200;

/** PyYAML refuses control characters, and takes some others for line breaks. */
const UNUSUAL_CHARACTER =
  /[^\t\n\x20-\x7e\xa0-\u2027\u202a-\ud7ff\ue000-\ufefe\uff00-\ufffd\u{10000}-\u{10ffff}]/u;

function* tokensOf(text: string): Generator<Token> {
  let [offset, depth, isScalar, isBlock] = [0, 0, false, false];
  for (const source of new Lexer().lex(text)) {
    const type: Token['type'] = isScalar ? 'scalar' : CST.tokenType(source);
    // The lexer announces a scalar, a document and a broken bracket by marks that are no part of the text.
    isScalar = !isScalar && type === 'scalar';
    if (isScalar || type === 'doc-mode') continue;
    if (type === 'flow-map-start' || type === 'flow-seq-start') depth++;
    if (type === 'flow-map-end' || type === 'flow-seq-end') depth--;
    if (depth > DEEPEST_NESTING) throw new ReadingStopped({ excess: 'nesting' });
    yield { type: isBlock && type === 'scalar' ? null : type, text: source, offset, depth };
    isBlock = type === 'block-scalar-header' || (isBlock && type !== 'scalar');
    if (type !== 'flow-error-end') offset += source.length;
  }
}

function isOpenQuote({ type, text }: Token): boolean {
  if (type === 'single-quoted-scalar')
    return !/^'[^']*'$/.test(text.slice(0, 1) + text.slice(1).replaceAll("''", ''));
  return type === 'double-quoted-scalar' && !/^"[^"]*"$/.test(text.replace(/\\[^]/g, ''));
}

/** Where the first bracket or quote starts that the library finds no end for. */
function firstUnclosed(text: string): number | undefined {
  let [start, depth] = [0, 0];
  for (const token of tokensOf(text)) {
    if (depth === 0) start = token.offset;
    depth = token.depth;
    if (token.type === 'flow-error-end' || isOpenQuote(token)) return start;
  }
  return undefined;
}

/** Read as a document of its own, a bracket or a quote needs no indentation. */
function endOf(text: string, start: number): number {
  for (const token of tokensOf(text.slice(start))) {
    if (token.type === 'flow-error-end' || isOpenQuote(token)) break;
    if (token.depth === 0) return start + token.offset + token.text.length;
  }
  return unsure(start, 'a bracket or a quote that is not closed');
}

/**
 * dbt ignores indentation between brackets and between quotes, and the library insists on it. Indenting
 * those lines further changes neither a value nor the number of a line.
 */
export function indentInnerLines(text: string, onChange: (text: string) => void): string {
  let mended = text;
  for (let mends = 0, start = firstUnclosed(text); start !== undefined; start = firstUnclosed(mended)) {
    if (++mends > MOST_MENDS) unsure(start, 'many brackets or quotes whose lines are not indented');
    const end = endOf(mended, start);
    const before = mended.slice(0, start);
    // The key may be on an earlier line, and further right than the bracket.
    const indent = ' '.repeat(start - before.lastIndexOf('\n'));
    const inner = mended.slice(start, end);
    if (!inner.includes('\n')) unsure(start, 'a bracket or a quote that is not indented');
    mended = before + inner.replace(/\n(?!\n)/g, `\n${indent}`) + mended.slice(end);
    onChange(mended);
  }
  return mended;
}

function doubtOf({ type, text, offset, depth }: Token, whole: string): string | undefined {
  const after = whole.charAt(offset + text.length);
  if (
    depth > 0 &&
    (type === 'anchor' || type === 'tag') &&
    /^\s*[\n#]/.test(whole.slice(offset + text.length))
  )
    return 'an anchor or a tag that ends a line between brackets';
  switch (type) {
    case 'directive-line':
      return 'a directive';
    case 'doc-end':
      return /^[\w"']/m.test(whole.slice(0, offset)) && /^[ \n]*$/.test(whole.slice(offset + text.length))
        ? undefined
        : 'text around the end mark of a document';
    case 'explicit-key-ind':
      return 'a key that starts with "?"';
    case 'tag':
      return text === '!!str' && after === ' ' ? undefined : 'a tag';
    case 'anchor':
    case 'alias':
      return /^.[\w-]+$/.test(text) && !/[[{]/.test(after) ? undefined : 'an unusual name of an anchor';
    case 'block-scalar-header':
      return /^[|>][-+]?$/.test(text) ? undefined : 'a block of text with a stated indentation';
    case 'space':
      return text.includes('\t') &&
        /(^|\n)[-? ]*$/.test(whole.slice(whole.lastIndexOf('\n', offset) + 1, offset))
        ? 'a tab as indentation'
        : undefined;
    case 'scalar':
      if (/\n *\t/.test(text)) return 'a tab as indentation';
      return depth > 0 && /^[?:]|:\?|^-$/.test(text) ? 'a "?", ":" or "-" between brackets' : undefined;
    case 'map-value-ind':
      return depth > 0 && /^(.:[,\]}]|[^"']:[[{])$/s.test(whole.slice(offset - 1, offset + 2))
        ? 'a ":" without a space after it'
        : undefined;
    case 'double-quoted-scalar':
      return /\\(u|U0000)d[89a-f]|\\\n\s*\n/i.test(text) ? 'an unusual escape' : undefined;
    case null:
      return /^ *\t|^( *\n)+ *\t/.test(text) ? 'a tab as indentation' : undefined;
    default:
      return undefined;
  }
}

export function checkCharacters(text: string): void {
  const found = UNUSUAL_CHARACTER.exec(text);
  if (found) unsure(found.index, 'a control character');
}

/** Stops at syntax that the library accepts, and that dbt may refuse or read differently. */
export function checkTokens(text: string): void {
  for (const token of tokensOf(text)) {
    const doubt = doubtOf(token, text);
    if (doubt) unsure(token.offset, doubt);
  }
}
