/** The audit builds some of what would be reused, and compares. */

import { DAY_MS } from '../common/duration.js';
import { parentsFirst, reachable } from '../common/graph.js';
import type { Facts } from '../model/facts.js';
import type { Decision } from '../model/plan.js';
import { addsToRows, isCounted, isTest, type ProjectNode } from '../model/project.js';
import { type Reason } from '../model/reason.js';
import type { Trace, Traces } from '../model/trace.js';
import type { Warning } from '../model/warning.js';
import type { BuildGraph } from './build-graph.js';
import { ownPace } from './clock.js';
import { DroppedViews } from './dropped-views.js';
import type { Comparison } from './second-build.js';

/** With `audit: auto`, a node is checked once it has been reused for this long, for this share of what a run avoids. */
const DUE_AFTER_MS = 7 * DAY_MS;
const SHARE_OF_AVOIDED = 0.05;
/** A table is built, and read twice for its hashes. */
const COST_IN_BUILDS = 2;

export interface AuditOptions {
  /** The share of the reuses to check, from 0 to 1, or `auto`. */
  audit?: number | 'auto';
  /** Whether the reader can hash a table's rows. */
  hashesRows?: boolean;
  now: number;
}

/**
 * The ids of the reused tables and data tests to check, longest unchecked first. A node whose build
 * would drop a view that the job does not select is left alone.
 */
export function sampleForAudit(
  graph: BuildGraph,
  facts: Facts,
  decisions: Decision[],
  { audit = 0, hashesRows, now }: AuditOptions,
): Set<string> {
  const reused = new Set(
    decisions.filter((each) => each.action === 'reuse' && !each.grounds?.heldBy).map(({ id }) => id),
  );
  const traceOf = ({ key }: ProjectNode): Trace | undefined => graph.traces.get(key);
  const ageOf = (node: ProjectNode): number => Math.abs(now - (traceOf(node)?.builtAt ?? 0));
  const avoided = graph.order.filter(({ id }) => reused.has(id));
  const due = avoided.filter(
    (node) =>
      (node.type === 'test' || (hashesRows && isComparable(node))) &&
      (audit !== 'auto' || ageOf(node) >= DUE_AFTER_MS),
  );
  if (due.length === 0) return new Set();
  const droppedViews = new DroppedViews(graph, facts);
  const candidates = due
    .filter((node) => !droppedViews.wouldDropUnselected(node))
    .sort((a, b) => ageOf(b) - ageOf(a));
  const chosen =
    audit === 'auto'
      ? withinBudget(candidates, avoided, traceOf)
      : candidates.slice(0, Math.ceil(candidates.length * audit - 1e-9));
  return new Set(chosen.map(({ id }) => id));
}

/** The first node is taken whatever time it costs, so that each gets its turn. Billed bytes have no such exception. */
function withinBudget(
  candidates: ProjectNode[],
  avoided: ProjectNode[],
  traceOf: (node: ProjectNode) => Trace | undefined,
): ProjectNode[] {
  const budgetIn = (unit: 'seconds' | 'bytes'): number =>
    SHARE_OF_AVOIDED * avoided.reduce((sum, node) => sum + (traceOf(node)?.[unit] ?? 0), 0);
  const left = { seconds: budgetIn('seconds'), bytes: budgetIn('bytes') };
  const chosen: ProjectNode[] = [];
  for (const node of candidates) {
    const { seconds = 0, bytes = 0 } = traceOf(node) ?? {};
    const times = isTest(node) ? 1 : COST_IN_BUILDS;
    // What an incremental build was billed for says nothing of what a hash of the whole table would be.
    if (bytes > 0 && (addsToRows(node) || bytes * times > left.bytes)) continue;
    if (chosen.length > 0 && seconds * times > left.seconds) break;
    left.seconds -= seconds * times;
    left.bytes -= bytes * times;
    chosen.push(node);
  }
  return chosen;
}

/** With these settings in its own config, a difference that the audit finds is no fault. */
export function acceptsLag({ policy }: ProjectNode): boolean {
  return policy.reuse === true || (policy.clock !== undefined && !policy.isClockShared);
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
 * and `compared` says, by key, whether a table's rows stayed the same.
 */
export function findingsOf(
  graph: BuildGraph,
  decisions: Decision[],
  earlier: Traces,
  written: Traces,
  compared: Map<string, Comparison>,
): Finding[] {
  const checked = new Set(decisions.filter(({ wouldReuse }) => wouldReuse).map(({ id }) => id));
  return graph.order.flatMap((node): Finding[] => {
    const [before, after] = [earlier.get(node.key), written.get(node.key)];
    if (!checked.has(node.id) || !before || !after || ['partial', 'unreported'].includes(after.status))
      return [];
    if (!isTest(node) && !compared.has(node.key)) return [];
    const isSame = isTest(node) ? before.status === after.status : compared.get(node.key) !== 'changed';
    const hasSameInputs = Object.entries(after.consumed).every(([key, { data, hooked }]) => {
      const read = before.consumed[key];
      return read?.data === data && read.hooked === hooked;
    });
    const lags = mayDiffer(graph, node) || after.version.hooked !== undefined;
    return [{ node, changed: !isSame, isWrong: !isSame && hasSameInputs && !lags }];
  });
}

/** Whether chance, or a lag that the user accepts, is in the node or in a view that it reads. */
function mayDiffer(graph: BuildGraph, node: ProjectNode): boolean {
  const viewsOf = ({ key }: ProjectNode): ProjectNode[] =>
    graph.nodesAt(graph.inputsOf(key)).filter(({ traits }) => !traits.holdsData);
  const queries = [...reachable([node], viewsOf)];
  const followsTime = queries.some((each) => (ownPace(each) ?? 'stamp') !== 'stamp');
  return (
    acceptsLag(node) ||
    queries.some(({ traits }) => traits.byChance) ||
    (followsTime && queries.some(({ policy }) => policy.clock))
  );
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
    const found = { id: node.id, name: node.name, isTest: isTest(node) };
    if (!shadow) return isWrong ? [{ code: 'audit-mismatch', ...found }] : [];
    if (!changed) return [];
    const above = [...graph.upstreamOf([node.key])];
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
