/**
 * Values are not logic. A var, a variable or a query's answer builds the nodes whose SQL it changes, but only an
 * edit of the project outdates the rows of an incremental model, since a full refresh can destroy history.
 */

import type { ProjectNode } from '../model/project.js';
import type { Trace, Version } from '../model/trace.js';

/** Whether the project's own text for the node is as it was at the trace's build. */
export function hasSameText({ origin }: ProjectNode, trace: Trace): boolean {
  return origin !== undefined && trace.origin?.text === origin.text;
}

/** Whether a value that the node read at the trace's build is another now. One that an edit added does not count. */
export function hasOtherValues({ origin }: ProjectNode, trace: Trace): boolean {
  const before = trace.origin?.values ?? {};
  return Object.entries(origin?.values ?? {}).some(([name, value]) => (before[name] ?? value) !== value);
}

/** Whether a value has changed the node's own code, or code upstream of it, since the trace's build. */
export function hasNewValues(
  node: ProjectNode,
  trace: Trace,
  inputs: Map<string, { version: Version }>,
): boolean {
  return (
    hasOtherValues(node, trace) ||
    [...inputs].some(([key, { version }]) => (trace.consumed[key] ?? version).values !== version.values)
  );
}
