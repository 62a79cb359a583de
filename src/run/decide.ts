import { cancelled } from '../common/errors.js';
import { forPublic } from '../common/public-text.js';
import { hasWork, type Plan } from '../model/plan.js';
import type { Project } from '../model/project.js';
import { isSpared } from '../model/reason.js';
import type { Traces } from '../model/trace.js';
import { buildToCheck } from '../planner/audit.js';
import type { BuildGraph } from '../planner/build-graph.js';
import { carryOver } from '../planner/columns/carry-over.js';
import type { PlanOptions } from '../planner/decide.js';
import { renewOrigins } from '../planner/fingerprint.js';
import { leftBehind, unmatched } from '../planner/warnings.js';
import { listOf } from '../report/words/phrases.js';
import type { Inspection, Planned, RunContext, WarehouseContext } from './context.js';
import { cutoffOf, decideByContent } from './cutoff.js';
import { observe, type Prefetched } from './observe.js';
import { renewStamps } from './stamps.js';

interface PlanRequest extends Pick<PlanOptions, 'plansAgain'> {
  prefetched?: Prefetched;
  /** dbt is going to build the plan, and that will be recorded. */
  isBuilt?: boolean;
}

/** Reads the warehouse, and decides for each selected node. */
export async function planAgainst(
  context: WarehouseContext & Pick<RunContext, 'startingTables'>,
  project: Project,
  traces: Traces,
  { prefetched, plansAgain, isBuilt = false }: PlanRequest = {},
): Promise<Planned & { inspection?: Inspection }> {
  const { options, environment } = context;
  const observed = await observe(context, project, traces, prefetched);
  const { graph } = observed;
  const inspection = await context.preBuild?.inspect(graph, observed.facts);
  const { facts: read } = inspection ?? observed;
  if (context.host.signal.aborted) throw cancelled();
  const upgraded = new Map([...renewStamps(graph, read), ...renewOrigins(graph, read)]);
  const planning = { ...planOptions(context, observed.at), plansAgain };
  const { decided, facts } = await decideByContent(context, graph, read, planning, isBuilt);
  if (context.host.signal.aborted) throw cancelled();
  const { decisions, warnings, beneath, edges } = decided;
  const absent = traces.size > 0 ? context.absentDatabase?.() : undefined;
  const plan: Plan = {
    environment,
    decisions: options.shadow
      ? decisions.map((each) => (each.action === 'reuse' ? buildToCheck(each, 'shadow') : each))
      : decisions,
    warnings: [
      ...warnings,
      ...leftBehind(graph, facts),
      ...(inspection?.warnings ?? []),
      ...unmatched(options.selection.select, project),
      ...(facts.sessionError ? [{ code: 'session-unread', error: facts.sessionError } as const] : []),
      ...(absent ? [{ code: 'missing', detail: 'database', doubt: absent } as const] : []),
    ],
    externalTables: inspection?.externalTables,
    neededWarehouse: neededWarehouse(context, graph),
  };
  // A run with work does this once dbt has ended.
  if (!hasWork(plan) && (upgraded.size > 0 || decisions.some(isSpared)))
    for (const [key, trace] of carryOver(graph, facts, decisions).traces) upgraded.set(key, trace);
  return {
    plan: context.startingTables?.amend(plan) ?? plan,
    graph,
    facts,
    plannedAt: observed.at,
    beneath,
    edges,
    inspection,
    upgraded,
  };
}

export function planOptions(context: WarehouseContext, plannedAt: number): PlanOptions {
  const {
    reuse,
    fullRefresh,
    tests,
    warningsFail,
    hasWindow,
    audit,
    shadow,
    at: now = plannedAt,
  } = context.options;
  // Shadow mode checks every reuse itself.
  return {
    now,
    reuse,
    fullRefresh,
    tests,
    warningsFail,
    hasWindow,
    audit: shadow ? 0 : audit,
    cutoff: cutoffOf(context),
    hashesRows: context.warehouse().checksums !== undefined,
  };
}

function neededWarehouse(context: WarehouseContext, graph: BuildGraph): Plan['neededWarehouse'] {
  const needs = [...(context.warehouse().computeUsed ?? [])]
    .filter(([key]) => graph.keys.has(key))
    .map(([key, why]) => ({
      id: forPublic(graph.label(key).id),
      name: forPublic(graph.label(key).name),
      why,
    }));
  if (needs.length === 0) return undefined;
  context.host.log.info(
    `A running warehouse was needed for ${listOf(needs.map(({ name, why }) => `${name} (${why})`))}.`,
  );
  return needs;
}
