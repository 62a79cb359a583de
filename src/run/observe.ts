import { step } from '../common/log.js';
import type { Catalog, Facts, Reading, Relation, UserFunction } from '../model/facts.js';
import type { Project } from '../model/project.js';
import type { Traces } from '../model/trace.js';
import { BuildGraph } from '../planner/build-graph.js';
import { calledNames, withFunctions, withObserved } from '../planner/discovered.js';
import { formerRelations } from '../planner/warnings.js';
import type { State } from '../state/state.js';
import type { LoadedProject, RunContext, WarehouseContext } from './context.js';
import { scanStamps } from './stamps.js';

/** A reading of the warehouse. */
export interface Observation {
  /** With the inputs that only dbt's log or the warehouse reveals. */
  graph: BuildGraph;
  facts: Facts;
  /** Before anything was read. */
  at: number;
}

/** A reading made ahead of time. */
export interface Prefetched extends Observation {
  functions: Map<string, UserFunction>;
}

export async function loadState({ state, source }: RunContext): Promise<State> {
  const [loaded] = await Promise.all([state.load(), source.prefetch?.()]);
  return loaded;
}

/** If that takes dbt, the warehouse is read meanwhile, for the project as it last was. */
export async function loadProject(
  context: RunContext,
  traces: Traces,
): Promise<LoadedProject & { prefetched?: Prefetched }> {
  let prefetching: Promise<Prefetched | undefined> | undefined;
  try {
    const loaded = await context.source.load(traces, (likely) => {
      // dbt may need the lock on a database that has a single writer. Any trouble is left for the reading that counts.
      if (!context.databaseKey) prefetching = read(context, likely, traces).catch(() => undefined);
    });
    return { ...loaded, prefetched: await prefetching };
  } finally {
    await prefetching;
  }
}

/** Reads the warehouse, unless the reading made ahead answers every question. */
export async function observe(
  context: WarehouseContext,
  project: Project,
  traces: Traces,
  prefetched?: Prefetched,
): Promise<Observation> {
  if (prefetched) {
    const known = new BuildGraph(withObserved(project, traces), traces);
    const { graph, readings } = completed(known, prefetched.functions);
    const { facts, at } = prefetched;
    const asked = new Set(questions(prefetched.graph, facts));
    if (questions(graph, facts).every((question) => asked.has(question)))
      return { graph, at, facts: { ...facts, readings: new Map([...facts.readings, ...readings]) } };
  }
  return step(context.host.log, 'Reading the warehouse', () => read(context, project, traces));
}

async function read(context: WarehouseContext, project: Project, traces: Traces): Promise<Prefetched> {
  const at = context.clock.now();
  const warehouse = context.warehouse();
  const known = new BuildGraph(withObserved(project, traces), traces);
  const names = calledNames(known);
  const functions = names.length > 0 ? await warehouse.functions(names) : new Map<string, UserFunction>();
  const { graph, readings } = completed(known, functions);
  const catalog = await warehouse.catalog(relationsOf(graph));
  await scanStamps(warehouse, graph, catalog);
  const facts = {
    ...catalog,
    readings: new Map([...(await warehouse.versions(graph.probes(catalog), catalog)), ...readings]),
  };
  return { graph, facts, at, functions };
}

function completed(
  known: BuildGraph,
  functions: Map<string, UserFunction>,
): { graph: BuildGraph; readings: Map<string, Reading> } {
  if (functions.size === 0) return { graph: known, readings: new Map() };
  const { project, readings } = withFunctions(known, functions);
  return { graph: new BuildGraph(project, known.traces), readings };
}

function relationsOf(graph: BuildGraph): Relation[] {
  return [...graph.relations(), ...formerRelations(graph)];
}

/** A source's key changes with its loaded_at query, so keys tell questions apart. */
function questions(graph: BuildGraph, catalog: Catalog): string[] {
  return [
    ...relationsOf(graph).map(({ key }) => key),
    ...graph.probes(catalog).map(({ relation, queryAlone }) => `version of ${relation.key} ${queryAlone}`),
    ...calledNames(graph).map((parts) => `function ${parts.join('.')}`),
  ];
}
