/** Finds the items of a select list and their aliases, and the words that start the clauses after it. */

import { wordSet } from '../../common/text.js';
import { type Code, isCloser, isOpener } from './code.js';
import { isFromClause } from './reads/keywords.js';
import { KEYWORDS, TAKES_AN_OPERAND } from './words/keywords.js';

/** Tokens from `start` up to, and without, `end`. */
export interface Span {
  start: number;
  end: number;
}

export interface SelectItem extends Span {
  /** The index of its alias. */
  alias?: number;
  /** The part without the alias. It has the alias too where that may be an operand. */
  value: Span;
  /** The index of the `*` in `*` or `t.*`, which modifiers may follow. */
  star?: number;
}

export interface SelectList extends Span {
  items: SelectItem[];
}

const CLAUSES = wordSet('where having qualify limit offset');
const SET_OPERATORS = wordSet('union intersect except minus');

export function isName(code: Code, at: number): boolean {
  return code.kind(at) === 'word' || code.kind(at) === 'quoted';
}

/** A name that is an alias with or without `as`, in every dialect. */
export function isPlainName(code: Code, at: number): boolean {
  return isName(code, at) && !KEYWORDS.has(code.key(at));
}

export function endsOperand(code: Code, at: number): boolean {
  if (code.kind(at) === 'symbol') return isCloser(code.key(at));
  return at >= 0 && (!TAKES_AN_OPERAND.has(code.key(at)) || code.isField(at));
}

/** The indexes in the span that no bracket within it encloses. */
export function outsideBrackets(code: Code, { start, end }: Span): number[] {
  const indexes: number[] = [];
  for (let at = start; at < end; at = stepOver(code, at)) indexes.push(at);
  return indexes;
}

/** The index after the token, or after all that it encloses if it opens a bracket. */
function stepOver(code: Code, at: number): number {
  return isOpener(code.key(at)) ? code.closer(at) + 1 : at + 1;
}

export function splitAtCommas(code: Code, span: Span): Span[] {
  const commas = outsideBrackets(code, span).filter((at) => code.key(at) === ',');
  return [span.start - 1, ...commas]
    .map((before, index) => ({ start: before + 1, end: commas[index] ?? span.end }))
    .filter(({ start, end }) => start < end);
}

function isKeywordHere(code: Code, at: number): boolean {
  return !code.isField(at) && code.key(at - 1) !== 'as';
}

export function startsClause(code: Code, at: number): boolean {
  const [word, next] = [code.key(at), code.key(at + 1)];
  if (code.kind(at) !== 'word' || !isKeywordHere(code, at)) return false;
  if (word === 'from') return isFromClause(code, at, -1);
  if (word === 'window') return code.key(at + 2) === 'as';
  if (word === 'fetch') return next === 'first' || next === 'next';
  if (word === 'group' || word === 'order') return next === 'by';
  return CLAUSES.has(word) && code.key(at - 1) !== 'with';
}

/** The first word of the clause in which the token stands, among those of the bracket `level`. */
export function clauseAround(code: Code, token: number, level = code.around[token] ?? -1): string {
  for (let at = token - 1; at > level; at--) {
    const starts = code.key(at) === 'select' || startsClause(code, at);
    if (starts && code.around[at] === level) return code.key(at);
  }
  return '';
}

export function isSetOperator(code: Code, at: number): boolean {
  if (!SET_OPERATORS.has(code.key(at))) return false;
  const isModifier = code.key(at - 1) === '*';
  const next = code.key(at + 1);
  return (
    isKeywordHere(code, at) &&
    !isModifier &&
    ['all', 'distinct', 'by', 'select', 'values', '('].includes(next)
  );
}

/** `select` is the index of that word. */
export function selectListAt(code: Code, select: number): SelectList {
  let start = code.skip(select + 1, 'all');
  if (code.key(start) === 'distinct')
    start = code.skip(start + 1, 'on', '(') > start + 1 ? code.closer(start + 2) + 1 : start + 1;
  if (code.key(start) === 'top' && code.kind(start + 1) === 'number') start += 2;
  let at = start;
  while (at < code.length && !endsSelectList(code, at)) at = stepOver(code, at);
  const end = Math.min(at, code.length);
  return { start, end, items: splitAtCommas(code, { start, end }).map((span) => itemOf(code, span)) };
}

function endsSelectList(code: Code, at: number): boolean {
  const key = code.key(at);
  return (
    isCloser(key) || key === ';' || key === 'select' || startsClause(code, at) || isSetOperator(code, at)
  );
}

/** The index after the dotted name at `start`. */
export function dottedEnd(code: Code, start: number): number {
  let last = start;
  while (code.key(last + 1) === '.' && isName(code, last + 2)) last += 2;
  return last + 1;
}

function itemOf(code: Code, { start, end }: Span): SelectItem {
  const last = end - 1;
  const afterName = isName(code, start) ? dottedEnd(code, start) : start;
  const star = afterName > start && code.key(afterName) === '.' ? afterName + 1 : start;
  if (code.key(star) === '*') return { start, end, star, value: { start, end } };
  if (code.rules.prefixAliases && code.key(start + 1) === ':')
    return { start, end, alias: start, value: { start: start + 2, end } };
  if (last > start + 1 && code.key(last - 1) === 'as' && isName(code, last))
    return { start, end, alias: last, value: { start, end: last - 1 } };
  if (last === start || !isPlainName(code, last) || !endsOperand(code, last - 1))
    return { start, end, value: { start, end } };
  // In `a overlaps b`, a word that we do not know joins two operands.
  const isCertain = afterName === last || code.kind(last - 1) !== 'word' || code.key(last - 1) === 'end';
  return { start, end, alias: last, value: { start, end: isCertain ? last : end } };
}
