import { cleanText } from '../../common/text.js';
import { Code } from './code.js';
import { type Dialect, type Rules, rulesOf } from './dialects.js';
import { scan, type Token } from './scanner.js';
import { spellingOf } from './words/spelling.js';

/** Drops comments and layout, and nothing else. Text that cannot be tokenised keeps both. */
export function normalizeSql(sql: string, dialect: Dialect): string {
  const text = cleanText(sql);
  const tokens = scan(text, rulesOf(dialect));
  return tokens ? joinTokens(tokens) : text;
}

/** Also drops the case of keywords, and optional words. This is the form that is hashed. */
export function canonicalSql(sql: string, dialect: Dialect): string {
  const [text, rules] = [cleanText(sql), rulesOf(dialect)];
  const tokens = scan(text, rules);
  return tokens ? joinTokens(canonicalTokens(text, tokens, rules)) : text;
}

export function canonicalTokens(text: string, tokens: Token[], rules: Rules): Token[] {
  return respelled(tokens, spellingOf(new Code(text, tokens, rules)));
}

/** `spelling` has no entries for hints. An optional word is left with an empty text. */
export function respelled(tokens: Token[], spelling: string[]): Token[] {
  let at = 0;
  return tokens.map((token) => {
    const text = token.kind === 'hint' ? token.text : (spelling[at++] ?? '');
    return text === token.text ? token : { ...token, text };
  });
}

export function joinTokens(tokens: Token[]): string {
  const texts: string[] = [];
  for (const { text, afterBreak } of tokens) if (text) texts.push(afterBreak ? `\n${text}` : text);
  return texts.join(' ');
}

/** Each source line, with the canonical form of the tokens that start on it. */
export function sqlLines(sql: string, dialect: Dialect): { text: string; normal: string }[] {
  const source = cleanText(sql);
  const rules = rulesOf(dialect);
  const scanned = scan(source, rules);
  const tokens = scanned && canonicalTokens(source, scanned, rules);
  let lineEnd = 0;
  let next = 0;
  return source.split('\n').map((text) => {
    if (!tokens) return { text, normal: text };
    lineEnd += text.length + 1;
    const first = next;
    while ((tokens[next]?.start ?? lineEnd) < lineEnd) next++;
    return { text, normal: joinTokens(tokens.slice(first, next)).trimStart() };
  });
}
