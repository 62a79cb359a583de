/** Keeps in the cache the code that a build rendered, so that it need not be compiled. */

import { join } from 'node:path';
import { StatewiseError } from '../../common/errors.js';
import { hashOf } from '../../common/hash.js';
import { onlyKinds } from '../../model/dependencies.js';
import type { ProjectNode } from '../../model/project.js';
import { type Manifest, type ManifestNode, readManifest } from '../artifacts/manifest.js';
import { templateQueries } from '../artifacts/query-log.js';
import { readRunResults } from '../artifacts/results.js';
import type { CompileContext } from '../cli/compile.js';
import { logDirOf } from '../project/hooks/observed.js';
import { ProjectReader } from '../project/project-reader.js';
import { cacheOf } from './cache-of.js';
import type { CompileCache } from './compile-cache.js';
import type { ProjectInputs } from './compile-inputs.js';

/**
 * Makes a cache from the SQL that dbt's last command left in the manifest. `buildIds` gives, by node id, the command
 * that built the node, and only those that the last one built are cached. Undefined if the artifacts cannot be read:
 * the next plan then compiles.
 */
export function cacheOfBuild(
  { setup, profile }: CompileContext,
  files: ProjectInputs,
  buildIds: Map<string, string>,
  earlier: CompileCache,
): CompileCache | undefined {
  try {
    const manifest = readManifest(join(setup.targetPath, 'manifest.json'));
    const run = readRunResults(join(setup.targetPath, 'run_results.json'));
    const buildId = run.metadata.invocation_id;
    if (manifest.metadata.invocation_id !== buildId) return undefined;
    // A command that was cancelled leaves the code only in its results.
    const reported = new Map(run.results.map((result) => [result.unique_id, result.compiled_code]));
    for (const node of [...Object.values(manifest.nodes), ...Object.values(manifest.functions)]) {
      const id = node.unique_id;
      node.compiled_code =
        buildIds.get(id) === buildId ? (node.compiled_code ?? reported.get(id)) : undefined;
      if (node.resource_type === 'test') dropMacrosOfMaterialization(node, manifest);
    }
    const mayAsk = files.scans.some(({ runsQueries }) => runsQueries);
    const queries = mayAsk ? [templateQueries(logDirOf(run, setup), buildId)] : [];
    const reader = new ProjectReader(manifest, setup, profile, { earlier });
    return cacheOf(reader, { scope: [...buildIds.keys()], queries }, files).cache;
  } catch (error) {
    if (error instanceof StatewiseError) return undefined;
    throw error;
  }
}

/** While dbt runs a test, it adds the materialization's macros to the test's own. A compile does not, so the keys would differ. */
function dropMacrosOfMaterialization(test: ManifestNode, { macros }: Manifest): void {
  const text = `${test.raw_code} ${JSON.stringify(test.test_metadata?.kwargs)}`;
  const words = new Set(text.match(/\w+/g));
  if (test.depends_on)
    test.depends_on.macros = test.depends_on.macros?.filter((id) => words.has(macros[id]?.name ?? ''));
}

/** A hash of what is known of a node without rendering it. Its hidden code is left out, since it depends on the rendered SQL. */
function settingsOf({ key, policy, dependencies, templateKey }: ProjectNode): string {
  return hashOf(key, policy, onlyKinds(dependencies, 'template', 'config'), templateKey);
}

/**
 * Takes over the nodes of `built`, the cache of a build. A node whose files were edited
 * between the plan and the build is left as it was.
 */
export function withBuiltNodes(
  cache: CompileCache,
  built: CompileCache,
): { cache: CompileCache; ids: Set<string> } {
  const [before, now] = [cache, built].map(
    ({ project }) => new Map(project.nodes.map((node) => [node.id, node])),
  );
  const isUnedited = (id: string): boolean => {
    const [planned, ran] = [before?.get(id), now?.get(id)];
    return planned !== undefined && ran !== undefined && settingsOf(planned) === settingsOf(ran);
  };
  const entries = Object.entries(built.nodes).flatMap(([id, entry]) => {
    const isSame = (cache.nodes[id]?.key ?? cache.putOff?.[id] ?? entry.key) === entry.key && isUnedited(id);
    return isSame ? [[id, { ...entry, isFromBuild: true }] as const] : [];
  });
  const ids = new Set(entries.map(([id]) => id));
  const keys = new Set([...ids].map((id) => now?.get(id)?.key));
  const nodes = cache.project.nodes.map((node) => {
    // A unit test reads what its model's code reads.
    const follows = node.type === 'unit_test' && keys.has(node.checks?.[0]) && isUnedited(node.id);
    return ((ids.has(node.id) || follows) && now?.get(node.id)) || node;
  });
  const externals = new Map(
    [...built.project.externals, ...cache.project.externals].map((external) => [external.key, external]),
  );
  const putOff = Object.entries(cache.putOff ?? {}).filter(([id]) => !ids.has(id));
  const listings = entries
    .map(([, { questions = [] }]) => questions.filter(({ isListing }) => isListing))
    .find((asked) => asked.length > 0);
  return {
    ids,
    cache: {
      ...cache,
      project: { ...cache.project, nodes, externals: [...externals.values()] },
      nodes: { ...cache.nodes, ...Object.fromEntries(entries) },
      putOff: putOff.length > 0 ? Object.fromEntries(putOff) : undefined,
      listings: listings ?? cache.listings,
    },
  };
}

/**
 * No compile shows what a build renders for a template that reads dbt's `flags`. While that template and its
 * answers stay the same, a new cache therefore keeps what the build showed.
 */
export function keepBuiltCode(cache: CompileCache, earlier: CompileCache, drifted: string[]): void {
  const isDrifted = new Set(drifted);
  const before = new Map(earlier.project.nodes.map((node) => [node.id, node]));
  cache.project.nodes = cache.project.nodes.map((node) => {
    const { id, traits, templateKey } = node;
    const [entry, built, was] = [cache.nodes[id], earlier.nodes[id], before.get(id)];
    const isSame =
      was && templateKey !== undefined && settingsOf(was) === settingsOf(node) && !isDrifted.has(id);
    if (!traits.runsDifferently || !entry || !built?.isFromBuild || !isSame) return node;
    const { hash, outline, repeatable } = built.facts;
    cache.nodes[id] = {
      ...entry,
      facts: { ...entry.facts, text: undefined, of: undefined, hash, outline, repeatable },
      questions: built.questions,
      isFromBuild: true,
    };
    return {
      ...node,
      dependencies: { ...node.dependencies, code: hash },
      textOfCode: undefined,
      outline: was.outline,
      traits: { ...traits, repeatable, asksOnlyInputs: was.traits.asksOnlyInputs },
    };
  });
}
