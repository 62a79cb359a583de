import { basename } from 'node:path';
import { type ErrorCode, StatewiseError } from '../../common/errors.js';
import { readText } from '../../common/files.js';
import { memoized } from '../../common/memoize.js';
import { readYaml } from '../../parse/yaml/read.js';
import { DEEPEST_NESTING, type Excess, MOST_ALIASED_VALUES } from '../../parse/yaml/values.js';
import type { InFolder } from './installation.js';
import { type Answer, loadWithDbt } from './python.js';

/** Commands may not import the parsers, so they take this from here. */
export { isMapping } from '../../parse/yaml/values.js';

/** A function, since the first use of a locale takes tens of milliseconds. */
const excesses = (): Record<Excess, [cause: string, fix: string]> => ({
  cycle: ['has an alias inside the value that it names', 'Remove that alias.'],
  nesting: [`is nested more than ${DEEPEST_NESTING} levels deep`, 'Nest it less deeply.'],
  aliases: [
    `has aliases that stand for more than ${MOST_ALIASED_VALUES.toLocaleString('en-US')} values`,
    'Use fewer aliases inside values that have an anchor.',
  ],
});

/** One command reads a file several times. */
const readOnce = memoized(readYaml);
/** Each question starts Python. */
const answers = new Map<string, Answer | undefined>();

function askOnce(dbt: InFolder, text: string): Answer | undefined {
  const key = JSON.stringify([dbt.command, dbt.workDir, text]);
  if (!answers.has(key)) answers.set(key, loadWithDbt(dbt, [text])?.[0]);
  return answers.get(key);
}

/** Where our reader is unsure, dbt's decides. An error names the line but never quotes it, since it may hold a password. */
export function parseDbtYaml(text: string, source: string, code: ErrorCode, dbt: InFolder): unknown {
  const ours = readOnce(text);
  const reading = (ours.is === 'unsure' && askOnce(dbt, text)) || ours;
  if (reading.is === 'read') return reading.value;
  if (reading.is === 'too-large') {
    const [cause, fix] = excesses()[reading.excess];
    throw new StatewiseError(code, `${source} ${cause}.`, fix);
  }
  if (reading.is === 'unsure') {
    throw new StatewiseError(
      code,
      `${source}, line ${reading.line}, has YAML that Statewise cannot read by itself (${reading.cause}), and dbt's Python was not found to read it.`,
      'Correct the YAML there or write it more plainly, indenting with spaces; or set dbt to the path of dbt 1.',
    );
  }
  // dbt's own wording may quote the document, so the cause is ours.
  const doubt = ours.is === 'unsure' ? ours : undefined;
  throw new StatewiseError(
    code,
    `${source}, line ${doubt?.line}, is not valid YAML (${doubt?.cause}).${reading.line && reading.line !== doubt?.line ? ` dbt stops at line ${reading.line}.` : ''}`,
    'Correct the YAML there, indenting with plain spaces.',
  );
}

/** dbt strips the space around every file but the profile. Leading line breaks stay, to keep the lines' numbers. */
function stripped(text: string): string {
  return text.replace(/^\s+/, (space) => space.replace(/[^\r\n]/g, '')).trimEnd();
}

/** Undefined when there is no such file, and null when it is empty. */
export function readDbtYaml(path: string, code: ErrorCode, dbt: InFolder): unknown {
  const text = readText(path, code);
  if (text === undefined) return undefined;
  return parseDbtYaml(basename(path) === 'profiles.yml' ? text : stripped(text), path, code, dbt);
}
