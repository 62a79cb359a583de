import { cleanText } from '../../common/text.js';
import { type Dialect, rulesOf } from './dialects.js';
import { scan, type Token } from './scanner.js';

/** Drops comments and layout, and nothing else. Text that cannot be tokenised keeps both. */
export function normalizeSql(sql: string, dialect: Dialect): string {
  const text = cleanText(sql);
  const tokens = scan(text, rulesOf(dialect));
  return tokens ? joinTokens(tokens) : text;
}

export function joinTokens(tokens: Token[]): string {
  return tokens.map((token) => (token.afterBreak ? `\n${token.text}` : token.text)).join(' ');
}

/** Each source line, with the normal form of the tokens that start on it. */
export function sqlLines(sql: string, dialect: Dialect): { text: string; normal: string }[] {
  const source = cleanText(sql);
  const tokens = scan(source, rulesOf(dialect));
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
