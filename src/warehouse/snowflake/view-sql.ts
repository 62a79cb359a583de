/** Finds what a view's SQL reads. It errs towards too much, which costs a Doubt and never a stale model. */
import type { Name } from './names.js';

export interface ViewReads {
  /** `mayBeLocal`: a WITH clause defines this name, so it need not be an object. */
  relations: (Name & { mayBeLocal: boolean })[];
  /** Something that changes without DML, such as the clock or a stage. */
  volatile?: string;
}

const PART = String.raw`"(?:[^"]|"")*"|[\p{L}_][\p{L}\d_$]*`;
const SKIPPED = String.raw`(?:--|//).*|/\*[^]*?\*/`;
const STRING = String.raw`'(?:[^'\\]|\\[^]|'')*'|\$\$[^]*?\$\$`;
const TOKEN = new RegExp(String.raw`${SKIPPED}|(${STRING}|(?:${PART})(?:\s*\.\.?\s*(?:${PART}))*|\S)`, 'gu');
const NAME_PART = new RegExp(String.raw`${PART}|\.\.`, 'gu');

const VOLATILE =
  /^(current_(date|time|timestamp)|localtime(stamp)?|sysdate|systimestamp|getdate|random|uuid_string)$/i;
const ENDS_FROM = /^(where|group|having|qualify|order|union|except|minus|intersect)$/i;
const STARTS_QUERY = /^(select|with|values)$/i;
/** Table functions whose rows come from their arguments alone. */
const PURE = /^(flatten|split_to_table|strtok_split_to_table|generator)$/i;

export function readsOf(sql: string, view: Name): ViewReads {
  const tokens = [...sql.matchAll(TOKEN)].flatMap((match) => match[1] ?? []);
  const volatile = tokens.find((token) => VOLATILE.test(token));
  if (volatile) return { relations: [], volatile };

  const local = new Set(
    tokens
      .filter((_token, at) => /^(with|recursive|,)$/i.test(tokens[at - 1] ?? '') && definesQuery(tokens, at))
      .map(fold),
  );
  const relations: ViewReads['relations'] = [];
  for (const at of sourcePositions(tokens)) {
    const token = tokens[at] ?? '';
    if (PURE.test(token) && tokens[at + 1] === '(') continue;
    if (tokens[at + 1] === '(' || !/^["\p{L}_]/u.test(token)) {
      return { relations: [], volatile: token === '@' ? 'a stage' : token };
    }
    // `database..name` means the PUBLIC schema.
    const parts = (token.match(NAME_PART) ?? []).map((part) => (part === '..' ? 'PUBLIC' : fold(part)));
    const [name = '', schema = view.schema, database = view.database] = parts.toReversed();
    relations.push({ database, schema, name, mayBeLocal: parts.length === 1 && local.has(name) });
  }
  return { relations };
}

/** The positions of the tokens that begin an item of a FROM clause. */
function sourcePositions(tokens: string[]): number[] {
  const positions: number[] = [];
  const outer: { isQuery: boolean; inFrom: boolean }[] = [];
  let level = { isQuery: false, inFrom: false };
  let expectsSource = false;
  tokens.forEach((token, at) => {
    const word = token.toLowerCase();
    // In `payload:order` or `payload:from`, the word is a key.
    if (tokens[at - 1] === ':' || tokens[at - 1] === '.') return;
    if (token === '(') {
      outer.push(level);
      level = { isQuery: false, inFrom: false };
    } else if (token === ')') {
      level = outer.pop() ?? level;
    } else if (STARTS_QUERY.test(word)) {
      level = { isQuery: true, inFrom: false };
      expectsSource = false;
    } else if (expectsSource) {
      if (word === 'lateral' || word === 'table') return;
      positions.push(at);
      expectsSource = false;
    } else if (word === 'from') {
      // Not `extract(year from …)` nor `is distinct from`.
      if (level.isQuery && tokens[at - 1]?.toLowerCase() !== 'distinct') expectsSource = level.inFrom = true;
    } else if (ENDS_FROM.test(word)) {
      level.inFrom = false;
    } else {
      expectsSource = word === 'join' || (token === ',' && level.inFrom);
    }
  });
  return positions;
}

/** Whether the tokens read `name as (` or `name (columns) as (`. */
function definesQuery(tokens: string[], at: number): boolean {
  const next = tokens[at + 1] === '(' ? tokens.indexOf(')', at) + 1 : at + 1;
  return tokens[next]?.toLowerCase() === 'as' && tokens[next + 1] === '(';
}

function fold(part: string): string {
  return part.startsWith('"') ? part.slice(1, -1).replaceAll('""', '"') : part.toUpperCase();
}
