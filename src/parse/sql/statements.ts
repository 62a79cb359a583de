import { cleanText, wordSet } from '../../common/text.js';
import { Code } from './code.js';
import { type Dialect, rulesOf } from './dialects.js';
import { scan } from './scanner.js';
import { outsideBrackets, type Span } from './select-list.js';

export interface Statement {
  /** Its first word, in lower case. */
  verb: string;
  text: string;
}

/** Undefined when the text cannot be tokenised. */
export function scanCode(sql: string, dialect: Dialect): Code | undefined {
  const source = cleanText(sql);
  const rules = rulesOf(dialect);
  const tokens = scan(source, rules);
  return tokens && new Code(source, tokens, rules);
}

/** Each statement, from its first token to its last. Undefined when the text cannot be tokenised. */
export function splitStatements(sql: string, dialect: Dialect): Statement[] | undefined {
  const code = scanCode(sql, dialect);
  if (!code) return undefined;
  return statementSpans(code).map(({ start, end }) => ({
    verb: code.key(start),
    text: code.slice(start, end - 1),
  }));
}

/** The tokens of each statement, without its semicolon. */
export function statementSpans(code: Code): Span[] {
  const spans: Span[] = [];
  for (let start = 0, end = 0; end <= code.length; end++) {
    if (end < code.length && code.key(end) !== ';') continue;
    if (end > start) spans.push({ start, end });
    start = end + 1;
  }
  return spans;
}

const READING_VERBS = wordSet(
  'select with from ( insert update delete merge create replace copy values table',
);

/** Whether rows of other tables can shape what the statement does. */
export function mayRead({ verb }: Statement): boolean {
  return READING_VERBS.has(verb);
}

/** Whether the name is that of a view of the warehouse's own catalogue. */
export function isCatalogue(parts: string[]): boolean {
  const [name = '', schema = ''] = parts.toReversed();
  return (
    /^(information_schema|pg_catalog|sys|system)$/i.test(schema) ||
    (schema === '' && /^(pg|svv|duckdb|sqlite)_/i.test(name))
  );
}

/** As `isCatalogue`, for text that may not be whole SQL. */
export function mayQueryCatalogue(text: string): boolean {
  return /\b(?:from|join)\s+(?:\S+\.)?(?:(?:information_schema|pg_catalog|system)\W?\.|(?:pg|svv|duckdb)_\w)/i.test(
    text,
  );
}

const STRING_LITERAL = /^[a-z]*(\$\w*\$|'''|"""|'|")([^]*)\1$/i;

/** What follows the `as` of a `create function` or a `create macro`, without the quotes around it. */
export function functionBody(statement: string, dialect: Dialect): string | undefined {
  const code = scanCode(statement, dialect);
  if (!code) return undefined;
  const as = outsideBrackets(code, { start: 0, end: code.length }).find((at) => code.key(at) === 'as');
  if (as === undefined) return undefined;
  if (code.kind(as + 1) !== 'string') return code.slice(as + 1, code.length - 1);
  const [, quote, body] = STRING_LITERAL.exec(code.text(as + 1)) ?? [];
  return quote === "'" ? body?.replaceAll("''", "'") : body;
}
