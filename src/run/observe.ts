import { step } from '../common/log.js';
import type { Catalog, Facts, Relation } from '../model/facts.js';
import type { Traces } from '../model/trace.js';
import { BuildGraph } from '../planner/build-graph.js';
import { formerRelations } from '../planner/warnings.js';
import type { State } from '../state/state.js';
import type { LoadedProject, RunContext, WarehouseContext } from './context.js';

/** A reading of the warehouse. */
export interface Observed {
  facts: Facts;
  /** Before anything was read. */
  at: number;
}

/** A reading made ahead of time, with what it was asked. */
export interface Prefetched extends Observed {
  asked: Set<string>;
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
      // dbt may need the lock on a database that has a single writer.
      if (!context.databaseKey) prefetching = prefetchFacts(context, new BuildGraph(likely, traces));
    });
    return { ...loaded, prefetched: await prefetching };
  } finally {
    await prefetching;
  }
}

/** Reads the warehouse, unless the reading made ahead answers every question. */
export async function observe(
  context: WarehouseContext,
  graph: BuildGraph,
  prefetched?: Prefetched,
): Promise<Observed> {
  if (prefetched && questions(graph, prefetched.facts).every((question) => prefetched.asked.has(question)))
    return prefetched;
  return step(context.host.log, 'Reading the warehouse', () => readFacts(context, graph));
}

/** Any trouble is left for the reading that counts. */
async function prefetchFacts(context: WarehouseContext, graph: BuildGraph): Promise<Prefetched | undefined> {
  const observed = await readFacts(context, graph).catch(() => undefined);
  return observed && { ...observed, asked: new Set(questions(graph, observed.facts)) };
}

async function readFacts(context: WarehouseContext, graph: BuildGraph): Promise<Observed> {
  const at = context.clock.now();
  const warehouse = context.warehouse();
  const catalog = await warehouse.catalog(relationsOf(graph));
  return { at, facts: { ...catalog, readings: await warehouse.versions(graph.probes(catalog), catalog) } };
}

function relationsOf(graph: BuildGraph): Relation[] {
  return [...graph.relations(), ...formerRelations(graph)];
}

/** A source's key changes with its loaded_at query, so keys tell questions apart. */
function questions(graph: BuildGraph, catalog: Catalog): string[] {
  return [
    ...relationsOf(graph).map(({ key }) => key),
    ...graph.probes(catalog).map(({ relation }) => `version of ${relation.key}`),
  ];
}
