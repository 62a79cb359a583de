/** All that SQL changes in a warehouse. `writes.ts` has the part of it that concerns tables and views. */

import { wordSet } from '../../common/text.js';
import type { Code } from './code.js';
import type { Dialect } from './dialects.js';
import { readName, splitName } from './names.js';
import { scanCode, splitStatements } from './statements.js';
import { writtenTables } from './writes.js';

export type Change =
  /** Anything that stands in a schema: a table, a view, a function, a sequence. */
  | { is: 'object'; name: string[]; changesRows?: boolean; isTemporary?: boolean }
  | { is: 'schema'; name: string[] }
  | { is: 'file'; address: string }
  /** It harms nothing that is there, as `analyze` and `create schema if not exists` do. */
  | { is: 'upkeep' }
  /** From now on, a name with fewer than `parts` parts may mean another table. It writes nothing. */
  | { is: 'default-schema'; parts: number }
  | { is: 'unknown'; verb: string };

const OF_THE_SESSION = wordSet(`set reset unset start commit end rollback abort savepoint release lock show
  describe desc install force load attach detach pragma get list ls discard cache uncache assert declare
  summarize pivot unpivot table values`);
const UPKEEP = wordSet('analyze analyse vacuum optimize reindex cluster checkpoint notify');
const MOVES_FILES = wordSet('unload export put remove rm');
const PRIVILEGES = wordSet('grant revoke deny comment');
const IN_A_SCHEMA = wordSet(`function macro procedure aggregate sequence type domain index trigger policy rule
  stage stream task pipe format tag volume`);
