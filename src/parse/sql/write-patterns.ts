/**
 * Finds writes in text that is not whole SQL, such as a template or the body of a function. `changesOf` reads
 * real statements, and says what they write to.
 */

const KINDS = 'table|view|schema|database|index|function|macro|procedure|sequence|type|trigger';
const REMOVES_ROWS = String.raw`delete\s+from\b|truncate\s+[^\s(]`;
const STARTS_A_REMOVAL = new RegExp(String.raw`\b(?:${REMOVES_ROWS})`, 'i');

/** A template's normal form spells Jinja's `list.copy()` and `dict.update(…)` with spaces. */
const METHOD_CALL = String.raw`(?<=\. )\w+ \(`;

/** Matches where a statement that writes begins. */
const STARTS_A_WRITE = new RegExp(
  String.raw`(?<![\w.])(?!${METHOD_CALL})(?=${[
    REMOVES_ROWS,
    String.raw`insert\s+(?:into|overwrite|or|all)\b|merge\s+into\b|update\s[^;]{1,200}?\sset\s`,
    String.raw`copy\s+(?:into\b|\(|[^;]{1,200}?\s(?:from|to)\s)`,
    String.raw`(?:grant|revoke)\s[^;]{1,200}?\s(?:on|to|from)\s`,
    String.raw`(?:create|drop|alter|refresh)\s+(?:\w+\s+){0,4}?(?:${KINDS})\b|comment\s+on\b`,
    String.raw`(?<!%[-+]?\s*)(?:call\s+[^\s(]+\s*\(|do\s+\$)|execute\s+immediate\b`,
  ].join('|')})`,
  'gi',
);

export function hasWritingStatement(text: string): boolean {
  return text.search(STARTS_A_WRITE) >= 0;
}

export function removesRows(text: string): boolean {
  return STARTS_A_REMOVAL.test(text);
}

/** Whether a query is only run for what its function does, as `select purge()` is. */
export function onlyCalls(text: string): boolean {
  return /(?:^|;)\s*select\s+(?!set_config|current_|pg_|version\b|now\b)\w+\s*\([^;()]*\)\s*(?:;|$)/i.test(
    text,
  );
}

export function advancesSequence(text: string): boolean {
  return /\b(?:(?:get)?next|set)val\b/i.test(text);
}

/** Ends the statement before each write. In a template with all its branches, one can run on into the next. */
export function withWritesApart(text: string): string {
  return text.replace(STARTS_A_WRITE, '\n;');
}

const CREATES_FUNCTION =
  /\bcreate\s+(?:\w+\s+){0,4}?(?:function|macro)\s+(?:if\s+not\s+exists\s+)?((?:"[^"]*"|[^\s(])+)/gi;

/** Their names, as they are written. */
export function createdFunctions(text: string): string[] {
  return [...text.matchAll(CREATES_FUNCTION)].map(([, name = '']) => name);
}

const CREATES_TEMPORARY = /\bcreate\s+(?:\w+\s+){0,3}?temp(?:orary)?\s+(?:table|view)\s+(\w+)\s/gi;

/** The names of the temporary tables and views that it creates, in lower case. */
export function createdTemporaries(text: string): string[] {
  return [...text.matchAll(CREATES_TEMPORARY)].map(([, name = '']) => name.toLowerCase());
}
