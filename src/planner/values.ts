/**
 * Values are not logic. A var, a variable or a query's answer builds the nodes whose SQL it changes, but only an
 * edit of the project outdates the rows of an incremental model, since a full refresh can destroy history.
 */

import type { ProjectNode } from '../model/project.js';
import type { Trace, Version } from '../model/trace.js';

/** Whether the project's own text for the node is as it was at the trace's build. */
export function hasSameText({ origin, fingerprint }: ProjectNode, trace: Trace): boolean {
  if (!origin) return false;
  return trace.origin
    ? trace.origin.text === origin.text
    : trace.fingerprint.template === fingerprint.template;
}

/** Whether a value that the node read at the trace's build is another now. One that an edit added does not count. */
export function hasOtherValues({ origin, fingerprint }: ProjectNode, trace: Trace): boolean {
  if (!origin?.values) return false;
  // Without an origin, the trace only shows that the template or one of its values has changed.
  if (!trace.origin) return trace.fingerprint.template !== fingerprint.template;
  const before = trace.origin.values ?? {};
  return Object.entries(origin.values).some(([name, value]) => (before[name] ?? value) !== value);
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
