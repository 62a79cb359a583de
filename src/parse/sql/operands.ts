/** Finds the columns that a query goes by, as opposed to those that it only passes on. A stamp is harmless only among the latter. */

import { wordSet } from '../../common/text.js';
import { MAY_HOLD_BUILD } from './build-columns.js';
import { grainOfColumn } from './clock-use.js';
import { type Code, indexesFrom } from './code.js';
import { nameAt, startOfName } from './names.js';
import {
  isName,
  isPlainName,
  isSetOperator,
  type SelectItem,
  selectListAt,
  startsClause,
} from './select-list.js';
import { queryAround } from './self-reads.js';
import { standsForTable } from './stamps.js';

const PICKS_A_VALUE = wordSet('max min any_value cast');
const CHOOSES_A_VALUE = wordSet('greatest least coalesce max min');
const COMPARISONS = wordSet('> >= < <= = <> != in not between');
const ENDS_A_LIST = wordSet('by select as from having qualify');
const TIMESTAMP = /^(?:timestamp|datetime)/;
const ENDS_A_NAME = new Set([',', ')', 'asc', 'desc', 'nulls', 'from', ';', '']);

/** Among the operands of a query that takes columns by their places, and not by their names. */
export const ANY_COLUMN = '*';

/** Names in lower case. */
export interface Operands {
  /** Those that the query filters, joins or computes on. A model's own stamps are the times of its earlier builds, and are left out. */
  used: string[];
  /** Those of them that stand elsewhere than plainly beside a comparison. */
  computed: string[];
  /** Those of which it takes the day. */
  days: string[];
  /** Those by which it sorts or groups. */
  sortedBy: string[];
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
    // In DuckDB's `t.year()`, the `t` is a column.
    (at) =>
      code.key(at + 1) !== '(' &&
      (code.key(at + 1) !== '.' || code.key(at + 3) === '(') &&
      !['as', '::'].includes(code.key(at - 1)),
  );
  const ofInputs = columns.filter((at) => !(isOfOwnTable(at) && queryAround(code, at) >= 0));
  const days = new Set(ofInputs.filter((at) => grainOfColumn(code, at) === 'day'));
  const used = ofInputs.filter(
    (at) => code.key(at + 1) !== 'is' && !days.has(at) && (renamed.has(at) || !isPassedOn(code, at)),
  );
  const distinct = (some: number[]): string[] => [...new Set(some.map((at) => nameAt(code, at)))];
  return {
    used: [
      ...distinct(used),
      ...(takesWholeRow(code, names) ||
      indexesFrom(0, code.length).some(
        (at) => renamesByPlace(code, at) || isStarAsValue(code, at) || namesByPattern(code, at),
      )
        ? [ANY_COLUMN]
        : []),
    ],
    computed: distinct(used.filter((at) => !isComparand(code, at))),
    days: distinct([...days]),
    sortedBy: [
      ...distinct(ofInputs.filter((at) => isInListOfKeys(code, at))),
      ...(code.tokens.some((_, at) => sortsByPlace(code, at)) ? [ANY_COLUMN] : []),
    ],
    ofOwnTable: distinct(columns.filter(isOfOwnTable)),
  };
}

/** As in `md5(o::text)`, `to_jsonb(orders)` and `hash(o.*)`. */
function takesWholeRow(code: Code, names: number[]): boolean {
  const isArgument = (start: number, end: number): boolean =>
    code.key(start - 1) === '(' && code.key(end) === ')' && code.key(start - 2) !== 'count';
  const values = names.filter(
    (at) =>
      code.key(at - 1) !== '.' && (code.key(at + 1) === '::' || isArgument(at, code.skip(at + 1, '.', '*'))),
  );
  if (values.length === 0) return false;
  const namesTable = (at: number): boolean => {
    let before = at - (code.key(at - 1) === 'as' ? 2 : 1);
    if (code.key(before) === ')')
      return code.key(before - 1) !== '(' && standsForTable(code, code.around[before - 1] ?? -1);
    if (!['from', 'join', '.'].includes(code.key(before)) && isName(code, before)) before--;
    while (code.key(before) === '.') before -= 2;
    const open = code.around[at] ?? -1;
    return (
      ['from', 'join'].includes(code.key(before)) &&
      open === queryAround(code, at) &&
      code.key(at + 1) !== '.'
    );
  };
  const taken = new Set(values.map((at) => nameAt(code, at)));
  return names.some((at) => taken.has(nameAt(code, at)) && namesTable(at));
}

