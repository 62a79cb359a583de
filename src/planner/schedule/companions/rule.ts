import type { Facts } from '../../../model/facts.js';
import type { Meaning } from '../../../model/plan.js';
import type { ProjectNode } from '../../../model/project.js';
import type { ForcedAlone, ForcedFor } from '../../../model/reason.js';
import type { BuildGraph } from '../../build-graph.js';
import type { Progress } from '../../progress.js';

/** A plan with work, as far as it has been decided. */
export interface Planning {
  graph: BuildGraph;
  facts: Facts;
  /** The nodes that it builds, parents first. */
  built: Set<ProjectNode>;
  progress?: Progress;
}

/** A node that must be built too. `of` is the node that needs it. */
export type Companion = Pick<Meaning, 'isTrial' | 'comesLater'> & { node: ProjectNode } & (
    { by: ForcedAlone; of?: undefined } | { by: ForcedFor; of: ProjectNode }
  );

/** It may also give nodes that are built already, or not selected. */
export type Rule = (planning: Planning) => Iterable<Companion>;
