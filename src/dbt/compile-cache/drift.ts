import type { Traces } from '../../model/trace.js';
import { periodOf } from '../../planner/clock.js';
import { type Answers, holds } from './answers.js';
import type { CompileCache } from './compile-cache.js';

/** The selected nodes that may compile otherwise now, though no file or setting has changed. */
export function driftedNodes(
  { project, nodes }: CompileCache,
  traces: Traces,
  now: number,
  answers: Answers,
): string[] {
  const selected = new Set(project.scope);
  return project.nodes
    .filter(({ id, key, type, traits, policy, fingerprint }) => {
      if (!selected.has(id) || type === 'seed' || type === 'unit_test') return false;
      const cache = nodes[id];
      if (!cache || cache.volatile || !holds(cache, answers)) return true;
      const grain = policy.clock === 'ignore' ? 'day' : (policy.clock ?? 'day');
      if (traits.printsClock && periodOf(cache.compiledAt, grain, 'UTC') !== periodOf(now, grain, 'UTC'))
        return true;
      const trace = traces.get(key);
      const isLive = traits.dependsOnOwnExistence || traits.introspects || traits.printsClock;
      if (!isLive || !trace) return isLive;
      // Its last build saw other code than is cached, or did not show what the next one will run.
      const isBehind =
        trace.fingerprint.code !== fingerprint.code ||
        (trace.rendering?.fromScratch && cache.hidesLaterBuilds);
      return isBehind && cache.compiledAt <= trace.builtAt;
    })
    .map(({ id }) => id);
}
