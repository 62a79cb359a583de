import { type Decision, isTrial } from '../../model/plan.js';
import type { BuildGraph } from '../build-graph.js';

/**
 * Whether the plan is right whatever the code of the `uncompiled` ids turns out to be: it builds them and
 * all that is below them. Below a trial, a later step does that if the rows change.
 */
export function buildsAllBelow(graph: BuildGraph, decisions: Decision[], uncompiled: string[]): boolean {
  const byId = new Map(decisions.map((decision) => [decision.id, decision]));
  const ids = new Set(uncompiled);
  const mayChange = new Set<string>();
  return graph.order.every(({ id, key }) => {
    if (!ids.has(id) && !graph.inputsOf(key).some((input) => mayChange.has(input))) return true;
    const decision = byId.get(id);
    // The code that the plan compared is from an earlier compile, and another job may have built the node since.
    if (ids.has(id) && decision?.grounds?.isEdited) return false;
    if (!decision || !isTrial(decision)) mayChange.add(key);
    // The audit would take a difference in the code for a wrong reuse.
    return !decision || (decision.action === 'build' && !decision.wouldReuse);
  });
}
