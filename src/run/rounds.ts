/**
 * A run has another round when a build turned out otherwise than its plan supposed: a trial changed its
 * rows, or a hook wrote to a table that had not been built. Sources are read only before the first.
 */

import { type Decision, idsToBuild } from '../model/plan.js';
import type { ProjectNode } from '../model/project.js';
import type { Reason } from '../model/reason.js';
import { BuildGraph } from '../planner/build-graph.js';
import { decide } from '../planner/decide.js';
import { type LaterRound, roundOf } from '../planner/schedule/rounds.js';
import { listOf } from '../report/words/phrases.js';
import type { Assessment } from './assess.js';
import type { RunClaim } from './claim.js';
import type { Planned, RunContext } from './context.js';
import { planOptions } from './decide.js';
import { footprintOf } from './plan-and-claim.js';
import { renewStamps } from './stamps.js';
import { hashTrials } from './trials.js';

/** The part of the plan that can be built now, with its trials hashed, and the decisions that must wait. */
export async function startRound(
  context: RunContext,
  planned: Planned,
): Promise<{ now: Planned; putOff: Decision[] }> {
  const { graph, plan } = planned;
  const { putOff } = roundOf(graph, plan.decisions);
  const decisions = plan.decisions.filter(({ id }) => !putOff.has(id));
  return {
    now: { ...planned, plan: { ...plan, decisions }, checksums: await hashTrials(context, graph, decisions) },
    putOff: plan.decisions.filter(({ id }) => putOff.has(id)),
  };
}

/** Undefined when nothing is left to build. */
export async function planNextRound(
  context: RunContext,
  claim: RunClaim,
  last: Planned,
  assessed: Assessment,
  putOff: Decision[],
  failed: Set<string>,
): Promise<Planned | undefined> {
  if (putOff.length === 0 && !assessed.trialChanged && assessed.missed.size === 0) return undefined;
  const { facts, written, missed } = assessed;
  const traces = new Map([...assessed.graph.traces, ...written]);
  const nodes = assessed.graph.project.nodes.map((node): ProjectNode => {
    const { writes, edits } = written.get(node.key)?.observed ?? node;
    return { ...node, writes, edits };
  });
  const graph = new BuildGraph({ ...assessed.graph.project, nodes }, traces);
  renewStamps(graph, facts);
  const laterRound: LaterRound = {
    pending: new Set(putOff.map(({ id }) => id)),
    audited: new Set(putOff.filter(({ wouldReuse }) => wouldReuse).map(({ id }) => id)),
    countsHookData: putOff.some(({ reasons }) =>
      reasons.some((reason) => reason.code === 'new-data' && reason.detail === 'from-hook'),
    ),
    failed,
    added: new Map([...missed].map((id) => [id, reasonToRebuild(graph, id)])),
  };
  const decided = decide(graph, facts, {
    ...planOptions(context, last.plannedAt),
    plansAgain: true,
    laterRound,
  });
  const ids = idsToBuild(decided);
  // The first claim covers all that trials can lead to, but not a table that a hook was first seen to write.
  if (ids.size === 0 || !(await claim.extend(footprintOf(context, graph, ids)))) return undefined;
  context.host.log.info(
    `Building ${listOf(decided.decisions.filter(({ id }) => ids.has(id)).map(({ name }) => name))} as well.`,
  );
  return { ...last, graph, facts, plan: { ...last.plan, decisions: decided.decisions } };
}

function reasonToRebuild(graph: BuildGraph, id: string): Reason {
  const key = graph.order.find((node) => node.id === id)?.key ?? '';
  const writer = graph.order.find(({ writes }) => writes?.includes(key));
  return writer
    ? { code: 'forced', by: 'hook-writes-it', input: graph.label(writer.key) }
    : { code: 'forced', by: 'run-hook-writes' };
}
