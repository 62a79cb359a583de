/** An ordinary build keeps an incremental model's old rows and a materialized view's old query. A full refresh replaces them. */

import type { Project, ProjectNode } from '../model/project.js';
import { passesThrough, type Trace } from '../model/trace.js';
import type { Warning } from '../model/warning.js';
import type { InputVersions } from './columns/input-version.js';
import { outdatesRows } from './fingerprint.js';
import type { Case } from './rules.js';
import { hasNewValues } from './values.js';

/** `maybe-old-rows` is warned of and never refreshed: an edit came together with a new value, and either may be the cause. */
export type Outdated = 'old-rows' | 'maybe-old-rows' | 'old-definition';

/** Whether an earlier build has already left rows that were built with other logic. */
export function pendingOldRows(node: ProjectNode, trace: Trace): Outdated | undefined {
  if (!node.traits.keepsRows || trace.rowsLogic === undefined) return undefined;
  return trace.isEditInDoubt ? 'maybe-old-rows' : 'old-rows';
}

/** The same once the node is built from these inputs. `isEdited` says that its logic has changed since the trace. */
export function oldRowsOf(
  node: ProjectNode,
  trace: Trace,
  isEdited: boolean,
  inputs: InputVersions,
): Outdated | undefined {
  const pending = pendingOldRows(node, trace);
  if (!isEdited || pending === 'old-rows') return pending;
  return hasNewValues(node, trace, inputs) ? 'maybe-old-rows' : 'old-rows';
}

/** What an ordinary build of the node would leave outdated, if anything. */
export function outdatedAfterBuild({
  node,
  trace,
  inputs,
  graph,
  facts,
  fingerprint,
}: Case): Outdated | undefined {
  const entry = node.relation && facts.entries.get(node.relation.key);
  if (!entry || passesThrough(entry.kind)) return undefined;
  const oldRows = oldRowsOf(
    node,
    trace,
    outdatesRows(graph.project, node, trace, fingerprint, inputs),
    inputs,
  );
  if (oldRows) return oldRows;
  return node.traits.keepsDefinition && !trace.migrated && fingerprint.code !== trace.fingerprint.code
    ? 'old-definition'
    : undefined;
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
