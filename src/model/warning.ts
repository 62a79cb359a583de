import type { Batches } from './batches.js';
import type { ReaderDoubt } from './doubt.js';
import type { SilentSkip, StagingAction, StagingReason } from './external-table.js';
import type { RelationKind } from './facts.js';
import { Freshness } from './freshness.js';
import type { Reason } from './reason.js';

export const WARNING_CODES = [
  'missing',
  'modified-outside',
  'dropped-out-of-scope',
  'old-rows',
  'old-definition',
  'batches-kept',
  'batches-left',
  'batches-merged',
  'batches-unknown',
  'held-forever',
  'left-behind',
  'shadow-mismatch',
  'audit-mismatch',
  'not-recorded',
  'not-checked',
  'session-unread',
  'reader-down',
  'empty-scope',
  'older-commit',
  'new-environment',
  'source-stale',
  'freshness-unknown',
  'breaking-contract',
  'not-compiled',
  'not-copied',
  'not-compared',
  'external-stale',
  'external-skipped',
  'external-stalled',
  'external-unchecked',
  'external-grants-lost',
] as const;

/** A node that was built to check its reuse. */
export interface Rebuilt {
  name: string;
  isTest: boolean;
}

/** Why the results of a dbt command are not the outcome of a plan. */
export type Mismatch =
  { is: 'target'; expected: string } | { is: 'vars' } | { is: 'relation'; built: string; expected: string };

/** `code` and `id` are public; `report/words/warnings.ts` words the rest. */
export type Warning = { id?: string } & (
  | { code: 'missing' | 'modified-outside'; detail: 'relation'; reason: Reason }
  | { code: 'missing'; detail: 'database'; doubt: ReaderDoubt }
  | { code: 'dropped-out-of-scope'; name: string; parent: string }
  | { code: 'old-rows'; name: string; refreshable: boolean; isOneCommand?: boolean; isInDoubt?: boolean }
  | {
      code: 'old-definition';
      name: string;
      refreshable: boolean;
      isOneCommand?: boolean;
      kind?: RelationKind;
    }
  | { code: 'batches-kept'; name: string; input: string; why: 'expired' | 'emptied'; batches: Batches }
  | { code: 'batches-left'; name: string }
  | { code: 'batches-merged'; name: string; batches: Batches }
  | { code: 'batches-unknown'; name: string; why: string }
  | { code: 'held-forever'; name: string; inputs: string[] }
  | { code: 'left-behind'; relation: string }
  | ({ code: 'shadow-mismatch'; lags: boolean; isWrong: boolean } & Rebuilt)
  | ({ code: 'audit-mismatch' } & Rebuilt)
  | { code: 'not-recorded'; detail: 'other-command'; mismatch: Mismatch }
  | { code: 'not-recorded'; detail: 'no-result'; names: string[]; folder: string }
  | { code: 'not-recorded'; detail: 'no-stamps'; names: string[]; error: string }
  | { code: 'not-checked'; gap: ComparisonGap }
  | { code: 'not-recorded'; detail: 'no-store'; error: string }
  | { code: 'session-unread' | 'reader-down'; error: string }
  | { code: 'empty-scope'; slip?: { word: string; nearest: string } }
  | { code: 'new-environment'; environment: string; others: string[] }
  | { code: 'source-stale'; name: string; source: Freshness; now: number; fails: boolean }
  | { code: 'freshness-unknown'; names: string[]; why: string; fails: boolean }
  | { code: 'older-commit'; commit: string; built: string; environment: string }
  | {
      code: 'breaking-contract';
      name: string;
      breaks: ContractBreak[];
      fails: boolean;
      file?: string;
      line?: number;
    }
  | { code: 'not-copied'; name: string; relation: string; why: string; keepsOwnRows?: boolean }
  | { code: 'not-compiled'; name: string; error: string }
  | { code: 'not-compared'; names: string[]; why: string; isExact?: boolean }
  | ExternalWarning
);

export type ContractBreak =
  | { is: 'model-removed' | 'not-enforced' }
  | { is: 'column-removed'; column: string }
  | { is: 'type-changed'; column: string; before: string; after: string }
  | { is: 'constraint-removed'; constraint: string; columns: string[] }
  | { is: 'materialization-changed'; materialization: string };

/** What kept a comparison with the base from being complete. */
export type ComparisonGap =
  | { is: 'base-fails' | 'unreadable'; error: string }
  | { is: 'untrusted' }
  | { is: 'unset-variables'; names: string[] }
  | { is: 'no-state'; environment: string };

export type ExternalWarning = { name: string } & (
  | { code: 'external-stale'; action: StagingAction; reason: StagingReason; syncs: boolean }
  | { code: 'external-stale'; action: 'reload-pipe' }
  | { code: 'external-skipped'; skip: SilentSkip }
  | { code: 'external-stalled'; pipeState: string }
  | { code: 'external-unchecked'; doubt: ReaderDoubt }
  | { code: 'external-grants-lost'; grants: string[] }
);

/** A relation that is gone, or that something else has written to, is worth a warning besides its build. */
export function relationWarnings(id: string, reasons: Reason[]): Warning[] {
  return reasons.flatMap((reason) =>
    reason.code === 'modified-outside' || (reason.code === 'missing' && reason.detail !== 'dropped')
      ? { code: reason.code, id, detail: 'relation', reason }
      : [],
  );
}
