import { manualLink } from '../common/product.js';
import type { Decision, Plan } from '../model/plan.js';
import { isTest } from '../model/project.js';
import { isHeld } from '../model/reason.js';
import { digestOf, hasFailed, REFRESH_NOTE, REFRESH_TITLE, refreshedIn, whyOf } from './digest.js';
import { alert, bullets, code, details, escape, table } from './markdown.js';
import { rowDiffLines } from './row-diffs.js';
import { type GraphToDraw, renderRunGraph } from './run-graph.js';
import { wordStaleness } from './words/freshness.js';
import { listOf, plural, shortenMiddle } from './words/phrases.js';
import { wordWarning } from './words/warnings.js';

/** GitHub drops a summary over 1 MiB whole. The nine parts together stay well under that. */
const PART_BYTES = 110_000;
/** A longer table would push failed tests out of sight. */
const MOST_OPEN_ROWS = 25;
const MOST_TROUBLES = 5;

export function warningLines(plan: Plan, bytes: number, kind = 'WARNING'): string[] {
  if (plan.warnings.length === 0) return [];
  const lines = bullets(plan.warnings, bytes, (warning) => escape(shortenMiddle(wordWarning(warning), 2000)));
  return alert(kind, lines);
}

/** `heading` is the Markdown that starts one, such as `###`. */
export function refreshLines(plan: Plan, bytes: number, heading: string): string[] {
  const names = refreshedIn(plan);
  return names.length > 0
    ? [`${heading} ${REFRESH_TITLE}`, '', REFRESH_NOTE, '', ...bullets(names, bytes, code)]
    : [];
}

export function decisionTable(
  decisions: Decision[],
  noun: string,
  bytes: number,
  withResult = false,
): string[] {
  const result = (decision: Decision): string => {
    const status = escape(decision.status ?? 'not run');
    return hasFailed(decision) ? `**${status}**` : status;
  };
  return table([noun, ...(withResult ? ['Result'] : []), 'Why'], decisions, bytes, (decision) => [
    code(decision.name),
    ...(withResult ? [result(decision)] : []),
    escape(whyOf(decision)),
  ]);
}

/** Nobody can open a file on GitHub's runner, so there a manual without a web address is only named. */
export function manualNote(title: string, page: string, anchor: string): string {
  const address = manualLink(page, anchor);
  return address.startsWith('file:') && process.env.GITHUB_ACTIONS
    ? `${title}: see docs/${page}.md in Statewise.`
    : `<a href="${address}">${title}</a>`;
}

/** Where the manual explains each reason and warning in the plan. */
export function reasonLinks({ decisions, warnings }: Plan): string {
  const codes = new Set<string>([
    ...decisions.flatMap(({ reasons }) => reasons.map((reason) => reason.code)),
    ...warnings.map((warning) => warning.code),
  ]);
  const address = (anchor: string): string => manualLink('decisions', anchor);
  if (!address('').startsWith('http')) return manualNote('The reasons explained', 'decisions', 'reasons');
  return `Explained: ${[...codes].map((each) => `<a href="${address(each)}">${each}</a>`).join(', ')}`;
}

function troubleLines({ troubles, decisions, warnings }: Plan): string[] {
  if (!troubles) return [];
  const skipped = decisions.filter((each) => each.status === 'skipped' && !isTest(each)).length;
  const lists = [
    decisions
      .filter(hasFailed)
      .map((each) => `${code(each.name)} ${isTest(each) ? 'fails' : 'failed to build'}.`),
    skipped > 0 ? [`${plural(skipped, 'node')} downstream ${skipped > 1 ? 'were' : 'was'} skipped.`] : [],
    warnings.flatMap((each) =>
      each.code === 'source-stale'
        ? `${code(each.name)} is stale: ${wordStaleness(each.source, each.now)}.`
        : [],
    ),
    troubles.exposures.map(
      ({ name, causes }) =>
        `The exposure ${code(name)} is left behind by ${listOf(
          causes.map((each) => code(each.name)),
          3,
        )}.`,
    ),
  ];
  const kinds = ['failures', '', 'stale sources', 'exposures'];
  const lines = lists.flatMap((list, at) =>
    list.length > MOST_TROUBLES
      ? [...list.slice(0, MOST_TROUBLES - 1), `… and ${list.length - MOST_TROUBLES + 1} more ${kinds[at]}.`]
      : list,
  );
  return alert(
    'CAUTION',
    bullets(lines, PART_BYTES, (line) => line),
  );
}

/** The job summary. `finished`: dbt has run, or was not needed. */
export function renderSummary(plan: Plan, finished: boolean, toDraw?: GraphToDraw): string {
  const { headline, notes, built, reused, testsRun, testsReused } = digestOf(plan, finished);
  const shown = (title: string, decisions: Decision[], noun: string, withResult = false): string[] =>
    decisions.length > 0
      ? [`### ${title}`, '', ...decisionTable(decisions, noun, PART_BYTES, withResult)]
      : [];
  const folded = (title: string, decisions: Decision[], noun: string, withResult = false): string[] =>
    decisions.length > 0
      ? details(`${title} (${decisions.length})`, decisionTable(decisions, noun, PART_BYTES, withResult))
      : [];
  const failedFirst = built.toSorted((a, b) => Number(hasFailed(b)) - Number(hasFailed(a)));
  const stale = plan.troubles?.stale ?? [];
  // The first few stale sources stand at the top.
  const warnings = plan.warnings.filter((each) => each.code !== 'source-stale' || stale.length === 0);
  const current = reused.filter((each) => !isHeld(each));
  return [
    `## Statewise: ${headline}${stale.length > 0 ? `, ${plural(stale.length, 'stale source')}` : ''}`,
    '',
    ...troubleLines(plan),
    [`Environment ${code(plan.environment)}.`, ...notes.map(escape)].join(' '),
    '',
    ...warningLines({ ...plan, warnings }, PART_BYTES),
    ...rowDiffLines(plan.rowDiffs, PART_BYTES / 4, '###'),
    ...refreshLines(plan, PART_BYTES, '###'),
    ...(toDraw ? renderRunGraph(plan, toDraw, finished) : []),
    ...shown(
      built.some(hasFailed) ? 'Built or failed' : finished ? 'Built' : 'To build',
      failedFirst.slice(0, MOST_OPEN_ROWS),
      'Node',
      finished,
    ),
    ...folded('The others', failedFirst.slice(MOST_OPEN_ROWS), 'Node', finished),
    ...shown('Failed tests', testsRun.filter(hasFailed), 'Test', true),
    ...(stale.length > MOST_TROUBLES
      ? details(
          `Stale sources (${stale.length})`,
          bullets(stale, PART_BYTES / 4, ({ name }) => code(name)),
        )
      : []),
    ...shown('Reused: held back', reused.filter(isHeld), 'Node'),
    ...(current.length <= 10 ? shown('Reused', current, 'Node') : folded('Reused', current, 'Node')),
    ...folded(
      finished ? 'Tests run' : 'Tests to run',
      testsRun.filter((each) => !hasFailed(each)),
      'Test',
      finished,
    ),
    ...folded('Tests reused, not run again', testsReused, 'Test'),
    `<sub>${reasonLinks(plan)}</sub>`,
  ].join('\n');
}
