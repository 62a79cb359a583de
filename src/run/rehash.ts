import type { ProjectNode } from '../model/project.js';
import type { Outcome } from '../model/trace.js';
import type { Planned, RunContext } from './context.js';

/**
 * Some nodes compile differently now that they, or their parents, exist. Their outcomes get the code that
 * the next plan will see.
 */
export async function rehashAfterBuild(
  { source, host }: RunContext,
  { graph, facts }: Planned,
  ran: ProjectNode[],
  outcomes: Map<string, Outcome>,
): Promise<void> {
  const unsettled = ran.filter(({ id, key, traits, fingerprint, type }) => {
    if (outcomes.get(id)?.status === 'failed' && type !== 'test') return false;
    const isFirst = facts.entries.get(key)?.kind !== 'table';
    return traits.dependsOnOwnExistence
      ? isFirst || traits.introspects
      : traits.runsDifferently && (traits.introspects || !fingerprint.code);
  });
  if (unsettled.length === 0) return;
  const now = host.signal.aborted
    ? undefined
    : await source.compileAgain(
        graph.project,
        unsettled.map(({ id }) => id),
      );
  for (const { id, fingerprint, traits } of unsettled.filter((node) => !holdsOnlyItsLastQuery(node))) {
    const [outcome, settled] = [outcomes.get(id), now?.get(id)];
    if (!outcome) continue;
    if (settled?.code && settled.template === fingerprint.template) outcome.code = settled.code;
    // Until its next build, its template then says whether it changed.
    else if (traits.dependsOnOwnExistence && !traits.introspects) outcome.code = null;
  }
}

/** For such a table, the other SQL is a reason to build it again. The compile above lets the next plan see that. */
function holdsOnlyItsLastQuery({ type, kind, traits }: ProjectNode): boolean {
  return (
    type === 'model' &&
    kind === 'table' &&
    !traits.refreshable &&
    !traits.keepsRows &&
    !traits.runsDifferently
  );
}
