/** Which inputs to hash, so that their readers can be reused while the rows that they use stay the same. */

import { groupBy, reachable } from '../../common/graph.js';
import type { ColumnUse } from '../../model/columns.js';
import type { Facts, Relation } from '../../model/facts.js';
import { calledNameOf } from '../../model/keys.js';
import { followsRows, isTest, type ProjectNode } from '../../model/project.js';
import { type Content, passesThrough, readThrough, type Trace } from '../../model/trace.js';
import type { BuildGraph } from '../build-graph.js';
import type { InputVersions } from './input-version.js';
import { contentKey, isSameVersion, useOf } from './edges.js';

export type Cutoff = 'auto' | 'always' | 'off';

/** An input of a node that is built, whose rows can be hashed. */
export interface Edge {
  reader: ProjectNode;
  relation: Relation;
  use: ColumnUse;
  /** Its key in `Facts.contents`. */
  contentKey: string;
  /** What the reader's last build knew of these rows. */
  earlier?: Content;
  /** The input has another version than that build read. */
  hasChanged: boolean;
  /** This run has yet to build the input, or something that it shows as a view. */
  awaitsBuild?: boolean;
}

/** `trace` is that of the reader's last build before this run. */
export function edgesOf(
  graph: BuildGraph,
  reader: ProjectNode,
  trace: Trace | undefined,
  inputs: InputVersions,
): Edge[] {
  if (!followsRows(reader) || !graph.mayCompareRows(reader)) return [];
  const { dependencies } = reader;
  // A view is computed in the session that reads it, and ours lacks what hooks set.
  const setsSession =
    graph.project.sharedSettings ?? dependencies['hidden:pre-hook'] ?? dependencies['hidden:sql_header'];
  return [...inputs].flatMap(([key, { version, isHashable, isView, awaitsBuild }]): Edge[] => {
    const [use, relation] = [useOf(reader, key), graph.relationOf(key)];
    // Its batches are hashed in any case.
    if (reader.batching?.filtered[key]) return [];
    if (!use || !relation || relation.isFunction || !isHashable || (isView && setsSession)) return [];
    const read = trace?.consumed[key];
    const hasChanged = !isSameVersion(read, version);
    return [
      {
        reader,
        relation,
        use,
        contentKey: contentKey(key, version, use),
        earlier: read?.content,
        hasChanged,
        awaitsBuild,
      },
    ];
  });
}

/**
 * The keys of the sources whose rows a reader of this relation sees, directly or through views. A node
 * that no trace vouches for is read as a source is.
 */
export function sourcesShownBy(graph: BuildGraph, { readings }: Facts, key: string): string[] {
  const seenThrough = (each: string): string[] => {
    const trace = graph.traces.get(each);
    return trace && graph.nodes.has(each) && passesThrough(trace.kind) ? readThrough(trace) : [];
  };
  return [...reachable([key], seenThrough)].filter((each) => readings.has(each) && !calledNameOf(each));
}

/** A test of a model runs whenever that model is built, whatever its rows are. */
export function isUsefulLater(graph: BuildGraph, facts: Facts, { reader, relation }: Edge): boolean {
  return !isTest(reader) || sourcesShownBy(graph, facts, relation.key).length > 0;
}

/** An estimate of how long dbt takes to start and parse, on a small machine. */
export function secondsToStartDbt({ project }: BuildGraph): number {
  return 4 + project.nodes.length / 400;
}

/** By key: the recorded cost of a node in `built`, and of those below it. A node with two paths counts twice, up to the total. */
export function costsFrom(
  graph: BuildGraph,
  built: Set<string>,
  unit: 'seconds' | 'bytes',
): { below: Map<string, number>; total: number } {
  const costOf = ({ id, key }: ProjectNode): number =>
    built.has(id) ? (graph.traces.get(key)?.[unit] ?? 0) : 0;
  const total = graph.order.reduce((sum, node) => sum + costOf(node), 0);
  const below = new Map<string, number>();
  for (const node of graph.order.toReversed()) {
    const cost = Math.min(total, costOf(node) + (below.get(node.key) ?? 0));
    below.set(node.key, cost);
    for (const { key } of node.inputs) below.set(key, (below.get(key) ?? 0) + cost);
  }
  return { below, total };
}

