import type { Batches, Due, WhyPlain } from './batches.js';
import type { ColumnChange } from './columns.js';
import type { Doubt } from './doubt.js';
import type { Applied, RelationKind } from './facts.js';
import type { Grain } from './project.js';

export const REASON_CODES = [
  'never-built',
  'upgraded',
  'code-changed',
  'config-changed',
  'parent-changed',
  'missing',
  'modified-outside',
  'last-build-failed',
  'test-failed',
  'max-age',
  'forced',
  'new-data',
  'batches',
  'clock-moved',
  'unknown',
  'up-to-date',
  'unused-columns',
  'same-rows',
  'not-due',
  'waiting-for-all',
] as const;

export type ReasonCode = (typeof REASON_CODES)[number];

/** A node or an input, as a reason names it. */
export interface Label {
  id: string;
  name: string;
}

/** The value that the last build saw, and the one that holds now. Absent: not set, or not known. */
export interface Difference<T = string> {
  before?: T;
  after?: T;
}

/** A column of an input that changed, and that the node uses. */
export interface ColumnCause extends Pick<ColumnChange, 'change'> {
  name: string;
  /** The node's own columns that are computed from it. */
  feeds: string[];
}

export type CompiledPart = 'sql' | 'introspected-sql' | 'python' | 'seed' | 'unit-test';

export type ForcedAlone =
  | 'full-refresh'
  | 'job'
  | 'meta'
  | 'shadow'
  | 'audit'
  | 'all-tests'
  | 'event-time'
  | 'warn-error'
  | 'warn-error-build'
  | 'unplanned-run'
  | 'deprecated'
  | 'not-refreshed'
  | 'taken-back'
  | 'exposed'
  | 'run-hooks-again'
  | 'run-hook-writes';

/** These name the node for whose sake it is built. */
export type ForcedFor =
  | 'hook-writes-it'
  | 'its-hook-writes'
  | 'its-hook-fills'
  | 'its-hook-grants'
  | 'its-hook-sets'
  | 'selection'
  | 'in-memory'
  | 'unit-test'
  | 'before-hook'
  | 'stamp'
  | 'drop';

/** Why a node is built or reused. `code` is public; `report/words/reasons.ts` words the rest. */
export type Reason =
  | { code: 'never-built'; detail: 'no-build' | 'no-test-run' | 'added' | 'differs' | 'follows' | 'needed' }
  | { code: 'upgraded' }
  | ({ code: 'code-changed'; detail: CompiledPart } & Difference)
  | ({ code: 'code-changed'; detail: 'hidden'; part: string } & Difference)
  | { code: 'code-changed'; detail: 'old-rows' | 'run-hooks' }
  | { code: 'code-changed'; detail: 'removed-hook'; model: string }
  | ({ code: 'config-changed'; key: string } & Difference)
  | ({ code: 'config-changed'; detail: 'session' | 'implicit-code'; key?: undefined } & Difference)
  | ({
      code: 'parent-changed';
      detail: InputChange;
      input: Label;
      reader?: string;
      columns?: ColumnCause[];
    } & Difference)
  | { code: 'missing'; detail: 'absent'; relation: string }
  | { code: 'missing'; detail: 'other-kind'; relation: string; before: RelationKind; after: RelationKind }
  | { code: 'missing'; detail: 'dropped'; input: Label }
  | ({ code: 'modified-outside'; relation: string; part?: keyof Applied } & Difference)
  | { code: 'last-build-failed'; detail: 'failed' | 'partial' | 'unreported' | 'failed-test' | 'run-hooks' }
  | { code: 'test-failed'; test: Label }
  | { code: 'max-age'; builtAt: number; now: number; expiresAt?: number }
  | { code: 'forced'; by: ForcedAlone }
  | { code: 'forced'; by: ForcedFor; input: Label }
  | ({
      code: 'new-data';
      detail?: 'from-hook' | 'for-run-hooks' | 'stored-failures' | 'during-run';
      input: Label;
      /** The node's batches in which the input's rows have changed. */
      batches?: Batches;
    } & Difference)
  | {
      code: 'new-data';
      detail: 'catching-up' | 'unseen-load' | 'second-build' | 'second-try' | 'not-idempotent';
    }
  | { code: 'batches'; detail: Due | 'displaced'; batches: Batches }
  | { code: 'batches'; detail: 'unhashed' }
  | { code: 'batches'; detail: 'expired' | 'emptied'; input: Label; batches: Batches }
  | { code: 'batches'; detail: 'later'; input: Label }
  | { code: 'batches'; detail: 'plain'; why: WhyPlain }
  | ({
      code: 'clock-moved';
      grain: Grain | 'run';
      input?: Label;
      place?: string;
      inRunHooks?: true;
    } & Difference)
  | { code: 'unknown'; detail: 'own-code' | 'existence'; doubt: Doubt }
  | { code: 'unknown'; detail: 'input'; input: Label; doubt: Doubt }
  | { code: 'unknown'; detail: 'no-stamp'; relation: string }
  /** With `clock`, it reads the clock and is built again when that period ends. */
  | { code: 'up-to-date'; detail?: 'unaffected' | 'deferred'; clock?: Grain }
  | { code: 'unused-columns'; input: Label; unused?: string[] }
  | { code: 'same-rows'; input: Label }
  | { code: 'not-due'; dueAt: number }
  | { code: 'waiting-for-all'; inputs: Label[] }
  | { code: 'not-due' | 'waiting-for-all'; detail: 'held-input'; input: Label };

type InputChange = 'code' | 'columns' | 'definition' | 'added' | 'unknown-version' | 'rebuilt' | 'created';

/** The id of the input or test behind a reason. */
export function causeOf(reason: Reason): string | undefined {
  return 'test' in reason ? reason.test.id : 'input' in reason ? reason.input?.id : undefined;
}

/** Whether the user's policy keeps the node from being built now. */
export function isHeld({ reasons }: { reasons: Reason[] }): boolean {
  return reasons.some(({ code }) => code === 'not-due' || code === 'waiting-for-all');
}

/** It says how a model's batches were chosen, and does not call for a build. */
export function isNoteOnBatches(reason: Reason): boolean {
  return reason.code === 'batches' && ['expired', 'emptied', 'later', 'plain'].includes(reason.detail);
}
