/** Whether anything but the edit can make a table of a deferred job differ from production's. */

import type { Facts } from '../model/facts.js';
import { calledNameOf } from '../model/keys.js';
import type { ProjectNode } from '../model/project.js';
import type { Drift } from '../model/row-diff.js';
import { passesThrough, type Trace } from '../model/trace.js';
import { type BuildGraph, isIntact } from './build-graph.js';
import { ownPace, turnBetween } from './clock.js';
import { Versions } from './versions.js';

/** Production's side, as its state has it and as the warehouse is now. */
export interface OfProduction {
  graph: BuildGraph;
  facts: Facts;
}

/** By key of a node in the job's own graph, for those that drift. `held` has the ids that a policy lets lag. */
export function driftsOf(own: BuildGraph, production: OfProduction, held: Set<string>): Map<string, Drift> {
  const { graph, facts } = production;
  const versions = new Versions(graph, facts);
  for (const node of graph.order) versions.keep(node);
  const isCurrent = (key: string, trace: Trace): boolean => {
    const node = graph.nodes.get(key);
    if (!node || !isIntact(node, trace, facts)) return false;
    // Both views are read now, and so show the same data.
    if (passesThrough(trace.kind)) return true;
    return [...versions.of(Object.keys(trace.consumed), trace)].every(
      ([input, { version, unknown }]) =>
        !unknown &&
        trace.consumed[input]?.data === version.data &&
        trace.consumed[input].hooked === version.hooked,
    );
  };
  const driftOf = (node: ProjectNode): Drift | undefined => {
    const key = node.inProduction?.relation?.key ?? '';
    const theirs = graph.traces.get(key);
    if (variesByItself(own, node, theirs, facts.timeZone)) return 'chance';
    if (held.has(node.id)) return 'data';
    // A new node is a part of the edit.
    if (!node.inProduction?.relation) return undefined;
    if (!theirs) return 'unknown';
    if (hasOtherValues(own, node, theirs)) return 'values';
    return isCurrent(key, theirs) ? undefined : 'data';
  };
  return withUpstream(own, driftOf);
}

/** As `driftsOf`, where the job has built the base's side too. `base` has its traces by id. */
export function driftsFromBase(
  own: BuildGraph,
  base: Map<string, Trace>,
  timeZone: string,
): Map<string, Drift> {
  return withUpstream(own, (node) => {
    const [trace, theirs] = [own.traces.get(node.key), base.get(node.id)];
    if (variesByItself(own, node, theirs, timeZone)) return 'chance';
    if (passesThrough(trace?.kind)) return undefined;
    // A view's version covers all that is beneath it, and has the names of its side.
    const isSame = ([key, { data }]: [string, { data: string }]): boolean =>
      own.nodes.has(key) ||
      calledNameOf(key) !== undefined ||
      (data !== '' && (theirs?.consumed[key]?.data ?? data) === data);
    return Object.entries(trace?.consumed ?? {}).every(isSame) ? undefined : 'data';
  });
}

function withUpstream(
  own: BuildGraph,
  driftOf: (node: ProjectNode) => Drift | undefined,
): Map<string, Drift> {
  const drifts = new Map<string, Drift>();
  for (const node of own.selected()) {
    const drift = node.inputs.map(({ key }) => drifts.get(key)).find(Boolean) ?? driftOf(node);
    if (drift) drifts.set(node.key, drift);
  }
  return drifts;
}

function variesByItself(
  own: BuildGraph,
  node: ProjectNode,
  theirs: Trace | undefined,
  timeZone: string,
): boolean {
  const pace = ownPace(node) ?? theirs?.clock;
  if (node.traits.byChance || node.doubt || pace === 'run') return true;
  if (!pace || pace === 'stamp' || !theirs) return false;
  const builtAt = own.traces.get(node.key)?.builtAt ?? 0;
  return turnBetween(theirs.builtAt, builtAt, pace, [timeZone, 'UTC', ...(node.zones ?? [])]) !== undefined;
}

function hasOtherValues(own: BuildGraph, node: ProjectNode, theirs: Trace): boolean {
  const dependencies = own.traces.get(node.key)?.dependencies ?? {};
  const hasSameSql =
    dependencies.portable !== undefined && dependencies.portable === theirs.dependencies.portable;
  const compared = ['session', ...(hasSameSql ? [] : (node.inProduction?.values ?? []))];
  const isOtherSource = ({ key }: { key: string }): boolean =>
    own.externals.get(key)?.id.startsWith('source.') === true && !(key in theirs.consumed);
  return (
    compared.some((key) => (theirs.dependencies[key] ?? dependencies[key]) !== dependencies[key]) ||
    node.inputs.some(isOtherSource)
  );
}
