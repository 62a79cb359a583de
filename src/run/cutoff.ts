/** Hashes the rows that nodes use of their inputs: before a build to spare it, and after one to compare with later. */

import { groupBy } from '../common/graph.js';
import { hashOf } from '../common/hash.js';
import { step } from '../common/log.js';
import type { Facts } from '../model/facts.js';
import { idsToBuild } from '../model/plan.js';
import { isTest } from '../model/project.js';
import { type Content, succeeded, type Traces } from '../model/trace.js';
import { BuildGraph } from '../planner/build-graph.js';
import {
  type Cutoff,
  type Edge,
  edgesOf,
  sourcesBeneath,
  worthHashing,
  worthTheBytes,
} from '../planner/columns/contents.js';
import { isSameVersion, withComparison } from '../planner/columns/edges.js';
import { decide, type PlanOptions } from '../planner/decide.js';
import type { Decided } from '../planner/planner.js';
import { comparableEdges } from '../planner/schedule/cutoff.js';
import { Versions } from '../planner/versions.js';
import type { ContentRequest } from '../warehouse/warehouse.js';
import type { WarehouseContext } from './context.js';

export function cutoffOf(context: WarehouseContext): Cutoff {
  const { cutoff = 'off' } = context.options;
  const warehouse = context.warehouse();
  return !warehouse.contents || (cutoff === 'auto' && warehouse.startsDbt) ? 'off' : cutoff;
}

/**
 * Decides, hashes the inputs that could change that, and decides again. With `isBuilt`, the plan is going to
 * be carried out, so its other inputs are hashed too, for the next run to compare with.
 */
export async function decideByContent(
  context: WarehouseContext,
  graph: BuildGraph,
  known: Facts,
  options: PlanOptions,
  isBuilt: boolean,
): Promise<{ decided: Decided; facts: Facts }> {
  const tried = new Set(known.contents?.keys());
  let facts = known;
  for (;;) {
    const decided = decide(graph, facts, options);
    const deciding = new Set([...comparableEdges(graph, decided.decisions, decided.edges).values()].flat());
    const open = decided.edges.filter(
      (edge) =>
        !edge.awaitsBuild &&
        !tried.has(edge.contentKey) &&
        (deciding.has(edge) ||
          (isBuilt && isUsefulLater(graph, facts, edge) && (edge.hasChanged || !edge.earlier?.hash))),
    );
    // A suspended warehouse is not resumed only to try a hash.
    const explores = context.warehouse().computeUsed === undefined;
    const worthwhile = new Set(await toHash(context, graph, facts, open, idsToBuild(decided), explores));
    // In a later round, nodes have already waited for these hashes, so they are made whatever they cost.
    const edges = open.filter((edge) => worthwhile.has(edge) || (options.laterRound && deciding.has(edge)));
    if (edges.length === 0) return { decided, facts };
    for (const { contentKey } of edges) tried.add(contentKey);
    facts = await withContents(context, facts, edges);
    const hashes = facts.contents;
    const hits = edges.filter(
      ({ contentKey, earlier, hasChanged }) =>
        hasChanged && earlier?.hash && hashes?.get(contentKey)?.hash === earlier.hash,
    );
    if (hits.length === 0) return { decided, facts };
    facts = await withoutOutdatedHashes(context, graph, facts, hits);
  }
}

/** With `auto`, a hash must be worth its time, and also its bytes where those are billed. */
async function toHash(
  context: WarehouseContext,
  graph: BuildGraph,
  facts: Facts,
  open: Edge[],
  built: Set<string>,
  explores: boolean,
): Promise<Edge[]> {
  if (cutoffOf(context) === 'always') return open;
  const edges = worthHashing(graph, facts, open, built, explores);
  const warehouse = context.warehouse();
  if (edges.length === 0 || !warehouse.bytesToHash) return edges;
  const bytes = await warehouse.bytesToHash(byInput(edges).map(requestOf)).catch(() => undefined);
  return bytes ? worthTheBytes(graph, edges, built, bytes, explores) : [];
}

/** Edges that would get the same hash count once. */
function byInput(edges: Edge[]): Edge[][] {
  const distinct = new Map(edges.map((edge) => [edge.contentKey, edge]));
  return [...groupBy(distinct.values(), ({ relation }) => relation.key).values()];
}

function requestOf(group: Edge[]): ContentRequest {
  return { relation: (group[0] as Edge).relation, uses: group.map(({ use }) => use) };
}

/** A test of a model runs whenever that model is built, whatever its rows are. */
function isUsefulLater(graph: BuildGraph, facts: Facts, { reader, relation }: Edge): boolean {
  return !isTest(reader) || sourcesBeneath(graph, facts, relation.key).length > 0;
}

