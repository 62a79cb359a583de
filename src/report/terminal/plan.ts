import { groupBy } from '../../common/graph.js';
import type { Decision, Plan } from '../../model/plan.js';
import { isTest } from '../../model/project.js';
import { isHeld, type Reason } from '../../model/reason.js';
import type { Samples } from '../../model/row-diff.js';
import type { Warning } from '../../model/warning.js';
import {
  type Digest,
  digestOf,
  hasFailed,
  linesOnBatches,
  REFRESH_NOTE,
  REFRESH_TITLE,
  refreshedIn,
  whyOf,
} from '../digest.js';
import { kindOf, nodesOf, type RootCause, rootCausesOf } from '../root-causes.js';
import { addRowDiffs } from '../row-diffs.js';
import { wordSaving } from '../savings/words.js';
import { wordCause } from '../words/causes.js';
import { countByType, listOf, plural } from '../words/phrases.js';
import { warningsSince } from '../words/warnings.js';
import { type Layout, Page } from './page.js';
import { addWarnings } from './warnings.js';

const MOST_CAUSES = 10;
const MOST_INPUTS_OF_A_KIND = 5;
const MOST_HELD = 5;
const MOST_BATCHED = 10;
const MOST_FAILED = 20;

const namesOf = (decisions: Decision[]): string[] => decisions.map(({ name }) => name);
const withoutTests = (decisions: Decision[]): Decision[] => decisions.filter((each) => !isTest(each));

/** Its input changed, so a reader of the plan would expect it to run. */
const isSpared = ({ reasons }: Decision): boolean =>
  reasons.some(({ code }) => code === 'unused-columns' || code === 'same-rows');

export function addDecisions(page: Page, title: string, decisions: Decision[], most: number): void {
  page.table(title, decisions, most, (decision) => [decision.name, whyOf(decision)]);
}

/** Names every one, however many there are. */
export function addRefreshes(page: Page, plan: Plan): void {
  const names = refreshedIn(plan);
  if (names.length === 0) return;
  page.heading(REFRESH_TITLE);
  page.paragraph(REFRESH_NOTE, { indent: 2, style: 'yellow' });
  page.paragraph(names.join(', '), { indent: 4 });
}

function addBatches(page: Page, decisions: Decision[]): void {
  const shown = decisions
    .map((each) => ({ name: each.name, lines: linesOnBatches(each) }))
    .filter(({ lines }) => lines.length > 0);
  page.table('Batches', shown, MOST_BATCHED, ({ name, lines }) => [name, lines.join('; ')]);
}

function addCause(page: Page, cause: RootCause): void {
  const { title, advice } = wordCause(cause.reason, cause.inputs);
  const all = nodesOf(cause);
  const models = withoutTests(all);
  // Where the title names no input, the nodes that have the reason themselves are the news.
  const [direct, downstream] =
    cause.inputs.length > 0 ? [models, []] : [withoutTests(cause.direct), withoutTests(cause.downstream)];
  const below = downstream.length > 0 ? `, and ${downstream.length} downstream` : '';
  const named = direct.length > 0 ? direct : cause.inputs.length > 0 ? all : cause.direct;
  page.paragraph(`${title}: ${countByType(named)}${below}`, { indent: 2 });
  if (advice) page.paragraph(advice, { indent: 4 });
  if (page.layout.verbose) return;
  const marked = (nodes: Decision[]): string[] =>
    nodes.map(({ name, grounds }) =>
      grounds?.isEdited && cause.reason.code === 'new-data' ? `${name} (also edited)` : name,
    );
  page.names(marked(named), { indent: 4, style: 'dim' });
  page.names(marked(downstream), { indent: 4, label: 'Downstream: ', labelStyle: 'dim', style: 'dim' });
}

function addCauses(page: Page, title: string, causes: RootCause[]): void {
  if (causes.length === 0) return;
  page.heading(title);
  // An edit is never folded away, however many loads set off more.
  const [first, later] = page.split(causes, MOST_CAUSES);
  const isEdit = ({ reason }: RootCause): boolean => reason.code === 'code-changed';
  const [shown, rest] = [[...first, ...later.filter(isEdit)], later.filter((cause) => !isEdit(cause))];
  for (const cause of shown) addCause(page, cause);
  const others = [...new Set(rest.flatMap(nodesOf))];
  const models = withoutTests(others);
  if (rest.length > 0)
    page.paragraph(
      `${plural(rest.length, 'more cause')}: ${countByType(models.length > 0 ? models : others)}`,
      {
        indent: 2,
      },
    );
}

