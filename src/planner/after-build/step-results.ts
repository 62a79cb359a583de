import type { Catalog, Reading } from '../../model/facts.js';
import type { ProjectNode } from '../../model/project.js';
import type { Observed, Outcome } from '../../model/trace.js';
import type { Warning } from '../../model/warning.js';
import type { BatchBuild, Rehashed } from '../batches/settle.js';
import type { BuildGraph } from '../build-graph.js';
import type { Comparison } from '../second-build.js';

/** What dbt and the warehouse say of a build step afterwards. */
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
  haveHooksFailed?: boolean;
  after: Catalog;
  /** The keys of the relations that were looked up for `after`. */
  asked: Set<string>;
  /** By key of a trial. */
  compared: Map<string, Comparison>;
  /** By key of a model that was loaded: whether its next build was seen to have no row to add. */
  atRest?: Map<string, boolean>;
  batchBuilds: [BatchBuild, Rehashed][];
  /** By key: the new readings of the functions and sources that the step may itself have changed. */
  changed: Map<string, Reading>;
  warnings: Warning[];
}
