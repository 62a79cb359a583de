/** A column with the time of a build is only a stamp for as long as queries pass it on, and do not go by it. */

import { wordSet } from '../../common/text.js';
import { MAY_HOLD_BUILD } from './build-columns.js';
import { type Code, indexesFrom } from './code.js';
import { nameAt } from './names.js';
import {
  isName,
  isPlainName,
  isSetOperator,
  type SelectItem,
  selectListAt,
  startsClause,
} from './select-list.js';
import { queryAround } from './self-reads.js';

const BEFORE_A_TABLE = wordSet('as materialized from join , ( union all');
const PICKS_A_VALUE = wordSet('max min any_value cast');
const ENDS_A_NAME = new Set([',', ')', 'asc', 'desc', 'nulls', 'from', ';', '']);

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

/** Among the operands of a query that takes columns by their places, and not by their names. */
export const ANY_COLUMN = '*';

/** Names in lower case. */
export interface Operands {
  /** Those that the query filters, joins or computes on. A model's own stamps are the times of its earlier builds, and are left out. */
  used: string[];
  /** Those of which it takes the day. */
  days: string[];
  /** Those in the queries that read the model's own table. */
  ofOwnTable: string[];
}

export function operandsOf(code: Code, selfReads: number[]): Operands {
  const ownQueries = new Set(selfReads.map((at) => queryAround(code, at)));
  const isOfOwnTable = (at: number): boolean => ownQueries.size > 0 && ownQueries.has(queryAround(code, at));
  const names = indexesFrom(0, code.length).filter((at) => isName(code, at));
  const hasUnion = names.some((at) => isSetOperator(code, at));
  const renamed = new Set(
    (hasUnion ? renamedByUnions(code) : []).flatMap(({ value }) => indexesFrom(value.start, value.end)),
  );
  const columns = names.filter(
    (at) => !['(', '.'].includes(code.key(at + 1)) && !['as', '::'].includes(code.key(at - 1)),
  );
  const ofInputs = columns.filter((at) => !(isOfOwnTable(at) && queryAround(code, at) >= 0));
  const used = ofInputs.filter(
    (at) => code.key(at + 1) !== 'is' && !isCutToDay(code, at) && (renamed.has(at) || !isPassedOn(code, at)),
  );
  const distinct = (some: number[]): string[] => [...new Set(some.map((at) => nameAt(code, at)))];
  return {
    used: [
      ...distinct(used),
      ...(indexesFrom(0, code.length).some((at) => renamesByPlace(code, at) || isStarAsValue(code, at))
        ? [ANY_COLUMN]
        : []),
    ],
    days: distinct(ofInputs.filter((at) => isCutToDay(code, at))),
    ofOwnTable: distinct(columns.filter(isOfOwnTable)),
  };
}

/** As in `t::date`, `cast(t as date)`, `date(t)` and `date_trunc('day', t)`. */
function isCutToDay(code: Code, at: number): boolean {
  if (['::', 'as'].includes(code.key(at + 1)) && code.key(at + 2) === 'date')
    return code.key(at + 1) === '::' || code.key(at + 3) === ')';
  const open = code.around[at] ?? -1;
  const isAlone = code.key(at + 1) === ')' && ['(', ',', '.'].includes(code.key(at - 1)) && at - open <= 5;
  const call = code.key(open - 1);
  return (
    isAlone &&
    (/^(?:to_)?date$/.test(call) || (call === 'date_trunc' && /^'?day'?$/i.test(code.text(open + 1))))
  );
}

/** As in `where due < (select * from clock)`. */
function isStarAsValue(code: Code, at: number): boolean {
  const isStar = code.key(at) === '*' && code.key(at - 1) === 'select' && code.key(at - 2) === '(';
  return (
    isStar &&
    at > 2 &&
    !BEFORE_A_TABLE.has(code.key(at - 3)) &&
    !['exists', 'lateral', 'distinct', 'except', 'intersect', 'using'].includes(code.key(at - 3))
  );
}

/** The `t` of `from orders as t(a, b)`, `from (select ...) t(a, b)` and `with t(a, b) as (...)`. */
function renamesByPlace(code: Code, at: number): boolean {
  if (code.key(at + 1) !== '(' || !isPlainName(code, at) || !isPlainName(code, at + 2)) return false;
  const after = code.closer(at + 1) + 1;
  if (code.skip(after, 'as', '(') > after) return code.key(after + 2) !== 'values';
  let table = at - (code.key(at - 1) === 'as' ? 2 : 1);
  if (code.key(table) === ')') {
    const open = code.around[table - 1] ?? -1;
    return ['select', 'with'].includes(code.key(open + 1)) && BEFORE_A_TABLE.has(code.key(open - 1));
  }
  while (code.key(table - 1) === '.') table -= 2;
  return isPlainName(code, table) && ['from', 'join', ','].includes(code.key(table - 1));
}

/** The select items of each union's later branches that its first branch, which names the columns, names otherwise. */
function renamedByUnions(code: Code): SelectItem[] {
  const nameOf = ({ alias, end }: SelectItem): string => nameAt(code, alias ?? end - 1);
  /** By the bracket that holds a union: the list of the latest `select` that began one there. */
  const firsts = new Map<number, SelectItem[]>();
  return indexesFrom(0, code.length).flatMap((select) => {
    if (code.key(select) !== 'select') return [];
    const { items } = selectListAt(code, select);
    const start = code.key(select - 1) === '(' ? select - 1 : select;
    const level = code.around[start] ?? -1;
    if (![start - 1, start - 2].some((at) => isSetOperator(code, at))) {
      firsts.set(code.around[select] ?? -1, items);
      if (start < select && isSetOperator(code, code.closer(start) + 1)) firsts.set(level, items);
      return [];
    }
    const first = firsts.get(level)?.map(nameOf) ?? [];
    const hasPlaces = first.length === items.length && !first.includes('*');
    return items.filter((item, at) =>
      hasPlaces ? first[at] !== nameOf(item) : !first.includes(nameOf(item)),
    );
  });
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
