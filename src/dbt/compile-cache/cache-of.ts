import { groupBy } from '../../common/graph.js';
import type { ProjectNode } from '../../model/project.js';
import { inlinedInto, type Manifest, type ManifestNode, runnableNodes } from '../artifacts/manifest.js';
import type { TemplateQueries } from '../artifacts/query-log.js';
import { isDbt2 } from '../artifacts/results.js';
import { readsJinjaClock } from '../project/clock.js';
import type { Compiled, ProjectReader } from '../project/project-reader.js';
import { templateTraits } from '../project/template-traits.js';
import type { CachedNode, CompileCache } from './compile-cache.js';
import type { ProjectInputs } from './compile-inputs.js';
import { CompileKeys } from './compile-keys.js';
import { type Asked, listingsIn, questionsOf } from './questions.js';

export interface Recompiled {
  cache: CompileCache;
  reader: ProjectReader;
}

function parsesWithClock({ callGraph }: ProjectReader, { scans }: ProjectInputs): boolean {
  const namers = ['alias', 'schema', 'database'].flatMap((part) =>
    callGraph.macroIdsNamed(`generate_${part}_name`),
  );
  return scans.some(({ parsesClock }) => parsesClock) || readsJinjaClock(callGraph.closure([], namers));
}

/** The nodes in scope that have code to compile. */
export function codedNodes(manifest: Manifest, scope: string[] | undefined): ManifestNode[] {
  const selected = scope && new Set(scope);
  return runnableNodes(manifest).filter(
    (node) => node.resource_type !== 'seed' && (selected?.has(node.unique_id) ?? true),
  );
}

/** Reads the project, and notes what a later run needs in order not to compile it again. `kept` stand in for nodes not compiled now. */
export function cacheOf(
  reader: ProjectReader,
  compiled: Omit<Compiled, 'manifest'>,
  files: ProjectInputs,
  kept: CompileCache['nodes'] = {},
  keys = new CompileKeys(reader, reader.setup, files.inputs),
): Recompiled {
  for (const [id, { facts }] of Object.entries(kept)) reader.code.facts.set(id, facts);
  const project = reader.read(compiled);
  const byId = new Map(project.nodes.map((node) => [node.id, node]));
  // dbt 2 is not known to log all that a template asks.
  const askedBy = askedIn(reader, isDbt2(project.dbtVersion) ? [] : (compiled.queries ?? []));
  const nodes = { ...kept };
  const putOff: Record<string, string> = {};
  for (const source of codedNodes(reader.manifest, compiled.scope)) {
    const id = source.unique_id;
    const [facts, node] = [reader.code.facts.get(id), byId.get(id)];
    if (!node) continue;
    if (compiled.putOff?.has(id)) putOff[id] = keys.of(source);
    if (facts)
      nodes[id] ??= { facts, compiledAt: files.at, ...cacheEntryOf(reader, keys, source, node, askedBy) };
    const { traits } = node;
    const entry = nodes[id];
    if (traits.introspects && entry && !entry.volatile && !entry.questions) traits.asksOnlyInputs = true;
    const buildMayRenderOtherSql =
      traits.dependsOnOwnExistence || traits.runsDifferently || reader.storesFailures;
    if (buildMayRenderOtherSql && !keys.isUncovered(source) && !keys.asksIndirectly(source))
      node.templateKey = keys.of(source, true);
  }
  const needsParse = files.scans[0].computesEnvVar
    ? 'the project reads an environment variable whose name is computed'
    : parsesWithClock(reader, files)
      ? 'a name or a property in the project is computed from the clock'
      : undefined;
  const graph = compiled.scope && keys.graph();
  return {
    reader,
    cache: {
      inputs: files.inputs,
      compiledAt: files.at,
      project,
      graph,
      nodes,
      normalHashes: reader.callGraph.normalHashes,
      putOff: compiled.putOff && putOff,
      needsParse,
    },
  };
}

function cacheEntryOf(
  { code, unrendered, manifest }: ProjectReader,
  keys: CompileKeys,
  source: ManifestNode,
  node: ProjectNode,
  askedBy: (node: ManifestNode) => Asked | undefined,
): Omit<CachedNode, 'facts' | 'compiledAt'> {
  const { introspects, dependsOnOwnExistence } = node.traits;
  const questions =
    introspects || keys.asksIndirectly(source)
      ? questionsOf(node, code.closureOf(source), askedBy(source), manifest.metadata.adapter_type)
      : [];
  const sources = keys.filesOf(source);
  const hasLaterBuilds = dependsOnOwnExistence && code.closureOf(source).mentions('is_incremental');
  const blocks = hasLaterBuilds ? code.incrementalBlocks(source) : undefined;
  return {
    key: keys.of(source),
    files: sources.length > 0 ? sources : undefined,
    readsSettings: keys.readsSettings(source) || undefined,
    seesProject: keys.seesProject(source) || undefined,
    volatile: !questions || keys.isUncovered(source) || undefined,
    questions: questions?.length ? questions : undefined,
    hidesLaterBuilds: (hasLaterBuilds && !(blocks && unrendered.onlyFilters(source, blocks))) || undefined,
  };
}

/** dbt renders an ephemeral model once, so its queries are logged under whichever node needed it first. */
function askedIn(
  { manifest, code }: ProjectReader,
  logs: TemplateQueries[],
): (node: ManifestNode) => Asked | undefined {
  const askingParts = (node: ManifestNode): string[] =>
    inlinedInto(manifest, node)
      .filter(
        (part) => templateTraits(part, code.closureOf(part)).introspects || code.closureOf(part).indirect,
      )
      .map((part) => part.unique_id);
  const sharers = groupBy(logs.length > 0 ? Object.values(manifest.nodes) : [], askingParts);
  const commands = logs.map(({ byNode, all }) => ({
    byNode,
    listings: listingsIn(all, manifest.metadata.adapter_type),
  }));
  return (node) => {
    const command = commands.find(({ byNode }) => byNode.has(node.unique_id));
    const others = askingParts(node).flatMap((id) => [
      id,
      ...(sharers.get(id) ?? []).map((each) => each.unique_id),
    ]);
    const ids = [...new Set([...others, node.unique_id])];
    return (
      command && { queries: ids.flatMap((id) => command.byNode.get(id) ?? []), listings: command.listings }
    );
  };
}
