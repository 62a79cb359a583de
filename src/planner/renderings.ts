/**
 * dbt can render one template in several ways: a first build skips `is_incremental()`, and a compile may see other
 * columns than a build. This file tells such a difference in the compiled code from an edit.
 */

import type { Catalog } from '../model/facts.js';
import type { ProjectNode } from '../model/project.js';
import type { Trace } from '../model/trace.js';

function isFirstBuildOfCode({ firstBuildCode }: ProjectNode, { rendering, dependencies }: Trace): boolean {
  return (
    rendering?.fromScratch === true && firstBuildCode !== undefined && firstBuildCode === dependencies.code
  );
}

/** Whether the trace has another rendering of the template that the node has now. */
export function hasSameTemplate(node: ProjectNode, trace: Trace): boolean {
  const key = trace.rendering?.key;
  return (key !== undefined && key === node.templateKey) || isFirstBuildOfCode(node, trace);
}

/** Whether a difference from the trace's code can only come from the way of rendering, or from the node's inputs. */
export function rendersAlike(node: ProjectNode, trace: Trace): boolean {
  const { introspects, asksOnlyInputs } = node.traits;
  return (
    isFirstBuildOfCode(node, trace) ||
    (hasSameTemplate(node, trace) && (!introspects || asksOnlyInputs === true))
  );
}

/** The hash of the node's code, to compare with the trace's. Where the two were not rendered alike, the template says whether it changed. */
export function comparableCode(node: ProjectNode, trace: Trace, catalog: Catalog): string | undefined {
  const { dependencies: now, traits, relation } = node;
  const { dependencies: before } = trace;
  if (rendersAlike(node, trace)) return before.code;
  const isTable = relation && catalog.entries.get(relation.key)?.kind === 'table';
  const isPastFirstBuild = isTable && (before.code !== undefined || traits.introspects);
  const isComparable = now.code !== undefined && (!traits.dependsOnOwnExistence || isPastFirstBuild);
  return !isComparable && before.template === now.template ? before.code : now.code;
}

/**
 * Whether the trace's code may differ from today's only because it was rendered in another way. After its first
 * build, a template that queries the warehouse is always rendered in the same way, so a difference there counts.
 */
export function isRenderedOtherwise(node: ProjectNode, trace: Trace): boolean {
  return hasSameTemplate(node, trace) && (trace.rendering?.fromScratch === true || !node.traits.introspects);
}

/** Whether the node's outline is that of the code which the trace's build ran. */
export function isOutlinedAsBuilt(node: ProjectNode, trace: Trace): boolean {
  return (
    trace.dependencies.code === node.dependencies.code ||
    (!node.traits.introspects && !node.traits.runsDifferently && rendersAlike(node, trace))
  );
}
