import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { step } from '../common/log.js';
import { asText } from '../common/records.js';
import { redact } from '../common/secrets.js';
import { cancelled } from '../dbt/cli/process.js';
import type { Catalog, Facts, Relation } from '../model/facts.js';
import { formerRelations, leftBehind } from '../planner/left-behind.js';
import { Lineage } from '../planner/build-graph.js';
import type { Decision, Plan, Reason, Warning } from '../model/plan.js';
import { decide } from '../planner/planner.js';
import type { Project } from '../model/project.js';
import type { Traces } from '../model/trace.js';
import { listOf } from '../report/words.js';
import { unmatched } from '../planner/unmatched.js';
import { inspect, type Inspected, reportOn, tablesOf, withRegisteredFiles } from '../external-tables/inspect.js';
import type { Job } from '../job/job.js';

/** A plan, with all that it was decided from. */
export interface Planned {
  plan: Plan;
  lineage: Lineage;
  facts: Facts;
  /** Before anything was read. */
  plannedAt: number;
  beneath?: Map<string, Reason[]>;
  externalTables?: Inspected[];
}

/** A reading of the warehouse, and what it was asked. */
export interface Glance {
  facts: Facts;
  /** Before anything was read. */
  at: number;
  asked: Set<string>;
}

function relationsOf(lineage: Lineage): Relation[] {
  return [...lineage.relations(), ...formerRelations(lineage)];
}

/** A source's key changes with its loaded_at query, so keys tell questions apart. */
function questions(lineage: Lineage, catalog: Catalog): string[] {
  return [
    ...relationsOf(lineage).map(({ key }) => key),
    ...lineage.probes(catalog).map(({ relation }) => `version of ${relation.key}`),
  ];
}

async function read(job: Job, lineage: Lineage): Promise<Omit<Glance, 'asked'>> {
  const at = Date.now();
  const warehouse = job.warehouse();
  const catalog = await warehouse.catalog(relationsOf(lineage));
  return { at, facts: { ...catalog, readings: await warehouse.versions(lineage.probes(catalog), catalog) } };
}

/** Reads ahead, while dbt compiles. Any trouble is left for the reading that counts. */
export async function glance(job: Job, lineage: Lineage): Promise<Glance | undefined> {
  // dbt may need the lock on a DuckDB file.
  const result =
    job.profile.adapter === 'duckdb' ? undefined : await read(job, lineage).catch(() => undefined);
  return result && { ...result, asked: new Set(questions(lineage, result.facts)) };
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

function neededWarehouse(job: Job, lineage: Lineage): Plan['neededWarehouse'] {
  const needs = [...(job.warehouse().computeUsed ?? [])]
    .filter(([key]) => lineage.keys.has(key))
    .map(([key, why]) => ({ id: redact(lineage.label(key).id), name: redact(lineage.label(key).name), why }));
  if (needs.length === 0) return undefined;
  job.host.log.info(
    `A running warehouse was needed for ${listOf(needs.map(({ name, why }) => `${name} (${why})`))}.`,
  );
  return needs;
}

/** A relative path names another file from another folder, as it does for dbt. */
function absentDatabase({ profile, setup }: Job, traces: Traces): Warning[] {
  const path = profile.adapter === 'duckdb' && profile.rendered ? asText(profile.target.path) : undefined;
  if (!path || path.includes(':') || traces.size === 0 || existsSync(resolve(setup.workDir, path))) return [];
  return [
    {
      code: 'missing',
      message: `The DuckDB file ${resolve(setup.workDir, path)} does not exist. Is this the folder that dbt runs in?`,
    },
  ];
}

export async function planAgainst(
  job: Job,
  project: Project,
  traces: Traces,
  early?: Glance,
): Promise<Planned> {
  const { options } = job;

  const lineage = new Lineage(project, traces);
  const answers = early && questions(lineage, early.facts).every((question) => early.asked.has(question));
  const { facts: observed, at: plannedAt } = answers
    ? early
    : await step(job.host.log, 'Reading the warehouse', () => read(job, lineage));
  const externalTables = await inspect(job, tablesOf(lineage));
  const facts = withRegisteredFiles(job, lineage, observed, externalTables);
  const staging = reportOn(job, externalTables);
  if (job.host.signal.aborted) throw cancelled();
  const { decisions, warnings, beneath } = decide(lineage, facts, {
    ...options,
    now: options.at ?? plannedAt,
  });
  const empty = [...unmatched(options.selection.select, project), ...absentDatabase(job, traces)];
  const plan: Plan = {
    version: 1,
    environment: job.environment,
    decisions: options.shadow ? decisions.map(builtInShadow) : decisions,
    warnings: [...warnings, ...leftBehind(lineage, facts), ...staging.warnings, ...empty],
    externalTables: staging.decisions,
    neededWarehouse: neededWarehouse(job, lineage),
  };
  return { plan, lineage, facts, plannedAt, beneath, externalTables };
}
