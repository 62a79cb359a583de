import { wordSet } from '../../common/text.js';
import { type Code, isOpener } from './code.js';

const CLOCK_WORDS = wordSet(`current_date current_time current_timestamp current_datetime localtime
  localtimestamp sysdate systimestamp utc_date utc_time utc_timestamp`);
const CLOCK_FUNCTIONS = wordSet(`now now64 today yesterday ago getdate getutcdate sysdatetime sysutcdatetime
  sysdatetimeoffset curdate curtime clock_timestamp statement_timestamp transaction_timestamp timeofday
  get_current_time get_current_timestamp current_localtime current_localtimestamp`);
/** For a piece of SQL that stands in other code. */
export const CLOCK_IN_TEXT = new RegExp(
  String.raw`\b(?:${[...CLOCK_WORDS].join('|')})\b|\b(?:${[...CLOCK_FUNCTIONS].join('|')}|age)\s*\(`,
  'i',
);
const DATE_TYPE = /^(?:to_)?(?:date|datetime|time|timetz|timestamp\w*)$/;
const RELATIVE_WORD = /\b(?:now|today|tomorrow|yesterday)\b/i;
/** PostgreSQL also takes a time of day, a zone and the brackets of a range or an array beside the word. */
const RELATIVE_DATE =
  /^(?:e?'|\$\w*\$)(?:[\W\d]|\b(?:now|today|tomorrow|yesterday|allballs|infinity|[ap]m|utc|gmt|z|[a-z]{1,2}[sd]t)\b)*(?:'|\$\w*\$)$/i;
const LONGEST_DATE = 64;
const ORDERINGS = wordSet('< <= > >= between');
const TEXT_TYPES = wordSet('text varchar char character bpchar string');
const TEXT_OPERATORS = wordSet('like ilike ~ ~* ~~ ~~* -> ->>');

export function readsClock(code: Code): boolean {
  return code.tokens.some((_token, at) => isClockAt(code, at));
}

export function isClockAt(code: Code, at: number): boolean {
  const [kind, text] = [code.kind(at), code.text(at)];
  if (kind === 'word') return isClockWord(code, at, code.key(at));
  if (kind === 'quoted')
    return (
      (code.key(at + 1) === '(' || code.rules.quotedClockWords === true) &&
      isClockWord(code, at, text.slice(1, -1).toLowerCase())
    );
  return kind === 'string' && text.length <= LONGEST_DATE && isRelativeDate(code, at);
}

function isRelativeDate(code: Code, at: number): boolean {
  const text = code.text(at);
  if (!RELATIVE_WORD.test(text) || !RELATIVE_DATE.test(text)) return false;
  // In PostgreSQL's family a literal takes the type of what it meets, which the text does not show.
  return isUsedAsDate(code, at) || (code.rules.customOperators === true && !isUsedAsText(code, at));
}

function isUsedAsText(code: Code, at: number): boolean {
  const after = code.key(at + 1);
  if (after === '::')
    return TEXT_TYPES.has(code.key(at + 2)) && code.key(at + 3) !== '::' && code.key(at + 3) !== ')';
  const isSelectItem = after === 'as' && ['select', ','].includes(code.key(at - 1));
  return isSelectItem || TEXT_OPERATORS.has(code.key(at - 1));
}

function isClockWord(code: Code, at: number, word: string): boolean {
  if (code.key(at + 1) !== '(') {
    // Snowflake's time travel: `at(offset => -60)`.
    if (word === 'offset') return code.key(at + 1) === '=>' && code.key(at - 2) === 'at';
    return CLOCK_WORDS.has(word) && !code.isField(at) && code.key(at - 1) !== 'as';
  }
  if (word === 'unix_timestamp') return code.key(at + 2) === ')';
  if (word === 'age') return hasOneArgument(code, at + 1);
  return CLOCK_WORDS.has(word) || CLOCK_FUNCTIONS.has(word);
}

function hasOneArgument(code: Code, open: number): boolean {
  for (let at = open + 1; at < code.closer(open); at++) {
    if (code.key(at) === ',') return false;
    if (isOpener(code.key(at))) at = code.closer(at);
  }
  return true;
}

/** By a cast, or by a comparison that makes little sense for text. */
function isUsedAsDate(code: Code, at: number): boolean {
  const before = code.key(at - 1);
  const afterText = code.skip(at + 1, '::', 'text');
  const after = code.key(afterText);
  const isCast = after === '::' || (after === 'as' && before === '(');
  return (
    (isCast && DATE_TYPE.test(code.key(afterText + 1))) ||
    DATE_TYPE.test(before === '(' ? code.key(at - 2) : before) ||
    before === 'zone' ||
    ORDERINGS.has(before) ||
    ORDERINGS.has(after) ||
    (before === 'and' && code.key(at - 3) === 'between')
  );
}
