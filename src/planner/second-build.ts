/**
 * An incremental model or a snapshot starts from its own rows, so a build may change them although no input has. That
 * it does not is never assumed: after each edit, one more build must show it.
 */

import type { Decision } from '../model/plan.js';
import type { ProjectNode, Traits } from '../model/project.js';
import type { Reason } from '../model/reason.js';
import type { Trace } from '../model/trace.js';

/** The `own-rows` of a build from nothing. It matches no version of the table. */
export const FROM_SCRATCH = '';

/** One such build may only add what the first left out. Two show a pattern. */
const REPEATS_OF_A_PATTERN = 2;

export function mustBeRepeated({ mayAddRows, mayDifferAgain }: Traits): boolean {
  return mayAddRows === true || mayDifferAgain === true;
}

/** Whether a second build that changed no row says nothing about the next load. */
export function repeatsAfterLoads({ catchesUp, loadsUnseen }: Traits): boolean {
  return catchesUp === true || loadsUnseen === true;
}

/** With `reuse: true`, the user accepts whatever a second build would do. */
export function needsSecondBuild(
  { traits, policy }: ProjectNode,
  trace?: Pick<Trace, 'isIdempotent'>,
): boolean {
  return (repeatsAfterLoads(traits) || (mustBeRepeated(traits) && !trace?.isIdempotent)) && !policy.reuse;
}

export function isNotIdempotent(node: ProjectNode, trace: Trace | undefined): boolean {
  return needsSecondBuild(node, trace) && (trace?.repeats ?? 0) >= REPEATS_OF_A_PATTERN;
}

export function secondBuildReason(node: ProjectNode, trace: Trace): Reason {
  if (isNotIdempotent(node, trace)) return { code: 'new-data', detail: 'not-idempotent' };
  const { catchesUp, loadsUnseen, mayDifferAgain } = node.traits;
  if (catchesUp) return { code: 'new-data', detail: 'catching-up' };
  if (loadsUnseen) return { code: 'new-data', detail: 'unseen-load' };
  return { code: 'new-data', detail: mayDifferAgain ? 'second-try' : 'second-build' };
}

/**
 * A second build may call for a build of the node's own input, as when its hook writes to that. The input then seems to
 * bring new data. The build must still count as the second one, or every later run would try it again.
 */
export function keepingSecondBuilds(before: Decision[], after: Decision[]): Decision[] {
  const seconds = new Map(
    before.filter(({ grounds }) => grounds?.isSecondBuild).map((each) => [each.id, each]),
  );
  return after.map((each) => {
    const second = seconds.get(each.id);
    if (!second || each.grounds?.isSecondBuild) return each;
    const grounds = { ...each.grounds, isSecondBuild: true };
    return { ...each, reasons: [...second.reasons, ...each.reasons], grounds };
  });
}

/** Whether the trace may hold the SQL of the model's first build, which `is_incremental()` has changed since. */
export function holdsFirstBuildCode({ dependencies, traits }: ProjectNode, trace: Trace): boolean {
  return (
    traits.dependsOnOwnExistence === true &&
    trace.dependencies['own-rows'] === FROM_SCRATCH &&
    trace.dependencies.template === dependencies.template
  );
}

/** How the rows of a table after a trial compare with those before it. An empty table shows nothing about later loads. */
export type Comparison = 'same' | 'empty' | 'changed';

/** What is known after a build that kept the table, and that ran the same code as `earlier`'s. */
export function idempotenceAfter(
  { traits }: ProjectNode,
  earlier: Trace,
  rows: Comparison | undefined,
): Pick<Trace, 'isIdempotent' | 'repeats'> {
  const { isIdempotent, repeats = 0 } = earlier;
  // A node that only `mayDifferAgain` replaces its rows, so it is enough that its second build succeeds.
  if (rows === 'same' || traits.mayDifferAgain) return { isIdempotent: true };
  return rows === 'changed'
    ? { repeats: repeats + 1 }
    : { isIdempotent, repeats: (!rows && repeats) || undefined };
}
