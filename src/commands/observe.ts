import { step } from '../common/log.js';
import { cancelled } from '../dbt/process.js';
import type { Facts } from '../planner/facts.js';
import { formerRelations, leftBehind } from '../planner/left-behind.js';
import { Lineage } from '../planner/lineage.js';
import type { Decision, Plan, Reason, Warning } from '../planner/plan.js';
import { decide } from '../planner/planner.js';
import type { Project } from '../planner/project.js';
import type { Traces } from '../planner/trace.js';
import type { Job } from './job.js';

/** A plan, with all that it was decided from. */
export interface Planned {
  plan: Plan;
  lineage: Lineage;
  facts: Facts;
  /** Before anything was read. */
  plannedAt: number;
  beneath?: Map<string, Reason[]>;
}

export function observe(job: Job, lineage: Lineage): Promise<Facts> {
  return step(job.host.log, 'Reading the warehouse', async () => {
    const warehouse = job.warehouse();
    const catalog = await warehouse.catalog([...lineage.relations(), ...formerRelations(lineage)]);
    const readings = await warehouse.versions(lineage.probes(catalog), catalog);
    if (job.host.signal.aborted) throw cancelled();
    return { ...catalog, readings };
  });
}

function builtInShadow(decision: Decision): Decision {
  if (decision.action === 'build') return decision;
  const forced: Reason = { code: 'forced', message: 'shadow mode builds everything' };
  return {
    ...decision,
    action: 'build',
    wouldReuse: true,
    lastResult: undefined,
    reasons: [forced, ...decision.reasons],
  };
}

export async function planAgainst(job: Job, project: Project, traces: Traces): Promise<Planned> {
  const { options } = job;
  const plannedAt = Date.now();
  const lineage = new Lineage(project, traces);
  const facts = await observe(job, lineage);
  const { decisions, warnings, beneath } = decide(lineage, facts, {
    ...options,
    now: options.at ?? plannedAt,
  });
  const empty: Warning[] =
    decisions.length === 0 ? [{ code: 'empty-scope', message: 'The selection matches no node' }] : [];
  const plan: Plan = {
    version: 1,
    environment: job.environment,
    decisions: options.shadow ? decisions.map(builtInShadow) : decisions,
    warnings: [...warnings, ...leftBehind(lineage, facts), ...empty],
  };
  return { plan, lineage, facts, plannedAt, beneath };
}
