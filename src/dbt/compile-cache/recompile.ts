import { omit } from '../../common/records.js';
import type { CompileContext } from '../cli/compiler.js';
import { type Renderer, withRenderer } from '../cli/renderer.js';
import type { Selection } from '../cli/selection.js';
import { type Compiled, ProjectReader } from '../project/project-reader.js';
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
export function trustsPartialParse(
  { scans, inputs }: ProjectInputs,
  earlier: CompileCache | undefined,
): boolean {
  return (
    earlier !== undefined &&
    earlier.needsParse === undefined &&
    !scans.some(({ parsesClock }) => parsesClock) &&
    !hasEditOfSpacesOnly(earlier.inputs.localPackages, inputs.localPackages) &&
    !hasEditOfSpacesOnly(earlier.inputs.files, inputs.files)
  );
}

/** A project that dbt has parsed. */
export interface Parsed {
  dbt: Renderer;
  reader: ProjectReader;
  /** The selected ids; undefined when everything is. */
  selected?: string[];
  /** Renders these nodes, as far as the cache does not have them for the names that the manifest has now. */
  compile(scope: string[]): Promise<CompileCache>;
}

/**
 * Renders the nodes whose SQL could differ from the cache's. Without the plugin, an edit makes that all the selected ones.
 * With `narrow`, a deferred job chooses the nodes.
 */
export function recompile(
  context: CompileContext,
  selection: Selection,
  files: ProjectInputs,
  { cache: earlier, expired, drifted, isUnedited }: Earlier,
  narrow?: (parsed: Parsed) => Promise<CompileCache>,
): Promise<Recompiled> {
  const parsesAfresh = !trustsPartialParse(files, earlier ?? expired);
  return withRenderer({ ...context, parsesAfresh }, selection, async (dbt) => {
    const scope = earlier?.deferral?.selected ?? earlier?.project.scope;
    const parsed =
      earlier && isUnedited ? { ...(await dbt.parse()), scope } : await (narrow ? dbt.list() : dbt.select());
    const { manifest } = parsed;
    const reader = new ProjectReader(manifest, context.setup, context.profile, {
      earlier: earlier ?? expired,
    });
    const keys = new CompileKeys(reader, files.inputs);
    let known = omit(earlier?.nodes ?? {}, drifted);
    const compile = async (compiled: Compiled): Promise<CompileCache> => {
      const kept: CompileCache['nodes'] = {};
      const outdated: string[] = [];
      for (const node of codedNodes(manifest, compiled.scope)) {
        const id = node.unique_id;
        const entry = node.compiled_code == null ? known[id] : undefined;
        if (entry && (isUnedited || (entry.read && entry.key === keys.of(node, entry.read))))
          kept[id] = entry;
        else outdated.push(id);
      }
      await dbt.render(compiled, outdated);
      const { cache } = cacheOf(reader, compiled, files, kept, keys);
      known = cache.nodes;
      return { ...cache, compiledAt: (earlier ?? cache).compiledAt };
    };
    const compileAnew = (ids: string[]): Promise<CompileCache> => {
      for (const node of codedNodes(manifest, undefined)) node.compiled_code = undefined;
      reader.code.facts.clear();
      return compile({ manifest, scope: ids });
    };
    const narrowing = narrow?.({ dbt, reader, selected: parsed.scope, compile: compileAnew });
    return { reader, cache: await (narrowing ?? compile(parsed)) };
  });
}
