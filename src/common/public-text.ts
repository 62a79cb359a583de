/**
 * The one door for text that leaves the job: a comment, an annotation, a summary, an output or a store.
 * GitHub masks secrets only in logs, any variable or var may come from a secret, and an error of the
 * warehouse may quote a row. The job's own log hides only what `redact` does.
 */

import { isRecord } from './records.js';
import { redact } from './secrets.js';

/** A shorter value would also match ordinary SQL. */
const SHORTEST_MASKED = 4;
/** Outside code, values such as `true`, `daily` and `2030` would also match Statewise's own words. */
const ORDINARY = /^(?:\p{L}{1,7}|\d{1,5})$/u;
const WORD = /[\p{L}\p{N}]+/gu;

/** Invisible marks around a text that only the log may show. A text that is cut short may keep just one. */
const [OPENS, CLOSES] = ['\u2062', '\u2063'];
const MARKS = /[\u2062\u2063]/g;
const MARKED =
  /(?:(?:\u2062[^\u2063\n]*\u2063?|(?<=^|\n)[^\u2062\u2063\n]*\u2063)(?:[:\s]*(?=\u2062))?)+(?:[^\u2062\u2063\n]*\u2063)?/g;

/** By value, longest first: the name of the variable or var that has it. */
let names = new Map<string, string>();
let hasValues = false;
/** The project's texts are split into words only when a value turns up. */
let unsplit: (() => string[])[] = [];
const publicWords = new Set<string>();
const withheld = new Set<string>();

/** Registers what a variable or a var was given: a text, or every text inside a list or a mapping. */
export function addValue(name: string, value: unknown): void {
  if (Array.isArray(value) || isRecord(value)) {
    for (const item of Object.values(value)) addValue(name, item);
  } else if (typeof value === 'string' || typeof value === 'number') {
    hasValues = true;
    const lines = String(value)
      .split(/\r?\n/)
      .map((line) => line.trim())
      .filter((line) => line.length >= SHORTEST_MASKED && !names.has(line));
    if (lines.length === 0) return;
    names = new Map(
      [...names, ...lines.map((line) => [line, name] as const)].sort(([a], [b]) => b.length - a.length),
    );
  }
}

/** Whether the run has been given any value that the project's files do not show. */
export function hasGivenValues(): boolean {
  return hasValues;
}

/** Registers texts that anyone who can read the repository can see, or work out. */
export function addPublicTexts(texts: () => string[]): void {
  unsplit.push(texts);
}

function wordsOf(text: string): string[] {
  return text.toLowerCase().match(WORD) ?? [];
}

function isPublicWord(word: string): boolean {
  for (const texts of unsplit) for (const each of texts().flatMap(wordsOf)) publicWords.add(each);
  unsplit = [];
  return publicWords.has(word);
}

/** Puts `stand` in the place of each registered value for which it gives a text. */
export function withoutValues(
  text: string,
  stand: (name: string, value: string) => string | undefined,
): string {
  const found = [...names.keys()].filter((value) => text.includes(value));
  if (found.length === 0) return text;
  const pattern = new RegExp(found.map((value) => value.replace(/\W/g, '\\$&')).join('|'), 'g');
  return text.replace(pattern, (value) => stand(names.get(value) ?? '', value) ?? value);
}

/** The registered values. */
export function givenValues(): string[] {
  return [...names.keys()];
}

/** Marks what dbt or the warehouse said about rows or rendered SQL. It may quote any value, in any form. */
export function logOnly(text: string): string {
  return text.replace(MARKS, '').replace(/.+/g, (line) => OPENS + line + CLOSES);
}

export function forLog(text: string): string {
  return redact(text).replace(MARKS, '');
}

export function forPublic(text: string): string {
  const unmarked = !text.includes(OPENS) && !text.includes(CLOSES) ? text : text.replace(MARKED, withhold);
  return withoutValues(redact(unmarked), (name, value) =>
    ORDINARY.test(value) || wordsOf(value).every(isPublicWord) ? undefined : `<${name}>`,
  );
}

function withhold(marked: string): string {
  withheld.add(forLog(marked));
  return "see the job's log";
}

/** What `forPublic` has left out since the last call, for the log to show. */
export function takeWithheld(): string[] {
  const texts = [...withheld];
  withheld.clear();
  return texts;
}

/** Where a piece of rendered code came from. */
export interface Rendering {
  /** Texts besides the project's files whose words it may have, such as dbt's own macros. */
  texts?: string[];
  /** Its template asked the warehouse, so it may hold rows. */
  hasAsked?: boolean;
}

/** Rendered code with the name of each variable and var in place of its value. */
export function maskedCode(code: string): string {
  return withoutValues(redact(code), (name) => `<${name}>`);
}

/**
 * Tells whether masked code is free of values. A template can change a value beyond recognition, as
 * `urlencode` does, so each word must be one that the project's files have.
 */
export function checkOfCode({ texts = [], hasAsked = false }: Rendering): (masked: string) => boolean {
  if (!hasValues && !hasAsked) return () => true;
  const own = new Set([...texts, ...names.values()].flatMap(wordsOf));
  // A loop may count to any small number, and so may a query.
  const isAllowed = (word: string): boolean =>
    /^\d+$/.test(word)
      ? !hasAsked && (word.length < SHORTEST_MASKED || isPublicWord(word))
      : isPublicWord(word);
  return (masked) => wordsOf(masked).every((word) => own.has(word) || isAllowed(word));
}