/** The share of a run's time that `auto` may spend on trying hashes whose time was measured, and on those whose time is estimated. */
export const SHARE_OF_MEASURED = 0.025;
const SHARE_OF_ESTIMATED = 0.05;

/** A wave must be likely to save this many starts of dbt, since it may cost one. */
export const STARTS_PER_WAVE = 2;

/**
 * The edges that `auto` hashes. An input is hashed if earlier runs show that this saves time. With `explores`,
 * others are tried too, as far as a small share of the run's time allows. `built` has the ids that the run builds.
 */
export function worthHashing(
  graph: BuildGraph,
  facts: Facts,
  edges: Edge[],
  built: Set<string>,
  { explores, staysOpen }: { explores: boolean; staysOpen: boolean },
): Edge[] {
  if (edges.length === 0) return [];
  const { below, total } = costsFrom(graph, built, 'seconds');
  const start = secondsToStartDbt(graph);
  const quickest = graph.order.reduce(
    (least, { key }) => Math.min(least, graph.traces.get(key)?.seconds || Infinity),
    Infinity,
  );
  const spent = [...(facts.contents?.values() ?? [])].reduce((sum, { share }) => sum + share, 0);
  const left = {
    measured: SHARE_OF_MEASURED * (start + total) - spent,
    estimated: SHARE_OF_ESTIMATED * (start + total) - spent,
  };
  const secondsBelow = (group: Edge[], weight: (edge: Edge) => number = () => 1): number =>
    Math.min(
      total,
      group.reduce((sum, edge) => sum + weight(edge) * (below.get(edge.reader.key) ?? 0), 0),
    );
  const groups = [...groupBy(edges, ({ relation }) => relation.key)].map(([key, group]) => ({
    key,
    group,
    atStake: secondsBelow(group),
  }));
  return groups
    .sort((a, b) => b.atStake - a.atStake)
    .flatMap(({ key, group, atStake }) => {
      const isOverSource = sourcesShownBy(graph, facts, key).length > 0;
      // A model can be hashed only after its build, so without the plugin its readers must wait for another start of dbt.
      if (!isOverSource && !staysOpen && (graph.project.hooksRunOnce || atStake < STARTS_PER_WAVE * start))
        return [];
      const measured = group.flatMap(({ earlier }) => earlier?.seconds ?? []);
      const seconds = measured.length > 0 ? Math.max(...measured) : estimateOf(graph, key, group, quickest);
      const hits = Math.max(...group.map(({ earlier }) => earlier?.hits ?? 0));
      const gain =
        secondsBelow(group, ({ earlier }) => earlier?.hits ?? 0) + (isOverSource ? hits * start : 0);
      if (gain > seconds) return group;
      const budget = measured.length > 0 ? 'measured' : 'estimated';
      if (!explores || seconds > left[budget]) return [];
      left[budget] -= seconds;
      return group;
    });
}

/** As `worthHashing`, where a scan is billed by the byte. `bytes` has, by key, what hashing each input would be billed for. */
export function worthTheBytes(
  graph: BuildGraph,
  edges: Edge[],
  built: Set<string>,
  bytes: Map<string, number>,
  explores: boolean,
): Edge[] {
  const { below, total } = costsFrom(graph, built, 'bytes');
  let left = explores ? SHARE_OF_ESTIMATED * total : 0;
  return [...groupBy(edges, ({ relation }) => relation.key)].flatMap(([key, group]) => {
    const cost = bytes.get(key) ?? Infinity;
    const gain = group.reduce(
      (sum, { reader, earlier }) => sum + (earlier?.hits ?? 0) * (below.get(reader.key) ?? 0),
      0,
    );
    if (Math.min(gain, total) > cost) return group;
    if (cost > left) return [];
    left -= cost;
    return group;
  });
}

/**
 * Building the table, or a node that reads all of it, takes at least as long as a hash would. `quickest` is the
 * part of any build that is dbt's own work.
 */
function estimateOf(graph: BuildGraph, key: string, edges: Edge[], quickest: number): number {
  const nodes = [graph.nodes.get(key) ?? [], ...edges.map(({ reader }) => reader)].flat();
  const times = nodes
    .filter(({ traits }) => traits.holdsData && !traits.keepsRows)
    .flatMap((node) => graph.traces.get(node.key)?.seconds ?? []);
  const least = Math.min(...times);
  return Math.max(0.01, Number.isFinite(quickest) ? least - quickest : least);
}
