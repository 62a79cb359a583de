import type { Decision, Plan } from '../model/plan.js';
import { causeOf, isHeld } from '../model/reason.js';
import type { Warning } from '../model/warning.js';
import { digestOf, hasFailed, whyOf } from './digest.js';
import { listOf } from './words/phrases.js';
import { warningsSince, wordWarning } from './words/warnings.js';

export type Paint = (style: 'bold' | 'dim' | 'yellow' | 'red' | 'green', text: string) => string;

export const unpainted: Paint = (_style, text) => text;

/** Names and messages may hold line breaks or terminal escapes. */
export function oneLine(text: string): string {
  return text.replace(/\s*[\p{Cc}\u2028\u2029]+\s*/gu, ' ');
}

const WIDEST_NAME = 48;

export function section(title: string, decisions: Decision[], paint: Paint, why = whyOf): string[] {
  if (decisions.length === 0) return [];
  const width = decisions.reduce(
    (widest, { name }) => Math.min(WIDEST_NAME, Math.max(widest, name.length)),
    0,
  );
  return [
    '',
    paint('bold', title),
    ...decisions.map((each) => `  ${oneLine(each.name).padEnd(width)}  ${paint('dim', oneLine(why(each)))}`),
  ];
}

export function warningLines(warnings: Warning[], paint: Paint): string[] {
  return warnings.map((warning) => `${paint('yellow', 'Warning:')} ${oneLine(wordWarning(warning))}`);
}

export function renderPlan(plan: Plan, paint: Paint): string {
  const { headline, notes, built, reused, testsRun } = digestOf(plan, false);
  const current = reused.filter((each) => !isHeld(each));
  const builtIds = new Set(built.map(({ id }) => id));
  // A test that follows from a build needs no line of its own.
  const ownTests = testsRun.filter(
    ({ reasons }) =>
      !reasons.some((reason) => reason.code === 'never-built' || builtIds.has(causeOf(reason) ?? '')),
  );
  return [
    `${paint('bold', headline)} (${oneLine(plan.environment)})`,
    ...notes.map(oneLine),
    ...warningLines(plan.warnings, paint),
    ...section('Build', built, paint),
    ...section('Test', ownTests, paint),
    ...section('Held', reused.filter(isHeld), paint),
    ...(current.length > 0
      ? [
          '',
          paint('bold', 'Reuse'),
          `  ${oneLine(
            listOf(
              current.map(({ name }) => name),
              20,
            ),
          )}  ${paint('dim', whyOf(current[0] as Decision))}`,
        ]
      : []),
  ].join('\n');
}

/** After dbt's own output. `shown` are the warnings that were printed with the plan. */
export function renderOutcome(plan: Plan, shown: Warning[], paint: Paint): string {
  const { headline, notes } = digestOf(plan, true);
  const failed = plan.decisions.filter(hasFailed);
  return [
    `${paint(failed.length > 0 ? 'red' : 'green', headline)} (${oneLine(plan.environment)})`,
    ...notes.map(oneLine),
    ...warningLines(warningsSince(shown, plan.warnings), paint),
    ...section('Failed', failed, paint, ({ status }) => status ?? ''),
  ].join('\n');
}
