/**
 * Values are not logic. A var, a variable or a query's answer builds the nodes whose SQL it changes, but only an
 * edit of the project outdates the rows of an incremental model, since a full refresh can destroy history.
 */

import { omit } from '../common/records.js';
import { type Dependencies, onlyKinds } from '../model/dependencies.js';
import type { Project, ProjectNode } from '../model/project.js';
import type { Trace, Version } from '../model/trace.js';
import { ownVersion } from './dependencies.js';

/** Whether the project's own text for the node is as it was at the trace's build. */
export function hasSameText({ dependencies: { text } }: ProjectNode, trace: Trace): boolean {
  return text !== undefined && trace.dependencies.text === text;
}

/** Whether a value that the node read at the trace's build is another now. One that an edit added does not count. */
function hasOtherValues({ dependencies }: ProjectNode, trace: Trace): boolean {
  return Object.entries(onlyKinds(dependencies, 'value')).some(
    ([key, hash]) => (trace.dependencies[key] ?? hash) !== hash,
  );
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

function withoutCode(dependencies: Dependencies): Dependencies {
  return omit(dependencies, Object.keys(onlyKinds(dependencies, 'code', 'template', 'hidden')));
}

/** False if an edit since the trace's build has changed what defines the node's rows. */
export function hasSameLogic(project: Project, node: ProjectNode, trace: Trace, now: Dependencies): boolean {
  const before = trace.dependencies;
  const logicOf = (dependencies: Dependencies): string => ownVersion({ node, project }, dependencies).logic;
  // With the same text, other code can only come from a value. A YAML file may still have changed the config.
  if (hasSameText(node, trace))
    return hasOtherValues(node, trace) || logicOf(withoutCode(now)) === logicOf(withoutCode(before));
  const isUncompiled = now.code === undefined || before.code === undefined;
  const isSameCode = isUncompiled && now.template === before.template;
  return logicOf(isSameCode ? { ...now, code: before.code } : now) === logicOf(before);
}
