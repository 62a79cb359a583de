/** The audit builds some of what would be reused, and compares. */

import { parentsFirst, reachable } from '../common/graph.js';
import type { Facts } from '../model/facts.js';
import type { Decision } from '../model/plan.js';
import { isCounted, isTest, type ProjectNode, readsClock } from '../model/project.js';
import { type Reason } from '../model/reason.js';
import type { Traces } from '../model/trace.js';
import type { Warning } from '../model/warning.js';
import type { BuildGraph } from './build-graph.js';
import { DroppedViews } from './dropped-views.js';

/**
 * The ids of `share` of the reused tables and data tests, longest unchecked first. A node whose build
 * would drop a view that the job does not select is left alone.
 */
export function sampleForAudit(
  graph: BuildGraph,
  facts: Facts,
  decisions: Decision[],
  share: number,
  hashesRows: boolean,
): Set<string> {
  const reused = new Set(
    decisions.filter((each) => each.action === 'reuse' && !each.grounds?.heldBy).map(({ id }) => id),
  );
  const droppedViews = new DroppedViews(graph, facts);
  const builtAt = ({ key }: ProjectNode): number => graph.traces.get(key)?.builtAt ?? 0;
  const candidates = graph.order
    .filter((node) => reused.has(node.id) && (node.type === 'test' || (hashesRows && isComparable(node))))
    .filter((node) => !droppedViews.wouldDropUnselected(node))
    .sort((a, b) => builtAt(a) - builtAt(b));
  return new Set(candidates.slice(0, Math.ceil(candidates.length * share - 1e-9)).map(({ id }) => id));
}

export function isComparable(node: ProjectNode): boolean {
  return isCounted(node) && node.traits.holdsData === true && node.relation !== undefined;
}

/** By key: the columns that hold the time or the id of a build, of this node or of one above it. */
export function buildColumnsOf(graph: BuildGraph): Map<string, string[]> {
  const columns = new Map<string, string[]>();
  for (const { key, inputs, buildColumns } of parentsFirst(graph.project.nodes, (node) =>
    node.inputs.map((input) => input.key),
  )) {
    const names = new Set([
      ...inputs.flatMap((input) => columns.get(input.key) ?? []),
      ...(buildColumns?.own ?? []),
    ]);
    for (const [name, source] of buildColumns?.copies ?? []) if (names.has(source)) names.add(name);
    if (names.size > 0) columns.set(key, [...names]);
  }
  return columns;
}

export interface Finding {
  node: ProjectNode;
  changed: boolean;
  /** Its inputs are as it had read them and no policy lets it lag, so reusing it had been wrong. */
  isWrong: boolean;
}

/**
 * Judges each node that would have been reused. `earlier` has the traces that it would have been reused with,
 * and `sameRows` says, by key, whether a table's rows stayed the same.
 */
export function findingsOf(
  graph: BuildGraph,
  decisions: Decision[],
  earlier: Traces,
  written: Traces,
  sameRows: Map<string, boolean>,
): Finding[] {
  const checked = new Set(decisions.filter(({ wouldReuse }) => wouldReuse).map(({ id }) => id));
  return graph.order.flatMap((node): Finding[] => {
    const [before, after] = [earlier.get(node.key), written.get(node.key)];
    if (!checked.has(node.id) || !before || !after || ['partial', 'unreported'].includes(after.status))
      return [];
    const isSame = isTest(node) ? before.status === after.status : sameRows.get(node.key);
    if (isSame === undefined) return [];
    const hasSameInputs = Object.entries(after.consumed).every(([key, { data, hooked }]) => {
      const read = before.consumed[key];
      return read?.data === data && read.hooked === hooked;
    });
    const lags = node.policy.clock !== undefined || after.version.hooked !== undefined;
    return [{ node, changed: !isSame, isWrong: !isSame && hasSameInputs && !lags }];
  });
}

/** Turns a reuse into a build that is then compared with what was there. */
export function buildToCheck(decision: Decision, by: 'audit' | 'shadow'): Decision {
  const reasons: Reason[] = [{ code: 'forced', by }, ...decision.reasons];
  const grounds = { heldBy: decision.grounds?.heldBy, isTrial: true };
  return { ...decision, action: 'build', wouldReuse: true, lastResult: undefined, reasons, grounds };
}

export function mismatchWarnings(
  graph: BuildGraph,
  decisions: Decision[],
  findings: Finding[],
  shadow: boolean,
): Warning[] {
  const held = new Set(decisions.filter(({ grounds }) => grounds?.heldBy).map(({ id }) => id));
  return findings.flatMap(({ node, changed, isWrong }): Warning[] => {
    const found = { id: node.id, name: node.name, isTest: isTest(node), readsClock: readsClock(node) };
    if (!shadow) return isWrong ? [{ code: 'audit-mismatch', ...found }] : [];
    if (!changed) return [];
    const above = [...reachable([node.key], (key) => graph.inputsOf(key))];
    return [
      {
        code: 'shadow-mismatch',
        ...found,
        isWrong,
        lags: above.some((key) => held.has(graph.label(key).id)),
      },
    ];
  });
}
