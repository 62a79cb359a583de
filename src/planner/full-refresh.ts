/** An ordinary build keeps an incremental model's old rows and a materialized view's old query. A full refresh replaces them. */

import type { Fingerprint, ProjectNode } from '../model/project.js';
import { passesThrough, type Trace } from '../model/trace.js';
import type { Warning } from '../model/warning.js';
import { outdatesRows } from './fingerprint.js';
import type { Case } from './rules.js';

export type Outdated = 'old-rows' | 'old-definition';

/** Whether an earlier build has already left rows that were built with other logic. */
export function hasOldRows(node: ProjectNode, trace: Trace): boolean {
  return node.traits.keepsRows === true && trace.rowsLogic !== undefined;
}

/** What an ordinary build of the node would leave outdated, if anything. */
export function outdatedAfterBuild(
  { node, trace, inputs, graph, facts }: Case,
  fingerprint: Fingerprint,
): Outdated | undefined {
  const entry = node.relation && facts.entries.get(node.relation.key);
  if (!entry || passesThrough(entry.kind)) return undefined;
  if (hasOldRows(node, trace) || outdatesRows(graph.project, node, trace, fingerprint, inputs))
    return 'old-rows';
  return node.traits.keepsDefinition && fingerprint.code !== trace.fingerprint.code
    ? 'old-definition'
    : undefined;
}

export function outdatedWarning({ id, name, kind, traits }: ProjectNode, code: Outdated): Warning {
  const subject = { id, name, refreshable: traits.refreshable === true };
  return code === 'old-rows' ? { code, ...subject } : { code, ...subject, kind };
}
