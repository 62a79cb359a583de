import { cleanText, wordSet } from '../../common/text.js';
import { type Dialect, rulesOf } from '../sql/dialects.js';
import { canonicalTokens } from '../sql/normal-form.js';
import { scan, type Token } from '../sql/scanner.js';
import { parseTemplate } from './parser.js';
import { depthChange, type Tag, templatePieces } from './tags.js';

/** Stands in for each tag. The scanner takes it for a letter, so it joins the word that it touches. */
const SLOT = '\uE000';
const SLOTS = /\uE000/g;
const ONLY_GIVES_A_VALUE = wordSet('ref source var env_var config');

const PRINTS_ITS_BODY = wordSet('if elif else endif for endfor do');

/**
 * A form that ignores comments, layout, Jinja's quote style and top-level `config(...)` calls. With `isQuery`,
 * it also ignores what `canonicalSql` does, unless a block captures its text and may use it in another way.
 */
export function normalizeTemplate(text: string, dialect: Dialect, isQuery = false): string {
  if (text.includes(SLOT)) return cleanText(text);
  const pieces = templatePieces(parseTemplate(text));
  const sql = pieces.map((piece) => (typeof piece === 'string' ? piece : SLOT)).join('');
  const tags = pieces.filter((piece) => typeof piece !== 'string').reverse();
  const rules = rulesOf(dialect);
  const tokens = scan(sql, rules);
  if (!tokens || tags.some(mayPrintQuote) || tokens.some((token) => hidesLiteral(token, sql)))
    return fill(sql, tags).trim();
  const output: string[] = [];
  let end = 0;
  const isPrinted = ({ isStatement, tokens: [keyword = '', ...rest] }: Tag): boolean =>
    !isStatement || PRINTS_ITS_BODY.has(keyword) || (keyword === 'set' && rest.includes('='));
  // A tag may print the start of a path such as `payload:item`, so only keywords may lose their case.
  const asFragment = { ...rules, foldsUnquotedNames: false };
  const spelled = isQuery && tags.every(isPrinted) ? canonicalTokens(sql, tokens, asFragment) : tokens;
  for (const [at, token] of tokens.entries()) {
    keepFromComments(sql.slice(end, token.start), tags, output);
    const filled = fillToken(spelled[at] ?? token, tags);
    if (filled) output.push((token.afterBreak ? '\n' : '') + filled);
    end = token.start + token.text.length;
  }
  keepFromComments(sql.slice(end), tags, output);
  return output.join(' ');
}

/** After `{{ "'" }}`, what looks like a comment may be inside a literal. */
export function mayPrintQuote({ tokens }: Pick<Tag, 'tokens'>): boolean {
  return tokens.some((token) => /^['"]/.test(token) && hasLoneQuote(token.slice(1, -1)));
}

export function hasLoneQuote(text: string): boolean {
  return text.split("'").length % 2 === 0;
}

/** A slot must not swallow the start of a literal, as in `{% if a %}$$...$$` or `{% if a %}E'...'`. */
function hidesLiteral({ kind, text, start }: Token, sql: string): boolean {
  if (kind !== 'word' || !text.includes(SLOT)) return false;
  return /\uE000(?:\$\w*\$|[er]')/i.test(sql.slice(start, start + text.length + 1));
}

function print({ isStatement, tokens }: Tag): string {
  return isStatement ? `{% ${tokens.join(' ')} %}` : `{{ ${tokens.join(' ')} }}`;
}

/** Puts tags back in their slots, taking them off the end of `tags`. */
function fill(text: string, tags: Tag[], printTag = print): string {
  // Delimiters from a raw block must not look like tags.
  return text.replace(/\{[{%]/g, '{{ "$&" }}').replace(SLOTS, () => {
    const tag = tags.pop();
    return tag ? printTag(tag) : '';
  });
}

function fillToken({ kind, text }: Token, tags: Tag[]): string {
  if (!text.includes(SLOT) && !text.includes('{')) return text;
  if (kind !== 'word' && kind !== 'number') return fill(text, tags);
  // Printed tags hold no line breaks, so those can mark where the word falls apart.
  const padded = fill(
    text,
    tags,
    (tag) => `${tag.looseBefore ? '\n' : ''}${print(tag)}${tag.looseAfter ? '\n' : ''}`,
  );
  return padded.split('\n').filter(Boolean).join(' ');
}

/** Jinja runs before SQL is read, so a tag in a SQL comment still has its effects. */
function keepFromComments(gap: string, tags: Tag[], output: string[]): void {
  if (!gap.includes(SLOT)) return;
  let depth = 0;
  // Once the branch that opened the comment is over, what follows may be live SQL.
  let mayBeLive = false;
  for (const following of gap.split(SLOT).slice(1)) {
    const tag = tags.pop();
    if (!tag) return;
    mayBeLive ||= depth === 0 && (tag.role === 'divides' || tag.role === 'closes');
    depth += depthChange(tag);
    if (tag.isStatement) output.push(print(tag));
    else if (mayBeLive || callsMacro(tag)) output.push(`/* ${print(tag)} */`);
    if (mayBeLive && following.trim()) output.push(`/* ${following.trim()} */`);
  }
}

function callsMacro({ tokens }: Tag): boolean {
  return tokens.some((token, at) => token === '(' && !ONLY_GIVES_A_VALUE.has(tokens[at - 1] ?? ''));
}
