import { formatSeconds, totalSeconds } from '../../common/duration.js';
import type { Change } from '../../model/change.js';
import type { ColumnChange } from '../../model/columns.js';
import type { Decision, Plan } from '../../model/plan.js';
import { isTest } from '../../model/project.js';
import { hasFailed } from '../digest.js';
import { alert, bullets, code, details, escape, fenced, fitting, html, table } from '../markdown.js';
import { rowDiffLines } from '../row-diffs.js';
import { decisionTable, reasonLinks, refreshLines, warningLines } from '../summary.js';
import { listOf, plural, shortCommit, shorten } from '../words/phrases.js';
import { wordWarning } from '../words/warnings.js';
import {
  changeHeadline,
  describeCause,
  type Impact,
  impactOf,
  dueAnyway,
  NO_EFFECT,
  wordBreakage,
} from './impact.js';
import { renderGraph } from './mermaid.js';

/** GitHub allows 65,536 characters in a comment and 1 MiB in a summary. The parts take 97% of these. */
export const COMMENT_BYTES = 60_000;
export const SUMMARY_BYTES = 400_000;

const MOST_ROWS = 10;
const MOST_UNFOLDED = 5;
const MOST_DIFFS = 10;

export function expectedTime({ changed, downstream, tests }: Impact): string {
  const built = [...changed, ...downstream];
  const untimed = built.filter(({ seconds }) => seconds === undefined).length;
  const testing = tests.length > 0 ? ` ${plural(tests.length, 'test')} will run.` : '';
  if (built.length === 0) return `This change rebuilds nothing.${testing}`;
  if (untimed === built.length) return `No run times are recorded for these yet.${testing}`;
  const more = untimed > 0 ? `, plus ${plural(untimed, 'node')} with no recorded time` : '';
  return `Expected run time: ${formatSeconds(totalSeconds([...built, ...tests]))}${more}.${testing}`;
}

function changedTable(impact: Impact, bytes: number): string[] {
  const causes = (decision: Decision): string =>
    listOf(
      impact.causesOf(decision).map((cause) => describeCause(cause, code)),
      4,
    );
  const timed = [...impact.changed, ...impact.downstream].some(({ seconds }) => seconds);
  const top = table(
    ['Changed', 'Cause', 'Downstream', ...(timed ? ['Total time'] : [])],
    impact.changed.slice(0, MOST_ROWS),
    bytes / 2,
    (decision) => {
      const { count, seconds } = impact.reach([decision.id]);
      return [
        code(decision.name),
        causes(decision),
        String(count - 1),
        ...(timed ? [seconds > 0 ? formatSeconds(seconds) : '?'] : []),
      ];
    },
  );
  const rest = impact.changed.slice(MOST_ROWS);
  const folded = table(['Changed', 'Cause'], rest, bytes / 2, (decision) => [
    code(decision.name),
    causes(decision),
  ]);
  return [...top, ...(rest.length > 0 ? details(`${rest.length} more changed`, folded) : [])];
}

function columnTable(columns: ColumnChange[], bytes: number): string[] {
  const names = (list: string[]): string => listOf(list.map(code), MOST_UNFOLDED);
  const lines = table(
    ['Column', 'Change', 'Used by'],
    columns,
    bytes,
    ({ model, column, change, usedBy }) => [
      code(`${model}.${column}`),
      change,
      names(usedBy) || 'no model or test',
    ],
  );
  return columns.length > MOST_ROWS
    ? details(`<b>Columns</b> (${columns.length})`, lines)
    : columns.length > 0
      ? lines
      : [];
}

function breakages(columns: ColumnChange[], bytes: number): string[] {
  const broken = columns.filter(({ breaks }) => breaks.length > 0);
  if (broken.length === 0) return [];
  const lines = bullets(broken, bytes, (change) => wordBreakage(change, code));
  return alert('CAUTION', lines);
}

function diffs(change: Change, { changed }: Impact, bytes: number): string[] {
  const candidates = changed.filter(({ reasons }) =>
    reasons.some(({ code: reason }) => reason === 'code-changed'),
  );
  const { lines } = fitting(candidates.slice(0, MOST_DIFFS), bytes, ({ id, name }) => {
    const diff = change.diffOf(id);
    return diff.length > 0
      ? details(`Compiled SQL of <code>${html(name)}</code>`, fenced('diff', diff)).join('\n')
      : '';
  });
  const left = candidates.length - lines.length;
  return [
    ...lines.filter(Boolean),
    ...(left > 0 ? [`${plural(left, 'more diff')} left out for lack of room.`, ''] : []),
  ];
}

/** Stands where a deferred build's outcome goes. */
const OUTCOME = '<!-- outcome -->';
/** The share of a comment that it may take. */
export const SHARE_OF_OUTCOME = 0.35;

