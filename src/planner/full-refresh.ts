/** An ordinary build keeps an incremental model's old rows and a materialized view's old query. A full refresh replaces them. */

import type { Dependencies } from '../model/dependencies.js';
import type { Project, ProjectNode } from '../model/project.js';
import { type OldRows, passesThrough, type Trace } from '../model/trace.js';
import type { Warning } from '../model/warning.js';
import type { InputVersions } from './columns/input-version.js';
import type { Case } from './case.js';
import { hasNewValues, hasSameLogic } from './values.js';

export type Outdated = OldRows | 'old-definition';

/** Whether a seed's file has other columns than its table was made with. */
export function hasOldColumns({ dependencies }: ProjectNode, trace: Trace | undefined): boolean {
  const [before, now] = [trace?.dependencies['seed-columns'], dependencies['seed-columns']];
  return before !== undefined && now !== undefined && before !== now;
}

/** Whether an earlier build has already left rows that were built with other logic. */
export function pendingOldRows(node: ProjectNode, trace: Trace | undefined): OldRows | undefined {
  return node.traits.keepsRows ? trace?.oldRows : undefined;
}

/** The same once the node is built with these dependencies and inputs, and keeps its rows. */
export function oldRowsAfter(
  project: Project,
  node: ProjectNode,
  trace: Trace,
  dependencies: Dependencies,
  inputs: InputVersions,
): OldRows | undefined {
  const pending = pendingOldRows(node, trace);
  if (!node.traits.keepsRows || pending === 'old-rows') return pending;
  const isEdited =
    !hasSameLogic(project, node, trace, dependencies) ||
    node.inputs.some(({ key, found }) => {
      const consumed = trace.consumed[key]?.logic;
      return found !== 'log' && consumed && consumed !== inputs.get(key)?.version.logic;
    });
  if (!isEdited) return pending;
  return hasNewValues(node, trace, inputs) ? 'maybe-old-rows' : 'old-rows';
}

/** What an ordinary build of the node would leave outdated, if anything. */
export function outdatedAfterBuild({
  node,
  trace,
  inputs,
  graph,
  facts,
  dependencies,
}: Case): Outdated | undefined {
  const entry = node.relation && facts.entries.get(node.relation.key);
  if (!entry || passesThrough(entry.kind)) return undefined;
  const keepsOldQuery = node.traits.keepsDefinition && dependencies.code !== trace.dependencies.code;
  return (
    oldRowsAfter(graph.project, node, trace, dependencies, inputs) ??
    (keepsOldQuery || (node.traits.keepsColumns && hasOldColumns(node, trace)) ? 'old-definition' : undefined)
  );
}

export function outdatedWarning(
  { id, name, kind, traits }: ProjectNode,
  code: Outdated,
  { isOneCommand }: Project,
): Warning {
  const subject = { id, name, refreshable: traits.refreshable === true, isOneCommand };
  if (code === 'old-definition') return { code, ...subject, kind };
  return { code: 'old-rows', ...subject, ...(code === 'maybe-old-rows' && { isInDoubt: true }) };
}
