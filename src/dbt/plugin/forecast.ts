/** Has a dbt that the plugin holds render nodes, in place of `dbt compile`. */

import { cancelled } from '../../common/errors.js';
import type { Doubt } from '../../model/doubt.js';
import { adapterOf } from '../../warehouse/index.js';
import { inlinedInto, runnableNodes } from '../artifacts/manifest.js';
import { compileError } from '../cli/compile-errors.js';
import type { CompileContext } from '../cli/compiler.js';
import { failedWith } from '../cli/failed-nodes.js';
import type { Compiled } from '../project/project-reader.js';
import type { HeldDbt } from './held-dbt.js';
import { noWrites } from './no-writes.js';
import { readsByNode } from './reads.js';

/** Gives the code of these nodes or why they have none, and what their templates read. No template writes. */
export async function forecast(
  dbt: HeldDbt,
  { setup, profile, signal, offline }: CompileContext,
  { manifest }: Compiled,
  ids: string[],
): Promise<Pick<Required<Compiled>, 'failures' | 'reads'> & { code: Map<string, string> }> {
  const writers = new Set<string>();
  const rendered = await dbt.render(ids, noWrites(adapterOf(profile.adapter), writers), !offline);
  if (signal?.aborted) throw cancelled();
  if (!rendered) throw compileError(dbt.exit ?? { exitCode: null, output: '' }, setup, true);
  const reads = readsByNode(manifest, ids, rendered.reads);
  const [code, failures] = [new Map<string, string>(), new Map<string, Doubt>()];
  const errors: string[] = [];
  const nodes = runnableNodes(manifest);
  for (const node of nodes) {
    const id = node.unique_id;
    const { code: sql, error } = rendered.nodes[id] ?? {};
    if (sql === undefined && error === undefined) continue;
    const hasAsked = Boolean(reads.get(id)?.calls.length);
    // What a template renders after its write was skipped, a build would not render.
    if ([node, ...inlinedInto(manifest, node)].some((part) => writers.has(part.unique_id)))
      failures.set(id, { is: 'template-writes' });
    else if (error === undefined) code.set(id, sql ?? '');
    else failures.set(id, offline && hasAsked ? { is: 'needs-warehouse' } : failedWith(error));
    if (error !== undefined && !hasAsked && node.resource_type === 'model') errors.push(error);
  }
  // A macro that breaks every model is one error, and not one for each.
  if (errors.length > 1 && errors.length === nodes.filter((node) => node.resource_type === 'model').length)
    throw compileError({ exitCode: 2, output: errors[0] ?? '' }, setup, true);
  return { code, failures, reads };
}