/** Adds to a comment what failed in the build, and which rows change. `commit` is the one that was built. */
export function withOutcome(comment: string, plan: Plan, commit: string): string {
  const bytes = COMMENT_BYTES * SHARE_OF_OUTCOME;
  const failed = plan.decisions.filter(hasFailed);
  const wordFailure = (each: Decision): string =>
    `${code(each.name)} ${isTest(each) ? 'fails' : 'does not build'}.`;
  const warnings = plan.warnings.filter((each) => each.code === 'not-compared' || each.code === 'not-copied');
  const lines = [
    markOfBuild(commit),
    ...(failed.length > 0 ? alert('CAUTION', bullets(failed, bytes / 20, wordFailure)) : []),
    ...rowDiffLines(plan.rowDiffs, bytes * 0.85, '####'),
    ...warningLines({ ...plan, warnings }, bytes / 20, 'NOTE'),
    ...(plan.rowDiffs?.length ? ['#### What merging rebuilds', ''] : []),
  ];
  return comment.replace(OUTCOME, () => lines.join('\n'));
}

export function markOfBuild(commit: string): string {
  return `<!-- built ${commit} -->`;
}

/** The pull request's comment, and its job summary. It leads with what does not compile, and with what breaks. */
export function renderChange(change: Change, bytes: number, footer = ''): string {
  const { plan, noEffect } = change;
  const impact = impactOf(change);
  const { changed, downstream, exposures } = impact;
  const share = (percent: number): number => (bytes * percent) / 100;
  const notChecked = plan.warnings.filter((each) => each.code === 'not-checked').map(wordWarning);
  const titled = (title: string, items: string[], text: (item: string) => string): string[] => {
    const list = bullets(items, share(4), text);
    return items.length > MOST_UNFOLDED
      ? details(`<b>${title}</b> (${items.length})`, list)
      : items.length > 0
        ? [`**${title}**`, '', ...list]
        : [];
  };
  const outdated = new Set(
    plan.warnings
      .filter((each) => each.code === 'old-rows' || each.code === 'old-definition')
      .map(({ id }) => id),
  );
  const leftBehind = plan.warnings.flatMap((each) => (each.code === 'left-behind' ? [each.relation] : []));
  const folded = (title: string, decisions: Decision[], percent: number): string[] =>
    decisions.length > 0
      ? details(`${title} (${decisions.length})`, decisionTable(decisions, 'Node', share(percent)))
      : [];
  const why = new Map(noEffect.map((each) => [each.file, NO_EFFECT[each.why]]));
  const others = plan.warnings.filter(
    (each) =>
      ![
        'old-rows',
        'old-definition',
        'left-behind',
        'not-checked',
        'not-compiled',
        'breaking-contract',
      ].includes(each.code),
  );
  const contracts = plan.warnings.filter((each) => each.code === 'breaking-contract');
  return [
    `### Statewise: ${changeHeadline(plan, impact)}`,
    '',
    ...warningLines(
      { ...plan, warnings: plan.warnings.filter((each) => each.code === 'not-compiled') },
      share(3),
      'CAUTION',
    ),
    ...notChecked.slice(0, 3).flatMap((message) => ['> [!NOTE]', `> ${escape(shorten(message, 500))}`, '']),
    ...warningLines({ ...plan, warnings: contracts }, share(5), 'CAUTION'),
    ...breakages(plan.columns ?? [], share(2)),
    OUTCOME,
    expectedTime(impact),
    '',
    ...warningLines({ ...plan, warnings: others }, share(3)),
    ...refreshLines(plan, share(4), '####'),
    ...(changed.length > 0 ? changedTable(impact, share(16)) : []),
    ...columnTable(plan.columns ?? [], share(4)),
    ...diffs(change, impact, share(24)),
    ...renderGraph(change, impact),
    ...titled(
      'Needs a full refresh, or it keeps the old logic',
      plan.decisions.filter(({ id }) => outdated.has(id)).map(({ name }) => name),
      code,
    ),
    ...titled('Exposures affected', exposures, code),
    ...titled('Left behind in the warehouse, for you to drop', leftBehind, escape),
    ...titled('Edited with no effect', [...why.keys()], (file) => `${code(file)} (${why.get(file)})`),
    ...folded('Rebuilt downstream', downstream, 10),
    ...folded('Tests that will run', impact.tests, 4),
    ...folded(...dueAnyway(plan), 6),
    `<sub>Project ${code(change.project.name)}, environment ${code(plan.environment)}, compared with ${escape(shortCommit(plan.base ?? ''))}.${footer} ${reasonLinks(plan)}</sub>`,
  ].join('\n');
}
