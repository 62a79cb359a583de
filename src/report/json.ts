/** The public JSON documents. Fields may be added, never changed. */

import { forPublic } from '../common/public-text.js';
import { countIn } from '../common/spans.js';
import type { Batches } from '../model/batches.js';
import type { ExternalDecision, FileChange } from '../model/external-table.js';
import { Freshness } from '../model/freshness.js';
import type { Decision, Plan } from '../model/plan.js';
import { isDbtId } from '../model/project.js';
import { causeOf, type Difference, type Reason, type ReasonCode } from '../model/reason.js';
import type { Warning } from '../model/warning.js';
import { wordStagingReason } from './words/external-tables.js';
import { wordDifference, wordReason } from './words/reasons.js';
import { wordWarning } from './words/warnings.js';

export interface PublicReason extends Difference {
  code: ReasonCode;
  /** The id of the input or test behind it. */
  cause?: string;
  message: string;
  /** The columns of that input which changed: those that the node uses, or for `unused-columns` does not. */
  columns?: string[];
}

export interface PublicDecision extends Omit<Decision, 'reasons' | 'batches'> {
  /** `count` of the model's `total` batches are built. Each range ends before its `end`. */
  batches?: { size: string; count: number; total: number; ranges: { start: string; end: string }[] };
  reasons: PublicReason[];
}

export interface PublicWarning extends Pick<Warning, 'code' | 'id'> {
  message: string;
}

interface PublicExternalDecision extends Omit<ExternalDecision, 'reason'> {
  reason: string;
  /** The first of the `fileCount` files that differ. */
  files?: Omit<FileChange, 'version'>[];
  fileCount?: number;
}

export interface PublicPlan extends Omit<
  Plan,
  'decisions' | 'dueAnyway' | 'warnings' | 'externalTables' | 'freshness'
> {
  freshness?: (Pick<Freshness, 'id' | 'name' | 'status' | 'why'> & { loadedAt?: string })[];
  version: 1;
  decisions: PublicDecision[];
  warnings: PublicWarning[];
  externalTables?: PublicExternalDecision[];
  dueAnyway?: PublicDecision[];
}

export function publicReason(reason: Reason): PublicReason {
  const cause = causeOf(reason);
  return {
    code: reason.code,
    // The id of a file or an expression is its SQL, which may hold a secret.
    cause: cause === undefined || isDbtId(cause) ? cause : forPublic(cause),
    message: forPublic(wordReason(reason)),
    columns:
      reason.code === 'parent-changed'
        ? reason.columns?.map(({ name }) => forPublic(name))
        : reason.code === 'unused-columns'
          ? reason.unused?.map(forPublic)
          : undefined,
    ...wordDifference(reason),
  };
}

export function publicWarning(warning: Warning): PublicWarning {
  return { code: warning.code, id: warning.id, message: forPublic(wordWarning(warning)) };
}

function publicBatches({ size, spans, total }: Batches): PublicDecision['batches'] {
  const ranges = spans.map(([start, end]) => ({
    start: new Date(start).toISOString(),
    end: new Date(end).toISOString(),
  }));
  return { size, count: countIn(spans, size), total, ranges };
}

function publicDecision(decision: Decision): PublicDecision {
  const { reasons, batches } = decision;
  const shown = {
    ...decision,
    reasons: reasons.map(publicReason),
    batches: batches && publicBatches(batches),
  };
  delete shown.grounds;
  return shown;
}

function publicExternalDecision({ reason, ...decision }: ExternalDecision): PublicExternalDecision {
  const files = reason.is === 'files-differ' ? { fileCount: reason.count, files: reason.files } : {};
  return { ...decision, reason: forPublic(wordStagingReason(reason)), ...files };
}

/** The plan as it leaves the process. */
export function publicPlan(plan: Plan): PublicPlan {
  return {
    version: 1,
    ...plan,
    columns: plan.columns?.map((each) => ({ ...each, column: forPublic(each.column) })),
    production: plan.production && { ...plan.production, label: forPublic(plan.production.label) },
    rowDiffs: plan.rowDiffs?.map((each) => ({
      ...each,
      columns: each.columns.map((column) => ({ ...column, name: forPublic(column.name) })),
      query: each.query && forPublic(each.query),
    })),
    freshness: plan.freshness?.map(({ id, name, status, time, why }) => ({
      ...{ id, name, status, why: why && forPublic(why) },
      loadedAt: time?.loadedAt == null ? undefined : new Date(time.loadedAt).toISOString(),
    })),
    decisions: plan.decisions.map(publicDecision),
    warnings: plan.warnings.map(publicWarning),
    externalTables: plan.externalTables?.map(publicExternalDecision),
    dueAnyway: plan.dueAnyway?.map(publicDecision),
  };
}
