import { hashOf } from '../common/hash.js';
import type { Doubt, Reading } from '../model/facts.js';
import type { ExternalDecision, Warning } from '../model/plan.js';
import { reliesOnNotifications, silentSkip, type Staging } from './staging-macro.js';

export interface FileChange {
  name: string;
  change: 'added' | 'changed' | 'removed';
  /** Tells this version of the staged file from a later one. */
  version: string;
}

export interface ExternalTable {
  /** Differs once the table is recreated. */
  created: string;
  /** Hashes of its columns and its registered files. A table that a pipe loads has neither. */
  contents?: { shape: string; files: string };
  /** Set when the files match the stage's. While it holds, so does `contents.files`. */
  mark?: string;
  /** How the stage differs from the registered files, or why that is not known. */
  changes: FileChange[] | Doubt;
  /** The `executionState` of the pipe that handles its event notifications, if it could be read. */
  pipeState?: string;
}

/** `hidesFiles`: it is an external table, so without its files its version is not known. */
export type ExternalFacts = ExternalTable | { doubt: Doubt; hidesFiles?: boolean } | 'missing';

/** What is remembered of an external table between runs. */
export interface Staged {
  /** The definition that the table with this `created` was first seen with. */
  definition: string;
  created: string;
  mark?: string;
  files?: string;
}

export interface ExternalSource {
  id: string;
  name: string;
  staging: Staging;
}

const MOST_FILES = 20;
const FILES_IN_MESSAGE = 3;

export function tableIn(facts: ExternalFacts | undefined): ExternalTable | undefined {
  return typeof facts === 'object' && 'created' in facts ? facts : undefined;
}

export function describeChanges(changes: FileChange[]): string {
  const named = changes.slice(0, FILES_IN_MESSAGE).map(({ name, change }) => `${name} ${change}`);
  const more = changes.length - named.length;
  return named.join(', ') + (more > 0 ? ` and ${more} more` : '');
}

function isRedefined({ definition }: Staging, table: ExternalTable, staged: Staged | undefined): boolean {
  return staged?.created === table.created && staged.definition !== definition;
}

export function stagedAfter(staging: Staging, table: ExternalTable, staged: Staged | undefined): Staged {
  const { definition } = staged?.created === table.created ? staged : staging;
  return { definition, created: table.created, mark: table.mark, files: table.mark && table.contents?.files };
}

export function decideStaging(
  { id, name, staging }: ExternalSource,
  facts: ExternalFacts,
  staged: Staged | undefined,
): ExternalDecision {
  const decision = (action: ExternalDecision['action'], reason: string): ExternalDecision => ({
    id,
    name,
    action,
    reason,
  });
  if (facts === 'missing') return decision('recreate', 'it is missing or not granted');
  if ('doubt' in facts) return decision('skip', facts.doubt.why);
  // Recreating it would lose the rows of files that have left the stage.
  if (staging.snowpipe) return decision('skip', 'a pipe loads it');
  if (isRedefined(staging, facts, staged))
    return decision('recreate', 'its definition changed since it was staged');
  const { changes } = facts;
  if (!Array.isArray(changes)) return decision('skip', changes.why);
  if (changes.length === 0) return decision('skip', "its files match the stage's");
  return {
    ...decision('refresh', `its stage differs from its registered files (${describeChanges(changes)})`),
    fileCount: changes.length,
    files: changes.slice(0, MOST_FILES).map(({ name: file, change }) => ({ name: file, change })),
  };
}

/** With `syncs`, the macro's habits matter only for what `sync` leaves alone. */
export function stagingWarnings(
  source: ExternalSource,
  facts: ExternalFacts,
  staged: Staged | undefined,
  syncs: boolean,
): Warning[] {
  const { id, name, staging } = source;
  const warnings: Warning[] = [];
  const warn = (code: Warning['code'], message: string): void => void warnings.push({ code, id, message });
  const table = tableIn(facts);
  const { action, reason } = decideStaging(source, facts, staged);
  const recreation = `dbt run-operation stage_external_sources --args "select: ${name}" --vars "ext_full_refresh: true"`;
  if (action !== 'skip') {
    const byHand =
      action === 'refresh'
        ? `ALTER EXTERNAL TABLE … REFRESH and, if that is not enough, ${recreation}`
        : recreation;
    const fix = syncs ? `The next build will ${action} it` : `Set external-tables to sync, or run ${byHand}`;
    warn('external-stale', `${name} is stale: ${reason}. ${fix}`);
  }
  if (table && staging.snowpipe && isRedefined(staging, table, staged))
    warn(
      'external-stale',
      `The definition of ${name} changed since it was staged. To apply it, reloading only the files that the stage still has, run ${recreation}`,
    );

  const doubt = facts === 'missing' ? undefined : 'doubt' in facts ? facts.doubt : facts.changes;
  const isUnchecked = doubt !== undefined && !Array.isArray(doubt);
  if (isUnchecked) warn('external-unchecked', `${name} may be stale: ${doubt.why}. Fix: ${doubt.fix}`);

  const pipeState = reliesOnNotifications(staging) ? table?.pipeState : undefined;
  if (pipeState && pipeState !== 'RUNNING')
    warn(
      'external-stalled',
      `New files do not reach ${name} by themselves: its pipe is ${pipeState}. Repair its event notifications`,
    );
  const skip = silentSkip(name, staging);
  if (skip && !pipeState && (!syncs || staging.snowpipe || isUnchecked)) warn('external-skipped', skip);
  return warnings;
}

/** `ofQuery` is the answer to the source's `loaded_at` query, which a replaced file need not move. */
export function readingOfFiles(facts: ExternalFacts, ofQuery?: Reading): Reading | undefined {
  if (facts === 'missing' || (ofQuery && 'doubt' in ofQuery)) return undefined;
  if ('doubt' in facts) return facts.hidesFiles ? { doubt: facts.doubt } : undefined;
  const { created, contents } = facts;
  return contents && { data: hashOf(created, contents.files, ofQuery?.data), shape: contents.shape };
}
