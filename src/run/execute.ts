import { blockedBy, wavesOf } from '../planner/waves.js';
import type { Builder, ExitCode, Planned } from './context.js';

export interface Executed {
  exitCode: ExitCode;
  /** The ids left out because of a failure in an earlier wave. */
  blocked: Set<string>;
  /** Thrown only once what did finish has been recorded. */
  failure?: Error;
}

/** Builds the plan, one dbt command for each wave. */
export async function execute(
  builder: Builder,
  { plan, graph }: Planned,
  signal: AbortSignal,
): Promise<Executed> {
  const executed: Executed = { exitCode: 0, blocked: new Set() };
  let failed = new Set<string>();
  try {
    for (const wave of wavesOf(graph.project, plan.decisions)) {
      const below = blockedBy(graph.project, failed);
      const stops = executed.exitCode === 2 || (executed.exitCode === 1 && builder.failsFast);
      for (const id of wave.ids) if (stops || below.has(id)) executed.blocked.add(id);
      const ids = wave.ids.filter((id) => !executed.blocked.has(id));
      if (ids.length === 0) continue;
      const { exitCode, outcomes } = await builder.build({ ...wave, ids }, signal);
      if (exitCode > executed.exitCode) executed.exitCode = exitCode;
      failed = new Set([...outcomes].flatMap(([id, { status }]) => (status === 'failed' ? [id] : [])));
    }
  } catch (error) {
    executed.failure = error as Error;
  }
  return executed;
}
