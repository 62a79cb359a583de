/** The one loop of every run: check all nodes, choose a step, and carry it out. */

import { cancelled } from '../common/errors.js';
import { forPublic } from '../common/public-text.js';
import { hasWork, type Plan } from '../model/plan.js';
import type { Project } from '../model/project.js';
import type { Traces } from '../model/trace.js';
import type { BuildGraph } from '../planner/build-graph.js';
import { checkAll, type PlanOptions } from '../planner/check.js';
import { carryOver } from '../planner/columns/carry-over.js';
import { renewStamps, renewTexts } from '../planner/renew.js';
import { type Abilities, nextStep } from '../planner/schedule/next-step.js';
import type { Checked } from '../planner/walk.js';
import { leftBehind, unmatched } from '../planner/warnings.js';
import { listOf } from '../report/words/phrases.js';
import { survey } from './batch-step.js';
import type { Planned, PlanningContext, Run } from './context.js';
import { cutoffOf, hash } from './hash-step.js';
import { type Prefetched, readWarehouse } from './read-warehouse.js';

/** The steps that differ between `build`, `plan` and a preview. Each gives the run as it is afterwards. */
export interface Steps extends Pick<Abilities, 'willBeBuilt' | 'plansAgain' | 'batches' | 'isHandedOver'> {
  /** Gives the run with `planned` set, or a new run if it had to wait for another job or prepare something. */
  claim(run: Run, planned: Planned): Promise<Run>;
  /** Without it, the run ends with its claim. */
  build?(run: Run & { planned: Planned }, checked: Checked, waiting: Set<string>): Promise<Run>;
}

export async function runLoop(
  context: PlanningContext,
  start: Run,
  steps: Steps,
): Promise<Run & { planned: Planned }> {
  for (let run = start; ;) {
    const { planned, progress } = run;
    const abilities = abilitiesOf(context, run, steps);
    const isFinished = run.isOver || (progress && !abilities.plansAgain);
    if (planned && (isFinished || !steps.build || !hasWork(planned.plan))) return { ...run, planned };
    const checked = (run.checked ??= await check(context, run, abilities));
    const step = nextStep(run, checked, abilities);
    if (step.is === 'hash') run = await hash(context, run, checked, step, abilities);
    else if (step.is === 'survey') run = await survey(context, run, checked.surveys);
    else if (step.is === 'claim') run = await steps.claim(run, plannedOf(context, run, checked));
    else if (step.is === 'build' && steps.build && planned)
      run = await steps.build({ ...run, planned }, checked, step.waiting);
    else throw new Error(`This run cannot ${step.is}.`);
  }
}

async function check(context: PlanningContext, run: Run, abilities: Abilities): Promise<Checked> {
  const checked = checkAll(run.graph, run.facts, planOptions(context, run, abilities), run.progress);
  return context.sparing?.(run.graph, checked, abilities) ?? checked;
}

/** Reads the warehouse, with which a run starts. */
export async function startRun(
  context: PlanningContext,
  project: Project,
  traces: Traces,
  prefetched?: Prefetched,
): Promise<Run> {
  const { graph, facts: read, at } = await readWarehouse(context, project, traces, prefetched);
  const inspection = await context.preBuild?.inspect(graph, read);
  const facts = inspection?.facts ?? read;
  const renewed = new Map([...renewStamps(graph, facts), ...renewTexts(graph, facts)]);
  const otherEnvironments = traces.size === 0 ? await context.otherEnvironments?.() : undefined;
  return { graph, facts, plannedAt: at, otherEnvironments, inspection, renewed, tried: new Set() };
}

/** Decides for each selected node, and claims nothing. */
export async function planAgainst(
  context: PlanningContext,
  project: Project,
  traces: Traces,
  { prefetched, ...abilities }: { prefetched?: Prefetched } & Pick<Steps, 'plansAgain' | 'batches'> = {},
): Promise<Planned> {
  const claim: Steps['claim'] = (run, planned) => Promise.resolve({ ...run, planned });
  const start = await startRun(context, project, traces, prefetched);
  return (await runLoop(context, start, { ...abilities, willBeBuilt: false, claim })).planned;
}

function planOptions(
  context: PlanningContext,
  { plannedAt, graph }: Run,
  { plansAgain, cutoff, explores, batches, isHandedOver }: Abilities,
): PlanOptions {
  const { fullRefresh } = context.options;
  return {
    ...context.options,
    now: context.options.at ?? plannedAt,
    // To refresh only some models takes a dbt command of its own.
    fullRefresh: fullRefresh === 'changed' && graph.project.isOneCommand ? false : fullRefresh,
    plansAgain,
    cutoff,
    batches,
    isHandedOver,
    hashesRows: context.warehouse().checksums !== undefined,
    resumesWarehouse: !explores,
    narrowsSelection: !context.gate?.hasPlugin(),
  };
}

function abilitiesOf(
  context: PlanningContext,
  { graph, planned, tried }: Run,
  { willBeBuilt, plansAgain, batches, isHandedOver }: Steps,
): Abilities {
  const { isDeferred, isOneCommand } = graph.project;
  const { shadow, buildsPartly } = context.options;
  // Without the plugin, chosen batches take commands of their own.
  const dbtChooses = shadow || buildsPartly || isDeferred || (isOneCommand && !context.gate?.hasPlugin());
  return {
    batches: dbtChooses ? undefined : batches,
    isHandedOver: isHandedOver && !isDeferred,
    cutoff: cutoffOf(context),
    willBeBuilt,
    plansAgain: plansAgain && !isOneCommand,
    // A suspended warehouse is not resumed only to try a hash.
    explores: context.warehouse().computeUsed === undefined,
    // Shadow mode builds everything, so no wait could spare a build.
    waitsForRows: !context.options.shadow,
    staysOpen: context.gate?.staysOpen() === true,
    isClaimed: planned !== undefined,
    tried,
  };
}

function plannedOf(context: PlanningContext, run: Run, { decisions, warnings, beneath }: Checked): Planned {
  if (context.host.signal.aborted) throw cancelled();
  const { graph, facts, plannedAt, inspection, otherEnvironments: others = [] } = run;
  const absent = graph.traces.size > 0 ? context.absentDatabase?.() : undefined;
  const plan: Plan = {
    environment: context.environment,
    decisions,
    warnings: [
      ...warnings,
      ...(others.length > 0
        ? [{ code: 'new-environment', environment: context.environment, others } as const]
        : []),
      ...leftBehind(graph, facts),
      ...(inspection?.warnings ?? []),
      ...unmatched(context.options.selection.select, graph.project),
      ...(facts.sessionError ? [{ code: 'session-unread', error: facts.sessionError } as const] : []),
      ...(context.fallback?.cause ? [{ code: 'reader-down', error: context.fallback.cause } as const] : []),
      ...(absent ? [{ code: 'missing', detail: 'database', doubt: absent } as const] : []),
    ],
    externalTables: inspection?.externalTables,
    neededWarehouse: neededWarehouse(context, graph),
  };
  // A run with work carries traces over once dbt has ended.
  const carries =
    !hasWork(plan) && (run.renewed.size > 0 || decisions.some(({ grounds }) => grounds?.isSpared));
  const renewed = carries
    ? new Map([...run.renewed, ...carryOver(graph, facts, decisions).traces])
    : run.renewed;
  return {
    plan: context.startingTables?.amend(plan) ?? plan,
    graph,
    facts,
    plannedAt,
    beneath,
    renewed,
  };
}

function neededWarehouse(context: PlanningContext, graph: BuildGraph): Plan['neededWarehouse'] {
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
