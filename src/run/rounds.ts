/**
 * A run has another round when nodes wait to see whether their inputs' rows change, or when a build turned out
 * otherwise than its plan supposed: a trial changed its rows, or a hook wrote to a table that had not been
 * built. Sources are read only before the first.
 */

import type { Log } from '../common/log.js';
import { type Decision, idsToBuild } from '../model/plan.js';
import { isTest, type ProjectNode } from '../model/project.js';
import type { Reason } from '../model/reason.js';
import { BuildGraph } from '../planner/build-graph.js';
import { mayBeCutOff } from '../planner/schedule/cutoff.js';
import { type LaterRound, roundOf } from '../planner/schedule/rounds.js';
import { blockedBy } from '../planner/schedule/waves.js';
import { listOf } from '../report/words/phrases.js';
import type { Assessment } from './assess.js';
import type { RunClaim } from './claim.js';
import type { Planned, RunContext } from './context.js';
import { cutoffOf, decideByContent } from './cutoff.js';
import { planOptions } from './decide.js';
import { footprintOf } from './plan-and-claim.js';
import { renewStamps } from './stamps.js';
import { hashTrials } from './trials.js';

/**
 * The part of the plan that can be built now, with its trials hashed, and the decisions that must wait.
 * `waited` has those that the last round put off.
 */
export async function startRound(
  context: RunContext,
  planned: Planned,
  waited: Decision[],
): Promise<{ now: Planned; putOff: Decision[] }> {
  const { graph, plan, edges = [], uncompiled } = planned;
  // Shadow mode builds everything, so no wave could spare a build.
  const cutoff = context.options.shadow ? 'off' : cutoffOf(context);
  const cutOff = roundOf(
    graph,
    plan.decisions,
    mayBeCutOff(graph, plan.decisions, edges, cutoff, uncompiled),
  );
  // If dbt never reports on a node that others wait for, they stop waiting, so that the run ends.
  const isStuck = waited.length > 0 && cutOff.putOff.size >= waited.length;
  const { putOff } = isStuck ? roundOf(graph, plan.decisions) : cutOff;
  const decisions = plan.decisions.filter(({ id }) => !putOff.has(id));
  return {
    now: { ...planned, plan: { ...plan, decisions }, checksums: await hashTrials(context, graph, decisions) },
    putOff: plan.decisions.filter(({ id }) => putOff.has(id)),
  };
}

/** Undefined when nothing is left to build or to decide. */
export async function planNextRound(
  context: RunContext,
  claim: RunClaim,
  last: Planned,
  assessed: Assessment,
  putOff: Decision[],
  failed: Set<string>,
): Promise<Planned | undefined> {
  const { missed, notSpared } = assessed;
  if (putOff.length + missed.size + notSpared.size === 0 && !assessed.trialChanged) return undefined;
  const graph = graphAfter(assessed);
  const blocked = blockedBy(graph.project, failed);
  const laterRound: LaterRound = {
    pending: new Set([...putOff.map(({ id }) => id), ...notSpared].filter((id) => !blocked.has(id))),
    audited: new Set(putOff.filter(({ wouldReuse }) => wouldReuse).map(({ id }) => id)),
    countsHookData: putOff.some(({ reasons }) =>
      reasons.some((reason) => reason.code === 'new-data' && reason.detail === 'from-hook'),
    ),
    failed: new Set([...failed, ...blocked]),
    added: new Map([...missed].map((id) => [id, reasonToRebuild(graph, id)])),
  };
  const options = { ...planOptions(context, last.plannedAt), plansAgain: true, laterRound };
  const { decided, facts } = await decideByContent(context, graph, assessed.facts, options, true);
  // What waited below a failure is not reused, but skipped.
  const decisions = withDrops(decided.decisions, putOff).filter(({ id }) => !blocked.has(id));
  const ids = idsToBuild({ decisions });
  const waited = new Set(putOff.map(({ id }) => id));
  const spared = decisions.filter((each) => waited.has(each.id) && !ids.has(each.id) && !isTest(each));
  const added = decisions.filter(({ id }) => ids.has(id) && !waited.has(id));
  // The first claim covers all that waited and all that trials can lead to, but not what turned up during the run.
  const isClaimed = added.length === 0 || (await claim.extend(footprintOf(context, graph, ids)));
  logChanges(context.host.log, spared, added, isClaimed);
  if (waited.size === 0 && (!isClaimed || added.length === 0)) return undefined;
  const plan = {
    ...last.plan,
    decisions: decisions.filter(({ id }) => isClaimed || !ids.has(id) || waited.has(id)),
  };
  return { ...last, graph, facts, edges: decided.edges, plan };
}

/** With the traces that a round left, and the writes that it saw hooks make. */
function graphAfter({ graph: { project, traces }, carried, written, facts }: Assessment): BuildGraph {
  const nodes = project.nodes.map((node): ProjectNode => {
    const { writes, edits } = written.get(node.key)?.observed ?? node;
    return { ...node, writes, edits };
  });
  const graph = new BuildGraph({ ...project, nodes }, new Map([...traces, ...carried, ...written]));
  renewStamps(graph, facts);
  return graph;
}

function logChanges(log: Log, spared: Decision[], added: Decision[], isClaimed: boolean): void {
  const namesOf = (some: Decision[]): string => listOf(some.map(({ name }) => name));
  if (spared.length > 0) log.info(`Reusing ${namesOf(spared)} after all: the rows above are the same.`);
  if (added.length > 0)
    log.info(
      isClaimed
        ? `Building ${namesOf(added)} as well.`
        : `Another job uses ${namesOf(added)}, which the next run will build.`,
    );
}

/** A view that is missing by now keeps the reason that names the build which dropped it. */
function withDrops(decisions: Decision[], putOff: Decision[]): Decision[] {
  const isMissing = ({ code }: Reason): boolean => code === 'missing';
  const known = new Map(putOff.map(({ id, reasons }) => [id, reasons.find(isMissing)]));
  return decisions.map((decision) => {
    const missing = known.get(decision.id);
    return missing
      ? { ...decision, reasons: decision.reasons.map((reason) => (isMissing(reason) ? missing : reason)) }
      : decision;
  });
}

function reasonToRebuild(graph: BuildGraph, id: string): Reason {
  const key = graph.order.find((node) => node.id === id)?.key ?? '';
  const writer = graph.order.find(({ writes }) => writes?.includes(key));
  return writer
    ? { code: 'forced', by: 'hook-writes-it', input: graph.label(writer.key) }
    : { code: 'forced', by: 'run-hook-writes' };
}
