import { finestGrain, formatTime, periodOf } from './clock.js';
import type { Facts } from '../model/facts.js';
import { reachable } from '../common/graph.js';
import type { Lineage } from './build-graph.js';
import type { Reason } from '../model/plan.js';
import { isTest, type ProjectNode } from '../model/project.js';
import { succeeded, type Trace, type TraceStatus } from '../model/trace.js';
import type { Supplies, Supply } from './versions.js';

/** All that the rules may look at for one node that has a trace. */
export interface Case {
  node: ProjectNode;
  trace: Trace;
  inputs: Supplies;
  lineage: Lineage;
  facts: Facts;
  now: number;
}

const UNFINISHED: Partial<Record<TraceStatus, string>> = {
  failed: 'its last build failed',
  partial: 'its last build covered only part of the data',
  unreported: 'its last build has not reported back',
};

export function historyReasons({ node, trace, now }: Case): Reason[] {
  const reasons: Reason[] = [];
  const unfinished =
    isTest(node) && trace.status === 'failed' ? 'it failed last time' : UNFINISHED[trace.status];
  if (unfinished) reasons.push({ code: 'last-build-failed', message: unfinished });
  if (node.policy.maxAgeMs !== undefined && now - trace.builtAt >= node.policy.maxAgeMs) {
    const before = formatTime(trace.builtAt);
    reasons.push({
      code: 'max-age',
      message: `built ${before}, longer ago than its max_age`,
      before,
      after: formatTime(now),
    });
  }
  return reasons;
}

export function relationReasons({ node, trace, facts }: Case): Reason[] {
  // A build that did not finish explains whatever became of the relation.
  if (!node.relation || !succeeded(trace)) return [];
  const doubt = facts.unreadable.get(node.relation.key);
  if (doubt)
    return [{ code: 'unknown', message: `cannot tell whether it exists: ${doubt.why}. Fix: ${doubt.fix}` }];
  const entry = facts.entries.get(node.relation.key);
  if (!entry) return [{ code: 'missing', message: `${node.relation.sql} is missing or not granted` }];
  if (trace.kind && entry.kind !== trace.kind) {
    const message = `${node.relation.sql} was a ${trace.kind} and is now a ${entry.kind}`;
    return [{ code: 'missing', message, before: trace.kind, after: entry.kind }];
  }
  if (trace.stamp === undefined) {
    return [{ code: 'unknown', message: `${node.relation.sql} could not be read after its last build` }];
  }
  if (entry.stamp === trace.stamp) return [];
  const message = `${node.relation.sql} was changed outside Statewise`;
  return [{ code: 'modified-outside', message, before: trace.stamp, after: entry.stamp }];
}

export function parentReasons({ trace, inputs, lineage }: Case): Reason[] {
  const reasons: Reason[] = [];
  for (const [key, { version }] of inputs) {
    const consumed = trace.consumed[key];
    const part = consumed?.[0] === version[0] ? 1 : 0;
    if (consumed?.[part] === version[part]) continue;
    const { id, name } = lineage.label(key);
    const change = lineage.nodes.has(key) ? `${name} changed` : `the columns of ${name} changed`;
    const message = !consumed
      ? `it now reads ${name}`
      : consumed[part]
        ? change
        : `it read ${name} at an unknown version`;
    reasons.push({
      code: 'parent-changed',
      cause: id,
      message,
      before: consumed?.[part] || 'none',
      after: version[part] || version[1],
    });
  }
  return reasons;
}

/** A view follows its input's rows by itself, but `select *` fixes its columns when it is built. */
function caresForData({ traits }: ProjectNode, input: Supply): boolean {
  return Boolean(
    traits.holdsData ||
    traits.queriesData ||
    ((traits.selectsStar || traits.introspects) && (input.reshapes || input.doubt)),
  );
}

/** By input key: why that input counts as having new data. */
export function dataReasons({ node, trace, inputs, lineage }: Case): Map<string, Reason> {
  const reasons = new Map<string, Reason>();
  for (const [key, input] of inputs) {
    if (!caresForData(node, input)) continue;
    const before = trace.consumed[key]?.[2];
    if (input.doubt) {
      const { id, name } = lineage.label(input.doubt.key);
      const message = `cannot tell whether ${name} changed: ${input.doubt.why}. Fix: ${input.doubt.fix}`;
      reasons.set(key, { code: 'unknown', cause: id, message });
    } else if (before !== undefined && before !== input.version[2]) {
      const { id, name } = lineage.label(key);
      const message = before ? `${name} has new data` : `it read ${name} at an unknown version`;
      reasons.set(key, {
        code: 'new-data',
        cause: id,
        message,
        before: before || 'none',
        after: input.version[2],
      });
    }
  }
  return reasons;
}

export function clockReasons({ node, trace, inputs, lineage, facts, now }: Case): Reason[] {
  const { traits, policy } = node;
  if (policy.clock === 'ignore' || !(traits.holdsData || traits.clockAtBuild)) return [];
  const above = traits.holdsData ? [...inputs].filter(([, input]) => input.clock) : [];
  const readsItself = traits.clockInSql || traits.clockAtBuild;
  const grain =
    policy.clock ?? finestGrain([readsItself ? 'day' : undefined, ...above.map(([, input]) => input.clock)]);
  if (!grain) return [];
  const inWarehouse = traits.clockInSql || above.length > 0 || !traits.clockAtBuild;
  const clockViews = reachable(
    above.map(([key]) => key),
    (key) => (lineage.nodes.get(key)?.traits.holdsData ? [] : lineage.inputsOf(key)),
  );
  const named = [node.key, ...clockViews].flatMap((key) => lineage.nodes.get(key)?.zones ?? []);
  const zones = [...(inWarehouse ? [facts.timeZone] : []), ...named, ...(traits.clockAtBuild ? ['UTC'] : [])];
  const turned = zones
    .map((zone) => ({ before: periodOf(trace.builtAt, grain, zone), after: periodOf(now, grain, zone) }))
    .find(({ before, after }) => before !== after);
  if (!turned) return [];
  const view = !readsItself && above[0] ? lineage.label(above[0][0]) : undefined;
  const message = `${view?.name ?? 'it'} reads the clock, and the ${grain} has turned`;
  return [{ code: 'clock-moved', cause: view?.id, message, ...turned }];
}