/** As in `group by 1`, `order by all` and `select distinct`. */
function sortsByPlace(code: Code, at: number): boolean {
  if (code.key(at) === 'by') return code.kind(at + 1) === 'number' || code.key(at + 1) === 'all';
  return code.key(at) === 'distinct' && code.key(at - 1) === 'select' && code.key(at + 1) !== 'on';
}

/** As `b` is in `order by x.a desc, x.b`. */
function isInListOfKeys(code: Code, at: number): boolean {
  let before = at - 1;
  while (
    ['.', ','].includes(code.key(before)) ||
    (isName(code, before) && !ENDS_A_LIST.has(code.key(before)))
  )
    before--;
  return code.key(before) === 'by';
}

function namesByPattern(code: Code, at: number): boolean {
  return code.key(at) === 'unpivot' || (code.key(at) === 'columns' && code.key(at + 1) === '(');
}

/** As `t` is in `t > x`, `x.t in (...)` and `greatest(t, u) > x`. */
function isComparand(code: Code, at: number): boolean {
  let [start, end] = [startOfName(code, at), at + 1];
  for (
    let open = code.around[start] ?? -1;
    CHOOSES_A_VALUE.has(code.key(open - 1));
    open = code.around[start] ?? -1
  )
    [start, end] = [open - 1, code.closer(open) + 1];
  if (code.key(end) === '::' && TIMESTAMP.test(code.key(end + 1))) end += 2;
  return (
    COMPARISONS.has(code.key(end)) ||
    COMPARISONS.has(code.key(start - 1)) ||
    (start < at && ['as', ','].includes(code.key(end)))
  );
}

/** As in `where due < (select * from clock)`. */
function isStarAsValue(code: Code, at: number): boolean {
  const isStar = code.key(at) === '*' && code.key(at - 1) === 'select' && code.key(at - 2) === '(';
  return (
    isStar &&
    at > 2 &&
    !standsForTable(code, at - 2) &&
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
    return ['select', 'with'].includes(code.key(open + 1)) && standsForTable(code, open);
  }
  table = startOfName(code, table);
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
  let [start, end] = [startOfName(code, at), at + 1];
  // A cast to a shorter text would keep only the day.
  if (
    code.key(end) === 'as' &&
    code.key(start - 2) === 'cast' &&
    code.key(end + 2) === '(' &&
    Number(code.text(end + 3)) < 19 &&
    !TIMESTAMP.test(code.key(end + 1))
  )
    return false;
  if (
    code.key(start - 1) === '(' &&
    PICKS_A_VALUE.has(code.key(start - 2)) &&
    [')', 'as'].includes(code.key(end))
  )
    [start, end] = [start - 2, code.closer(start - 1) + 1];
  if (code.key(end) === '::' && code.key(end + 1) !== 'date') end += 2;
  if (!['select', 'distinct', ',', 'by'].includes(code.key(start - 1))) return false;
  if (code.key(end) === 'as') {
    const name = nameAt(code, at);
    // `findBuildColumns` follows a copy under another name only from such a name.
    if (name !== nameAt(code, end + 1) && !MAY_HOLD_BUILD.test(name)) return false;
  } else if (!ENDS_A_NAME.has(code.key(end)) && !startsClause(code, end) && !isSetOperator(code, end))
    return false;
  const open = code.around[start] ?? -1;
  if (open < 0 || code.key(open - 1) === 'over') return true;
  return ['select', 'with'].includes(code.key(open + 1)) && standsForTable(code, open);
}
