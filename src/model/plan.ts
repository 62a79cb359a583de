import { isCounted, type NodeType } from './project.js';
import type { StagingAction } from '../external-tables/staging-macro.js';

export const REASON_CODES = [
  'never-built',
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
  'clock-moved',
  'unknown',
  'up-to-date',
  'not-due',
  'waiting-for-all',
] as const;

export type ReasonCode = (typeof REASON_CODES)[number];

export interface Reason {
  code: ReasonCode;
  /** The id of the input or test behind it. */
  cause?: string;
  message: string;
  /** The two values that differ. */
  before?: string;
  after?: string;
}

export interface Decision {
  id: string;
  name: string;
  type: NodeType;
  action: 'build' | 'reuse';
  reasons: Reason[];
  /** How long its last build took. */
  seconds?: number;
  /** When a model held by `build_after` is due. */
  dueAt?: string;
  /** For a reused test: how it ended when it last ran. */
  lastResult?: 'pass' | 'warn';
  fullRefresh?: boolean;
  /** In shadow mode: it is built, but would have been reused. */
  wouldReuse?: boolean;
  /** After a build: dbt's status. */
  status?: string;
}

export const WARNING_CODES = [
  'missing',
  'modified-outside',
  'dropped-out-of-scope',
  'old-rows',
  'old-definition',
  'held-forever',
  'left-behind',
  'shadow-mismatch',
  'not-recorded',
  'not-checked',
  'empty-scope',
  'external-stale',
  'external-skipped',
  'external-stalled',
  'external-unchecked',
  'external-grants-lost',
] as const;

export interface Warning {
  code: (typeof WARNING_CODES)[number];
  id?: string;
  message: string;
}

/** What an external table needs, to hold its stage's files under its current definition. */
export interface ExternalDecision {
  id: string;
  name: string;
  action: StagingAction;
  reason: string;
  /** The first of the `fileCount` files that differ. */
  files?: { name: string; change: 'added' | 'changed' | 'removed' }[];
  fileCount?: number;
  /** With `external-tables: sync`: done before this plan, or left to the next run by a dry one. */
  status?: 'done' | 'pending';
}

/** The public JSON document. Fields may be added, never changed. */
export interface Plan {
  version: 1;
  environment: string;
  decisions: Decision[];
  warnings: Warning[];
  externalTables?: ExternalDecision[];
  /** The inputs that could be read only with a running Snowflake warehouse. */
  neededWarehouse?: { id: string; name: string; why: string }[];
  /** With `base-ref`: the commit compared with. */
  base?: string;
  /** With `base-ref`: what the next run builds even without this change. */
  dueAnyway?: Decision[];
  /** In shadow mode, after the build: how many tables were compared, and which changed. */
  shadow?: { compared: number; changed: string[] };
}

export function hasWork(plan: Plan): boolean {
  return (
    plan.decisions.some((decision) => decision.action === 'build') ||
    (plan.externalTables ?? []).some(({ status }) => status === 'pending')
  );
}

/** The models, seeds and snapshots with that action. */
export function counted(plan: Plan, action: Decision['action']): Decision[] {
  return plan.decisions.filter((decision) => decision.action === action && isCounted(decision));
}
