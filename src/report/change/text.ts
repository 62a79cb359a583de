import type { Change } from '../../model/change.js';
import { type Layout, Page } from '../terminal/page.js';
import { addDecisions, addRefreshes } from '../terminal/plan.js';
import { addWarnings } from '../terminal/warnings.js';
import { listOf, plural, shortCommit } from '../words/phrases.js';
import { changeHeadline, describeCause, impactOf, dueAnyway, NO_EFFECT, wordBreakage } from './impact.js';
import { expectedTime } from './markdown.js';

const MOST_DIFFS = 10;
const MOST_CHANGED = 20;
const MOST_OTHERS = 10;

/** The pull request's report, for a terminal. */
export function renderChangeText(change: Change, layout: Layout): string {
  const { plan, noEffect } = change;
  const impact = impactOf(change);
  const { changed, exposures } = impact;
  const page = new Page(layout);
  page.paragraph(`${changeHeadline(plan, impact)} (compared with ${shortCommit(plan.base ?? '')})`, {
    style: 'bold',
  });
  page.paragraph(expectedTime(impact));
  page.table('Changed', changed, MOST_CHANGED, (decision) => [
    decision.name,
    listOf(impact.causesOf(decision).map((cause) => describeCause(cause, String))),
  ]);
  const { columns = [] } = plan;
  page.table('Columns', columns, MOST_CHANGED, ({ model, column, change: how, usedBy }) => [
    `${model}.${column}`,
    `${how}; used by ${listOf(usedBy) || 'no model or test'}`,
  ]);
  const [broken] = page.split(
    columns.filter(({ breaks }) => breaks.length > 0),
    MOST_CHANGED,
  );
  for (const each of broken) page.paragraph(wordBreakage(each, String), { indent: 2, style: 'red' });
  addDecisions(page, 'Rebuilt downstream', impact.downstream, MOST_OTHERS);
  addRefreshes(page, plan);
  const [compared, rest] = page.split(changed, MOST_DIFFS);
  for (const { id, name } of compared) {
    const diff = change.diffOf(id);
    if (diff.length > 0) page.heading(`Compiled SQL of ${name}`);
    for (const line of diff)
      page.code(line, line.startsWith('+') ? 'green' : line.startsWith('-') ? 'red' : undefined);
  }
  if (rest.length > 0) page.heading(`${plural(rest.length, 'more diff')} left out`);
  if (exposures.length > 0) page.heading('Exposures affected');
  page.names(exposures, { indent: 2 });
  page.table('Edited with no effect', noEffect, MOST_OTHERS, ({ file, why }) => [file, NO_EFFECT[why]]);
  addDecisions(page, ...dueAnyway(plan), MOST_OTHERS);
  addWarnings(page, plan.warnings);
  return page.toString();
}
