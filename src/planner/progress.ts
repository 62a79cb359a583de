import type { Facts } from '../model/facts.js';
import type { Cause, Decision, Plan } from '../model/plan.js';
import type { Outcome, Traces } from '../model/trace.js';
import type { Warning } from '../model/warning.js';
import type { Finding } from './audit.js';
import type { BuildGraph } from './build-graph.js';

/** All that the scheduler goes by. */
export interface RunState {
  /** With the traces as they are now. */
  graph: BuildGraph;
  facts: Facts;
  /** Before anything was read. Epoch milliseconds. */
  plannedAt: number;
  /** Absent until the first build step has been recorded. */
  progress?: Progress;
}

/** What the build steps of a run have done so far. */
export interface Progress {
  /** By id: the decision that counts for each selected node, with dbt's status. */
  decisions: Map<string, Decision>;
  /**
   * By id: the latest decision of each node that waits. Every other node is done, and is decided again only if
   * the run builds one of its inputs after all.
   */
  waiting: Map<string, Decision>;
  /** The ids that have failed, and those that dbt skips because of that. They are never tried again. */
  stopped: Set<string>;
  /** By id: the nodes that the last step left behind, as by dropping a view or writing to a table. The next step builds them. */
  missed: Map<string, Cause>;
  /** The ids that were ever in `missed`. A run builds each table only once for that. */
  wasMissed: Set<string>;
  /** While dbt's command is open: the ids that it has been given. */
  inOpenCommand?: Set<string>;
  /** By key: the traces of the nodes that dbt ran, or that hooks wrote to. */
  written: Traces;
  /** By key: the traces of reused nodes that were carried over to their inputs' new versions. */
  carried: Traces;
  /** With its id, each time that dbt reported on a node. */
  outcomes: [string, Outcome][];
  findings: Finding[];
  warnings: Warning[];
}

/** Before the first build step, every node waits. One that is never given to dbt ends as skipped. */
export function noProgress({ decisions }: Plan): Progress {
  return {
    decisions: new Map(
      decisions.map((each) => [each.id, each.action === 'build' ? { ...each, status: 'skipped' } : each]),
    ),
    waiting: new Map(decisions.map((each) => [each.id, each])),
    stopped: new Set(),
    missed: new Map(),
    wasMissed: new Set(),
    written: new Map(),
    carried: new Map(),
    outcomes: [],
    findings: [],
    warnings: [],
  };
}

export function idsThatRan(progress: Progress | undefined): Set<string> {
  return new Set(progress?.outcomes.flatMap(([id, { status }]) => (status === 'skipped' ? [] : id)));
}
