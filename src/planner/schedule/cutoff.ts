/** Which builds can wait for the next wave, to see whether the rows that they use have changed at all. */

import { groupBy, reachable } from '../../common/graph.js';
import { type Decision, idsToBuild } from '../../model/plan.js';
import { isTest } from '../../model/project.js';
import type { BuildGraph } from '../build-graph.js';
import { isRewrittenByRunHooks, undoesHook } from './built-together.js';
import {
  costsFrom,
  type Cutoff,
  type Edge,
  secondsToStartDbt,
  STARTS_PER_WAVE,
} from '../columns/contents.js';

/** `auto` waits only where the rows have lately been the same more often than not. */
const LEAST_HITS = 0.5;

/** By id of a node that is built for nothing but changed inputs, all of which can be compared: their edges. */
export function comparableEdges(decisions: Decision[], edges: Edge[]): Map<string, Edge[]> {
  const byReader = groupBy(
    edges.filter(({ hasChanged, earlier }) => hasChanged && earlier?.hash),
    ({ reader }) => reader.id,
  );
  return new Map(
    decisions.flatMap(({ id, grounds }) => {
      const own = byReader.get(id);
      const isComparable = (key: string): boolean =>
        own?.some(({ relation }) => relation.key === key) === true;
      return own && grounds?.changedInputs?.every(isComparable) ? [[id, own]] : [];
    }),
  );
}

/** The ids to put off. A test runs with its model, so that a failure stops what is below, as in plain dbt. */
export function mayBeCutOff(
  graph: BuildGraph,
  decisions: Decision[],
  edges: Edge[],
  cutoff: Cutoff,
  uncompiled: string[] = [],
): Set<string> {
  if (cutoff === 'off' || (cutoff === 'auto' && graph.project.hooksRunOnce)) return new Set();
  const built = idsToBuild({ decisions });
  const waiting = [...comparableEdges(decisions, edges).values()].filter((own) =>
    own.every(({ awaitsBuild, reader }) => awaitsBuild && !isTest(reader)),
  );
  if (waiting.length === 0) return new Set();
  const needed = neededAtOnce(graph, built, new Set(uncompiled));
  const candidates = waiting.flatMap((own) => {
    const chance = own.reduce((product, { earlier }) => product * (earlier?.hits ?? 0), 1);
    return own.slice(0, 1).flatMap(({ reader }) => (needed.has(reader.key) ? [] : { reader, chance }));
  });
  if (cutoff === 'always') return new Set(candidates.map(({ reader }) => reader.id));
  const likely = candidates.filter(({ chance }) => chance >= LEAST_HITS);
  const { below, total } = costsFrom(graph, built, 'seconds');
  const saving = likely.reduce((sum, { reader, chance }) => sum + chance * (below.get(reader.key) ?? 0), 0);
  return new Set(
    Math.min(saving, total) > STARTS_PER_WAVE * secondsToStartDbt(graph)
      ? likely.map(({ reader }) => reader.id)
      : [],
  );
}

/** The keys of the nodes that must be built whatever their inputs turn out to hold, and of all above them. */
function neededAtOnce(graph: BuildGraph, built: Set<string>, uncompiled: Set<string>): Set<string> {
  const keys = graph.order.flatMap((node) => {
    if (!built.has(node.id)) return [];
    // A hook and the table that it writes to go in one dbt command.
    const written = (node.writes ?? []).filter((key) => {
      const target = graph.nodes.get(key);
      return target && undoesHook(target, node.edits);
    });
    return written.length > 0 || uncompiled.has(node.id) || isRewrittenByRunHooks(graph, node)
      ? [node.key, ...written]
      : [];
  });
  return reachable(keys, (key) => graph.inputsOf(key));
}
