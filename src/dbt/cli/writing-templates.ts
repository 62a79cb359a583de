/** A plan never writes, so it has no code of a node whose template does. Such a node is built on every run. */

import { memoizedWeakly } from '../../common/memoize.js';
import type { Doubt } from '../../model/doubt.js';
import { inlinedInto, type ManifestNode, runnableNodes } from '../artifacts/manifest.js';
import { type Compiled, ProjectReader } from '../project/project-reader.js';
import { mayWrite } from '../templates/may-write.js';
import type { Compiler } from './compiler.js';

/** For a dbt without the plugin: the ids of the nodes that it must not compile. */
export const unguardedWriters = memoizedWeakly(async (compiler: Compiler): Promise<Set<string>> => {
  if (await compiler.isGuarded()) return new Set();
  const { setup, profile } = compiler.context;
  const { manifest, code } = new ProjectReader(await compiler.parse(), setup, profile);
  const writers = runnableNodes(manifest).filter((node) =>
    code.renderedBy(node).some((closure) => mayWrite(closure, manifest.metadata.adapter_type)),
  );
  return new Set(writers.map((node) => node.unique_id));
});

/** Takes away what a template rendered after its write was skipped, which a build would not render. */
export function withoutWriters(
  { writers, context }: Pick<Compiler, 'writers' | 'context'>,
  compiled: Compiled,
): Compiled {
  if (writers.size === 0) return compiled;
  const { manifest } = compiled;
  const reader = new ProjectReader(manifest, context.setup, context.profile);
  const hasWritten = ({ unique_id: id }: ManifestNode): boolean => writers.has(id);
  // dbt renders an ephemeral model once, on the connection of whichever node needs it first.
  const suspects = new Set(
    Object.values(manifest.nodes)
      .filter(hasWritten)
      .flatMap((node) => [
        node,
        ...inlinedInto(manifest, node).filter((part) => reader.needsWarehouse(part)),
      ]),
  );
  const failures = new Map<string, Doubt>(compiled.failures);
  for (const node of runnableNodes(manifest)) {
    if (!hasWritten(node) && !inlinedInto(manifest, node).some((part) => suspects.has(part))) continue;
    node.compiled_code = undefined;
    failures.set(node.unique_id, { is: 'template-writes' });
  }
  return { ...compiled, failures };
}
