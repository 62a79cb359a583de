import { INDIRECT } from '../../model/dependencies.js';
import type { Difference, Label, Reason, ReasonCode } from '../../model/reason.js';
import { wordBatchReason, wordShare, wordWhen } from './batches.js';
import { wordDoubt } from './doubts.js';
import { formatTime, listOf } from './phrases.js';

type Of<Code extends ReasonCode> = Extract<Reason, { code: Code }>;

const MOST_COLUMNS = 3;

const neverBuilt = (it: string): Record<Of<'never-built'>['detail'], string> => ({
  'no-build': `no build of ${it} is recorded`,
  'no-test-run': `${it} has never run`,
  added: `${it} is new`,
  differs: `${it} differs from production`,
  follows: `${it} is downstream of what differs from production`,
  needed: `${it} is needed here, since production's cannot be seen or used from this target`,
});

const codeChanged = (
  its: string,
): Record<Exclude<Of<'code-changed'>['detail'], 'hidden' | 'removed-hook'>, string> => ({
  'old-rows': `${its} old rows were built with other logic`,
  'run-hooks': 'the on-run-start or on-run-end hooks changed, and dbt runs them only with a node',
  sql: `${its} compiled SQL changed`,
  'introspected-sql': `${its} compiled SQL changed, because its Jinja queries the warehouse`,
  python: `${its} Python code changed`,
  seed: `${its} file changed`,
  'unit-test': `${its} definition or its model changed`,
});

const lastBuild = (it: string, its: string): Record<Of<'last-build-failed'>['detail'], string> => ({
  failed: `${its} last build failed`,
  partial: `${its} last build covered only part of the data`,
  unreported: `${its} last build has not reported back`,
  'run-hooks': 'the on-run-end hooks did not succeed last time, and dbt runs them only with a node',
  'failed-test': `${it} failed last time`,
});

const ownRows = (it: string): Record<Exclude<Of<'new-data'>, { input: Label }>['detail'], string> => ({
  'catching-up': `${it} starts from its own rows, so another build may add more`,
  'unseen-load': `${it} is written by a materialization or a strategy that no query can foresee, and no second build has yet shown that it adds no rows`,
  'second-build': `${it} is incremental or a snapshot, and no second build has yet shown that it adds none`,
  'second-try': `${it} has a hook or a constraint that may act otherwise once its relation exists, and no second build has yet shown what it does then`,
  'not-idempotent': `${it} changes its rows with each build, even from the same inputs`,
});

const writtenInput = (
  name: string,
): Record<NonNullable<Extract<Of<'new-data'>, { input: Label }>['detail']>, string> => ({
  'from-hook': `a hook has written to ${name}`,
  'for-run-hooks': `an on-run-start or on-run-end hook reads ${name}, which may have changed, and dbt runs hooks only with a node`,
  'during-run': `${name} has changed during this run`,
  'stored-failures': `a test has stored its failures in ${name}`,
});

function clockMoved({ grain, input, place, inRunHooks }: Of<'clock-moved'>, it: string): string {
  const reader = inRunHooks ? 'an on-run-start or on-run-end hook' : (input?.name ?? it);
  return grain === 'run'
    ? `${reader} reads the clock${place ? ` (${place})` : ''}, so the result may differ at any time`
    : `${reader} reads the clock, and the ${grain} has turned`;
}

const FORCED = {
  'full-refresh': 'a full refresh was asked for',
  job: 'reuse is off for this job',
  meta: 'meta.statewise.reuse is false',
  shadow: 'shadow mode builds everything',
  audit: 'the audit checks that reusing it is right',
  'event-time': 'a window was asked for with --event-time-start',
  'warn-error': 'it warned last time, and warnings are errors now',
  'warn-error-build': 'its build may warn, and warnings are errors now',
  deprecated: 'its deprecation_date has passed, and warnings are errors',
  'run-hooks-again':
    'an on-run-start or on-run-end hook may act otherwise when it runs again, and dbt runs hooks only with a node',
  'not-refreshed': 'its last build changed its indexes, which dbt does in place of a refresh',
  'taken-back': 'it holds a grant, an index or a comment that an edited hook no longer gives',
  exposed:
    "the run's other builds may change it, and a hook or a model that appends rules out a repair afterwards",
  'all-tests': 'tests is set to all',
  'run-hook-writes': 'an on-run-start or on-run-end hook writes to it, and must find it freshly built',
  'unplanned-run': 'dbt was run without a plan',
};

const forcedFor = (
  name: string,
  it: string,
  its: string,
): Record<Extract<Of<'forced'>, { input: Label }>['by'], string> => ({
  stamp: `${name} goes by the time with which ${it} stamps its rows`,
  drop: `${name} counts on what rebuilding ${it} drops: a materialized view, a foreign key or a view on ${it}`,
  'before-hook': `${name} must find ${it} as it is before a later hook writes to it`,
  'unit-test': `dbt runs the unit test ${name} only together with it`,
  'hook-writes-it': `a hook of ${name} writes to it, and must find it freshly built`,
  'its-hook-writes': `${its} hook writes to ${name}, which is built afresh`,
  'its-hook-fills': `${its} hook fills a table that has been changed since, and that ${name} may read through a view`,
  'its-hook-grants': `${its} hook grants on all tables in the schema of ${name}, which is built afresh`,
  'in-memory': `${name} reads ${it}, and the database is in memory`,
  'its-hook-sets': `${its} hook changes a setting that also holds for ${name}`,
  selection: `${name} reads selected_resources, which without Statewise's plugin lists only what is built`,
});

