import type { Survey } from '../model/batches.js';
import type { Dependencies } from '../model/dependencies.js';
import type { Facts } from '../model/facts.js';
import type { ProjectNode } from '../model/project.js';
import type { Label, Reason } from '../model/reason.js';
import type { Trace } from '../model/trace.js';
import type { BuildGraph } from './build-graph.js';
import type { InputVersions } from './columns/input-version.js';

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
  /** For a microbatch model, once this run has hashed its inputs as they are now. */
  survey?: Survey;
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
  /** Set where `meta.statewise.batches: changed` applies. With `unhashed`, a later build will hash them. */
  batches?: 'chosen' | 'unhashed';
  /** The plan is for a dbt command of the user's own. */
  isHandedOver?: boolean;
}
