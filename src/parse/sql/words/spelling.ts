/** One spelling for what SQL formatters change besides layout: letter case and optional words. */

import { wordSet } from '../../../common/text.js';
import type { Code } from '../code.js';
import { endsOperand, isPlainName, selectListAt } from '../select-list.js';
import { AGGREGATES, ORDERED_AGGREGATES, ORDERED_WINDOWS, RANKS, SCALARS } from './functions.js';
import { TIME_UNITS, TYPE_NAMES } from './keywords.js';

const RESERVED =
  wordSet(`select from where and or not in is as on using null true false case when then else end
  like ilike between distinct all any exists join inner outer left right full cross natural lateral group order
  having qualify window limit offset union intersect except with asc desc interval current_date current_timestamp`);
/** Each of these words is a keyword next to the other. */
const PAIRS = new Set(
  `group by,order by,partition by,nulls first,nulls last,ignore nulls,respect nulls,rows between,range between,
rows unbounded,unbounded preceding,unbounded following,current row,within group,with recursive,at time,time zone,
double precision,* exclude,* replace,* rename,) over`.split(/,\s*/),
);
const CALLS = [SCALARS, AGGREGATES, ORDERED_AGGREGATES, ORDERED_WINDOWS, RANKS, wordSet('filter unnest now')];
const TAKES_A_UNIT = /^(?:extract|(?:date|time|datetime|timestamp)_?(?:add|sub|diff|part|trunc))$/;
const OPTIONAL_WORDS = wordSet('inner outer asc as');
const NAMES_SOMETHING = wordSet('. : := =>');
const BEFORE_A_TABLE = new Set(['', 'as', 'materialized', 'from', 'join', 'lateral', ',', '(']);
const OTHER_JOINS = wordSet('cross outer semi anti positional asof');
const JOIN_SIDES = wordSet('left right full');

/** For each token its usual spelling, which is empty for an optional word. Names and values stay as they are. */
export function spellingOf(code: Code): string[] {
  if (code.rules.unknownSyntax) return code.tokens.map(({ text }) => text);
  const isInName = tokensOfDerivedNames(code);
  let isInPath = false;
  return code.tokens.map(({ kind, text }, at) => {
    const [key, before] = [code.key(at), code.key(at - 1)];
    // In `payload:Items[0].Name`, case counts.
    if (kind === 'word' || kind === 'quoted')
      isInPath = before === ':' || (before === '.' && (isInPath || [']', ')'].includes(code.key(at - 2))));
    if (key === '!=' && !isInName[at]) return '<>';
    if (kind !== 'word' || (isInPath && code.rules.colonPaths) || (before === '.' && code.rules.caseInFields))
      return text;
    if (OPTIONAL_WORDS.has(key) && !isInName[at] && isOptional(code, at)) return '';
    if (key === text) return text;
    if (code.rules.foldsUnquotedNames) return text.replace(/[A-Z]+/g, (letters) => letters.toLowerCase());
    return !isInName[at] && isKeyword(code, at) ? key : text;
  });
}

/** Some warehouses name a column that has no alias after the text of its expression. */
function tokensOfDerivedNames(code: Code): boolean[] {
  const marked = new Array<boolean>(code.length).fill(false);
  for (let at = 0; at < code.length; at++) {
    if (code.key(at) !== 'select' || marked[at]) continue;
    const isLaterBranch = ['union', 'all', 'intersect', 'except'].includes(code.key(at - 1));
    const isValue = !BEFORE_A_TABLE.has(code.key((code.around[at] ?? -1) - 1)) && code.key(at - 2) !== 'name';
    if (isLaterBranch || isValue) continue;
    for (const { start, end, alias, star } of selectListAt(code, at).items)
      if (alias === undefined && star === undefined) marked.fill(true, start, end);
  }
  return marked;
}

function isOptional(code: Code, at: number): boolean {
  const [before, next] = [code.key(at - 1), code.key(at + 1)];
  if (code.isField(at) || before === 'as') return false;
  switch (code.key(at)) {
    case 'inner':
      return next === 'join' && !JOIN_SIDES.has(before) && !OTHER_JOINS.has(before);
    case 'outer':
      return next === 'join' && JOIN_SIDES.has(before);
    case 'asc':
      return !code.rules.settableOrder && before !== 'asc' && before !== 'desc' && isInOrderBy(code, at);
    case 'as': {
      const bracket = code.around[at] ?? -1;
      const isInQuery = bracket < 0 || ['select', 'with'].includes(code.key(bracket + 1));
      // In `lateral view explode(a) as x`, the name is the column's, and without `as` the table's.
      const isOfView =
        before === ')' && ['view', 'outer'].includes(code.key(code.around.lastIndexOf(bracket, at - 2) - 2));
      return (
        isInQuery &&
        !isOfView &&
        endsOperand(code, at - 1) &&
        isPlainName(code, at + 1) &&
        code.key(at + 2) !== '.'
      );
    }
    default:
      return false;
  }
}

/** Anywhere else, `asc` is an alias. */
function isInOrderBy(code: Code, asc: number): boolean {
  for (let at = asc - 1; at > 0 && !['select', 'from'].includes(code.key(at)); at--)
    if (code.key(at) === 'by') return code.key(at - 1) === 'order' && endsOperand(code, asc - 1);
  return false;
}

/** Where a warehouse keeps the case of names, only a word that is certainly a keyword may lose its case. */
function isKeyword(code: Code, at: number): boolean {
  const [word, before, next] = [code.key(at), code.key(at - 1), code.key(at + 1)];
  const call = code.key((code.around[at] ?? -1) - 1);
  if (code.isField(at) || NAMES_SOMETHING.has(next)) return false;
  if (before === '::' || (before === 'as' && call.endsWith('cast'))) return TYPE_NAMES.has(word);
  if (before === 'as') return false;
  if (RESERVED.has(word)) return !isWholeArgument(before, next) || ['null', 'true', 'false'].includes(word);
  if (next === '(' && CALLS.some((names) => names.has(word))) return true;
  if (TYPE_NAMES.has(word) && (next === '(' || code.kind(at + 1) === 'string')) return true;
  if (TIME_UNITS.has(word)) return code.key(at - 2) === 'interval' || TAKES_A_UNIT.test(call);
  if (word === 'preceding' || word === 'following') return call === 'over';
  return PAIRS.has(`${before} ${word}`) || PAIRS.has(`${word} ${next}`);
}

function isWholeArgument(before: string, next: string): boolean {
  return (before === '(' || before === ',') && (next === ')' || next === ',');
}
