import { reachable } from '../common/graph.js';
import { type Dependencies, LATEST_POINTER } from '../model/dependencies.js';
import type { Applied, Facts } from '../model/facts.js';
import { calledNameOf, callKey } from '../model/keys.js';
import { type Grain, isTest, type ProjectNode, readsClock } from '../model/project.js';
import type { Label, Reason } from '../model/reason.js';
import { movedStamp, succeeded, type Trace } from '../model/trace.js';
import type { BuildGraph } from './build-graph.js';
import { defaultGrain, finestGrain, periodOf } from './clock.js';
import { columnCauses } from './columns/changes.js';
import type { InputVersion, InputVersions } from './columns/input-version.js';
import { ownVersion } from './dependencies.js';
import { callsOf, functionLabel } from './discovered.js';
import { undoesHook } from './schedule/built-together.js';

/** All that the rules may look at for one node that has a trace. */
export interface Case {
  node: ProjectNode;
  trace: Trace;
  inputs: InputVersions;
  graph: BuildGraph;
  facts: Facts;
  options: ForcingOptions;
  now: number;
  /** The node's as they are now, in the form that can be compared with the trace's. */
  dependencies: Dependencies;
  /** Rows that hooks have added to an input count as new data. */
  countsHookData: boolean;
  /** For a view: the node whose build in this run drops it. */
  droppedBy?: Label;
  /** The node's data tests that failed when they last ran. */
  failedTests: ProjectNode[];
  /** Set if the table still holds what the hook of a node that is gone wrote to it. */
  removedHook?: Reason;
}

/** The job's settings that build a node even though nothing has changed. */
export interface ForcingOptions {
  reuse: boolean;
  fullRefresh: boolean | 'changed';
  tests?: 'changed' | 'all';
  /** dbt fails a test that would otherwise warn. */
  warningsFail?: boolean;
  /** dbt is given a window for microbatch models. */
  hasWindow?: boolean;
}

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
  if (node.policy.maxAgeMs !== undefined && now - builtAt >= node.policy.maxAgeMs)
    reasons.push({ code: 'max-age', builtAt, now });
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
  const { alsoCreates: other } = node;
  if (
    other &&
    `config:${LATEST_POINTER}` in trace.dependencies &&
    !facts.entries.has(other.key) &&
    !facts.unreadable.has(other.key)
  )
    return [{ code: 'missing', detail: 'absent', relation: other.sql }];
  return appliedBy(node).flatMap((part): Reason[] => {
    const [before, after] = [trace.stamp?.applied?.[part], entry.applied?.[part]];
    return before && after && before !== after
      ? [{ code: 'modified-outside', relation, part, before, after }]
      : [];
  });
}

/** What a build of the node would set again, besides its rows. */
function appliedBy({ dependencies }: ProjectNode): (keyof Applied)[] {
  const configKeys = { grants: 'grants', indexes: 'indexes', comments: 'persist_docs' } as const;
  return (['grants', 'indexes', 'comments'] as const).filter(
    (part) => `config:${configKeys[part]}` in dependencies || 'hidden:post-hook' in dependencies,
  );
}

/** A `clock` setting accepts that the rows lag, so it also ends the doubt that an earlier audit left. */
export function auditReasons({
  node,
  graph: { project },
  trace: { failedAudit },
  dependencies,
}: Case): Reason[] {
  return failedAudit &&
    failedAudit === ownVersion({ node, project }, dependencies).shape &&
    node.policy.clock === undefined
    ? [{ code: 'unknown', detail: 'own-code', doubt: { is: 'failed-audit' } }]
    : [];
}

/** By input key: how that input's code or columns differ from what the node's last build read. */
export function parentReasons(at: Case): Map<string, Reason> {
  const { node, trace, inputs, graph } = at;
  const reasons = new Map<string, Reason>();
  for (const [key, { version }] of inputs) {
    const consumed = trace.consumed[key];
    const part = consumed?.logic === version.logic ? 'shape' : 'logic';
    if (consumed?.[part] === version[part]) continue;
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

/** A view follows its input's rows by itself, but `select *` fixes its columns when it is built. */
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
    ((traits.selectsStar || traits.introspects) && (input.reshapes || input.unknown)),
  );
}

/** By input key: why that input counts as having new data. */
export function dataReasons({ node, trace, inputs, graph, countsHookData }: Case): Map<string, Reason> {
  const reasons = new Map<string, Reason>();
  for (const [key, input] of inputs) {
    if (!caresForData(node, trace, key, input)) continue;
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

/** The views above the node that read the clock whenever they are queried. */
function clockInputsOf({ node, inputs }: Case): [string, InputVersion][] {
  return node.traits.holdsData ? [...inputs].filter(([, input]) => input.clock) : [];
}

/** How often the passing of time builds the node. Undefined if it never does. */
export function clockGrainOf(at: Case): Grain | undefined {
  const { traits, policy } = at.node;
  if (policy.clock === 'ignore' || !(traits.holdsData || traits.clockAtBuild)) return undefined;
  const own = readsClock(at.node) ? defaultGrain(at.node) : undefined;
  return policy.clock ?? finestGrain([own, ...clockInputsOf(at).map(([, input]) => input.clock)]);
}

export function clockReasons(at: Case): Reason[] {
  const grain = clockGrainOf(at);
  if (!grain) return [];
  const { node, trace, graph, facts, now } = at;
  const { traits, policy } = node;
  const above = clockInputsOf(at);
  // A test exists to say what is wrong now, so by default it never waits for the day to turn.
  const withoutSetting = above.find(([, input]) => input.lacksClockSetting);
  if (node.type === 'test' && !policy.clock && (readsClock(node) || withoutSetting))
    return [
      {
        code: 'clock-moved',
        grain: 'run',
        input: readsClock(node) || !withoutSetting ? undefined : graph.label(withoutSetting[0]),
      },
    ];
  const inWarehouse = traits.clockInSql || above.length > 0 || !traits.clockAtBuild;
  const clockViews = reachable(
    above.map(([key]) => key),
    (key) => (graph.nodes.get(key)?.traits.holdsData ? [] : graph.inputsOf(key)),
  );
  const named = [node.key, ...clockViews].flatMap((key) => graph.nodes.get(key)?.zones ?? []);
  const zones = [...(inWarehouse ? [facts.timeZone] : []), ...named, ...(traits.clockAtBuild ? ['UTC'] : [])];
  const turned = zones
    .map((zone) => ({ before: periodOf(trace.builtAt, grain, zone), after: periodOf(now, grain, zone) }))
    .find(({ before, after }) => before !== after);
  if (!turned) return [];
  const view = !readsClock(node) && above[0] ? graph.label(above[0][0]) : undefined;
  return [{ code: 'clock-moved', grain, input: view, ...turned }];
}