/** Gives each edge of the traces that a run wrote the hash of the rows that it read. `earlier` has the traces before the run. */
export async function withReadContents(
  context: WarehouseContext,
  { project, traces }: BuildGraph,
  known: Facts,
  written: Traces,
  earlier: Traces,
): Promise<Traces> {
  if (written.size === 0 || cutoffOf(context) === 'off') return written;
  const graph = new BuildGraph(project, new Map([...traces, ...written]));
  const edges = edgesAsRead(graph, known, written, earlier);
  const isKept = ({ reader, earlier: content, hasChanged }: Edge): boolean =>
    !hasChanged &&
    content?.hash !== undefined &&
    earlier.get(reader.key)?.fingerprint.code === written.get(reader.key)?.fingerprint.code;
  const open = edges.filter((edge) => !isKept(edge) && !known.contents?.has(edge.contentKey));
  const built = new Set([...written.values()].map(({ id }) => id));
  const wanted = await toHash(context, graph, known, open, built, true);
  // A hash from before the build is wrong if the input was written to during the build. The catalogue after
  // the build may miss such a write where versions come from metadata, or where the input is an unselected node.
  const mayHideWrite = ({ relation }: Edge): boolean =>
    context.warehouse().computeUsed !== undefined ||
    sourcesBeneath(graph, known, relation.key).some((key) => graph.nodes.has(key));
  const toConfirm = edges.filter((edge) => known.contents?.has(edge.contentKey) && mayHideWrite(edge));
  const facts = context.host.signal.aborted
    ? { ...known, contents: undefined }
    : await withoutOutdatedHashes(context, graph, await withContents(context, known, wanted), [
        ...wanted,
        ...toConfirm,
      ]);

  const result = new Map(written);
  for (const edge of edges) {
    const { reader, relation } = edge;
    const trace = result.get(reader.key);
    const read = trace?.consumed[relation.key];
    const content = isKept(edge) ? edge.earlier : contentOf(edge, facts);
    if (trace && read && content)
      result.set(reader.key, {
        ...trace,
        consumed: { ...trace.consumed, [relation.key]: { ...read, content } },
      });
  }
  return result;
}

/** The edges of the nodes that were built, whose inputs are still at the versions that those builds read. */
function edgesAsRead(graph: BuildGraph, facts: Facts, written: Traces, earlier: Traces): Edge[] {
  const versions = new Versions(graph, facts);
  return graph.order.flatMap((node) => {
    const trace = written.get(node.key);
    const inputs = trace && succeeded(trace) ? versions.of(Object.keys(trace.consumed), trace) : [];
    versions.keep(node);
    const current = [...inputs].filter(([key, { version }]) => isSameVersion(trace?.consumed[key], version));
    return edgesOf(graph, node, earlier.get(node.key), new Map(current)).filter((edge) =>
      isUsefulLater(graph, facts, edge),
    );
  });
}

/** What is known of the cost and of past hits stays, even when these rows were not hashed. */
function contentOf({ contentKey, earlier, hasChanged }: Edge, { contents }: Facts): Content | undefined {
  const found = contents?.get(contentKey);
  const unhashed = earlier && { ...earlier, hash: undefined };
  return found ? withComparison(hasChanged ? earlier : unhashed, found) : unhashed;
}

/** One scan of each input gives the hashes of all its edges. What cannot be hashed is simply built. */
async function withContents(context: WarehouseContext, facts: Facts, edges: Edge[]): Promise<Facts> {
  if (edges.length === 0) return facts;
  const groups = byInput(edges);
  const started = context.clock.elapsed();
  const answers = await step(context.host.log, 'Hashing rows, to see which readers can be reused', async () =>
    context.warehouse().contents?.(groups.map(requestOf)),
  ).catch(() => undefined);
  const elapsed = (context.clock.elapsed() - started) / 1000;
  const timed = [...(answers?.values() ?? [])].reduce((sum, { seconds = 0 }) => sum + seconds, 0);
  const contents = new Map(facts.contents);
  for (const group of groups) {
    for (const [at, { relation, contentKey }] of group.entries()) {
      const { hashes = [], seconds: own = 0 } = answers?.get(relation.key) ?? {};
      // Any scan that failed may be the one that took the rest of the time.
      const rest = Math.max(0, elapsed - timed) / (hashes[at] ? groups.length : 1);
      const seconds = Math.ceil((own + rest) * 1000) / 1000;
      contents.set(contentKey, { hash: hashes[at], seconds, share: seconds / group.length });
    }
  }
  return { ...facts, contents };
}

/** A hash belongs to the version that was read before it only if the sources are still at that version after it. */
async function withoutOutdatedHashes(
  context: WarehouseContext,
  graph: BuildGraph,
  facts: Facts,
  edges: Edge[],
): Promise<Facts> {
  const beneath = new Map(
    [...new Set(edges.map(({ relation }) => relation.key))].map((key) => [
      key,
      sourcesBeneath(graph, facts, key),
    ]),
  );
  const sources = new Set([...beneath.values()].flat());
  if (sources.size === 0) return facts;
  const probes = graph.probes(facts).filter(({ relation }) => sources.has(relation.key));
  const warehouse = context.warehouse();
  const now = await warehouse
    .catalog(probes.map(({ relation }) => relation))
    .then((catalog) => warehouse.versions(probes, catalog))
    .catch(() => undefined);
  const hasMoved = (key: string): boolean => hashOf(now?.get(key)) !== hashOf(facts.readings.get(key));
  const contents = new Map(facts.contents);
  for (const { relation, contentKey } of edges)
    if (beneath.get(relation.key)?.some(hasMoved)) contents.delete(contentKey);
  return { ...facts, contents };
}
