import { wordSet } from '../../common/text.js';
import type { Code } from './code.js';
import { type Name, readName } from './names.js';
import { isName } from './select-list.js';

const BUILT_IN_TYPES =
  wordSet(`bigint bit blob bool boolean bpchar bytea char character date datetime decimal double
  float float4 float8 hugeint int int2 int4 int8 integer interval json jsonb map name numeric oid real smallint string
  struct text time timestamp timestamptz timetz tinyint uuid varchar`);

/** The keywords that a string may follow. One that is missing here is only looked up in vain. */
const BEFORE_A_STRING =
  wordSet(`select distinct all from join where on and or not case when then else like ilike glob to
  escape between symmetric zone by having limit offset both leading trailing for in placing similar as return with`);

/** The types and collations that the SQL names, other than the usual built-in ones. `at` is the first token of the name. */
export function findCastTypes(code: Code): (Name & { at: number })[] {
  const types: (Name & { at: number })[] = [];
  if (!code.rules.userTypes) return types;
  const pivots = code.tokens.some((_, at) => code.key(at) === 'pivot');
  for (let index = 0; index < code.length; index++) {
    const at = typeOfCast(code, index, pivots);
    const name = at === undefined ? undefined : readName(code, at);
    if (name && at && (name.parts.length > 1 || !BUILT_IN_TYPES.has(code.key(at))))
      types.push({ ...name, at });
  }
  return types;
}

function typeOfCast(code: Code, at: number, pivots: boolean): number | undefined {
  const key = code.key(at);
  if (key === '::' || key === 'collate') return at + 1;
  if (isTypedLiteral(code, at)) return at;
  // DuckDB's `pivot t on mood in moods` makes a column for each label of the enum.
  if (pivots && key === 'in' && isName(code, at + 1) && code.key(at + 2) !== '(') return at + 1;
  if ((key !== 'cast' && key !== 'try_cast') || code.key(at + 1) !== '(') return undefined;
  // The type ends the cast, and has no `as` in it.
  for (let last = code.closer(at + 1); last > at; last--) if (code.key(last) === 'as') return last + 1;
  return undefined;
}

/** As in `mood 'happy'`, with or without a schema. */
function isTypedLiteral(code: Code, at: number): boolean {
  if (code.key(at - 1) === '.') return false;
  if (code.key(at + 1) === '.') return code.kind(at + 3) === 'string';
  return code.kind(at + 1) === 'string' && isName(code, at) && !BEFORE_A_STRING.has(code.key(at));
}
