import { wordSet } from '../../common/text.js';
import { findCastTypes } from './casts.js';
import type { Code } from './code.js';
import { readName } from './names.js';
import { mayBeName } from './reads/keywords.js';
import { isName } from './select-list.js';

export interface Calls {
  /** The folded parts of each distinct name that is called, or that a cast gives as its type. */
  names: string[][];
  /** Where the SQL reads state that is neither an argument nor a relation, as ranges of tokens. */
  stateReads: { at: number; end: number }[];
  /** The result depends on who is signed in, or on how the session is set up. */
  readsSession: boolean;
}

/** Keywords and type names that a bracket may follow, and that no user's function can be called by. */
const NOT_FUNCTIONS = wordSet(`select from where and or not in as on using join lateral exists any all some
  case when then else end by having over values union intersect except distinct between is with table
  array row cast limit offset group rollup cube sets partition materialized recursive returning qualify
  varchar numeric decimal timestamp interval`);
/** After these, a name with brackets is a type, an alias or a table, with its lengths or columns. */
const BEFORE_NO_CALL = wordSet(':: into table view references with recursive copy');

const STATE_FUNCTIONS = wordSet(`current_setting nextval currval lastval getnextval getenv getvariable
  identifier get_ddl last_query_id last_transaction current_query obj_description col_description
  shobj_description row_security_active ts_stat ts_rewrite crosstab crosstab2 crosstab3 crosstab4 connectby
  lo_get lo_open lo_import loread to_regclass to_regproc to_regprocedure to_regtype to_regnamespace to_regrole
  get_block_size json_execute_serialized_sql get_presigned_url build_scoped_file_url get_stage_location
  to_file read_files external_query secret try_secret enum_range enum_first enum_last
  enum_range_boundary search_preview http_request fetch_metadata get_access_url get_read_url`);
const STATE_FAMILIES =
  /^(?:pg_|dblink|txid_|system\$|has_\w+_privilege$|(?:query|table|cursor|schema|database)_to_xml)/;
/** The members of those families that use nothing but their arguments. */
const PURE_FUNCTIONS = wordSet(`pg_typeof pg_size_pretty pg_size_bytes pg_column_size pg_input_is_valid
  pg_collation_for pg_sleep pg_sleep_for system$typeof`);

const SESSION_WORDS = wordSet('current_user session_user system_user current_role current_schema');
const SESSION_FUNCTIONS =
  /^(?:current_(?!date|time|local|database$|catalog$)|invoker_|is_\w+_(?:in_session|activated)$|is_granted_to_|is_(?:account_group_)?member$|sys_context$|inet_client_|getpgusername$|user$)/;

export function findCalls(code: Code): Calls {
  const names = new Map<string, string[]>();
  const stateReads: Calls['stateReads'] = [];
  let readsSession = false;
  for (let at = 0; at < code.length; at++) {
    const kind = code.kind(at);
    if (kind === 'symbol' && isSystemVariable(code, at)) stateReads.push({ at, end: at + 2 });
    if (isUsersOperator(code, at) || readsOnlyParent(code, at)) stateReads.push({ at, end: at + 2 });
    if (kind !== 'word' && kind !== 'quoted') continue;
    if (code.key(at + 1) !== '(') {
      if (readsState(code, at)) stateReads.push({ at: nameStart(code, at), end: at + 1 });
      readsSession ||= isSessionWord(code, at);
      continue;
    }
    const start = nameStart(code, at);
    if (!isCall(code, start, at)) continue;
    const name = readName(code, start);
    const end = code.closer(at + 1) + 1;
    const last = name?.parts.at(-1)?.toLowerCase();
    if (name) names.set(name.parts.join('\0'), name.parts);
    const isMethod = code.rules.methodCalls && code.key(start - 1) === '!';
    if (last === undefined || isMethod || isStateFunction(last)) stateReads.push({ at: start, end });
    else readsSession ||= SESSION_WORDS.has(last) || SESSION_FUNCTIONS.test(last);
  }
  for (const { parts, at, end } of findCastTypes(code)) {
    // A cast to `regclass` looks a name up in the catalogue.
    if (parts.at(-1) === 'regclass') stateReads.push({ at, end });
    else names.set(parts.join('\0'), parts);
  }
  return { names: [...names.values()], stateReads, readsSession };
}

