import { forPublic } from '../common/public-text.js';
import { oneLine } from './text.js';

const WORD_JOINER = '\u2060';

/** Shows text as it is: no Markdown, HTML, link, emoji or mention comes of it. */
export function escape(text: string): string {
  return oneLine(forPublic(text))
    .replace(/[&<>]/g, (character) => `&#${character.charCodeAt(0)};`)
    .replace(/[\\`*[\]|~$!]|(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])|^[-+=#]|(?<=^\d+)[.)]/gu, '\\$&')
    .replace(/@|(?<!&)#(?=\d)|:(?=\/\/|[\w+-]+:)|www(?=\.)|GH-/gi, `$&${WORD_JOINER}`);
}

/** A node's name. Odd ones are escaped instead, since a code span cannot hold everything. */
export function code(name: string): string {
  return /^[\p{L}\p{N}_./ -]+$/u.test(name) ? `\`${forPublic(name)}\`` : escape(name);
}

export function details(summary: string, body: string[]): string[] {
  return [`<details><summary>${summary}</summary>`, '', ...body, '', '</details>', ''];
}

/** Keeps lines while they fit in `bytes`, and says how many did not. Lines are rendered only as needed. */
export function fitting<T>(
  items: T[],
  bytes: number,
  line: (item: T) => string,
): { lines: string[]; note: string[] } {
  const lines: string[] = [];
  for (const item of items) {
    const text = line(item);
    bytes -= Buffer.byteLength(text) + 1;
    if (bytes < 0) break;
    lines.push(text);
  }
  const left = items.length - lines.length;
  return {
    lines,
    note: left > 0 ? ['', `… and ${left} more, left out for lack of room. The plan file has them all.`] : [],
  };
}

export function table<T>(
  header: string[],
  items: T[],
  bytes: number,
  cells: (item: T) => string[],
): string[] {
  const row = (texts: string[]): string => `| ${texts.join(' | ')} |`;
  const { lines, note } = fitting(items, bytes, (item) => row(cells(item)));
  return [row(header), row(header.map(() => '---')), ...lines, ...note, ''];
}

export function bullets<T>(items: T[], bytes: number, text: (item: T) => string): string[] {
  const { lines, note } = fitting(items, bytes, (item) => `- ${text(item)}`);
  return [...lines, ...note, ''];
}

/** One of GitHub's coloured boxes, around the lines that `bullets` gives. */
export function alert(kind: string, lines: string[]): string[] {
  return [`> [!${kind}]`, ...lines.slice(0, -1).map((line) => `> ${line}`), ''];
}

/** For text inside an HTML element, where Markdown's escapes do not apply. */
export function html(text: string): string {
  return oneLine(forPublic(text)).replace(
    /[^\p{L}\p{N}_. ]/gu,
    (character) => `&#${character.codePointAt(0)};`,
  );
}

/** The fence is longer than any run of backticks inside it. */
export function fenced(language: string, lines: string[]): string[] {
  const longest = (lines.join('\n').match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
  const fence = '`'.repeat(longest + 1);
  return [fence + language, ...lines, fence];
}
