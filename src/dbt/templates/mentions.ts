import { memoized } from '../../common/memoize.js';
import { wordSet } from '../../common/text.js';
import { jinjaTokens, parseTemplate } from '../../parse/jinja/parser.js';
import { isContextMember } from './context.js';

/** What the Jinja of one text names. */
export interface Mentions {
  /** Names that stand alone. */
  names: Set<string>;
  /** Names after a dot, as `owner.name`. */
  members: Set<string>;
  strings: Set<string>;
  /** The arguments of `var()` and `env_var()`; ANY_NAME for one that is computed. */
  vars: Set<string>;
  envVars: Set<string>;
  dispatched: Set<string>;
  /** The names that the text reads and does not define itself. */
  free: Set<string>;
  /**
   * What it takes from a free name, as `owner.name`: by a dot, by a literal in brackets, or by a call such as
   * `get('name')`. Where it takes something computed, or passes the whole on, the name is ANY_NAME.
   */
  taken: Set<string>;
}

export const ANY_NAME = '*';

/** With `dbt.` before them, these mean the same as alone. */
const RUNS_SQL = wordSet('run_query statement');

function stringValue(token: string | undefined): string | undefined {
  try {
    return token?.startsWith('"') ? (JSON.parse(token) as string) : undefined;
  } catch {
    return undefined;
  }
}

export const mentionsOf = memoized((template: string): Mentions => {
  const found: Mentions = {
    names: new Set(),
    members: new Set(),
    strings: new Set(),
    vars: new Set(),
    envVars: new Set(),
    dispatched: new Set(),
    free: new Set(),
    taken: new Set(),
  };
  const calls = new Map([
    ['var', found.vars],
    ['env_var', found.envVars],
    ['dispatch', found.dispatched],
  ]);
  const defined = new Set<string>();
  for (const segment of parseTemplate(template)) {
    if (segment.kind === 'text') continue;
    const tokens = jinjaTokens(segment.text);
    // What config() is given reaches us through the manifest, where hooks are looked at on their own.
    if (segment.kind === 'expression' && tokens[0] === 'config' && tokens[1] === '(') continue;
    if (segment.kind === 'statement') for (const name of namesDefinedBy(tokens)) defined.add(name);
    tokens.forEach((token, index) => {
      const string = stringValue(token);
      if (string !== undefined) found.strings.add(string);
      if (!/^[A-Za-z_]/.test(token)) return;
      if (tokens[index - 1] === '.') found.members.add(`${tokens[index - 2]}.${token}`);
      else found.names.add(token);
      if (tokens[index - 2] === 'dbt' && RUNS_SQL.has(token)) found.names.add(token);
      if (isVariable(tokens, index) && !defined.has(token)) {
        found.free.add(token);
        if (tokens[index + 1] !== '(') found.taken.add(`${token}.${takenAfter(tokens, index)}`);
      }
      if (tokens[index + 1] === '(') calls.get(token)?.add(nameArgument(tokens, index + 2));
    });
  }
  return found;
});

/** The keywords of `var`, `env_var` and `adapter.dispatch` that give something other than the name. */
const OTHER_KEYWORDS = wordSet('default macro_namespace packages');

/** The name that a call gives as its first argument, which starts at `first`. */
function nameArgument(tokens: readonly string[], first: number): string {
  const hasKeyword = tokens[first + 1] === '=';
  if (hasKeyword && OTHER_KEYWORDS.has(tokens[first] ?? '')) return ANY_NAME;
  const at = hasKeyword ? first + 2 : first;
  const isWhole = tokens[at + 1] === ')' || tokens[at + 1] === ',';
  return (isWhole ? stringValue(tokens[at]) : undefined) ?? ANY_NAME;
}

const LOOK_UPS = wordSet('get require has_var meta_get meta_require');

/** False for an attribute, a filter, a test and the name of a keyword argument. */
function isVariable(tokens: readonly string[], at: number): boolean {
  const before = tokens[at - 1] ?? '';
  const isTest = before === 'is' || (before === 'not' && tokens[at - 2] === 'is');
  return !isTest && !['.', '|', 'filter'].includes(before) && tokens[at + 1] !== '=';
}

function takenAfter(tokens: readonly string[], at: number): string {
  const [mark, name = '', next, argument, end] = tokens.slice(at + 1, at + 6);
  if (mark === '[') return (next === ']' ? stringValue(name) : undefined) ?? ANY_NAME;
  if (mark !== '.') return ANY_NAME;
  if (next !== '(' || !LOOK_UPS.has(name)) return name;
  if (name.startsWith('meta_')) return 'meta';
  return (end === ')' || end === ',' ? stringValue(argument) : undefined) ?? ANY_NAME;
}

/** `{% set target = target.name %}` reads the name before it defines it, so that does not count. */
function namesDefinedBy(tokens: readonly string[]): string[] {
  const [keyword = '', ...rest] = tokens;
  if (['macro', 'test', 'materialization', 'snapshot', 'block'].includes(keyword))
    return rest.filter((_, at) => rest[at - 1] !== '=');
  if (keyword === 'call') return rest[0] === '(' ? rest.slice(0, rest.indexOf(')')) : [];
  if (keyword === 'with') return rest.filter((_, at) => rest[at + 1] === '=');
  if (keyword !== 'set' && keyword !== 'for') return [];
  const end = rest.findIndex((token) => token === '=' || token === 'in');
  if (end < 0) return rest.slice(0, 1);
  return rest.slice(0, end).filter((name) => !isContextMember(name) || !rest.includes(name, end));
}

/** These show all of a dictionary. */
export const MAPPING_METHODS = wordSet('items keys values copy');

export function hasJinja(text: string): boolean {
  return /\{[{%]/.test(text);
}
