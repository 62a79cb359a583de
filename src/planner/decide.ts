import type { Facts } from '../model/facts.js';
import { idsToBuild, isTrial } from '../model/plan.js';
import { sampleForAudit } from './audit.js';
import type { BuildGraph } from './build-graph.js';
import { builtTogether } from './schedule/built-together.js';
import { nodesForEditedRunHooks } from './schedule/edited-run-hooks.js';
import { type Decided, type NodeOptions, Planner } from './planner.js';

export interface PlanOptions extends NodeOptions {
  /** The share of the reuses to check, from 0 to 1. */
  audit?: number;
  /** Whether the reader can hash a table's rows. */
  hashesRows?: boolean;
}

/**
 * Decides build or reuse for every selected node. Some nodes are built only in a run that starts dbt
 * anyway, so a plan with work is made again with those.
 */
export function decide(graph: BuildGraph, facts: Facts, options: PlanOptions): Decided {
  const { audit = 0, hashesRows = false, laterRound } = options;
  const added = new Map(laterRound?.added);
  const planWith = (hasWork: boolean, countsHookData: boolean, audited = new Set<string>()): Decided => {
    for (;;) {
      const decided = new Planner(graph, facts, options, { countsHookData, added, audited }).run();
      const missing = hasWork ? builtTogether(graph, idsToBuild(decided)) : undefined;
      if (!missing?.size) return decided;
      for (const [id, reason] of missing) added.set(id, reason);
    }
  };

  let decided = planWith(false, false, laterRound?.audited);
  const forHooks = laterRound ? [] : nodesForEditedRunHooks(graph, idsToBuild(decided));
  for (const id of forHooks) added.set(id, { code: 'code-changed', detail: 'run-hooks' });
  const isForced = forHooks.length > 0 || (audit === 1 && !laterRound);
  if (!isForced && idsToBuild(decided).size === 0) return decided;
  // In a run with only trials, rows that hooks added are not new data. Otherwise a model that reads such rows
  // would never be found to have caught up.
  const countsHookData =
    isForced ||
    laterRound?.countsHookData === true ||
    decided.decisions.some((decision) => decision.action === 'build' && !isTrial(decision));
  const hasHookData = countsHookData && graph.order.some(({ key }) => graph.traces.get(key)?.version.hooked);
  if (forHooks.length > 0 || hasHookData || builtTogether(graph, idsToBuild(decided)).size > 0)
    decided = planWith(true, countsHookData);
  const audited =
    laterRound?.audited ??
    (audit > 0 ? sampleForAudit(graph, facts, decided.decisions, audit, hashesRows) : undefined);
  return audited?.size ? planWith(true, countsHookData, audited) : decided;
}
