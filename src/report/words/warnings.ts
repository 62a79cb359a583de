import { manualLink } from '../../common/product.js';
import { hashOf } from '../../common/hash.js';
import type { ComparisonGap, ContractBreak, Mismatch, Warning } from '../../model/warning.js';
import { wordBatches, wordWhen } from './batches.js';
import { wordExternalWarning } from './external-tables.js';
import { wordStaleness } from './freshness.js';
import { listOf, shortCommit } from './phrases.js';
import { wordReason } from './reasons.js';

const AFTER_WRONG_REUSE =
  'It reads something that Statewise does not track, or its rows differ by chance. It is built on every run until its code changes, you set meta.statewise.reuse to true on it, or you run "statewise state forget" on it';

export function wordWarning(warning: Warning): string {
  switch (warning.code) {
    case 'missing':
    case 'modified-outside':
      return warning.detail === 'relation'
        ? wordReason(warning.reason)
        : `${warning.doubt.why}. ${warning.doubt.fix}`;
    case 'dropped-out-of-scope':
      return `Rebuilding ${warning.parent} drops ${warning.name}, which this job does not select. Add it to the selection`;
    case 'old-rows':
      if (warning.isInDoubt)
        return `${warning.name} is incremental, and its logic may have changed: an edit came together with a new value of a var, a variable or a query, or only turned a table upstream into a view or back. It is not refreshed for that. If its old rows are wrong, select it with full-refresh "true"`;
      return `${warning.name} is incremental and its logic changed: old rows keep the old logic. ${refreshAdvice(warning)}`;
    case 'old-definition':
      if (warning.kind === 'table')
        return `The columns of the seed ${warning.name} changed, but dbt keeps those of its table, and fails on a new one. ${refreshAdvice(warning)}`;
      return `The SQL of ${warning.name} changed, but dbt keeps the old query of a ${warning.kind}. ${refreshAdvice(warning)}`;
    case 'batches-kept':
      return `${warning.name} keeps ${wordBatches(warning.batches)}, where ${warning.input} ${warning.why === 'emptied' ? 'has become empty' : 'seems to have expired its rows'}. If those rows should go, build it with --event-time-start and --event-time-end`;
    case 'batches-left':
      return `A dbt command of your own gives ${warning.name} its latest batches, as plain dbt does. Only Statewise's build command builds those that changed`;
    case 'batches-merged':
      return `An input of ${warning.name} has lost rows ${wordWhen(warning.batches)}, but this adapter merges each batch, and so deletes none. To have it replace batches, see ${manualLink('batches', 'postgresql')}`;
    case 'batches-unknown':
      return `${warning.name} gets only its latest batches, as with plain dbt, since ${warning.why}`;
    case 'held-forever':
      return `${warning.name} waits for new data in ${warning.inputs.join(', ')}, which only an edit can change. Set meta.statewise.max_age on it, or use updates_on: any`;
    case 'left-behind':
      return `${warning.relation} is left behind: no node builds it any more. Drop it when nothing reads it`;
    case 'shadow-mismatch':
      return `${warning.name} would have been reused, but ${changed(warning)}. ${shadowCause(warning)}`;
    case 'audit-mismatch':
      return `The audit found that ${warning.name} was reused wrongly: ${changed(warning)}. ${AFTER_WRONG_REUSE}`;
    case 'not-recorded':
      return notRecorded(warning);
    case 'not-checked':
      return notChecked(warning.gap);
    case 'session-unread':
      return `The session's settings could not be read, so a change to them rebuilds nothing: ${warning.error}`;
    case 'reader-down':
      return `This run read the warehouse through dbt, which tells less, and so builds more. ${warning.error}`;
    case 'empty-scope':
      return warning.slip
        ? `No node is named "${warning.slip.word}". Did you mean "${warning.slip.nearest}"?`
        : 'The selection matches no node';
    case 'older-commit':
      return `Nothing is built: this job's commit ${shortCommit(warning.commit)} is older than ${shortCommit(warning.built)}, which last built "${warning.environment}". Run the job on the newest commit, or set allow-older-commit to put the old code back`;
    case 'new-environment':
      return `The environment "${warning.environment}" has no earlier build, so everything is built. This store also has ${listOf(warning.others)}. To share the state of one, set environment to its name`;
    case 'source-stale':
      return `${warning.name} is stale: ${wordStaleness(warning.source, warning.now)}`;
    case 'freshness-unknown':
      return `The freshness of ${listOf(warning.names)} is not known: ${warning.why}`;
    case 'breaking-contract':
      return `This change breaks the contract of ${warning.name}: ${warning.breaks.map(wordBreak).join('; ')}. Make the change in a new version of the model, and remove the old one after its deprecation_date`;
    case 'not-compiled':
      return `${warning.name} does not compile: ${warning.error}`;
    case 'not-compared':
      return warning.isExact
        ? `${listOf(warning.names)} could be compared only with production's rows, and not with the base: ${warning.why}`
        : `The rows of ${listOf(warning.names)} were not compared with production's: ${warning.why}`;
    case 'not-copied':
      if (warning.keepsOwnRows)
        return `${warning.name} starts from the rows that are already here, since ${warning.relation} could not be copied: ${warning.why}`;
      return `Only the first-build branch of ${warning.name} runs here, since ${warning.relation} could not be copied: ${warning.why}. Production will run the other branch`;
    default:
      return wordExternalWarning(warning);
  }
}

