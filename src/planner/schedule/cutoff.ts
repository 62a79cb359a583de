/** Which builds can wait for the next wave, to see whether the rows that they use have changed at all. */

import { groupBy } from '../../common/graph.js';
import { type Decision, idsToBuild } from '../../model/plan.js';
import { isTest } from '../../model/project.js';
import type { BuildGraph } from '../build-graph.js';
import type { RunState } from '../progress.js';
import { isRewrittenByRunHooks, undoesHook } from './hook-targets.js';
import {
  costsFrom,
  type Cutoff,
  type Edge,
  secondsToStartDbt,
  SHARE_OF_MEASURED,
  STARTS_PER_WAVE,
  worthHashing,
} from '../columns/contents.js';

/** Where waiting is dear, `auto` waits only if the rows have lately been the same more often than not. */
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
  { graph, facts }: RunState,
  decisions: Decision[],
  edges: Edge[],
  { cutoff, explores, staysOpen }: { cutoff: Cutoff; explores: boolean; staysOpen: boolean },
): Set<string> {
  if (cutoff === 'off' || (cutoff === 'auto' && !staysOpen && graph.project.hooksRunOnce)) return new Set();
  const built = idsToBuild({ decisions });
  const waiting = [...comparableEdges(decisions, edges).values()].filter((own) =>
    own.every(({ awaitsBuild, reader }) => awaitsBuild && !isTest(reader)),
  );
  if (waiting.length === 0) return new Set();
  const needed = neededAtOnce(graph, built);
  const candidates = waiting.flatMap((own) => {
    const chance = own.reduce((product, { earlier }) => product * (earlier?.hits ?? 0), 1);
    return own.slice(0, 1).flatMap(({ reader }) => (needed.has(reader.key) ? [] : { reader, own, chance }));
  });
  const idsOf = (some: typeof candidates): Set<string> => new Set(some.map(({ reader }) => reader.id));
  if (cutoff === 'always') return idsOf(candidates);
  const { below, total } = costsFrom(graph, built, 'seconds');
  const start = secondsToStartDbt(graph);
  const savingOf = (some: typeof candidates): number =>
    Math.min(
      total,
      some.reduce((sum, { reader, chance }) => sum + chance * (below.get(reader.key) ?? 0), 0),
    );
  const isLikely = ({ chance }: { chance: number }): boolean => chance >= LEAST_HITS;
  if (!staysOpen) {
    const likely = candidates.filter(isLikely);
    return idsOf(savingOf(likely) > STARTS_PER_WAVE * start ? likely : []);
  }
  const paying = new Set(worthHashing(graph, facts, waiting.flat(), built, { explores, staysOpen }));
  const scanned = candidates.filter(({ own }) => own.every((edge) => paying.has(edge)));
  const isWorthWaiting = (some: typeof candidates): boolean =>
    secondsLostByWaiting(graph, built, idsOf(some)) <= savingOf(some) + SHARE_OF_MEASURED * (start + total);
  return idsOf([scanned, scanned.filter(isLikely)].find(isWorthWaiting) ?? []);
}

/** A node that waits starts only when its whole wave has ended, and not when its own inputs have. This is what that costs with threads to spare. */
function secondsLostByWaiting(graph: BuildGraph, built: Set<string>, waiting: Set<string>): number {
  /** By key: its wave, and when it would end in that wave and in a run without waves. */
  const times = new Map<string, { wave: number; inWave: number; inRun: number }>();
  const lengths: number[] = [];
  let longest = 0;
  for (const { id, key } of graph.order) {
    const inputs = graph.inputsOf(key).flatMap((each) => times.get(each) ?? []);
    const latest = (figures: number[]): number => figures.reduce((a, b) => Math.max(a, b), 0);
    const seconds = built.has(id) ? (graph.traces.get(key)?.seconds ?? 0) : 0;
    const wave = latest(inputs.map((each) => each.wave)) + Number(waiting.has(id));
    const inWave = seconds + latest(inputs.flatMap((each) => (each.wave === wave ? each.inWave : [])));
    const inRun = seconds + latest(inputs.map((each) => each.inRun));
    times.set(key, { wave, inWave, inRun });
    lengths[wave] = Math.max(lengths[wave] ?? 0, inWave);
    longest = Math.max(longest, inRun);
  }
  return lengths.reduce((sum, length) => sum + length, 0) - longest;
}

/** The keys of the nodes that must be built whatever their inputs turn out to hold, and of all above them. */
function neededAtOnce(graph: BuildGraph, built: Set<string>): Set<string> {
  const keys = graph.order.flatMap((node) => {
    if (!built.has(node.id)) return [];
    // A hook and the table that it writes to go in one dbt command.
    const written = (node.writes ?? []).filter((key) => {
      const target = graph.nodes.get(key);
      return target && undoesHook(target, node.edits);
    });
    return written.length > 0 || isRewrittenByRunHooks(graph, node) ? [node.key, ...written] : [];
  });
  return graph.upstreamOf(keys);
}
