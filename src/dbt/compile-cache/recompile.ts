import { type Manifest, type ManifestNode, runnableNodes } from '../artifacts/manifest.js';
import { type CompileContext, compileNodes, compileSelection, listSelection } from '../cli/compile.js';
import { type Selection, selectsByKnownMethods } from '../cli/selection.js';
import { hashEnv } from '../config/variables.js';
import { readsJinjaClock } from '../project/clock.js';
import { type Compiled, ProjectReader } from '../project/project-reader.js';
import type { CompileCache } from './compile-cache.js';
import type { ProjectInputs } from './compile-inputs.js';
import { CompileKeys } from './compile-keys.js';
import { changedFiles, hasEditOfSpacesOnly, selectablePaths } from './project-files.js';
import { asksOnlyAboutInputs } from './query-scope.js';

export interface Recompiled {
  cache: CompileCache;
  reader: ProjectReader;
}

/** Adds the code of the nodes that the manifest does not have compiled yet. */
export async function compileMore(context: CompileContext, compiled: Compiled, ids: string[]): Promise<void> {
  const { nodes, functions, metadata } = compiled.manifest;
  const wanted = ids.filter(
    (id) => (nodes[id] ?? functions[id])?.compiled_code == null && !compiled.failures?.has(id),
  );
  if (wanted.length === 0) return;
  const more = await compileNodes(context, wanted, metadata.dbt_version);
  for (const node of runnableNodes(more.manifest)) {
    const own = nodes[node.unique_id] ?? functions[node.unique_id];
    if (own)
      own.compiled_code ??= node.compiled_code?.replaceAll(
        more.manifest.metadata.invocation_id ?? '\0',
        metadata.invocation_id ?? '',
      );
  }
  compiled.failures = new Map([...(compiled.failures ?? []), ...(more.failures ?? [])]);
  compiled.queries = new Map([...(compiled.queries ?? []), ...(more.queries ?? [])]);
}

/** Compiles what the changed files probably affect. Usually that is all, and dbt starts only once. */
function compileLikely(
  context: CompileContext,
  { inputs }: ProjectInputs,
  earlier: CompileCache,
  drifted: string[],
): Promise<Compiled> {
  const changed = changedFiles(earlier.inputs.files, inputs.files);
  const isChanged = new Set(changed);
  const settingsChanged =
    inputs.vars !== earlier.inputs.vars ||
    hashEnv(earlier.inputs.envNames, context.setup.env) !== earlier.inputs.env ||
    isChanged.has('dbt_project.yml');
  const likely = Object.entries(earlier.nodes)
    .filter(
      ([, { files, readsSettings }]) =>
        (settingsChanged && readsSettings) || files?.some((file) => isChanged.has(file)),
    )
    .map(([id]) => id);
  return compileNodes(
    context,
    [...drifted, ...likely],
    earlier.project.dbtVersion,
    selectablePaths(changed.filter((path) => path in inputs.files)),
  );
}

export function loggingQueries(context: CompileContext, { scans }: ProjectInputs): CompileContext {
  return { ...context, logsQueries: scans.some(({ runsQueries }) => runsQueries) };
}

function parsesWithClock({ callGraph }: ProjectReader, { scans }: ProjectInputs): boolean {
  const namers = ['alias', 'schema', 'database'].flatMap((part) =>
    callGraph.macroIdsNamed(`generate_${part}_name`),
  );
  return scans.some(({ parsesClock }) => parsesClock) || readsJinjaClock(callGraph.closure([], namers));
}

function codedNodes(manifest: Manifest, scope: string[] | undefined): ManifestNode[] {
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
  const nodes = { ...kept };
  for (const source of codedNodes(reader.manifest, compiled.scope)) {
    const id = source.unique_id;
    const [facts, node] = [reader.code.facts.get(id), byId.get(id)];
    if (nodes[id] || !facts || !node) continue;
    const roams =
      node.traits.introspects &&
      !asksOnlyAboutInputs(node, reader.code.closureOf(source), compiled.queries?.get(id), project.adapter);
    const sources = keys.filesOf(source);
    nodes[id] = {
      key: keys.of(source),
      facts,
      compiledAt: files.at,
      files: sources.length > 0 ? sources : undefined,
      readsSettings: keys.readsSettings(source) || undefined,
      volatile: roams || keys.isUncovered(source) || undefined,
    };
  }
  const needsParse = files.scans[0].computesEnvVar
    ? 'the project reads an environment variable whose name is computed'
    : parsesWithClock(reader, files)
      ? 'a name or a property in the project is computed from the clock'
      : undefined;
  const graph = compiled.scope && keys.graph();
  return {
    reader,
    cache: { inputs: files.inputs, compiledAt: files.at, project, graph, nodes, needsParse },
  };
}

/** dbt's partial parse keeps a value that was computed from the clock, and misses an edit of spaces alone. */
function trustsPartialParse({ scans, inputs }: ProjectInputs, earlier: CompileCache | undefined): boolean {
  return (
    earlier !== undefined &&
    earlier.needsParse === undefined &&
    !scans.some(({ parsesClock }) => parsesClock) &&
    earlier.inputs.localPackages === inputs.localPackages &&
    !hasEditOfSpacesOnly(earlier.inputs.files, inputs.files)
  );
}

/** Compiles the selection, or with an `earlier` cache only the nodes whose SQL could differ from it. */
export async function recompile(
  context: CompileContext,
  selection: Selection,
  files: ProjectInputs,
  earlier: CompileCache | undefined,
  drifted: string[],
): Promise<Recompiled> {
  context = { ...loggingQueries(context, files), parsesAfresh: !trustsPartialParse(files, earlier) };
  const compiled = await (earlier
    ? compileLikely(context, files, earlier, drifted)
    : compileSelection(context, selection));
  const reader = new ProjectReader(compiled.manifest, context.setup, context.profile);
  if (!earlier) return cacheOf(reader, compiled, files);

  const keys = new CompileKeys(reader, context.setup, files.inputs);
  const sameGraph =
    earlier.graph !== undefined &&
    selectsByKnownMethods(context.setup, selection) &&
    earlier.graph === keys.graph() &&
    earlier.inputs.files['selectors.yml'] === files.inputs.files['selectors.yml'];
  compiled.scope = sameGraph ? earlier.project.scope : await listSelection(context, selection);
  const isDrifted = new Set(drifted);
  const kept: CompileCache['nodes'] = {};
  const outdated: string[] = [];
  for (const node of codedNodes(compiled.manifest, compiled.scope)) {
    const id = node.unique_id;
    const cache = earlier.nodes[id];
    if (node.compiled_code != null || compiled.failures?.has(id)) continue;
    if (cache && !isDrifted.has(id) && cache.key === keys.of(node)) kept[id] = cache;
    else outdated.push(id);
  }
  await compileMore(context, compiled, outdated);
  const { cache } = cacheOf(reader, compiled, files, kept, keys);
  return { reader, cache: { ...cache, compiledAt: earlier.compiledAt } };
}
