import { diffArrays } from 'diff';
import { sqlLines } from '../parse/sql/normal-form.js';

const CONTEXT_LINES = 2;
const MOST_LINES = 60;
const LONGEST_LINE = 200;
/** Bounds the time that two unlike texts take. */
const MOST_EDITS = 2000;
const LEFT_OUT = '(line left out: it may hold the value of a variable, a var or a row)';

interface Line {
  text: string;
  normal: string;
  number: number;
}

function linesOf(text: string, dialect: string | undefined): Line[] {
  const lines = dialect
    ? sqlLines(text, dialect)
    : text.split(/\r?\n/).map((line) => ({ text: line, normal: line.trimEnd() }));
  return lines
    .map((line, index) => ({ ...line, number: index + 1 }))
    .filter(({ normal }) => normal.trim() !== '');
}

function compareLines(
  before: string,
  after: string,
  dialect: string | undefined,
): (Line & { mark: string })[] {
  const [old, fresh] = [linesOf(before, dialect), linesOf(after, dialect)];
  const parts = diffArrays(old, fresh, {
    comparator: (a, b) => a.normal === b.normal,
    maxEditLength: MOST_EDITS,
  }) ?? [
    { value: old, removed: true, added: false },
    { value: fresh, removed: false, added: true },
  ];
  return parts.flatMap(({ value, added, removed }) =>
    value.map((line) => ({ ...line, mark: added ? '+' : removed ? '-' : ' ' })),
  );
}

/** A short unified diff. With a `dialect`, lines that differ only in comments or spacing count as the same. */
export function diffCode(
  before: string,
  after: string,
  dialect: string | undefined,
  mayShow: (line: string) => boolean = () => true,
): string[] {
  let lines = compareLines(before, after, dialect);
  // The difference lies inside a literal that spans lines.
  if (lines.every(({ mark }) => mark === ' ')) lines = compareLines(before, after, undefined);
  const isShown = (index: number): boolean =>
    lines
      .slice(Math.max(0, index - CONTEXT_LINES), index + CONTEXT_LINES + 1)
      .some(({ mark }) => mark !== ' ');
  const shown: string[] = [];
  lines.forEach(({ mark, text }, index) => {
    if (!isShown(index)) return;
    if (shown.length > 0 && !isShown(index - 1)) shown.push('@@ … @@');
    const line = (mayShow(text) ? text : LEFT_OUT).trimEnd().replace(/[^\P{Cc}\t]|[\u2028\u2029]/gu, ' ');
    shown.push(`${mark} ${line.length > LONGEST_LINE ? `${line.slice(0, LONGEST_LINE)}…` : line}`);
  });
  return shown.length > MOST_LINES
    ? [...shown.slice(0, MOST_LINES), `@@ ${shown.length - MOST_LINES} more lines left out @@`]
    : shown;
}

/** The lines of `after` at which it differs from `before`. A removed line counts at the one that follows it. */
export function changedLines(
  before: string,
  after: string,
  dialect: string | undefined,
): { number: number; text: string }[] {
  const withoutComments = (text: string): string =>
    text.replace(/\{#[^]*?#\}/g, (comment) => comment.replace(/[^\n]/g, ''));
  const lines = compareLines(withoutComments(before), withoutComments(after), dialect);
  let following = lines.findLast(({ mark }) => mark !== '-')?.number ?? 1;
  const changed = lines.toReversed().flatMap(({ mark, number, text }) => {
    if (mark !== '-') following = number;
    return mark === ' ' ? [] : [{ number: following, text }];
  });
  return changed.reverse();
}
