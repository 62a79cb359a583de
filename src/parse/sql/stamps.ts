/** A time is only a stamp where it fills a column of a table. */

import { wordSet } from '../../common/text.js';
import type { Code } from './code.js';
import { clauseAround, isName, isSetOperator, startsClause } from './select-list.js';

const BEFORE_A_TABLE = wordSet('as materialized from join union all');

/** Whether the bracket stands where a table does, and not where a value does. */
export function standsForTable(code: Code, open: number): boolean {
  const before = code.key(open - 1);
  if (before === '(') return standsForTable(code, open - 1);
  return before === ',' ? clauseAround(code, open) === 'from' : open === 0 || BEFORE_A_TABLE.has(before);
}

/**
 * Whether a select item starts at this token, in a query that gives a table whose columns keep their names. If so, it
 * says in which branch of a union. A subquery that stands for a value is no such query.
 */
export function isItemOfTable(code: Code, start: number): 'first' | 'later' | undefined {
  if (!['select', 'distinct', ','].includes(code.key(start - 1))) return undefined;
  const open = code.around[start] ?? -1;
  let select = start - 1;
  for (; select > open && !(code.around[select] === open && code.key(select) === 'select'); select--)
    if (code.around[select] === open && startsClause(code, select)) return undefined;
  if (select === open) return undefined;
  const isRenamed = code.key(open - 2) === ')' && code.key(open - 1) === 'as';
  const alias = code.skip(code.closer(open) + 1, 'as');
  if (
    open >= 0 &&
    (!standsForTable(code, open) ||
      isRenamed ||
      (isName(code, alias) && code.key(alias + 1) === '(' && code.key(open - 1) !== 'as'))
  )
    return undefined;
  return [select - 1, select - 2, open - 1, open - 2].some((at) => isSetOperator(code, at))
    ? 'later'
    : 'first';
}
