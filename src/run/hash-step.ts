/** Hashes the rows that nodes use of their inputs: before a build to spare it, and after one to compare with later. */

import { totalSeconds } from '../common/duration.js';
import { groupBy } from '../common/graph.js';
import { hashOf } from '../common/hash.js';
import { step } from '../common/log.js';
import type { Facts } from '../model/facts.js';
import { idsToBuild } from '../model/plan.js';
import { type Content, succeeded, type Traces } from '../model/trace.js';
import type { BuildGraph } from '../planner/build-graph.js';
import {
  type Cutoff,
  type Edge,
  edgesOf,
  isUsefulLater,
  sourcesShownBy,
  worthHashing,
  worthTheBytes,
} from '../planner/columns/contents.js';
import { isSameVersion, withComparison } from '../planner/columns/edges.js';
import type { HashStep, Abilities } from '../planner/schedule/next-step.js';
import type { Checked } from '../planner/walk.js';
import { Versions } from '../planner/versions.js';
import type { ContentRequest } from '../warehouse/warehouse.js';
import type { Run, WarehouseContext } from './context.js';

export function cutoffOf(context: WarehouseContext): Cutoff {
  const { cutoff = 'off' } = context.options;
  const warehouse = context.warehouse();
  return !warehouse.contents || (cutoff === 'auto' && warehouse.startsDbt) ? 'off' : cutoff;
}

/** Hashes the step's edges. Unless one turns out to have the same rows as before, the check still holds. */
export async function hash(
  context: WarehouseContext,
  run: Run,
  checked: Checked,
  { open, worthwhile, awaited }: HashStep,
  { explores }: Abilities,
): Promise<Run> {
  const paying = await worthTheirBytes(context, run.graph, worthwhile, idsToBuild(checked), explores);
  const edges = [...new Set([...paying, ...awaited])];
  const facts = await withContents(context, run.facts, edges);
  const hits = edges.filter(
    ({ contentKey, earlier, hasChanged }) =>
      hasChanged && earlier?.hash && facts.contents?.get(contentKey)?.hash === earlier.hash,
  );
  // After a hit the plan changes, and so an edge that was not worth hashing may become so.
  const tried = new Set([
    ...run.tried,
    ...(hits.length > 0 ? edges : open).map(({ contentKey }) => contentKey),
  ]);
  if (hits.length === 0) return { ...run, facts, tried };
  return {
    ...run,
    facts: await withoutOutdatedHashes(context, run.graph, facts, hits),
    tried,
    checked: undefined,
  };
}

/** With `auto`, a hash that is worth its time must also be worth its bytes, where those are billed. */
async function worthTheirBytes(
  context: WarehouseContext,
  graph: BuildGraph,
  edges: Edge[],
  built: Set<string>,
  explores: boolean,
): Promise<Edge[]> {
  const warehouse = context.warehouse();
  if (edges.length === 0 || cutoffOf(context) === 'always' || !warehouse.bytesToHash) return edges;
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

/** Gives each edge of the traces that a run wrote the hash of the rows that it read. `graph` has those traces, and `earlier` the ones before the run. */
export async function withReadContents(
  context: WarehouseContext,
  graph: BuildGraph,
  known: Facts,
  written: Traces,
  earlier: Traces,
): Promise<Traces> {
  if (written.size === 0 || cutoffOf(context) === 'off') return written;
  const edges = edgesAsRead(graph, known, written, earlier);
  const isKept = ({ reader, earlier: content, hasChanged }: Edge): boolean =>
    !hasChanged &&
    content?.hash !== undefined &&
    earlier.get(reader.key)?.dependencies.code === written.get(reader.key)?.dependencies.code;
  const open = edges.filter((edge) => !isKept(edge) && !known.contents?.has(edge.contentKey));
  const built = new Set([...written.values()].map(({ id }) => id));
  const worthwhile =
    cutoffOf(context) === 'always'
      ? open
      : worthHashing(graph, known, open, built, {
          explores: true,
          staysOpen: context.gate?.staysOpen() === true,
        });
  const wanted = await worthTheirBytes(context, graph, worthwhile, built, true);
  // A hash from before the build is wrong if the input was written to during the build. The catalogue after
  // the build may miss such a write where versions come from metadata, or where the input is an unselected node.
  const mayHideWrite = ({ relation }: Edge): boolean =>
    context.warehouse().computeUsed !== undefined ||
    sourcesShownBy(graph, known, relation.key).some((key) => graph.nodes.has(key));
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
  const timed = totalSeconds([...(answers?.values() ?? [])]);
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
      sourcesShownBy(graph, facts, key),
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
