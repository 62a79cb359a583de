// Few SQL words are reserved, so their neighbours decide what they mean.
import { wordSet } from '../../../common/text.js';
import type { Code } from '../code.js';

const FROM_IS_AN_ARGUMENT = wordSet('extract substring substr trim overlay position date_part');
const AFTER_FROM_FIRST = wordSet('over ignore respect');
const BEFORE_A_QUERY = wordSet('( ) ; , => as union intersect except all distinct');
const NOT_A_NAME = wordSet('select with from where values as null true false');
const AFTER_A_FROM_ITEM = wordSet(`join inner left right full cross natural on using group order having
  qualify window limit union intersect except for tablesample pivot unpivot`);

/** `bracket` is the index of the bracket around the word, or -1. */
export function isFromClause(code: Code, at: number, bracket: number): boolean {
  const before = code.key(at - 1);
  const after = code.key(at + 1);
  if (FROM_IS_AN_ARGUMENT.has(code.key(bracket - 1)) && code.key(bracket + 1) !== 'select') return false;
  // The bounds of a partition.
  if (before === 'values' && code.key(at - 2) === 'for') return false;
  if (before === 'distinct') return code.key(at - 2) !== 'is' && code.key(at - 2) !== 'not';
  if (after === 'first' || after === 'last')
    return !(before === ')' && AFTER_FROM_FIRST.has(code.key(at + 2)));
  // `1 as from,` names a column; `create table t as from u` does not.
  return before !== 'system_time' && after !== ',' && after !== ':' && after !== 'from' && after !== ')';
}

export function isJoin(code: Code, at: number): boolean {
  const before = code.key(at - 1);
  if (code.key(at) === 'apply') return before === 'cross' || before === 'outer';
  return before !== 'as' && before !== 'array';
}

/** `TABLE x`, and DuckDB's `PIVOT x` and the like: queries that name their input without FROM. */
export function isShorthandQuery(code: Code, at: number): boolean {
  const isTable = code.key(at) === 'table';
  if (!isTable && !code.rules.shorthandQueries) return false;
  if (at > 0 && !BEFORE_A_QUERY.has(code.key(at - 1))) return false;
  if (code.key(at + 1) !== '(')
    return mayBeName(code, at + 1) || (!isTable && code.kind(at + 1) === 'string');
  // `pivot (select ...) on`, but not the clause in `(...) pivot (sum(x) for ...)`.
  return !isTable && code.key(code.closer(at + 1) + 1) === 'on' && code.key(at - 1) !== ')';
}

export function mayBeName(code: Code, at: number): boolean {
  return code.kind(at) === 'quoted' || (code.kind(at) === 'word' && !NOT_A_NAME.has(code.key(at)));
}

export function isAlias(code: Code, at: number): boolean {
  return mayBeName(code, at) && !AFTER_A_FROM_ITEM.has(code.key(at));
}

/** Only clauses with commas of their own matter; ending the list too early would hide a relation. */
export function endsFromList(code: Code, at: number): boolean {
  switch (code.key(at)) {
    case 'where':
    case 'by':
    case 'returning':
    case '|>':
      return true;
    case 'set':
      return mayBeName(code, at + 1) || code.key(at + 1) === '(';
    case 'window':
      return code.key(at + 2) === 'as';
    case 'view':
      return code.key(at - 1) === 'lateral';
    case 'update':
    case 'share':
      return code.key(at + 1) === 'of';
    default:
      return false;
  }
}

/** How many tokens at the start of a from item come before the thing that is read. */
export function fromItemPrefix(code: Code, at: number): number {
  const { prefixAliases, streamReads, unpivotPaths } = code.rules;
  const next = code.key(at + 1);
  if (prefixAliases && next === ':') return 2;
  switch (code.key(at)) {
    case 'lateral':
      return 1;
    case 'only':
      return code.rules.customOperators && next !== '.' ? 1 : 0;
    case 'rows':
      return next === 'from' ? 2 : 0;
    case 'table':
      return next === '(' && code.key(at + 3) === '(' ? 1 : 0;
    case 'stream':
      return streamReads && (next === '(' || ['.', '('].includes(code.key(at + 2))) ? 1 : 0;
    case 'unpivot':
      return unpivotPaths ? 1 : 0;
    default:
      return 0;
  }
}
