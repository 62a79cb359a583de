import { idsToBuild } from '../model/plan.js';
import { isRewrittenByRunHooks } from '../planner/schedule/built-together.js';
import { blockedBy, wavesOf } from '../planner/schedule/waves.js';
import type { Builder, ExitCode, Planned } from './context.js';

/** What a run's dbt commands have come to so far. */
export interface Progress {
  exitCode: ExitCode;
  failed: Set<string>;
  /** Thrown only once what did finish has been recorded. */
  failure?: Error;
}

export function hasStopped({ failsFast }: Builder, { exitCode }: Progress): boolean {
  return exitCode === 2 || (exitCode === 1 && failsFast);
}

/** Builds the plan, one dbt command for each wave. Gives the ids left out because of an earlier failure. */
export async function execute(
  builder: Builder,
  { plan, graph }: Planned,
  progress: Progress,
  signal: AbortSignal,
): Promise<Set<string>> {
  const blocked = new Set<string>();
  const planned = idsToBuild(plan);
  const inEveryWave = graph.order
    .filter((node) => planned.has(node.id) && isRewrittenByRunHooks(graph, node))
    .map(({ id }) => id);
  const built = new Set<string>();
  try {
    for (const wave of wavesOf(graph.project, plan.decisions)) {
      const below = blockedBy(graph.project, progress.failed);
      const stops = hasStopped(builder, progress);
      for (const id of wave.ids) if (stops || below.has(id)) blocked.add(id);
      const ids = wave.ids.filter((id) => !blocked.has(id));
      if (ids.length === 0) continue;
      const again = inEveryWave.filter((id) => built.has(id) && !below.has(id));
      const { exitCode, failed } = await builder.build({ ...wave, ids: [...ids, ...again] }, signal);
      if (exitCode > progress.exitCode) progress.exitCode = exitCode;
      for (const id of ids) built.add(id);
      for (const id of failed) progress.failed.add(id);
    }
  } catch (error) {
    progress.failure = error as Error;
  }
  return blocked;
}
