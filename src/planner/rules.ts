import { LATEST_POINTER } from '../model/dependencies.js';
import type { Applied } from '../model/facts.js';
import { calledNameOf, callKey } from '../model/keys.js';
import { isTest, keepsTable, type ProjectNode } from '../model/project.js';
import type { Reason } from '../model/reason.js';
import { lostOf, movedStamp, succeeded, type Trace } from '../model/trace.js';
import { acceptsLag } from './audit.js';
import { findingsIn } from './batches/survey.js';
import type { Case, ForcingOptions } from './case.js';
import { columnCauses } from './columns/changes.js';
import type { InputVersion } from './columns/input-version.js';
import { ownVersion } from './dependencies.js';
import { callsOf, functionLabel } from './discovered.js';
import { undoesHook } from './schedule/hook-targets.js';

export function unconditionalReasons(
  node: ProjectNode,
  trace: Trace | undefined,
  options: ForcingOptions,
): Reason[] {
  const reasons: Reason[] = [];
  if (options.fullRefresh === true) reasons.push({ code: 'forced', by: 'full-refresh' });
  if (!options.reuse) reasons.push({ code: 'forced', by: 'job' });
  if (node.policy.reuse === false) reasons.push({ code: 'forced', by: 'meta' });
  if (options.tests === 'all' && isTest(node)) reasons.push({ code: 'forced', by: 'all-tests' });
  if (options.hasWindow && node.traits.batched) reasons.push({ code: 'forced', by: 'event-time' });
  if (options.warningsFail && trace?.status === 'warn') reasons.push({ code: 'forced', by: 'warn-error' });
  if (node.doubt) reasons.push({ code: 'unknown', detail: 'own-code', doubt: node.doubt });
  return reasons;
}

/** A job that leaves the failed test out rebuilds the node once, not on every run. */
export function failedTestReasons({ trace, graph, failedTests }: Case): Reason[] {
  return failedTests
    .filter((test) => graph.inScope(test) || (graph.traces.get(test.key)?.builtAt ?? 0) >= trace.builtAt)
    .map((test) => ({ code: 'test-failed', test: graph.label(test.key) }));
}

/** A job that does not select the node may have built a table again, and so undone what the node's hook did to it. */
export function undoneHookReasons({ node, trace, graph }: Case): Reason[] {
  return (node.writes ?? []).flatMap((key): Reason[] => {
    const [target, built] = [graph.nodes.get(key), graph.traces.get(key)];
    const isUndone = target && built && built.builtAt > trace.builtAt && undoesHook(target, node.edits);
    return isUndone ? [{ code: 'forced', by: 'its-hook-writes', input: graph.label(key) }] : [];
  });
}

export function historyReasons({ node, trace, facts, now }: Case): Reason[] {
  const reasons: Reason[] = [];
  const { status, builtAt } = trace;
  if (status !== 'success' && status !== 'warn')
    reasons.push({
      code: 'last-build-failed',
      detail: isTest(node) && status === 'failed' ? 'failed-test' : status,
    });
  if (node.policy.maxAgeMs !== undefined && Math.abs(now - builtAt) >= node.policy.maxAgeMs)
    reasons.push({ code: 'max-age', builtAt, now });
  if (node.failsFrom && builtAt < node.failsFrom && node.failsFrom <= now)
    reasons.push({ code: 'forced', by: 'deprecated' });
  // Plain dbt keeps such a table alive, since each build sets its expiry again.
  const expiresAt = node.relation && facts.entries.get(node.relation.key)?.expiresAt;
  if (expiresAt && now >= (builtAt + expiresAt) / 2)
    reasons.push({ code: 'max-age', builtAt, now, expiresAt });
  return reasons;
}

export function relationReasons({ node, trace, facts, droppedBy }: Case): Reason[] {
  // A build that did not finish explains whatever became of the relation.
  if (!node.relation || !succeeded(trace)) return [];
  const { key, sql: relation } = node.relation;
  const doubt = facts.unreadable.get(key);
  if (doubt) return [{ code: 'unknown', detail: 'existence', doubt }];
  const entry = facts.entries.get(key);
  if (!entry) return droppedBy ? [] : [{ code: 'missing', detail: 'absent', relation }];
  if (trace.kind && entry.kind !== trace.kind)
    return [{ code: 'missing', detail: 'other-kind', relation, before: trace.kind, after: entry.kind }];
  if (!trace.stamp) return [{ code: 'unknown', detail: 'no-stamp', relation }];
  const moved = movedStamp(trace.stamp, entry, facts.reader);
  if (moved) return [{ code: 'modified-outside', relation, ...moved }];
  const lost = lostOf(trace.observed?.outside, facts);
  if (lost && !node.policy.reuse) return [{ code: 'missing', detail: 'absent', relation: lost.sql }];
  const { alsoCreates: other } = node;
  if (
    other &&
    `config:${LATEST_POINTER}` in trace.dependencies &&
    !facts.entries.has(other.key) &&
    !facts.unreadable.has(other.key)
  )
    return [{ code: 'missing', detail: 'absent', relation: other.sql }];
  const [had, has] = [trace.stamp.other, facts.entries.get(other?.key ?? '')?.stamp];
  if (other && had && has && had !== has)
    return [{ code: 'modified-outside', relation: other.sql, before: had, after: has }];
  return appliedBy(node).flatMap((part): Reason[] => {
    const [before, after] = [trace.stamp?.applied?.[part], entry.applied?.[part]];
    return before && after && before !== after
      ? [{ code: 'modified-outside', relation, part, before, after }]
      : [];
  });
}

