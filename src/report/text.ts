export type Paint = (style: 'bold' | 'dim' | 'yellow' | 'red' | 'green', text: string) => string;

export const unpainted: Paint = (_style, text) => text;

/** Names and messages may hold line breaks or terminal escapes. */
export function oneLine(text: string): string {
  return text.replace(/\s*[\p{Cc}\u2028\u2029]+\s*/gu, ' ');
}
