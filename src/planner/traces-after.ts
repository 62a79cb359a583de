import type { Catalog, Facts } from '../model/facts.js';
import type { Lineage } from './build-graph.js';
import { isTest, type ProjectNode } from '../model/project.js';
import { succeeded, type Trace, type Traces, type TraceStatus } from '../model/trace.js';
import { type Supplies, Versions } from './versions.js';

/** What dbt did with one node. */
export interface Outcome {
  status: TraceStatus | 'skipped';
  /** As dbt wrote it. */
  dbtStatus: string;
  /** New for each dbt command. */
  buildId: string;
  seconds: number;
  startedAt?: number;
  finishedAt?: number;
  /** The hash of the code that the next plan should find, if not the planned one. Null: not known. */
  code?: string | null;
}

export interface Run {
  lineage: Lineage;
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
export function tracesAfter(run: Run): Traces {
  const { lineage } = run;
  const versions = new Versions(lineage, run.facts);
  const written: Traces = new Map();
  for (const node of lineage.order) {
    const outcome = lineage.inScope(node) ? run.outcomes.get(node.id) : undefined;
    const earlier = lineage.traces.get(node.key);
    if (outcome?.status === 'skipped' || (!outcome && !run.planned.has(node.id))) {
      versions.keep(node);
    } else if (!outcome) {
      if (earlier) written.set(node.key, unreported(earlier));
      versions.spoil(node);
    } else {
      const trace = traceOfOutcome(run, versions, node, outcome, outcome.status);
      written.set(node.key, trace);
      if (succeeded(trace)) versions.settle(node, trace, outcome.finishedAt);
      else versions.spoil(node);
    }
  }
  return written;
}

/** A test that failed stays failed until it is seen to pass. */
export function unreported(trace: Trace): Trace {
  return trace.status === 'failed' ? trace : { ...trace, status: 'unreported' };
}

function traceOfOutcome(
  run: Run,
  versions: Versions,
  node: ProjectNode,
  outcome: Outcome,
  status: TraceStatus,
): Trace {
  const earlier = run.lineage.traces.get(node.key);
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
    versions.supplies(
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
  return { ...trace, status, seconds: outcome.seconds, kind: after?.kind ?? trace.kind, stamp: after?.stamp };
}

/**
 * dbt does not order a model after a relation that it reads by name or as a source, and separate
 * commands run in any order. An input that was finished too late was not read in its new version.
 */
function readInTime(inputs: Supplies, { startedAt }: Outcome): Supplies {
  for (const [key, input] of inputs) {
    if (input.readyAt && (startedAt === undefined || input.readyAt > startedAt)) {
      inputs.set(key, { ...input, version: [input.version[0], '', ''] });
    }
  }
  return inputs;
}
