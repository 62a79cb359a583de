/** The results of dbt 2 do not say how it was called, so only the code that it ran shows `--empty` or other vars. */

import { StatewiseError } from '../../common/errors.js';
import type { Project } from '../../model/project.js';
import { type Manifest, readManifest } from './manifest.js';
import { buildsAnything, codeHashOf, isDbt2, markOf, type RunResults } from './results.js';

/** What `--empty` puts in place of a `ref()` or a `source()`. */
const WITHOUT_ROWS = /\(select \* from [^()]+ limit 0\)/;

function manifestOf({ metadata }: RunResults, path: string): Manifest | undefined {
  try {
    const manifest = readManifest(path);
    return manifest.metadata.invocation_id === metadata.invocation_id ? manifest : undefined;
  } catch (error) {
    if (error instanceof StatewiseError) return undefined;
    throw error;
  }
}

/**
 * Where results have no compiled code, takes it from the manifest of the same command. A user's own command counts
 * as partial if its code reads no rows, or cannot be found (`lacksCode`).
 */
export function withCodeOfManifest(
  run: RunResults,
  manifestPath: string,
  project: Project,
): { run: RunResults; lacksCode: boolean } {
  if (!isDbt2(run.metadata.dbt_version) || !buildsAnything(run)) return { run, lacksCode: false };
  const hasCode = run.results.some((result) => result.compiled_code);
  const manifest = hasCode ? undefined : manifestOf(run, manifestPath);
  const lacksCode = !hasCode && !manifest;
  const results = run.results.map((result) => ({
    ...result,
    compiled_code: result.compiled_code ?? manifest?.nodes[result.unique_id]?.compiled_code,
  }));
  const nodes = new Map(project.nodes.map((node) => [node.id, node]));
  const readsNoRows = (result: RunResults['results'][number]): boolean => {
    const node = nodes.get(result.unique_id);
    return (
      node !== undefined &&
      WITHOUT_ROWS.test(result.compiled_code ?? '') &&
      codeHashOf(result, node, project, run) !== node.dependencies.code
    );
  };
  const isPartial = !markOf(run) && (lacksCode || results.some(readsNoRows));
  const env = { ...run.metadata.env, ...(isPartial && { STATEWISE_PARTIAL: 'rows' }) };
  return { run: { ...run, metadata: { ...run.metadata, env }, results }, lacksCode };
}