/** A clause about the node, as in "orders is built because …". With `subject`, the clause names the node. */
export function wordReason(reason: Reason, subject?: string): string {
  const [it, its] = subject ? [subject, `${subject}'s`] : ['it', 'its'];
  switch (reason.code) {
    case 'never-built':
      return neverBuilt(it)[reason.detail];
    case 'upgraded':
      return `an earlier version of Statewise recorded ${it}`;
    case 'code-changed':
      if (reason.detail === 'removed-hook')
        return `${it} holds what a hook of ${reason.model} wrote, and that model is gone`;
      if (reason.detail !== 'hidden') return codeChanged(its)[reason.detail];
      if (reason.part === 'flags') return 'a behavior flag in dbt_project.yml changed';
      if (reason.part === INDIRECT)
        return `a macro, var or property that ${its} hooks or its Jinja may use changed`;
      return reason.part === 'branches'
        ? `${its} Jinja renders differently from run to run, and that Jinja, or a macro or var that it uses, changed`
        : `${its} ${reason.part} changed`;
    case 'config-changed':
      if (reason.key !== undefined) return `${its} config changed: ${reason.key}`;
      return {
        session: "a setting of the warehouse's session changed, such as its time zone",
        'implicit-code':
          'a function that SQL can run without naming it, as through a cast or an operator, has changed or may give other values',
      }[reason.detail];
    case 'parent-changed':
      return parentChanged(reason, it);
    case 'missing':
      if (reason.detail === 'dropped') return `rebuilding ${reason.input.name} drops it`;
      return reason.detail === 'absent'
        ? `${reason.relation} is missing or not granted`
        : `${reason.relation} was a ${reason.before} and is now a ${reason.after}`;
    case 'modified-outside':
      return reason.part
        ? `the ${reason.part} of ${reason.relation} were changed outside Statewise`
        : `${reason.relation} was changed outside Statewise`;
    case 'last-build-failed':
      return lastBuild(it, its)[reason.detail];
    case 'test-failed':
      return `${reason.test.name} failed last time`;
    case 'max-age':
      return reason.expiresAt
        ? `the warehouse will delete it at ${formatTime(reason.expiresAt)}`
        : `built ${formatTime(reason.builtAt)}, longer ago than its max_age`;
    case 'forced':
      return 'input' in reason ? forcedFor(reason.input.name, it, its)[reason.by] : FORCED[reason.by];
    case 'new-data':
      if (!('input' in reason)) return ownRows(it)[reason.detail];
      if (reason.detail) return writtenInput(reason.input.name)[reason.detail];
      if (reason.batches)
        return `${reason.input.name} changed ${wordWhen(reason.batches)}: ${wordShare(reason.batches)}`;
      return reason.before
        ? `${reason.input.name} has new data`
        : `${it} read ${reason.input.name} at an unknown version`;
    case 'batches':
      return wordBatchReason(reason, it, its);
    case 'clock-moved':
      return clockMoved(reason, it);
    case 'unknown':
      return unknown(reason);
    case 'up-to-date':
      if (reason.detail === 'deferred') return 'no selected change affects it, so it is left to production';
      if (reason.detail) return 'this change does not affect it';
      return reason.clock
        ? `nothing changed but the time, for which ${it} is built once each ${reason.clock}`
        : 'nothing changed';
    case 'unused-columns':
      return reason.unused
        ? `it does not use ${listOf(
            reason.unused.map((name) => `${reason.input.name}.${name}`),
            MOST_COLUMNS,
          )}`
        : `it uses no column of ${reason.input.name} that changed`;
    case 'same-rows':
      return `${reason.input.name} has the same rows, in the columns that it uses`;
    case 'not-due':
      if ('input' in reason) return `it waits for ${reason.input.name}, which is held by build_after`;
      return `held by build_after; due ${formatTime(reason.dueAt)}`;
    case 'waiting-for-all':
      if ('input' in reason) return `it waits for ${reason.input.name}, which is held by updates_on: all`;
      return `held by updates_on: all; waiting for ${reason.inputs.map(({ name }) => name).join(', ')}`;
  }
}

function parentChanged(
  { detail, input: { name }, columns, reader }: Of<'parent-changed'>,
  it: string,
): string {
  if (columns) {
    const verbs = { added: 'is new', removed: 'was removed', changed: 'changed' };
    const changes = columns.map((column) => `${name}.${column.name} ${verbs[column.change]}`);
    return `${listOf(changes, MOST_COLUMNS)}, and ${reader ?? it} uses ${columns.length > 1 ? 'them' : 'it'}`;
  }
  return {
    code: `${name} changed`,
    columns: `the columns of ${name} changed`,
    definition: `the definition of ${name} changed`,
    added: `${it} now reads ${name}`,
    'unknown-version': `${it} read ${name} at an unknown version`,
    rebuilt: `${name} is rebuilt`,
    created: `${name} may have other columns, since a table that dbt usually keeps was made anew or changed by hand`,
  }[detail];
}

function unknown(reason: Of<'unknown'>): string {
  if (reason.detail === 'no-stamp') return `${reason.relation} could not be read after its last build`;
  const { why, fix } = wordDoubt(reason.doubt);
  if (reason.detail === 'own-code') return `${why}. Fix: ${fix}`;
  const question = reason.detail === 'input' ? `${reason.input.name} changed` : 'it exists';
  return `cannot tell whether ${question}: ${why}. Fix: ${fix}`;
}

/** The two values that differ, where a reason has them. */
export function wordDifference(reason: Reason): Difference {
  if (reason.code === 'max-age') return { before: formatTime(reason.builtAt), after: formatTime(reason.now) };
  if (!('before' in reason || 'after' in reason)) return {};
  const { before, after } = reason;
  if (reason.code === 'code-changed' && reason.detail !== 'hidden')
    return { before, after: after ?? 'not compiled' };
  const absent = reason.code === 'config-changed' ? 'default' : 'none';
  return { before: before ?? absent, after: after ?? absent };
}
