import { basename } from 'node:path';
import { runnableNodes } from '../artifacts/manifest.js';
import { isDbt2 } from '../artifacts/results.js';
import {
  type CompileContext,
  compileNodes,
  compileSelection,
  listSelection,
  parseSelection,
} from '../cli/compile.js';
import { type Selection, selectsByKnownMethods } from '../cli/selection.js';
import { hashEnv } from '../config/variables.js';
import { parsedBy, renderWith } from '../plugin/forecast.js';
import { isMicrobatch } from '../project/materializations.js';
import { type Compiled, ProjectReader } from '../project/project-reader.js';
import { cacheOf, codedNodes, type Recompiled } from './cache-of.js';
import type { CompileCache } from './compile-cache.js';
import { changedInLocalPackages, type ProjectInputs } from './compile-inputs.js';
import { CompileKeys } from './compile-keys.js';
import { changedFiles, hasEditOfSpacesOnly, selectablePaths } from './project-files.js';

/** Adds the code of the nodes that the manifest does not have compiled yet. */
export async function compileMore(context: CompileContext, compiled: Compiled, ids: string[]): Promise<void> {
  const { nodes, functions, metadata } = compiled.manifest;
  const wanted = ids.filter(
    (id) => (nodes[id] ?? functions[id])?.compiled_code == null && !compiled.failures?.has(id),
  );
  if (wanted.length === 0) return;
  const held = await context.hold?.(context);
  if (held) return renderWith(held, context, compiled, wanted);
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
  compiled.queries = [...(compiled.queries ?? []), ...(more.queries ?? [])];
}

/** Compiles what the changed files probably affect. Usually that is all, and dbt starts only once. */
function compileLikely(
  context: CompileContext,
  { inputs }: ProjectInputs,
  earlier: CompileCache,
  drifted: string[],
): Promise<Compiled> {
  const changed = changedFiles(earlier.inputs.files, inputs.files);
  const inPackages = changedInLocalPackages(earlier.inputs, inputs);
  const isChanged = new Set([...changed, ...inPackages]);
  const settingsChanged =
    inputs.vars !== earlier.inputs.vars ||
    hashEnv(earlier.inputs.envNames, context.setup.env) !== earlier.inputs.env ||
    isChanged.has('dbt_project.yml');
  const likely = Object.entries(earlier.nodes)
    .filter(
      ([, { files, readsSettings, seesProject }]) =>
        ((settingsChanged || isChanged.size > 0) && seesProject) ||
        (settingsChanged && readsSettings) ||
        files?.some((file) => isChanged.has(file)),
    )
    .map(([id]) => id);
  return compileNodes(context, [...drifted, ...likely], earlier.project.dbtVersion, [
    ...selectablePaths(changed.filter((path) => path in inputs.files)).map((path) => `path:${path}`),
    // A path selects only among the root project's files.
    ...selectablePaths(inPackages).map((path) => `file:${basename(path)}`),
  ]);
}

export function loggingQueries(context: CompileContext, { scans }: ProjectInputs): CompileContext {
  return { ...context, logsQueries: scans.some(({ runsQueries }) => runsQueries) };
}

/** dbt's partial parse keeps a value that was computed from the clock, and misses an edit of spaces alone. */
function trustsPartialParse({ scans, inputs }: ProjectInputs, earlier: CompileCache | undefined): boolean {
  return (
    earlier !== undefined &&
    earlier.needsParse === undefined &&
    !scans.some(({ parsesClock }) => parsesClock) &&
    !hasEditOfSpacesOnly(earlier.inputs.localPackages, inputs.localPackages) &&
    !hasEditOfSpacesOnly(earlier.inputs.files, inputs.files)
  );
}

/** Compiles the selection, or with an `earlier` cache only the nodes whose SQL could differ from it. An `expired` one only spares analysis. */
export async function recompile(
  context: CompileContext,
  selection: Selection,
  files: ProjectInputs,
  { cache: earlier, expired, drifted }: { cache?: CompileCache; expired?: CompileCache; drifted: string[] },
): Promise<Recompiled> {
  context = { ...loggingQueries(context, files), parsesAfresh: !trustsPartialParse(files, earlier) };
  const held = await context.hold?.(context);
  const compiled = await (held
    ? parsedBy(held, context, selection)
    : earlier
      ? compileLikely(context, files, earlier, drifted)
      : compileSelection(context, selection));
  const reader = new ProjectReader(compiled.manifest, context.setup, context.profile, {
    earlier: earlier ?? expired,
  });

  const keys = new CompileKeys(reader, context.setup, files.inputs);
  const sameGraph =
    earlier?.graph !== undefined &&
    selectsByKnownMethods(context.setup, selection) &&
    earlier.graph === keys.graph() &&
    earlier.inputs.files['selectors.yml'] === files.inputs.files['selectors.yml'];
  if (earlier && !held)
    compiled.scope = sameGraph ? earlier.project.scope : await listSelection(context, selection);
  const isDrifted = new Set(drifted);
  const kept: CompileCache['nodes'] = {};
  const outdated: string[] = [];
  for (const node of codedNodes(compiled.manifest, compiled.scope)) {
    const id = node.unique_id;
    const cache = earlier?.nodes[id];
    if (node.compiled_code != null || compiled.failures?.has(id)) continue;
    if (cache && !isDrifted.has(id) && cache.key === keys.of(node)) kept[id] = cache;
    else outdated.push(id);
  }
  if (earlier || held) await compileMore(context, compiled, outdated);
  const { cache } = cacheOf(reader, compiled, files, kept, keys);
  return { reader, cache: { ...cache, compiledAt: (earlier ?? cache).compiledAt } };
}

/** For a run that builds everything. It compiles only the nodes whose inputs would otherwise not be known. */
export async function parseForFirstRun(
  context: CompileContext,
  selection: Selection,
  files: ProjectInputs,
): Promise<Recompiled> {
  context = loggingQueries(context, files);
  const afresh = { ...context, parsesAfresh: true };
  const held = await context.hold?.(afresh);
  const parsed = await (held ? parsedBy(held, context, selection) : parseSelection(afresh, selection));
  const reader = new ProjectReader(parsed.manifest, context.setup, context.profile);
  const nodes = codedNodes(parsed.manifest, parsed.scope);
  const needed = nodes.filter(
    (node) =>
      // A build leaves no code of a microbatch model in the manifest, and dbt 2 is not known to leave any.
      isMicrobatch(node) ||
      isDbt2(parsed.manifest.metadata.dbt_version) ||
      reader.unrendered.readsByName(node, reader.code.closureOf(node)),
  );
  await compileMore(
    context,
    parsed,
    needed.map((node) => node.unique_id),
  );
  const putOff = nodes.filter((node) => node.compiled_code == null && !parsed.failures?.has(node.unique_id));
  return cacheOf(reader, { ...parsed, putOff: new Set(putOff.map((node) => node.unique_id)) }, files);
}
