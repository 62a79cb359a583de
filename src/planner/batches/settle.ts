/** Brings a model's ledger up to date after its build. */

import { joined, placeIn, type Span, within, without } from '../../common/spans.js';
import type { Findings, Ledger, Series } from '../../model/batches.js';
import type { Facts } from '../../model/facts.js';
import type { Cause, Decision } from '../../model/plan.js';
import { type Outcome, succeeded, type Trace, type Traces } from '../../model/trace.js';
import type { BuildGraph } from '../build-graph.js';
import { type Cell, type Hashed, Layout } from './ledger.js';
import { batchesOf } from './reasons.js';
import { type BatchedNode, findingsIn, isBatched, versionOfOwn } from './survey.js';

/** A build whose inputs were hashed before it began. */
export interface BatchBuild {
  node: BatchedNode;
  found: Findings;
  isFromScratch: boolean;
  /** The batches that succeeded. */
  built: Span[];
  /** The cells to hash again: in the inputs, which may have changed meanwhile, and in the model's table. */
  toConfirm: Span[];
  ownSpans: Span[];
}

/** Those cells after the build. What could not be hashed is absent. */
export interface Rehashed {
  inputs: Record<string, Hashed | undefined>;
  own?: Hashed;
}

export function batchBuildsOf(
  graph: BuildGraph,
  facts: Facts,
  decisions: Decision[],
  outcomes: Map<string, Outcome>,
): BatchBuild[] {
  const chosen = new Map(decisions.flatMap((each) => (each.batches ? [[each.id, each]] : [])));
  return graph.order.filter(isBatched).flatMap((node): BatchBuild[] => {
    const [decision, outcome] = [chosen.get(node.id), outcomes.get(node.id)];
    const found = findingsIn(facts.surveys?.[node.key]);
    if (!decision || !found || (outcome?.status !== 'success' && outcome?.status !== 'failed')) return [];
    const { span } = found.ledger;
    const isFromScratch = !decision.grounds?.spans;
    // dbt 2 may not list them.
    const isWhole = isFromScratch && outcome.status === 'success' && !outcome.batches?.length;
    const built = isWhole ? [span] : within(outcome.batches ?? [], [span]);
    const toConfirm = new Layout(found.ledger).around(built);
    const [[first] = [span[1]]] = toConfirm;
    // A merge may take a row away from a later batch.
    const ownSpans = isFromScratch ? [span] : node.batching.merges ? joined([[first, span[1]]]) : toConfirm;
    // If no batch succeeded, a full refresh has left the old table as it was.
    return [
      {
        node,
        found,
        isFromScratch: isFromScratch && built.length > 0,
        built,
        toConfirm,
        ownSpans: built.length > 0 ? ownSpans : [],
      },
    ];
  });
}

/**
 * Puts the ledgers into the `written` traces. After a build without a survey, the ledger stays as it was, and so shows
 * the next run that it is behind. Gives, by id, the cause for which a model must be built again at once.
 */
export function settleLedgers(
  graph: BuildGraph,
  written: Traces,
  outcomes: Map<string, Outcome>,
  builds: [BatchBuild, Rehashed][],
): [string, Cause][] {
  for (const { id, key, traits } of graph.order.filter(isBatched)) {
    const [trace, isRefreshed] = [written.get(key), traits.refreshable && outcomes.get(id)?.fullRefresh];
    if (trace)
      written.set(key, {
        ...trace,
        batches: isRefreshed ? undefined : (trace.batches ?? graph.traces.get(key)?.batches),
      });
  }
  return builds.flatMap(([build, rehashed]): [string, Cause][] => {
    const { node } = build;
    const trace = written.get(node.key);
    if (!trace) return [];
    const { ledger, displaced } = settled(build, rehashed, trace);
    written.set(node.key, { ...trace, batches: ledger });
    const batches = batchesOf(ledger, displaced, ledger.span);
    return displaced.length > 0
      ? [[node.id, { reason: { code: 'batches', detail: 'displaced', batches }, isOfBatches: true }]]
      : [];
  });
}

function settled(
  { node, found, isFromScratch, built, toConfirm, ownSpans }: BatchBuild,
  rehashed: Rehashed,
  trace: Trace,
): { ledger: Ledger; displaced: Span[] } {
  const { ledger } = found;
  const layout = new Layout(ledger);
  const kept = isFromScratch ? [] : found.kept.flatMap(({ spans }) => spans);
  const inputs = Object.entries(ledger.inputs).map(([key, series]): [string, Series] => {
    const planned = layout.read(series);
    const now = layout.overlay(planned, rehashed.inputs[key]);
    const isUnconfirmed = key in rehashed.inputs && !rehashed.inputs[key];
    const cells = planned.map((cell, at): Cell => {
      const seen = now[at]?.rows ? now[at] : cell;
      const mayDiffer = isUnconfirmed
        ? placeIn(toConfirm, layout.spans[at]?.[0] ?? 0) >= 0
        : now[at]?.digest !== cell.digest;
      // dbt may have read either, so the cell gets a digest that matches neither.
      const read = mayDiffer ? { ...seen, digest: Number(!seen.digest) } : cell;
      return { ...read, had: isFromScratch ? undefined : cell.had };
    });
    // A full refresh has given up the history that was kept.
    const history = isFromScratch && { expiredUntil: undefined, unknownUntil: undefined };
    return [key, { ...series, ...history, cells: layout.write(cells) }];
  });

  const before = layout.read(ledger.own);
  const cells = layout.overlay(before, rehashed.own);
  const { shape, columns } = ((isFromScratch || !ledger.own.shape) && rehashed.own) || ledger.own;
  const isKnown = ownSpans.length === 0 || rehashed.own?.shape === shape;
  const hasLost = layout.where((at) => Number(cells[at]?.rows) < Number(before[at]?.rows));
  const [[from] = [Infinity]] =
    node.batching.merges && !isFromScratch ? without(hasLost, [...toConfirm, ...kept]) : [];
  // Building that batch again may in turn take rows from those after it.
  const displaced = without([[from, ledger.span[1]]], kept);
  const owed = without(isFromScratch ? [ledger.span] : ledger.owed, built);
  const version = versionOfOwn(node, trace);
  return {
    ledger: {
      ...ledger,
      owed: joined([...owed, ...displaced]),
      inputs: Object.fromEntries(inputs),
      own: {
        ...ledger.own,
        ...version,
        data: isKnown && succeeded(trace) ? version.data : '',
        shape,
        columns,
        cells: layout.write(cells),
      },
    },
    displaced,
  };
}
