/** The causes that a model's batches give for its build. */

import { countIn, type Span, startOf } from '../../common/spans.js';
import type { Batches, Batching } from '../../model/batches.js';
import type { Reason } from '../../model/reason.js';
import type { Case } from '../case.js';
import { filteredOf, isBatched, isSame, ledgerOf, spanOf, versionOfInput, versionOfOwn } from './survey.js';

export function batchesOf({ size }: Pick<Batching, 'size'>, spans: Span[], all: Span): Batches {
  return { size, spans, total: countIn([all], size) };
}

/** By input key. Until the run has hashed an input, the ledger may only be known to be behind it. */
export function changedBatchReasons({
  node,
  trace,
  inputs,
  graph,
  options,
  survey,
}: Case): Map<string, Reason> {
  const reasons = new Map<string, Reason>();
  if (!isBatched(node) || !options.batches || (survey && 'error' in survey)) return reasons;
  for (const [key, input] of filteredOf(node, inputs)) {
    const [series, now] = [ledgerOf(node, trace)?.inputs[key], versionOfInput(node, key, input)];
    const spans = survey?.changed[key] ?? [];
    const batches =
      survey && spans.length > 0 ? batchesOf(node.batching, spans, survey.ledger.span) : undefined;
    const isBehind = series && !isSame(series, now) && trace.consumed[key]?.data === input.version.data;
    if (batches || isBehind)
      reasons.set(key, {
        code: 'new-data',
        input: graph.label(key),
        batches,
        before: survey?.basis ?? series?.data,
        after: now.data,
      });
  }
  return reasons;
}

export function dueBatchReasons({ node, trace, options, now, survey }: Case): Reason[] {
  if (!isBatched(node)) return [];
  const all = spanOf(node, now);
  const reasonOf = (detail: 'new' | 'owed' | 'rewritten', spans: Span[]): Reason[] =>
    spans.length > 0 ? [{ code: 'batches', detail, batches: batchesOf(node.batching, spans, all) }] : [];
  if (survey && 'due' in survey)
    return (['new', 'owed', 'rewritten'] as const).flatMap((due) => reasonOf(due, survey.due[due]));
  const ledger = options.batches && !survey ? ledgerOf(node, trace) : undefined;
  const ranUntil = ledger?.span[1] ?? startOf(trace.builtAt, node.batching.size, 1);
  return [
    ...reasonOf('new', ranUntil < all[1] ? [[ranUntil, all[1]]] : []),
    ...reasonOf('owed', ledger?.owed ?? []),
    ...(ledger && !isSame(ledger.own, versionOfOwn(node, trace))
      ? [{ code: 'batches', detail: 'unhashed' } as const]
      : []),
  ];
}
