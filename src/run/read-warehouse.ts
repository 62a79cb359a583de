import { PasswordRefused, StatewiseError } from '../common/errors.js';
import { hashOf } from '../common/hash.js';
import { step } from '../common/log.js';
import {
  type Catalog,
  type Facts,
  type Reading,
  type Relation,
  signalOf,
  type UserFunction,
} from '../model/facts.js';
import { calledNameOf } from '../model/keys.js';
import { forPruning, type Project, type ProjectNode } from '../model/project.js';
import type { Traces } from '../model/trace.js';
import { BuildGraph } from '../planner/build-graph.js';
import { calledNames, withFunctions, withObserved } from '../planner/discovered.js';
import { relationsWithoutNode } from '../planner/warnings.js';
import { loadWithColumns } from '../state/column-lists.js';
import type { State } from '../state/state.js';
import type { LoadedProject, RunContext, WarehouseContext } from './context.js';
import { scanStamps } from './stamps.js';

/** A reading of the warehouse. */
export interface Observation {
  /** With the inputs that only a build or the warehouse reveals. */
  graph: BuildGraph;
  facts: Facts;
  /** Before anything was read. */
  at: number;
}

/** A reading made ahead of time. */
export interface Prefetched extends Observation {
  functions: Map<string, UserFunction>;
}

export async function loadState(context: RunContext): Promise<State> {
  const [loaded] = await Promise.all([loadWithColumns(context), context.source.prefetch?.()]);
  return loaded;
}

/** While dbt compiles, the warehouse is read for the project as it last was. */
export async function loadProject(
  context: RunContext,
  traces: Traces,
): Promise<LoadedProject & { prefetched?: Prefetched }> {
  let prefetching: Promise<Prefetched | undefined> | undefined;
  const whileCompiling = (likely: Project): void => {
    // dbt may need the lock on a database that has a single writer. An error is ignored here, since `readWarehouse` then reads again.
    if (!context.databaseKey) prefetching = read(context, likely, traces).catch(() => undefined);
  };
  try {
    return { ...(await context.source.load(traces, whileCompiling)), prefetched: await prefetching };
  } finally {
    await prefetching?.catch(() => {});
  }
}

/** Reads the warehouse, unless the reading made ahead answers every question. */
export async function readWarehouse(
  context: WarehouseContext,
  project: Project,
  traces: Traces,
  prefetched?: Prefetched,
): Promise<Observation> {
  if (prefetched) {
    const known = graphWithObserved(context, project, traces);
    const { graph, readings } = withUserFunctions(known, prefetched.functions);
    const { facts, at } = prefetched;
    const asked = new Set(questions(prefetched.graph, facts));
    if (questions(graph, facts).every((question) => asked.has(question)))
      return { graph, at, facts: { ...facts, readings: new Map([...facts.readings, ...readings]) } };
  }
  return readAsStep(context, project, traces);
}

/** The project's graph, with the inputs that only a build or the warehouse reveals. */
export async function graphOf(
  context: WarehouseContext,
  project: Project,
  traces: Traces,
): Promise<BuildGraph> {
  const known = graphWithObserved(context, project, traces);
  // The build is recorded in any case. A function that is missed here is found by the next plan.
  const functions = await functionsOf(context, known).catch(() => new Map<string, UserFunction>());
  return withUserFunctions(known, functions).graph;
}

/** By key: the new readings of those functions among the inputs that have another definition than in `before`. */
export async function redefinedFunctions(
  context: WarehouseContext,
  graph: BuildGraph,
  before: Facts,
): Promise<Map<string, Reading>> {
  if (![...before.readings.keys()].some(calledNameOf)) return new Map();
  const functions = await functionsOf(context, graph).catch(() => new Map<string, UserFunction>());
  return new Map(
    [...withUserFunctions(graph, functions).readings].filter(
      ([key, reading]) => before.readings.has(key) && hashOf(reading) !== hashOf(before.readings.get(key)),
    ),
  );
}

