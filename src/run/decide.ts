import { cancelled } from '../common/errors.js';
import { redact } from '../common/secrets.js';
import type { Plan } from '../model/plan.js';
import type { Project } from '../model/project.js';
import type { Traces } from '../model/trace.js';
import { BuildGraph } from '../planner/build-graph.js';
import { decide } from '../planner/planner.js';
import { leftBehind, unmatched } from '../planner/warnings.js';
import { listOf } from '../report/words/phrases.js';
import type { Inspection, Planned, WarehouseContext } from './context.js';
import { observe, type Prefetched } from './observe.js';
import { builtInShadow } from './shadow.js';

/** Reads the warehouse, and decides for each selected node. */
export async function planAgainst(
  context: WarehouseContext,
  project: Project,
  traces: Traces,
  prefetched?: Prefetched,
): Promise<Planned & { inspection?: Inspection }> {
  const { options, environment } = context;
  const graph = new BuildGraph(project, traces);
  const observed = await observe(context, graph, prefetched);
  const inspection = await context.preBuild?.inspect(graph, observed.facts);
  const { facts } = inspection ?? observed;
  if (context.host.signal.aborted) throw cancelled();
  const { decisions, warnings, beneath } = decide(graph, facts, {
    ...options,
    now: options.at ?? observed.at,
  });
  const absent = traces.size > 0 ? context.absentDatabase?.() : undefined;
  const plan: Plan = {
    environment,
    decisions: options.shadow ? decisions.map(builtInShadow) : decisions,
    warnings: [
      ...warnings,
      ...leftBehind(graph, facts),
      ...(inspection?.warnings ?? []),
      ...unmatched(options.selection.select, project),
      ...(absent ? [{ code: 'missing', detail: 'database', doubt: absent } as const] : []),
    ],
    externalTables: inspection?.externalTables,
    neededWarehouse: neededWarehouse(context, graph),
  };
  return { plan, graph, facts, plannedAt: observed.at, beneath, inspection };
}

function neededWarehouse(context: WarehouseContext, graph: BuildGraph): Plan['neededWarehouse'] {
  const needs = [...(context.warehouse().computeUsed ?? [])]
    .filter(([key]) => graph.keys.has(key))
    .map(([key, why]) => ({ id: redact(graph.label(key).id), name: redact(graph.label(key).name), why }));
  if (needs.length === 0) return undefined;
  context.host.log.info(
    `A running warehouse was needed for ${listOf(needs.map(({ name, why }) => `${name} (${why})`))}.`,
  );
  return needs;
}
