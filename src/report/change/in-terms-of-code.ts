import type { Decision } from '../../model/plan.js';
import { causeOf, type Reason } from '../../model/reason.js';

/** A change is planned in an imagined warehouse. Its reasons must speak of the two commits, and not of builds and data. */
export function inTermsOfCode(decision: Decision): Decision {
  const changedParents = new Set(
    decision.reasons.filter(({ code }) => code === 'parent-changed').map(causeOf),
  );
  const reasons = decision.reasons.flatMap((reason): Reason[] => {
    if (reason.code === 'never-built') return [{ ...reason, detail: 'added' }];
    if (reason.code === 'up-to-date') return [{ code: 'up-to-date', detail: 'unaffected' }];
    if (reason.code !== 'new-data' || reason.detail) return [reason];
    return changedParents.has(reason.input.id)
      ? []
      : [{ ...reason, code: 'parent-changed', detail: 'rebuilt' }];
  });
  return { ...decision, reasons, lastResult: undefined };
}