const OUTSIDE_SCHEMAS = wordSet('database catalog warehouse account integration role user extension project');
const SETS_SEARCH_PATH =
  /^(?:set\s+(?:\w+\s+)?(?:search_path|schema)\b|select\s+set_config\s*\(\s*'search_path')/i;
const TEMPORARY = /^create\s+(?:or\s+replace\s+)?(?:local\s+|global\s+)?(?:temp|temporary|volatile)\b/i;
/** A `create` or a `drop` names its kind of object within this many words. */
const MOST_MODIFIERS = 6;

export function changesOf(sql: string, dialect: Dialect): Change[] {
  const statements = splitStatements(sql, dialect);
  if (!statements) return [{ is: 'unknown', verb: '' }];
  return statements.flatMap(({ verb, text }): Change[] => {
    if (SETS_SEARCH_PATH.test(text)) return [{ is: 'default-schema', parts: 2 }];
    if (verb === 'use')
      return /^use\s+(?:warehouse|role|secondary)\b/i.test(text) ? [] : [{ is: 'default-schema', parts: 3 }];
    if (OF_THE_SESSION.has(verb) && !/^load\s+data\b/i.test(text)) return [];
    if (UPKEEP.has(verb)) return [{ is: 'upkeep' }];
    const code = scanCode(text, dialect) as Code;
    if (MOVES_FILES.has(verb)) return [fileOf(code)];
    if (PRIVILEGES.has(verb)) return [subjectOfPrivilege(code)];
    const isDefinition = verb === 'create' || verb === 'drop' || verb === 'alter';
    const isTemporary = TEMPORARY.test(text);
    const changes =
      (isDefinition && definitionChanges(code, isTemporary)) || tableChanges(code, text, dialect);
    return [...changes, ...sequencesAdvanced(code, dialect), ...(isDefinition ? tablesTied(code) : [])];
  });
}

function sequencesAdvanced(code: Code, dialect: Dialect): Change[] {
  return code.tokens.flatMap((_, at): Change[] => {
    const verb = code.key(at);
    if (!/^(?:nextval|setval|getnextval)$/.test(verb)) return [];
    const isCall = code.key(at + 1) === '(';
    // In `schema.sequence.nextval`, the name comes first.
    let start = at;
    while (!isCall && code.rules.hasNextvalSuffix && code.key(start - 1) === '.') start -= 2;
    // The default of a column advances nothing yet.
    if ((!isCall && start === at) || code.key(start - 1) === 'default') return [];
    if (verb === 'getnextval') return [named('object', code, at + 2)];
    const name = isCall
      ? splitName(/^'(.*)'$/.exec(code.text(at + 2))?.[1] ?? '', dialect)
      : readName(code, start)?.parts.slice(0, -1);
    return [name ? { is: 'object', name } : { is: 'unknown', verb }];
  });
}

/** A foreign key that is enforced restricts the other table, and a child or a partition shows its rows there. */
function tablesTied(code: Code): Change[] {
  const outermost = (at: number): boolean => code.around[at] === -1;
  const query = code.tokens.findIndex((_, at) => outermost(at) && code.key(at) === 'as');
  return code.tokens.slice(0, query < 0 ? undefined : query).flatMap((_, at): Change[] => {
    const ties = [['inherit'], ['inherits', '('], ['partition', 'of'], ['attach', 'partition']];
    const next = Math.max(
      ...(outermost(at) ? ties.map((words) => code.skip(at, ...words)) : []),
      code.rules.enforcesForeignKeys ? code.skip(at, 'references') : at,
    );
    return next > at && readName(code, next) ? [named('object', code, next)] : [];
  });
}

function tableChanges(code: Code, text: string, dialect: Dialect): Change[] {
  const verb = code.key(0);
  const { names, opaque } = writtenTables(text, dialect);
  if (opaque) return [{ is: 'unknown', verb }];
  if (names.length === 0 && verb === 'copy') return [fileOf(code)];
  const isDefinition = /^(?:create|drop|alter|refresh)$/.test(verb);
  if (names.length === 0 && isDefinition) return [{ is: 'unknown', verb }];
  const [first = []] = names;
  const movedTo = verb === 'alter' ? indexOf(code, 'set', 'schema') : -1;
  return [
    ...names.map((name): Change => ({
      is: 'object',
      // In `alter table a.b rename to c`, the new name stays in the schema of the old one.
      name: verb === 'alter' && name.length === 1 ? [...first.slice(0, -1), ...name] : name,
      changesRows: !isDefinition,
      isTemporary: TEMPORARY.test(text),
    })),
    ...(movedTo < 0 ? [] : [named('schema', code, movedTo + 2)]),
  ];
}

/** The address is the statement without the table or the query that is exported, which may name any schema. */
function fileOf(code: Code): Change {
  const outermost = (word: RegExp): number =>
    code.tokens.findIndex((_, at) => code.around[at] === -1 && word.test(code.key(at)));
  const [to, query] = [outermost(/^to$/), outermost(/^(?:from|as)$/)];
  return { is: 'file', address: code.slice(to + 1, (query > to ? query : code.length) - 1) };
}

/** Undefined for a table or a view. */
function definitionChanges(code: Code, isTemporary: boolean): Change[] | undefined {
  for (let at = 1; at <= MOST_MODIFIERS; at++) {
    const kind = code.key(at);
    if ((kind === 'table' && code.key(at + 1) !== 'function') || kind === 'view') return undefined;
    if (kind === 'session' || (kind === 'secret' && code.key(at - 1) !== 'persistent')) return [];
    const name = code.skip(code.skip(at + 1, 'if', 'exists'), 'if', 'not', 'exists');
    const onlyAdds = code.key(0) === 'create' && code.key(1) !== 'or';
    if (onlyAdds && (kind === 'schema' || kind === 'extension')) return [{ is: 'upkeep' }];
    if (kind === 'schema') return listed('schema', code, name);
    if (OUTSIDE_SCHEMAS.has(kind)) break;
    if (!IN_A_SCHEMA.has(kind)) continue;
    const table = /^(?:index|trigger|policy)$/.test(kind) ? indexOf(code, 'on') : -1;
    if (table >= 0) return [named('object', code, code.skip(table + 1, 'only'))];
    return listed('object', code, name).map((change) => ({ ...change, isTemporary }));
  }
  return [{ is: 'unknown', verb: code.key(0) }];
}

/** What a `grant`, a `revoke` or a `comment` is about. */
function subjectOfPrivilege(code: Code): Change {
  const [on, inSchema] = [indexOf(code, 'on'), indexOf(code, 'in', 'schema')];
  if (inSchema >= 0) return named('schema', code, inSchema + 2);
  const kind = code.key(on + 1);
  if (on < 0 || kind === 'all' || kind === 'future' || OUTSIDE_SCHEMAS.has(kind))
    return code.key(0) === 'grant' ? { is: 'upkeep' } : { is: 'unknown', verb: code.key(0) };
  // The words for its kind, such as `materialized view`, come before the name.
  let at = on + 1;
  while (
    code.kind(at) === 'word' &&
    !/^(?:\.|\(|,|-|to|from|is)$/.test(code.key(at + 1)) &&
    at + 1 < code.length
  )
    at++;
  const subject = named(kind === 'schema' ? 'schema' : 'object', code, at);
  return kind === 'column' && subject.is === 'object'
    ? { ...subject, name: subject.name.slice(0, -1) }
    : subject;
}

function named(is: 'object' | 'schema', code: Code, at: number): Change {
  const name = readName(code, at)?.parts;
  return name && code.key(at) !== 'identifier' ? { is, name } : { is: 'unknown', verb: code.key(0) };
}

/** `drop schema a, b` names several. */
function listed(is: 'object' | 'schema', code: Code, first: number): Change[] {
  const others = code.tokens.flatMap((_, at) =>
    code.key(0) === 'drop' && code.key(at) === ',' && code.around[at] === -1 ? [at + 1] : [],
  );
  return [first, ...others].map((at) => named(is, code, at));
}

function indexOf(code: Code, ...words: string[]): number {
  return code.tokens.findIndex((_, at) => code.skip(at, ...words) > at);
}