function reuseCauses(reused: Decision[]): RootCause[] {
  const groups = groupBy(reused, ({ reasons }) => reasons.slice(0, 1).map(kindOf)).values();
  return [...groups].map((direct) => ({
    reason: direct[0]?.reasons[0] as Reason,
    inputs: [],
    direct,
    downstream: [],
  }));
}

function pageWith(
  plan: Plan,
  { headline, notes }: Digest,
  style: 'bold' | 'red' | 'green',
  layout: Layout,
): Page {
  const page = new Page(layout);
  page.paragraph(`${headline} (${plan.environment})`, { style });
  for (const note of notes) page.paragraph(note);
  return page;
}

/** `beneath` has, by id of a view, what changed beneath it. */
export function renderPlan(plan: Plan, layout: Layout, beneath = new Map<string, Reason[]>()): string {
  const digest = digestOf(plan, false);
  const { built, reused, testsRun, testsReused } = digest;
  const current = reused.filter((each) => !isHeld(each));
  const page = pageWith(plan, digest, 'bold', layout);
  const causes = rootCausesOf(
    [...built, ...testsRun],
    beneath,
    layout.verbose ? Infinity : MOST_INPUTS_OF_A_KIND,
  );
  if (layout.verbose) {
    addCauses(page, 'Causes', causes);
    addDecisions(page, 'Build', built, Infinity);
    addDecisions(page, 'Test', testsRun, Infinity);
  } else {
    // The tests of a model that is built run as a matter of course, so they are only counted.
    const buildsModels = (cause: RootCause): boolean => !nodesOf(cause).every(isTest);
    addCauses(page, 'Build', causes.filter(buildsModels));
    addCauses(
      page,
      'Test',
      causes.filter((cause) => !buildsModels(cause)),
    );
  }
  addRefreshes(page, plan);
  if (!layout.verbose) addBatches(page, plan.decisions);
  addDecisions(page, 'Held', [...reused, ...testsReused].filter(isHeld), MOST_HELD);
  if (layout.verbose)
    addDecisions(page, 'Reuse', [...current, ...testsReused.filter((each) => !isHeld(each))], Infinity);
  else addCauses(page, 'Reuse', [...reuseCauses(current), ...reuseCauses(testsReused.filter(isSpared))]);
  addWarnings(page, plan.warnings);
  return page.toString();
}

function addExposures(page: Page, { troubles }: Plan): void {
  page.table('Exposures left behind', troubles?.exposures ?? [], MOST_FAILED, ({ name, causes }) => [
    name,
    `by ${listOf(causes.map((cause) => cause.name))}`,
  ]);
}

/** After dbt's own output. `shown` are the warnings that were printed with the plan. */
export function renderOutcome(plan: Plan, shown: Warning[], layout: Layout, samples?: Samples): string {
  const digest = digestOf(plan, true);
  const failed = plan.decisions.filter(hasFailed);
  const skipped = digest.built.filter(({ status }) => status === 'skipped');
  const page = pageWith(plan, digest, failed.length > 0 ? 'red' : 'green', layout);
  page.table('Failed', failed, MOST_FAILED, ({ name, status }) => [name, status ?? '']);
  if (skipped.length > 0) page.heading('Skipped');
  page.names(namesOf(skipped), { indent: 2 });
  // Those of a model that waited for its inputs were not in the plan.
  addBatches(page, digest.built);
  addExposures(page, plan);
  addRowDiffs(page, plan.rowDiffs, samples);
  addWarnings(page, warningsSince(shown, plan.warnings));
  return page.toString();
}

/** In place of the outcome, where dbt was not needed. */
export function renderIdle(plan: Plan, layout: Layout, samples?: Samples): string {
  const { saving, rowDiffs, warnings } = plan;
  const page = new Page(layout);
  page.paragraph('Nothing to build.');
  if (saving) page.paragraph(wordSaving(saving));
  addExposures(page, plan);
  addRowDiffs(page, rowDiffs, samples);
  addWarnings(
    page,
    warnings.filter(({ code }) => ['not-compared', 'source-stale', 'freshness-unknown'].includes(code)),
  );
  return page.toString();
}

/** `why` says what keeps `check` from answering without dbt. */
export function renderNeedsDbt(why: string): string {
  return `There may be work. Only dbt can tell, because ${why}.`;
}
