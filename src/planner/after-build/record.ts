/** Turns what one build step did into traces, and into the run's progress. */

import type { Facts } from '../../model/facts.js';
import { type Cause, type Decision, idsToBuild } from '../../model/plan.js';
import type { ProjectNode } from '../../model/project.js';
import type { Traces } from '../../model/trace.js';
import { findingsOf, mismatchWarnings } from '../audit.js';
import { settleLedgers } from '../batches/settle.js';
import { BuildGraph } from '../build-graph.js';
import { carryOver } from '../columns/carry-over.js';
import { causeOfOwed, ownVersion } from '../dependencies.js';
import { idsThatRan, type Progress, type RunState } from '../progress.js';
import { renewStamps } from '../renew.js';
import { blockedBy } from '../schedule/waves.js';
import { recordHookWrites } from './hook-writes.js';
import { leftBehindBy } from './side-effects.js';
import type { StepResults } from './step-results.js';
import { tracesAfter, withoutMovedSources } from './traces-after.js';

/** What one build step was to do. */
export interface BuildStep {
  /** All but the builds that wait. */
  decisions: Decision[];
  waiting: Decision[];
  /** The ids that were never given to dbt, since something had failed. */
  blocked: Set<string>;
  shadow: boolean;
}

export function record(
  { graph: asPlanned, facts, plannedAt, progress }: Required<RunState>,
  step: BuildStep,
  results: StepResults,
): Required<RunState> {
  const { graph, outcomes, planned, ofRunHooks, haveHooksFailed, after, asked, compared, atRest } = results;
  const { decisions } = step;
  const { written, replaced } = tracesAfter({
    graph,
    facts,
    plannedAt,
    planned,
    outcomes,
    after,
    decisions,
    compared,
    atRest,
  });
  const displaced = settleLedgers(graph, written, outcomes, results.batchBuilds);
  const buildId = [...outcomes.values()].at(-1)?.buildId;
  const missed = buildId
    ? recordHookWrites(graph, { written, ofRunHooks, haveHooksFailed, facts, after, buildId })
    : [];
  const findings = findingsOf(graph, decisions, replaced, written, compared);
  for (const { node } of findings.filter(({ isWrong }) => isWrong)) {
    const trace = written.get(node.key);
    if (trace)
      written.set(node.key, {
        ...trace,
        failedAudit: ownVersion({ node, project: graph.project }, trace.dependencies).shape,
      });
  }

  const left: Facts = {
    ...facts,
    readings: new Map([...withoutMovedSources(facts, after, graph).readings, ...results.changed]),
    entries: new Map([...[...facts.entries].filter(([key]) => !asked.has(key)), ...after.entries]),
  };
  const now = graphWith(graph, written);
  const ran = new Map(results.ran.map(({ key }) => [key, graph.traces.get(key)]));
  const { traces: carried, notSpared } = carryOver(now, left, decisions, ran);
  for (const [key, trace] of carried) now.traces.set(key, trace);
  renewStamps(now, left);

  const stopped = new Set([
    ...progress.stopped,
    ...results.failed,
    ...blockedBy(graph.project, results.failed),
  ]);
  const waiting = [...step.waiting, ...decisions.filter(({ id }) => notSpared.has(id))];
  const toBuild = idsToBuild({ decisions: waiting });
  const behind = [
    ...displaced,
    ...[...leftBehindBy(asPlanned, facts, results)].filter(([id]) => !toBuild.has(id)),
    ...[...missed].flatMap((id) => (planned.has(id) ? [] : [[id, causeToRebuild(now, id)] as const])),
  ];
  const newlyMissed = new Map(behind.filter(([id]) => !stopped.has(id) && !progress.wasMissed.has(id)));
  return {
    graph: now,
    facts: left,
    plannedAt,
    progress: {
      decisions: decisionsAfter(progress, step, results),
      waiting: new Map(waiting.flatMap((each) => (stopped.has(each.id) ? [] : [[each.id, each]]))),
      stopped,
      missed: newlyMissed,
      wasMissed: new Set([...progress.wasMissed, ...newlyMissed.keys()]),
      ...latestTraces(progress, written, carried),
      outcomes: [...progress.outcomes, ...outcomes],
      findings: [...progress.findings, ...findings],
      warnings: [
        ...progress.warnings,
        ...mismatchWarnings(graph, decisions, findings, step.shadow),
        ...results.warnings,
      ],
    },
  };
}

/** With these traces, and with the writes that their builds saw hooks make. */
function graphWith({ project, traces }: BuildGraph, written: Traces): BuildGraph {
  const nodes = project.nodes.map((node): ProjectNode => {
    const observed = written.get(node.key)?.observed;
    return observed ? { ...node, writes: observed.writes, edits: observed.edits } : node;
  });
  return new BuildGraph({ ...project, nodes }, new Map([...traces, ...written]));
}

/** A node's last build counts. A reuse replaces a build that only waited, or a reuse for which it has more to say. */
function decisionsAfter(
  progress: Progress,
  { decisions, blocked }: BuildStep,
  { outcomes, compared, ran }: StepResults,
): Progress['decisions'] {
  const same = new Set(
    ran.flatMap(({ id, key }) => ((compared.get(key) ?? 'changed') === 'changed' ? [] : id)),
  );
  const all = new Map(progress.decisions);
  const hasRun = idsThatRan(progress);
  for (const decision of decisions) {
    const { id, action } = decision;
    if (action === 'build')
      all.set(id, {
        ...decision,
        ...(same.has(id) && { grounds: { ...decision.grounds, hasSameRows: true } }),
        status: blocked.has(id) ? 'skipped' : outcomes.get(id)?.dbtStatus,
      });
    else if (
      progress.waiting.has(id) &&
      !hasRun.has(id) &&
      (all.get(id)?.action === 'build' || decision.grounds)
    )
      all.set(id, decision);
  }
  return all;
}

/** A node that one step built may be carried over by a later one. */
function latestTraces(
  progress: Progress,
  written: Traces,
  carried: Traces,
): Pick<Progress, 'written' | 'carried'> {
  const latest = {
    written: new Map([...progress.written, ...written]),
    carried: new Map([...progress.carried].filter(([key]) => !written.has(key))),
  };
  for (const [key, trace] of carried)
    (latest.written.has(key) ? latest.written : latest.carried).set(key, trace);
  return latest;
}

function causeToRebuild(graph: BuildGraph, id: string): Cause {
  const key = graph.order.find((node) => node.id === id)?.key ?? '';
  if (graph.traces.get(key)?.dependencies['owed:taken-back']) return causeOfOwed('taken-back');
  const writer = graph.order.find(({ writes }) => writes?.includes(key));
  return {
    reason: writer
      ? { code: 'forced', by: 'hook-writes-it', input: graph.label(writer.key) }
      : { code: 'forced', by: 'run-hook-writes' },
  };
}
