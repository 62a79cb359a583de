import { type Decision, idsToBuild, isTrial } from '../../model/plan.js';
import type { Reason } from '../../model/reason.js';
import type { BuildGraph } from '../build-graph.js';

/**
 * A plan expects its trial builds to change nothing, so a node that it reuses downstream of a trial may still
 * need a build. The builds downstream of such a node wait for the next round, or they might be needed twice.
 */
export interface Round {
  /** The ids to build only once the trials are known. */
  putOff: Set<string>;
  /** The ids that a trial which does change its rows would make necessary. */
  unsure: Set<string>;
}

/** `cutOff` has the ids that wait to see whether their inputs' rows change. */
export function roundOf(graph: BuildGraph, decisions: Decision[], cutOff = new Set<string>()): Round {
  const trials = new Set(decisions.filter(isTrial).map(({ id }) => id));
  const round: Round = { putOff: new Set(), unsure: new Set() };
  if (trials.size + cutOff.size === 0) return round;
  const built = idsToBuild({ decisions });
  /** By key: whether it is at or below a trial, or also at or below a table that is not sure. */
  const marks = new Map<string, 'trial' | 'unsure'>();
  for (const node of graph.order) {
    const above = graph.inputsOf(node.key).flatMap((key) => marks.get(key) ?? []);
    if (cutOff.has(node.id)) above.push('unsure');
    const isReused = graph.inScope(node) && !built.has(node.id);
    if (above.length > 0 && isReused) round.unsure.add(node.id);
    if (above.includes('unsure') && built.has(node.id)) round.putOff.add(node.id);
    if (above.includes('unsure') || (above.length > 0 && isReused && node.traits.holdsData))
      marks.set(node.key, 'unsure');
    else if (above.length > 0 || trials.has(node.id)) marks.set(node.key, 'trial');
  }
  // A unit test goes with its model.
  for (const { id, type, checks } of graph.order)
    if (type === 'unit_test' && built.has(id) && round.putOff.has(graph.label(checks?.[0] ?? '').id))
      round.putOff.add(id);
  return round;
}

/** A run plans again when a build turned out otherwise than its plan supposed. */
export interface LaterRound {
  /** The ids that the last plan built and that were put off. Any other node is built only for what this run did. */
  pending: Set<string>;
  /** Those of them that the audit checks. */
  audited: Set<string>;
  /** Some of them are built for what a hook has written. */
  countsHookData: boolean;
  /** The ids that have failed in this run, and are not tried again. */
  failed: Set<string>;
  /** By id: nodes that turned out to need a build. */
  added: Map<string, Reason>;
}

/**
 * In a later round, keeps only the reasons that this run's own builds caused. Otherwise a node that is built on
 * every run would be built in every round.
 */
export function keepFollowUps(decision: Decision, { failed }: LaterRound): void {
  if (decision.action === 'reuse') return;
  decision.reasons = decision.reasons.filter(
    (reason) =>
      (reason.code === 'new-data' && !reason.detail && reason.before) ||
      (reason.code === 'missing' && reason.detail === 'dropped'),
  );
  if (decision.reasons.length === 0 || failed.has(decision.id))
    Object.assign(decision, { action: 'reuse', reasons: [{ code: 'up-to-date' }] });
}
