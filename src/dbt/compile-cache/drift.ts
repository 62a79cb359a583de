import type { Traces } from '../../model/trace.js';
import { periodOf } from '../../planner/clock.js';
import { hashEnv } from '../config/variables.js';
import { type Answers, hasSameAnswers } from './answers.js';
import type { CompileCache } from './compile-cache.js';

/** The selected nodes whose SQL may have changed with the warehouse or the clock, without any edit. */
export function driftedNodes(
  { project, nodes }: CompileCache,
  traces: Traces,
  now: number,
  answers: Answers,
  env: NodeJS.ProcessEnv,
): string[] {
  const selected = new Set(project.scope);
  return project.nodes
    .filter(({ id, key, type, traits, policy, dependencies }) => {
      if (!selected.has(id) || type === 'seed' || type === 'unit_test') return false;
      const cache = nodes[id];
      if (!cache || cache.volatile || !hasSameAnswers(cache, answers)) return true;
      if (cache.env && cache.env.hash !== hashEnv(cache.env.names, env)) return true;
      const grain = policy.clock === 'ignore' ? 'day' : (policy.clock ?? 'day');
      if (traits.printsClock && periodOf(cache.compiledAt, grain, 'UTC') !== periodOf(now, grain, 'UTC'))
        return true;
      const trace = traces.get(key);
      const rendersFromOutside = traits.dependsOnOwnExistence || traits.introspects || traits.printsClock;
      if (!rendersFromOutside || !trace) return rendersFromOutside;
      // A job with another cache has built it since, from other SQL.
      return trace.dependencies.code !== dependencies.code && cache.compiledAt <= trace.builtAt;
    })
    .map(({ id }) => id);
}
