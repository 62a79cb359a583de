/** The table of all that can call for the build of a node that has a trace. A new kind of dependency is one row. */

import { changedKeys } from '../common/records.js';
import type { Cause, Grounds, Meaning } from '../model/plan.js';
import type { Reason } from '../model/reason.js';
import { codeChanges, configChanges } from './fingerprint.js';
import { pendingOldRows } from './full-refresh.js';
import {
  auditReasons,
  type Case,
  catchUpReasons,
  clockReasons,
  dataReasons,
  droppedFunctionReasons,
  failedTestReasons,
  historyReasons,
  parentReasons,
  relationReasons,
  sessionReasons,
  unconditionalReasons,
  undoneHookReasons,
} from './rules.js';

interface Kind extends Omit<Meaning, 'keepsOtherColumns'> {
  /** A map has its reasons by the key of an input. */
  find(at: Case): Reason[] | Map<string, Reason>;
  keepsOtherColumns?: boolean | ((at: Case) => boolean);
  /** It counts only if no row before it has found a cause. */
  isLastResort?: boolean;
}

/** In the order in which a decision lists its reasons. */
const KINDS: Record<string, Kind> = {
  code: {
    find: ({ node, trace, fingerprint }) => codeChanges(node, trace.fingerprint, fingerprint),
    isEdit: true,
    keepsOtherColumns: true,
  },
  config: {
    find: ({ trace, fingerprint }) => configChanges(trace.fingerprint, fingerprint),
    keepsOtherColumns: ({ trace, fingerprint, graph }) =>
      changedKeys(trace.fingerprint.config, fingerprint.config).every((key) =>
        graph.project.cosmeticConfig.includes(key),
      ),
  },
  session: { find: sessionReasons },
  'code of an input': { find: parentReasons, keepsOtherColumns: true },
  'dropped function': { find: droppedFunctionReasons, keepsOtherColumns: true },
  relation: { find: relationReasons },
  'dropped view': {
    find: ({ droppedBy }) => (droppedBy ? [{ code: 'missing', detail: 'dropped', input: droppedBy }] : []),
  },
  'last build': { find: historyReasons },
  'failed test': { find: failedTestReasons },
  setting: { find: ({ node, trace, options }) => unconditionalReasons(node, trace, options) },
  'failed audit': { find: auditReasons },
  'removed hook': {
    find: ({ removedHook }) => (removedHook ? [removedHook] : []),
    isEdit: true,
    keepsOtherColumns: true,
  },
  'table that its hook edits': { find: undoneHookReasons },
  'old rows': {
    find: ({ node, trace, options }) =>
      options.fullRefresh === 'changed' &&
      node.traits.refreshable &&
      pendingOldRows(node, trace) === 'old-rows'
        ? [{ code: 'code-changed', detail: 'old-rows' }]
        : [],
    isEdit: true,
    keepsOtherColumns: true,
  },
  'rows of an input': {
    find: dataReasons,
    canWait: true,
    keepsOtherColumns: ({ inputs }) => ![...inputs.values()].some(({ unknown }) => unknown),
  },
  clock: { find: clockReasons, canWait: true, keepsOtherColumns: true },
  'own rows': {
    find: catchUpReasons,
    canWait: true,
    keepsOtherColumns: true,
    isTrial: true,
    isLastResort: true,
  },
};

const ROWS = Object.values(KINDS);

export function causesOf(at: Case): Cause[] {
  const causes: Cause[] = [];
  for (const kind of ROWS) {
    if (kind.isLastResort && causes.length > 0) continue;
    const { canWait, isEdit, isTrial, keepsOtherColumns: keeps } = kind;
    for (const [key, reason] of kind.find(at).entries()) {
      const keepsOtherColumns = typeof keeps === 'function' ? keeps(at) : keeps;
      const input = typeof key === 'string' ? key : undefined;
      causes.push({ reason, input, canWait, isEdit, isTrial, keepsOtherColumns });
    }
  }
  return causes;
}

/** What the causes of one build mean together. */
export function groundsOf(causes: Cause[]): Grounds {
  const inputs = causes.flatMap(({ input }) => input ?? []);
  return {
    isTrial: causes.every(({ isTrial }) => isTrial),
    isEdited: causes.some(({ isEdit }) => isEdit),
    keepsOtherColumns: causes.every(({ keepsOtherColumns }) => keepsOtherColumns),
    changedInputs: inputs.length === causes.length ? inputs : undefined,
  };
}
