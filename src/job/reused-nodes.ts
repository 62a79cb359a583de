/** What dbt's results and log say of the nodes that it was not given. */

import { type ResultRow, type ResultsDocument, rowOf, rowsThatRan } from '../dbt/artifacts/own-results.js';
import type { Decision, Plan } from '../model/plan.js';
import { publicReason } from '../report/json.js';
import { plural } from '../report/words/phrases.js';

/** Past this many, dbt's log only counts the reused nodes. */
const MOST_LINES = 20;

function messageOf({ reasons: [reason] }: Decision): string {
  return reason ? `Reused: ${publicReason(reason).message}` : 'Reused';
}

/** Orchestrators do not all know dbt's status `reused`, so a reused node has that of its last build. One that was to be built was skipped. */
export function notRunOf(decisions: Decision[]): ResultRow[] {
  return decisions.map((decision) => {
    const { id, action, lastResult, failures } = decision;
    return action === 'reuse'
      ? rowOf(id, lastResult ?? 'success', messageOf(decision), failures)
      : rowOf(id, 'skipped');
  });
}

export function linesOnReused(decisions: Decision[]): string[] {
  const reused = decisions.filter(({ action }) => action === 'reuse');
  return reused.length > MOST_LINES
    ? [`Statewise reused ${plural(reused.length, 'node')}. run_results.json has the reason of each.`]
    : reused.map((decision) => `${decision.name}: ${messageOf(decision)}`);
}

export interface RowsForHost {
  rows: ResultRow[];
  /** For a selected node without a row: one for a model, and one for a test. */
  others: ResultRow[];
}

/** The user's own dbt ends with a result for each node. `documents` are those of the run's dbt commands. */
export function rowsForHost(plan: Plan, documents: ResultsDocument[]): RowsForHost {
  const others = ['success', 'pass'].map((status) =>
    plan.production ? rowOf('', status, 'Reused: it is left to production') : rowOf('', 'skipped'),
  );
  return { rows: [...notRunOf(plan.decisions), ...rowsThatRan(documents)], others };
}