/** What a build of the node would set again, besides its rows. */
function appliedBy(node: ProjectNode): (keyof Applied)[] {
  const { dependencies } = node;
  const configKeys = { grants: 'grants', indexes: 'indexes', comments: 'persist_docs' } as const;
  const configured = (['grants', 'indexes', 'comments'] as const).filter(
    (part) =>
      `config:${configKeys[part]}` in dependencies ||
      'hidden:post-hook' in dependencies ||
      (part === 'indexes' && 'config:contract' in dependencies),
  );
  // A table that is made anew gets the default privileges. One that stays runs its triggers on what a build writes.
  return [...configured, keepsTable(node) ? 'triggers' : 'default privileges'];
}

export function auditReasons({
  node,
  graph: { project },
  trace: { failedAudit },
  dependencies,
}: Case): Reason[] {
  return failedAudit && failedAudit === ownVersion({ node, project }, dependencies).shape && !acceptsLag(node)
    ? [{ code: 'unknown', detail: 'own-code', doubt: { is: 'failed-audit' } }]
    : [];
}

/** Plain dbt fails on a view whose input is gone, and only a build of the view shows that. */
export function lostInputReasons({ node, trace, inputs, graph, facts }: Case): Reason[] {
  if (node.traits.holdsData) return [];
  return [...inputs].flatMap(([key, { unknown }]): Reason[] => {
    const relation = graph.relationOf(key);
    const isGone = relation?.parts && !facts.entries.has(relation.key) && !facts.unreadable.has(relation.key);
    return unknown && isGone && trace.consumed[key]?.data
      ? [{ code: 'unknown', detail: 'input', input: graph.label(key), doubt: unknown.doubt }]
      : [];
  });
}

/** By input key: how that input's code or columns differ from what the node's last build read. */
export function parentReasons(at: Case): Map<string, Reason> {
  const { node, trace, inputs, graph } = at;
  const reasons = new Map<string, Reason>();
  for (const [key, { version }] of inputs) {
    const consumed = trace.consumed[key];
    const part = consumed?.logic === version.logic ? 'shape' : 'logic';
    if (consumed?.[part] === version[part]) {
      // A view keeps the columns that it was built with, and breaks if one of them is gone.
      if (!node.traits.holdsData && version.created && consumed.created !== version.created)
        reasons.set(key, { code: 'parent-changed', detail: 'created', input: graph.label(key) });
      continue;
    }
    const change = graph.nodes.has(key) ? 'code' : calledNameOf(key) ? 'definition' : 'columns';
    const columns = part === 'logic' ? columnCauses(at, key) : undefined;
    reasons.set(key, {
      code: 'parent-changed',
      detail: !consumed ? 'added' : consumed[part] ? change : 'unknown-version',
      input: graph.label(key),
      before: consumed?.[part] || undefined,
      after: version[part] || version.shape,
      ...(columns && { columns, reader: node.name }),
    });
  }
  return reasons;
}

/** A call of a function that was dropped now fails, or means the built-in function of the same name. */
export function droppedFunctionReasons({ node, trace, inputs, graph, facts }: Case): Reason[] {
  // dbt cannot list functions, so one that this reader did not find may still exist.
  if (facts.reader === 'dbt') return [];
  return Object.entries(trace.consumed).flatMap(([key, { shape }]): Reason[] => {
    if (inputs.has(key) || facts.readings.has(key)) return [];
    const called = callsOf(node).find((parts) => callKey(graph.project.names.location, parts) === key);
    if (!called) return [];
    const input = functionLabel(called);
    return [{ code: 'parent-changed', detail: 'definition', input, before: shape || undefined }];
  });
}

/** A view follows its input's rows by itself. But `select *` fixes its columns when it is built, and a pivot may lose one that the view names. */
function caresForData(
  { traits, inputs }: ProjectNode,
  trace: Trace,
  key: string,
  input: InputVersion,
): boolean {
  return Boolean(
    traits.holdsData ||
    trace.observed?.readsItself ||
    inputs.some((each) => each.key === key && (each.found === 'log' || each.isUnmocked)) ||
    traits.queriesData ||
    input.reshapes ||
    ((traits.selectsStar || traits.introspects) && input.unknown),
  );
}

/** Where a source that is a view is known by a scan, that shows only what it gives to a session without the node's settings. */
export function sessionReasons({ node, graph, facts }: Case): Reason[] {
  if (!node.traits.setsSession || node.policy.reuse) return [];
  return graph
    .rowsReadBy(node)
    .filter((key) => graph.isViewSource(key, facts))
    .map((key) => ({
      code: 'unknown',
      detail: 'input',
      input: graph.label(key),
      doubt: { is: 'other-session' },
    }));
}

/** By input key: why that input counts as having new data. */
export function dataReasons({
  node,
  trace,
  inputs,
  graph,
  countsHookData,
  survey,
}: Case): Map<string, Reason> {
  const reasons = new Map<string, Reason>();
  for (const [key, input] of inputs) {
    if (!caresForData(node, trace, key, input) || findingsIn(survey)?.changed[key]) continue;
    const [before, after] = [trace.consumed[key]?.data, input.version.data];
    if (input.unknown) {
      const { key: cause, doubt } = input.unknown;
      reasons.set(key, { code: 'unknown', detail: 'input', input: graph.label(cause), doubt });
    } else if (before !== undefined && before !== after) {
      reasons.set(key, { code: 'new-data', input: graph.label(key), before: before || undefined, after });
    } else if (
      countsHookData &&
      before !== undefined &&
      trace.consumed[key]?.hooked !== input.version.hooked
    ) {
      reasons.set(key, { code: 'new-data', detail: 'from-hook', input: graph.label(key) });
    }
  }
  return reasons;
}
