import { hashOf } from '../common/hash.js';
import {
  type ExternalDecision,
  type ExternalFacts,
  reliesOnNotifications,
  type Staged,
  type StagedSource,
  type StageStatus,
  type Staging,
  type StagingAction,
  type StagingReason,
} from '../model/external-table.js';
import type { Reading } from '../model/facts.js';
import type { Warning } from '../model/warning.js';
import { silentSkip } from './staging-macro.js';

const MOST_FILES = 20;

export function tableIn(facts: ExternalFacts | undefined): StageStatus | undefined {
  return typeof facts === 'object' && 'created' in facts ? facts : undefined;
}

function isRedefined({ definition }: Staging, table: StageStatus, staged: Staged | undefined): boolean {
  return staged?.created === table.created && staged.definition !== definition;
}

export function stagedAfter(staging: Staging, table: StageStatus, staged: Staged | undefined): Staged {
  const { definition } = staged?.created === table.created ? staged : staging;
  return { definition, created: table.created, mark: table.mark, files: table.mark && table.contents?.files };
}

export function decideStaging(
  { id, name, staging }: StagedSource,
  facts: ExternalFacts,
  staged: Staged | undefined,
): ExternalDecision {
  const decision = (action: StagingAction, reason: StagingReason): ExternalDecision => ({
    id,
    name,
    action,
    reason,
  });
  if (facts === 'missing') return decision('recreate', { is: 'missing' });
  if ('doubt' in facts) return decision('skip', { is: 'unchecked', doubt: facts.doubt });
  // Recreating it would lose the rows of files that have left the stage.
  if (staging.snowpipe) return decision('skip', { is: 'piped' });
  if (isRedefined(staging, facts, staged)) return decision('recreate', { is: 'redefined' });
  const { changes } = facts;
  if (!Array.isArray(changes)) return decision('skip', { is: 'unchecked', doubt: changes });
  if (changes.length === 0) return decision('skip', { is: 'files-match' });
  const files = changes.slice(0, MOST_FILES).map(({ name: file, change }) => ({ name: file, change }));
  return decision('refresh', { is: 'files-differ', files, count: changes.length });
}

/** With `syncs`, Statewise stages tables itself, so it warns that the macro skips a table only if `sync` skips it too. */
export function stagingWarnings(
  source: StagedSource,
  facts: ExternalFacts,
  staged: Staged | undefined,
  syncs: boolean,
): Warning[] {
  const { id, name, staging } = source;
  const warnings: Warning[] = [];
  const table = tableIn(facts);
  const { action, reason } = decideStaging(source, facts, staged);
  if (action !== 'skip') warnings.push({ code: 'external-stale', id, name, action, reason, syncs });
  if (table && staging.snowpipe && isRedefined(staging, table, staged))
    warnings.push({ code: 'external-stale', id, name, action: 'reload-pipe' });

  const doubt = facts === 'missing' ? undefined : 'doubt' in facts ? facts.doubt : facts.changes;
  const isUnchecked = doubt !== undefined && !Array.isArray(doubt);
  if (isUnchecked) warnings.push({ code: 'external-unchecked', id, name, doubt });

  const pipeState = reliesOnNotifications(staging) ? table?.pipeState : undefined;
  if (pipeState && pipeState !== 'RUNNING') warnings.push({ code: 'external-stalled', id, name, pipeState });
  const skip = silentSkip(staging);
  if (skip && !pipeState && (!syncs || staging.snowpipe || isUnchecked))
    warnings.push({ code: 'external-skipped', id, name, skip });
  return warnings;
}

/** `ofQuery` is the answer to the source's `loaded_at` query, which a replaced file need not move. */
export function readingOfFiles(facts: ExternalFacts, ofQuery?: Reading): Reading | undefined {
  if (facts === 'missing' || (ofQuery && 'doubt' in ofQuery)) return undefined;
  if ('doubt' in facts) return facts.hidesFiles ? { doubt: facts.doubt } : undefined;
  const { created, contents } = facts;
  return contents && { data: hashOf(created, contents.files, ofQuery?.data), shape: contents.shape };
}
