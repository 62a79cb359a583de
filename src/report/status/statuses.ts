/** Works out how each source, node and exposure stands, from a plan and the traces. */

import { groupBy } from '../../common/graph.js';
import { forPublic } from '../../common/public-text.js';
import type { Facts } from '../../model/facts.js';
import { isStale } from '../../model/freshness.js';
import { type Decision, isTrial, type Plan } from '../../model/plan.js';
import { isTest, Project, type ProjectNode, type SourceInput } from '../../model/project.js';
import { isHeld, isNoteOnBatches, Reason } from '../../model/reason.js';
import {
  type Condition,
  CONDITIONS,
  type Failing,
  failuresOf,
  isFailing,
  type PastBuild,
  type Status,
} from '../../model/status.js';
import type { Trace, Traces } from '../../model/trace.js';
import { rootTitlesOf } from '../root-causes.js';
import { wordStaleness } from '../words/freshness.js';
import { wordReason } from '../words/reasons.js';

interface Standing {
  plan: Plan;
  graph: { project: Project; order: ProjectNode[]; traces: Traces; keys: Set<string> };
  facts: Facts;
  plannedAt: number;
  beneath?: Map<string, Reason[]>;
}

/** A longer list would take time to pass down the graph, and say no more. */
const MOST_KEPT = 12;
const NOTHING = { behindOn: [], heldBy: [], failedBuilds: [], failingTests: [] };

const worstOf = (conditions: Condition[]): Condition =>
  CONDITIONS.find((each) => conditions.includes(each)) ?? 'fresh';

function distinct<T>(items: T[]): T[] {
  return [...new Map(items.map((item) => [JSON.stringify(item), item])).values()].slice(0, MOST_KEPT);
}

function failingOf(name: string, past: PastBuild[] = []): Failing {
  const end = past.findIndex(({ status }) => status === 'success' || status === 'pass');
  const first = (end < 0 ? past : past.slice(0, end)).at(-1);
  return { name: forPublic(name), since: first && { at: first.at, commit: first.commit, url: first.url } };
}

/** The worst comes first. `pastBuilds` are those of the nodes that fail or warn, the newest first. */
export function statusesOf(standing: Standing, pastBuilds: PastBuild[]): Status[] {
  const past = groupBy(pastBuilds, ({ id, status }) => (/skipped|not run/.test(status) ? [] : id));
  const { plan, graph, beneath = new Map<string, Reason[]>() } = standing;
  const { project, traces } = graph;
  const decisions = new Map(
    plan.decisions.map((each) => {
      const lags = each.reasons.filter(isLag);
      // These are said in full, and not by the title of their kind.
      const ofBatches = lags.filter((reason) => 'batches' in reason && reason.batches);
      return [each.id, { ...each, ofBatches, reasons: lags.filter((reason) => !ofBatches.includes(reason)) }];
    }),
  );
  const titles = rootTitlesOf(
    [...decisions.values()].filter((each) => each.reasons.length > 0 && !isTrial(each) && !isTest(each)),
    beneath,
  );
  const held = new Map(plan.decisions.filter(isHeld).map((each) => [each.id, each]));
  const tests = groupBy(project.nodes.filter(isTest), ({ checks = [] }) => checks);
  const testsOf = (key: string): Status['failingTests'] =>
    (tests.get(key) ?? []).flatMap(({ id, name, key: own }) => {
      const { status, failures: rows } = traces.get(own) ?? {};
      return status === 'failed' || status === 'warn'
        ? { ...failingOf(name, past.get(id)), status: status === 'warn' ? status : 'fail', rows }
        : [];
    });

  const sources = sourcesOf(standing).map(([key, status]) => [key, withTests(status, testsOf(key))] as const);
  const byKey = new Map<string, Status>(sources);
  const inputsOf = (keys: string[]): Status[] => keys.flatMap((key) => byKey.get(key) ?? []);
  for (const node of graph.order.filter((each) => !isTest(each))) {
    const trace = traces.get(node.key);
    const ofBatches = (decisions.get(node.id)?.ofBatches ?? []).map((reason) =>
      forPublic(wordReason(reason, node.name)),
    );
    // What another node has of its own comes down the graph with that node's status.
    const causes = (titles.get(node.id) ?? []).filter(({ isOwn, isOfInput }) => isOwn || isOfInput);
    const own = [...ofBatches, ...causes.map(({ title }) => title)];
    const isSpared = node.traits.holdsData && decisions.get(node.id)?.grounds?.isSpared;
    const status = below(
      node,
      inputsOf(node.inputs.map(({ key }) => key)).map((each) => (isSpared ? withoutLag(each) : each)),
    );
    const built = ofNode(status, node, trace, own, held.get(node.id));
    const tried = trace?.status === 'failed' ? withFailure(built, past.get(node.id)) : built;
    byKey.set(node.key, withTests(tried, testsOf(node.key)));
  }
  const exposures = project.exposures
    .filter(({ inputs }) => inputs.some((key) => byKey.has(key)))
    .map((each) => below({ ...each, type: 'exposure' }, inputsOf(each.inputs)));
  // What a failure upstream leaves behind comes right after the failures.
  const rank = (status: Status): number =>
    Math.min(
      CONDITIONS.indexOf(status.condition),
      failuresOf(status).length > 0 ? CONDITIONS.indexOf('stale') - 0.5 : Infinity,
    );
  return [...exposures, ...new Set([...sources.map(([, status]) => status), ...byKey.values()])].sort(
    (a, b) => rank(a) - rank(b),
  );
}

