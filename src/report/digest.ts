import { forPublic } from '../common/public-text.js';
import { formatSeconds, totalSeconds } from '../common/duration.js';
import { type AuditCount, counted, type Decision, type Plan } from '../model/plan.js';
import { isTest } from '../model/project.js';
import { isHeld } from '../model/reason.js';
import { restlessNotes } from './restless.js';
import { wordSaving } from './savings/words.js';
import { listOf, plural, shortenMiddle } from './words/phrases.js';
import { wordShare } from './words/batches.js';
import { wordReason } from './words/reasons.js';

/** A plan sorted into what every report shows. */
export interface Digest {
  headline: string;
  /** Further sentences: tests, time saved, shadow mode. */
  notes: string[];
  built: Decision[];
  /** Those held by a policy come first. */
  reused: Decision[];
  testsRun: Decision[];
  testsReused: Decision[];
}

export function hasFailed({ status }: Decision): boolean {
  return status !== undefined && !/^(success|pass|warn|skipped|no-op|reused)$/i.test(status);
}

export const REFRESH_TITLE = 'Full refresh';
export const REFRESH_NOTE = 'Built again from nothing. Rows that their inputs no longer have are lost.';

export function refreshedIn({ decisions }: Plan): string[] {
  return decisions
    .filter(({ action, fullRefresh }) => action === 'build' && fullRefresh)
    .map(({ name }) => name);
}

const MOST_REASONS = 3;

export function whyOf({ reasons, lastResult, fullRefresh }: Decision): string {
  const messages = [...new Set(reasons.map((reason) => shortenMiddle(wordReason(reason), 500)))];
  const rest = messages.length - MOST_REASONS;
  const extras = [
    rest > 0 && `and ${rest} more`,
    fullRefresh && 'full refresh',
    lastResult && `last result: ${lastResult}`,
  ];
  return [...messages.slice(0, MOST_REASONS), ...extras.filter(Boolean)].join('; ');
}

function outcome(decisions: Decision[], done: string): string[] {
  const failed = decisions.filter(hasFailed).length;
  const skipped = decisions.filter(({ status }) => status === 'skipped').length;
  const silent = decisions.filter(({ status }) => status === undefined).length;
  const warned = decisions.filter((each) => isTest(each) && each.status === 'warn').length;
  const others = Object.entries({ warned, failed, skipped, 'not run': silent }).filter(
    ([, count]) => count > 0,
  );
  return [
    `${decisions.length - failed - skipped - silent - warned} ${done}`,
    ...others.map(([label, count]) => `${count} ${label}`),
  ];
}

function shadowNotes(plan: Plan): string[] {
  const spared = counted(plan, 'build').filter(({ wouldReuse }) => wouldReuse);
  const isShadowed = ({ reasons }: Decision): boolean =>
    reasons.some((reason) => reason.code === 'forced' && reason.by === 'shadow');
  if (!plan.shadow && !plan.decisions.some(isShadowed)) return [];
  const notes = [
    `Shadow mode: ${spared.length} would have been reused, saving ${formatSeconds(totalSeconds(spared))} of model run time.`,
  ];
  if (plan.shadow) {
    const { compared, changed } = plan.shadow;
    const verdict =
      compared === 0 ? '' : changed.length === 0 ? ': none changed' : `: ${listOf(changed, 20)} changed`;
    notes.push(`The rows of ${plural(compared, 'such table')} were compared before and after${verdict}.`);
  }
  return notes;
}

function auditNotes({ audit }: Plan): string[] {
  if (!audit) return [];
  const count = ({ checked, wrong }: AuditCount): string =>
    `${plural(checked, 'reuse')} checked, ${wrong} wrong`;
  return [`Audit of tables and tests: ${count(audit)}. In all runs so far: ${count(audit.total)}.`];
}

function warehouseNotes({ externalTables = [], neededWarehouse = [] }: Plan): string[] {
  const staged = (wanted: string): string[] =>
    externalTables.filter(({ status }) => status === wanted).map(({ name, action }) => `${name} (${action})`);
  const lists = {
    'External tables staged': staged('done'),
    'External tables to stage': staged('pending'),
    'Needed a running warehouse': neededWarehouse.map(({ name }) => name),
  };
  return Object.entries(lists).flatMap(([title, names]) =>
    names.length > 0 ? [`${title}: ${listOf(names)}.`] : [],
  );
}

/** `finished`: dbt has run, or was not needed. */
export function digestOf(plan: Plan, finished: boolean): Digest {
  const of = (action: Decision['action'], tests: boolean): Decision[] =>
    plan.decisions.filter((each) => each.action === action && isTest(each) === tests);
  const [built, reused] = [counted(plan, 'build'), counted(plan, 'reuse')];
  const [testsRun, testsReused] = [of('build', true), of('reuse', true)];
  const warning = testsReused.filter(({ lastResult }) => lastResult === 'warn').length;
  const tests = [
    ...(finished && testsRun.length > 0
      ? outcome(testsRun, 'passed')
      : [`${testsRun.length} ${finished ? 'run' : 'to run'}`]),
    `${testsReused.length} reused${warning > 0 ? ` (${warning} warned when ${warning > 1 ? 'they' : 'it'} last ran)` : ''}`,
  ];
  return {
    headline: [
      ...(finished ? outcome(built, 'built') : [`${built.length} to build`]),
      `${reused.length} reused`,
    ].join(', '),
    notes: [
      ...(testsRun.length + testsReused.length > 0 ? [`Tests: ${tests.join(', ')}.`] : []),
      ...(plan.production
        ? [`Left to production: ${plural(plan.production.deferred, 'node')}, with their tests.`]
        : []),
      ...(plan.saving ? [wordSaving(plan.saving)] : []),
      ...restlessNotes(plan),
      ...shadowNotes(plan),
      ...auditNotes(plan),
      ...warehouseNotes(plan),
    ],
    built: of('build', false),
    reused: of('reuse', false).sort((a, b) => Number(isHeld(b)) - Number(isHeld(a))),
    testsRun,
    testsReused,
  };
}

/** Which batches of a microbatch model are built or kept, and why. */
export function linesOnBatches({ reasons, batches }: Decision): string[] {
  const own = reasons.filter(
    (reason) => reason.code === 'batches' || ('batches' in reason && reason.batches),
  );
  const lines = own.map((reason) => wordReason(reason));
  const isSaid = batches && lines.length > 0 && lines[0]?.endsWith(`: ${wordShare(batches)}`);
  return [...lines, ...(batches && !isSaid ? [`${wordShare(batches)} in all`] : [])].map(forPublic);
}
