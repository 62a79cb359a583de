/** Warnings that change no decision. */

import { reachable } from '../common/graph.js';
import { nearestTo } from '../common/nearest.js';
import type { Catalog, Relation } from '../model/facts.js';
import { locationOf, relationOfKey } from '../model/keys.js';
import type { Project, ProjectNode } from '../model/project.js';
import type { Warning } from '../model/warning.js';
import type { BuildGraph } from './build-graph.js';
import { ownPace, withSetting } from './clock.js';

/** Relations that this project once built in this warehouse, and no longer has a node for. */
export function relationsWithoutNode({ project, traces, nodes }: BuildGraph): Relation[] {
  // What a deferred job has built on another branch, it now reads from production.
  if (project.isDeferred) return [];
  const here = locationOf(project.nodes[0]?.key ?? '');
  return [...traces].flatMap(([key, trace]) =>
    trace.project === project.name && trace.kind && !nodes.has(key) && locationOf(key) === here
      ? (relationOfKey(key) ?? [])
      : [],
  );
}

export function leftBehind(graph: BuildGraph, catalog: Catalog): Warning[] {
  return relationsWithoutNode(graph)
    .filter(
      ({ key }) =>
        catalog.entries.has(key) &&
        !graph.externals.has(key) &&
        !graph.order.some((node) => node.alsoCreates?.key === key),
    )
    .map(({ key, sql }) => ({ code: 'left-behind', id: graph.traces.get(key)?.id, relation: sql }));
}

/** Warns when `updates_on: all` waits for an input that only an edit can change. */
export function heldForever(graph: BuildGraph, node: ProjectNode, waitingFor: string[]): Warning[] {
  if (node.policy.maxAgeMs !== undefined) return [];
  const inputs = waitingFor.filter((key) => isConstant(graph, key)).map((key) => graph.label(key).name);
  return inputs.length > 0 ? [{ code: 'held-forever', id: node.id, name: node.name, inputs }] : [];
}

function isConstant({ nodes }: BuildGraph, key: string): boolean {
  const upstream = reachable([key], (each) => nodes.get(each)?.inputs.map((input) => input.key) ?? []);
  return [...upstream].every((each) => {
    const node = nodes.get(each);
    return node !== undefined && !renewsItself(node);
  });
}

/** It gets new data without an edit, even if its inputs do not. */
function renewsItself(node: ProjectNode): boolean {
  const { traits, policy, doubt } = node;
  const isTimed = withSetting(node, ownPace(node)) !== undefined;
  const isRebuilt = doubt !== undefined || policy.reuse === false || policy.maxAgeMs !== undefined;
  return Boolean(traits.holdsData && (isTimed || isRebuilt));
}

/** Warns of a selection that matches nothing, and of a name in it that looks like a slip. */
export function unmatched(select: string[], { nodes, scope, isDeferred }: Project): Warning[] {
  if (isDeferred) return [];
  const words = select
    .flatMap((each) => each.split(/[\s,]+/))
    .flatMap((term) => /^(?:@|\d*\+)?(\w+)(?:\+\d*)?$/.exec(term)?.[1] ?? []);
  const selected = new Set(scope);
  const names = nodes.map(({ name }) => name);
  const slips = words.flatMap((word): Warning[] => {
    const nearest = names.includes(word) ? undefined : nearestTo(word, names);
    // A word that names a folder selects the models in it, whose names may well be like it.
    const isCovered = nodes.some(({ id, name }) => name === nearest && selected.has(id));
    return nearest && !isCovered ? [{ code: 'empty-scope', slip: { word, nearest } }] : [];
  });
  return slips.length === 0 && scope.length === 0 ? [{ code: 'empty-scope' }] : slips;
}
