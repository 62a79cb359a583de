import { redact } from './secrets.js';

const UTF_8 = new TextDecoder('utf-8', { fatal: true });

/** Without a byte order mark. Undefined when the bytes are not UTF-8. */
export function decodeText(bytes: Uint8Array): string | undefined {
  try {
    return UTF_8.decode(bytes);
  } catch {
    return undefined;
  }
}

/** Undoes what an editor or a checkout may do to a file: a byte order mark, and CRLF. */
export function cleanText(text: string): string {
  const unmarked = text.startsWith('\uFEFF') ? text.slice(1) : text;
  return unmarked.includes('\r') ? unmarked.replaceAll('\r\n', '\n') : unmarked;
}

/** Where a sticky pattern's match at `from` ends; `from` when there is none. */
export function matchEnd(pattern: RegExp, text: string, from: number): number {
  pattern.lastIndex = from;
  return pattern.test(text) ? pattern.lastIndex : from;
}

export function wordSet(words: string): ReadonlySet<string> {
  return new Set(words.trim().split(/\s+/));
}

const EXCERPT_LENGTH = 80;

/** One short line, for a message. Secrets are hidden first, since half of one could not be found later. */
export function excerpt(whole: string): string {
  const text = redact(whole);
  const line = text.slice(0, EXCERPT_LENGTH).replace(/\s+/g, ' ');
  return text.length > EXCERPT_LENGTH ? `${line}…` : line;
}

/** The spellings that dbt's own flags and variables accept. */
export function parseBoolean(text: string): boolean | undefined {
  if (/^(true|t|yes|y|on|1)$/i.test(text.trim())) return true;
  return /^(false|f|no|n|off|0)$/i.test(text.trim()) ? false : undefined;
}
