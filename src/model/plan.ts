import type { Batches } from './batches.js';
import type { Span } from '../common/spans.js';
import type { ColumnChange } from './columns.js';
import type { ExternalDecision } from './external-table.js';
import { Freshness } from './freshness.js';
import type { Production } from './production.js';
import { isCounted, type NodeType } from './project.js';
import type { Label, Reason } from './reason.js';
import type { RowDiff } from './row-diff.js';
import { Troubles } from './status.js';
import type { Warning } from './warning.js';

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
  /** With `warn`: how many rows that run found. */
  failures?: number;
  fullRefresh?: boolean;
  /** For a microbatch model whose batches Statewise has chosen. */
  batches?: Batches;
  /** In an audit or in shadow mode: it is built, but would have been reused. */
  wouldReuse?: boolean;
  /** After a build: dbt's status. */
  status?: string;
  grounds?: Grounds;
}

/** What a kind of cause means for the build. The scheduler goes by this, and never by the wording in a `Reason`. */
export interface Meaning {
  /** `build_after` and `updates_on` may hold the build back. */
  canWait?: boolean;
  /** The node's own code differs from its last build's. */
  isEdit?: boolean;
  /** Code or config calls for the build, here or upstream, and neither data nor the warehouse. */
  isOfCode?: boolean;
  /** The build changes only the columns that depend on this cause. A forced build, say, may change any. */
  keepsOtherColumns?: boolean;
  /** The build will probably leave the same rows. */
  isTrial?: boolean;
  /** The build is to show whether the node adds to its rows without new input. */
  isSecondBuild?: boolean;
  /** The node's hook must find the run's other relations built. */
  comesLater?: boolean;
  /** It is known which batches it calls for. */
  isOfBatches?: boolean;
}

export interface Cause extends Meaning {
  reason: Reason;
  /** The key of the input that has changed, if that is the cause. */
  input?: string;
}

/** What a decision's causes mean for the run. `reasons` say the same for people, and steer nothing. */
export interface Grounds {
  /** The plan expects the build to leave the same rows. The run compares them. */
  isTrial?: boolean;
  /** The build is to show whether the node adds to its rows without new input. The run compares the rows, even if this is no trial. */
  isSecondBuild?: boolean;
  /** The cause for which the node's hook must find the run's other relations built. It holds until the node is built. */
  comesLater?: Cause;
  /** After a trial: it has left the same rows. */
  hasSameRows?: boolean;
  /** The node's own code differs from its last build's. */
  isEdited?: boolean;
  /** The build changes only the columns that depend on its causes. */
  keepsOtherColumns?: boolean;
  /** The keys of the inputs that have changed, if nothing else calls for the build. */
  changedInputs?: string[];
  /** The keys of the inputs whose code calls for the build. An empty one stands for the node itself. */
  changedCode?: string[];
  /** For a view: the node whose build drops it. */
  droppedBy?: Label;
  /** For a reuse: the policy that keeps it from being built now. */
  heldBy?: 'not-due' | 'waiting-for-all';
  /** It is reused although an input has changed. */
  isSpared?: boolean;
  /** The batches that dbt is told to build, in this order. Absent if a microbatch model is built from scratch. */
  spans?: Span[];
}

export interface AuditCount {
  checked: number;
  wrong: number;
}

/** An estimate, against one plain `dbt build` of the same selection. */
export interface Saving {
  avoidedSeconds: number;
  overheadSeconds: number;
  netSeconds: number;
}

/** What dbt reported for the nodes that a run gave it. */
export interface Spent {
  /** By id. */
  nodes: Record<string, { seconds: number; bytes?: number; slotSeconds?: number; failures?: number }>;
  /** From the first node's start to the last one's end, summed over dbt's commands. */
  wallSeconds: number;
}

/** `report/json.ts` turns it into the public JSON document. */
export interface Plan {
  environment: string;
  decisions: Decision[];
  warnings: Warning[];
  externalTables?: ExternalDecision[];
  /** The inputs that could be read only with compute that is billed apart. */
  neededWarehouse?: { id: string; name: string; why: string }[];
  /** With `base-ref`: the commit compared with. */
  base?: string;
  /** With `base-ref`: the columns of edited models that differ. */
  columns?: ColumnChange[];
  /** With `base-ref`: what the next run builds even without this change. */
  dueAnyway?: Decision[];
  /** With `defer-to`: what the job took for production, and how many nodes it reads there. */
  production?: Pick<Production, 'from' | 'label'> & { deferred: number };
  /** With `defer-to`, after the build. */
  rowDiffs?: RowDiff[];
  /** In shadow mode, after the build: how many tables were compared, and which changed. */
  shadow?: { compared: number; changed: string[] };
  /** After an audit, or in shadow mode: the reuses that this run checked, and all runs so far. */
  audit?: AuditCount & { total: AuditCount };
  /** Of the sources that the job reads, when it was planned. */
  freshness?: Freshness[];
  /** Once the run has ended, if anything is wrong. */
  troubles?: Troubles;
  /** Once the run has ended: whether they differ from those that the last run of this selection had. */
  haveTroublesChanged?: boolean;
  /** Once the run has ended. */
  saving?: Saving;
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

export function idsToBuild({ decisions }: Pick<Plan, 'decisions'>): Set<string> {
  return new Set(decisions.flatMap(({ id, action }) => (action === 'build' ? [id] : [])));
}

export function idsToRefresh({ decisions }: Pick<Plan, 'decisions'>): Set<string> {
  return new Set(decisions.flatMap(({ id, fullRefresh }) => (fullRefresh ? [id] : [])));
}

export function isTrial({ action, grounds }: Decision): boolean {
  return action === 'build' && grounds?.isTrial === true;
}

/** Whether a warning fails the job. A stale source does so only once the builds are over. */
export function failsJob(plan: Plan, hasEnded: boolean): boolean {
  return plan.warnings.some(
    (warning) => 'fails' in warning && warning.fails && (hasEnded || warning.code === 'breaking-contract'),
  );
}
