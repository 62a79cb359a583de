import type { FileChange, SilentSkip, StagingReason } from '../../model/external-table.js';
import type { ExternalWarning } from '../../model/warning.js';

const FILES_IN_MESSAGE = 3;

/** `files` are the first of `count`. */
export function wordFileChanges(files: Omit<FileChange, 'version'>[], count = files.length): string {
  const named = files.slice(0, FILES_IN_MESSAGE).map(({ name, change }) => `${name} ${change}`);
  return named.join(', ') + (count > named.length ? ` and ${count - named.length} more` : '');
}

export function wordStagingReason(reason: StagingReason): string {
  switch (reason.is) {
    case 'missing':
      return 'it is missing or not granted';
    case 'unchecked':
      return reason.doubt.why;
    case 'piped':
      return 'a pipe loads it';
    case 'redefined':
      return 'its definition changed since it was staged';
    case 'files-match':
      return "its files match the stage's";
    case 'files-differ':
      return `${reason.afterRefresh ? 'a refresh was not enough: ' : ''}its stage differs from its registered files (${wordFileChanges(reason.files, reason.count)})`;
  }
}

export function wordExternalWarning(warning: ExternalWarning): string {
  const { name } = warning;
  switch (warning.code) {
    case 'external-stale':
      return stale(warning);
    case 'external-skipped':
      return skipped(name, warning.skip);
    case 'external-stalled':
      return `New files do not reach ${name} by themselves: its pipe is ${warning.pipeState}. Repair its event notifications`;
    case 'external-unchecked':
      return `${name} may be stale: ${warning.doubt.why}. Fix: ${warning.doubt.fix}`;
    case 'external-grants-lost':
      return `Recreating ${name} drops grants that could not be given again (${warning.grants.join('; ')}). Grant them again`;
  }
}

function stale(warning: Extract<ExternalWarning, { code: 'external-stale' }>): string {
  const { name, action } = warning;
  const recreation = `dbt run-operation stage_external_sources --args "select: ${name}" --vars "ext_full_refresh: true"`;
  if (action === 'reload-pipe')
    return `The definition of ${name} changed since it was staged. To apply it, reloading only the files that the stage still has, run ${recreation}`;
  const byHand =
    action === 'refresh'
      ? `ALTER EXTERNAL TABLE … REFRESH and, if that is not enough, ${recreation}`
      : recreation;
  const fix = warning.syncs
    ? `The next build will ${action} it`
    : `Set external-tables to sync, or run ${byHand}`;
  return `${name} is stale: ${wordStagingReason(warning.reason)}. ${fix}`;
}

function skipped(name: string, skip: SilentSkip): string {
  if (skip === 'pipe-refresh')
    return `stage_external_sources only refreshes the pipe of ${name}, which queues the last seven days' files and loads no file name twice; external-tables: sync leaves pipes alone. Set auto_ingest with event notifications, or keep running the macro and give each file a new name`;
  if (skip === 'no-partitions')
    return `stage_external_sources skips ${name}: before 0.9.0, dbt-external-tables refreshes only tables with partitions. Upgrade the package, add partitions, set auto_refresh with event notifications, recreate it with ext_full_refresh, or set external-tables to sync`;
  return `stage_external_sources skips ${name}, because ${skip} is true, and its event notifications could not be confirmed. Check that they arrive, or set ${skip} to false`;
}
