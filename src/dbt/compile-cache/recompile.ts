import type { CompileContext } from '../cli/compile.js';
import { withRenderer } from '../cli/renderer.js';
import type { Selection } from '../cli/selection.js';
import { ProjectReader } from '../project/project-reader.js';
import { cacheOf, codedNodes, type Recompiled } from './cache-of.js';
import type { CompileCache } from './compile-cache.js';
import type { ProjectInputs } from './compile-inputs.js';
import { CompileKeys } from './compile-keys.js';
import { hasEditOfSpacesOnly } from './project-files.js';

/** What is known of the last compile. */
export interface Earlier {
  /** Absent when nothing of it can be used. */
  cache?: CompileCache;
  /** One that is too old to stand in for a compile. It only spares analysis. */
  expired?: CompileCache;
  /** The ids whose SQL may have changed without an edit. */
  drifted: string[];
  /** No file, var or variable has changed since `cache` was made. */
  isUnedited?: boolean;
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

/** Renders the nodes whose SQL could differ from the cache's. Without the plugin, an edit makes that all the selected ones. */
export function recompile(
  context: CompileContext,
  selection: Selection,
  files: ProjectInputs,
  { cache: earlier, expired, drifted, isUnedited }: Earlier,
): Promise<Recompiled> {
  const parsesAfresh = !trustsPartialParse(files, earlier);
  return withRenderer({ ...context, parsesAfresh }, selection, async (dbt) => {
    const compiled =
      earlier && isUnedited ? { ...(await dbt.parse()), scope: earlier.project.scope } : await dbt.select();
    const reader = new ProjectReader(compiled.manifest, context.setup, context.profile, {
      earlier: earlier ?? expired,
    });
    const keys = new CompileKeys(reader, files.inputs);
    const isDrifted = new Set(drifted);
    const kept: CompileCache['nodes'] = {};
    const outdated: string[] = [];
    for (const node of codedNodes(compiled.manifest, compiled.scope)) {
      const id = node.unique_id;
      const entry = isDrifted.has(id) || node.compiled_code != null ? undefined : earlier?.nodes[id];
      if (entry && (isUnedited || (entry.read && entry.key === keys.of(node, entry.read)))) kept[id] = entry;
      else outdated.push(id);
    }
    await dbt.render(compiled, outdated);
    const { cache } = cacheOf(reader, compiled, files, kept, keys);
    return { reader, cache: { ...cache, compiledAt: (earlier ?? cache).compiledAt } };
  });
}
