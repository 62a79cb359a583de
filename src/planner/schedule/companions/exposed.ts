import { unmeasuredKey } from '../../../model/keys.js';
import { addsToRows, mayBeHeld, type ProjectNode, storedFailuresOf } from '../../../model/project.js';
import { isNotIdempotent } from '../../second-build.js';
import type { Companion, Planning } from './rule.js';

/**
 * What a run's builds leave behind is usually seen afterwards, and built then. That is too late in a run with only one
 * dbt command, and above a node that adds rows with each build. There, all that may be left behind is built at once.
 */
export function exposedToOtherBuilds({ graph, facts, built, progress }: Planning): Companion[] {
  const nodes = progress ? [] : [...built];
  const aboveAppenders = graph.upstreamOf(
    nodes.flatMap((node) => (isNotIdempotent(node, graph.traces.get(node.key)) ? node.key : [])),
  );
  const cannotWait =
    graph.project.isOneCommand && nodes.length > 0 ? graph.order : graph.nodesAt(aboveAppenders);
  if (cannotWait.length === 0) return [];
  const hasTrigger = nodes.some(({ key }) => facts.entries.get(key)?.passesWritesOn);
  const storedFailures = storedFailuresOf(nodes);
  // To widen a column, dbt drops it with `cascade`.
  const altered = new Set(
    nodes.flatMap((node) => (addsToRows(node) && node.traits.cascades ? node.key : [])),
  );
  const mayChange = (key: string, reader: ProjectNode): boolean =>
    storedFailures.has(unmeasuredKey(key)) ||
    (hasTrigger && graph.externals.has(key)) ||
    (aboveAppenders.has(reader.key) && graph.isViewSource(key, facts));
  const isExposed = (node: ProjectNode): boolean =>
    node.traits.asksAboutBuilds === true ||
    (node.kind === 'view' && node.inputs.some(({ key }) => altered.has(key))) ||
    graph.rowsReadBy(node).some((key) => mayChange(key, node));
  return cannotWait
    .filter((node) => !node.policy.reuse && !mayBeHeld(node) && isExposed(node))
    .map((node) => ({ node, by: 'exposed', isTrial: true }));
}
