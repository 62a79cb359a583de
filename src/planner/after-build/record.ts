/** Turns what one build step did into traces, and into the run's progress. */

import type { Catalog, Facts } from '../../model/facts.js';
import { type Cause, type Decision } from '../../model/plan.js';
import type { ProjectNode } from '../../model/project.js';
import type { Observed, Outcome, Traces } from '../../model/trace.js';
import type { Warning } from '../../model/warning.js';
import { findingsOf, mismatchWarnings } from '../audit.js';
import { BuildGraph } from '../build-graph.js';
import { carryOver } from '../columns/carry-over.js';
import { ownVersion } from '../dependencies.js';
import type { Progress, RunState } from '../progress.js';
import { renewStamps } from '../renew.js';
import { blockedBy } from '../schedule/waves.js';
import { recordHookWrites } from './hook-writes.js';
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

/** What dbt and the warehouse say of it afterwards. */
export interface StepResults {
  /** With the code that dbt ran. */
  graph: BuildGraph;
  /** By id. */
  outcomes: Map<string, Outcome>;
  /** The ids that dbt was given, and the nodes that it ran. */
  planned: Set<string>;
  ran: ProjectNode[];
  /** The ids that failed. */
  failed: Set<string>;
  ofRunHooks?: Observed;
  after: Catalog;
  /** The keys of the relations that were looked up for `after`. */
  asked: Set<string>;
  /** By key of a trial: whether its rows are as they were. */
  sameRows: Map<string, boolean>;
  warnings: Warning[];
}

export function record(
  { facts, plannedAt, progress }: Required<RunState>,
  step: BuildStep,
  results: StepResults,
): Required<RunState> {
  const { graph, outcomes, planned, ofRunHooks, after, asked, sameRows } = results;
  const { decisions } = step;
  const unchanged = new Set([...sameRows].flatMap(([key, isSame]) => (isSame ? [key] : [])));
  const { written, replaced } = tracesAfter({
    graph,
    facts,
    plannedAt,
    planned,
    outcomes,
    after,
    decisions,
    unchanged,
  });
  const buildId = [...outcomes.values()].at(-1)?.buildId;
  const missed = buildId ? recordHookWrites(graph, { written, ofRunHooks, facts, after, buildId }) : [];
  const findings = findingsOf(graph, decisions, replaced, written, sameRows);
  for (const { node } of findings.filter(({ isWrong }) => isWrong)) {
    const trace = written.get(node.key);
    if (trace)
      written.set(node.key, {
        ...trace,
        failedAudit: ownVersion({ node, project: graph.project }, trace.dependencies).shape,
      });
  }

  const left: Facts = {
    ...withoutMovedSources(facts, after, graph),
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
  const newlyMissed = [...missed].filter(
    (id) => !planned.has(id) && !stopped.has(id) && !progress.wasMissed.has(id),
  );
  return {
    graph: now,
    facts: left,
    plannedAt,
    progress: {
      decisions: decisionsAfter(progress, step, outcomes),
      waiting: new Map(waiting.flatMap((each) => (stopped.has(each.id) ? [] : [[each.id, each]]))),
      stopped,
      missed: new Map(newlyMissed.map((id) => [id, causeToRebuild(now, id)])),
      wasMissed: new Set([...progress.wasMissed, ...newlyMissed]),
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
  outcomes: Map<string, Outcome>,
): Progress['decisions'] {
  const all = new Map(progress.decisions);
  const hasRun = new Set(progress.outcomes.map(([id]) => id));
  for (const decision of decisions) {
    const { id, action } = decision;
    if (action === 'build')
      all.set(id, { ...decision, status: blocked.has(id) ? 'skipped' : outcomes.get(id)?.dbtStatus });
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
  const writer = graph.order.find(({ writes }) => writes?.includes(key));
  return {
    reason: writer
      ? { code: 'forced', by: 'hook-writes-it', input: graph.label(writer.key) }
      : { code: 'forced', by: 'run-hook-writes' },
  };
}
