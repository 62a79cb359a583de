import type { Change } from '../../model/change.js';
import { oneLine, type Paint, section, warningLines } from '../text.js';
import { listOf, plural, shortCommit } from '../words/phrases.js';
import { changeHeadline, describeCause, impactOf, NO_EFFECT } from './impact.js';
import { expectedTime } from './markdown.js';

const MOST_DIFFS = 10;

/** The pull request's report, for a terminal. */
export function renderChangeText(change: Change, paint: Paint): string {
  const { plan, noEffect } = change;
  const impact = impactOf(change);
  const { changed, exposures } = impact;
  const list = (title: string, lines: string[]): string[] =>
    lines.length > 0 ? ['', paint('bold', title), ...lines.map((line) => `  ${line}`)] : [];
  const painted = (line: string): string =>
    line.startsWith('+') ? paint('green', line) : line.startsWith('-') ? paint('red', line) : line;
  return [
    `${paint('bold', changeHeadline(impact))} (compared with ${oneLine(shortCommit(plan.base ?? ''))})`,
    expectedTime(impact),
    ...warningLines(plan.warnings, paint),
    ...section('Changed', changed, paint, (decision) =>
      listOf(impact.causesOf(decision).map((cause) => describeCause(cause, String))),
    ),
    ...section('Rebuilt downstream', impact.downstream, paint),
    ...changed
      .slice(0, MOST_DIFFS)
      .flatMap(({ id, name }) => list(`Compiled SQL of ${oneLine(name)}`, change.diffOf(id).map(painted))),
    ...(changed.length > MOST_DIFFS
      ? ['', `${plural(changed.length - MOST_DIFFS, 'more diff')} left out.`]
      : []),
    ...list('Exposures affected', exposures.map(oneLine)),
    ...list(
      'Edited with no effect',
      noEffect.map(({ file, why }) => oneLine(`${file}: ${NO_EFFECT[why]}`)),
    ),
    ...section('Due anyway, without this change', plan.dueAnyway ?? [], paint),
  ].join('\n');
}