/** The first token of the dotted name that ends at `last`. */
function nameStart(code: Code, last: number): number {
  let at = last;
  while (code.key(at - 1) === '.') {
    if (isName(code, at - 2)) at -= 2;
    else if (code.rules.omittedSchema && code.key(at - 2) === '.' && isName(code, at - 3)) at -= 3;
    else break;
  }
  return at;
}

function isCall(code: Code, start: number, last: number): boolean {
  const before = code.key(start - 1);
  if (before === '.') return true;
  if (start === last && NOT_FUNCTIONS.has(code.key(last))) return false;
  if (before === 'on' && code.key(0) === 'create' && [1, 2].some((at) => code.key(at) === 'index'))
    return false;
  if (before === 'exists' && code.key(start - 3) === 'if') return false;
  // Snowflake takes `identifier(…)` wherever it takes a name.
  if (code.key(last) === 'identifier') return true;
  // `start with f(x)` is a condition, unlike `with cte(x)`.
  if (BEFORE_NO_CALL.has(before) && !code.isField(start - 1)) return code.key(start - 2) === 'start';
  const after = code.closer(last + 1) + 1;
  if (code.key(after) === 'as' && code.key(after + 1) === '(' && before === ',') return false;
  return before !== 'as' && !(before === ')' && code.key(last) === 'filter');
}

function isStateFunction(name: string): boolean {
  return STATE_FUNCTIONS.has(name) || (STATE_FAMILIES.test(name) && !PURE_FUNCTIONS.has(name));
}

/** A sequence's `seq.nextval` or `next value for seq`, a stream's offset in `at(stream => …)`, or a session's `$variable`. */
function readsState(code: Code, at: number): boolean {
  const word = code.key(at);
  if (code.isField(at)) return word === 'nextval' || word === 'currval';
  if (word === 'stream') return code.key(at + 1) === '=>' && ['at', 'before'].includes(code.key(at - 2));
  if (word === 'next') return code.skip(at + 1, 'value', 'for') > at + 1;
  return word.startsWith('$') && /^\$[a-z_]/.test(word);
}

/** Where users can define operators, `@@` is one of them. */
function isSystemVariable(code: Code, at: number): boolean {
  return code.key(at) === '@@' && !code.rules.customOperators;
}

function isSessionWord(code: Code, at: number): boolean {
  const word = code.key(at);
  const isSession = SESSION_WORDS.has(word) || (word === 'user' && code.rules.customOperators === true);
  return isSession && !code.isField(at) && code.key(at - 1) !== 'as' && code.key(at + 1) !== '.';
}

/** PostgreSQL's own, and those of the usual extensions. */
const KNOWN_OPERATORS =
  wordSet(`+ - * / % ^ = <> != < > <= >= || ~ ~* !~ !~* ~~ ~~* !~~ !~~* ^@ & | # << >> |/ ||/ @
  -> ->> #> #>> #- ? ?| ?& @> <@ @? @@ && &< &> -|- <<= >>= <-> <=> <#> <% %> <<% %>> !! => ~= ## @-@ <<| |>>`);

/** The function behind such an operator cannot be looked up by a name. */
function isUsersOperator(code: Code, at: number): boolean {
  if (!code.rules.operatorFunctions) return false;
  const key = code.key(at);
  if (key === 'operator') return code.key(at + 1) === '(' && code.key(at + 2) !== 'pg_catalog';
  return code.kind(at) === 'symbol' && /^[-+*/<>=~!@#%^&|?]+$/.test(key) && !KNOWN_OPERATORS.has(key);
}

/** A row that moves between `t` and a table that inherits from it changes `only t`, but not a scan of `t`. */
function readsOnlyParent(code: Code, at: number): boolean {
  if (!code.rules.inheritedRows || code.key(at) !== 'only' || code.key(at - 2) === 'delete') return false;
  return ['from', 'join', ','].includes(code.key(at - 1)) && mayBeName(code, at + 1);
}
