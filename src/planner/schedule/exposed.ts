/**
 * What a run's builds leave behind is usually seen afterwards, and built then. That is too late in a run with only one
 * dbt command, and above a node that adds rows with each build. There, all that may be left behind is built at once.
 */

import { reachable } from '../../common/graph.js';
import type { Facts } from '../../model/facts.js';
import { unmeasuredKey } from '../../model/keys.js';
import type { Cause } from '../../model/plan.js';
import { addsToRows, mayBeHeld, type ProjectNode } from '../../model/project.js';
import type { BuildGraph } from '../build-graph.js';
import { isNotIdempotent } from '../second-build.js';

/** By id. */
export function mayBeLeftBehind(
  graph: BuildGraph,
  { entries }: Facts,
  built: Set<string>,
): Map<string, Cause> {
  const nodes = graph.order.filter(({ id }) => built.has(id));
  const aboveAppenders = reachable(
    nodes.flatMap((node) => (isNotIdempotent(node, graph.traces.get(node.key)) ? node.key : [])),
    (key) => graph.inputsOf(key),
  );
  const cannotWait = ({ key }: ProjectNode): boolean =>
    aboveAppenders.has(key) || (graph.project.isOneCommand === true && built.size > 0);
  const hasTrigger = nodes.some(({ key }) => entries.get(key)?.passesWritesOn);
  const storedFailures = new Set(
    nodes.flatMap(({ type, relation }) => (type === 'test' && relation?.key) || []),
  );
  // To widen a column, dbt drops it with `cascade`.
  const altered = new Set(
    nodes.flatMap((node) => (addsToRows(node) && node.traits.cascades ? node.key : [])),
  );
  const mayChange = (key: string, reader: ProjectNode): boolean =>
    storedFailures.has(unmeasuredKey(key)) ||
    (graph.externals.has(key) &&
      (hasTrigger || (aboveAppenders.has(reader.key) && entries.get(key)?.kind === 'view')));
  const isExposed = (node: ProjectNode): boolean =>
    node.traits.asksAboutBuilds === true ||
    (node.kind === 'view' && node.inputs.some(({ key }) => altered.has(key))) ||
    graph.rowsReadBy(node).some((key) => mayChange(key, node));
  const cause: Cause = { reason: { code: 'forced', by: 'exposed' }, isTrial: true };
  return new Map(
    graph
      .selected()
      .filter((node) => cannotWait(node) && !built.has(node.id) && !node.policy.reuse && !mayBeHeld(node))
      .filter(isExposed)
      .map(({ id }) => [id, cause]),
  );
}