/** Whether the reason says that the node's rows are behind, and not merely that it will be built or was spared. */
function isLag(reason: Reason): boolean {
  return (
    !isNoteOnBatches(reason) &&
    !/^(forced|unknown|up-to-date|unused-columns|same-rows|not-due|waiting-for-all|last-build-failed|test-failed|upgraded)$/.test(
      reason.code,
    )
  );
}

function sourcesOf({ plan, graph, facts, plannedAt }: Standing): [string, Status][] {
  const ruled = (plan.freshness ?? []).map((source): [string, Status] => {
    const { id, name, key, time, why } = source;
    const behindOn = isStale(source)
      ? [`${name} is stale: ${wordStaleness(source, plannedAt)}`]
      : why
        ? [`The freshness of ${name} is not known: ${forPublic(why)}`]
        : [];
    const condition = isStale(source) ? 'stale' : why ? 'unknown' : 'fresh';
    return [
      key,
      { ...NOTHING, id, name, type: 'source', condition, dataAt: time?.loadedAt ?? undefined, behindOn },
    ];
  });
  const known = new Set(ruled.map(([key]) => key));
  const readers = groupBy([...graph.traces.values()], ({ consumed }) => Object.keys(consumed));
  // Without a time of its own, a source was last loaded before the first build that read its present rows.
  const ofUnruled = ({ key, id, name }: SourceInput): [string, Status] => {
    const reading = facts.readings.get(key);
    const data = reading && 'data' in reading ? reading.data : undefined;
    const times = (readers.get(key) ?? [])
      .filter(({ consumed }) => consumed[key]?.data === data)
      .map(({ builtAt }) => builtAt);
    const behindOn = data === undefined ? [`Changes to ${name} cannot be seen`] : [];
    const dataAt = data === undefined ? undefined : Math.min(plannedAt, ...times);
    return [
      key,
      {
        ...NOTHING,
        id,
        name,
        type: 'source',
        condition: data ? 'fresh' : 'unknown',
        dataAt,
        isAtMost: true,
        behindOn,
      },
    ];
  };
  const unruled = graph.project.externals.filter(
    ({ id, key }) => id.startsWith('source.') && graph.keys.has(key) && !known.has(key),
  );
  return [...ruled, ...unruled.map(ofUnruled)];
}

/** As a table sees an input whose coming build will not change what it uses. */
function withoutLag(input: Status): Status {
  return input.condition === 'behind' && failuresOf(input).length === 0
    ? { ...input, condition: 'fresh', behindOn: [] }
    : input;
}

/** What it has from its inputs. A failure upstream leaves it behind, and has not happened to it. */
function below({ id, name, type }: Pick<Status, 'id' | 'name' | 'type'>, inputs: Status[]): Status {
  const [oldest] = inputs
    .filter(({ dataAt }) => dataAt !== undefined)
    .sort((a, b) => Number(a.dataAt) - Number(b.dataAt));
  return {
    ...{ id, name: forPublic(name), type, dataAt: oldest?.dataAt, isAtMost: oldest?.isAtMost },
    condition: worstOf(inputs.map(({ condition }) => (isFailing(condition) ? 'behind' : condition))),
    behindOn: distinct(inputs.flatMap(({ behindOn }) => behindOn)),
    heldBy: distinct(inputs.flatMap(({ heldBy }) => heldBy)),
    failedBuilds: distinct(inputs.flatMap(({ failedBuilds }) => failedBuilds)),
    failingTests: distinct(inputs.flatMap(({ failingTests }) => failingTests)),
  };
}

function ofNode(
  status: Status,
  node: ProjectNode,
  trace: Trace | undefined,
  lags: string[],
  held?: Decision,
): Status {
  const hasFailed = trace?.status === 'failed';
  const trouble = {
    partial: `${status.name} was last built on part of its data`,
    unreported: `${status.name} is being built, or its last build gave no result`,
  }[trace?.status as string];
  const own = [...(trouble ? [trouble] : []), ...lags];
  const [reason] = held?.reasons ?? [];
  const holds =
    reason && !('input' in reason)
      ? [
          {
            why: forPublic(`${node.name} is ${wordReason(reason)}`),
            until: held?.dueAt ? Date.parse(held.dueAt) : undefined,
          },
        ]
      : [];
  // A table that is behind holds nothing newer than its last good build.
  const isCapped =
    (own.length > 0 || hasFailed) &&
    node.kind !== 'view' &&
    trace !== undefined &&
    trace.builtAt < (status.dataAt ?? Infinity);
  return {
    ...status,
    ...(isCapped && { dataAt: trace.builtAt, isAtMost: true }),
    ...(hasFailed && { isAtMost: true }),
    ...(!trace && { dataAt: undefined }),
    condition: worstOf([status.condition, held ? 'held' : own.length > 0 ? 'behind' : 'fresh']),
    lastBuild: trace && { at: trace.builtAt, status: trace.status, seconds: trace.seconds },
    behindOn: distinct([...own, ...status.behindOn]),
    heldBy: distinct([...holds, ...status.heldBy]),
  };
}

/** A trace keeps the time of the last good build, so that of a failed one is only in the history. */
function withFailure(status: Status, past: PastBuild[] = []): Status {
  const [last] = past;
  return {
    ...status,
    condition: 'failed',
    lastBuild: last && { at: last.at, status: 'failed', seconds: last.seconds },
    failedBuilds: [failingOf(status.name, past), ...status.failedBuilds],
  };
}

function withTests(status: Status, own: Status['failingTests']): Status {
  const fails = own.some((test) => test.status === 'fail');
  return {
    ...status,
    condition: worstOf([status.condition, fails ? 'failing-tests' : 'fresh']),
    failingTests: distinct([...own, ...status.failingTests]),
  };
}
