/** A column with the time of a build is only a stamp for as long as queries pass it on, and do not go by it. */

import { wordSet } from '../../common/text.js';
import { MAY_HOLD_BUILD } from './build-columns.js';
import { type Code, indexesFrom } from './code.js';
import { isName, isSetOperator, startsClause } from './select-list.js';
import { queryAround } from './self-reads.js';

const BEFORE_A_TABLE = wordSet('as materialized from join , ( union all');
const PICKS_A_VALUE = wordSet('max min any_value cast');
const ENDS_A_NAME = new Set([',', ')', 'asc', 'desc', 'nulls', 'from', ';', '']);

export function nameAt(code: Code, at: number): string {
  return code.text(at).replace(/["`]/g, '').toLowerCase();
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
    (!BEFORE_A_TABLE.has(code.key(open - 1) || 'from') ||
      isRenamed ||
      (isName(code, alias) && code.key(alias + 1) === '(' && code.key(open - 1) !== 'as'))
  )
    return undefined;
  return [select - 1, select - 2, open - 1, open - 2].some((at) => isSetOperator(code, at))
    ? 'later'
    : 'first';
}

/**
 * The names that the query filters, joins or computes on, in lower case. It leaves out the subqueries that have one of
 * `selfReads`, since a model's own stamps are the times of its earlier builds.
 */
export function operandsOf(code: Code, selfReads: number[]): string[] {
  const ofOwnTable = new Set(selfReads.map((at) => queryAround(code, at)).filter((open) => open >= 0));
  const names = indexesFrom(0, code.length).filter(
    (at) =>
      isName(code, at) &&
      !['(', '.', 'is'].includes(code.key(at + 1)) &&
      !['as', '::'].includes(code.key(at - 1)) &&
      !isPassedOn(code, at) &&
      !(ofOwnTable.size > 0 && ofOwnTable.has(queryAround(code, at))),
  );
  return [...new Set(names.map((at) => nameAt(code, at)))];
}

/** As a select item of its own, or a key to sort or group by. All rows of one build have the same stamp. */
function isPassedOn(code: Code, at: number): boolean {
  let [start, end] = [at, at + 1];
  while (code.key(start - 1) === '.') start -= 2;
  if (
    code.key(start - 1) === '(' &&
    PICKS_A_VALUE.has(code.key(start - 2)) &&
    [')', 'as'].includes(code.key(end))
  )
    [start, end] = [start - 2, code.closer(start - 1) + 1];
  if (code.key(end) === '::') end += 2;
  if (!['select', 'distinct', ',', 'by'].includes(code.key(start - 1))) return false;
  if (code.key(end) === 'as') {
    const name = nameAt(code, at);
    // `findBuildColumns` follows a copy under another name only from such a name.
    if (name !== nameAt(code, end + 1) && !MAY_HOLD_BUILD.test(name)) return false;
  } else if (!ENDS_A_NAME.has(code.key(end)) && !startsClause(code, end) && !isSetOperator(code, end))
    return false;
  const open = code.around[start] ?? -1;
  if (open < 0 || code.key(open - 1) === 'over') return true;
  return ['select', 'with'].includes(code.key(open + 1)) && BEFORE_A_TABLE.has(code.key(open - 1) || 'from');
}
