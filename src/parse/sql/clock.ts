import { type Code, isOpener } from './code.js';
import { wordSet } from '../../common/text.js';

const CLOCK_WORDS = wordSet(`current_date current_time current_timestamp current_datetime localtime
  localtimestamp sysdate systimestamp utc_date utc_time utc_timestamp`);
const CLOCK_FUNCTIONS = wordSet(`now now64 today yesterday ago getdate getutcdate sysdatetime sysutcdatetime
  sysdatetimeoffset curdate curtime clock_timestamp statement_timestamp transaction_timestamp timeofday
  get_current_time get_current_timestamp current_localtime current_localtimestamp`);
const DATE_TYPE = /^(?:to_)?(?:date|datetime|time|timetz|timestamp\w*)$/;
const RELATIVE_DATE = /^e?'\s*(?:now|today|tomorrow|yesterday)(?:\s[\d\s:.]*)?'$/i;
const ORDERINGS = wordSet('< <= > >= between');

export function readsClock(code: Code): boolean {
  return code.tokens.some(({ kind, text }, at) =>
    kind === 'word'
      ? isClockWord(code, at)
      : kind === 'string' && RELATIVE_DATE.test(text) && isUsedAsDate(code, at),
  );
}

function isClockWord(code: Code, at: number): boolean {
  const word = code.key(at);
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
