/** All that can call for the build of a node that has a trace: its dependencies, and then the rules listed here. */

import type { Cause, Grounds, Meaning } from '../model/plan.js';
import type { Reason } from '../model/reason.js';
import { changedBatchReasons, dueBatchReasons } from './batches/reasons.js';
import type { Case } from './case.js';
import { clockReasons } from './clock.js';
import { changedDependencies } from './dependencies.js';
import { hasOldColumns, pendingOldRows } from './full-refresh.js';
import {
  auditReasons,
  dataReasons,
  droppedFunctionReasons,
  failedTestReasons,
  historyReasons,
  lostInputReasons,
  parentReasons,
  relationReasons,
  sessionReasons,
  unconditionalReasons,
  undoneHookReasons,
} from './rules.js';

/** For what no hash of the node's own can tell: the versions of its inputs, its relation, the time, the job's settings. */
interface Rule extends Omit<Meaning, 'keepsOtherColumns'> {
  /** A map has its reasons by the key of an input. */
  find(at: Case): Reason[] | Map<string, Reason>;
  keepsOtherColumns?: boolean | ((at: Case) => boolean);
}

/** In the order in which a decision lists its reasons. */
const RULES: Rule[] = [
  { find: parentReasons, isOfCode: true, keepsOtherColumns: true },
  { find: droppedFunctionReasons, isOfCode: true, keepsOtherColumns: true },
  { find: lostInputReasons },
  { find: relationReasons },
  { find: ({ droppedBy }) => (droppedBy ? [{ code: 'missing', detail: 'dropped', input: droppedBy }] : []) },
  { find: historyReasons },
  { find: failedTestReasons },
  { find: ({ node, trace, options }) => unconditionalReasons(node, trace, options) },
  { find: auditReasons },
  { find: ({ removedHook }) => (removedHook ? [removedHook] : []), isEdit: true, keepsOtherColumns: true },
  { find: undoneHookReasons },
  {
    find: ({ node, trace, options }) =>
      options.fullRefresh === 'changed' &&
      node.traits.refreshable &&
      (pendingOldRows(node, trace) === 'old-rows' || hasOldColumns(node, trace))
        ? [{ code: 'code-changed', detail: node.type === 'seed' ? 'seed' : 'old-rows' }]
        : [],
    isEdit: true,
    keepsOtherColumns: true,
  },
  {
    find: dataReasons,
    canWait: true,
    keepsOtherColumns: ({ inputs }) => ![...inputs.values()].some(({ unknown }) => unknown),
  },
  {
    find({ node, graph }) {
      const reader = graph.unselectedReaderOfStamp(node);
      return reader ? [{ code: 'forced', by: 'stamp', input: graph.label(reader.key) }] : [];
    },
    canWait: true,
  },
  { find: changedBatchReasons, canWait: true, isOfBatches: true },
  { find: dueBatchReasons, canWait: true, isOfBatches: true },
  { find: sessionReasons, canWait: true },
  { find: clockReasons, canWait: true, keepsOtherColumns: true },
];

export function causesOf(at: Case): Cause[] {
  const causes = changedDependencies({ ...at, project: at.graph.project }, at.dependencies);
  for (const rule of RULES) {
    const { canWait, isEdit, isOfCode, isOfBatches, keepsOtherColumns: keeps } = rule;
    for (const [key, reason] of rule.find(at).entries()) {
      const keepsOtherColumns = typeof keeps === 'function' ? keeps(at) : keeps;
      causes.push({
        reason,
        input: typeof key === 'string' ? key : undefined,
        canWait,
        isEdit,
        isOfCode,
        isOfBatches,
        keepsOtherColumns,
      });
    }
  }
  // A trial only finds out whether a build would change anything, which any other cause has settled.
  return causes.every(({ isTrial }) => isTrial) ? causes : causes.filter(({ isTrial }) => !isTrial);
}

/** What the causes of one build mean together. */
export function groundsOf(causes: Cause[]): Grounds {
  const inputs = causes.flatMap(({ input }) => input ?? []);
  const changedCode = causes.flatMap(({ isOfCode, input = '' }) => (isOfCode ? input : []));
  return {
    changedCode: changedCode.length > 0 ? changedCode : undefined,
    isTrial: causes.every(({ isTrial }) => isTrial),
    isSecondBuild: causes.some(({ isSecondBuild }) => isSecondBuild) || undefined,
    comesLater: causes.find(({ comesLater }) => comesLater),
    isEdited: causes.some(({ isEdit }) => isEdit),
    keepsOtherColumns: causes.every(({ keepsOtherColumns }) => keepsOtherColumns),
    changedInputs: inputs.length === causes.length ? inputs : undefined,
  };
}
