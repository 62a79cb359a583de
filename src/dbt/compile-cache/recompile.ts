import { type CompileContext, compileNodes, compileSelection, listSelection } from '../cli/compile.js';
import { hashEnv, type Survey } from './compile-inputs.js';
import { CompileKeys } from './compile-keys.js';
import { asksOnlyAboutInputs } from './query-scope.js';
import { type Manifest, type ManifestNode, runnableNodes } from '../artifacts/manifest.js';
import type { Memo } from './compile-cache.js';
import { changedFiles, selectablePaths } from './project-files.js';
import { type Compiled, ProjectReader } from '../project/project-reader.js';
import type { Selection } from '../cli/selection.js';

export interface Recompiled {
  memo: Memo;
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
  { inputs }: Survey,
  earlier: Memo,
  drifted: string[],
): Promise<Compiled> {
  const changed = changedFiles(
    new Map(Object.entries(earlier.inputs.files)),
    new Map(Object.entries(inputs.files)),
  );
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

export function loggingQueries(context: CompileContext, { scans }: Survey): CompileContext {
  return { ...context, logsQueries: scans.some(({ runsQueries }) => runsQueries) };
}

function codedNodes(manifest: Manifest, scope: string[] | undefined): ManifestNode[] {
  const selected = scope && new Set(scope);
  return runnableNodes(manifest).filter(
    (node) => node.resource_type !== 'seed' && (selected?.has(node.unique_id) ?? true),
  );
}

/** Reads the project, and notes what a later run needs in order not to compile it again. `kept` stand in for nodes not compiled now. */
export function memoize(
  reader: ProjectReader,
  compiled: Omit<Compiled, 'manifest'>,
  survey: Survey,
  kept: Memo['nodes'] = {},
  keys = new CompileKeys(reader, reader.setup, survey.inputs),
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
      !asksOnlyAboutInputs(node, reader.code.reachOf(source), compiled.queries?.get(id), project.adapter);
    const files = keys.filesOf(source);
    nodes[id] = {
      key: keys.of(source),
      facts,
      compiledAt: survey.at,
      files: files.length > 0 ? files : undefined,
      readsSettings: keys.readsSettings(source) || undefined,
      volatile: roams || keys.readsUnnamedSettings(source) || undefined,
    };
  }
  const needsParse = survey.scans[0].computesEnvVar
    ? 'the project reads an environment variable whose name is computed'
    : undefined;
  const graph = compiled.scope && keys.graph();
  return {
    reader,
    memo: { inputs: survey.inputs, compiledAt: survey.at, project, graph, nodes, needsParse },
  };
}

/** Compiles the selection, or with an `earlier` memo only the nodes whose SQL could differ from it. */
export async function recompile(
  context: CompileContext,
  selection: Selection,
  survey: Survey,
  earlier: Memo | undefined,
  drifted: string[],
): Promise<Recompiled> {
  context = loggingQueries(context, survey);
  const compiled = await (earlier
    ? compileLikely(context, survey, earlier, drifted)
    : compileSelection(context, selection));
  const reader = new ProjectReader(compiled.manifest, context.setup, context.profile);
  if (!earlier) return memoize(reader, compiled, survey);

  const keys = new CompileKeys(reader, context.setup, survey.inputs);
  const sameGraph =
    earlier.graph !== undefined &&
    earlier.graph === keys.graph() &&
    earlier.inputs.files['selectors.yml'] === survey.inputs.files['selectors.yml'];
  compiled.scope = sameGraph ? earlier.project.scope : await listSelection(context, selection);
  const isDrifted = new Set(drifted);
  const kept: Memo['nodes'] = {};
  const outdated: string[] = [];
  for (const node of codedNodes(compiled.manifest, compiled.scope)) {
    const id = node.unique_id;
    const memo = earlier.nodes[id];
    if (node.compiled_code != null || compiled.failures?.has(id)) continue;
    if (memo && !isDrifted.has(id) && memo.key === keys.of(node)) kept[id] = memo;
    else outdated.push(id);
  }
  await compileMore(context, compiled, outdated);
  const { memo } = memoize(reader, compiled, survey, kept, keys);
  return { reader, memo: { ...memo, compiledAt: earlier.compiledAt } };
}