function wordBreak(broken: ContractBreak): string {
  switch (broken.is) {
    case 'model-removed':
      return 'the model is deleted, renamed or disabled';
    case 'not-enforced':
      return 'it is no longer enforced';
    case 'column-removed':
      return `column ${broken.column} is removed`;
    case 'type-changed':
      return `column ${broken.column} changes from ${broken.before} to ${broken.after}`;
    case 'constraint-removed':
      return `constraint ${broken.constraint}${broken.columns.length > 0 ? ` on ${broken.columns.join(', ')}` : ''} is removed`;
    case 'materialization-changed':
      return `materialization ${broken.materialization} enforces no constraints`;
  }
}

/** Those that were not among the warnings shown earlier. */
export function warningsSince(shown: Warning[], warnings: Warning[]): Warning[] {
  const old = new Set(shown.map((warning) => hashOf(warning)));
  return warnings.filter((warning) => !old.has(hashOf(warning)));
}

function refreshAdvice({
  refreshable,
  isOneCommand,
}: {
  refreshable: boolean;
  isOneCommand?: boolean;
}): string {
  if (!refreshable) return 'A full refresh would apply it, but its config has full_refresh: false';
  const how = isOneCommand
    ? 'select it with full-refresh "true". "changed" would need a second dbt command, and run the on-run hooks twice'
    : 'set full-refresh to "changed" or "true"';
  return `A full refresh applies it, and loses the rows that its inputs no longer have: ${how}`;
}

export function wordMismatch(mismatch: Mismatch): string {
  if (mismatch.is === 'vars') return 'it was given other vars than the plan';
  return mismatch.is === 'target'
    ? `it ran on another target than "${mismatch.expected}"`
    : `it built ${mismatch.built}, not ${mismatch.expected}`;
}

function notRecorded(warning: Extract<Warning, { code: 'not-recorded' }>): string {
  switch (warning.detail) {
    case 'other-command':
      return `A dbt command was not recorded: ${wordMismatch(warning.mismatch)}. Give dbt the same target and vars as Statewise`;
    case 'no-result':
      return `No result from dbt in ${warning.folder} for ${listOf(warning.names)}: the next run builds them`;
    case 'no-store':
      return `The state is out of reach, so this run held no claim and is not recorded. ${warning.error}`;
    case 'no-stamps':
      return `${listOf(warning.names)} could not be read after the build, so the next run builds ${warning.names.length > 1 ? 'them' : 'it'} again: ${warning.error}`;
  }
}

function notChecked(gap: ComparisonGap): string {
  const onlyCode = 'Only the code was compared; new data and missing tables were not checked.';
  switch (gap.is) {
    case 'base-fails':
      return `The base does not compile, so every node counts as new. ${gap.error}`;
    case 'unreadable':
      return `${onlyCode} ${gap.error}`;
    case 'untrusted':
      return `${onlyCode} Pull requests from forks and Dependabot get no secrets.`;
    case 'unset-variables':
      return `${onlyCode} Not set: ${gap.names.join(', ')}.`;
    case 'no-state':
      return `${onlyCode} Environment "${gap.environment}" has no state yet.`;
  }
}

function shadowCause(warning: Extract<Warning, { code: 'shadow-mismatch' }>): string {
  if (warning.isWrong) return AFTER_WRONG_REUSE;
  return warning.lags
    ? 'Your build_after or updates_on allows that lag'
    : 'Either it goes by chance, an input changed during the run, a hook adds rows to it, or its settings allow that lag';
}

function changed({ isTest }: { isTest: boolean }): string {
  return isTest ? 'running it gave another result' : 'rebuilding it changed its rows';
}