/**
 * A source may be a view on a model, a file that a model writes, or a table that a trigger fills. By key: the new readings
 * of those that the nodes which `ran` may have changed, and that a node reads which did not run.
 */
export async function changedSources(
  context: WarehouseContext,
  graph: BuildGraph,
  before: Facts,
  after: Catalog,
  ran: ProjectNode[],
  hasHooks: boolean,
): Promise<Map<string, Reading>> {
  const hasRun = new Set(ran);
  const stillRead = new Set(
    graph.selected().flatMap((node) => (hasRun.has(node) ? [] : graph.rowsReadBy(node))),
  );
  const mayWriteFiles =
    hasHooks || ran.some(({ kind, type, language }) => (!kind && type === 'model') || language);
  const probes = graph.probes(before).filter(({ relation: { key, parts } }) => {
    if (!stillRead.has(key) || !graph.externals.has(key)) return false;
    const [then, now] = [before.entries.get(key), after.entries.get(key)];
    if (!parts) return mayWriteFiles;
    return (now?.kind === 'view' && !now.writes) || (now && signalOf(then) !== signalOf(now));
  });
  if (probes.length === 0) return new Map();
  const readings = await context
    .warehouse()
    .versions(probes, after)
    .catch(() => []);
  return new Map(
    [...readings].filter(
      ([key, reading]) => 'data' in reading && hashOf(reading) !== hashOf(before.readings.get(key)),
    ),
  );
}

function graphWithObserved({ options }: WarehouseContext, project: Project, traces: Traces): BuildGraph {
  return new BuildGraph(withObserved(forPruning(project, options.prune), traces), traces);
}

async function functionsOf(context: WarehouseContext, graph: BuildGraph): Promise<Map<string, UserFunction>> {
  const names = calledNames(graph);
  return names.length > 0 ? context.warehouse().functions(names) : new Map();
}

/** If dbt cannot read the warehouse either, it could not build, and the first error is the one to show. */
async function readAsStep(context: WarehouseContext, project: Project, traces: Traces): Promise<Prefetched> {
  const { host, fallback } = context;
  try {
    return await step(host.log, 'Reading the warehouse', () => read(context, project, traces));
  } catch (error) {
    const isDown = error instanceof StatewiseError && error.code === 'warehouse-unreachable';
    if (!isDown || error instanceof PasswordRefused || !(await fallback?.begin(error))) throw error;
    return step(host.log, 'Reading the warehouse through dbt instead', () =>
      read(context, project, traces),
    ).catch(() => Promise.reject(error));
  }
}

async function read(context: WarehouseContext, project: Project, traces: Traces): Promise<Prefetched> {
  const at = context.clock.now();
  const warehouse = context.warehouse();
  const known = graphWithObserved(context, project, traces);
  const functions = await functionsOf(context, known);
  const { graph, readings } = withUserFunctions(known, functions);
  const catalog = await warehouse.catalog(relationsOf(graph));
  await scanStamps(warehouse, graph, catalog);
  const facts = {
    ...catalog,
    readings: new Map([...(await warehouse.versions(graph.probes(catalog), catalog)), ...readings]),
  };
  return { graph, facts, at, functions };
}

function withUserFunctions(
  known: BuildGraph,
  functions: Map<string, UserFunction>,
): { graph: BuildGraph; readings: Map<string, Reading> } {
  if (functions.size === 0) return { graph: known, readings: new Map() };
  const { project, readings } = withFunctions(known, functions);
  return { graph: new BuildGraph(project, known.traces), readings };
}

function relationsOf(graph: BuildGraph): Relation[] {
  return [...graph.relations(), ...relationsWithoutNode(graph)];
}

/** A source's key changes with its loaded_at query, so keys tell questions apart. */
function questions(graph: BuildGraph, catalog: Catalog): string[] {
  return [
    ...relationsOf(graph).map(({ key }) => key),
    ...graph
      .probes(catalog)
      .map(({ relation, queryAlone, byRows }) => `version of ${relation.key} ${queryAlone} ${byRows}`),
    ...calledNames(graph).map((parts) => `function ${parts.join('.')}`),
  ];
}
