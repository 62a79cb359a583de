import { type Decision, idsToBuild, isTrial } from '../../model/plan.js';
import type { BuildGraph } from '../build-graph.js';

/**
 * The ids that wait for the outcome of other builds. The decision of each says what holds if the run cannot wait.
 *
 * A plan expects a trial to change nothing, so a node that it reuses downstream of a trial may still need a build.
 * A build downstream of such a table waits too, or it might be needed twice. So does one downstream of a reused test of a
 * trial, since that test may yet fail. `cutOff` has the ids that wait to see
 * whether their inputs' rows change.
 */
export function waitingIn(graph: BuildGraph, decisions: Decision[], cutOff = new Set<string>()): Set<string> {
  const trials = new Set(decisions.filter(isTrial).map(({ id }) => id));
  const waiting = new Set<string>();
  if (trials.size + cutOff.size === 0) return waiting;
  const built = idsToBuild({ decisions });
  // Say that `a` is a trial, the table `b` reads `a` and is reused, and `c` reads `b` and is built. If `a` changes, `b` is
  // built after all. So `a` is marked as a trial, `b` and `c` as unsure, and both of those wait.
  const marks = new Map<string, 'trial' | 'unsure'>();
  const withReusedTest = new Set(
    graph
      .selected()
      .flatMap(({ id, type, checks = [] }) => (type === 'test' && !built.has(id) ? checks : [])),
  );
  // A hook and the table that it writes to go in one wave.
  for (const { id, writes = [] } of graph.order)
    if (built.has(id)) for (const key of writes) withReusedTest.delete(key);
  for (const node of graph.order) {
    const above = graph.inputsOf(node.key).flatMap((key) => marks.get(key) ?? []);
    if (cutOff.has(node.id)) above.push('unsure');
    const mayBeNeeded = above.length > 0 && graph.inScope(node) && !built.has(node.id);
    if (mayBeNeeded || (above.includes('unsure') && built.has(node.id))) waiting.add(node.id);
    if (above.includes('unsure') || (mayBeNeeded && node.traits.holdsData)) marks.set(node.key, 'unsure');
    else if (above.length > 0 || trials.has(node.id))
      marks.set(node.key, withReusedTest.has(node.key) ? 'unsure' : 'trial');
  }
  // A unit test goes with its model.
  for (const { id, type, checks } of graph.order) {
    const model = type === 'unit_test' && built.has(id) ? graph.label(checks?.[0] ?? '').id : '';
    if (built.has(model) && waiting.has(model)) waiting.add(id);
  }
  return waiting;
}
