/** What dbt's results and log say of the nodes that it was not given. */

import type { NotRun } from '../dbt/plugin/held-dbt.js';
import type { Decision } from '../model/plan.js';
import { publicReason } from '../report/json.js';
import { plural } from '../report/words/phrases.js';

/** Past this many, dbt's log only counts the reused nodes. */
const MOST_LINES = 20;

function messageOf({ reasons: [reason] }: Decision): string {
  return reason ? `Reused: ${publicReason(reason).message}` : 'Reused';
}

/** Orchestrators do not all know dbt's status `reused`, so a reused node has that of its last build. One that was to be built was skipped. */
export function notRunOf(decisions: Decision[]): NotRun[] {
  return decisions.map((decision) => {
    const { id, action, lastResult, failures } = decision;
    return action === 'reuse'
      ? { id, status: lastResult ?? 'success', message: messageOf(decision), failures }
      : { id, status: 'skipped' };
  });
}

export function linesOnReused(decisions: Decision[]): string[] {
  const reused = decisions.filter(({ action }) => action === 'reuse');
  return reused.length > MOST_LINES
    ? [`Statewise reused ${plural(reused.length, 'node')}. run_results.json has the reason of each.`]
    : reused.map((decision) => `${decision.name}: ${messageOf(decision)}`);
}
