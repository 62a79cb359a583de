import { formatSeconds } from '../common/duration.js';
import type { Doubt, ReaderDoubt } from '../model/doubt.js';
import type { Warning } from '../model/warning.js';
import { publicWarning } from './json.js';
import { oneLine, type Paint, warningLines } from './text.js';
import { wordDoubt } from './words/doubts.js';
import { plural } from './words/phrases.js';

export interface Check {
  name: string;
  status: 'ok' | 'failed' | 'not checked';
  message: string;
  fix?: string;
}

/** Something that makes nodes build on every run. */
export interface Limit {
  doubt: Doubt;
  name: string;
  nodes: number;
  seconds: number;
}

export interface Diagnosis {
  checks: Check[];
  /** The most costly first. Absent when the checks did not get that far. */
  limits?: Limit[];
  /** About external tables. */
  warnings: Warning[];
}

export function renderDiagnosis({ checks, limits, warnings }: Diagnosis, paint: Paint): string {
  const styles = { ok: 'green', failed: 'red', 'not checked': 'dim' } as const;
  const lines = checks.flatMap(({ name, status, message, fix }) => [
    `${paint(styles[status], status.padEnd(12))}${name.padEnd(12)}${message.replaceAll('\n', `\n${' '.repeat(24)}`)}`.trimEnd(),
    ...(fix ? [`${' '.repeat(24)}Fix: ${fix}`] : []),
  ]);
  lines.push(...warningLines(warnings, paint));
  if (!limits) return lines.join('\n');
  const listed = limits
    .map(publicLimit)
    .flatMap(({ name, why, fix, nodes, seconds }) => [
      `  ${oneLine(name)}: ${oneLine(why)}. ${plural(nodes, 'node')} built on every run${seconds > 0 ? `, about ${formatSeconds(seconds)}` : ''}.`,
      `    Fix: ${oneLine(fix)}`,
    ]);
  return [
    ...lines,
    '',
    paint('bold', limits.length > 0 ? 'What limits reuse, most costly first' : 'Nothing limits reuse.'),
    ...listed,
  ].join('\n');
}

function publicLimit({ name, doubt, nodes, seconds }: Limit): Omit<Limit, 'doubt'> & ReaderDoubt {
  return { name, ...wordDoubt(doubt), nodes, seconds };
}

export function publicDiagnosis({ checks, limits, warnings }: Diagnosis): object {
  return { version: 1, checks, limits: limits?.map(publicLimit), warnings: warnings.map(publicWarning) };
}
