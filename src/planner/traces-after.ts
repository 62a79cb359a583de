import type { Catalog, Facts } from '../model/facts.js';
import { isTest, type ProjectNode } from '../model/project.js';
import {
  type Outcome,
  succeeded,
  type Trace,
  type Traces,
  type TraceStatus,
  UNKNOWN_VERSION,
  unreported,
} from '../model/trace.js';
import type { BuildGraph } from './build-graph.js';
import { type InputVersions, Versions } from './versions.js';

export interface FinishedBuild {
  graph: BuildGraph;
  /** As read before the build. */
  facts: Facts;
  plannedAt: number;
  /** The ids that the plan builds. */
  planned: Set<string>;
  /** By id: the last thing dbt did with the node. */
  outcomes: Map<string, Outcome>;
  /** As read after the build. */
  after: Catalog;
}

/** The new traces of the nodes that dbt ran, or should have run. */
export function tracesAfter(run: FinishedBuild): Traces {
  const { graph } = run;
  const versions = new Versions(graph, run.facts);
  const written: Traces = new Map();
  for (const node of graph.order) {
    const outcome = graph.inScope(node) ? run.outcomes.get(node.id) : undefined;
    const earlier = graph.traces.get(node.key);
    if (outcome?.status === 'skipped' || (!outcome && !run.planned.has(node.id))) {
      versions.keep(node);
    } else if (!outcome) {
      if (earlier) written.set(node.key, unreported(earlier));
      versions.markUnknown(node);
    } else {
      const trace = traceOfOutcome(run, versions, node, outcome, outcome.status);
      written.set(node.key, trace);
      if (succeeded(trace)) versions.settle(node, trace, outcome.finishedAt);
      else versions.markUnknown(node);
    }
  }
  return written;
}

function traceOfOutcome(
  run: FinishedBuild,
  versions: Versions,
  node: ProjectNode,
  outcome: Outcome,
  status: TraceStatus,
): Trace {
  const earlier = run.graph.traces.get(node.key);
  if (earlier && !isTest(node) && (status === 'failed' || status === 'unreported'))
    return { ...earlier, status };
  const before = node.relation && run.facts.entries.get(node.relation.key);
  const after = node.relation && run.after.entries.get(node.relation.key);
  const keptDefinition =
    node.traits.keepsDefinition && earlier && before && (!after || before.stamp === after.stamp);
  const code = keptDefinition
    ? earlier.fingerprint.code
    : outcome.code === null
      ? undefined
      : (outcome.code ?? node.fingerprint.code);
  const inputs = readInTime(
    versions.of(
      node.inputs.map(({ key }) => key),
      earlier,
    ),
    outcome,
  );
  const trace = versions.traceOfBuild(
    node,
    { ...node.fingerprint, code },
    inputs,
    outcome.buildId,
    run.plannedAt,
  );
  return {
    ...trace,
    status,
    seconds: outcome.seconds,
    kind: after?.kind ?? trace.kind,
    stamp: after && { reader: run.after.reader, hash: after.stamp },
  };
}

/**
 * dbt does not order a model after a relation that it reads by name or as a source, and separate
 * commands run in any order. An input that was finished too late was not read in its new version.
 */
function readInTime(inputs: InputVersions, { startedAt }: Outcome): InputVersions {
  for (const [key, input] of inputs) {
    if (input.readyAt && (startedAt === undefined || input.readyAt > startedAt)) {
      inputs.set(key, { ...input, version: { ...UNKNOWN_VERSION, logic: input.version.logic } });
    }
  }
  return inputs;
}
